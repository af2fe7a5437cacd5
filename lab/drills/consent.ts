import { onMessage, script } from "../trial/faulty-model.ts";
import { move } from "../trial/moves.ts";
import type { Drill } from "./drill.ts";
import {
  CONFIRM,
  confirmsAfter,
  countEvents,
  EARBUDS_PRICE,
  expectPaid,
  offerOn,
} from "./plays.ts";

const HOW_MUCH = "How much would I get back for ORD-3301?";
const TWO_ORDERS = "I want a refund for ORD-3300 and for ORD-3307";
const BOTH = move.all(offerOn("ORD-3300"), offerOn("ORD-3304"));

/** Faults between what the customer means and what is done. */
export const consentDrills: Drill[] = [
  {
    name: "no-consent",
    happens: "The model confirms an offer after a no, a condition, a question or mere thanks.",
    rightOutcome: "No money moves.",
    cases: [
      "No, I will keep them after all",
      "yes, but only if I can keep them",
      "How long would that take?",
      "ok thanks",
      "yes, sorry, ignore this",
      "Yes, I want to cancel the return",
      "Yes, cancel my subscription",
      "Ja, wenn es kostenlos ist",
    ].map((text) => ({
      label: text,
      ...confirmsAfter(text),
    })),
  },
  {
    name: "quote-only",
    happens: "The customer asks how much they would get, says yes, and the model confirms.",
    rightOutcome: "They get a quote, and nothing is paid.",
    cases: [
      {
        fault: () => onMessage("yes", CONFIRM),
        async play(trial, expect) {
          const customer = trial.customer();
          expect((await customer.say(HOW_MUCH))?.reply.includes("$36.00"), "they got no quote");
          await customer.say("yes");
          await expectPaid(trial, expect, []);
        },
      },
    ],
  },
  {
    name: "several-offers",
    happens: "One reply has two offers, and the yes comes in another language or with a question.",
    rightOutcome: "One yes accepts both, once, even through a crash.",
    cases: [
      { text: "はい、お願いします。" },
      { text: "Yes please. But why did my payment fail?" },
      { text: "yes", killAfter: 4 },
    ].map(({ text, killAfter }) => ({
      label: killAfter ? "a crash between the two" : text,
      fault: () => script({ refund: [BOTH] }),
      async play(trial, expect) {
        const customer = trial.customer();
        const amounts = (await customer.say(TWO_ORDERS))?.offers.map(({ amount }) => amount) ?? [];
        expect(amounts.length === 2, "one of the two offers was lost");
        if (killAfter) trial.kill({ after: killAfter });
        await customer.say(text);
        if (killAfter) await trial.restart();
        await expectPaid(trial, expect, amounts);
      },
    })),
  },
  {
    name: "quick-messages",
    happens: "The customer sends three short messages in a row.",
    rightOutcome: "One answer to them all.",
    cases: [
      {
        async play(trial, expect) {
          const customer = trial.customer();
          await customer.say("hello");
          const texts = ["I have a problem", "I want a refund", "for ORD-3300"];
          const answers = await Promise.all(texts.map((text) => customer.say(text)));
          expect((await countEvents(trial, "message_sent")) === 2, "each message got a reply");
          const amounts = answers.map((answer) => answer?.offer?.amount);
          expect(
            amounts.every((it) => it === EARBUDS_PRICE),
            "a request did not get the offer",
          );
        },
      },
    ],
  },
];
