import { parse } from "node:path";
import { DateOrder, type DateStyle } from "./dates.ts";
import { type Fields, textOf } from "./fields.ts";
import { readFreshdesk } from "./freshdesk.ts";
import { readIntercom } from "./intercom.ts";
import { type JsonRecord, readJsonRecords } from "./json-records.ts";
import { MAX_RECORD_BYTES, type TextFile, TOO_LARGE } from "./lines.ts";
import { readChat } from "./openai-chat.ts";
import type { Threads } from "./threads.ts";
import {
  BadRecord,
  type Entry,
  entryOf,
  NotTickets,
  problemAt,
  type Reader,
  type ReadOptions,
  type RecordedTicket,
  ShopFile,
} from "./ticket.ts";
import { type RecordContext, readTicket } from "./ticket-file.ts";
import { readZendesk } from "./zendesk.ts";

const SELF_CONTAINED = { tickets: readTicket, openai: readChat, intercom: readIntercom };
const WITH_THREADS = { zendesk: readZendesk, freshdesk: readFreshdesk };

/** Checks a JSON file, and gives `threads` the comments and people in it. */
export function openJsonFile(file: TextFile, options: ReadOptions, threads: Threads): Reader {
  survey(file, options, threads);
  const dates = dateStyleOf(file, options);
  const { name } = parse(file.path);
  return function* read(onRead): Iterable<Entry> {
    let count = 0;
    for (const record of readJsonRecords(file, options.format, onRead)) {
      const origin = { file: file.path, line: record.line };
      const context = { fallbackId: `${name}-${++count}`, dates };
      if (record.shape === "problem") yield problemAt(origin, record.message);
      else if (record.shape === "recording")
        yield { kind: "recording", value: record.fields, origin };
      else yield* entryOf(origin, () => withinLimit(ticketIn(record, context, threads, file)));
    }
  };
}

/** Comments whose ticket is in none of the files still make a conversation. */
export function* readUnclaimed(threads: Threads, options: ReadOptions): Iterable<Entry> {
  for (const [index, thread] of threads.unclaimed().entries()) {
    const { vendor, ticketId, origin } = thread;
    const fallbackId = ticketId ?? `${parse(origin.file).name}-${index + 1}`;
    const dates = { order: (): string => options.dateOrder ?? noOrder(), zone: options.timeZone };
    yield* entryOf(origin, () =>
      withinLimit(WITH_THREADS[vendor]({}, { fallbackId, dates }, threads.take(thread))),
    );
  }
}

function noOrder(): never {
  throw new BadRecord("a date may have the day or the month first. Give --date-order dmy or mdy");
}

function ticketIn(
  { shape, fields }: Extract<JsonRecord, { fields: Fields }>,
  context: RecordContext,
  threads: Threads,
  file: TextFile,
): RecordedTicket | undefined {
  if (shape === "zendesk" || shape === "freshdesk") {
    return WITH_THREADS[shape](fields, context, threads.claim(shape, fields, file.path));
  }
  if (shape === "tickets" || shape === "openai" || shape === "intercom") {
    return SELF_CONTAINED[shape](fields, context);
  }
  return undefined;
}

function withinLimit(ticket: RecordedTicket | undefined): RecordedTicket | undefined {
  const size = ticket?.messages.reduce((total, { text }) => total + text.length, 0) ?? 0;
  if (size > MAX_RECORD_BYTES) throw new BadRecord(`the ticket ${TOO_LARGE}`);
  return ticket;
}

function survey(file: TextFile, { format }: ReadOptions, threads: Threads): void {
  // Comments in no page of their own, as in a plain list, are one ticket's.
  const wholeFile = {};
  let [firstProblem, isKnown] = ["", false];
  for (const record of readJsonRecords(file, format)) {
    if (record.shape === "problem") {
      firstProblem ||= ` Line ${record.line}: ${record.message}.`;
      continue;
    }
    const { shape, fields, line, page = wholeFile } = record;
    if (shape === "shop") throw new ShopFile(`${file.path} is a shop file: give it with --shop.`);
    if (shape === "person") threads.addPerson(fields);
    else if (shape === "zendesk-comment" || shape === "freshdesk-comment") {
      const vendor = shape === "zendesk-comment" ? "zendesk" : "freshdesk";
      threads.addComment(vendor, fields, page, { file: file.path, line });
    } else if (shape === "zendesk" || shape === "freshdesk") threads.addTicket(fields, file.path);
    // The other formats keep nothing apart, so their first record is enough.
    else if (!isKnown) return;
    isKnown = true;
  }
  // An empty list is fine: it is the last page, or the comments of a ticket that has none.
  if (isKnown || !firstProblem) return;
  throw new NotTickets(
    `${file.path} has no message text that can be read.${firstProblem} If it is a help desk's ` +
      "export, name the help desk with --format.",
  );
}

/** Dates in JSON are nearly always ISO, so the file is searched for their order only on demand. */
function dateStyleOf(file: TextFile, { dateOrder, format, timeZone }: ReadOptions): DateStyle {
  let order = dateOrder;
  const learn = (): string => {
    const dates = new DateOrder();
    for (const record of readJsonRecords(file, format)) {
      if (record.shape === "problem") continue;
      dates.see(textOf(record.fields.at ?? record.fields.created_at), record.line);
    }
    return dates.settle(file.path);
  };
  return { order: () => (order ??= learn()), zone: timeZone };
}
