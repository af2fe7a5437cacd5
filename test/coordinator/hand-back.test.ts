import { describe, expect, it } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { noticesOf } from "../../outbox/notices.ts";
import { testDesk } from "../support/desk.ts";
import { heldModel } from "../support/http.ts";
import { describePostgres } from "../support/postgres.ts";
import { expectReplayed } from "../support/replayed.ts";

const PERSON = "I want to talk to a person";
const SHIPPING = "How long does standard shipping take?";

async function withPerson(options, first = PERSON) {
  const desk = await testDesk(options);
  const chat = desk.conversation();
  const { ticketId } = await chat.say(first);
  const ticket = () => desk.operators.ticket(ticketId);
  /** Hands back, and gives what the agents then said. */
  async function handBack(given) {
    const { length } = (await ticket()).messages;
    await desk.operators.release(ticketId, "Ana", given);
    await desk.idle();
    const said = (await ticket()).messages.slice(length).filter(({ role }) => role === "agent");
    return said.map(({ text }) => text).join("\n");
  }
  return { desk, chat, ticketId, ticket, handBack, operators: desk.operators };
}

describe("handing back", () => {
  it("has the agents answer what the customer asked meanwhile, once, and mails it", async () => {
    const { desk, chat, ticketId, ticket, handBack, operators } = await withPerson();
    await chat.say(SHIPPING);
    expect((await ticket()).owed).toBe(1);
    const kinds = [];
    desk.store.subscribe(ticketId, (events) =>
      kinds.push(...noticesOf(events).map((it) => it.kind)),
    );
    expect(await handBack()).toContain("business days");
    expect(kinds).toEqual(["agent.replied"]);
    expect(await ticket()).toMatchObject({ status: "open", owed: 0, waitingSince: undefined });
    await operators.take(ticketId, "Ana");
    expect(await handBack()).toBe("");
    await expectReplayed(desk, ticketId);
  });

  it("answers several messages in one turn, and a yes then accepts its offer", async () => {
    const { desk, chat, ticketId, handBack } = await withPerson();
    for (const text of ["Hello?", PERSON, "I want to return ORD-3300", "ok thanks"])
      await chat.say(text);
    expect(await handBack()).toContain("I can refund $49.00");
    const again = (await chat.events("turn_ended")).filter((it) => it.afterHandBack);
    expect(again.map((it) => it.with ?? it.message)).toEqual([3, 3]);
    await chat.say("yes");
    expect(await desk.paid()).toEqual([4900]);
    await expectReplayed(desk, ticketId);
  });

  it("takes no old yes as consent", async () => {
    const { desk, chat, ticketId, handBack, operators } = await withPerson({}, "Hello");
    await operators.take(ticketId, "Ana");
    await chat.say("I want to return ORD-3300");
    await chat.say("yes");
    await handBack();
    expect(await desk.paid()).toEqual([]);
  });

  it("leaves alone what an operator has answered, or says needs no answer", async () => {
    const { chat, ticketId, handBack, operators } = await withPerson();
    await chat.say(SHIPPING);
    await operators.reply(ticketId, "Ana", "About a week.");
    await chat.say("Thank you");
    expect(await handBack()).toBe("");
    await operators.take(ticketId, "Ana");
    await chat.say(SHIPPING);
    expect(await handBack({ answer: false })).toBe("");
  });

  it("keeps the ticket waiting while the agents are paused, and answers it afterwards", async () => {
    const { desk, chat, ticketId, ticket, handBack, operators } = await withPerson({}, "Hello");
    await operators.setPaused(true, "Ana");
    await chat.say(SHIPPING);
    const { waitingSince } = await ticket();
    expect(await operators.release(ticketId, "Ana")).toMatchObject({
      status: "with_human",
      waitingSince,
      notice: expect.stringContaining("paused"),
    });
    await handBack({ evenIfPaused: true });
    expect(await ticket()).toMatchObject({ status: "with_human", owed: 1 });
    await operators.setPaused(false, "Ana");
    expect(await handBack()).toContain("business days");
    await expectReplayed(desk, ticketId);
  });

  it("answers a message whose turn the takeover cut short", async () => {
    const model = heldModel();
    const desk = await testDesk({ model });
    const chat = desk.conversation();
    const turn = chat.say(SHIPPING);
    await model.asked;
    const [{ id }] = (await desk.operators.tickets({ limit: 1 })).tickets;
    await desk.operators.take(id, "Ana");
    await turn;
    model.release();
    await desk.operators.release(id, "Ana");
    await desk.idle();
    expect((await desk.operators.ticket(id)).messages.at(-1).text).toContain("business days");
  });

  it("answers a message that comes in the same moment", async () => {
    const { desk, chat, ticketId, ticket, operators } = await withPerson();
    const received = new Promise((resolve) => desk.store.subscribe(ticketId, resolve));
    const turn = chat.say(SHIPPING);
    await received;
    await operators.release(ticketId, "Ana");
    expect((await turn).reply).not.toBe("");
    await desk.idle();
    expect((await ticket()).messages.at(-1).text).toContain("business days");
  });

  it("drafts again what a takeover dropped", async () => {
    const { ticketId, ticket, handBack, operators } = await withPerson(
      { settings: { mode: "draft" } },
      SHIPPING,
    );
    await operators.take(ticketId, "Ana");
    await handBack();
    expect((await ticket()).drafts).toMatchObject([{ message: 1 }]);
  });

  it("is finished by recovery if the desk stops before it has answered", async () => {
    const { desk, chat, ticketId, ticket } = await withPerson();
    await chat.say(SHIPPING);
    await desk.store.change(ticketId, (log) =>
      log.append({ type: "released", operator: "Ana", owner: "triage", answers: [3] }),
    );
    await desk.recover();
    expect((await ticket()).messages.at(-1).text).toContain("business days");
  });

  it("shows the agents an operator's words without their secrets", async () => {
    const stub = createStubModel(defaultRoster);
    const requests = [];
    const model = { getResponse: (it) => requests.push(it.input) && stub.getResponse(it) };
    const { desk, chat, ticketId, ticket, handBack, operators } = await withPerson({ model });
    await operators.reply(ticketId, "Ana", "The pickup PIN is 482193.");
    await operators.note(ticketId, "Ana", "Their password is hunter22");
    expect((await ticket()).messages.at(-1).text).toBe("The pickup PIN is 482193.");
    await chat.say(SHIPPING);
    await handBack();
    await operators.briefing(ticketId, "Ana");
    expect(JSON.stringify(requests)).toContain("The pickup PIN is [code removed]");
    expect(JSON.stringify(requests) + (await expectReplayed(desk, ticketId))).not.toMatch(
      /PIN is 4|hunter22/,
    );
  });
});

describePostgres("handing back on PostgreSQL", (postgres) => {
  it("answers under the ticket's lease", async () => {
    const { chat, handBack } = await withPerson({ url: await postgres.newDatabase() });
    await chat.say(SHIPPING);
    expect(await handBack()).toContain("business days");
  });
});
