import type { Desk } from "../../app/desk.ts";
import {
  countsQuerySchema,
  deskStatusSchema,
  pauseSchema,
  queuePageSchema,
  queueQuerySchema,
  tagListSchema,
} from "../../domain/console.ts";
import {
  deliveryPageSchema,
  deliveryQuerySchema,
  deliverySchema,
} from "../../domain/deliveries.ts";
import { presenceSchema, viewersSchema } from "../../domain/operator.ts";
import { overviewQuerySchema, overviewSchema, periodSchema } from "../../domain/overview.ts";
import { DeskChanges } from "../desk-changes.ts";
import { type Feeds, OPERATORS } from "../feeds.ts";
import { type Route, route } from "../route.ts";

/** The desk as a whole: its queue, reports, feed, outbox and pause switch. */
export function consoleRoutes(
  { operators, outbox, store }: Pick<Desk, "operators" | "outbox" | "store">,
  feeds: Feeds,
): Route[] {
  const { reports } = operators;
  const changes = new DeskChanges(store.subscribeAll);
  return [
    route({
      at: "GET /api/operator/tickets",
      access: "operator",
      role: "agent",
      summary: "The queue, longest wait first",
      takes: queueQuerySchema,
      gives: queuePageSchema,
      handle: ({ input }) => reports.queue(input),
    }),
    route({
      at: "GET /api/operator/overview",
      access: "operator",
      role: "lead",
      summary: "Outcomes, flow, money and cost",
      takes: overviewQuerySchema,
      gives: overviewSchema,
      handle: ({ input }) => reports.overview(input.days, input.topic),
    }),
    route({
      at: "GET /api/operator/overview.csv",
      access: "operator",
      role: "lead",
      summary: "The overview's figures, for a spreadsheet",
      takes: periodSchema,
      gives: "text/csv",
      async handle({ input, response }) {
        const csv = await reports.overviewCsv(input.days);
        response.attachment("overview.csv").send(csv);
      },
    }),
    route({
      at: "GET /api/operator/tags",
      access: "operator",
      role: "agent",
      summary: "The tags in use, the commonest first",
      gives: tagListSchema,
      handle: () => reports.tags(),
    }),
    route({
      at: "GET /api/operator/tickets/:id/viewers",
      access: "operator",
      role: "agent",
      summary: "Who has the ticket open",
      gives: viewersSchema,
      handle: async ({ id }) => ({ viewers: await operators.viewers(id()) }),
    }),
    route({
      at: "POST /api/operator/tickets/:id/viewers",
      access: "operator",
      role: "agent",
      summary: "Say that you have the ticket open, or have left it",
      takes: presenceSchema,
      gives: viewersSchema,
      async handle({ id, input: { operator, open } }) {
        const wasOpen = (await operators.viewers(id())).includes(operator);
        await operators.setViewing(id(), operator, open);
        if (open !== wasOpen) changes.announce(id());
        return { viewers: await operators.viewers(id()) };
      },
    }),
    route({
      at: "GET /api/operator/status",
      access: "operator",
      role: "agent",
      summary: "The queue's counts, and the pause switch",
      takes: countsQuerySchema,
      gives: deskStatusSchema,
      handle: ({ input }) => reports.status(input.operator),
    }),
    route({
      at: "POST /api/operator/pause",
      access: "operator",
      role: "lead",
      summary: "Pause or resume the agents",
      takes: pauseSchema,
      gives: deskStatusSchema,
      async handle({ input: { paused, operator } }) {
        await operators.setPaused(paused, operator);
        changes.announce();
        return reports.status(operator);
      },
    }),
    route({
      at: "GET /api/operator/events",
      access: "operator",
      role: "agent",
      summary: "Follow which tickets change",
      gives: "text/event-stream",
      handle: ({ request, response }) =>
        feeds.serve(OPERATORS, request, response, async (_after, send) => changes.follow(send)),
    }),
    route({
      at: "GET /api/operator/deliveries",
      access: "operator",
      role: "lead",
      summary: "The outbox",
      takes: deliveryQuerySchema,
      gives: deliveryPageSchema,
      handle: ({ input }) => outbox.deliveries(input),
    }),
    route({
      at: "POST /api/operator/deliveries/:id/retry",
      access: "operator",
      role: "lead",
      summary: "Send a failed delivery again",
      gives: deliverySchema,
      handle: ({ id }) => outbox.retry(id()),
    }),
  ];
}
