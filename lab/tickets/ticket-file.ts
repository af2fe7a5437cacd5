import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { isObject } from "../../domain/lenient.ts";
import { describeProblem, type Problem, problemsOf } from "../../domain/problems.ts";
import { TICKET_STATUSES } from "../../domain/ticket-status.ts";
import { tidyFields } from "../../integrations/shop-file/shop-fields.ts";
import { type DateStyle, readDate } from "./dates.ts";
import type { Fields } from "./fields.ts";
import { BadRecord, NO_TEXT, type RecordedTicket } from "./ticket.ts";

const MAX_LISTED = 3;

const name = z.string().trim().min(1).max(200);

const expectSchema = z.object({
  route: z.union([name, z.array(name).min(1)], "must be a name, or a list of names").optional(),
  status: z.enum(TICKET_STATUSES).optional(),
  refunded: z.int("must be a whole number of minor units, such as 4999").min(0).optional(),
});

const ticketSchema = z.object({
  id: name.optional(),
  customerId: name.optional(),
  customerEmail: name.optional(),
  at: z.unknown().optional(),
  messages: z.array(z.object({ role: z.enum(["customer", "agent"]), text: z.string() })).min(1),
  expect: expectSchema.optional(),
  tags: z.array(z.string()).optional(),
  meta: z.unknown().optional(),
});

const EXPECT_KEYS = Object.keys(expectSchema.shape);

export interface RecordContext {
  /** The id of a record that has none. */
  fallbackId: string;
  dates: DateStyle;
}

/** Reads one record of the desk's own ticket file. */
export function readTicket(record: object, { fallbackId, dates }: RecordContext): RecordedTicket {
  const problems = lostExpectations(record);
  const parsed = ticketSchema.safeParse(tidyFields(ticketSchema, record, problems));
  if (!parsed.success) problems.push(...problemsOf(parsed.error));
  if (!parsed.success || problems.length > 0) {
    throw new BadRecord(problems.slice(0, MAX_LISTED).map(describeProblem).join("; "));
  }
  const { id = fallbackId, at: written, ...ticket } = parsed.data;
  const messages = ticket.messages.filter(({ text }) => text.trim() !== "");
  if (messages.length === 0) throw new BadRecord(NO_TEXT);
  const at = readDate(written, dates);
  return { id, ...ticket, ...(at && { at }), messages };
}

/** Reads an expectation from the cells of a table. Several routes are separated by `|` or commas. */
export function readExpectation(
  route: string,
  status: string,
  refunded: string,
): RecordedTicket["expect"] {
  if (!route && !status && !refunded) return undefined;
  const routes = route.toLowerCase().split(/[,;|]/);
  // Data tools write 4999.0 for a whole number in a column that has blanks.
  const whole = refunded.replace(/\.0$/, "");
  const cells = { route: routes.length > 1 ? routes : routes[0], status, refunded: whole };
  const parsed = expectSchema.safeParse(tidyFields(expectSchema, cells, []));
  if (parsed.success) return parsed.data;
  const problems = problemsOf(parsed.error).map((problem) => `expect.${describeProblem(problem)}`);
  throw new BadRecord(problems.join("; "));
}

/** Other unknown fields are ignored, but an expectation that went unread would always pass. */
function lostExpectations(record: object): Problem[] {
  const problems: Problem[] = [];
  for (const [key, value] of Object.entries(record)) {
    if (key === "expect") {
      const unknown = Object.keys(isObject(value) ? value : {}).filter(
        (field) => !EXPECT_KEYS.includes(field),
      );
      const message = `is not a known field: use ${EXPECT_KEYS.join(", ")}`;
      for (const field of unknown) problems.push({ path: [key, field], message });
    } else if (key === "route" || key === "refunded") {
      problems.push({ path: [key], message: "belongs inside expect" });
    } else if (isObject(value) && (/^expect/i.test(key) || distance(key, "expect") <= 2)) {
      problems.push({ path: [key], message: "is not a known field: rename it to expect" });
    }
  }
  return problems;
}

/** What other records say about a ticket. */
export interface Apart {
  comments: Fields[];
  person(id: string | undefined): Fields;
}
