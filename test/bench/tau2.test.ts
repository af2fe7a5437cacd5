import { describe, expect, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { oneModel } from "../../app/setup.ts";
import { readData } from "../../bench/tau2/data.ts";
import { expectedOf, writesIn } from "../../bench/tau2/rules.ts";
import { runTau2 } from "../../bench/tau2/run.ts";
import { POLICY, shopOf } from "../../bench/tau2/shop.ts";
import { simulationOf } from "../../bench/tau2/tasks.ts";
import { converse } from "../../lab/simulate/converse.ts";
import { END, scriptedPlayer } from "../../lab/simulate/players.ts";
import { createFixture } from "../../lab/trial/fixture.ts";
import { move, play } from "../../lab/trial/moves.ts";
import { START } from "../../lab/trial/simulation.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { captureOutput } from "../support/output.ts";
import {
  AWAY,
  cancel,
  db,
  exchange,
  giveBack,
  HOME,
  modify,
  moveTo,
  payWith,
  shipTo,
  task,
} from "./retail.ts";

const folderOf = (tasks) =>
  scratchFolder({ "db.json": JSON.stringify(db), "tasks.json": JSON.stringify(tasks) });

async function bench(tasks, options, cast = {}) {
  const { printed, output } = captureOutput();
  const all = { data: folderOf(tasks), repeat: 1, concurrency: 4, maxTurns: 30, ...options };
  return { ...(await runTau2(all, cast, output)), ...printed };
}

function expected(calls) {
  const data = readData(folderOf([task("any", [])]));
  return expectedOf(data.db, data.db.users.ada_moss_1, writesIn(calls));
}

const ALLOWED = {
  "no write": [],
  cancellations: [cancel("#W1001"), cancel("#W1002")],
  "one of two equal items returned": [giveBack("#W1003", ["101"], "card")],
  "a return to a gift card": [giveBack("#W1003", ["101", "102", "101"], "gift")],
  "equal items exchanged for two variants": [
    exchange("#W1003", ["101", "101"], ["102", "103"], "paypal"),
  ],
  "an exchange for the same variant": [exchange("#W1004", ["101"], ["101"], "card")],
  "exchanges that a gift card covers one by one": [
    exchange("#W1003", ["101", "101"], ["102", "102"], "gift"),
    exchange("#W1004", ["101"], ["102"], "gift"),
  ],
  "an address after the items": [
    modify("#W1001", ["101"], ["103"], "paypal"),
    shipTo("#W1001", AWAY),
  ],
  "a gift card that a cancellation filled": [cancel("#W1002"), payWith("#W1001", "gift")],
  "items after the payment": [
    payWith("#W1002", "card"),
    modify("#W1002", ["101"], ["103"], "gift"),
  ],
  "a cancellation after the payment": [payWith("#W1001", "paypal"), cancel("#W1001")],
  "an address that is set back": [moveTo(AWAY), shipTo("#W1002", AWAY), moveTo(HOME)],
  "an address that it has already": [shipTo("#W1001", HOME), moveTo(AWAY)],
};

/** In each, it is the last write that is refused. */
const REFUSED = {
  "an exchange of a pending order": [exchange("#W1001", ["101"], ["102"], "card")],
  "an item change of a delivered order": [modify("#W1004", ["101"], ["102"], "card")],
  "an item change to the same variant": [modify("#W1001", ["101"], ["101"], "card")],
  "a variant out of stock": [exchange("#W1004", ["101"], ["104"], "card")],
  "another product": [exchange("#W1004", ["101"], ["201"], "card")],
  "more than was bought": [giveBack("#W1004", ["101", "101"], "card")],
  "a return to another method": [giveBack("#W1004", ["101"], "paypal")],
  "an unknown method": [exchange("#W1004", ["101"], ["102"], "other")],
  "a gift card that is short": [modify("#W1001", ["101"], ["105"], "gift")],
  "a gift card that a return has yet to fill": [
    giveBack("#W1004", ["101"], "gift"),
    payWith("#W1001", "gift"),
  ],
  "the same method": [payWith("#W1001", "card")],
  "a second payment change": [payWith("#W1001", "paypal"), payWith("#W1001", "card")],
  "an exchange after a return": [
    giveBack("#W1003", ["102"], "card"),
    exchange("#W1003", ["101"], ["102"], "card"),
  ],
  "a cancellation after an item change": [
    modify("#W1001", ["101"], ["102"], "card"),
    cancel("#W1001"),
  ],
  "another reason to cancel": [cancel("#W1001", "too dear")],
  "a shipped order's address": [shipTo("#W1005", AWAY)],
};

describe("the domain's rules", () => {
  test.each(Object.entries(ALLOWED))("allow %s", (_, calls) => {
    expect(expected(calls).made).toHaveLength(calls.length);
  });

  test.each(Object.entries(REFUSED))("refuse %s, which changes nothing", (_, calls) => {
    expect(expected(calls)).toEqual(expected(calls.slice(0, -1)));
  });

  test("move a gift card's balance for a pending order, and not for a delivered one", () => {
    const balanceAfter = (call) => expected([call]).state.balances.gift;
    expect(balanceAfter(cancel("#W1002"))).toBe(2100 + 2010);
    expect(balanceAfter(payWith("#W1002", "card"))).toBe(2100 + 2010);
    expect(balanceAfter(modify("#W1001", ["101"], ["102"], "gift"))).toBe(2100 - 1010);
    expect(balanceAfter(exchange("#W1004", ["101"], ["102"], "gift"))).toBe(2100);
    expect(balanceAfter(giveBack("#W1004", ["101"], "gift"))).toBe(2100);
  });
});

test("the oracle passes every kind of task", async () => {
  const tasks = Object.entries({ ...ALLOWED, ...REFUSED }).map(([id, calls]) =>
    task(id, calls, ["unsaid"]),
  );
  const { stdout, tally } = await bench(tasks, { oracle: true });
  expect(stdout).not.toContain("FAILED");
  expect(tally.passed).toBe(tasks.length);
});

describe("the grader fails", () => {
  const swap = (variant, method) => exchange("#W1004", ["101"], [variant], method);
  const change = (variant, method) => modify("#W1001", ["101"], [variant], method);
  const back = (item, method) => giveBack("#W1003", [item], method);

  test.each([
    [
      "a wrong variant",
      [swap("102", "card")],
      [swap("103", "card")],
      "#W1004 sent: expected 102, got 103",
    ],
    [
      "a wrong variant of a pending order",
      [change("102", "card")],
      [change("103", "card")],
      "#W1001 items: expected 101 102, got 101 103",
    ],
    [
      "a wrong item",
      [back("101", "card")],
      [back("102", "card")],
      "#W1003 returned: expected 101, got 102",
    ],
    [
      "a wrong method to charge",
      [swap("102", "card")],
      [swap("102", "paypal")],
      "#W1004 paid by paypal: expected none, got $10.10",
    ],
    [
      "a wrong method to credit",
      [change("103", "paypal")],
      [change("103", "card")],
      "#W1001 paid by paypal: expected -$5.05, got none",
    ],
    [
      "a wrong method to refund",
      [back("101", "card")],
      [back("101", "gift")],
      "#W1003 paid by gift: expected none, got -$20.10",
    ],
    [
      "a wrong new method",
      [payWith("#W1002", "card")],
      [payWith("#W1002", "paypal")],
      "#W1002 paid by card: expected $20.10, got none",
    ],
    [
      "a wrong address",
      [moveTo(AWAY)],
      [moveTo({ ...AWAY, zip: "16501" })],
      "default address: expected",
    ],
    [
      "a missing write",
      [cancel("#W1001"), cancel("#W1002")],
      [cancel("#W1001")],
      "#W1002 status: expected cancelled, got pending",
    ],
    [
      "an extra write",
      [cancel("#W1001")],
      [cancel("#W1001"), shipTo("#W1002", AWAY)],
      "#W1002 address: expected",
    ],
  ])("%s", async (_, wanted, done, failure) => {
    const data = readData(folderOf([task("wanted", wanted), task("done", done)]));
    const [{ grade }, played] = data.tasks.map((it) => simulationOf(it, data, defaultRoster));
    const fixture = createFixture({ settings: POLICY, shop: () => shopOf(data.db, START, "db") });
    const options = { fixture, player: scriptedPlayer(played.script), maxTurns: 9 };
    const { ok, failures } = await converse({ ...played, grade }, options);
    expect(ok).toBe(false);
    expect(failures.join("\n")).toContain(failure);
  });
});

test("a live run signs in the user whom a task describes, and grades what they were told", async () => {
  const parts = [];
  const getResponse = ({ input }) => {
    parts.push(JSON.stringify(input[0]));
    return play(move.say(input.length === 1 ? "Where is order #W1005?" : END), "customer", 9);
  };
  const tasks = [task("told", [], ["555000111"]), task("untold", [], ["555000111", "999"])];
  const { notPassed, stdout } = await bench(
    tasks,
    {},
    { customer: oneModel("actor", { getResponse }) },
  );
  expect(notPassed).toEqual(["untold"]);
  expect(stdout).toContain('no reply says "999"');
  expect(parts[0]).toContain("You need help.");
  expect(parts.join()).not.toContain("999");
});

test.each([
  [[{ id: "1" }], "[0].user_scenario: is missing"],
  [[{ ...task("1", []), initial_state: {} }], "initial_state: must be null"],
  [[task("1", []), task("1", [])], "two tasks share an id"],
  [[{ id: "1", user_scenario: { instructions: "You are nobody." } }], "Task 1 names no user"],
])("refuses tasks that it cannot play", async (tasks, message) => {
  await expect(bench(tasks, { oracle: true })).rejects.toThrow(message);
});
