import { z } from "zod";
import { type Address, addressSchema, isSameCountry } from "../../domain/address.ts";
import { formatAddress } from "../../domain/labels.ts";
import { NO_CURRENCY } from "../../domain/money.ts";
import type { Terms } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { nameOf } from "../../domain/shop.ts";
import { sentences, type Voice } from "../../domain/voice.ts";
import { redirect, refuse, type ToolAction, unclear } from "../action.ts";
import { findOrder } from "../rules/goods.ts";
import { factsOf, throughChange, wordUndone } from "../through-change.ts";
import { inventedParts } from "./source-of-address.ts";

const part = z.string();

const parameters = z.object({
  ref: z.string().nullable().describe("The order. Null for the customer's default address."),
  address: z.object({
    name: part.nullable(),
    line1: part,
    line2: part.nullable(),
    city: part,
    region: part.nullable().describe("Fill it in where the country has them."),
    postcode: part.nullable(),
    country: part,
  }),
});

export interface AddressTerms extends Terms {
  kind: "address_change";
  /** Absent for the default address. */
  orderId?: string;
  orderName?: string;
  address: Address;
  was?: Address;
}

export const addressChange: ToolAction<AddressTerms, typeof parameters> = {
  kind: "address_change",
  tool: {
    name: "offer_address_change",
    description:
      "Offers to change an unshipped order's address, or the default one. Copy the address from their words or records.",
    parameters,
  },

  async quote({ ref, address: given }, { account, said }) {
    const order = ref ? findOrder(account, ref) : undefined;
    if (ref ? !order : !account.customer) return { kind: "not_found" };
    if (order && order.status !== "placed") {
      return refuse(order.status === "cancelled" ? "orderCancelled" : "alreadyShipped", {
        order: nameOf(order),
      });
    }
    const was = order ? order.shippingAddress : account.customer?.address;
    const parts = Object.entries(given).filter(([, value]) => value?.trim());
    const address = addressSchema.safeParse({ name: was?.name, ...Object.fromEntries(parts) }).data;
    if (!address)
      return unclear("An address needs line1, city and country. Ask for what is missing.");
    const invented = inventedParts(address, was, account, said);
    if (invented.length > 0) {
      return unclear(
        `Neither the customer nor their records gave this ${invented.join(", ")}. Copy it exactly, or ask them.`,
      );
    }
    if (was && formatAddress(was) === formatAddress(address)) {
      return redirect("sameAddress", { address: formatAddress(address) });
    }
    if (order?.staffOnly) {
      const detail = `New address asked for order ${order.id}: ${formatAddress(address)}. ${order.staffOnly}`;
      return { kind: "escalation", reason: "unsupported", detail };
    }
    const ids = { kind: this.kind, orderId: order?.id, orderName: order?.name };
    const terms = { ...ids, address, was, amount: 0, currency: NO_CURRENCY };
    // Shipping and tax were worked out for the old country.
    const abroad = order && was && !isSameCountry(was.country, address.country);
    return {
      kind: "offer",
      proposal: { terms, approvalRules: abroad ? ["new_country"] : [], refundedElsewhere: 0 },
    };
  },

  needs: ({ orderId }) => [orderId ? "order_address" : "default_address"],
  rank: -1,
  repeatable: true,

  describe: ({ terms: { kind, orderId, orderName, address, was, amount, currency } }) => ({
    ...{ kind, amount, currency, lines: [], shipping: 0, fee: 0 },
    title: "Address change",
    subject: orderId ? `order:${orderId}` : "default address",
    subjectName: orderName,
    text: formatAddress(address),
    facts: factsOf({ "Old address": was && formatAddress(was) }),
  }),

  about: ({ orderId }) => ["address", "change", ...(orderId ? ["order"] : [])],
  replaces: ({ address, was }) => [
    { from: was ? formatAddress(was) : "", to: formatAddress(address) },
  ],
  calledBy: ["address", "dirección"],

  wordSubject,

  wordOffer: ({ terms, approvalRules }, voice) =>
    sentences(
      voice,
      say(
        voice.language,
        terms.orderId ? "offerOrderAddress" : "offerDefaultAddress",
        valuesOf(terms),
      ),
      approvalRules.length > 0 && say(voice.language, "changeNeedsApproval"),
    ),

  wordProgress(offer, voice) {
    const { terms, status } = offer;
    if (status !== "succeeded") return wordUndone(offer, wordSubject(terms, voice), voice);
    return say(
      voice.language,
      terms.orderId ? "orderAddressChanged" : "defaultAddressChanged",
      valuesOf(terms),
    );
  },

  recheck({ terms: { orderId } }, { orders }) {
    const waiting = orders.some(({ id, status }) => id === orderId && status === "placed");
    return orderId && !waiting ? "order_changed" : undefined;
  },

  ...throughChange(({ orderId, address }: AddressTerms) =>
    orderId ? { kind: "order_address", orderId, address } : { kind: "default_address", address },
  ),

  forget: (terms) => ({
    ...terms,
    address: { line1: "-", city: "-", country: "-" },
    was: undefined,
  }),
};

function wordSubject(terms: AddressTerms, { language }: Voice): string {
  return say(
    language,
    terms.orderId ? "subjectOrderAddress" : "subjectDefaultAddress",
    valuesOf(terms),
  );
}

function valuesOf({
  orderId = "",
  orderName = orderId,
  address,
}: AddressTerms): Record<"order" | "address", string> {
  return { order: orderName, address: formatAddress(address) };
}
