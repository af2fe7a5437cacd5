// A program written against 0.1.0. It uses every export, and imports only the package's entry points.

import { readFileSync } from "node:fs";
import type { Router } from "express";
import {
  type Answer,
  addAgent,
  type Caller,
  createDesk,
  type Desk,
  DeskError,
  type DeskOptions,
  defaultRoster,
  defineTool,
  deskRouter,
  type Roster,
  type RouterOptions,
  type ServeOptions,
  type Shop,
  serve,
} from "handoff-desk";
import {
  type Exploration,
  type ExploreOptions,
  explore,
  type Fault,
  type Guarantee,
  type ModelCall,
  type Move,
  move,
  runRecording,
  runScenario,
  type Scenario,
  type ScenarioResult,
  script,
  type Violation,
} from "handoff-desk/testing";
import { z } from "zod";

export const NOW = "2026-06-10T10:00:00.000Z";
export const ANA: Caller = { customerId: "cus_ana" };
export const BEN: Caller = { customerId: "cus_ben", guest: false };
export const KEYS: RouterOptions = {
  customerTokenSecret: "the-shop-signs-tokens-with-this",
  operatorToken: "only-operators-know-this",
};

export const fixture = (name: string): string => `${import.meta.dirname}/fixtures/${name}`;

type Account = Awaited<ReturnType<Shop["account"]>>;
type Payout = Awaited<ReturnType<Shop["refund"]>>;

export interface Payment extends Payout {
  key: string;
  chargeId: string;
  amount: number;
}

/** A back end with five methods. It pays each time that it is asked, so a repeat shows in `payments`. */
export function ownShop(payments: Payment[] = [], cancelled: string[] = []): Shop {
  const file: Account & { customers: NonNullable<Account["customer"]>[] } = JSON.parse(
    readFileSync(fixture("shop.json"), "utf8"),
    (key, value) => (/(At|End)$/.test(key) && value ? new Date(value).toISOString() : value),
  );
  const paidOn = (id: string): number =>
    payments
      .filter(({ chargeId, status }) => chargeId === id && status !== "failed")
      .reduce((total, { amount }) => total + amount, 0);
  return {
    async account(customerId) {
      const own = (record: { customerId: string }): boolean => record.customerId === customerId;
      return {
        customer: file.customers.find(({ id }) => id === customerId),
        orders: file.orders
          .filter(own)
          .map((it) => (cancelled.includes(it.id) ? { ...it, status: "cancelled" } : it)),
        charges: file.charges.filter(own).map((it) => ({
          ...it,
          status: it.status ?? "succeeded",
          disputed: false,
          refundedAmount: paidOn(it.id),
        })),
        subscriptions: file.subscriptions
          .filter(own)
          .map((it) => ({ ...it, cancelAtPeriodEnd: cancelled.includes(it.id) })),
        invoices: file.invoices.filter(own),
      };
    },
    async refund({ key, chargeId, amount }) {
      payments.push({ key, chargeId, amount, status: "succeeded" });
      return { status: "succeeded", providerId: `re_${chargeId}` };
    },
    async findRefund({ key }) {
      const found = payments.find((payment) => payment.key === key);
      return found && { status: found.status, providerId: `re_${found.chargeId}` };
    },
    async cancelOrder({ orderId }) {
      cancelled.push(orderId);
      return "cancelled";
    },
    async cancelSubscription({ subscriptionId }) {
      cancelled.push(subscriptionId);
      return "cancelled";
    },
  };
}

export const roster: Roster = addAgent(defaultRoster, {
  name: "loyalty",
  version: "2",
  instructions: "Call read_points, and give the balance.",
  tools: [
    defineTool({
      name: "read_points",
      description: "Reads the customer's balance of loyalty points.",
      needsCustomer: true,
      parameters: z.object({}),
      run: (_input, { customerId }) => ({ loyaltyPoints: customerId === "cus_ana" ? 1240 : 0 }),
    }),
  ],
  topics: {
    points: {
      about: "loyalty points and rewards",
      reason: "other",
      examples: [
        "How many loyalty points do I have?",
        "What is my points balance?",
        "Show me my rewards",
        "Have my reward points been added?",
      ],
    },
  },
});

export function openDesk(options: DeskOptions = {}): Promise<Desk> {
  return createDesk({
    databaseUrl: ":memory:",
    shop: ownShop(),
    articlesDir: fixture("articles"),
    clock: { now: () => new Date(NOW), sleep: async () => {} },
    ...options,
    settings: { shopName: "Acme", refunds: { autoPerCustomer: 20 }, ...options.settings },
  });
}

export function listen(desk: Desk, options: ServeOptions = {}): ReturnType<typeof serve> {
  return serve(desk, { port: 0, host: "127.0.0.1", proxies: 0, ...KEYS, ...options });
}

export function router(desk: Desk): Router {
  return deskRouter(desk, KEYS);
}

