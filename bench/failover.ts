import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { SignJWT } from "jose";
import { packagePath } from "../app/paths.ts";
import { SetupError } from "../domain/errors.ts";
import type { Answer } from "../domain/wire.ts";
import { isPostgresUrl, openDatabase } from "../store/database.ts";
import type { Db } from "../store/tables.ts";
import { runBench } from "./ticket-file.ts";

const PRICE = 1_000;
const MAX_REFUNDS = 100_000;
const STEP_DEADLINE_MS = 90_000;
const RETRY_MS = 50;

export interface FailoverOptions {
  /** An empty PostgreSQL database. The run's records are left in it. */
  url: string;
  refunds?: number;
  clients?: number;
  /** From one instance being back to the other being killed. */
  killEveryMs?: number;
}

export interface FailoverFigures {
  refunds: number;
  /** Customers whom the shop did not pay their price. */
  lost: number;
  /** Customers whom the shop paid more than once. */
  paidTwice: number;
  /** Customers who gave up waiting for an answer. */
  unanswered: number;
  /** Tickets beyond one a customer. */
  extraTickets: number;
  kills: number;
  resends: number;
  seconds: number;
}

interface Instance {
  url: string;
  kill(): Promise<void>;
}

interface Run {
  instances: Instance[];
  secret: string;
  requests: number;
  resends: number;
}

/** Refunds one order for each customer through two servers, which are killed in turn. */
export async function runFailover(options: FailoverOptions): Promise<FailoverFigures> {
  const { url, refunds = 2_000, clients = 32, killEveryMs = 3_000 } = options;
  if (!isPostgresUrl(url)) throw new SetupError("The database must be a postgres:// URL.");
  const db = await openDatabase(url);
  const folder = mkdtempSync(join(tmpdir(), "desk-failover-"));
  const run: Run = { instances: [], secret: randomUUID(), requests: 0, resends: 0 };
  const start = (): Promise<Instance> => startInstance(folder, url, run.secret);
  try {
    if (await db.selectFrom("tickets").select("id").limit(1).executeTakeFirst()) {
      throw new SetupError("The database holds tickets. Name an empty one.");
    }
    writeShop(folder, refunds);
    for (const place of [0, 1]) run.instances[place] = await start();

    const began = performance.now();
    const over = new AbortController();
    const customers = Array(refunds).keys();
    let unanswered = 0;
    const client = async (): Promise<void> => {
      for (const number of customers) {
        if (over.signal.aborted) return;
        if (!(await getRefund(run, number))) unanswered += 1;
      }
    };
    const end = (): void => over.abort();
    const load = Promise.all(Array.from({ length: clients }, client)).finally(end);
    const killing = killInTurn(run, start, killEveryMs, over.signal).finally(end);
    await Promise.allSettled([load, killing]);
    const [kills] = await Promise.all([killing, load]);
    const seconds = Math.round(performance.now() - began) / 1_000;
    const { resends } = run;
    return { refunds, ...(await audit(db, refunds)), unanswered, kills, resends, seconds };
  } finally {
    await Promise.all([...run.instances.map((instance) => instance.kill()), db.destroy()]);
    rmSync(folder, { recursive: true });
  }
}

/** Shipping is not refunded, and leaves the charge room enough for the shop to pay a second time. */
function writeShop(folder: string, refunds: number): void {
  const at = new Date().toISOString();
  const buyers = Array.from({ length: refunds }, (_, number) => buyerOf(number));
  const shop = {
    customers: buyers.map(({ customerId }) => ({ id: customerId })),
    orders: buyers.map(({ customerId, orderId }) => ({
      ...{ id: orderId, customerId, status: "delivered", currency: "USD" },
      ...{ placedAt: at, deliveredAt: at, shippingAmount: 2 * PRICE },
      items: [{ id: "lamp", name: "Lamp", quantity: 1, unitAmount: PRICE }],
    })),
    charges: buyers.map((buyer) => ({
      ...buyer,
      ...{ id: `ch_${buyer.orderId}`, amount: 3 * PRICE, currency: "USD", createdAt: at },
    })),
  };
  const settings = {
    limits: { messagesPerMinute: 10_000 },
    refunds: { dailyCap: { USD: 3 * PRICE * refunds } },
  };
  writeFileSync(join(folder, "shop.json"), JSON.stringify(shop));
  writeFileSync(join(folder, "desk.yaml"), JSON.stringify(settings));
}

