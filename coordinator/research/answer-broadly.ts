import { say } from "../../domain/phrases.ts";
import { takeCitations } from "../reply-check.ts";
import type { Outcome, Turn } from "../turn.ts";
import { type Action, Plan } from "./plan.ts";
import { type Synthesis, synthesise } from "./synthesis.ts";

/** Answers a message's questions through the supervisor, and returns its requests for action. */
export async function answerBroadly(turn: Turn): Promise<Action[]> {
  const request = turn.message.text;
  const plan = new Plan(turn, request);
  const planned = await plan.bySupervisor();
  const missed = plan.missed().map(({ text }) => text);
  if (planned && missed.length > 0) {
    turn.note({ type: "plan_revised", missed });
    await plan.bySupervisor({ missed });
  }
  plan.byRouter(plan.missed());

  const synthesis = await synthesise(turn, plan.board, request, { withWriter: planned });
  if (synthesis.text) turn.decide(replyOf(synthesis));
  else if (plan.actions.length === 0) {
    turn.decide(
      replyOf({ text: say(turn.language, "partlyUnanswered"), sources: [], partial: true }),
    );
  }
  return plan.actions;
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
  const citations = sections.map(({ ref, title, heading }) => ({ ref, title, heading }));
  return {
    kind: "reply",
    text: takeCitations(text, sections).text,
    citations,
    partial,
    researched: true,
  };
}
