import { SetupError } from "../../domain/errors.ts";
import { type DateStyle, orderShownBy, parseDate } from "../../files/dates.ts";
import { BadRecord, quoted } from "./ticket.ts";

export type { DateStyle };

/** The ISO time in UTC of a ticket's date. Blank is no date. */
export function readDate(value: unknown, style: DateStyle): string | undefined {
  if (value === undefined || value === null) return undefined;
  const written = typeof value === "object" ? "{…}" : String(value).trim();
  if (written === "") return undefined;
  const time = parseDate(written, style);
  if (!time) throw new BadRecord(`${quoted(written)} is not a date. Write it as 2024-03-31 14:05`);
  return time;
}

/** Learns from a file's dates whether the day or the month comes first. */
export class DateOrder {
  /** The first date of each kind, with its line. */
  readonly #seen: { dmy?: string; mdy?: string; either?: string } = {};

  see(value: unknown, line: number): void {
    if (typeof value !== "string") return;
    const kind = orderShownBy(value);
    if (kind) this.#seen[kind] ??= `${quoted(value)} on line ${line}`;
  }

  /** Throws where the dates leave it open. With dots, the day is first unless a date shows otherwise. */
  settle(file: string): string {
    const { dmy, mdy, either } = this.#seen;
    const fix = "Give --date-order dmy or --date-order mdy.";
    if (dmy && mdy) {
      throw new SetupError(`${file} has the day first in ${dmy}, but second in ${mdy}. ${fix}`);
    }
    if (either && !dmy && !mdy) {
      throw new SetupError(
        `${file} has the ambiguous date ${either}, and no other shows whether the day or the ` +
          `month comes first. ${fix}`,
      );
    }
    return mdy ? "mdy" : "dmy";
  }
}
