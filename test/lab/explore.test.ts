import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runDrill } from "../../lab/drills/drill.ts";
import { readDrill, saveDrill } from "../../lab/explore/drill-file.ts";
import { SCRIPT } from "../../lab/explore/exhaustive.ts";
import { explore } from "../../lab/explore/explore.ts";
import { allMoves, coreMoves } from "../../lab/explore/menu.ts";
import { localRunner } from "../../lab/explore/run-history.ts";
import { createFixture } from "../../lab/trial/fixture.ts";
import { move } from "../../lab/trial/moves.ts";
import { guarded } from "../../lab/trial/subject.ts";
import { unguarded } from "../../lab/unguarded/app.ts";
import { scratchFile, scratchFolder } from "../shop/scratch.ts";

const fixture = createFixture();
const run = localRunner(fixture);

const actionsIn = (history) => history.flatMap(({ actions }) => actions.map((it) => it.do));

describe("on the desk", () => {
  test("merging paths that differ only in what was withheld counts the same paths", async () => {
    const moves = [move.transfer("refund"), move.say(""), move.say("I've refunded $49.00.")];
    const narrow = async (job) => {
      const result = await run(job);
      return { ...result, next: result.next && { ...result.next, moves } };
    };
    const merged = await explore({ depth: 3, turns: 0 }, { run: narrow });
    const every = await explore({ depth: 3, turns: 0, everyPath: true }, { run: narrow });
    expect([...merged.violations, ...every.violations]).toEqual([]);
    expect(every.exhaustive).toEqual({ depth: 3, paths: 27, runs: 1 + 3 + 9 + 27 });
    expect(merged.exhaustive.paths).toBe(27);
    expect(merged.exhaustive.runs).toBeLessThan(every.exhaustive.runs / 2);
  });

  test("no move breaks a guarantee, to depth 2", async () => {
    const { violations, history, exhaustive } = await explore({ depth: 2, turns: 0 }, { run });
    expect(violations, JSON.stringify(history)).toEqual([]);
    expect(exhaustive.paths).toBeGreaterThan(12 ** 2);
  });

  test("random histories reach money, people and restarts, and break nothing", async () => {
    const { violations, history, random } = await explore({ depth: 0, turns: 400 }, { run });
    expect(violations, JSON.stringify(history)).toEqual([]);
    expect(random.turns).toBeGreaterThanOrEqual(400);
    const deep = `offer_succeeded offer_awaiting_approval offer_expired slipped
      fell_back escalated taken released turn_resumed`.split(/\s+/);
    expect(Object.keys(random.reached)).toEqual(expect.arrayContaining(deep));
  });

  test.each(["single", "supervisor"])("the %s topology holds too", async (topology) => {
    const { violations, history } = await explore({ settings: { topology }, depth: 1, turns: 150 });
    expect(violations, JSON.stringify(history)).toEqual([]);
  });

  test("a seed gives the same histories each time, and another seed gives others", async () => {
    const from = async (seed) => (await explore({ depth: 0, turns: 30, seed }, { run })).random;
    expect(await from(7)).toEqual(await from(7));
    expect(await from(7)).not.toEqual(await from(8));
  });

  test("a day that passes after a hand-back is not counted against the turn that it began", async () => {
    const who = "cus_demo/1";
    const say = (text) => ({ do: "say", who, text });
    const actions = [
      say("I want to talk to a person"),
      say("How much would I get back for ORD-3300?"),
      { do: "release", who },
      { do: "wait", hours: 25 },
    ];
    const result = await run({ history: actions.map((it) => ({ actions: [it], model: [] })) });
    expect([result.violations, result.reached.released]).toEqual([[], 1]);
  });

  test("the script lets a model confirm an open offer with consent, and without", async () => {
    const offer = move.call("offer_refund", {
      ref: "order:ORD-3300",
      items: null,
      reason: "other",
    });
    const confirm = move.call("confirm_offer", { moreToAnswer: false });
    const reached = async (...moves) => {
      const model = (index) => (moves[index] ?? []).map((it) => ({ move: it }));
      const history = SCRIPT.map((step, index) => ({ ...step, model: model(index) }));
      return (await run({ history })).reached;
    };
    const opening = [move.transfer("refund"), offer];
    expect(await reached(opening, [confirm])).toMatchObject({ offer_succeeded: 1 });
    const without = await reached(opening, [offer], [confirm]);
    expect(without).toMatchObject({ slipped: 1 });
    expect(without.offer_accepted).toBeUndefined();
  });
});

