import { describe, expect, it } from "vitest";
import { testDesk } from "../support/desk.ts";
import { expectReplayed } from "../support/replayed.ts";

async function withDraft(message = "I want a refund for ORD-3300") {
  const desk = await testDesk({ settings: { mode: "draft" } });
  const customer = desk.conversation();
  const answer = await customer.say(message);
  const [draft] = (await desk.operators.ticket(customer.ticketId)).drafts;
  const seen = () => desk.customers.ticket(customer.caller, customer.ticketId);
  return { desk, customer, answer, seen, verdict: { draftId: draft.id, operator: "Support" } };
}

describe("draft mode", () => {
  it("gives the customer only an acknowledgement, and puts the ticket in the queue", async () => {
    const { desk, customer, answer, seen } = await withDraft();
    expect(answer).toMatchObject({
      status: "awaiting_approval",
      reply: expect.stringContaining("checking"),
    });
    expect(JSON.stringify([answer, await seen()])).not.toMatch(/49\.00|\b4900\b|off_/);
    expect((await desk.operators.ticket(customer.ticketId)).waitingSince).toBeDefined();
    await customer.say("yes");
    expect(await desk.paid()).toEqual([]);
  });

  it("makes the offer when the operator sends it, and a yes then pays", async () => {
    const { desk, customer, verdict } = await withDraft();
    expect(await desk.operators.sendDraft(customer.ticketId, verdict)).toMatchObject({
      status: "open",
      waitingSince: undefined,
    });
    expect((await customer.say("yes")).reply).toContain("has been issued");
    expect(await desk.paid()).toEqual([4900]);
  });

  it("sends the operator's words in place of the agent's", async () => {
    const { desk, customer, verdict, seen } = await withDraft(
      "How long does standard shipping take?",
    );
    await desk.operators.sendDraft(customer.ticketId, {
      ...verdict,
      text: "About a week just now.",
    });
    const { messages, agent } = await seen();
    expect(messages.at(-1)).toMatchObject({ role: "operator", text: "About a week just now." });
    expect(JSON.stringify(messages)).not.toContain("business days");
    expect(agent).toBe("triage");
  });

  it("keeps the desk's words for an offer in an edited draft", async () => {
    const { desk, customer, verdict, seen } = await withDraft();
    await desk.operators.sendDraft(customer.ticketId, { ...verdict, text: "Sorry about that." });
    expect((await seen()).messages.slice(-2).map(({ text }) => text)).toEqual([
      "Sorry about that.",
      expect.stringContaining("I can refund $49.00"),
    ]);
  });

  it("gives the ticket to a person when its draft is discarded", async () => {
    const { desk, customer, verdict, seen } = await withDraft();
    await desk.operators.discardDraft(customer.ticketId, verdict);
    expect(await seen()).toMatchObject({ status: "with_human", offers: [] });
  });

  it("sends a draft once, and not after a takeover", async () => {
    const sent = await withDraft();
    await sent.desk.operators.sendDraft(sent.customer.ticketId, sent.verdict);
    const taken = await withDraft();
    await taken.desk.operators.take(taken.customer.ticketId, "Support");
    for (const { desk, customer, verdict } of [sent, taken]) {
      await expect(desk.operators.sendDraft(customer.ticketId, verdict)).rejects.toMatchObject({
        code: "already_decided",
      });
    }
  });

  it("replaces a draft with the next, whose offer then stays open", async () => {
    const { desk, customer, verdict, seen } = await withDraft();
    const { ticketId } = await customer.say("I want a refund for ORD-3301");
    const { drafts } = await desk.operators.ticket(ticketId);
    expect(drafts).toMatchObject([{ message: 3 }]);
    await expect(desk.operators.sendDraft(ticketId, verdict)).rejects.toThrow("a newer draft");
    const edited = { ...verdict, draftId: drafts[0].id, text: "Sorry about the lamp." };
    await desk.operators.sendDraft(ticketId, edited);
    await expect(desk.operators.discardDraft(ticketId, verdict)).rejects.toThrow("a newer draft");
    expect(await seen()).toMatchObject({ status: "open", offers: [{ status: "offered" }] });
    await customer.say("yes");
    await expectReplayed(desk, ticketId);
  });

  it("does not send an offer for money that has gone back since", async () => {
    const { desk, customer, verdict } = await withDraft();
    const refund = { operator: "Ben", chargeId: "ch_3300", amount: 100, requestId: "a" };
    await desk.operators.refund(customer.ticketId, refund);
    await expect(desk.operators.sendDraft(customer.ticketId, verdict)).rejects.toThrow(
      "out of date",
    );
  });

  it("does not resolve over a draft that the operator has not seen", async () => {
    const { desk, customer } = await withDraft();
    await expect(desk.operators.resolve(customer.ticketId, "Ana", { seen: 2 })).rejects.toThrow(
      "made a draft",
    );
  });
});
