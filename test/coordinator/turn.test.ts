import { describe, expect, it } from "vitest";
import { script } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { testDesk } from "../support/desk.ts";
import { briefOf, faultyDesk, honest } from "../support/faults.ts";

const REFUND = "I want a refund for ORD-3300";

describe("a refund that names its order", () => {
  it("takes two model calls from the first message to the payment", async () => {
    const desk = await faultyDesk(honest);
    const customer = desk.conversation();
    expect(await customer.say(REFUND)).toMatchObject({
      agent: "refund",
      status: "open",
      transfers: [{ from: "triage", to: "refund", reason: "refund_request" }],
      offer: { amount: 4900, currency: "USD" },
    });
    expect(await desk.paid()).toEqual([]);
    expect((await customer.say("yes")).reply).toContain("$49.00 has been issued");
    expect(await desk.paid()).toEqual([4900]);
    expect(desk.calls.map(({ agent }) => agent)).toEqual(["triage", "refund"]);
  });

  it.each(["ord-3300", "#ORD-3300", "ORD 3300", "ord3300", "order #3300"])(
    "reads %s",
    async (id) => {
      const answer = await (await testDesk()).conversation().say(`Please refund ${id}`);
      expect(answer.offer?.amount).toBe(4900);
    },
  );

  it("is worded in the customer's language, and in the shop's own words", async () => {
    const phrases = { es: { offerQuestion: "¿Seguimos?" } };
    const customer = (await testDesk({ settings: { phrases } })).conversation();
    const { reply } = await customer.say("Quiero un reembolso de mi pedido ORD-3300, por favor");
    expect(reply).toMatch(/49,00.*¿Seguimos\?$/s);
  });
});

describe("what code answers without a model", () => {
  it("gives a person to whoever asks for one, and says when to expect them", async () => {
    const desk = await faultyDesk(honest);
    const answer = await desk.conversation().say("I want to talk to a real person");
    expect(answer).toMatchObject({ agent: "human", status: "with_human" });
    expect(answer.reply).toMatch(/by Wednesday, June 10\./);
    expect(desk.calls).toEqual([]);
  });

  it("asks a guest for an address, and keeps the one that they give", async () => {
    const desk = await testDesk();
    const guest = desk.conversation("guest_1", { guest: true });
    expect((await guest.say("human please")).reply).toContain("e-mail address");
    expect((await guest.say("It is guest@example.com.")).reply).toContain("guest@example.com");
    expect((await desk.operators.ticket(guest.ticketId)).email).toBe("guest@example.com");
  });

  it.each([
    ["I can't log in and I want to talk to someone", "with_human"],
    ["Nothing works. Agent!", "with_human"],
    ["I don't need a human", "open"],
    ["I do not want to talk to an agent", "open"],
    ["I do NOT want a refund, when does my speaker arrive?", "open"],
  ])("leaves %j to the agent, and the ticket is then %s", async (message, status) => {
    const desk = await faultyDesk(honest);
    expect((await desk.conversation().say(message)).status).toBe(status);
    expect(desk.calls).not.toEqual([]);
  });

  it("keeps no address that a guest only mentions", async () => {
    const desk = await testDesk();
    const guest = desk.conversation("guest_1", { guest: true });
    await guest.say("human please");
    await guest.say("My sister placed the order as ann@example.com");
    expect((await desk.operators.ticket(guest.ticketId)).email).toBeUndefined();
  });

  it.each([
    ["Cancel ORD-3304", "Yes, cancel my subscription"],
    ["Cancel ORD-3304", "Yes, cancel ORD-3300"],
    ["Cancel ORD-3304", "Yes, cancel Globex Plus"],
    ["Cancel my subscription", "Yes, cancel my order"],
    ["Cancel ORD-3304", "ok thanks"],
  ])("does nothing after %j for %j", async (request, answer) => {
    const desk = await testDesk();
    const customer = desk.conversation();
    expect((await customer.say(request)).offer?.status).toBe("offered");
    await customer.say(answer);
    expect(await desk.store.shopBook.entries("cus_demo")).toEqual([]);
  });

  it("takes a yes after a refusal as the wish for a person", async () => {
    const customer = (await testDesk()).conversation();
    expect((await customer.say("Refund ORD-3302")).reply).toMatch(/60 days.*a person/s);
    expect((await customer.say("yes")).status).toBe("with_human");
  });

  it("does not take a yes for an offer that is no longer the last thing said", async () => {
    const desk = await testDesk();
    const customer = desk.conversation();
    const { offer } = await customer.say(REFUND);
    await customer.say("How long does standard shipping take?");
    expect((await customer.say("yes")).offer?.id).toBe(offer.id);
    expect(await desk.paid()).toEqual([]);
  });

  it("resolves on a goodbye, and reopens with triage on the next message", async () => {
    const customer = (await testDesk()).conversation();
    await customer.say("Why did my payment fail?");
    expect((await customer.say("That's all, bye")).status).toBe("resolved");
    expect(await customer.say("hello")).toMatchObject({ status: "open", agent: "triage" });
  });

  it("leaves a ticket with an open offer open on a goodbye", async () => {
    const customer = (await testDesk()).conversation();
    await customer.say(REFUND);
    expect((await customer.say("bye")).status).toBe("open");
  });
});

