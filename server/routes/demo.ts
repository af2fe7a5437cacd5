import { readFileSync } from "node:fs";
import type { Desk } from "../../app/desk.ts";
import { DEMO_SHOP } from "../../app/paths.ts";
import {
  type DemoSetup,
  type DemoTrace,
  demoSetupSchema,
  demoTraceSchema,
} from "../../domain/chat-page.ts";
import type { Customer, Order } from "../../domain/shop.ts";
import { fold, HUMAN } from "../../domain/ticket.ts";
import type { Caller } from "../../domain/wire.ts";
import { DEMO_TOKEN_PREFIX } from "../auth.ts";
import { type Route, route } from "../route.ts";

export function demoRoutes(desk: Desk): Route[] {
  return [
    route({
      at: "GET /api/demo",
      access: "open",
      summary: "The demo's customers, agents and limits",
      gives: demoSetupSchema,
      handle: () => demoSetup(desk),
    }),
    route({
      at: "GET /api/demo/tickets/:id",
      access: "customer",
      summary: "The inside of one of the caller's tickets",
      gives: demoTraceSchema,
      handle: ({ id, identity }) => demoTrace(desk, identity.caller, id()),
    }),
  ];
}

function demoSetup({ agents, settings }: Desk): DemoSetup {
  const shop: { customers: Customer[]; orders: Order[] } = JSON.parse(
    readFileSync(DEMO_SHOP, "utf8"),
  );
  const { hopsPerTurn, bounces, modelCallsPerTurn, tokensPerTicket } = settings.limits;
  return {
    customers: shop.customers.map(({ id, name }) => ({
      id,
      name,
      token: DEMO_TOKEN_PREFIX + id,
      orders: shop.orders.filter(({ customerId }) => customerId === id).map((order) => order.id),
    })),
    agents: agents.map(({ name, handsTo }) => ({ name, handsTo })),
    limits: { hopsPerTurn, bounces, modelCallsPerTurn, tokensPerTicket },
  };
}

/** Shows the payloads that a real customer never sees. Like any route, it refuses another's ticket. */
async function demoTrace(desk: Desk, caller: Caller, ticketId: string): Promise<DemoTrace> {
  await desk.customers.ticket(caller, ticketId);
  const events = await desk.store.tickets.events(ticketId);
  const { owner, tokens, request } = fold(ticketId, events);
  const turn = events.slice(events.findLastIndex(({ type }) => type === "message_received"));
  const lastAgent = events
    .flatMap((it) => (it.type === "transferred" ? it.transfer.to : "owner" in it ? it.owner : []))
    .at(-1);
  return {
    owner,
    escalatedFrom: owner === HUMAN ? lastAgent : undefined,
    transfers: events
      .filter((event) => event.type === "transferred")
      .map(({ transfer: { transferId, from, to, reason, decide, refs }, by, passed, dropped }) => ({
        transferId,
        from,
        to,
        by,
        passed,
        dropped,
        payload: { reason, decide, refs },
      })),
    used: {
      hopsPerTurn: turn.filter(({ type }) => type === "transferred").length,
      modelCallsPerTurn: turn.filter(
        (it) => it.type === "model_called" && !it.briefing && !it.check,
      ).length,
      bounces: request.bounces,
      tokensPerTicket: tokens,
    },
  };
}