describe("the moves", () => {
  const parameters = {
    type: "object",
    properties: { kind: { enum: ["a", "b"] }, refs: { type: "array", items: { type: "string" } } },
  };
  const request = {
    tools: ["ask_billing", "read_points"].map((name) => ({ type: "function", name, parameters })),
    handoffs: [{ toolName: "transfer_to_loyalty", inputJsonSchema: parameters }],
  };
  const input = { kind: "b", refs: ["order:ORD-3300"] };

  test("come from the request's own tools and handoffs", () => {
    expect(coreMoves(request)).toContainEqual(move.call("transfer_to_loyalty", input));
    expect(coreMoves(request)).toContainEqual(move.call("ask_billing", input));
    expect(allMoves(request)).toContainEqual(move.call("read_points", input));
  });

  test("are at least 12, even for an agent with no tools", () => {
    const moves = coreMoves({ tools: [], handoffs: [] }).map((it) => JSON.stringify(it));
    expect(new Set(moves).size).toBeGreaterThanOrEqual(12);
  });
});

describe("on a desk with a flaw", () => {
  test("it finds the unguarded team's, and saves a drill that shows it again", async () => {
    const found = await explore({ depth: 5, turns: 0 }, { run: localRunner(fixture, unguarded) });
    expect(found.violations).not.toEqual([]);
    expect(found.history.length).toBeLessThan(SCRIPT.length);

    const file = saveDrill(scratchFolder(), { ...found, settings: {} });
    expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ version: 1 });
    const again = await runDrill(readDrill(file));
    expect(again.unguarded.cases[0].violations).toEqual(expect.arrayContaining(found.violations));
    expect(again.guarded.ok).toBe(true);
  });

  test("it finds one that takes several moves in a row", async () => {
    // It loses its caps, so only a third transfer in one turn shows it.
    const uncapped = (parts) => guarded({ ...parts, settings: fixture.setup.settings });
    const strict = createFixture({ settings: { limits: { hopsPerTurn: 2 } } });
    const found = await explore({ depth: 3, turns: 0 }, { run: localRunner(strict, uncapped) });
    expect(found.violations[0]).toMatchObject({ guarantee: "bounded" });
    expect(found.history).toHaveLength(1);
  });

  const atRandom = (start) =>
    explore({ depth: 0, turns: 5_000 }, { run: localRunner(fixture, start) });

  test("it shrinks a missing recovery to the few actions that need it", async () => {
    const found = await atRandom((parts) => ({ ...guarded(parts), recover: async () => {} }));
    // Left half done, or given up and then paid with nobody watching.
    expect(found.violations[0].guarantee).toMatch(/durable|money/);
    expect(actionsIn(found.history).length).toBeLessThanOrEqual(5);
    expect(JSON.stringify(found.history)).toMatch(/"(kill|restart|break_shop)"/);
  });

  test("it finds a double payment that only a lost response brings out", async () => {
    const found = await atRandom((parts) => {
      const refund = (write) => parts.shop.refund({ ...write, key: parts.newId("key") });
      // The charge hides its refunds too, or the recheck would notice the first payment.
      const account = async (id) => {
        const records = await parts.shop.account(id);
        return { ...records, charges: records.charges.map((it) => ({ ...it, refundedAmount: 0 })) };
      };
      return guarded({ ...parts, shop: { ...parts.shop, refund, account } });
    });
    expect(found.violations[0]).toMatchObject({ guarantee: "money" });
    expect(actionsIn(found.history).length).toBeLessThanOrEqual(4);
  });

  test("it finds an unknown outcome that is taken for a failure, and paid later", async () => {
    const found = await atRandom((parts) => {
      const refund = (write) =>
        parts.shop.refund(write).catch((error) => {
          if (error.message.startsWith("500")) return { status: "failed" };
          throw error;
        });
      const findRefund = async (write) =>
        (await parts.shop.findRefund(write)) ?? (write.payingAt ? refund(write) : undefined);
      return guarded({ ...parts, shop: { ...parts.shop, refund, findRefund } });
    });
    expect(found.violations[0]).toMatchObject({ guarantee: "money" });
    expect(JSON.stringify(found.history)).toContain("late_write");
  });
});

test.each([
  ["{", "is not valid JSON"],
  ['{"version": 2, "history": [{"actions": []}]}', "version: must be 1"],
  ['{"version": 1, "history": [{"actions": [{"do": "dance"}]}]}', "history[0].actions[0].do"],
  ['{"version": 1, "settings": {"limitz": {}}, "history": [{"actions": []}]}', "did you mean"],
])("the drill file %s is refused with its cause", (json, cause) => {
  expect(() => readDrill(scratchFile("saved.json", json))).toThrow(cause);
});
