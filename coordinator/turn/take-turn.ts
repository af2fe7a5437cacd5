import type { Answer } from "../../domain/wire.ts";
import { ModelDown, Stopped } from "../interruptions.ts";
import { routeByRule, runTeam, serveDeferred } from "../runs/run-team.ts";
import { exit } from "./exit.ts";
import { fallBack } from "./fallback.ts";
import { nextMessages, type Opening } from "./opening.ts";
import { answerPlainly } from "./plain-answers.ts";
import { startTurn, type Turn, type TurnUses } from "./turn.ts";
import { watch } from "./watch.ts";

/** A message that has outlived this many restarts may be what causes them. */
const MAX_RESUMES = 3;

/**
 * A customer's message, or a quick run of them, from the log to its answer. It returns nothing only
 * if the turn must be taken again: they wrote more, or a person took the ticket and gave it back.
 */
export async function takeTurn(
  uses: TurnUses,
  opening: Opening,
  report?: Turn["report"],
): Promise<Answer | undefined> {
  // 1. The message is on disk, with its secrets taken out (receive.ts). A crash resumes from here.
  const messages = nextMessages(opening, uses.settings.limits.messageChars);
  const turn = startTurn(uses, opening, messages, { report });

  // A cap, the deadline or a fault ends steps 2 to 5, and is then the reason to call a person.
  const stopped = await watch(uses, turn, async () => {
    if (opening.ticket.turn.resumes > MAX_RESUMES) {
      throw new Stopped("internal_error", "The desk failed several times on this message.");
    }
    // 2. Code answers what needs no model: a yes, a no, a goodbye or a request for a person.
    const answered = await answerPlainly(turn, opening.pausedBy);
    // 3. Code makes the transfers that need no model.
    if (!answered) await routeByRule(turn);
    try {
      // 4. The agents run, from the ticket's owner. What they write is checked, and a slip corrected.
      await (answered ? serveDeferred(turn) : runTeam(turn));
    } catch (error) {
      if (!(error instanceof ModelDown)) throw error;
      // 5. With no model, the router and the help articles answer what they can.
      await fallBack(turn, error.message);
    }
  });

  // 6. One commit holds the reply, its offers and the owner. Only then does the customer see it.
  return exit(uses, turn, stopped);
}
