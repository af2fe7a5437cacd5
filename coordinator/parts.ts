import type { Logger } from "pino";
import type { Models } from "../agents/models/models.ts";
import type { Roster } from "../agents/roster.ts";
import type { Router } from "../agents/router.ts";
import type { Team } from "../agents/team.ts";
import type { Articles } from "../domain/articles.ts";
import type { Clock, NewId } from "../domain/clock.ts";
import type { Language, Languages } from "../domain/language.ts";
import type { Offer } from "../domain/offer.ts";
import type { Settings } from "../domain/settings.ts";
import type { Shop } from "../domain/shop.ts";
import type { Ticket } from "../domain/ticket.ts";
import type { Store } from "../store/store.ts";

/** What the coordinator works with. It is put together once, at the start. */
export interface Parts {
  settings: Settings;
  languages: Languages;
  roster: Roster;
  team: Team;
  router: Router;
  models: Models;
  store: Store;
  shop: Shop;
  articles: Articles;
  /** Takes an accepted offer as far as it can go. Calls for one offer run one at a time. */
  settle(ticketId: string, offerId: string): Promise<Offer>;
  clock: Clock;
  newId: NewId;
  logger: Logger;
}

/** A stored ticket may be in a language that the shop has since turned off. */
export function languageOf({ languages }: Parts, ticket: Ticket): Language {
  return languages.find(({ code }) => code === ticket.language) ?? languages[0];
}

export function firstAgent({ team, roster }: Parts): string {
  const [first = roster.agents[0].name] = team.keys();
  return first;
}
