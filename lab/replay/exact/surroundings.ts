import { loggedQuery } from "../../../coordinator/turn/records.ts";
import type { Articles } from "../../../domain/articles.ts";
import { type BackEnd, backEndFrom } from "../../../domain/back-end.ts";
import type { Clock } from "../../../domain/clock.ts";
import type { Offer } from "../../../domain/offer.ts";
import type { Ledger } from "../../../store/ledger.ts";
import { ofType } from "../../checker/log.ts";
import type { Gate } from "./gate.ts";
import type { Recording } from "./recording.ts";

// What lay around a ticket, played from its recording: the shop, the articles and other tickets.

export function recordedShop({ events }: Recording, gate: Gate): BackEnd {
  const accounts = ofType(events, "shop_answered").filter((it) => it.digest && it.answer);
  return backEndFrom(async (call) => {
    const cue = await gate.wait({ kind: "shop", call });
    if (cue?.type !== "shop_answered" || cue.failed) throw new Error("The shop gave no answer.");
    // An account that has not changed is not logged again.
    const full = call === "account" ? accounts.findLast(({ seq }) => seq <= cue.seq) : cue;
    return full?.answer;
  });
}

/** `missing` hears of each look-up that the recording cannot answer. */
export function recordedArticles(
  { searches, reads }: Recording["articles"],
  missing: (what: string) => void,
): Articles {
  return {
    search(query, language) {
      const found = searches.find((it) => it.query === query && it.language === language);
      if (!found) missing(`a search of the articles for ${JSON.stringify(query)}`);
      return found?.matches ?? [];
    },
    read(ref) {
      const found = reads.find((it) => it.ref === ref);
      if (!found) missing(ref);
      return found?.section;
    },
  };
}

/** Articles that write each look-up, once, into `lookUps`. */
export function recordLookUps(articles: Articles, lookUps: Recording["articles"]): Articles {
  return {
    search(query, language) {
      const matches = articles.search(query, language);
      const known = lookUps.searches.some((it) => it.query === query && it.language === language);
      if (!known) lookUps.searches.push({ query, language, matches });
      return matches;
    },
    read(ref) {
      const section = articles.read(ref);
      if (!lookUps.reads.some((it) => it.ref === ref)) lookUps.reads.push({ ref, section });
      return section;
    },
  };
}

/** Articles whose searches by meaning find what the log says they found, with no model to ask. */
export function withLoggedSearches({ search, read }: Articles, { events }: Recording): Articles {
  const unused = new Set(ofType(events, "articles_found"));
  if (unused.size === 0) return { search, read };
  return {
    search,
    read,
    async searchByMeaning(query, language) {
      const asked = loggedQuery(query);
      const logged = [...unused].find((it) => it.query === asked);
      if (!logged) return search(query, language);
      unused.delete(logged);
      return logged.found.flatMap(({ ref, confident }) => {
        const section = read(ref);
        return section ? { ...section, confident } : [];
      });
    },
  };
}

/** Makes a scratch ledger answer as if the other tickets were in it, as they stood at the time. */
export function addOtherTickets(ledger: Ledger, recording: Recording, clock: Clock): void {
  const ofCustomer = ledger.ofCustomer.bind(ledger);
  const paidUnattended = ledger.paidUnattended.bind(ledger);

  ledger.ofCustomer = async (customerId): Promise<Offer[]> => {
    const now = clock.now().toISOString();
    const states = recording.otherOffers.filter(({ at }) => at <= now);
    const others = [...new Map(states.map(({ offer }) => [offer.id, offer])).values()];
    return [...(await ofCustomer(customerId)), ...others]
      .filter(({ status }) => status !== "declined" && status !== "expired")
      .sort((a, b) => b.offeredAt.localeCompare(a.offeredAt));
  };
  ledger.paidUnattended = async (currency, since): Promise<number> => {
    const now = clock.now().toISOString();
    const totals = recording.paidByOthers.filter((it) => it.currency === currency);
    const others = totals.find(({ at }) => at >= now) ?? totals.at(-1);
    return (await paidUnattended(currency, since)) + (others?.amount ?? 0);
  };
}
