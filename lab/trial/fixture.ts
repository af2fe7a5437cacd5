import type { Roster } from "../../agents/roster.ts";
import { DEMO_ARTICLES, DEMO_SHOP } from "../../app/paths.ts";
import { parseSettings } from "../../app/settings-file.ts";
import { type DeskSetup, setUpDesk } from "../../app/setup.ts";
import { loadArticles } from "../../articles/articles.ts";
import type { Articles } from "../../domain/articles.ts";
import { memoize } from "../../domain/memoize.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";

export interface FixtureOptions {
  roster?: Roster;
  settings?: SettingsInput;
  /** A shop file, which is only ever read, or a change to the demo shop. The default is the demo. */
  shop?: string | ((demo: ShopData) => ShopData);
  articlesDir?: string;
}

/** What stays the same from one trial to the next, and is costly to make. */
export interface Fixture {
  setup: DeskSetup;
  records: ShopData;
  articles: Articles;
}

let demo: ShopData | undefined;

/** The articles quote the policy, which most trials share. */
const demoArticles = memoize((policy: string) => loadArticles(DEMO_ARTICLES, JSON.parse(policy)));

/** Nothing here reads the environment, so no trial can reach a real shop, model or customer. */
export function createFixture({
  roster,
  settings = {},
  shop,
  articlesDir,
}: FixtureOptions = {}): Fixture {
  demo ??= readShopFile(DEMO_SHOP);
  const setup = setUpDesk(parseSettings(settings, "The settings"), { roster });
  const { refunds, returns, exchanges, storeCredit, actions } = setup.settings;
  const policy = { refunds, returns, exchanges, storeCredit, actions };
  return {
    setup,
    records: typeof shop === "string" ? readShopFile(shop) : (shop?.(demo) ?? demo),
    articles: articlesDir
      ? loadArticles(articlesDir, policy)
      : demoArticles(JSON.stringify(policy)),
  };
}
