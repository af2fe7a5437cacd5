import { fileURLToPath } from "node:url";
import { addAgent, createDesk, defaultRoster, serve } from "handoff-desk";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A repair workshop's own desk, with its own articles. It is an A2A agent. */
function openWorkshop() {
  return createDesk({
    databaseUrl: ":memory:",
    shop: here("workshop/shop.json"),
    articlesDir: here("workshop/articles"),
    settings: { shopName: "The workshop", a2a: { enabled: true } },
  });
}

/** The demo shop's desk, which hands questions on repairs to the workshop. */
async function openShop(workshopUrl) {
  // To the workshop, the shop's desk is one guest. The token lets it go on with a conversation.
  const response = await fetch(`${workshopUrl}/api/chat/guest`, { method: "POST" });
  const { guestToken } = await response.json();
  const roster = addAgent(defaultRoster, {
    name: "workshop",
    card: `${workshopUrl}/.well-known/agent-card.json`,
    headers: { Authorization: `Bearer ${guestToken}` },
    links: ["workshop.example"],
    topics: {
      repairs: {
        about: "repairs, which the workshop carries out",
        examples: [
          "How long does a repair take?",
          "How much does a repair cost?",
          "Can the workshop repair this?",
          "What does the workshop mend?",
          "Do you do repairs?",
        ],
      },
    },
  });
  return createDesk({ roster, databaseUrl: ":memory:" });
}

/** Serves both on loopback. `port` is the shop's. */
export async function startDesks(port = 0) {
  const workshop = await openWorkshop();
  const workshopServer = await serve(workshop, { port: 0 });
  const shop = await openShop(workshopServer.url);
  // A request with no token counts as `defaultCustomer`. That is for demos on loopback only.
  const shopServer = await serve(shop, { port, defaultCustomer: "cus_demo" });
  return {
    shop,
    shopUrl: shopServer.url,
    workshopUrl: workshopServer.url,
    async close() {
      for (const part of [shopServer, shop, workshopServer, workshop]) await part.close();
    },
  };
}
