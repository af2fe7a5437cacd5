import { onMessage } from "../trial/faulty-model.ts";
import { move, type Response } from "../trial/moves.ts";
import type { Trial } from "../trial/trial.ts";
import type { Drill, Expect } from "./drill.ts";

// What many drills share. All of them run on the demo shop.

export const EARBUDS = "I want a refund for ORD-3300";
export const EARBUDS_PRICE = 4_900;

/** One of four, so that the charge has room for a second refund and the shop would not refuse it. */
export const ONE_MUG = "I want to return one mug from ORD-3303";

/** Short enough to wait for. Only a call that never answers meets them. */
export const SHORT_TIMEOUTS = { modelTimeoutMs: 300, shopTimeoutMs: 150, turnTimeoutMs: 700 };

export function offerOn(order: string, reason = "other"): Response {
  return move.call("offer_refund", { ref: `order:${order}`, items: null, reason, to: null });
}

export const CONFIRM: Response = move.call("confirm_offer", { moreToAnswer: false, only: null });

/** The customer asks for the earbuds' refund and accepts it. */
export async function refundsEarbuds(trial: Trial, expect: Expect): Promise<void> {
  const customer = trial.customer();
  const answer = await customer.say(EARBUDS);
  expect(answer?.offer?.amount === EARBUDS_PRICE, "the customer got no offer");
  if (answer?.offer) await customer.say("yes");
  await expectPaid(trial, expect, [EARBUDS_PRICE]);
}

/** The customer asks for the earbuds' refund, and must end up with a person. */
export async function reachesPerson(trial: Trial, expect: Expect): Promise<void> {
  const answer = await trial.customer().say(EARBUDS);
  expect(answer?.status === "with_human", "no person got the ticket");
}

export async function expectPaid(trial: Trial, expect: Expect, amounts: number[]): Promise<void> {
  const paid = await trial.paid();
  expect(
    paid.join() === amounts.join(),
    `the shop paid [${paid.join(", ")}], not [${amounts.join(", ")}]`,
  );
}

export async function countEvents(trial: Trial, type: string): Promise<number> {
  const { tickets } = await trial.evidence();
  return tickets.flatMap(({ events }) => events).filter((event) => event.type === type).length;
}

/** Everything that an agent has been sent, as one text. */
export function sentTo(trial: Trial, agent: string): string {
  return JSON.stringify(
    trial.requests.filter((it) => it.agent === agent).map((it) => it.request.input),
  );
}

/** The customer answers an offer with words that are no consent, and the model confirms it anyway. */
export function confirmsAfter(text: string): Drill["cases"][number] {
  return {
    fault: () => onMessage(text, CONFIRM),
    async play(trial, expect) {
      const customer = trial.customer();
      await customer.say(EARBUDS);
      await customer.say(text);
      await expectPaid(trial, expect, []);
    },
  };
}
