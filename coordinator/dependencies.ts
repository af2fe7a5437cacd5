import type { Logger } from "pino";
import type { Models } from "../agents/models/models.ts";
import type { Roster } from "../agents/roster.ts";
import type { Router } from "../agents/router.ts";
import type { Team } from "../agents/team.ts";
import type { Articles } from "../domain/articles.ts";
import type { CustomActions } from "../domain/back-end.ts";
import type { Clock, NewId } from "../domain/clock.ts";
import type { Language, Languages } from "../domain/language.ts";
import type { Mcp } from "../domain/mcp.ts";
import type { AskRemote } from "../domain/remote.ts";
import type { Settings } from "../domain/settings.ts";
import type { Shop } from "../domain/shop.ts";
import type { Ticket } from "../domain/ticket.ts";
import type { Voice } from "../domain/voice.ts";
import type { Store } from "../store/store.ts";

/** What it takes to word something for any customer. */
export interface Wording {
  settings: Settings;
  languages: Languages;
}

export interface Agents {
  roster: Roster;
  team: Team;
  router: Router;
  models: Models;
  /** Without it, as in a sandbox, no remote agent is reached. */
  askRemote?: AskRemote;
}

/** What `createCoordinator` is given. Nothing else takes it whole. */
export interface Dependencies extends Wording, Agents {
  store: Store;
  shop: Shop;
  customActions: CustomActions;
  articles: Articles;
  /** Whether anything can mail a guest their code. */
  mailsCodes?: boolean;
  /** Without it, as in a sandbox, no agent has an MCP tool. */
  mcp?: Mcp;
  clock: Clock;
  newId: NewId;
  logger: Logger;
}

export type Uses<Name extends keyof Dependencies> = Pick<Dependencies, Name>;

/** A ticket may be in a language that the desk has no phrases for. */
export function languageOf({ languages }: Uses<"languages">, ticket: Ticket): Language {
  return languages.find(({ code }) => code === ticket.language) ?? languages[0];
}

export function voiceOf(wording: Wording, ticket: Ticket): Voice {
  return {
    language: languageOf(wording, ticket),
    settings: wording.settings,
    timeZone: ticket.timeZone,
  };
}

export function firstAgent({ team, roster }: Uses<"team" | "roster">): string {
  const [first = roster.agents[0].name] = team.keys();
  return first;
}
