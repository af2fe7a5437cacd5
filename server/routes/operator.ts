import type { Desk } from "../../app/desk.ts";
import { customerRecordsSchema } from "../../domain/console.ts";
import { DeskError } from "../../domain/errors.ts";
import {
  assignSchema,
  briefingResultSchema,
  briefingSchema,
  draftSchema,
  handBackSchema,
  moveSchema,
  operatorTextSchema,
  operatorTicketSchema,
  releaseSchema,
  snoozeSchema,
  tagsSchema,
  ticketSummarySchema,
} from "../../domain/operator.ts";
import type { Operator } from "../../domain/staff.ts";
import { type Route, route } from "../route.ts";

/** An operator's work on one ticket. */
export function operatorRoutes({ operators, staff }: Pick<Desk, "operators" | "staff">): Route[] {
  const move = (name: "take" | "resolve", summary: string): Route =>
    route({
      at: `POST /api/operator/tickets/:id/${name}`,
      access: "operator",
      role: "agent",
      summary,
      takes: moveSchema,
      gives: ticketSummarySchema,
      handle: ({ id, input }) => operators[name](id(), input.operator, input),
    });
  const write = (name: "reply" | "note", summary: string): Route =>
    route({
      at: `POST /api/operator/tickets/:id/${name}`,
      access: "operator",
      role: "agent",
      summary,
      takes: operatorTextSchema,
      gives: ticketSummarySchema,
      handle: ({ id, input }) => operators[name](id(), input.operator, input.text, input),
    });
  const decideDraft = (name: "send" | "discard", summary: string): Route =>
    route({
      at: `POST /api/operator/tickets/:id/drafts/:draftId/${name}`,
      access: "operator",
      role: "agent",
      summary,
      takes: draftSchema,
      gives: ticketSummarySchema,
      handle: ({ id, input }) =>
        operators[`${name}Draft`](id(), { ...input, draftId: id("draftId") }),
    });

  return [
    route({
      at: "GET /api/operator/tickets/:id",
      access: "operator",
      role: "agent",
      summary: "A ticket with its log",
      gives: operatorTicketSchema,
      handle: ({ id }) => operators.ticket(id()),
    }),
    route({
      at: "GET /api/operator/tickets/:id/records",
      access: "operator",
      role: "agent",
      summary: "The customer's records in the shop",
      gives: customerRecordsSchema,
      handle: ({ id }) => operators.reports.records(id()),
    }),
    move("take", "Take the ticket"),
    route({
      at: "POST /api/operator/tickets/:id/assign",
      access: "operator",
      role: "agent",
      summary: "Give the ticket to a colleague",
      takes: assignSchema,
      gives: ticketSummarySchema,
      async handle({ id, input, operator }) {
        const to = await colleagueNamed(staff, input.to, operator);
        return operators.assign(id(), input.operator, to, input);
      },
    }),
    route({
      at: "POST /api/operator/tickets/:id/release",
      access: "operator",
      role: "agent",
      summary: "Hand the ticket back, for the agents to answer what is waiting",
      takes: releaseSchema,
      gives: handBackSchema,
      handle: ({ id, input }) => operators.release(id(), input.operator, input),
    }),
    route({
      at: "POST /api/operator/tickets/:id/snooze",
      access: "operator",
      role: "agent",
      summary: "Put the ticket aside until a time, or wake it",
      takes: snoozeSchema,
      gives: ticketSummarySchema,
      handle: ({ id, input }) => operators.snooze(id(), input.operator, input.until),
    }),
    route({
      at: "POST /api/operator/tickets/:id/tags",
      access: "operator",
      role: "agent",
      summary: "Add and remove tags",
      takes: tagsSchema,
      gives: ticketSummarySchema,
      handle: ({ id, input }) => operators.tag(id(), input.operator, input),
    }),
    move("resolve", "Resolve the ticket"),
    write("reply", "Write to the customer"),
    write("note", "Add a private note"),
    decideDraft("send", "Send a draft"),
    decideDraft("discard", "Discard a draft"),
    route({
      at: "POST /api/operator/tickets/:id/briefing",
      access: "operator",
      role: "agent",
      summary: "Ask the supervisor for a briefing",
      takes: briefingSchema,
      gives: briefingResultSchema,
      handle: ({ id, input }) => operators.briefing(id(), input.operator, input.question),
    }),
  ];
}

/** A ticket given to a name that nobody can sign in under would be in nobody's list. */
async function colleagueNamed(staff: Desk["staff"], name: string, by: Operator): Promise<string> {
  const active = (await staff.accounts.list()).filter(({ disabled }) => !disabled);
  const colleague = active.find((it) => it.name.toLowerCase() === name.toLowerCase());
  // Those who share the operator token have only the names that they type.
  if (colleague || !by.account) return colleague?.name ?? name;
  throw new DeskError("not_possible", "No colleague with an account has that name.");
}
