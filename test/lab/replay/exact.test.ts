import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defaultRoster } from "../../../agents/default-roster.ts";
import { createStubModel } from "../../../agents/models/stub/index.ts";
import { addAgent } from "../../../agents/roster.ts";
import { defineTool } from "../../../agents/tools/tool.ts";
import { escalate } from "../../../coordinator/messages/escalate.ts";
import { DESK, send } from "../../../coordinator/messages/send.ts";
import { DAY_MS, HOUR_MS, systemClock } from "../../../domain/clock.ts";
import { Gate } from "../../../lab/replay/exact/gate.ts";
import { parseRecording } from "../../../lab/replay/exact/recording.ts";
import { acceptRun, replayRecording } from "../../../lab/replay/exact/replay.ts";
import { exportTicket } from "../../../lab/replay/export.ts";
import { faultyModel, script } from "../../../lab/trial/faulty-model.ts";
import { move } from "../../../lab/trial/moves.ts";
import { SimulatedProcess } from "../../../lab/trial/simulated-process.ts";
import { simulatedClock } from "../../../lab/trial/simulation.ts";
import { fakeClock, testDesk } from "../../support/desk.ts";
import { switchableShop } from "../../support/faults.ts";
import { testServer } from "../../support/http.ts";

const RETURN = "I want to return ORD-3300";
const stub = createStubModel(defaultRoster);
const scripted = (moves) => faultyModel(stub, script(moves));

/** A model that leaves its nth call hanging until `release`. `asked` resolves when that call comes. */
function stallingModel(nth, model = stub) {
  let calls = 0;
  const stalling = {};
  stalling.asked = new Promise((asked) => {
    const released = new Promise((release) => Object.assign(stalling, { release }));
    stalling.getResponse = async (request) => {
      if (++calls === nth) {
        asked();
        await released;
      }
      return model.getResponse(request);
    };
  });
  return stalling;
}

/** A clock whose deadlines come only when the test says so. */
function withAlarms(clock) {
  const gate = new Gate();
  const alarm = (ms, ring) => gate.setAlarm(ms, ring);
  return { ...clock, alarm, ringNext: () => gate.ringNext() };
}

/** Exports a ticket, and checks that its recording replays from JSON. Gives the replayed log. */
async function roundTrip(desk, ticketId, options) {
  const exported = await exportTicket(desk, ticketId);
  expect(exported.inexact).toBeUndefined();
  const recording = parseRecording(JSON.parse(JSON.stringify(exported)));
  const run = await replayRecording(recording, options);
  expect(run).toMatchObject({ difference: undefined, missing: [] });
  expect(await replayRecording(recording, options)).toEqual(run);
  expect(run.events).toHaveLength((await desk.store.tickets.events(ticketId)).length);
  return JSON.stringify(run.events);
}

