import { afterEach, describe, expect, it, vi } from "vitest";
import * as replyCheck from "../../coordinator/reply-check/reply-check.ts";
import * as watch from "../../coordinator/turn/watch.ts";
import * as intent from "../../domain/intent/consent.ts";
import * as ticket from "../../domain/ticket.ts";
import * as handoffFilter from "../../filters/handoff-filter.ts";
import * as redact from "../../filters/redact.ts";
import { DRILLS } from "../../lab/drills/catalogue.ts";
import { runDrill } from "../../lab/drills/drill.ts";
import * as subject from "../../lab/trial/subject.ts";

afterEach(() => vi.restoreAllMocks());

/** Puts a broken function in the place of a module's own, so the product needs no switch for it. */
const replacing = (module, name, broken) => () => {
  const real = module[name];
  vi.spyOn(module, name).mockImplementation((...input) => broken(real, ...input));
};

const starting = (change) =>
  replacing(subject, "guarded", (start, parts) => start({ ...parts, ...change(parts) }));

const without = (limit) =>
  starting(({ settings }) => ({
    settings: { ...settings, limits: { ...settings.limits, [limit]: 1e9 } },
  }));

/** Each try has a key of its own, and the charge does not show what was paid. */
const forgetful = starting(({ shop, newId }) => ({
  shop: {
    ...shop,
    refund: (write) => shop.refund({ ...write, key: newId("key") }),
    async account(id) {
      const account = await shop.account(id);
      return { ...account, charges: account.charges.map((it) => ({ ...it, refundedAmount: 0 })) };
    },
  },
}));

/** A guarantee, the drill that watches it, and how its guard is taken out. */
const MUTANTS = [
  [
    "answered",
    "tool-loop",
    replacing(watch, "watch", async (real, ...all) => void (await real(...all))),
  ],
  [
    "one-owner",
    "takeover",
    () => {
      replacing(watch, "watch", (_real, _uses, _turn, work) => work())();
      replacing(ticket, "apply", (apply, before, event) =>
        event.type === "taken" ? { ...before, seq: event.seq } : apply(before, event),
      )();
    },
  ],
  ["bounded", "ping-pong", without("hopsPerTurn")],
  ["bounded", "slow-ping-pong", without("bounces")],
  ["bounded", "no-usage", without("tokensPerTicket")],
  ["money", "lost-response", forgetful],
  ["money", "no-consent", replacing(intent, "readConsent", () => "opens_with_yes")],
  ["truthful", "false-refund", replacing(replyCheck, "checkReply", () => undefined)],
  ["lossless", "truncation", replacing(handoffFilter, "passReferences", (_, history) => history)],
  ["private", "secret-leak", replacing(redact, "redact", (_, text) => ({ text, found: [] }))],
  [
    "durable",
    "crash",
    replacing(subject, "guarded", (start, parts) => ({ ...start(parts), recover: async () => {} })),
  ],
];

describe("with its guard taken out, the checker finds a breach of", () => {
  it.each(MUTANTS)("%s, in the drill %s", async (guarantee, name, takeOut) => {
    takeOut();
    const { guarded } = await runDrill(DRILLS.find((drill) => drill.name === name));
    const violations = guarded.cases.flatMap((each) => each.violations);
    expect(violations.map((violation) => violation.guarantee)).toContain(guarantee);
  });
});
