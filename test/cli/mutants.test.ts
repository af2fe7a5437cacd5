import { describe, expect, it } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { runNode } from "../support/process.ts";

const REGISTER = new URL("mutants/register.mjs", import.meta.url).href;

/** A guarantee, the drill that watches it, and the guard to take out: file, pattern, replacement. */
const MUTANTS = [
  ["answered", "tool-loop", [["coordinator/turn/take-turn", "if \\(stop\\)", "if (false)"]]],
  [
    "one-owner",
    "takeover",
    [
      ["coordinator/turn/take-turn", 'type === "taken"', "false"],
      ["coordinator/turn/exit", "if \\(log.ticket.owner === HUMAN\\)", "if (false)"],
    ],
  ],
  ["bounded", "ping-pong", [["coordinator/runs/transfer", ">= limits.hopsPerTurn", "> 99"]]],
  ["bounded", "slow-ping-pong", [["coordinator/runs/transfer", ">= limits.bounces", "> 99"]]],
  ["bounded", "no-usage", [["coordinator/turn/budget", "this.left.tokens < tokens", "false"]]],
  ["money", "lost-response", [["actions/settlement", "key: id,", "key: String(Math.random()),"]]],
  ["money", "no-consent", [["coordinator/runs/owner-run", '=== "opens_with_yes"', '!== ""']]],
  ["truthful", "false-refund", [["coordinator/turn/turn", "if \\(slip\\)", "if (false)"]]],
  [
    "lossless",
    "truncation",
    [["agents/handoffs", "inputFilter: passReferences", "inputFilter: undefined"]],
  ],
  [
    "private",
    "secret-leak",
    [["coordinator/safe-text", "return redact\\(text\\)", "return { text, found: [] }"]],
  ],
  [
    "durable",
    "crash",
    [["coordinator/recovery", "await store.tickets.unfinished\\([^)]*\\)", "[]"]],
  ],
];

describe("with its guard taken out, the checker finds a breach of", () => {
  it.each(MUTANTS)("%s, in the drill %s", async (guarantee, drill, mutations) => {
    const args = [
      "--import",
      REGISTER,
      packagePath("dist", "cli", "main.js"),
      "drill",
      drill,
      "--json",
    ];
    const { code, stdout, stderr } = await runNode(args, {
      env: { MUTATIONS: JSON.stringify(mutations) },
    }).exited;
    expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
    const violations = JSON.parse(stdout).drills[0].guarded.cases.flatMap(
      (each) => each.violations,
    );
    expect(violations.map((violation) => violation.guarantee)).toContain(guarantee);
  });
});
