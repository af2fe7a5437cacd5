import { statSync } from "node:fs";
import { readJsonValues } from "./json-values.ts";
import { type Entry, entryOf, problemAt, type ReadOptions } from "./ticket.ts";
import { readTicket } from "./ticket-file.ts";

export async function* readTickets(
  paths: string[],
  options: ReadOptions = {},
): AsyncIterable<Entry> {
  const dates = { order: () => options.dateOrder, zone: options.timeZone };
  for (const path of paths) {
    for (const item of readJsonValues({ path, size: statSync(path).size })) {
      const origin = { file: path, line: item.line };
      const context = { fallbackId: `line-${item.line}`, dates };
      if ("problem" in item) yield problemAt(origin, item.problem);
      else yield* entryOf(origin, () => readTicket(Object(item.value), context));
    }
  }
}
