import { isObject } from "../../domain/lenient.ts";
import type { Path, Problem } from "../../domain/problems.ts";
import { orderShownBy, parseDate } from "../../files/dates.ts";

const DATE_FIELD = /At$|^(currentPeriodEnd|datesRelativeTo)$/;
const ISO = /^\d{4}-\d\d-\d\d($|T\d\d:\d\d:[\d.]+(Z|[+-]\d\d:\d\d)$)/;

interface Written {
  record: Record<string, unknown>;
  field: string;
  path: Path;
  text: string;
}

/**
 * Rewrites a tidied shop's dates as ISO times, in place. Whether 01/02/2026 has its day first is learnt
 * from the file's other dates, and it is a problem if they do not show that. What is no date is left.
 */
export function readDates(shop: Record<string, unknown>): Problem[] {
  const dates = [...datesIn(shop, [])];
  const shown = new Set(dates.map(({ text }) => orderShownBy(text)));
  const usual =
    shown.has("dmy") === shown.has("mdy") ? undefined : shown.has("dmy") ? "dmy" : "mdy";
  const problems: Problem[] = [];
  for (const { record, field, path, text } of dates) {
    const own = orderShownBy(text);
    const order = own === "dmy" || own === "mdy" ? own : usual;
    record[field] = parseDate(text, { order: () => order }) ?? record[field];
    if (own !== "either" || order) continue;
    const message = `must be an ISO 8601 date, such as 2026-03-01: the file does not show whether the day or the month is first in ${text}`;
    problems.push({ path, message });
  }
  return problems;
}

function* datesIn(record: Record<string, unknown>, path: Path): Generator<Written> {
  for (const [field, value] of Object.entries(record)) {
    if (path.length === 0 && Array.isArray(value)) {
      for (const [index, it] of value.entries())
        if (isObject(it)) yield* datesIn(it, [field, index]);
    } else if (DATE_FIELD.test(field) && typeof value !== "object" && !ISO.test(String(value))) {
      yield { record, field, path: [...path, field], text: String(value) };
    }
  }
}
