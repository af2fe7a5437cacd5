import { SetupError } from "../../domain/errors.ts";
import { DateOrder } from "./dates.ts";
import type { TicketFlags } from "./flags.ts";
import { cellOf, customerOf, type Table, tableRows } from "./table.ts";
import { keyOf } from "./table-header.ts";
import { speakerReader } from "./table-roles.ts";
import { quoted } from "./ticket.ts";

/** What only the whole table can tell. */
export interface Survey {
  dateOrder: string;
  /** The position of the column that says who wrote a row. Without it, the customer wrote them all. */
  role?: number;
  /** Where a row is a message: the line of each ticket's last row, after which it can be let go. */
  lastLines?: Map<string, number>;
}

interface Tally {
  /** How many rows have text. */
  written: number;
  /** The first id that comes again, with its line. */
  repeated: string;
  /** The column in which the most rows have a known role, and the first value that is not one. */
  role?: { index: number; known: number; agents: number; unknown: string };
  lastLines: Map<string, number>;
}

export function surveyTable(table: Table, flags: TicketFlags): Survey {
  const { path } = table.file;
  const { columns, names } = table.header;
  const speakerOf = speakerReader(flags);
  const dates = new DateOrder();
  const lastLines = new Map<string, number>();
  const roles = columns.role.map((index) => ({ index, known: 0, agents: 0, unknown: "" }));
  let [written, repeated, firstProblem] = [0, "", ""];
  for (const row of tableRows(table)) {
    if ("problem" in row) {
      firstProblem ||= ` Line ${row.line}: ${row.problem}.`;
      continue;
    }
    const id = cellOf(table, row.cells, "id");
    if (lastLines.has(id)) repeated ||= `${quoted(id)} again on line ${row.line}`;
    // A copy, since a slice of the file's text would keep all the text around it in memory.
    if (id) lastLines.set(structuredClone(id), row.line);
    dates.see(cellOf(table, row.cells, "date"), row.line);
    if (!cellOf(table, row.cells, "text")) continue;
    written++;
    for (const role of roles) {
      const cell = row.cells[role.index] ?? "";
      const speaker = speakerOf(cell, names[role.index] ?? "", customerOf(table, row.cells));
      if (speaker === "agent") role.agents++;
      if (speaker) role.known++;
      else role.unknown ||= `${quoted(cell)} on line ${row.line}`;
    }
  }
  const textName = names[columns.text[0] ?? 0] ?? "";
  if (written === 0) {
    throw new SetupError(`${path} has no message text in ${quoted(textName)}.${firstProblem}`);
  }
  const dateOrder = flags.dateOrder ?? dates.settle(path);
  if (flags.row === "ticket") return { dateOrder };
  const [role] = roles.toSorted((a, b) => b.known - a.known);
  return { dateOrder, ...layoutOf(table, flags, { written, repeated, role, lastLines }) };
}

function layoutOf(
  { file: { path }, header: { columns, names } }: Table,
  flags: TicketFlags,
  { written, repeated, role, lastLines }: Tally,
): Omit<Survey, "dateOrder"> {
  const textName = names[columns.text[0] ?? 0] ?? "";
  const hasRoles = role !== undefined && role.known * 2 >= written;
  // A description is a whole ticket's, so an id that comes again is a repeated row.
  const isDescription = !role && keyOf(textName).includes("description");
  const isGrouped = flags.row === "message" || (repeated !== "" && !isDescription);
  if (role && !hasRoles && (isGrouped || flags.roleColumn)) {
    throw new SetupError(
      `${path} does not say who is the customer: ${quoted(names[role.index] ?? "")} holds ` +
        `${role.unknown}. Name one side with --customer-role or --agent-role, or another column ` +
        "with --role-column.",
    );
  }
  if (hasRoles && columns.id.length === 0) {
    if (role.agents === 0) return { role: role.index };
    throw new SetupError(
      `${path} says who wrote each row, but not which ticket it belongs to. Name that column ` +
        "with --id-column, or give --row ticket if each row is a ticket.",
    );
  }
  if (hasRoles) return { role: role.index, lastLines };
  if (isGrouped && !flags.row) {
    throw new SetupError(
      `${path} has the ticket ${repeated}, and no column says who wrote each row. Name one with ` +
        "--role-column, or give --row ticket or --row message if customers wrote them all.",
    );
  }
  return { lastLines: isGrouped ? lastLines : undefined };
}
