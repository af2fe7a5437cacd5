import type { Roster } from "../../agents/roster.ts";
import { type Blueprint, drawBlueprint } from "../../app/blueprint.ts";
import { DEMO_ARTICLES, DEMO_SHOP } from "../../app/paths.ts";
import { parseSettings } from "../../app/settings-file.ts";
import { loadArticles } from "../../articles/articles.ts";
import type { Articles } from "../../domain/articles.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";

export interface StageOptions {
  roster?: Roster;
  settings?: SettingsInput;
  /** A shop file, which is only ever read, or a change to the demo shop. The default is the demo. */
  shop?: string | ((demo: ShopData) => ShopData);
  articlesDir?: string;
}

/** What stays the same from one trial to the next, and is costly to make. */
export interface Stage {
  blueprint: Blueprint;
  records: ShopData;
  articles: Articles;
}

let demo: Omit<Stage, "blueprint"> | undefined;

/** Nothing here reads the environment, so no trial can reach a real shop, model or customer. */
export function setStage({ roster, settings = {}, shop, articlesDir }: StageOptions = {}): Stage {
  demo ??= { records: readShopFile(DEMO_SHOP), articles: loadArticles(DEMO_ARTICLES) };
  return {
    blueprint: drawBlueprint(parseSettings(settings, "The settings"), { roster }),
    records: typeof shop === "string" ? readShopFile(shop) : (shop?.(demo.records) ?? demo.records),
    articles: articlesDir ? loadArticles(articlesDir) : demo.articles,
  };
}
