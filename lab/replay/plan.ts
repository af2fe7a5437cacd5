import type { Models } from "../../agents/models/models.ts";
import { drawBlueprint } from "../../app/blueprint.ts";
import { parseSettings } from "../../app/settings-file.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import { type Stage, setStage } from "../trial/stage.ts";
import type { Spending } from "./spending.ts";

/** How each ticket of a run is replayed. */
export interface Plan {
  stage: Stage;
  /** The same shop and articles, under other settings. */
  against?: Stage;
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
}

export function planOf({ settings, against, records, articlesDir, ...rest }: Outline): Plan {
  const stage = setStage({ settings, articlesDir, shop: (demo) => records ?? demo });
  const blueprint = against && drawBlueprint(parseSettings(against, "--against"));
  return { ...rest, stage, against: blueprint && { ...stage, blueprint } };
}
