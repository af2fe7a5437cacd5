import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRouter } from "../agents/router.ts";
import { createDesk, type Desk } from "../app/desk.ts";
import { assessChanged } from "../coordinator/outcomes/assess-changed.ts";
import { DAY_MS, randomId } from "../domain/clock.ts";
import type { QueuePage } from "../domain/console.ts";
import type { EventBody, TicketEvent } from "../domain/events.ts";
import { serve } from "../server/serve.ts";
import { writeContact } from "../store/reports/contacts.ts";

const TARGET_MS = 100;
const OVERVIEW_TARGET_MS = 500;
const SPREAD_MS = 90 * DAY_MS;
const BATCH = 1_000;
const RUNS = 15;
const TAGGED: EventBody = { type: "tagged", operator: "Support", tags: ["vip"] };

/**
 * Each is answered once by the real desk, and its log is then copied for other customers. None leaves
 * an offer open, or the desk would be expiring them while it is timed.
 */
const CONVERSATIONS = [
  ["Hello, where is my order ORD-3305? It was meant to be here before the weekend.", "Thanks, bye"],
  ["How long does standard shipping take, and can I have a parcel sent to my office instead?"],
  ["I was charged twice for the smart plug that I bought last week, please look into it.", "no"],
  ["I want a refund for ORD-3300, the earbuds do not fit and I have hardly used them.", "no"],
  ["Why did the payment for my latest invoice fail? Nothing has changed on my side."],
  ["Nothing on your site explains any of this. I want to talk to a person."],
];

async function modelLogs(): Promise<TicketEvent[][]> {
  const desk = await createDesk({ databaseUrl: ":memory:" });
  const logs: TicketEvent[][] = [];
  for (const messages of CONVERSATIONS) {
    let ticketId: string | undefined;
    for (const message of messages) {
      ({ ticketId } = await desk.customers.chat({ customerId: "cus_demo" }, { message, ticketId }));
    }
    logs.push(await desk.store.tickets.events(ticketId ?? ""));
  }
  await desk.close();
  return logs;
}

/** The shop's answers and the tool calls are left out: nothing that is timed here reads them. */
function copyOf(log: TicketEvent[], id: string, index: number): EventBody[] {
  const kept = log.filter(({ type }) => type !== "shop_answered" && type !== "tool_called");
  const text = JSON.stringify(kept.map(({ seq: _seq, at: _at, ...body }) => body))
    .replaceAll(/tkt_\w+/g, id)
    .replaceAll(/off_\w+/g, `off_${index}`)
    .replaceAll("cus_demo", `cus_${index}`)
    .replaceAll(/ORD-\d+/g, `ORD-${100_000 + index}`);
  return JSON.parse(text);
}

async function fill(desk: Desk, count: number, setTime: (ms: number) => void): Promise<void> {
  const logs = await modelLogs();
  const start = Date.now() - SPREAD_MS;
  for (let first = 0; first < count; first += BATCH) {
    await desk.store.transact((tx) => {
      for (let index = first; index < Math.min(count, first + BATCH); index += 1) {
        setTime(start + (SPREAD_MS * index) / count);
        const id = randomId("tkt");
        const [opened, ...rest] = copyOf(logs[index % logs.length] ?? [], id, index);
        if (opened?.type === "ticket_opened")
          tx.open(id, opened).append(...rest, ...(index % 10 === 0 ? [TAGGED] : []));
      }
    });
  }
  // A day on, so that the latest escalations are overdue as well.
  setTime(Date.now() + DAY_MS);
}

const GIVEN = ["Maria", "Chen", "Amara", "Lukas", "Priya", "Tomás", "Yuki"];
const FAMILY = ["Gomez", "Okafor", "Lindqvist", "Rao", "Dubois"];

/** Every customer gets the name and address that the console would have read from the shop. */
async function name({ store }: Desk): Promise<void> {
  const rows = await store.db.selectFrom("tickets").select("id").execute();
  await store.atomically(async (db) => {
    for (const [index, { id }] of rows.entries()) {
      const parts = [GIVEN[index % GIVEN.length], FAMILY[index % FAMILY.length]];
      await writeContact(db, id, {
        name: parts.join(" "),
        email: `${parts.join(".")}${index}@example.com`,
      });
    }
  });
}

async function time(
  url: string,
  token: string,
): Promise<{ median: number; worst: number; body: unknown }> {
  const times: number[] = [];
  let body: unknown;
  for (let run = 0; run < RUNS; run += 1) {
    const began = performance.now();
    const response = await fetch(url, { headers: { Authorization: `Bearer ${token}` } });
    body = await response.json();
    times.push(performance.now() - began);
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  }
  times.sort((a, b) => a - b);
  return { median: times[RUNS >> 1] ?? 0, worst: times.at(-1) ?? 0, body };
}

/** Returns the exit code: 1 if the median of any request for the queue or the overview misses its target. */
async function measure(desk: Desk, count: number): Promise<number> {
  const operatorToken = randomUUID();
  const server = await serve(desk, { port: 0, operatorToken });
  const paths = [
    "tickets",
    "tickets?status=with_human",
    "tickets?only=overdue",
    `tickets?q=ORD-${100_000 + count - (count % CONVERSATIONS.length) - CONVERSATIONS.length}`,
    `tickets?q=cus_${count - 1}`,
    "tickets?q=amara+okafor",
    "tickets?q=maria.gomez35@example.com",
    "tickets?tag=vip",
    "tickets?q=refund+earbuds",
    "tickets?q=order&status=resolved",
    "tickets?q=the",
    "tickets?q=nowhere+to+be+found",
    "status",
    "overview?days=30",
    "overview?days=92",
  ];
  let missed = 0;
  console.log(`${"GET /api/operator/".padEnd(40)}  median   worst  tickets`);
  for (const path of paths) {
    const { median, worst, body } = await time(`${server.url}/api/operator/${path}`, operatorToken);
    const found = (body as Partial<QueuePage>).tickets?.length;
    const ms = (value: number): string => `${value.toFixed(0)} ms`.padStart(8);
    console.log(`${path.padEnd(40)}${ms(median)}${ms(worst)}  ${found ?? ""}`);
    if (found !== undefined && median >= TARGET_MS) missed += 1;
    if (path.startsWith("overview") && median >= OVERVIEW_TARGET_MS) missed += 1;
  }
  await server.close();
  return missed > 0 ? 1 : 0;
}

const count = Number(process.argv[2] ?? 100_000);
if (!Number.isSafeInteger(count) || count < 100) {
  console.error("Give the number of tickets, which must be 100 or more.");
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), "desk-queue-"));
let now = Date.now();
const clock = { now: () => new Date(now), sleep: async () => undefined };
const desk = await createDesk({ databaseUrl: join(folder, "desk.db"), clock });
try {
  const began = performance.now();
  await fill(desk, count, (ms) => {
    now = ms;
  });
  await name(desk);
  console.log(`${count} tickets stored in ${((performance.now() - began) / 1000).toFixed(0)} s`);
  const stored = performance.now();
  await assessChanged({ ...desk, router: createRouter(desk.roster) }, { most: Infinity });
  console.log(
    `The rest of their outcomes took ${((performance.now() - stored) / 1000).toFixed(0)} s`,
  );
  process.exitCode = await measure(desk, count);
} finally {
  await desk.close();
  rmSync(folder, { recursive: true });
}
