// One server under test, in a process of its own. The parent forks it with a `Setup`.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createDesk, type Desk } from "../../app/desk.ts";
import { packagePath } from "../../app/paths.ts";
import { tuneRuntime } from "../../app/runtime.ts";
import { randomId } from "../../domain/clock.ts";
import type { Answer, Caller, ChatRequest } from "../../domain/wire.ts";
import { serve } from "../../server/serve.ts";
import { bareSdk } from "./bare-sdk.ts";
import type { Setup, Stats } from "./process.ts";
import * as script from "./script.ts";

const { name, folder, secret, modelMs }: Setup = JSON.parse(process.argv[2] ?? "");

// As `handoff-desk serve` does.
if (name === "desk") tuneRuntime();

const desk = await createDesk({
  databaseUrl: name === "desk" ? join(folder, "desk.db") : ":memory:",
  shop: script.shop,
  model: script.scriptedModel(modelMs),
  settings: { limits: { messagesPerMinute: 1e6, tokensPerTicket: 1e9 } },
});

/** A peer stands behind the desk's own HTTP layer, in place of its coordinator. */
function fronting(peer: script.Peer): Desk {
  async function chat({ customerId }: Caller, request: ChatRequest): Promise<Answer> {
    const ticketId = request.ticketId ?? randomId("tkt");
    const reply = await peer(customerId, ticketId, request.message);
    const none = { transfers: [], citations: [], offers: [] };
    return { ticketId, reply, agent: "refund", status: "open", ...none };
  }
  return { ...desk, customers: Object.create(desk.customers, { chat: { value: chat } }) };
}

async function contender(): Promise<Desk> {
  if (name === "desk") return desk;
  if (name === "bare SDK") return fronting(bareSdk());
  const peer = await import(
    pathToFileURL(packagePath("bench", "peers", "langgraph-swarm.mjs")).href
  );
  return fronting(peer.langgraphSwarm(join(folder, "checkpoints.db"), script));
}

const { url } = await serve(await contender(), { port: 0, customerTokenSecret: secret });
process.on("message", () => {
  const { systemInstructions, input, tools, handoffs } = script.seen.request ?? {};
  const promptChars = JSON.stringify([systemInstructions, input, tools, handoffs]).length;
  const stats: Stats = { promptChars, peakMegabytes: process.resourceUsage().maxRSS / 1024 };
  process.send?.(stats);
});
process.on("disconnect", () => process.exit());
process.send?.(url);
