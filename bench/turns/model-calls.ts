import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEMO_SHOP } from "../../app/paths.ts";
import { sum } from "../../domain/money.ts";
import { requestTokens } from "../../lab/compare/meter.ts";
import { runScenario, type Scenario } from "../../lab/scenario.ts";
import type { Finding } from "./measures.ts";
import { REQUEST } from "./script.ts";

// All on the stub model and the demo shop, from the first message to the answer or the payment.

const RETURN = ["I want to return the earbuds", "yes"];

const REQUESTS: [name: string, target: number, scenario: Scenario][] = [
  ["a refund that names its order", 2, { messages: [REQUEST, "yes"] }],
  [
    "the same with router-first",
    1,
    { messages: [REQUEST, "yes"], settings: { routing: "router-first" } },
  ],
  ["a return that names its item", 2, { messages: RETURN }],
  ["a duplicate charge", 3, { messages: ["I was charged twice", "yes"] }],
  ["order status", 1, { messages: ["Where is my speaker?"] }],
];

/** The input tokens of each call. */
async function callsOf(scenario: Scenario): Promise<number[]> {
  const tokens: number[] = [];
  const { paid, answers } = await runScenario({
    ...scenario,
    fault: ({ request }) => void tokens.push(requestTokens(request)),
  });
  const served = paid.length === scenario.messages.length - 1 && answers.at(-1)?.status === "open";
  if (!served) throw new Error(`"${scenario.messages[0]}" was not served.`);
  return tokens;
}

export async function modelCalls(): Promise<Finding> {
  const counts: number[] = [];
  for (const [, , scenario] of REQUESTS) counts.push((await callsOf(scenario)).length);
  return {
    measure: `Model calls for ${REQUESTS.map(([name]) => name).join("; ")}`,
    target: REQUESTS.map(([, target]) => target).join(", "),
    result: counts.join(", "),
    met: REQUESTS.every(([, target], index) => counts[index] === target),
  };
}

export async function promptSize(): Promise<Finding> {
  const mean = (all: number[]): number => sum(all, (it) => it) / all.length;
  const tokens: number[] = [];
  for (const [, , scenario] of REQUESTS) tokens.push(...(await callsOf(scenario)));
  const many = await withManyOrders((shop) => callsOf({ messages: RETURN, shop }));
  const growth = mean(many) / mean(await callsOf({ messages: RETURN }));
  return {
    measure: "Input tokens a call for those requests, and with 5,000 orders against 8",
    target: "under 2,200, and at most 1.1×",
    result: `${mean(tokens).toFixed(0)}, and ${growth.toFixed(2)}×`,
    met: mean(tokens) < 2_200 && growth <= 1.1,
  };
}

async function withManyOrders<T>(work: (shop: string) => Promise<T>): Promise<T> {
  const shop = JSON.parse(readFileSync(DEMO_SHOP, "utf8"));
  const [first] = shop.orders;
  for (let n = 0; n < 5_000; n += 1) {
    const items = [{ id: "pencil", name: "Pencil", quantity: 1, unitAmount: 100 }];
    shop.orders.push({ ...first, id: `OLD-${n}`, items });
  }
  const folder = mkdtempSync(join(tmpdir(), "desk-bench-"));
  writeFileSync(join(folder, "shop.json"), JSON.stringify(shop));
  return work(join(folder, "shop.json")).finally(() => rmSync(folder, { recursive: true }));
}
