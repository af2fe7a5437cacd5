import { memoize } from "./memoize.ts";
export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export interface Clock {
  now(): Date;
  /** Waits between retries. A simulated clock moves on at once. */
  sleep(ms: number): Promise<void>;
  /** Sets a deadline, and returns the way to call it off. Without this, a real timer does. */
  alarm?(ms: number, ring: () => void): () => void;
}

/** Makes an id such as `tkt_3f9c…` that nobody can guess. */
export type NewId = (prefix: string) => string;

export const systemClock: Clock = {
  now: () => new Date(),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

export function setAlarm(clock: Clock, ms: number, ring: () => void): () => void {
  if (clock.alarm) return clock.alarm(ms, ring);
  const timer = setTimeout(ring, ms);
  return () => clearTimeout(timer);
}

/** The time comes first, so that new rows sit together in an index and a commit writes few pages. */
export const randomId: NewId = (prefix) => {
  const time = Date.now().toString(16).padStart(12, "0");
  const random = crypto.randomUUID().replaceAll("-", "");
  // A UUID's version and variant lie between these two stretches, which hold 80 random bits.
  return `${prefix}_${time}${random.slice(0, 8)}${random.slice(-12)}`;
};

/** The ISO time `ms` after `time`. Such times sort as text, which the store relies on. */
export function later(time: Date, ms: number): string {
  return new Date(time.getTime() + ms).toISOString();
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(formatIn(name));
  } catch {
    return false;
  }
}

const formatIn = memoize((timeZone: string) => new Intl.DateTimeFormat("en", { timeZone }));