// On a clock that stands still, only the log's order says what happened first.
describe.each([
  ["a running clock", simulatedClock],
  ["a still clock", fakeClock],
])("a ticket exported on %s replays exactly", (_, makeClock) => {
  async function open(options = {}, customerId = "cus_demo") {
    const desk = await testDesk({ clock: makeClock(), ...options });
    const chat = desk.conversation(customerId, { guest: options.guest });
    const press = (button, { offer }) =>
      desk.customers[button](chat.caller, chat.ticketId, offer.id);
    return { desk, chat, press, replayed: (it) => roundTrip(desk, chat.ticketId, it) };
  }

  test("with articles, a change of topic, a yes and a goodbye", async () => {
    const { chat, replayed } = await open();
    for (const text of ["How long is the warranty?", "I was charged twice", "yes", RETURN, "no"]) {
      await chat.say(text);
    }
    await chat.say("Thanks, bye");
    await chat.say("¿Cuánto tarda el envío?");
    expect(await replayed()).toMatch(/"succeeded".*"declined".*"resolved".*"reopened"/);
  });

  test("with buttons, an approval and a rejection", async () => {
    const { desk, chat, press, replayed } = await open();
    await press("decline", await chat.say(RETURN));
    const { offer } = await press("accept", await chat.say("I want to return ORD-3306"));
    await desk.operators.reject(offer.id, "Sam");
    const again = await press("accept", await chat.say("I want to return ORD-3306"));
    desk.clock.advance(3 * DAY_MS);
    await desk.operators.approve(again.offer.id, "Sam");
    expect(await replayed()).toMatch(/"declined".*"rejected".*"succeeded"/);
  });

  test("with an operator's reply, note, refunds, release and resolution", async () => {
    const { desk, chat, replayed } = await open();
    const { ticketId } = await chat.say(RETURN);
    const refund = { operator: "Sam", chargeId: "ch_3301", amount: 500, requestId: "one" };
    await desk.operators.refund(ticketId, refund);
    await desk.operators.refund(ticketId, { ...refund, requestId: "2", amount: 1e6 }).catch(String);
    await chat.say(RETURN);
    await desk.operators.reply(ticketId, "Sam", "Let me look.");
    await desk.operators.note(ticketId, "Ana", "A regular.");
    await chat.say("Thank you");
    await desk.operators.release(ticketId, "Sam");
    await chat.say(RETURN);
    await desk.operators.resolve(ticketId, "Sam");
    await desk.operators.refund(ticketId, { ...refund, requestId: "after" });
    expect(await replayed()).toMatch(/"basis":"operator".*"note_added".*"released".*"resolved"/);
  });

  test.each([1, 2])("with a takeover during model call %i", async (nth) => {
    const model = stallingModel(nth + 2);
    const { desk, chat, replayed } = await open({ model });
    const { ticketId } = await chat.say("How long is the warranty?");
    const turn = chat.say(RETURN);
    await model.asked;
    await desk.operators.take(ticketId, "Sam");
    await turn;
    expect(await replayed()).toMatch(/"taken".*"abandoned"/);
  });

  test("with a takeover while the shop hangs", async () => {
    const condition = switchableShop();
    const wrapShop = condition.wrap;
    const { desk, chat, replayed } = await open({ wrapShop });
    const { ticketId } = await chat.say("Hello");
    condition.fail("hang");
    const received = new Promise((resolve) => desk.store.subscribe(ticketId, resolve));
    const turn = chat.say(RETURN);
    await received;
    await desk.operators.take(ticketId, "Sam");
    await turn;
    await condition.mend();
    await desk.operators.release(ticketId, "Sam");
    await chat.say(RETURN);
    expect(await replayed()).toMatch(/"taken".*"offer_made"/);
  });

  test("with a second message and a button while the model thinks", async () => {
    const model = stallingModel(3);
    const { desk, chat, press, replayed } = await open({ model });
    const offered = await chat.say(RETURN);
    const first = chat.say("How long does shipping take?");
    await model.asked;
    const second = chat.say("Where is ORD-3305?");
    await press("accept", offered);
    model.release();
    await Promise.all([first, second, desk.idle()]);
    expect(await replayed()).toContain('"succeeded"');
  });

  test("with slips", async () => {
    const triage = [move.say("I have refunded $49.00."), move.cutOff("Let me")];
    const refund = [undefined, move.all(move.think("Hm."), move.call("no_such_tool", "{"))];
    const { chat, replayed } = await open({ model: scripted({ triage, refund }) });
    await chat.say(RETURN);
    await chat.say("I want to return ORD-3301");
    expect((await replayed()).match(/"slipped"/g)).toHaveLength(3);
  });

  test("with an outage, its retries and the fallback", async () => {
    const triage = [move.fail(429, "slow_down"), move.fail(500), move.fail(503), move.fail(401)];
    const { chat, replayed } = await open({ model: scripted({ triage }) });
    await chat.say("Which payment methods do you accept?");
    await chat.say(RETURN);
    expect(await replayed()).toMatch(/HTTP 429 slow_down.*"fell_back".*"model_unavailable"/);
  });

  test("with a model's timeout", async () => {
    const settings = { limits: { modelTimeoutMs: 1 } };
    const { chat, replayed } = await open({ settings, model: scripted({ triage: [move.hang()] }) });
    await chat.say(RETURN);
    expect(await replayed()).toContain("no answer in 1 ms");
  });

  test("with a turn that reaches its deadline", async () => {
    const clock = withAlarms(makeClock());
    const model = stallingModel(2);
    const { chat, replayed } = await open({ model, clock });
    const turn = chat.say(RETURN);
    await model.asked;
    clock.ringNext();
    await turn;
    expect(await replayed()).toMatch(/"abandoned".*"deadline"/);
  });

  test.each(["down", "lost_response", "lost_request"])("with a shop fault: %s", async (fault) => {
    const condition = switchableShop();
    const wrapShop = condition.wrap;
    const { desk, chat, replayed } = await open({ wrapShop });
    await chat.say(RETURN);
    condition.fail(fault);
    await chat.say("yes");
    await desk.recover();
    await condition.mend();
    desk.clock.advance(HOUR_MS);
    await desk.recover();
    expect(await replayed()).toMatch(/"failed":true.*"succeeded"/);
  });

  test("with a refund that is pending, succeeds, and fails weeks later", async () => {
    const answers = ["pending", "succeeded", "failed"];
    const wrapShop = (shop) => ({
      ...shop,
      refund: async () => ({ status: "pending", providerId: "re_1" }),
      findRefund: async () => ({ status: answers.shift(), providerId: "re_1" }),
    });
    const { desk, chat, press, replayed } = await open({ wrapShop });
    const { offer } = await press("accept", await chat.say(RETURN));
    for (const step of [desk.recover, desk.recover, () => desk.recheckRefund(offer.id)]) {
      desk.clock.advance(DAY_MS);
      await step();
    }
    expect(await replayed()).toMatch(/"pending".*"succeeded".*"offer_failed"/);
  });

  test.each([1, 2, 3, 4, 5, 6, 7])("with a crash after %i more effects", async (effects) => {
    const { desk, chat, replayed } = await open();
    const { ticketId } = await chat.say(RETURN);
    const running = Object.assign(new SimulatedProcess(), { effectsLeft: effects });
    const wrapShop = (shop) => running.shop(shop);
    const dying = await testDesk({ store: running.store(desk.store), clock: desk.clock, wrapShop });
    await dying.conversation("cus_demo", { ticketId }).say("yes").catch(String);
    await desk.recover();
    expect(await replayed()).toContain('"succeeded"');
  });

  test("with offers that lapse", async () => {
    const { desk, chat, press, replayed } = await open();
    await chat.say(RETURN);
    desk.clock.advance(2 * DAY_MS);
    await desk.recover();
    const second = await chat.say(RETURN);
    desk.clock.advance(2 * DAY_MS);
    await press("accept", second).catch(String);
    expect((await replayed()).match(/"timed_out"/g)).toHaveLength(2);
  });

  test("with drafts that are sent, edited and discarded", async () => {
    const { desk, chat, replayed } = await open({ settings: { mode: "draft" } });
    for (const [decide, text] of [["sendDraft"], ["sendDraft", "Of course."], ["discardDraft"]]) {
      const { ticketId } = await chat.say(RETURN);
      const [{ id }] = (await desk.operators.ticket(ticketId)).drafts;
      await desk.operators[decide](ticketId, { draftId: id, operator: "Sam", text });
    }
    expect(await replayed()).toMatch(/"sent".*"edited".*"discarded"/);
  });

  test("with a channel that gives it to a person", async () => {
    const { desk, chat, replayed } = await open();
    const { ticketId } = await chat.say(RETURN);
    const cause = { reason: "undelivered", detail: "The reply was refused." };
    await desk.store.change(ticketId, async (log, tx) => {
      send(log, [{ ...DESK, text: await escalate(desk, log, tx, cause) }]);
    });
    expect(await replayed()).toContain('"undelivered"');
  });

  test("while the agents are paused", async () => {
    const { desk, chat, press, replayed } = await open();
    const offered = await chat.say(RETURN);
    await desk.operators.setPaused(true, "Sam");
    await press("accept", offered).catch(String);
    await desk.operators.release(chat.ticketId, "Sam");
    await chat.say(RETURN);
    expect((await replayed()).match(/"reason":"paused"/g)).toHaveLength(2);
  });

  test("with secrets in a guest's message", async () => {
    const { chat, replayed } = await open({ guest: true }, "guest_7");
    await chat.say("My card 4111 1111 1111 1111, cvv 123, and my password is hunter22");
    await chat.say("I want a person. Write to me at jo@mail.test");
    expect(await replayed()).toMatch(/"redacted":\["card".*"contact_given"/);
  });

  test("when the customer's other tickets and the day's total decided it", async () => {
    const settings = { refunds: { autoPerCustomer: 1, dailyCap: { USD: 6_000 } } };
    const { desk, chat, replayed } = await open({ settings });
    const refund = async (conversation, order) => {
      await conversation.say(`I want to return ${order}`);
      await conversation.say("yes");
      desk.clock.advance(HOUR_MS);
    };
    await refund(desk.conversation(), "ORD-3301");
    await refund(desk.conversation("cus_frequent"), "ORD-3325");
    await refund(chat, "ORD-3300");
    await refund(desk.conversation("cus_repeat"), "ORD-3324");
    expect(await replayed()).toContain('"approvalRules":["customer_cap","daily_cap"]');
  });

  test("when it is exported in the middle of a turn", async () => {
    const model = stallingModel(4);
    const { chat, replayed } = await open({ model });
    await chat.say("How long is the warranty?");
    const turn = chat.say(RETURN);
    await model.asked;
    expect(await replayed()).toContain('"transferred"');
    model.release();
    await turn;
  });

  describe("under a supervisor", () => {
    const QUESTIONS = ["What is the refund window?", "How long is the earbuds warranty?"];
    const settings = { topology: "supervisor" };

    test("with an operator's briefing", async () => {
      const { desk, chat, replayed } = await open();
      const { ticketId } = await chat.say(RETURN);
      await desk.operators.briefing(ticketId, "Sam", QUESTIONS[0]);
      await chat.say("yes");
      expect(await replayed()).toMatch(/"briefing_made".*"succeeded"/);
    });

    test("with workers that answer at once", async () => {
      const { chat, replayed } = await open({ settings });
      await chat.say(QUESTIONS.join(" "));
      expect(await replayed()).toContain('"agent":"worker_2"');
    });

    /** Worker 1's model answers only once `release` is called. `othersDone` follows worker 2's. */
    function slowFirstWorker() {
      const slow = stallingModel(1);
      let answered: () => void;
      const second = new Promise((resolve) => {
        answered = resolve;
      });
      const fast = { getResponse: (request) => stub.getResponse(request).finally(answered) };
      const byAgent = { worker_1: slow, worker_2: fast };
      const models = (_name, user) => ({ name: "test", model: byAgent[user?.agent] ?? stub });
      const othersDone = Promise.all([slow.asked, second]).then(() => setImmediate());
      return { models, release: slow.release, othersDone };
    }

    test("with workers that answer out of order", async () => {
      const { models, release, othersDone } = slowFirstWorker();
      const { chat, replayed } = await open({ settings, models });
      const turn = chat.say(QUESTIONS.join(" "));
      await othersDone.then(release);
      await turn;
      expect(await replayed()).toMatch(/"agent":"worker_2".*"agent":"worker_1"/);
    });

    test("with a worker that runs out of time", async () => {
      const { models, othersDone } = slowFirstWorker();
      const clock = withAlarms(makeClock());
      const { chat, replayed } = await open({ settings, models, clock });
      const turn = chat.say(QUESTIONS.join(" "));
      await othersDone.then(clock.ringNext);
      await turn;
      const log = await replayed();
      expect(log).toContain('"abandoned"');
      expect(log).toContain("ran out of time");
    });
  });
});

test("a ticket chatted through the server, on the real clock, replays exactly", async () => {
  const { desk, customer, operator } = await testServer({ clock: systemClock });
  const { ticketId, offer } = (await customer.chat("I want to return ORD-3306")).body;
  await customer.post(`/api/tickets/${ticketId}/offers/${offer.id}/accept`, {});
  await operator.post(`/api/operator/refunds/${offer.id}/approve`, {});
  await customer.chat("I want to talk to a person", { ticketId });
  expect(await roundTrip(desk, ticketId)).toMatch(/"succeeded".*"customer_request"/);
});

test("an export never runs a shop's own tool", async () => {
  let runs = 0;
  const parameters = z.object({});
  const tool = defineTool({ name: "find_stock", description: "", parameters, run: () => ++runs });
  const topics = { stock: { about: "stock", examples: ["Is it in stock?"] } };
  const roster = addAgent(defaultRoster, {
    name: "stock",
    instructions: "",
    topics,
    tools: [tool],
  });
  const stock = [move.call("find_stock"), move.say("It is in stock.")];
  const model = scripted({ triage: [move.transfer("stock")], stock });
  const desk = await testDesk({ roster, model });
  const { ticketId } = await desk.conversation().say("Is it in stock?");

  expect(await roundTrip(desk, ticketId, { roster })).toContain("find_stock");
  expect(runs).toBe(1);
});

describe("when the desk now behaves differently", () => {
  async function recorded(...messages) {
    const desk = await testDesk({ clock: simulatedClock() });
    const chat = desk.conversation();
    for (const message of messages) await chat.say(message);
    return { desk, recording: await exportTicket(desk, chat.ticketId) };
  }
  const under = (recording, refunds) => ({
    ...recording,
    settings: { ...recording.settings, refunds: { ...recording.settings.refunds, ...refunds } },
  });

  test("the first difference names the event, the field and both values", async () => {
    const { recording } = await recorded("I want to return ORD-3301");
    const { difference } = await replayRecording(under(recording, { lateFeePercent: 20 }));
    expect(difference).toMatch(
      /^event \d+ \(offer_made\), offer\.terms\.fee\n {2}recorded: 400\n {2}now: {6}800$/,
    );
  });

  test("the replay goes on to the end, and the new log can be accepted", async () => {
    const { recording } = await recorded(RETURN, "yes", "Where is ORD-3305?");
    const changed = under(recording, { approvalAbove: { USD: 100 } });
    const updated = await acceptRun(changed, await replayRecording(changed));

    expect(JSON.stringify(updated.events)).toMatch(/"awaiting_approval".*GLX3305US/);
    expect((await replayRecording(updated)).difference).toBeUndefined();
  });

  test("a run that lacked an answer cannot be accepted", async () => {
    const { recording } = await recorded("I want to return ORD-3306", "yes");
    const changed = under(recording, { approvalAbove: { USD: 100_000 } });
    const run = await replayRecording(changed);

    expect(run.missing).toContain("the shop's answer to refund");
    expect(await acceptRun(changed, run)).toBeUndefined();
  });

  test("the export itself says so", async () => {
    const { desk, recording } = await recorded("I want to return ORD-3301");
    const { settings } = under(recording, { windowDays: 45 });
    const { inexact } = await exportTicket({ ...desk, settings }, recording.ticketId);
    expect(inexact).toContain("offer.terms.fee");
  });
});

test("a newer or damaged recording is refused", () => {
  const format = "handoff-desk-recording";
  expect(() => parseRecording({ format, version: 2 })).toThrow(/version 2.*Upgrade/);
  expect(() => parseRecording({ format, version: 1, events: [] })).toThrow(/damaged/);
});
