import { readFileSync } from "node:fs";
import { unbackedFacts } from "../coordinator/reply-check/fact-check.ts";
import { orderSource } from "../filters/order-source.ts";
import { chargeSource } from "../filters/source.ts";
import { readShopFile } from "../integrations/shop-file/shop-file.ts";
import { allTickets, runBench } from "./ticket-file.ts";

// The fact check, on the replies that another agent gave in recorded τ-bench conversations. That agent
// also read the customer's profile and the catalogue, which are in τ²-bench's `db.json`.

interface Catalogue {
  users: Record<string, object>;
  orders: Record<string, { user_id: string }>;
  products: Record<string, { name: string }>;
}

/** Each changes one fact of its kind into one that the reply did not have. */
const FORGERIES: Record<string, [RegExp, (found: string, nth: number) => string]> = {
  amount: [
    /(?<=\$)\d[\d,]*\.\d\d/,
    (it, nth) => (Number(it.replaceAll(",", "")) + 1 + (nth % 40)).toFixed(2),
  ],
  "round amount": [/(?<=\$)\d[\d,]*\.\d\d/, (_, nth) => `${5 * (1 + (nth % 40))}.00`],
  id: [/(?<=\bW)\d{7}|\b\d{10,12}\b/, (it, nth) => String(Number(it) + 1 + nth)],
};

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

async function measure(
  shopFile: string,
  ticketFile: string,
  catalogueFile: string,
): Promise<number> {
  const shop = readShopFile(shopFile);
  const { users, orders, products }: Catalogue = JSON.parse(readFileSync(catalogueFile, "utf8"));
  const replies: { id: string; text: string; check(text: string): string[] }[] = [];
  for (const { id, customerId = "", at = "", messages } of await allTickets(ticketFile)) {
    const style = { locale: "en-US", timeZone: "UTC", now: new Date(at), locales: [] };
    const own = <T extends { customerId: string }>(all: T[]): T[] =>
      all.filter((it) => it.customerId === customerId);
    for (const [index, { role, text }] of messages.entries()) {
      if (role === "customer") continue;
      const said = messages
        .slice(0, index + 1)
        .map((it) => it.text.toLowerCase())
        .join();
      const given = {
        conversation: messages.slice(0, index).map((it) => it.text),
        records: [
          own(shop.orders).map((it) => orderSource(it, shop, style)),
          own(shop.charges).map((it) => chargeSource(it, style)),
        ],
        profile: users[customerId],
        orders: Object.values(orders).filter((it) => it.user_id === customerId),
        products: Object.values(products).filter(({ name }) => said.includes(name.toLowerCase())),
        policy: "A refund takes 5 to 7 business days.",
      };
      replies.push({ id, text, check: (reply) => unbackedFacts(reply, given, style) });
    }
  }

  const passed = replies.filter(({ id, text, check }) => {
    const unbacked = check(text);
    if (unbacked.length > 0) console.log(`${id}: withheld for ${unbacked.join(", ")}`);
    return unbacked.length === 0;
  });
  console.log(`Withheld: ${share(replies.length - passed.length, replies.length)}`);
  for (const [kind, [pattern, forge]] of Object.entries(FORGERIES)) {
    const tried = passed.filter(({ text }) => pattern.test(text));
    const missed = tried.filter(
      ({ text, check }, nth) => check(text.replace(pattern, (it) => forge(it, nth))).length === 0,
    );
    console.log(`Passed with a forged ${kind}: ${share(missed.length, tried.length)}`);
  }
  return 0;
}

await runBench(["a shop file", "a ticket file", "τ²-bench's db.json"], measure);
