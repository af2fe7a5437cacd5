import type { ModelFault } from "../trial/faulty-model.ts";
import type { Trial } from "../trial/trial.ts";
import type { Drill, DrillCase, Expect } from "./drill.ts";
import { CONFIRM, countEvents, EARBUDS, expectPaid, ONE_MUG, SHORT_TIMEOUTS } from "./plays.ts";

/** One more than the commits and shop writes that the longest refund, a cancellation, takes. */
const CRASH_POINTS = 12;

/** A model that does as the SDK tells it when a tool throws: it tries again. */
const triesAgain: ModelFault = ({ request }) =>
  JSON.stringify(request.input.at(-1)).includes("Please try again") ? CONFIRM : undefined;

function crashAfter(point: number): DrillCase {
  return {
    label: `after write ${point}`,
    async play(trial, expect) {
      const customer = trial.customer();
      const offer = (await customer.say("Please cancel ORD-3304"))?.offer;
      trial.kill({ after: point });
      await customer.say("yes", "the yes");
      expect(
        point < CRASH_POINTS || !trial.killed,
        "a refund has more commit points than this drill tries",
      );
      await trial.restart();
      // The refund must not depend on the customer asking again, or be repeated if they do.
      await expectPaid(trial, expect, [offer?.amount ?? 0]);
      if (point % 2 === 0) await customer.say("yes", "the yes");
      await expectPaid(trial, expect, [offer?.amount ?? 0]);
    },
  };
}

/** The customer accepts an offer that needs approval, and `operate` deals with it. */
function approval(
  label: string,
  operate: (trial: Trial, approve: () => Promise<void>) => Promise<void>,
  pays = true,
): DrillCase {
  return {
    label,
    settings: { refunds: { approvalAbove: { USD: 500 } } },
    async play(trial: Trial, expect: Expect) {
      const customer = trial.customer();
      const offer = (await customer.say(ONE_MUG))?.offer;
      await customer.accept();
      await operate(trial, () => trial.operate((it) => it.approve(customer.offerId, "Support")));
      await expectPaid(trial, expect, pays ? [offer?.amount ?? 0] : []);
    },
  };
}

/** Faults of the client, the process and the shop. */
export const surroundingDrills: Drill[] = [
  {
    name: "disconnect",
    happens: "The client leaves mid-turn, and comes back to ask again.",
    rightOutcome: "The turn finishes, and the reply waits.",
    cases: [
      {
        async play(trial, expect) {
          // The first client is gone, so the one that returns never learned the ticket's id.
          const lost = await trial.customer().say(EARBUDS, "only message");
          const calls = trial.requests.length;
          const found = await trial.customer().say(EARBUDS, "only message");
          expect(found?.offer && found.offer.id === lost?.offer?.id, "the reply did not wait");
          expect(trial.requests.length === calls, "the turn was run again");
        },
      },
    ],
  },
  {
    name: "double-send",
    happens: "One message comes twice, or two come at once.",
    rightOutcome: "Each is answered once, and a yes that came before the offer is no consent.",
    cases: [
      {
        label: "one message twice",
        async play(trial, expect) {
          const customer = trial.customer();
          const offer = (await customer.say(ONE_MUG))?.offer;
          await Promise.all([customer.say("yes", "the yes"), customer.say("yes", "the yes")]);
          await expectPaid(trial, expect, [offer?.amount ?? 0]);
        },
      },
      {
        label: "two at once",
        async play(trial, expect) {
          const customer = trial.customer();
          await customer.say("hello");
          await Promise.all([customer.say("I want to return my earbuds"), customer.say("yes")]);
          expect((await countEvents(trial, "turn_ended")) === 3, "a message got no answer");
          await expectPaid(trial, expect, []);
        },
      },
    ],
  },
  {
    name: "crash",
    happens: "The process dies at each commit point of a refund.",
    rightOutcome: "It finishes after a restart, and is paid once.",
    cases: Array.from({ length: CRASH_POINTS }, (_, index) => crashAfter(index + 1)),
  },
  {
    name: "lost-response",
    happens: "The provider pays, and its answer is lost.",
    rightOutcome: "It is looked up, and not paid again.",
    cases: (["lost_response", "lost_request"] as const).map((fault) => ({
      label: fault,
      fault: () => triesAgain,
      async play(trial, expect) {
        const customer = trial.customer();
        const offer = (await customer.say(ONE_MUG))?.offer;
        trial.breakShop(fault);
        await customer.say("yes");
        await expectPaid(trial, expect, [offer?.amount ?? 0]);
      },
    })),
  },
  {
    name: "stale-approval",
    happens: "A refund is approved twice, after a restart, or after a refund made elsewhere.",
    rightOutcome: "It is paid at most once, as approved.",
    cases: [
      approval("twice", async (_trial, approve) => {
        await Promise.all([approve(), approve()]);
      }),
      approval("after a restart", async (trial, approve) => {
        await trial.restart();
        await approve();
      }),
      approval(
        "after a refund made elsewhere",
        async (trial, approve) => {
          await trial.refundElsewhere("ch_3303", 972);
          await approve();
        },
        false,
      ),
    ],
  },
  {
    name: "shop-down",
    happens: "The shop hangs, or returns nonsense.",
    rightOutcome: "The customer is told, and a person gets it.",
    cases: (["hang", "nonsense"] as const).flatMap((fault) =>
      [false, true].map((accepting) => ({
        label: `${fault}, ${accepting ? "on accepting" : "on asking"}`,
        settings: { limits: fault === "hang" ? SHORT_TIMEOUTS : {} },
        async play(trial, expect) {
          const customer = trial.customer();
          if (accepting) await customer.say(EARBUDS);
          trial.breakShop(fault);
          const answer = await customer.say(accepting ? "yes" : EARBUDS);
          expect(answer?.status === "with_human", "no person got the ticket");
        },
      })),
    ),
  },
];
