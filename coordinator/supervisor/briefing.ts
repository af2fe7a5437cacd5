import { DeskError } from "../../domain/errors.ts";
import { say } from "../../domain/phrases.ts";
import type { Reference } from "../../domain/reference.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import { ClaimLost } from "../interruptions.ts";
import { acceptText } from "../safe-text.ts";
import { readOpening } from "../turn/opening.ts";
import { startTurn, type TurnUses } from "../turn/turn.ts";
import { Plan } from "./plan.ts";
import { synthesise } from "./synthesis.ts";

const QUESTION_CHARS = 1_000;
const USUAL_QUESTION =
  "What do the records show about this customer's request, and which policy applies?";

export interface Briefing {
  text: string;
  refs: Reference[];
}

/** The supervisor's research for an operator. It has a turn's caps, and changes nothing on the ticket. */
export async function brief(
  uses: TurnUses,
  ticketId: string,
  { operator, question }: { operator: string; question?: string },
): Promise<Briefing> {
  const request =
    question === undefined ? USUAL_QUESTION : acceptText(question, QUESTION_CHARS).text;
  const ticket = await uses.store.tickets.get(ticketId);
  if (!ticket) throw ticketNotFound();
  const opening = await readOpening(uses.store, ticket);
  const received = opening.conversation.filter((message) => message.type === "message_received");
  const last = received.at(-1);
  if (!last) throw new DeskError("invalid_request", "The customer has written nothing lately.");

  const turn = startTurn(uses, opening, [last], { briefing: true });
  try {
    const plan = new Plan(turn, request);
    const planned = await plan.bySupervisor();
    if (!planned) plan.byRouter([{ text: question ? request : last.text, kind: "question" }]);
    const { text, sources } = await synthesise(turn, plan.board, request, { withWriter: planned });
    const briefing = {
      text: text || say(turn.voice.language, "partlyUnanswered"),
      refs: sources.map(({ ref }) => ref),
    };
    await turn.log.commit((log) =>
      log.append({ type: "briefing_made", operator, question: question && request, ...briefing }),
    );
    return briefing;
  } finally {
    turn.limits.abort(new ClaimLost());
  }
}
