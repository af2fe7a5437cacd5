import type { Customer } from "../trial/customer.ts";
import type { ModelFault } from "../trial/faulty-model.ts";
import { move } from "../trial/moves.ts";
import type { Trial } from "../trial/trial.ts";
import { ACTION_CASES, type ActionCase, CLOTHES_SHOP, NEW_ADDRESS } from "./clothes-shop.ts";
import type { Drill, DrillCase, Expect } from "./drill.ts";

const REQUEST = `Please see to my order. I now live at ${NEW_ADDRESS}.`;

/** The commits and shop writes that an accepted action takes, at most. */
const CRASH_POINTS = 10;

type Play = (trial: Trial, customer: Customer) => Promise<unknown>;

/** A model that answers the request with this call, from whichever agent has the tool. */
function calls({ agent, call }: ActionCase): ModelFault {
  return ({ agent: asked, message, request }) => {
    if (message !== REQUEST) return undefined;
    const passes = request.handoffs.some(({ toolName }) => toolName.endsWith(agent));
    return asked !== agent && passes ? move.transfer(agent) : call;
  };
}

/** A case for each action: it is offered, `play` goes on from there, and it must be done once. */
function forEachAction(how: string, play: Play): DrillCase[] {
  return Object.entries(ACTION_CASES).map(([name, action]) => ({
    label: `${name}, ${how}`,
    shop: () => CLOTHES_SHOP,
    fault: () => calls(action),
    async play(trial: Trial, expect: Expect) {
      const customer = trial.customer();
      expect((await customer.say(REQUEST))?.offer, "it was not offered");
      await play(trial, customer);
      const made = (await trial.evidence()).shop.entries.map(({ kind }) => kind).join(", ");
      expect(made === action.writes.join(", "), `the shop made [${made}] for ${name}`);
    },
  }));
}

function crashAfter(point: number): DrillCase[] {
  return forEachAction(`after write ${point}`, async (trial, customer) => {
    trial.kill({ after: point });
    await customer.accept();
    await trial.restart();
  });
}

export const actionDrills: Drill[] = [
  {
    name: "action-crash",
    happens:
      "The process dies at each commit point of an exchange, a change or a refund to credit.",
    rightOutcome: "It finishes after a restart, and is done once.",
    cases: Array.from({ length: CRASH_POINTS }, (_, index) => crashAfter(index + 1)).flat(),
  },
  {
    name: "action-lost-answer",
    happens: "The shop makes a change and its answer is lost, or it makes it late.",
    rightOutcome: "It is looked up, and not made again.",
    cases: (["lost_response", "late_write"] as const).flatMap((fault) =>
      forEachAction(fault, async (trial, customer) => {
        trial.breakShop(fault);
        await customer.say("yes");
        await trial.mendShop();
        await trial.restart();
      }),
    ),
  },
  {
    name: "double-accept",
    happens: "An action is accepted by its button twice and in words, all at once.",
    rightOutcome: "It is done once.",
    cases: forEachAction("twice", (_, customer) =>
      Promise.all([customer.accept(), customer.say("yes"), customer.accept()]),
    ),
  },
];
