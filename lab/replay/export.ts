import type { Uses } from "../../coordinator/dependencies.ts";
import { DAY_MS, later } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import { isTypedByStaff, proposalsOf, type TicketEvent } from "../../domain/events.ts";
import { costOf, holdsMoney } from "../../domain/offer.ts";
import { settingsSchema } from "../../domain/settings.ts";
import type { Customer, Shop } from "../../domain/shop.ts";
import { fold, shopCustomerOf, type Ticket } from "../../domain/ticket.ts";
import { redact } from "../../filters/redact.ts";
import type { Store } from "../../store/store.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import { anonymise } from "./exact/anonymise.ts";
import { playRecording } from "./exact/player.ts";
import { withoutAddresses } from "./exact/recorded-mcp.ts";
import { withoutCards } from "./exact/recorded-remotes.ts";
import { FORMAT, type Recording, VERSION } from "./exact/recording.ts";
import { replayRecording } from "./exact/replay.ts";
import { recordLookUps } from "./exact/surroundings.ts";
import { offersIn } from "./outcome.ts";

export type { Recording };

type Reader = Pick<Store, "tickets" | "ledger">;

/** As much of a desk as an export reads. It writes to none of it. */
export interface ExportParts extends Uses<"settings" | "roster" | "articles"> {
  store: Reader;
  /** Asked only for the customer's name, which the log does not hold and the text may. */
  shop: Pick<Shop, "account">;
}

/**
 * A ticket as a recording, with stand-ins for the people in it. The recording is replayed before it
 * is returned, and `inexact` says how it differs if it does.
 */
export async function exportTicket(parts: ExportParts, ticketId: string): Promise<Recording> {
  const { store, roster } = parts;
  const events = (await store.tickets.events(ticketId)).map(withoutSecrets);
  if (events.length === 0) throw ticketNotFound();
  const ticket = fold(ticketId, events);
  const customer = await customerOf(parts, ticket);
  const original: Recording = {
    format: FORMAT,
    version: VERSION,
    ticketId,
    settings: settingsSchema.parse({
      ...parts.settings,
      widget: undefined,
      staff: undefined,
      a2a: undefined,
      remoteAgents: withoutCards(parts.settings.remoteAgents),
      mcpServers: withoutAddresses(parts.settings.mcpServers),
    }),
    articles: { searches: [], reads: [] },
    otherOffers: await otherOffers(store, ticket),
    paidByOthers: await paidByOthers(store, events),
    events,
  };
  // The log does not say which articles were looked up, and playing it does.
  const articles = recordLookUps(parts.articles, original.articles);
  await playRecording(original, { roster, articles });

  const recording = anonymise(original, roster, customer);
  const { difference } = await replayRecording(recording, { roster });
  const { format, version, ...rest } = recording;
  return { format, version, ...(difference && { inexact: difference }), ...rest };
}

function withoutSecrets(event: TicketEvent): TicketEvent {
  return isTypedByStaff(event) ? { ...event, text: redact(event.text).text } : event;
}

async function customerOf({ shop }: ExportParts, ticket: Ticket): Promise<Customer | undefined> {
  const customerId = shopCustomerOf(ticket);
  if (customerId === undefined) return undefined;
  try {
    return (await shop.account(customerId)).customer;
  } catch (cause) {
    const problem =
      "The shop did not answer, so the customer's name is not known and cannot be taken out. " +
      "Export the ticket once the shop is back.";
    throw new DeskError("shop_unavailable", problem, { cause });
  }
}

async function otherOffers(store: Reader, ticket: Ticket): Promise<Recording["otherOffers"]> {
  const offers = await store.ledger.ofCustomer(shopCustomerOf(ticket) ?? ticket.customerId);
  const states: Recording["otherOffers"] = [];
  for (const id of new Set(offers.map(({ ticketId }) => ticketId))) {
    if (id === ticket.id) continue;
    const changes = (await store.tickets.events(id))
      .filter((event) => event.type === "offer_made" || event.type === "offer_changed")
      .filter(({ at }) => at <= ticket.updatedAt);
    const stateAt = (at: string): Recording["otherOffers"] =>
      offersIn(changes.filter((it) => it.at <= at)).map((offer) => ({ at, offer }));
    const times = changes.map(({ at }) => at).filter((at) => at > ticket.openedAt);
    states.push(...[...new Set([ticket.openedAt, ...times])].flatMap(stateAt));
  }
  return states.sort((a, b) => a.at.localeCompare(b.at));
}

/** The ledger gives a total since a time, so a day's is the difference of two. */
async function paidByOthers(
  { ledger }: Reader,
  events: TicketEvent[],
): Promise<Recording["paidByOthers"]> {
  const offers = offersIn(events);
  const totals = new Map<string, Recording["paidByOthers"][number]>();
  for (const event of events) {
    const currency = currencyWeighed(event, events);
    if (currency === undefined) continue;
    const { at } = event;
    const since = later(new Date(at), -DAY_MS);
    let amount =
      (await ledger.paidUnattended(currency, since)) - (await ledger.paidUnattended(currency, at));
    for (const { terms, status, decidedBy, payingAt = "" } of offers) {
      const counted = holdsMoney(status) && !decidedBy && payingAt > since && payingAt <= at;
      if (counted && terms.currency === currency) amount -= costOf(terms);
    }
    totals.set(`${at} ${currency}`, { at, currency, amount });
  }
  return [...totals.values()];
}

/** The currency whose daily cap was looked at, on the way to this event. */
function currencyWeighed(event: TicketEvent, events: TicketEvent[]): string | undefined {
  if (event.type === "offer_made") return event.offer.terms.currency;
  if (event.type === "draft_made") return proposalsOf(event.draft)[0]?.terms.currency;
  if (event.type !== "offer_changed" || !event.change.approvalRules) return undefined;
  return offersIn(events).find(({ id }) => id === event.offerId)?.terms.currency;
}
