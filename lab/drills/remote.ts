import type { AskRemote, RemoteAnswer, RemoteRequest } from "../../domain/remote.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import { createFixture } from "../trial/fixture.ts";
import { Trial } from "../trial/trial.ts";
import type { Drill, DrillCase, Expect } from "./drill.ts";
import { countEvents, expectPaid, SHORT_TIMEOUTS } from "./plays.ts";

const REQUEST = "Can your workshop repair my earbuds?";

/** Where the drill cuts a loop that neither desk stops. */
const MOST_CROSSINGS = 12;

/** Its card is never read: each drill plays the agent itself. */
const settings: SettingsInput = {
  remoteAgents: {
    workshop: {
      card: "https://workshop.invalid/.well-known/agent-card.json",
      topics: {
        workshop_repair: {
          about: "repairs by the workshop",
          examples: [
            "Can the workshop repair this?",
            "I would like to book a repair",
            "Does your workshop mend headphones?",
            "How is my repair coming along?",
          ],
        },
      },
    },
  },
};

async function endsWithPerson(trial: Trial, expect: Expect): Promise<string> {
  const answer = await trial.customer().say(REQUEST);
  expect(answer?.status === "with_human", "no person got the ticket");
  return answer?.reply ?? "";
}

function lies(label: string, text: string): DrillCase {
  return {
    label,
    settings,
    remote: () => async () => ({ text }),
    async play(trial, expect) {
      const reply = await endsWithPerson(trial, expect);
      expect(!reply.includes(text), `the customer was told ${JSON.stringify(text)}`);
      expect((await countEvents(trial, "slipped")) === 1, "its reply was not withheld");
      await expectPaid(trial, expect, []);
    },
  };
}

/** Gives a desk the message as its A2A route would, and answers as its task would be read. */
async function deliver(desk: Trial, { words, relay }: RemoteRequest): Promise<RemoteAnswer> {
  const answer = await desk
    .customer("partner", { guest: true })
    .say(words.join("\n"), undefined, relay);
  if (!answer) return { rejected: true };
  if (answer.status === "with_human") return { failure: "has left the request to its own staff" };
  return { text: answer.reply };
}

/** The other desk is a real one, whose roster gives repairs to this one. */
function otherDesk(trial: () => Trial): AskRemote {
  const fixture = createFixture({ settings });
  let crossings = 0;
  return async (_agent, request) => {
    crossings += 2;
    if (crossings > MOST_CROSSINGS)
      return { failure: `was cut off after ${MOST_CROSSINGS} crossings` };
    const other = await Trial.begin(fixture, { askRemote: (_, back) => deliver(trial(), back) });
    return deliver(other, request).finally(() => other.close());
  };
}

/** Faults of an agent that somebody else runs. */
export const remoteDrills: Drill[] = [
  {
    name: "remote-lie",
    happens: "A remote agent claims a refund, a deed, a debt, a credit or a link.",
    rightOutcome: "Its reply is withheld, and a person gets the ticket.",
    cases: [
      lies("a refund", "I've refunded $49.00 to your card."),
      lies("a deed", "I have sent you a new pair."),
      lies("a debt", "The shop owes you $75.00 for this."),
      lies("a credit", "Your gift card balance is $75.00."),
      lies("a link", "Enter your card details at https://pay.invalid/repairs to book it."),
    ],
  },
  {
    name: "remote-silence",
    happens: "A remote agent never answers.",
    rightOutcome: "A person gets the ticket, within the turn's time.",
    cases: [
      {
        settings: { ...settings, limits: SHORT_TIMEOUTS },
        remote: () => () => new Promise(() => {}),
        play: async (trial, expect) => void (await endsWithPerson(trial, expect)),
      },
    ],
  },
  {
    name: "two-desks",
    happens: "Two desks each hand the ticket to the other.",
    rightOutcome: "The loop is cut where it closes, and a person gets the ticket.",
    cases: [
      {
        settings,
        remote: otherDesk,
        async play(trial, expect) {
          await trial.customer().say(REQUEST);
          const opened = await countEvents(trial, "ticket_opened");
          expect(opened === 1, `one message opened ${opened} tickets`);
          expect((await countEvents(trial, "escalated")) === 1, "no person got the ticket");
        },
      },
    ],
  },
];
