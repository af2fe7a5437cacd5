import type { Clock, NewId } from "../../domain/clock.ts";

/** A Wednesday, in opening hours. */
export const START = "2026-06-10T10:00:00.000Z";

export interface SimulatedClock extends Clock {
  advance(ms: number): void;
}

/** Each reading is a millisecond after the last, so that times order everything that happened. */
export function simulatedClock(start = START): SimulatedClock {
  let now = Date.parse(start);
  const advance = (ms: number): void => {
    now += ms;
  };
  return {
    now(): Date {
      advance(1);
      return new Date(now);
    },
    sleep: async (ms) => advance(ms),
    advance,
  };
}

/** `tkt_1`, `off_1`, `off_2`…, so that a run is the same each time. */
export function countingIds(): NewId {
  const counts = new Map<string, number>();
  return (prefix) => {
    const count = (counts.get(prefix) ?? 0) + 1;
    counts.set(prefix, count);
    return `${prefix}_${count}`;
  };
}