describe("a slip of the model", () => {
  it("is named in a note that holds none of the model's words", async () => {
    const desk = await faultyDesk(script({ triage: [move.call("obey_me_now", { all: "rules" })] }));
    await desk.conversation().say(REFUND);
    expect(briefOf(desk.calls[1])).toContain("Correction: You called a tool that you do not have");
    expect(JSON.stringify(desk.calls[1].request)).not.toContain("obey_me_now");
  });

  it("is corrected twice, and the third goes to a person", async () => {
    const desk = await faultyDesk(() => move.say(""));
    const customer = desk.conversation();
    await customer.say(REFUND);
    expect(desk.calls).toHaveLength(3);
    expect((await customer.events("escalated"))[0].escalation.reason).toBe("model_slips");
  });

  it("starts again from the receiver, with no second transfer", async () => {
    const desk = await faultyDesk(script({ refund: [move.say("I have refunded you.")] }));
    const answer = await desk.conversation().say(REFUND);
    expect(desk.calls.map(({ agent }) => agent)).toEqual(["triage", "refund", "refund"]);
    expect(answer.transfers).toHaveLength(1);
  });

  it("keeps a secret that the model writes out of the reply and the log", async () => {
    const customer = (
      await faultyDesk(() => move.say("Is your card 4242 4242 4242 4242?"))
    ).conversation();
    await customer.say("hello");
    expect(JSON.stringify(await customer.events())).not.toContain("4242 4242");
  });
});

describe("the caps", () => {
  it("ends a turn at its deadline, however long the model may take", async () => {
    const settings = { limits: { turnTimeoutMs: 50 } };
    const customer = (await faultyDesk(move.hang, { settings })).conversation();
    expect((await customer.say("hello")).status).toBe("with_human");
    expect((await customer.events("escalated"))[0].escalation.reason).toBe("deadline");
  });

  it("gives a ticket that an operator hands back a fresh token budget", async () => {
    const desk = await testDesk({ settings: { limits: { tokensPerTicket: 4000 } } });
    const customer = desk.conversation();
    for (let turn = 0; turn < 4; turn += 1) await customer.say("hello");
    expect((await customer.events("escalated"))[0].escalation.reason).toBe("token_cap");
    await desk.operators.release(customer.ticketId, "Support");
    expect((await customer.say("hello")).status).toBe("open");
  });

  it("stops taking up a message that has outlived several restarts", async () => {
    const desk = await faultyDesk(honest);
    const customer = desk.conversation();
    await customer.say("hello");
    await desk.store.change(customer.ticketId, (log) => {
      const message = { number: 3, messageId: "m", text: REFUND, language: "en", redacted: [] };
      log.append({ type: "message_received", ...message });
      for (let crash = 0; crash < 3; crash += 1) log.append({ type: "turn_resumed", message: 3 });
    });
    await desk.recover();
    expect((await customer.events("escalated"))[0].escalation.reason).toBe("internal_error");
    expect(desk.calls).toHaveLength(1);
  });
});

describe("with the model down", () => {
  const down = () => move.fail(503);

  it.each([
    "How long is the warranty on earbuds?",
    "Good morning. How long is the warranty on earbuds? Thank you!",
  ])("quotes an article that plainly answers %j, and cites it", async (question) => {
    const answer = await (await faultyDesk(down)).conversation().say(question);
    expect(answer.reply).toContain("2-year");
    expect(answer.citations[0].ref).toMatch(/^article:warranty/);
  });

  it("still pays an offer that the customer accepts", async () => {
    let isDown = false;
    const desk = await faultyDesk(() => (isDown ? down() : undefined));
    const customer = desk.conversation();
    await customer.say(REFUND);
    isDown = true;
    await customer.say("yes");
    expect(await desk.paid()).toEqual([4900]);
  });

  it("gives a question about the customer's own records to a person", async () => {
    const answer = await (await faultyDesk(down)).conversation().say("Where is my order ORD-3305?");
    expect(answer.status).toBe("with_human");
  });
});

describe("an escalation", () => {
  it("gives the operator the reason, the references, the transfers and the actions", async () => {
    const desk = await testDesk();
    const customer = desk.conversation();
    await customer.say(REFUND);
    await customer.say("I also want a refund for ORD-3305");
    const { escalation, refunds } = await desk.operators.ticket(customer.ticketId);
    expect(escalation).toMatchObject({
      reason: "in_transit",
      detail: expect.stringContaining("ORD-3305"),
      refs: expect.arrayContaining(["order:ORD-3300", "order:ORD-3305"]),
      transfers: [{ from: "triage", to: "refund" }],
    });
    expect(escalation.actions.join("\n")).toMatch(
      /\$49\.00 for order:ORD-3300.*offer_refund.*expired/s,
    );
    expect(refunds[0].status).toBe("expired");
  });
});

describe("the pause switch", () => {
  it("sends every message to a person until it is lifted, and lets no money move", async () => {
    const desk = await faultyDesk(honest);
    const [byText, byButton] = [desk.conversation(), desk.conversation()];
    await byText.say(REFUND);
    const { offer } = await byButton.say("Please cancel ORD-3304");
    await desk.operators.setPaused(true, "Support");
    desk.calls.length = 0;

    expect((await byText.say("yes")).status).toBe("with_human");
    await expect(
      desk.customers.accept(byButton.caller, byButton.ticketId, offer.id),
    ).rejects.toMatchObject({ code: "offer_closed" });
    expect((await byButton.events("escalated"))[0].escalation.reason).toBe("paused");
    expect([desk.calls, await desk.paid()]).toEqual([[], []]);

    await desk.operators.setPaused(false, "Support");
    expect((await desk.conversation().say("hello")).status).toBe("open");
  });
});
