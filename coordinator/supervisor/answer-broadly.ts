import { citationOf } from "../../domain/articles.ts";
import { say } from "../../domain/phrases.ts";
import { takeCitations } from "../reply-check/reply-check.ts";
import { safeText } from "../safe-text.ts";
import type { Outcome } from "../turn/outcomes.ts";
import type { Turn } from "../turn/turn.ts";
import { type ActionRequest, Plan } from "./plan.ts";
import { type Synthesis, synthesise } from "./synthesis.ts";

/** A look-up, a transfer and an offer, as for a duplicate charge. */
const CALLS_PER_ACTION = 3;
const DECIDE_CHARS = 240;

/** Answers a message's questions through the supervisor, and returns its requests for action. */
export async function answerBroadly(turn: Turn): Promise<ActionRequest[]> {
  const request = turn.message.text;
  const plan = new Plan(turn, request);
  const planned = await plan.bySupervisor();
  const missed = plan.missed().map(({ text }) => text);
  if (planned && missed.length > 0) {
    turn.log.note({ type: "plan_revised", missed });
    await plan.bySupervisor({ missed });
  }
  plan.byRouter(plan.missed());

  // The findings can go out as they are, but an action that gets no call goes to a person.
  const withWriter =
    planned && turn.limits.budget.left.calls > plan.actions.length * CALLS_PER_ACTION;
  const synthesis = await synthesise(turn, plan.board, request, { withWriter });
  if (synthesis.text) turn.outcomes.add(replyOf(synthesis));
  else if (plan.actions.length === 0) {
    turn.outcomes.add(
      replyOf({ text: say(turn.voice.language, "partlyUnanswered"), sources: [], partial: true }),
    );
  }
  return plan.actions.map((action) => confined(action, request));
}

/** Tells the agent which part is its own in the customer's words, which a model cannot bend. */
function confined(action: ActionRequest, request: string): ActionRequest {
  if (!action.covers.every((words) => words && request.includes(words))) return action;
  const decide = `What to do about this part only: ${action.covers.join(" ")}`;
  return { ...action, payload: { ...action.payload, decide: safeText(decide, DECIDE_CHARS) } };
}

/** With the model down: the articles' answer to a message, if they answer every question in it. */
export async function answerFromArticles(turn: Turn): Promise<Outcome | undefined> {
  const plan = new Plan(turn, turn.message.text);
  plan.byRouter(plan.missed());
  const synthesis = await synthesise(turn, plan.board, turn.message.text, { withWriter: false });
  return synthesis.text && !synthesis.partial && plan.actions.length === 0
    ? replyOf(synthesis)
    : undefined;
}

function replyOf({ text, sources, partial }: Synthesis): Outcome {
  const sections = sources.filter((source) => source.kind === "article");
  const citations = sections.map(citationOf);
  return {
    kind: "reply",
    text: takeCitations(text, sections).text,
    citations,
    partial,
    researched: true,
  };
}
