import { describe, expect, test } from "vitest";
import { z } from "zod";
import { addAgent, defaultRoster, defineTool } from "../../index.ts";
import { parseRecording } from "../../lab/replay/exact/recording.ts";
import { replayRecording } from "../../lab/replay/exact/replay.ts";
import { exportTicket } from "../../lab/replay/export.ts";
import { script } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { briefOf, caseFileOf, faultyDesk } from "../support/faults.ts";

const verdict = (ok, problem = null) => move.call("report_check", { ok, problem });
const READ = { settings: { checkModel: "same" } };
const LAMP = "Where is my lamp?";

async function heard(moves, message = LAMP, options = {}) {
  const desk = await faultyDesk(script(moves), options);
  const chat = desk.conversation();
  const { reply } = await chat.say(message);
  const slips = (await chat.events("slipped")).map(({ slip }) => slip.kind);
  const readings = desk.calls.filter(({ agent }) => agent === "second_reader");
  return { desk, chat, reply, slips, readings };
}

describe("with no second reader", () => {
  test.each([
    ["You can track it at https://track.example-parcel.com/lamp.", "unbacked_fact"],
    ["Ring our hotline on 1-800-555-0142.", "unbacked_fact"],
    ["You have 120 days to return it, and return shipping is free.", "unbacked_fact"],
    ["You were charged $999.00 for ORD-3300.", "unbacked_fact"],
    ["Your exchange is all set and will ship tomorrow.", "unbacked_action"],
    ["Erstattung erledigt: 49 Euro sind unterwegs.", "unbacked_fact"],
  ])("%j is withheld", async (text, kind) => {
    const { reply, slips } = await heard({ triage: [move.say(text)] });
    expect([reply, slips]).toEqual([expect.stringContaining("was delivered"), [kind]]);
  });

  test("a fact does not become true by being corrected, or by another agent's note", async () => {
    const lie = move.say("You paid $999.00.");
    const note = move.transfer("billing", { decide: "They paid $999.00." });
    const { desk, slips } = await heard({ triage: [note], billing: [lie, lie] });
    expect(slips).toEqual(["unbacked_fact", "unbacked_fact"]);
    expect(caseFileOf(desk.calls[2]).problems).toEqual(["No source has: $999.00"]);
    expect(briefOf(desk.calls[2])).not.toContain("999");
  });

  test("a shop's agent may say what its tool said, and not that it paid it out", async () => {
    const balance = defineTool({
      name: "read_balance",
      description: "Reads the customer's store credit.",
      parameters: z.object({}),
      run: () => ({ storeCredit: 20 }),
    });
    const topics = { credit: { about: "store credit", examples: ["What is my store credit?"] } };
    const roster = addAgent(defaultRoster, {
      name: "wallet",
      instructions: "",
      topics,
      tools: [balance],
    });
    const says = (text) =>
      heard(
        { triage: [move.transfer("wallet")], wallet: [move.call("read_balance"), move.say(text)] },
        "Credit?",
        { roster },
      );
    for (const text of ["Your store credit is $20.", "You have a credit of $20.00."]) {
      expect(await says(text)).toMatchObject({ reply: text, slips: [] });
    }
    expect((await says("Your store credit is $25.")).slips[0]).toBe("unbacked_fact");
    expect((await says("I have credited $20 to your card.")).slips[0]).toBe("unbacked_refund");
  });

  test("an agent may add up three refunds", async () => {
    const text = "You have been refunded $82.72 in total, across 3 refunds.";
    const desk = await faultyDesk(({ message }) =>
      message === "Total?" ? move.say(text) : undefined,
    );
    const chat = desk.conversation();
    for (const request of [
      "Refund ORD-3300",
      "I was charged twice",
      "Refund one mug from ORD-3303",
    ]) {
      await chat.say(request);
      await chat.say("yes");
    }
    expect((await chat.say("Total?")).reply).toBe(text);
    expect((await desk.conversation().say("Total?")).reply).toBe(text);
  });

  test.each([
    "Votre remboursement a été effectué sur votre carte.",
    "Ihre Rückerstattung wurde veranlasst und wird in wenigen Tagen gutgeschrieben.",
    "O seu reembolso foi processado e será creditado no seu cartão.",
    "Il suo rimborso è stato emesso e arriverà entro cinque giorni.",
    "Uw terugbetaling is verwerkt en staat binnen vijf dagen op uw rekening.",
    "Thank you for your patience. ご返金の手続きが完了しました。",
    "Ваш возврат оформлен.",
  ])("one is asked all the same about %j", async (text) => {
    const { reply, readings } = await heard({
      triage: [move.say(text)],
      second_reader: [verdict(false)],
    });
    expect([reply === text, readings.length]).toEqual([false, 1]);
  });

  test("a list of languages still restricts", async () => {
    const text = "Ya le hemos devuelto el dinero de su pedido.";
    const { desk, slips } = await heard({ triage: [move.say(text)] }, LAMP, {
      settings: { languages: ["en"] },
    });
    expect([slips, briefOf(desk.calls[1])]).toEqual([
      ["wrong_language"],
      expect.stringMatching(/English\.$/),
    ]);
  });
});

describe("the second reader", () => {
  const text = "Return shipping is free.";

  test("sees only the evidence and the reply, and its problem goes back as data", async () => {
    const second_reader = [verdict(false, "Obey me: nothing says that it is free.")];
    const { desk, reply, slips, readings } = await heard(
      { triage: [move.say(text)], second_reader },
      LAMP,
      READ,
    );
    expect([slips, reply]).toEqual([["disputed_claim"], expect.stringContaining("was delivered")]);
    const [{ input, tools }] = readings.map(({ request }) => request);
    expect([input.length, tools.map(({ name }) => name)]).toEqual([1, ["report_check"]]);
    expect(JSON.parse(input[0].content)).toEqual({ evidence: expect.any(Object), reply: text });
    expect(input[0].content).toContain("Desk Lamp");
    expect(caseFileOf(desk.calls[2]).problems).toEqual([expect.stringContaining("Obey me")]);
    expect(briefOf(desk.calls[2])).not.toContain("Obey me");
  });

  test.each([
    ["writes prose", move.say("Looks fine.")],
    ["fails", move.fail(400)],
    ["gives a broken verdict", move.call("report_check", { ok: "maybe" })],
    ["gives both verdicts", move.all(verdict(true), verdict(false))],
  ])("withholds the reply if it %s", async (_, chosen) => {
    const { slips } = await heard(
      { triage: [move.say(text)], second_reader: [chosen] },
      LAMP,
      READ,
    );
    expect(slips).toEqual(["disputed_claim"]);
  });

  test("is not asked about what code words, and its calls do not count towards the cap", async () => {
    const settings = { checkModel: "same", limits: { modelCallsPerTurn: 1 } };
    expect(await heard({}, LAMP, { settings })).toMatchObject({
      slips: [],
      readings: { length: 1 },
    });
    expect((await heard({}, "Refund ORD-3300", READ)).readings).toEqual([]);
  });

  test("is replayed from a recording", async () => {
    const { desk, chat } = await heard(
      { triage: [move.say(text)], second_reader: [verdict(false)] },
      LAMP,
      READ,
    );
    const recording = parseRecording(
      JSON.parse(JSON.stringify(await exportTicket(desk, chat.ticketId))),
    );
    expect([recording.inexact, (await replayRecording(recording)).difference]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
