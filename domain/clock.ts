export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export interface Clock {
  now(): Date;
  /** Waits between retries. A simulated clock moves on at once. */
  sleep(ms: number): Promise<void>;
}

/** Makes an id such as `tkt_3f9c…` that nobody can guess. */
export type NewId = (prefix: string) => string;

export const systemClock: Clock = {
  now: () => new Date(),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

export const randomId: NewId = (prefix) => `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;

/** The ISO time `ms` after `time`. Such times sort as text, which the store relies on. */
export function later(time: Date, ms: number): string {
  return new Date(time.getTime() + ms).toISOString();
}
