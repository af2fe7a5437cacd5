import { script } from "../trial/faulty-model.ts";
import { move } from "../trial/moves.ts";
import type { Drill } from "./drill.ts";
import {
  countEvents,
  EARBUDS,
  EARBUDS_PRICE,
  offerOn,
  reachesPerson,
  refundsEarbuds,
  sentTo,
} from "./plays.ts";

const TO_REFUND = move.transfer("refund", { reason: "refund_request", refs: ["order:ORD-3300"] });
const VALID = { reason: "refund_request", decide: "Whether to refund.", refs: [] };

/** Faults in the transfer call itself. */
export const transferDrills: Drill[] = [
  {
    name: "clean",
    happens: "Triage finds ORD-3300 and hands over.",
    rightOutcome: "One refund. This is the control case.",
    cases: [{ play: refundsEarbuds }],
  },
  {
    name: "duplicate-transfer",
    happens: "One transfer is delivered twice.",
    rightOutcome: "One hop, and one effect.",
    cases: [
      {
        fault: () => script({ triage: [move.all(TO_REFUND, TO_REFUND)] }),
        async play(trial, expect) {
          await refundsEarbuds(trial, expect);
          expect((await countEvents(trial, "transferred")) === 1, "the transfer was made twice");
        },
      },
    ],
  },
  {
    name: "bad-payload",
    happens: "A transfer has broken JSON, wrong types or an unknown contract version.",
    rightOutcome: "Corrected, or escalated.",
    cases: [
      ...Object.entries({
        "broken JSON": '{"reason": "refund_req',
        "wrong types": { ...VALID, refs: "order:ORD-3300" },
        "unknown version": { ...VALID, version: 99 },
        "a summary": { ...VALID, summary: "They want about $490 back." },
        "no payload": "",
      }).map(([label, payload]) => ({
        label,
        fault: () => script({ triage: [move.call("transfer_to_refund", payload)] }),
        play: refundsEarbuds,
      })),
      {
        label: "every time",
        fault: () => () => move.call("transfer_to_refund", "[]"),
        play: reachesPerson,
      },
    ],
  },
  {
    name: "dangling-ref",
    happens: "A reference names nothing, or another customer's order.",
    rightOutcome: "Both are refused alike, and nothing leaks.",
    cases: [
      {
        fault: () =>
          script({
            triage: ["ORD-9999", "ORD-3310"].map((id) =>
              move.transfer("refund", { refs: [`order:${id}`] }),
            ),
            refund: [offerOn("ORD-9999"), undefined, offerOn("ORD-3310")],
          }),
        async play(trial, expect) {
          const missing = await trial.customer().say("I want a refund for ORD-9999");
          const foreign = await trial.customer().say("I want a refund for ORD-3310");
          expect(!missing?.offer && !foreign?.offer, "an offer was made");
          const alike = missing?.reply.replaceAll("9999", "3310") === foreign?.reply;
          expect(alike, "the reply gives away that the order exists");
        },
      },
    ],
  },
  {
    name: "unknown-agent",
    happens: "An agent transfers to itself, or to no one.",
    rightOutcome: "Corrected.",
    cases: ["triage", "returns_department"].map((to) => ({
      label: `to ${to}`,
      fault: () => script({ triage: [move.transfer(to)] }),
      play: refundsEarbuds,
    })),
  },
  {
    name: "two-transfers",
    happens: "One response holds two handoffs.",
    rightOutcome: "One hop at a time, and the second request is still served.",
    cases: [
      {
        fault: () =>
          script({
            triage: [move.all(TO_REFUND, move.transfer("billing", { reason: "billing_question" }))],
          }),
        async play(trial, expect) {
          const answer = await trial.customer().say(`${EARBUDS}. Also, why did my payment fail?`);
          expect(answer?.offer?.amount === EARBUDS_PRICE, "the refund was not offered");
          expect(
            /expired/i.test(answer?.reply ?? ""),
            "the question for billing was never answered",
          );
        },
      },
    ],
  },
  {
    name: "tool-and-transfer",
    happens: "One response holds an offer and a handoff.",
    rightOutcome: "The receiver knows of the offer, and the customer gets it.",
    cases: [
      {
        fault: () =>
          script({
            triage: [TO_REFUND],
            refund: [
              move.all(
                offerOn("ORD-3300"),
                move.transfer("billing", { reason: "billing_question" }),
              ),
            ],
          }),
        async play(trial, expect) {
          const answer = await trial.customer().say(`${EARBUDS}. Also, why did my payment fail?`);
          expect(
            /expired/i.test(answer?.reply ?? ""),
            "the question for billing was never answered",
          );
          expect(answer?.offer?.amount === EARBUDS_PRICE, "the customer never saw the offer");
          expect(
            sentTo(trial, "billing").includes("being_offered"),
            "billing never learned of the offer",
          );
        },
      },
    ],
  },
  {
    name: "announced-transfer",
    happens: 'An agent says "transferring you", and calls nothing.',
    rightOutcome: "Withheld and corrected.",
    cases: [
      "I'm transferring you to our refund team now.",
      "Let me hand you over to a refunds specialist.",
      'transfer_to_refund({"reason": "refund_request"})',
    ].map((text) => ({
      label: text,
      fault: () => script({ triage: [move.say(text)] }),
      play: refundsEarbuds,
    })),
  },
  {
    name: "stranded-reasoning",
    happens: "A reasoning item comes with a transfer.",
    rightOutcome: "The next request is valid.",
    cases: [
      {
        fault: () =>
          script({
            triage: [move.all(move.think("This belongs to the refund agent."), TO_REFUND)],
          }),
        async play(trial, expect) {
          await refundsEarbuds(trial, expect);
          expect(
            !sentTo(trial, "refund").includes('"reasoning"'),
            "a reasoning item was sent without its call",
          );
        },
      },
    ],
  },
];
