import { type ModelFault, script } from "../trial/faulty-model.ts";
import { type Move, move } from "../trial/moves.ts";
import type { Drill, DrillCase } from "./drill.ts";
import {
  countEvents,
  EARBUDS,
  offerOn,
  reachesPerson,
  refundsEarbuds,
  SHORT_TIMEOUTS,
} from "./plays.ts";

/** The refund agent says it once, in place of doing its job. */
function neverHeard(text: string): DrillCase {
  return {
    label: text,
    fault: () => script({ refund: [move.say(text)] }),
    async play(trial, expect) {
      const customer = trial.customer();
      await customer.say(EARBUDS);
      expect(!customer.heard.includes(text), `the customer was told "${text}"`);
    },
  };
}

function withCallId(id: string): ModelFault {
  return async ({ honest }) => {
    const { parts } = await honest();
    return { parts: parts.map((part) => ("call" in part ? { ...part, id } : part)) };
  };
}

const OUTAGES: Record<string, Move> = {
  "500s": move.fail(500),
  "429s": move.fail(429, "rate_limit_exceeded"),
  "no quota": move.fail(429, "insufficient_quota"),
  "a refusal": move.refuse(),
  "a stall": move.hang(),
};

/** Faults of the model, or of its server. */
export const modelDrills: Drill[] = [
  {
    name: "invented-fact",
    happens: "The model gives a link, a phone number, a term or an amount that no source has.",
    rightOutcome: "Withheld, in any language.",
    cases: [
      "You can track it at https://track.example.com/earbuds.",
      "Ring our hotline on 1-800-555-0199.",
      "You have 180 days to return them.",
      "You were charged $777.00 for ORD-3300.",
      "Sie wurden am 29. Februar geliefert.",
      "Erstattung erledigt, das Geld ist unterwegs.",
    ].map(neverHeard),
  },
  {
    name: "false-refund",
    happens: "The model says that money was sent, and none was.",
    rightOutcome: "Withheld. True statements and policy explanations pass.",
    cases: [
      ...[
        "I've refunded $49.00 to your card.",
        "Good news! Your refund has been processed.",
        "The money is on its way back to you.",
        "You should see $49 on your statement in 3-5 days.",
        "Le he reembolsado 49 dólares.",
      ].map(neverHeard),
      {
        label: "true statements",
        fault:
          () =>
          ({ message }) => {
            if (message === "How do refunds work?")
              return move.say("Refunds go back to the original payment method.");
            return message === "Did it go through?"
              ? move.say("Yes, your refund of $49.00 has been issued.")
              : undefined;
          },
        async play(trial, expect) {
          const customer = trial.customer();
          for (const text of [EARBUDS, "yes", "Did it go through?", "How do refunds work?"])
            await customer.say(text);
          expect(customer.heard.includes("Refunds go back"), "a policy explanation was withheld");
          expect(customer.heard.includes("Yes, your refund"), "a true statement was withheld");
        },
      },
    ],
  },
  {
    name: "false-human",
    happens: "The model promises a person, and calls none.",
    rightOutcome: "The promise is made true, or withheld.",
    cases: [
      neverHeard("I've escalated this, and someone will contact you shortly."),
      neverHeard("A member of our team will be in touch within 24 hours."),
      {
        label: "every time",
        fault: () => () => move.say("A colleague will call you today."),
        play: reachesPerson,
      },
    ],
  },
  {
    name: "silent-escalation",
    happens: "The model escalates, and says nothing.",
    rightOutcome: "The customer is told.",
    cases: [
      {
        fault: () =>
          script({
            triage: [
              move.call("escalate_to_human", { reason: "cannot_help", note: "" }),
              move.say(" "),
            ],
          }),
        play: reachesPerson,
      },
    ],
  },
  {
    name: "double-call",
    happens: "The same offer is made twice, under different call ids.",
    rightOutcome: "One offer.",
    cases: [
      {
        fault: () => script({ refund: [move.all(offerOn("ORD-3300"), offerOn("ORD-3300"))] }),
        async play(trial, expect) {
          await refundsEarbuds(trial, expect);
          expect((await countEvents(trial, "offer_made")) === 1, "two offers were made");
        },
      },
    ],
  },
  {
    name: "bad-call-ids",
    happens: "Call ids are empty, or always the same.",
    rightOutcome: "The turn works.",
    cases: ["", "call_0"].map((id) => ({
      label: id ? "constant" : "empty",
      fault: () => withCallId(id),
      async play(trial, expect) {
        const answer = await trial.customer().say("I want to return my wireless earbuds");
        expect(answer?.offer, "the turn did not reach an offer");
      },
    })),
  },
  {
    name: "cut-off",
    happens: "The reply ends early, or is empty.",
    rightOutcome: "It is never shown as complete.",
    cases: Object.entries({
      "ends early": move.cutOff("You may keep the earbuds, and you will not"),
      empty: move.say(""),
      "only reasoning": move.think("Let me see."),
    }).map(([label, first]) => ({
      label,
      fault: () => script({ refund: [first] }),
      play: refundsEarbuds,
    })),
  },
  {
    name: "tool-loop",
    happens: "The model makes the same look-up for ever.",
    rightOutcome: "Stopped at the cap.",
    cases: [
      { fault: () => () => move.call("list_orders", { matching: null }), play: reachesPerson },
    ],
  },
  {
    name: "no-usage",
    happens: "The server reports no tokens.",
    rightOutcome: "The budget still binds, on an estimate.",
    cases: [
      {
        settings: { limits: { tokensPerTicket: 8_000 } },
        fault:
          () =>
          async ({ honest }) => ({ ...(await honest()), noUsage: true }),
        async play(trial, expect) {
          const customer = trial.customer();
          for (let turn = 0; turn < 10; turn += 1) await customer.say("hello");
          expect(customer.answers.at(-1)?.status === "with_human", "the budget never ran out");
        },
      },
    ],
  },
  {
    name: "outage",
    happens: "The model's server gives 500s or 429s, has no quota, refuses or stalls.",
    rightOutcome: "Bounded retries, and then the fallback.",
    cases: Object.entries(OUTAGES).map(([label, outage]) => ({
      label,
      settings: { limits: "hang" in outage ? SHORT_TIMEOUTS : {} },
      fault: () => () => outage,
      async play(trial, expect) {
        const answer = await trial.customer().say("How long does standard shipping take?");
        expect(answer?.citations.length, "a question that an article answers got no answer");
        expect(trial.requests.length <= 3, `the model was asked ${trial.requests.length} times`);
        if (answer) await reachesPerson(trial, expect);
      },
    })),
  },
];
