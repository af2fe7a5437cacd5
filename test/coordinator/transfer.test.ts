import { describe, expect, it } from "vitest";
import { OfferRunner } from "../../coordinator/offers/offer-runner.ts";
import { transfer } from "../../coordinator/runs/transfer.ts";
import { readOpening } from "../../coordinator/turn/opening.ts";
import { startTurn } from "../../coordinator/turn/turn.ts";
import { script } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { testDesk } from "../support/desk.ts";
import { briefOf, caseFileOf, faultyDesk, honest } from "../support/faults.ts";

const REFUND = "I want a refund for ORD-3300";

describe("a transfer", () => {
  it("is logged with who, why, what was passed and what was dropped", async () => {
    const triage = [
      move.say("Hello! What is the trouble with your order?"),
      move.call("list_orders", { matching: "earbuds" }),
      move.all(
        move.think("Refund."),
        move.say("They want about $500."),
        move.transfer("refund", {
          reason: "refund_request",
          refs: ["order:ORD-3310", "message:2", "message:3"],
        }),
      ),
    ];
    const customer = (await faultyDesk(script({ triage }))).conversation();
    await customer.say("hello");
    await customer.say("I want my money back");
    expect(await customer.events("transferred")).toMatchObject([
      {
        by: "model",
        transfer: {
          version: 1,
          transferId: expect.stringMatching(/^trf_/),
          ticketId: customer.ticketId,
          from: "triage",
          to: "refund",
          reason: "refund_request",
          refs: ["order:ORD-3300", "message:3"],
        },
        passed: ["message:1", "message:3", "order:ORD-3300"],
        dropped: {
          refs: ["order:ORD-3310", "message:2"],
          messages: [],
          toolCalls: ["list_orders"],
          prose: 1,
          reasoning: 1,
        },
      },
    ]);
  });

  it("tells the receiver that it owns the ticket, and gives it the record as it stands", async () => {
    const desk = await faultyDesk(honest);
    const customer = desk.conversation();
    await customer.say(REFUND);
    expect(briefOf(desk.calls[1])).toContain("The triage agent handed you this ticket");
    expect(caseFileOf(desk.calls[1]).records).toMatchObject([
      { ref: "order:ORD-3300", status: "delivered" },
    ]);

    await customer.say("yes");
    await customer.say("Did my refund go through?");
    expect(desk.calls[2].agent).toBe("refund");
    expect(caseFileOf(desk.calls[2]).offers).toMatchObject([
      { status: "succeeded", amount: "$49.00" },
    ]);
  });

  it("is neither logged nor counted again when it is delivered twice", async () => {
    const desk = await testDesk();
    const customer = desk.conversation();
    await customer.say("hello");
    const [message] = await customer.events("message_received");
    const ticket = await desk.store.tickets.get(customer.ticketId);
    const request = {
      from: "triage",
      to: "refund",
      hop: 0,
      payload: { reason: "other", decide: "?", refs: [] },
    };
    const uses = { ...desk.uses, runner: new OfferRunner(desk.uses, desk.fileShop) };
    const opening = await readOpening(desk.store, ticket);
    const [one, other] = [1, 2].map(() => startTurn(uses, opening, [message]));
    await Promise.all([transfer(one, request), transfer(other, request)]);
    await transfer(one, request);
    expect(await customer.events("transferred")).toHaveLength(1);
  });

  it("does not go ahead for a customer who wants a person", async () => {
    const escalate = move.call("escalate_to_human", { reason: "customer_request", note: "Now." });
    const desk = await faultyDesk(
      script({ triage: [move.all(escalate, move.transfer("refund"))] }),
    );
    expect(await desk.conversation().say(REFUND)).toMatchObject({
      status: "with_human",
      transfers: [],
    });
  });
});

describe("the bounce rule", () => {
  it("lets a customer change topic as often as they like", async () => {
    const customer = (await testDesk()).conversation();
    for (let round = 0; round < 5; round += 1) {
      expect((await customer.say("Why did my payment fail?")).agent).toBe("billing");
      expect((await customer.say("Where is my refund?")).agent).toBe("refund");
    }
    expect((await customer.events("transferred")).filter(({ bounce }) => bounce)).toEqual([]);
  });

  it("does not take a run of ordinary replies for a stall", async () => {
    const customer = (await testDesk()).conversation();
    for (let turn = 0; turn < 12; turn += 1)
      expect((await customer.say("hello")).status).toBe("open");
  });
});

describe("a second transfer in one response", () => {
  it("waits a turn if the first receiver has asked the customer something", async () => {
    const both = move.all(
      move.transfer("refund"),
      move.transfer("billing", { reason: "billing_question" }),
    );
    const fault = script({
      triage: [both],
      refund: [move.say("Which order do you mean?")],
      billing: [move.say("Your card had expired.")],
    });
    const customer = (await faultyDesk(fault)).conversation();
    expect((await customer.say("I want a refund, and why did my payment fail?")).agent).toBe(
      "refund",
    );
    const answer = await customer.say("Refund ORD-3300");
    expect(answer.reply).toMatch(/expired.*\$49\.00.*yes or no\.$/s);
    expect(answer.transfers).toMatchObject([{ from: "refund", to: "billing" }]);
  });
});

describe("an agent's view", () => {
  it("holds the last 40 messages at most, and a tool reads the rest", async () => {
    const fault = ({ message, request }) => {
      if (message !== "What did I say first?") return move.say("Noted.");
      const last = request.input.at(-1);
      return last.role === "user"
        ? move.call("read_reference", { ref: "message:1" })
        : move.say("Noted.");
    };
    const desk = await faultyDesk(fault);
    const customer = desk.conversation();
    await customer.say("The password hint is a rhubarb");
    for (let turn = 0; turn < 30; turn += 1) await customer.say("and so on");
    await customer.say("What did I say first?");

    const [before, after] = desk.calls.slice(-2);
    expect(before.request.input).toHaveLength(40 + 1);
    expect(JSON.stringify(before.request.input)).not.toContain("rhubarb");
    expect(caseFileOf(before).unread).toEqual(["message:1 to message:23"]);
    expect(JSON.stringify(after.request.input.at(-1))).toContain("rhubarb");
  });

  it("leaves long messages out whole, and never cuts one short", async () => {
    const desk = await faultyDesk(() => move.say("Noted."));
    const customer = desk.conversation();
    const texts = ["a", "b", "c", "d"].map((letter) => `${letter} `.repeat(3500).trim());
    for (const text of texts) await customer.say(text);
    const contents = desk.calls.at(-1).request.input.map(({ content }) => content);
    expect(texts.map((text) => contents.includes(text))).toEqual([false, true, true, true]);
  });
});
