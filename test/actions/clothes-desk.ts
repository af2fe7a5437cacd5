import { expect } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { CLOTHES_SHOP } from "../../lab/drills/clothes-shop.ts";
import { faultyModel } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { moneyDesk } from "./money-desk.ts";

export const shirts = (quantity = 1) => [{ itemId: "shirt", quantity }];

export const swap = (ref, variantId, { quantity = 1, paymentMethodId = null } = {}) =>
  move.call("offer_exchange", {
    ref,
    items: [{ itemId: "shirt", variantId, quantity }],
    paymentMethodId,
  });

export const refund = (ref, fields = {}) =>
  move.call("offer_refund", { ref, items: shirts(), reason: "other", ...fields });

export const replace = (ref, reason = "damaged") =>
  move.call("offer_replacement", { ref, items: shirts(), reason });

export const readdress = (ref, fields = {}) => {
  const address = { line1: "7 Oak Road", city: "Portland", postcode: "97201", country: "US" };
  return move.call("offer_address_change", { ref, address: { ...address, ...fields } });
};

/**
 * One agent on the drills' clothes shop, which `change` may alter. It makes the calls that `ask` is
 * given. If a tool hands them back, it says so, and `handedBack` holds that tool's result.
 */
export async function clothesDesk({ change = () => {}, settings = {}, ...options } = {}) {
  const shop = structuredClone(CLOTHES_SHOP);
  change(shop, ...shop.orders);
  const state = { moves: [], requests: [] };
  const model = faultyModel(createStubModel(defaultRoster), ({ request }) => {
    state.requests.push(request);
    return state.moves.shift() ?? move.say("Which one do you mean?");
  });
  const desk = await moneyDesk({
    ...options,
    shop,
    model,
    settings: { topology: "single", ...settings },
  });
  const account = () => desk.fileShop.account("cus_demo");

  function chat(...caller) {
    const conversation = desk.conversation(...caller);
    return Object.assign(conversation, {
      ask(calls, text = "I now live at 7 Oak Road, Portland 97201.") {
        state.moves = [calls].flat();
        return conversation.say(text);
      },
      /** Asks, and says yes to the offer that must come of it. */
      async get(calls, text) {
        const { offer, reply } = await this.ask(calls, text);
        expect(offer, reply).toBeDefined();
        return conversation.say("yes");
      },
    });
  }

  return {
    ...desk,
    chat,
    account,
    requests: state.requests,
    handedBack: () => JSON.parse(state.requests.at(-1).input.at(-1).output.text),
    method: async (id) => (await account()).customer.paymentMethods.find((it) => it.id === id),
    book: async () =>
      (await desk.store.shopBook.entries("cus_demo")).map(({ kind, amount }) => [kind, amount]),
    rulesOf: async ({ offer }) => (await desk.store.ledger.get(offer.id)).approvalRules,
  };
}

export function deliveredDaysAgo(days) {
  return (shop, order) => {
    order.deliveredAt = new Date(
      Date.parse(shop.datesRelativeTo) - days * 86_400_000,
    ).toISOString();
  };
}

/** Faults for a shop whose back end lacks these. */
export function lacking(...abilities) {
  return {
    async account(id, real) {
      const account = await real(id);
      return { ...account, can: account.can.filter((it) => !abilities.includes(it)) };
    },
  };
}
