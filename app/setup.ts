import type { Model } from "@openai/agents";
import { pino } from "pino";
import { checkActionNames } from "../actions/permission.ts";
import { defaultRoster } from "../agents/default-roster.ts";
import { type Models, STUB_MODEL } from "../agents/models/models.ts";
import { createStubModel } from "../agents/models/stub/index.ts";
import { withOwnFirst } from "../agents/own-first.ts";
import { withRemoteAgents } from "../agents/remote.ts";
import type { Roster } from "../agents/roster.ts";
import { createRouter } from "../agents/router.ts";
import { buildTeam } from "../agents/team.ts";
import { customActionsOf, isActionTool } from "../agents/tools/define-action.ts";
import type { Dependencies } from "../coordinator/dependencies.ts";
import { randomId, systemClock } from "../domain/clock.ts";
import type { Settings } from "../domain/settings.ts";
import { loadLanguages } from "../languages/index.ts";

/** The parts that need no database, so that a bad roster or setting is refused before one is made. */
export type DeskSetup = Omit<Dependencies, "store" | "shop" | "articles">;

export type SetupOptions = Partial<
  Pick<Dependencies, "roster" | "models" | "clock" | "newId" | "logger">
>;

export function setUpDesk(settings: Settings, options: SetupOptions = {}): DeskSetup {
  const { clock = systemClock, newId = randomId } = options;
  const roster = withOwnFirst(
    withRemoteAgents(options.roster ?? defaultRoster, settings.remoteAgents),
  );
  const languages = loadLanguages(settings);
  const own = roster.agents.flatMap(({ tools }) => tools.filter(isActionTool));
  checkActionNames(
    settings,
    own.map(({ action }) => action.name),
  );
  return {
    settings,
    languages,
    roster,
    team: buildTeam({ roster, settings, languages }),
    customActions: customActionsOf(roster),
    router: createRouter(roster),
    models: options.models ?? stubModels(roster),
    clock,
    newId,
    logger: options.logger ?? pino({ enabled: false }),
  };
}

/** One model for every agent, whatever model the agent names. */
export function oneModel(name: string, model: Model): Models {
  return () => ({ name, model });
}

function stubModels(roster: Roster): Models {
  return oneModel(STUB_MODEL, createStubModel(roster));
}
