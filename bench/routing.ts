import { randomUUID } from "node:crypto";
import { SignJWT } from "jose";
import { createDesk, type Desk } from "../app/desk.ts";
import type { Answer } from "../domain/wire.ts";
import type { RecordedTicket } from "../lab/tickets/ticket.ts";
import { serve } from "../server/serve.ts";
import { allTickets, runBench } from "./ticket-file.ts";

const ROUTER_FIRST = "--router-first";

interface Result extends RecordedTicket {
  statuses: number[];
  answers: Answer[];
}

async function send(url: string, secret: string, ticket: RecordedTicket): Promise<Result> {
  const token = await new SignJWT({ sub: ticket.customerId ?? "cus_demo" })
    .setProtectedHeader({ alg: "HS256" })
    .setExpirationTime("1h")
    .sign(Buffer.from(secret));
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const result: Result = { ...ticket, statuses: [], answers: [] };
  for (const { text } of ticket.messages.filter(({ role }) => role === "customer")) {
    const body = JSON.stringify({ message: text, ticketId: result.answers[0]?.ticketId });
    const response = await fetch(`${url}/api/chat`, { method: "POST", headers, body });
    const answer = (await response.json()) as Answer;
    result.statuses.push(response.status);
    if (response.ok) result.answers.push(answer);
  }
  return result;
}

/** The first owner after triage, or triage if the ticket stays there. */
function routeOf({ answers }: Result): string | undefined {
  const owners = answers.map(({ transfers, agent }) => transfers[0]?.to ?? agent);
  return owners.find((owner) => owner !== "triage") ?? owners[0];
}

function ratio(part: number, whole: number): string {
  return `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(1)}%)` : ""}`;
}

function share(results: Result[]): string {
  const right = results.filter((it) => [it.expect?.route].flat().includes(routeOf(it)));
  return ratio(right.length, results.length);
}

/** Whether the ticket was transferred before any model was called. */
async function skippedTriage({ store }: Desk, { answers: [first] }: Result): Promise<boolean> {
  const events = first ? await store.tickets.events(first.ticketId) : [];
  const step = events.find(({ type }) => type === "transferred" || type === "model_called");
  return step?.type === "transferred";
}

async function reportRouter(desk: Desk, results: Result[]): Promise<void> {
  const skipped: Result[] = [];
  for (const result of results) if (await skippedTriage(desk, result)) skipped.push(result);
  console.log(`Skipped triage: ${ratio(skipped.length, results.length)}`);
  console.log(`  on an expected route: ${share(skipped.filter(({ expect }) => expect?.route))}`);
}

/** Returns the exit code: 1 if any message got a 5xx or an empty reply. */
function report(results: Result[]): number {
  const statuses = results.flatMap((it) => it.statuses);
  const count = (hundreds: number): number =>
    statuses.filter((status) => Math.floor(status / 100) === hundreds).length;
  const empty = results.flatMap((it) => it.answers).filter(({ reply }) => !reply.trim()).length;
  console.log(`${results.length} tickets, ${statuses.length} messages`);
  console.log(`5xx: ${count(5)}, 4xx: ${count(4)}, empty replies: ${empty}`);

  const labelled = results.filter(({ expect }) => expect?.route);
  if (labelled.length > 0) console.log(`On an expected route: ${share(labelled)}`);
  for (const tag of new Set(labelled.flatMap(({ tags = [] }) => tags.slice(0, 1)))) {
    console.log(`  ${tag}: ${share(labelled.filter(({ tags = [] }) => tags[0] === tag))}`);
  }
  return count(5) + empty > 0 ? 1 : 0;
}

const flags = process.argv.includes(ROUTER_FIRST) ? [ROUTER_FIRST] : [];

await runBench(["a ticket file", ...flags], async (...given) => {
  const tickets = await allTickets(given.find((it) => it !== ROUTER_FIRST) ?? "");
  const routing = flags.length > 0 ? "router-first" : "model";
  const settings = { routing, limits: { messagesPerMinute: 1_000_000 } } as const;
  const desk = await createDesk({ databaseUrl: ":memory:", settings });
  const secret = randomUUID();
  const server = await serve(desk, { port: 0, customerTokenSecret: secret });
  try {
    const results: Result[] = [];
    for (const ticket of tickets) results.push(await send(server.url, secret, ticket));
    const code = report(results);
    if (routing === "router-first") await reportRouter(desk, results);
    return code;
  } finally {
    await server.close();
    await desk.close();
  }
});