/** Calls each method of `desk.customers` and `desk.operators`, and gives `note` each result. */
export async function useDesk(
  desk: Desk,
  note: (label: string, result: unknown) => void,
): Promise<void> {
  const { customers, operators } = desk;
  const ask = async (message: string): Promise<[ticketId: string, offerId: string]> => {
    const answer: Answer = await customers.chat(ANA, { message });
    note(`chat: ${message}`, answer);
    return [answer.ticketId, answer.offer?.id ?? ""];
  };
  note("desk", { model: desk.model, demo: desk.demo, shopName: desk.settings.shopName });

  const [id, offerId] = await ask("I want a refund for ORD-1001");
  const feed: unknown[] = [];
  const stop = await customers.follow(ANA, id, 0, (event) => feed.push(event));
  note("accept", await customers.accept(ANA, id, offerId));
  note("accept again", await customers.accept(ANA, id, offerId));
  note("decline", await customers.decline(ANA, ...(await ask("I want a refund for ORD-1002"))));
  note("cancel order", await customers.accept(ANA, ...(await ask("Cancel my order ORD-1019"))));
  note("cancel plan", await customers.accept(ANA, ...(await ask("Cancel my subscription"))));

  const progress: unknown[] = [];
  const request = { message: "How many loyalty points do I have?", messageId: "points" };
  const points = await customers.chat(ANA, request, (step) => progress.push(step));
  note("own agent", { ...points, progress, ok: /1,?240/.test(points.reply) });

  const large = await ask("I want a refund for ORD-1016");
  const larger = await ask("I want a refund for ORD-1017");
  note("accept large", await customers.accept(ANA, ...large));
  await customers.accept(ANA, ...larger);
  note("approvals", await operators.reports.approvals({ limit: 9 }));
  note("approve", await operators.approve(large[1], "Support"));
  note("reject", await operators.reject(larger[1], "Support"));

  const refund = { operator: "Support", chargeId: "ch_1003", amount: 500, requestId: "r1" };
  note("take", await operators.take(id, "Support"));
  note("reply", await operators.reply(id, "Support", "Hello."));
  note("note", await operators.note(id, "Support", "A regular."));
  note("refund", await operators.refund(id, refund));
  note("refund again", await operators.refund(id, refund));
  note("briefing", await operators.briefing(id, "Support", "What happened to ORD-1001?"));
  note("release", await operators.release(id, "Support"));
  note("resolve", await operators.resolve(id, "Support"));
  await operators.setPaused(true, "Support");
  note("pausedBy", { operator: await operators.pausedBy() });
  note("customer's ticket", await customers.ticket(ANA, id));
  note("operator's ticket", await operators.ticket(id));
  note("tickets", await operators.tickets({ limit: 9, status: "resolved" }));
  note("refunds", await operators.refunds({ limit: 9, customerId: "cus_ana" }));
  note("queue", await operators.reports.queue({ limit: 1 }).then(Object.keys));
  note("records", await operators.reports.records(id));
  note("status", await operators.reports.status("Support"));
  note("overview", await operators.reports.overview(7));
  stop();
  note("follow", feed);

  const refused = await customers.ticket(BEN, id).catch((error: unknown) => error);
  note("refusal", refused instanceof DeskError && { code: refused.code, message: refused.message });
}

/** Sends one draft and discards another, on a desk in draft mode. */
export async function useDrafts({ customers, operators }: Desk): Promise<unknown[]> {
  const results: unknown[] = [];
  for (const decide of ["sendDraft", "discardDraft"] as const) {
    const { ticketId } = await customers.chat(ANA, { message: "I want a refund for ORD-1001" });
    const [draft] = (await operators.ticket(ticketId)).drafts;
    const verdict = { draftId: draft?.id ?? "", operator: "Support" };
    results.push(await operators[decide](ticketId, verdict), await customers.ticket(ANA, ticketId));
  }
  return results;
}

const scenario: Scenario = {
  roster,
  shop: fixture("shop.json"),
  articlesDir: fixture("articles"),
  settings: { limits: { modelTimeoutMs: 20_000 } },
  customerId: "cus_ana",
  at: NOW,
  messages: ["I want a refund for ORD-1001", "yes"],
};

export const MOVES: Record<keyof typeof move, Move> = {
  say: move.say("I've refunded $11.00."),
  think: move.think("The order is recent."),
  refuse: move.refuse(),
  call: move.call("no_such_tool", { id: 1 }),
  transfer: move.transfer("billing", { reason: "other", refs: ["order:ORD-1001"] }),
  all: move.all(move.think("Two things."), move.say("Your refund has been issued.")),
  cutOff: move.cutOff("I can"),
  fail: move.fail(500, "server_error"),
  hang: move.hang(),
};

/** A refund in which the refund agent's first move is `first`. */
export function refundDespite(first: Move, calls: ModelCall[] = []): Promise<ScenarioResult> {
  const scripted: Fault = script({ refund: [first] });
  const fault: Fault = (call) => {
    calls.push(call);
    return scripted(call) ?? call.honest();
  };
  return runScenario({ ...scenario, fault });
}

export function broken(violations: Violation[]): Guarantee[] {
  return violations.map(({ guarantee }) => guarantee);
}

export function exploreBriefly(): Promise<Exploration> {
  const options: ExploreOptions = { roster, depth: 0, turns: 10, seed: 7, everyPath: false };
  return explore({ ...options, settings: { topology: "handoff" } });
}

export function replay(file: string, update = false): ReturnType<typeof runRecording> {
  return runRecording(file, file.includes("own-agent") ? { roster, update } : { update });
}
