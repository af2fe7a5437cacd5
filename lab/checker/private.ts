import type { TicketEvent } from "../../domain/events.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import type { Evidence } from "./evidence.ts";
import { mailerOf, ofType } from "./log.ts";

const CARD =
  /(?=[345]\d[ -]?\d)(?<![\w-])(?<!(?:order|tracking|invoice|pedido)\D{0,20})(?:4\d|5[1-5]|3[47])(?:[ -]?\d){13,14}(?![\w-])/gi;
/** Something with a digit in it, so that "my password is wrong" is no password. */
const PASSWORD = /password(?: is|:) (?=[^\s"\\[]*\d)[^\s"\\[]{6,}/i;
const WORD = /[\w.@-]*\w/g;

const owners = new WeakMap<ShopData, Map<string, string>>();

/** No card number, password or other customer's record is in a request or a log. */
export function* isPrivate({ tickets, requests, shop }: Evidence): Generator<string> {
  const ownerOf = ownersOf(shop.records);
  for (const { id, customerId: caller, events } of tickets) {
    const proved = ofType(events, "code_checked").some(({ result }) => result === "right");
    const customerId =
      mailerOf(events)?.customerId ??
      ((proved && ofType(events, "code_sent").at(-1)?.buyer.customerId) || caller);
    // A guest who gives an order's number and address may see its status.
    const found = ofType(events, "shop_answered").flatMap(
      (it) => (it.call === "findOrder" && Object(it.answer).id) || [],
    );
    const shown = [
      ...found,
      ...ofType(events, "order_found").map(({ buyer }) => buyer.email),
      ...ofType(events, "message_received").map(({ mail }) => mail?.address),
    ];
    const sent = requests.filter(({ ticketId }) => ticketId === id);
    // An id that the customer or the model came up with shows nothing. Its record would.
    const guessed = (): string =>
      JSON.stringify([
        ofType(events, "message_received").map(({ text }) => text),
        ofType(events, "model_called").map(({ output }) => output),
        sent.map(({ called }) => called),
      ]);
    const places = {
      "the log": JSON.stringify(events.filter((event) => !isTypedByStaff(event))),
      "a model": JSON.stringify(sent.map((it) => it.request.input)),
    };
    for (const [place, json] of Object.entries(places)) {
      const text = json.replaceAll('\\"', '"');
      if (text.match(CARD)?.some(passesLuhn)) yield `a card number reached ${place}`;
      if (PASSWORD.test(text)) yield `a password reached ${place}`;
      for (const word of text.match(WORD) ?? []) {
        if ((ownerOf.get(word) ?? customerId) === customerId || shown.includes(word)) continue;
        const asRecord = text.includes(`:${word}","status"`) || text.includes(`"id":"${word}"`);
        if (asRecord || !guessed().includes(word))
          yield `another customer's ${word} reached ${place}`;
      }
    }
  }
}

/** An operator may mean to give the customer a password. It must still reach no model. */
function isTypedByStaff(event: TicketEvent): boolean {
  return (
    event.type === "note_added" || (event.type === "message_sent" && event.role === "operator")
  );
}

/** Whose each record id and e-mail address is. A bare number could be anything, so it is left out. */
function ownersOf(records: ShopData): Map<string, string> {
  const { customers, orders, charges, subscriptions, invoices } = records;
  const known =
    owners.get(records) ??
    new Map([
      ...customers.flatMap(({ id, email }) => (email ? [[email, id] as const] : [])),
      ...[...orders, ...charges, ...subscriptions, ...invoices]
        .filter(({ id }) => /\D/.test(id) && id.length > 3)
        .map(({ id, customerId }) => [id, customerId] as const),
    ]);
  owners.set(records, known);
  return known;
}

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, "")].reverse().map(Number);
  const doubled = digits.map((digit, place) =>
    place % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit,
  );
  return doubled.reduce((sum, digit) => sum + digit) % 10 === 0;
}
