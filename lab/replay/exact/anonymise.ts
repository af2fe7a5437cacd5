import type { Roster } from "../../../agents/roster.ts";
import type { Address } from "../../../domain/address.ts";
import { operatorRequestSchema } from "../../../domain/operator.ts";
import type { Account, Customer } from "../../../domain/shop.ts";
import { isMessage } from "../../../domain/views.ts";
import { loadLanguages } from "../../../languages/index.ts";
import { ofType } from "../../checker/log.ts";
import { namesGivenIn } from "./identifiers.ts";
import type { Recording } from "./recording.ts";
import { createScrubber, type Known } from "./stand-ins.ts";

const CUSTOMER_ID = "cus_recorded";
const ADDRESS_PARTS = ["line1", "line2", "city", "postcode"] as const;

/** Fields that hold the desk's own vocabulary, or the id of a record. All others are scrubbed. */
const STRUCTURAL =
  /^(type|kind|role|status|reason|basis|call|action|subject|tool|tools|agent|owner|from|to|by|about|model|language|currency|digest|verdict|how|until|redacted|approvalRules|toolCalls|id|ref|refs|passed|at|trackingNumber|can|country|(?!message)\w+Id|\w+At)$/;

/** The recording with stand-ins for the people in it, and for where they can be reached. */
export function anonymise(recording: Recording, roster: Roster, customer?: Customer): Recording {
  const scrub = createScrubber(knownOf(recording, roster, customer));
  const scrubbed = <T>(value: T): T => {
    const walk = (it: unknown, key: string): unknown => {
      if (key === "customerId") return CUSTOMER_ID;
      // No agent read these, and a signature is full of names.
      if (key === "mail")
        return walk({ ...Object(it), subjectLine: "", thread: [], whole: "" }, "");
      if (key === "customer") return { ...Object(walk(it, "")), id: CUSTOMER_ID };
      if ((key === "attachments" || key === "refusedFiles") && !Array.isArray(it)) {
        return { ...Object(it), name: "file" };
      }
      if (typeof it === "string") return STRUCTURAL.test(key) ? it : scrub(it);
      if (Array.isArray(it)) return it.map((item) => walk(item, key));
      if (typeof it !== "object" || it === null) return it;
      return Object.fromEntries(
        Object.entries(it).map(([name, field]) => [name, walk(field, name)]),
      );
    };
    return walk(value, "") as T;
  };
  const { events, otherOffers, articles } = recording;
  return {
    ...recording,
    events: scrubbed(events),
    otherOffers: scrubbed(otherOffers),
    articles: {
      ...articles,
      searches: articles.searches.map((search) => ({ ...search, query: scrub(search.query) })),
    },
  };
}

function knownOf(recording: Recording, roster: Roster, customer?: Customer): Known {
  const { events, settings, articles } = recording;
  const languages = loadLanguages(settings);
  const accounts = ofType(events, "shop_answered").flatMap(({ digest, answer }) =>
    digest && answer ? (answer as Account) : [],
  );
  const written = events
    .filter(isMessage)
    .filter((it) => it.type === "message_received" || it.role === "operator");
  const examples = Object.values(roster.topics).flatMap((topic) => topic.examples);
  const shopText = stringsIn([
    settings,
    ofType(events, "shop_answered").map(
      ({ call, answer }) => /Products|Variants/.test(call) && answer,
    ),
    articles.searches.map(({ matches }) => matches),
    articles.reads,
    languages.map(({ phrases, locale }) => [phrases, calendarOf(locale)]),
    roster.agents.map(({ name }) => name),
    accounts.map(({ orders, charges, subscriptions, invoices }) => [
      orders.map(({ items, trackingNumber }) => [items, trackingNumber]),
      subscriptions.map(({ plan }) => plan),
      charges.map((charge) => [charge.status, Object.keys(charge)]),
      [...orders, ...charges, ...subscriptions, ...invoices].map(({ id }) => id),
    ]),
    operatorRequestSchema.parse({}).operator,
  ]).join("\n");

  // An invoice's page shows who it was made out to.
  const links = new Set(
    accounts.flatMap(({ invoices }) => invoices.flatMap(({ url }) => url ?? [])),
  );
  const literals = new Map(
    [...links].map((url, n) => [url, `https://example.com/invoice/${n + 1}`]),
  );
  for (const [part, standIn] of addressStandIns(events)) literals.set(part, standIn);
  for (const { customerId } of [
    ...ofType(events, "ticket_opened"),
    ...ofType(events, "signed_in"),
  ]) {
    if (/\D/.test(customerId) && customerId.length > 3) literals.set(customerId, CUSTOMER_ID);
  }
  return {
    names: [
      customer?.name?.trim() ?? "",
      ...addressesIn(events).flatMap(({ name }) => name ?? []),
      ...operatorsOf(recording),
      ...written.flatMap(({ text }) => namesGivenIn(text)),
    ],
    literals,
    shopText,
    commonWords: new Set([
      ...languages.flatMap(({ reply }) => [...(reply?.commonWords ?? [])]),
      ...(examples
        .join(" ")
        .toLowerCase()
        .match(/\p{L}+/gu) ?? []),
    ]),
  };
}

/** A record's address is known part by part, so it need not be found by its shape. */
function addressStandIns(events: unknown): [string, string][] {
  const parts = addressesIn(events).flatMap((address) =>
    ADDRESS_PARTS.flatMap((part): [string, string][] =>
      address[part] ? [[address[part], part]] : [],
    ),
  );
  // A bare number of a digit or two would be taken out of every amount and date.
  const telling = [...new Map(parts)].filter(([text]) => !/^\d{1,3}$/.test(text));
  return telling.map(([text, part], n) => [text, `${part} ${/\d{3}/.test(text) ? 100 + n : n}`]);
}

function addressesIn(value: unknown): Address[] {
  if (typeof value !== "object" || !value) return [];
  return "line1" in value ? [value as Address] : Object.values(value).flatMap(addressesIn);
}

function operatorsOf({ events, otherOffers }: Recording): string[] {
  return [
    ...events.map((event) => ("operator" in event ? event.operator : undefined)),
    ...ofType(events, "taken").map(({ assigner }) => assigner),
    ...ofType(events, "offer_changed").flatMap(({ change }) => [
      change.decidedBy,
      change.settledBy,
    ]),
    ...otherOffers.flatMap(({ offer }) => [offer.decidedBy, offer.settledBy]),
  ].flatMap((name) => name?.split("@")[0] ?? []);
}

/** The desk writes dates in words, and May or Domingo can also be a name. */
function calendarOf(locale: string): string[] {
  const format = new Intl.DateTimeFormat(locale, { weekday: "long", month: "long" });
  return Array.from({ length: 24 }, (_, step) => format.format(new Date(2024, 0, 5 + 15 * step)));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}
