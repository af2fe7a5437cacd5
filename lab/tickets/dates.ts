import { DateTime, FixedOffsetZone, Info, type Zone } from "luxon";
import { DAY_MS } from "../../domain/clock.ts";
import { SetupError } from "../../domain/errors.ts";
import { BadRecord, quoted } from "./ticket.ts";

const MAX_DATE_CHARS = 64;
const MONTHS = Info.months("long", { locale: "en" }).map((name) => name.toLowerCase());
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** Hours from UTC. Names that several zones share, such as IST, are not guessed. */
const ZONE_NAMES = new Map(
  Object.entries({ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 }).concat(
    Object.entries({ z: 0, utc: 0, gmt: 0, bst: 1, cet: 1, cest: 2 }),
  ),
);

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME =
  /(?:t|,? (?:at |- )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?(.*)$/;
const NUMERIC = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})\.?$/;
const DAY_FIRST = /^(\d\d?)(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,})\.?,?[- /]?(\d{4}|\d\d)$/;
const MONTH_FIRST = /^([a-z]{3,})\.?[- ](\d\d?)(?:st|nd|rd|th)?,?[- ](\d{4}|\d\d)$/;

type Day = [year: string, month: string, day: string];

export interface DateStyle {
  /** Asked only about a date such as 01/02/2024. */
  order(): string | undefined;
  zone?: string;
}

/** The ISO time in UTC of a date as exports and spreadsheets spell it. Blank is no date. */
export function readDate(value: unknown, style: DateStyle): string | undefined {
  if (value === undefined || value === null) return undefined;
  const written = typeof value === "object" ? "{…}" : String(value).trim();
  if (written === "") return undefined;
  const text = plain(written);
  const time = /^\d+([.,]\d+)?$/.test(text) ? fromNumber(text, style) : fromText(text, style);
  if (!time?.isValid || time.year < 1970 || time.year > 9999) {
    throw new BadRecord(`${quoted(written)} is not a date. Write it as 2024-03-31 14:05`);
  }
  return new Date(time.toMillis()).toISOString();
}

/** Learns from a file's dates whether the day or the month comes first. */
export class DateOrder {
  /** The first date of each kind, with its line. */
  readonly #seen: { dmy?: string; mdy?: string; either?: string } = {};

  see(value: unknown, line: number): void {
    if (typeof value !== "string") return;
    const [, first = "", mark, second = ""] = NUMERIC.exec(plain(value).replace(TIME, "")) ?? [];
    const [a, b] = [Number(first), Number(second)];
    if (!mark || first.length > 2 || a === b || Math.min(a, b) > 12 || Math.max(a, b) > 31) return;
    const kind = a > 12 ? "dmy" : b > 12 ? "mdy" : mark === "." ? undefined : "either";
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

function plain(text: string): string {
  if (text.length > MAX_DATE_CHARS) return "";
  return text.trim().toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "");
}

/** 20240331, a spreadsheet's count of days, or seconds or milliseconds since 1970. */
function fromNumber(text: string, style: DateStyle): DateTime | undefined {
  if (/^\d{8}$/.test(text)) return fromText(text.replace(/(....)(..)/, "$1-$2-"), style);
  const number = Number(text.replace(",", "."));
  if (number >= 1e8) return DateTime.fromMillis(number < 1e11 ? number * 1000 : number);
  if (number < 30_000 || number > 80_000) return undefined;
  const ms = Math.round((number * DAY_MS) / 1000) * 1000;
  return DateTime.fromMillis(SPREADSHEET_EPOCH + ms, { zone: "utc" }).setZone(style.zone ?? "utc", {
    keepLocalTime: true,
  });
}

function fromText(text: string, style: DateStyle): DateTime | undefined {
  const time = TIME.exec(text);
  const [, hours = "0", minutes = "0", seconds = "0", fraction = "0", half, named = ""] =
    time ?? [];
  const date = dayOf(text.slice(0, time?.index), style);
  const zone = named ? zoneOf(named) : (style.zone ?? "utc");
  if (!date || !zone || (half && Number(hours) > 12)) return undefined;
  const [year, month, day] = date;
  const units = {
    year: Number(year.length === 2 ? `20${year}` : year),
    month: Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1,
    day: Number(day),
    hour: half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours),
    minute: Number(minutes),
    second: Number(seconds),
    millisecond: Number(fraction.padEnd(3, "0").slice(0, 3)),
  };
  return DateTime.fromObject(units, { zone });
}

function dayOf(text: string, style: DateStyle): Day | undefined {
  const numeric = NUMERIC.exec(text);
  if (numeric) {
    const [, first = "", , second = "", third = ""] = numeric;
    const order = first.length === 4 ? "ymd" : style.order();
    if (order === "ymd") return [first, second, third];
    return order === "mdy" ? [third, first, second] : [third, second, first];
  }
  const [, day, month, year] = DAY_FIRST.exec(text) ?? [];
  if (day && month && year) return [year, month, day];
  const [, name, dayAfter, yearAfter] = MONTH_FIRST.exec(text) ?? [];
  return name && dayAfter && yearAfter ? [yearAfter, name, dayAfter] : undefined;
}

function zoneOf(text: string): Zone | undefined {
  const named = ZONE_NAMES.get(text);
  if (named !== undefined) return FixedOffsetZone.instance(named * 60);
  const [, sign, hours, minutes = "0"] =
    /^(?:utc|gmt)?([+-])(\d\d?):?(\d\d)?(?: \(?[a-z ]+\)?)?$/.exec(text) ?? [];
  if (!sign) return undefined;
  return FixedOffsetZone.instance(Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)));
}
