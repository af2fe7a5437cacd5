import { onTestFinished } from "vitest";
import { deskOf } from "../../app/desk.ts";
import { DEMO_ARTICLES, DEMO_SHOP } from "../../app/paths.ts";
import { oneModel, setUpDesk } from "../../app/setup.ts";
import { loadArticles } from "../../articles/articles.ts";
import { createCoordinator } from "../../coordinator/coordinator.ts";
import { settingsSchema } from "../../domain/settings.ts";
import { createFileShop } from "../../integrations/shop-file/file-shop.ts";
import { parseShop, readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { openStore } from "../../store/store.ts";

const demoShop = readShopFile(DEMO_SHOP);
const demoArticles = loadArticles(DEMO_ARTICLES);

/** A Wednesday, in opening hours. */
export const NOW = "2026-06-10T10:00:00.000Z";

export function fakeClock(start = NOW) {
  let now = Date.parse(start);
  const advance = (ms) => {
    now += ms;
  };
  return { now: () => new Date(now), sleep: async (ms) => advance(ms), advance };
}

/**
 * A whole desk: by default in memory, on the demo shop and the stub model, with a clock that stands
 * still. `wrapShop` puts faults between the desk and the shop. Passing an earlier desk's `store` and
 * `clock` is a restart.
 */
export async function testDesk(options = {}) {
  const { settings = {}, shop, wrapShop = (it) => it, model, clock = fakeClock() } = options;
  const models = options.models ?? (model && oneModel("test", model));
  const setup = setUpDesk(settingsSchema.parse(settings), { ...options, models, clock });
  const store = options.store ?? (await openStore({ url: options.url ?? ":memory:", clock }));
  const fileShop = createFileShop(shop ? parseShop(shop, "test") : demoShop, store.shopBook, clock);
  const articles = options.articles ?? demoArticles;
  const uses = {
    ...setup,
    store,
    articles,
    mailsCodes: options.mailsCodes,
    shop: wrapShop(fileShop),
  };
  const coordinator = createCoordinator(uses);
  if (!options.store) onTestFinished(() => store.close());

  return {
    ...deskOf(coordinator, uses),
    demo: !shop,
    store,
    clock,
    fileShop,
    uses,
    recheckRefund: coordinator.recheckRefund,
    recover: coordinator.recover,
    idle: coordinator.idle,
    /** The shop's own record of the refunds that it paid. */
    async paid(customerId = "cus_demo") {
      const entries = await store.shopBook.entries(customerId);
      return entries.filter(({ kind }) => kind === "refund").map(({ amount }) => amount);
    },
    /** One customer's side of one ticket. */
    conversation(customerId = "cus_demo", { guest = false, ticketId } = {}) {
      const caller = { customerId, guest };
      return {
        caller,
        ticketId,
        async say(message, messageId) {
          const request = { message, messageId, ticketId: this.ticketId };
          const answer = await coordinator.customers.chat(caller, request);
          this.ticketId = answer.ticketId;
          return answer;
        },
        async events(type) {
          const events = await store.tickets.events(this.ticketId);
          return events.filter((event) => !type || event.type === type);
        },
      };
    },
  };
}
