import type { Models } from "../../agents/models/models.ts";
import { loadRoster } from "../../app/roster-module.ts";
import { parseSettings } from "../../app/settings-file.ts";
import { setUpDesk } from "../../app/setup.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import { createFixture, type Fixture } from "../trial/fixture.ts";
import type { Spending } from "./spending.ts";

/** How each ticket of a run is replayed. */
export interface Plan {
  fixture: Fixture;
  /** The same shop and articles, under other settings. */
  against?: Fixture;
  repeat: number;
  acceptOffers?: boolean;
  /** Rewrites each recording that now replays differently. */
  update?: boolean;
  /** In place of the stub. */
  live?: { models: Models; spending: Spending };
}

/** A plan on the stub as plain data, which can be copied to another thread. */
export interface Outline extends Pick<Plan, "repeat" | "acceptOffers" | "update"> {
  settings?: SettingsInput;
  against?: SettingsInput;
  /** In place of the demo's. */
  records?: ShopData;
  articlesDir?: string;
  rosterModule?: string;
}

export async function planOf(outline: Outline): Promise<Plan> {
  const { settings, against, records, articlesDir, rosterModule, ...rest } = outline;
  const roster = await loadRoster(rosterModule);
  const fixture = createFixture({ roster, settings, articlesDir, shop: (demo) => records ?? demo });
  const setup = against && setUpDesk(parseSettings(against, "--against"), { roster });
  return { ...rest, fixture, against: setup && { ...fixture, setup } };
}
