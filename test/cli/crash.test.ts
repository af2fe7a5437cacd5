import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { systemClock } from "../../domain/clock.ts";
import { openStore } from "../../store/store.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { client, OPERATOR_TOKEN, SECRET, tokenFor } from "../support/http.ts";
import { startServe } from "../support/process.ts";

const CUSTOMERS = 120;
const AT_ONCE = 8;
const env = {
  SHOP_FILE: "shop.json",
  DATABASE_URL: "desk.db",
  CUSTOMER_TOKEN_SECRET: SECRET,
  OPERATOR_TOKEN,
};

/** Each life of the server ends once it has logged this many commits of this kind. */
const KILL_AT = [
  ['"msg":"transferred"', 14],
  ['"status":"accepted"', 8],
  ['"status":"paying"', 12],
  ['"status":"succeeded"', 12],
];

const buyers = Array.from({ length: CUSTOMERS }, (_, index) => ({
  customerId: `cus_${index}`,
  orderId: `ORD-${1000 + index}`,
  amount: 1000 + index,
}));

function shopFile() {
  const at = new Date().toISOString();
  const currency = "USD";
  return JSON.stringify({
    customers: buyers.map(({ customerId }) => ({ id: customerId })),
    orders: buyers.map(({ customerId, orderId, amount }) => ({
      id: orderId,
      customerId,
      status: "delivered",
      currency,
      placedAt: at,
      deliveredAt: at,
      items: [{ id: "lamp", name: "Lamp", quantity: 1, unitAmount: amount }],
    })),
    charges: buyers.map((buyer) => ({
      ...buyer,
      id: `ch_${buyer.orderId}`,
      currency,
      createdAt: at,
    })),
  });
}

/** Asks for a refund, and accepts by word or button. An unanswered step is sent again unchanged. */
async function takeSteps(url, { buyer, answers }) {
  const api = client(url, await tokenFor(buyer.customerId));
  const steps = [
    () => api.chat(`I want a refund for ${buyer.orderId}`, { messageId: "ask" }),
    ([{ ticketId, offer }]) =>
      buyer.amount % 3 === 0
        ? api.post(`/api/tickets/${ticketId}/offers/${offer.id}/accept`)
        : api.chat("yes", { ticketId, messageId: "accept" }),
  ];
  for (const step of steps.slice(answers.length)) {
    const response = await step(answers).catch(() => undefined);
    if (!response) return false;
    expect(response).toMatchObject({ status: 200 });
    answers.push(response.body);
  }
  return true;
}

const unfinished = (visits) => visits.filter(({ answers, left }) => answers.length < 2 && !left);

/** Works through the visits until they are done, or the server is gone. */
async function load(url, visits) {
  const waiting = unfinished(visits).values();
  const work = async () => {
    for (const visit of waiting) {
      if (await takeSteps(url, visit)) continue;
      // Half never come back, so that only recovery can finish what they began.
      visit.left = visit.buyer.amount % 2 === 0;
      return;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

it("loses no answer and pays each refund once, though killed under load", async () => {
  const cwd = scratchFolder({ "shop.json": shopFile() });
  const visits = buyers.map((buyer) => ({ buyer, answers: [] }));

  for (const [line, times] of KILL_AT) {
    const { url, printed, stop } = await startServe({ cwd, env });
    const moment = { exec: (logged) => logged.split(line).length > times };
    await Promise.all([printed("stdout", moment).then(() => stop("SIGKILL")), load(url, visits)]);
  }
  expect(visits.flatMap(({ answers }) => answers).length).toBeGreaterThan(AT_ONCE);
  expect(unfinished(visits)).not.toEqual([]);

  const { url, stop } = await startServe({ cwd, env });
  await load(url, visits);
  expect(unfinished(visits)).toEqual([]);
  const { tickets } = (await client(url, OPERATOR_TOKEN).get("/api/operator/tickets?limit=200"))
    .body;
  expect(new Set(tickets.map(({ customerId }) => customerId)).size).toBe(tickets.length);
  expect((await stop("SIGTERM")).code).toBe(0);

  const store = await openStore({ url: join(cwd, "desk.db"), clock: systemClock });
  onTestFinished(() => store.close());
  for (const { id } of tickets) {
    const events = await store.tickets.events(id);
    const idsOf = (type) => events.filter((it) => it.type === type).map((it) => it.messageId);
    expect(idsOf("turn_ended")).toEqual(idsOf("message_received"));
  }
  for (const { buyer, answers } of visits) {
    const { customerId, amount } = buyer;
    const ticket = tickets.find((it) => it.customerId === customerId);
    const events = ticket ? await store.tickets.events(ticket.id) : [];
    const said = events.filter(({ type }) => type === "message_sent").map(({ text }) => text);
    expect(said).toEqual(expect.arrayContaining(answers.map(({ reply }) => reply)));

    const accepted = events.some(({ change }) => change?.status === "accepted");
    expect(accepted || answers.length < 2).toBe(true);
    const paid = await store.shopBook.entries(customerId);
    expect(paid).toMatchObject(accepted ? [{ kind: "refund", amount }] : []);
  }
});
