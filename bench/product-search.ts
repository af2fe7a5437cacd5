import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEMO_SHOP } from "../app/paths.ts";
import type { Product } from "../domain/product.ts";
import { createCatalogue } from "../integrations/shop-file/catalogue.ts";
import { requestTokens } from "../lab/compare/meter.ts";
import { runScenario } from "../lab/scenario.ts";
import type { Finding } from "./turns/measures.ts";

const [FEW, MANY] = [5_000, 50_000];
const ROUNDS = 200;

const CLOTHS = ["Linen", "Cotton", "Wool", "Denim", "Silk", "Fleece", "Canvas", "Velvet"];
const GARMENTS = ["Shirt", "Jacket", "Dress", "Scarf", "Hoodie", "Skirt", "Coat", "Vest", "Sock"];
const SIZES = ["XS", "S", "M", "L", "XL"];
const COLOURS = ["red", "blue", "green", "black", "white", "grey", "navy", "olive", "pink", "sand"];

/** A colour that every product has is the worst case: each of them is then a hit. */
const QUERIES = ["velvet scarf", "blue wool coat in M", "denim jackat", "black", "p7-M-red"];

/** Fifty variants each. */
function productsWith(variants: number): Product[] {
  const options = SIZES.flatMap((size) => COLOURS.map((colour) => ({ size, colour })));
  return Array.from({ length: variants / options.length }, (_, n) => ({
    id: `p${n}`,
    name: `${CLOTHS[n % CLOTHS.length]} ${GARMENTS[n % GARMENTS.length]} No. ${n}`,
    description: "Cut for every day, and made to last. Machine wash cold.",
    variants: options.map((it, at) => ({
      ...{ id: `p${n}-${it.size}-${it.colour}`, options: it, currency: "USD" },
      ...{ amount: 2_000 + 100 * (at % 7), available: at % 4 },
    })),
  }));
}

/** The processor's time for the slowest query, which other work on the machine does not lengthen. */
function searchMs(variants: number): number {
  const catalogue = createCatalogue(productsWith(variants));
  const meanMs = (query: string): number => {
    const began = process.cpuUsage();
    for (let round = 0; round < ROUNDS; round += 1) {
      if (catalogue.search(query).length === 0) throw new Error(`"${query}" found nothing.`);
    }
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1000 / ROUNDS;
  };
  // The first pass builds the index, and warms up.
  QUERIES.map(meanMs);
  return Math.max(...QUERIES.map(meanMs));
}

/** The input tokens of the largest model call for one question, on the stub. */
async function largestPrompt(variants: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "desk-bench-"));
  const shop = join(folder, "shop.json");
  const demo = JSON.parse(readFileSync(DEMO_SHOP, "utf8"));
  writeFileSync(shop, JSON.stringify({ ...demo, products: productsWith(variants) }));
  const tokens: number[] = [];
  const { answers } = await runScenario({
    shop,
    messages: ["Do you have the wool coat in blue?"],
    fault: ({ request }) => void tokens.push(requestTokens(request)),
  }).finally(() => rmSync(folder, { recursive: true }));
  const reply = answers[0]?.reply;
  if (!reply?.includes("Wool Coat")) throw new Error(`The question was not answered: ${reply}`);
  return Math.max(...tokens);
}

export async function productSearch(): Promise<Finding> {
  const [few, many] = [searchMs(FEW), searchMs(MANY)];
  const [small, large] = [await largestPrompt(FEW), await largestPrompt(MANY)];
  const times = `${(many / few).toFixed(1)}× (${many.toFixed(1)} ms against ${few.toFixed(1)} ms)`;
  return {
    measure: "A product search's time and prompt size, at 50,000 variants against 5,000",
    target: "at most 10×, and at most 1.25×",
    result: `${times}, and ${(large / small).toFixed(2)}× (${large} tokens)`,
    met: many <= 10 * few && large <= 1.25 * small,
  };
}
