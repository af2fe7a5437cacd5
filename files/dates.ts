import { DateTime, FixedOffsetZone, Info, type TokenParser, type Zone } from "luxon";
import { DAY_MS } from "../domain/clock.ts";
import { memoize } from "../domain/memoize.ts";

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
const TIME = /(?:t|,? (?:at |- )?)(\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?) ?(.*)$/;
const NUMERIC = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})\.?$/;

const ENGLISH = { locale: "en-US" };
const TIMES = ["H m s", "H m", "H m s u", "h m a", "h m s a", "h m s u a"];
const withTimes = (...days: string[]): TokenParser[] =>
  days.flatMap((day) => TIMES.map((time) => DateTime.buildFormatParser(`${day} ${time}`, ENGLISH)));

/** Luxon's formats, for the output of `wordsOf`. `yy` reads four digits too. */
const formats = memoize(
  (): Record<string, TokenParser[]> => ({
    ymd: withTimes("yy M d"),
    dmy: withTimes("d M yy"),
    mdy: withTimes("M d yy"),
    named: withTimes("d MMM yy", "MMM d yy"),
  }),
);

export interface DateStyle {
  /** Asked only about a date such as 01/02/2024. */
  order(): string | undefined;
  zone?: string;
}

/** The ISO time in UTC of a date as exports and spreadsheets spell it, if it is one. */
export function parseDate(written: string, style: DateStyle): string | undefined {
  const text = plain(written);
  const time = /^\d+([.,]\d+)?$/.test(text) ? fromNumber(text, style) : fromText(text, style);
  if (!time?.isValid || time.year < 1970 || time.year > 9999) return undefined;
  return new Date(time.toMillis()).toISOString();
}

/** What a date shows of whether its day or its month is first. With dots it is never `either`. */
export function orderShownBy(written: string): "dmy" | "mdy" | "either" | undefined {
  const [, first = "", mark, second = ""] = NUMERIC.exec(plain(written).replace(TIME, "")) ?? [];
  const [a, b] = [Number(first), Number(second)];
  if (!mark || first.length > 2 || a === b || Math.min(a, b) > 12 || Math.max(a, b) > 31) {
    return undefined;
  }
  return a > 12 ? "dmy" : b > 12 ? "mdy" : mark === "." ? undefined : "either";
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
  const [, time = "0:00:00", zoneName] = TIME.exec(text) ?? [];
  const day = text.replace(TIME, "");
  const [, first] = NUMERIC.exec(day) ?? [];
  const order = !first ? "named" : first.length === 4 ? "ymd" : style.order();
  const words = wordsOf(`${day} ${time}`);
  const zone = zoneName ? zoneOf(zoneName) : (style.zone ?? "utc");
  if (!zone) return undefined;
  for (const format of formats()[order ?? "dmy"] ?? []) {
    const date = DateTime.fromFormatParser(words, format, { ...ENGLISH, zone });
    if (date.isValid) return date;
  }
  return undefined;
}

/** "sept. 5th, 24 3:00p.m." becomes "sep 5 24 3 00 pm". */
function wordsOf(text: string): string {
  const words = text.replace(/(?<=\d)(st|nd|rd|th)|\.(?=m\.?$)/g, "").match(/\d+|\p{L}+/gu) ?? [];
  const isMonth = (word: string): boolean => MONTHS.some((month) => month.startsWith(word));
  return words.map((word) => (isMonth(word) ? word.slice(0, 3) : word)).join(" ");
}

function zoneOf(name: string): Zone | null {
  const named = ZONE_NAMES.get(name);
  if (named !== undefined) return FixedOffsetZone.instance(named * 60);
  const [, hours, minutes = "00"] =
    /^(?:utc|gmt)?([+-]\d\d?):?(\d\d)?(?: \(?[a-z ]+\)?)?$/.exec(name) ?? [];
  return FixedOffsetZone.parseSpecifier(`utc${hours}:${minutes}`);
}
