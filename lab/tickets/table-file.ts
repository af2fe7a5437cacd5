import { parse } from "node:path";
import { type Heading, type Post, ticketOf } from "./conversation.ts";
import { readDate } from "./dates.ts";
import { flagOf } from "./fields.ts";
import type { TicketFlags } from "./flags.ts";
import { fromText } from "./message-text.ts";
import { cellOf, customerOf, type Table, tableRows } from "./table.ts";
import { type Column, findHeader, type TableFile } from "./table-header.ts";
import { isUnspoken, type Speaker, speakerReader } from "./table-roles.ts";
import { type Survey, surveyTable } from "./table-survey.ts";
import { BadRecord, type Entry, entryOf, problemAt, quoted, type Reader } from "./ticket.ts";
import { readExpectation } from "./ticket-file.ts";

const CUSTOMER_COLUMNS: Column[] = ["customerId", "email"];

/** A ticket whose rows are still being read. */
interface Draft {
  line: number;
  heading: Heading;
  posts: Post[];
  /** Some row was private, or was reported, so having no posts is no further problem. */
  isExcused?: boolean;
  isDeleted?: boolean;
}

/** Checks a CSV or TSV file or a sheet, with a row a ticket or a row a message. */
export function openTableFile(file: TableFile, flags: TicketFlags): Reader {
  const table = { file, header: findHeader(file, flags) };
  const survey = surveyTable(table, flags);
  const addRow = rowReader(table, survey, flags);
  const name = file.sheet ?? parse(file.path).name;
  const place = file.sheet ? `${file.path} (${file.sheet})` : file.path;
  return function* read(onRead): Iterable<Entry> {
    const drafts = new Map<string, Draft>();
    let count = 0;
    for (const row of tableRows(table, onRead)) {
      const { line } = row;
      const origin = { file: place, line };
      count++;
      if ("problem" in row) {
        yield problemAt(origin, row.problem);
        continue;
      }
      const id = cellOf(table, row.cells, "id");
      if (!id && survey.lastLines) {
        yield problemAt(origin, "the row names no ticket");
        continue;
      }
      const draft = drafts.get(id) ?? {
        line,
        heading: { id: id || `${name}-${count}` },
        posts: [],
      };
      for (const problem of entryOf(origin, () => addRow(draft, row.cells))) {
        draft.isExcused = true;
        yield problem;
      }
      if (line < (survey.lastLines?.get(id) ?? line)) {
        drafts.set(id, draft);
        continue;
      }
      drafts.delete(id);
      if (draft.isDeleted || (draft.isExcused && draft.posts.length === 0)) continue;
      yield* entryOf({ ...origin, line: draft.line }, () => ticketOf(draft.heading, draft.posts));
    }
  };
}

function rowReader(
  table: Table,
  { dateOrder, role, lastLines }: Survey,
  flags: TicketFlags,
): (draft: Draft, cells: string[]) => undefined {
  const dates = { order: (): string => dateOrder, zone: flags.timeZone };
  const speakerOf = speakerReader(flags);
  const { columns, names } = table.header;
  // On an agent's row, a column such as "Email" may hold the agent's own.
  const neverAgents = CUSTOMER_COLUMNS.filter((column) =>
    /customer|requester|contact/i.test(names[columns[column][0] ?? -1] ?? ""),
  );

  function speakerIn(cells: string[]): Speaker {
    const cell = (column: Column): string => cellOf(table, cells, column);
    const isPrivate = flagOf(cell("private")) || flagOf(cell("public")) === false;
    // A whole ticket of the type "Internal" or "System" is still a ticket.
    if (isPrivate || (lastLines && isUnspoken(cell("kind")))) return "nobody";
    if (role === undefined) return "customer";
    const written = cells[role] ?? "";
    const speaker = speakerOf(written, names[role] ?? "", customerOf(table, cells));
    if (speaker) return speaker;
    throw new BadRecord(
      `${quoted(written)} is not a known role. Name it with --customer-role or --agent-role`,
    );
  }

  return function addRow(draft, cells): undefined {
    const cell = (column: Column): string => cellOf(table, cells, column);
    const { heading } = draft;
    draft.isDeleted ||= /^(deleted|spam)$/i.test(cell("state"));
    const expect = readExpectation(cell("route"), cell("status"), cell("refunded"));
    if (expect) heading.expect = { ...expect, ...heading.expect };
    heading.subject ||= cell("subject");
    if (!heading.tags?.length) heading.tags = tagsIn(cell("tags"));
    if (!cell("text")) return;
    const speaker = speakerIn(cells);
    if (speaker === "nobody") {
      draft.isExcused = true;
      return;
    }
    const at = readDate(cell("date"), dates);
    draft.posts.push({ role: speaker, text: fromText(cell("text")), at });
    for (const column of speaker === "customer" ? CUSTOMER_COLUMNS : neverAgents) {
      // Such as "Zoe Li <zoe@example.com>".
      const name = /<([^\s<>@]+@[^\s<>@]+)>$/.exec(cell(column))?.[1] ?? cell(column);
      if (/^\S+$/.test(name)) heading[name.includes("@") ? "customerEmail" : "customerId"] ??= name;
    }
  };
}

function tagsIn(cell: string): string[] {
  return cell
    .split(/[,;|]/)
    .map((tag) => tag.trim())
    .filter(Boolean);
}