function buyerOf(number: number): { customerId: string; orderId: string } {
  return { customerId: `cus_${number}`, orderId: `ORD-${100_000 + number}` };
}

async function startInstance(cwd: string, database: string, secret: string): Promise<Instance> {
  const env = {
    ...{ PORT: "0", LOG_LEVEL: "silent", SHOP_FILE: "shop.json", DESK_CONFIG: "desk.yaml" },
    ...{ DATABASE_URL: database, CUSTOMER_TOKEN_SECRET: secret },
  };
  const child = spawn(process.execPath, [packagePath("dist", "cli", "main.js"), "serve"], {
    cwd,
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(child, "close");
  let said = "";
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      said += text;
      const address = /is at (\S+)\n/.exec(said)?.[1];
      if (address) resolve(address);
    });
    closed.then(() => reject(new SetupError(`A server did not start:\n${said}`)), reject);
  });
  return {
    url,
    async kill(): Promise<void> {
      child.kill("SIGKILL");
      await closed;
    },
  };
}

async function killInTurn(
  { instances }: Run,
  start: () => Promise<Instance>,
  everyMs: number,
  signal: AbortSignal,
): Promise<number> {
  let kills = 0;
  while (await pause(everyMs, true, { signal }).catch(() => false)) {
    const place = kills % instances.length;
    await instances[place]?.kill();
    instances[place] = await start();
    kills += 1;
  }
  return kills;
}

/** Asks, and then accepts: by button or by word. Says whether both were answered. */
async function getRefund(run: Run, number: number): Promise<boolean> {
  const { customerId, orderId } = buyerOf(number);
  const token = await new SignJWT({ sub: customerId })
    .setProtectedHeader({ alg: "HS256" })
    .setExpirationTime("1h")
    .sign(Buffer.from(run.secret));
  const ask = { message: `I want a refund for ${orderId}`, messageId: "ask" };
  const { ticketId, offer } = (await send(run, token, "/api/chat", ask)) ?? {};
  if (!offer) return false;
  const accepted = await (number % 3 === 0
    ? send(run, token, `/api/tickets/${ticketId}/offers/${offer.id}/accept`, {})
    : send(run, token, "/api/chat", { message: "yes", messageId: "accept", ticketId }));
  return accepted !== undefined;
}

/** Sends the same request to one instance after the other, until it is answered or refused. */
async function send(
  run: Run,
  token: string,
  path: string,
  request: object,
): Promise<Answer | undefined> {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const signal = AbortSignal.timeout(STEP_DEADLINE_MS);
  const init = { method: "POST", headers, body: JSON.stringify(request), signal };
  for (let place = run.requests++; !signal.aborted; place += 1) {
    const reply = await fetch(`${run.instances[place % 2]?.url}${path}`, init)
      .then(async (response) => ({ status: response.status, body: await response.json() }))
      .catch(() => undefined);
    if (reply && reply.status < 500)
      return reply.status === 200 ? (reply.body as Answer) : undefined;
    run.resends += 1;
    await pause(RETRY_MS);
  }
  return undefined;
}

/** Judges by the shop's own book, and not by the desk's ledger. */
async function audit(
  db: Db,
  refunds: number,
): Promise<Pick<FailoverFigures, "lost" | "paidTwice" | "extraTickets">> {
  const paid = await db
    .selectFrom("shop_entries")
    .select(({ fn }) => [fn.countAll().as("times"), fn.sum("amount").as("total")])
    .where("kind", "=", "refund")
    .groupBy("customer_id")
    .execute();
  const tickets = await db.selectFrom("tickets").select("customer_id").execute();
  return {
    lost: refunds - paid.filter(({ total }) => Number(total) >= PRICE).length,
    paidTwice: paid.filter(({ times }) => Number(times) > 1).length,
    extraTickets: tickets.length - new Set(tickets.map((it) => it.customer_id)).size,
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const names = ["an empty PostgreSQL database's URL", "how many refunds to make"];
  await runBench(names, async (url = "", count = "") => {
    const refunds = Number(count);
    if (!Number.isInteger(refunds) || refunds < 1 || refunds > MAX_REFUNDS) {
      throw new SetupError(`The number of refunds must be from 1 to ${MAX_REFUNDS}.`);
    }
    const figures = await runFailover({ url, refunds });
    console.log(JSON.stringify(figures));
    const { lost, paidTwice, unanswered, extraTickets } = figures;
    return Math.sign(lost + paidTwice + unanswered + extraTickets);
  });
}
