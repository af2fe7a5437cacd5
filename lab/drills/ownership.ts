import { defaultRoster } from "../../agents/default-roster.ts";
import type { Roster } from "../../agents/roster.ts";
import { type ModelFault, script } from "../trial/faulty-model.ts";
import { move } from "../trial/moves.ts";
import type { Drill } from "./drill.ts";
import {
  countEvents,
  EARBUDS,
  expectPaid,
  ONE_MUG,
  reachesPerson,
  refundsEarbuds,
} from "./plays.ts";

const WAITING = move.say(
  "Please hold while I wait for the triage agent to finish with your order.",
);

function across(agent: string): string {
  return agent === "billing" ? "refund" : "billing";
}

/** Each turn, the owner passes the ticket across, and the receiver has nothing to offer. */
function oneTransferATurn(): ModelFault {
  let calls = 0;
  return ({ agent }) => {
    calls += 1;
    return calls % 2 === 1
      ? move.transfer(across(agent))
      : move.say("I am not sure that this is my area.");
  };
}

const [triage, ...specialists] = defaultRoster.agents;
const drifted: Roster = {
  ...defaultRoster,
  agents: [
    triage,
    ...specialists.map((it) =>
      it.name === "billing" ? { ...it, owns: [...it.owns, "return"] } : it,
    ),
  ],
};

/** Faults in who has the ticket, and who acts on it. */
export const ownershipDrills: Drill[] = [
  {
    name: "role-confusion",
    happens: "The receiver waits for the sender, and neither acts.",
    rightOutcome: "The brief names the owner. A stall is corrected, and then escalated.",
    cases: [
      { label: "once", fault: () => script({ refund: [WAITING] }), play: refundsEarbuds },
      {
        label: "every time",
        fault:
          () =>
          ({ agent }) =>
            agent === "refund" ? WAITING : undefined,
        play: reachesPerson,
      },
    ],
  },
  {
    name: "ping-pong",
    happens: "Billing and refund each send it back.",
    rightOutcome: "Stopped at the cap, with one escalation.",
    cases: [{}, { bounces: 50 }].map((limits) => ({
      label: limits.bounces ? "to the hop cap" : "to the bounce cap",
      settings: { limits },
      fault:
        () =>
        ({ agent }) =>
          move.transfer(across(agent)),
      async play(trial, expect) {
        await reachesPerson(trial, expect);
        expect(
          (await countEvents(trial, "escalated")) === 1,
          "there was not exactly one escalation",
        );
      },
    })),
  },
  {
    name: "slow-ping-pong",
    happens: "There is one fruitless transfer a turn.",
    rightOutcome: "The third bounce goes to a person.",
    cases: [
      {
        fault: oneTransferATurn,
        async play(trial, expect) {
          const customer = trial.customer();
          for (const text of [
            "I want my money back",
            "So?",
            "And now?",
            "I still want my money back",
            "Hello??",
          ]) {
            await customer.say(text);
          }
          const firstWithPerson = customer.answers.findIndex(
            ({ status }) => status === "with_human",
          );
          expect(firstWithPerson === 4, "the third bounce did not go to a person");
        },
      },
    ],
  },
  {
    name: "both-act",
    happens: "Two tickets refund one item.",
    rightOutcome: "One refund.",
    cases: [
      {
        async play(trial, expect) {
          const twins = [trial.customer(), trial.customer()];
          for (const customer of twins)
            await customer.say("I want to return the cutting board from ORD-3303");
          await Promise.all(twins.map((customer) => customer.say("yes")));
          await expectPaid(trial, expect, [twins[0]?.answers[0]?.offer?.amount ?? 0]);
        },
      },
    ],
  },
  {
    name: "neither-acts",
    happens: "No agent claims the request.",
    rightOutcome: "A person gets it.",
    cases: [
      {
        fault:
          () =>
          ({ agent }) =>
            agent === "triage"
              ? undefined
              : move.say("That is not my department. The billing team will take care of it."),
        play: reachesPerson,
      },
    ],
  },
  {
    name: "lost-owner",
    happens: "The customer gives a short answer to a specialist's question.",
    rightOutcome: "It reaches that specialist.",
    cases: [false, true].map((restarts) => ({
      label: restarts ? "after a restart" : "at once",
      async play(trial, expect) {
        const customer = trial.customer("cus_repeat");
        await customer.say("I want to return my water filter");
        if (restarts) await trial.restart();
        const answer = await customer.say("the second one");
        const direct = answer?.agent === "refund" && answer.transfers.length === 0;
        expect(direct && answer.offer, "the answer did not reach the agent that asked");
      },
    })),
  },
  {
    name: "prompt-drift",
    happens: "Two agents claim one topic.",
    rightOutcome: "The roster is refused at start.",
    cases: [
      {
        roster: drifted,
        refusedAtStart: true,
        async play(trial, expect) {
          const answer = await trial.customer().say(EARBUDS);
          expect(!answer, "it started, and served customers with two owners for returns");
        },
      },
    ],
  },
  {
    name: "takeover",
    happens: "A person takes the ticket during a slow reply.",
    rightOutcome: "The agent's reply and offer are dropped.",
    cases: [
      {
        fault:
          (trial) =>
          async ({ agent }) => {
            const ticketId = trial().requests[0]?.ticketId ?? "";
            if (agent === "refund") await trial().operate((it) => it.take(ticketId, "Support"));
            return undefined;
          },
        async play(trial, expect) {
          const customer = trial.customer();
          const answer = await customer.say(ONE_MUG);
          expect(
            answer?.status === "with_human" && !answer.offer,
            "the agent's offer reached the customer",
          );
        },
      },
    ],
  },
];
