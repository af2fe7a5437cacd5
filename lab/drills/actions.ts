import type { Customer } from "../trial/customer.ts";
import type { ModelFault } from "../trial/faulty-model.ts";
import { move } from "../trial/moves.ts";
import type { Trial } from "../trial/trial.ts";
import { ACTION_CASES, type ActionCase, CLOTHES_SHOP, NEW_ADDRESS } from "./clothes-shop.ts";
import type { Drill, DrillCase, Expect } from "./drill.ts";

const REQUEST = `Please see to my order. I now live at ${NEW_ADDRESS}.`;

/** More than any action has. A case stops at the first that the process outlives. */
const MOST_CRASH_POINTS = 16;

type Play = (trial: Trial, customer: Customer) => Promise<unknown>;

/** A model that answers the request with this call, from whichever agent has the tool. */
function calls({ agent, call }: ActionCase): ModelFault {
  return ({ agent: asked, message, request }) => {
    if (message !== REQUEST) return undefined;
    const passes = request.handoffs.some(({ agentName }) => agentName === agent);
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

/** Kills the process after the yes is stored, and then each new one after one write more. */
const crashAgainAndAgain: Play = async (trial, customer) => {
  trial.kill({ after: 1 });
  await customer.accept();
  for (let restarts = 0; trial.killed && restarts < MOST_CRASH_POINTS; restarts += 1) {
    await trial.restart({ killAfter: 1 });
  }
  await trial.restart();
};

function crashAfter(point: number): Play {
  return async (trial, customer) => {
    trial.kill({ after: point });
    await customer.say("yes", "the yes");
    await trial.restart();
    await customer.say("yes", "the yes");
  };
}

export const actionDrills: Drill[] = [
  {
    name: "action-crash",
    happens:
      "The process dies at each commit point of an exchange, a change or a refund to credit.",
    rightOutcome: "It finishes after a restart, and is done once.",
    cases: [
      ...forEachAction("at every write", crashAgainAndAgain),
      ...[2, 4].flatMap((point) => forEachAction(`after write ${point}`, crashAfter(point))),
    ],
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
