import { distance } from "fastest-levenshtein";
import { SetupError } from "../../domain/errors.ts";
import type { TicketFlags } from "./flags.ts";
import { type Line, readLines, type TextFile } from "./lines.ts";
import { type Row, readRows } from "./table-rows.ts";
import { NotTickets, quoted, ShopFile } from "./ticket.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 50;
const MAX_LISTED = 20;

/** The names of each column, best first, as `keyOf` spells them. */
const NAMES = {
  text: `text message messagetext messagebody messagecontent body bodytext description descriptiontext
    ticketdescription issuedescription tickettext ticketbody comment commentbody commenttext content
    customermessage firstmessage utterance mensaje descripcion texto`,
  otherText: "plainbody htmlbody bodyhtml question query request inquiry complaint details",
  id: `ticketid conversationid threadid caseid chatid ticketnumber ticketno casenumber ticket
    conversation id`,
  role: `role authorrole authortype senderrole sendertype messagerole usertype speaker direction
    inbound incoming messagetype rol sender author from sentby authoremail senderemail`,
  date: `at messagecreatedat commentcreatedat sentat createdat created createdtime createddate
    createdon datecreated ticketcreatedat timestamp datetime date requested openedat opened fecha`,
  customerId: "customerid externalid requesterexternalid userid customer",
  email: "customeremail requesteremail contactemail useremail email emailaddress correo",
  subject: "subject ticketsubject title asunto",
  tags: "tags tickettags labels",
  state: "status ticketstatus state",
  private: "private isprivate internal isinternal privatenote",
  public: "public ispublic commentpublic",
  kind: "messagetype parttype commenttype visibility type",
  route: "expectroute expectedroute",
  status: "expectstatus expectedstatus",
  refunded: "expectrefunded expectedrefunded expectedrefund",
};

export type Column = Exclude<keyof typeof NAMES, "otherText">;

const KEYS = new Map(Object.entries(NAMES).map(([column, names]) => [column, names.split(/\s+/)]));
const KNOWN = new Set([...KEYS.values()].flat());
const EXPECTATIONS = ["route", "status", "refunded"].flatMap((column) => KEYS.get(column) ?? []);

const FLAGGED: Partial<Record<Column, keyof TicketFlags>> = {
  text: "textColumn",
  id: "idColumn",
  role: "roleColumn",
  date: "dateColumn",
  customerId: "customerColumn",
};

export interface Header {
  line: number;
  delimiter: string;
  names: string[];
  /** For each column, the positions that may hold it, best first. */
  columns: Record<Column, number[]>;
}

/** A text file, or a workbook's sheet, which comes with its rows. */
export interface TableFile extends TextFile {
  rows?: { line: number; cells: string[] }[];
  /** Its name, where several sheets are read. */
  sheet?: string;
}

type HeaderRow = Omit<Header, "columns">;

export function findHeader(file: TableFile, flags: TicketFlags): Header {
  const { row, score } = headerRowOf(file, flags);
  if (row.names.some((name) => keyOf(name) === "lineitemname")) {
    throw new ShopFile(`${file.path} holds orders, not tickets. Give it with --shop.`);
  }
  const header = { ...row, columns: columnsOf(row.names, flags, file.path) };
  checkText(header, file.path, score > 1);
  checkExpectations(header, file.path);
  return header;
}

/** Below any `sep=` line and titles, it is the row that names the most known columns. */
export function headerRowOf(
  file: TableFile,
  flags: TicketFlags,
): { row: HeaderRow; score: number } {
  const rows = firstRows(file, flags);
  const wanted = flags.textColumn && keyOf(flags.textColumn);
  const scored = rows.map((row) => {
    const keys = new Set(row.names.map(keyOf));
    const known = [...keys].filter((key) => KNOWN.has(key)).length;
    return { row, score: known + (wanted && keys.has(wanted) ? KNOWN.size : 0), width: keys.size };
  });
  const [best] = scored.toSorted(
    (a, b) =>
      b.score - a.score || (a.score === 0 ? b.width - a.width : 0) || a.row.line - b.row.line,
  );
  const { row = { line: 1, delimiter: ",", names: [] }, score = 0 } = best ?? {};
  return { row, score };
}

/** With each separator that the file might have. */
function firstRows(file: TableFile, flags: TicketFlags): HeaderRow[] {
  const named = (rows: Row[], delimiter: string): HeaderRow[] =>
    rows.flatMap((row) =>
      "cells" in row
        ? { line: row.line, delimiter, names: row.cells.map((cell) => cell.trim()) }
        : [],
    );
  if (file.rows) return named(file.rows.slice(0, MAX_TITLE_LINES), "");
  const lines: Line[] = [];
  for (const line of readLines(file)) if (lines.push(line) === MAX_TITLE_LINES) break;
  const declared = /^"?sep=(.)/i.exec(lines[0]?.text ?? "")?.[1];
  const given = flags.delimiter?.replace(/^(tab|\\t)$/i, "\t") ?? declared;
  return (given ? [given] : DELIMITERS).flatMap((delimiter) =>
    named([...readRows(lines, delimiter, file.path)], delimiter),
  );
}

/** `Ticket ID`, `ticket_id` and `TicketId` are one name, and so are `Created` and `Created (UTC)`. */
export function keyOf(name: string): string {
  return name
    .slice(0, 100)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\(utc\)|[^\p{L}\p{N}]/gu, "");
}

function columnsOf(names: string[], flags: TicketFlags, file: string): Header["columns"] {
  const keys = names.map(keyOf);
  const find = (wanted: string[] = []): number[] =>
    wanted.flatMap((name) => keys.flatMap((key, index) => (key === name ? index : [])));
  const entries = [...KEYS].map(([column, known]) => {
    const flag = FLAGGED[column as Column];
    const name = flag && flags[flag];
    if (!name) return [column, find(known)];
    const found = find([keyOf(name)]).slice(0, 1);
    if (found.length > 0) return [column, found];
    throw new SetupError(`${file} has no column ${quoted(name)}. It has ${listed(names)}.`);
  });
  const { otherText, ...columns } = Object.fromEntries(entries);
  return { ...columns, text: columns.text.length > 0 ? columns.text : otherText.slice(0, 1) };
}

function checkText({ names, columns }: Header, file: string, looksLikeTickets: boolean): void {
  const fix = "Name the one that holds the messages with --text-column";
  if (columns.text.length > 1) {
    const candidates = listed(columns.text.map((index) => names[index] ?? ""));
    throw new SetupError(`${file} has several columns of text: ${candidates}. ${fix}.`);
  }
  if (columns.text.length === 1) return;
  throw new (looksLikeTickets ? SetupError : NotTickets)(
    `${file} has no message text. Its columns are ${listed(names)}. ${fix}, and an unusual ` +
      "separator with --delimiter. Zendesk's CSV export holds no messages: use its JSON export.",
  );
}

/** An expectation that went unread would always pass. */
function checkExpectations({ names }: Header, file: string): void {
  for (const name of names) {
    const key = keyOf(name);
    const isNear = EXPECTATIONS.some((known) => distance(key, known) <= 2);
    if (KNOWN.has(key) || !(isNear || /^expect\b|^expect_/i.test(name))) continue;
    throw new SetupError(
      `${file} has the column ${quoted(name)}. Rename it to expect.route, expect.status or ` +
        "expect.refunded, or remove it.",
    );
  }
}

function listed(names: string[]): string {
  const shown = names.filter(Boolean).slice(0, MAX_LISTED).map(quoted).join(", ");
  return names.length > MAX_LISTED ? `${shown} and more` : shown || "none";
}
