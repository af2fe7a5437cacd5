import { expect } from "vitest";
import { HOUR_MS } from "../../domain/clock.ts";
import { testDesk } from "../support/desk.ts";

/**
 * A test desk whose shop can be interfered with. `faults` holds a stand-in for any of the shop's
 * methods, which is given the real one; it can be changed at any time.
 */
export async function moneyDesk(options = {}) {
  const { faults = {} } = options;
  const wrapShop = (shop) =>
    Object.fromEntries(
      Object.entries(shop).map(([name, real]) => [
        name,
        async (input) => (faults[name] ? faults[name](input, real) : real(input)),
      ]),
    );
  const desk = await testDesk({ ...options, wrapShop });
  const { store, clock } = desk;
  const account = () => desk.fileShop.account("cus_demo");

  return {
    ...desk,
    faults,
    restart: (changes = {}) => moneyDesk({ ...options, faults: {}, store, clock, ...changes }),
    /** A round of recovery, once any wait between retries is over. */
    recoverLater() {
      clock.advance(HOUR_MS);
      return desk.recover();
    },
    /** Staff refund a charge in the shop's own back office. */
    async refundOutside(chargeId, amount) {
      const write = { key: crypto.randomUUID(), customerId: "cus_demo", currency: "USD" };
      const payout = await desk.fileShop.refund({ ...write, chargeId, amount });
      expect(payout.status).toBe("succeeded");
    },
    order: async (id) => (await account()).orders.find((order) => order.id === id),
    subscription: async () => (await account()).subscriptions[0],

    /** Opens a ticket with a message that must bring an offer. */
    async offer(message, customerId = "cus_demo") {
      const chat = desk.conversation(customerId);
      const { offer, ticketId, reply } = await chat.say(message);
      expect(offer, reply).toBeDefined();
      const events = () => store.tickets.events(ticketId);
      return {
        ...offer,
        ticketId,
        chat,
        accept: (on = desk) => on.customers.accept(chat.caller, ticketId, offer.id),
        decline: () => desk.customers.decline(chat.caller, ticketId, offer.id),
        state: () => store.ledger.get(offer.id),
        escalations: async () => (await events()).flatMap((it) => it.escalation?.reason ?? []),
        /** The states of the offer that the customer has been told of. */
        told: async () => (await events()).flatMap((it) => it.reports ?? []).map((it) => it.status),
      };
    },
  };
}

export function down() {
  throw new Error("connection reset");
}

/** The call takes effect, and its answer never arrives. */
export async function loseResponse(input, real) {
  await real(input);
  down();
}

/** A fault that shows the account's records with `fields` changed on the one named `id`. */
export function showing(id, fields) {
  return async (customerId, real) => {
    const account = await real(customerId);
    const records = [...account.orders, ...account.charges];
    Object.assign(
      records.find((record) => record.id === id),
      fields,
    );
    return account;
  };
}

/** Faults for a shop with no idempotency: it pays whenever it is asked, and can list what it paid. */
export function forgetfulShop() {
  const asked = new Map();
  return {
    refund(write, real) {
      const key = crypto.randomUUID();
      asked.set(write.key, key);
      return real({ ...write, key });
    },
    findRefund: (write, real) => real({ ...write, key: asked.get(write.key) ?? write.key }),
  };
}
