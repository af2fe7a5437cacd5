import { z } from "zod";
import type { Desk } from "../../app/desk.ts";
import { DeskError } from "../../domain/errors.ts";
import { ratingRequestSchema, ratingSchema } from "../../domain/rating.ts";
import { answerSchema, customerTicketSchema, listedTicketSchema } from "../../domain/wire.ts";
import { guestOf, type Keys } from "../auth.ts";
import type { Feeds } from "../feeds.ts";
import { limitKey } from "../rate-limits.ts";
import { type Route, route } from "../route.ts";
import { markSeen } from "../seen.ts";

/** A customer's own tickets. */
export function ticketRoutes(
  { customers, outbox }: Pick<Desk, "customers" | "outbox">,
  feeds: Feeds,
  keys: Keys,
): Route[] {
  const answerOffer = (answer: "accept" | "decline", summary: string): Route =>
    route({
      at: `POST /api/tickets/:id/offers/:offerId/${answer}`,
      access: "customer",
      summary,
      gives: answerSchema,
      async handle({ id, identity, response }) {
        const result = await customers[answer](identity.caller, id(), id("offerId"));
        markSeen(outbox, response, id());
        return result;
      },
    });

  return [
    route({
      at: "GET /api/tickets",
      access: "customer",
      summary: "The caller's own tickets, latest first",
      gives: z.object({ tickets: z.array(listedTicketSchema) }),
      handle: async ({ identity }) => ({ tickets: await customers.tickets(identity.caller) }),
    }),
    route({
      at: "POST /api/tickets/claim",
      access: "customer",
      summary: "Keep the tickets that the caller began as a guest, and take up their request",
      isMessage: true,
      takes: z.object({ guestToken: z.string() }),
      gives: z.object({ ticketIds: z.array(z.string()).describe("Latest first.") }),
      async handle({ identity, input }) {
        const guest = await guestOf(input.guestToken, keys);
        if (!guest) throw new DeskError("invalid_request", "guestToken: is wrong or has expired");
        return { ticketIds: await customers.signIn(identity.caller, guest) };
      },
    }),
    route({
      at: "POST /api/tickets/:id/read",
      access: "customer",
      summary: "Mark a ticket as read",
      takes: z.object({ message: z.int().min(0).optional().describe("Up to this number.") }),
      gives: z.object({ read: z.literal(true) }),
      async handle({ id, identity, input }) {
        await customers.markRead(identity.caller, id(), input.message);
        return { read: true as const };
      },
    }),
    route({
      at: "GET /api/tickets/:id",
      access: "customer",
      summary: "Read a ticket",
      gives: customerTicketSchema,
      async handle({ id, identity, response }) {
        const ticket = await customers.ticket(identity.caller, id());
        markSeen(outbox, response, ticket.id, ticket.lastEventId);
        return ticket;
      },
    }),
    route({
      at: "GET /api/tickets/:id/events",
      access: "customer",
      summary: "Follow a ticket, from Last-Event-ID",
      gives: "text/event-stream",
      handle: ({ id, identity: { caller }, request, response }) =>
        feeds.serve(limitKey(request, caller), request, response, (after, send) =>
          customers.follow(caller, id(), after, (event) => {
            send(event);
            if (event.type === "message") markSeen(outbox, response, id(), event.id);
          }),
        ),
    }),
    route({
      at: "POST /api/tickets/:id/rating",
      access: "customer",
      summary: "Rate a finished conversation",
      takes: ratingRequestSchema,
      gives: ratingSchema,
      handle: ({ id, identity, input }) => customers.rate(identity.caller, id(), input),
    }),
    answerOffer("accept", "Accept an offer"),
    answerOffer("decline", "Decline an offer"),
  ];
}
