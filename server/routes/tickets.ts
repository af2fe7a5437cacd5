import type { Desk } from "../../app/desk.ts";
import { ratingRequestSchema, ratingSchema } from "../../domain/rating.ts";
import { answerSchema, customerTicketSchema } from "../../domain/wire.ts";
import type { Feeds } from "../feeds.ts";
import { limitKey } from "../rate-limits.ts";
import { type Route, route } from "../route.ts";
import { markSeen } from "../seen.ts";

/** A customer's own ticket. */
export function ticketRoutes(
  { customers, outbox }: Pick<Desk, "customers" | "outbox">,
  feeds: Feeds,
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
