import { quoteSubscription, renews } from "../../actions/cancel-subscription.ts";
import type { Conclusion } from "../../agents/context.ts";
import { partsOf } from "../../agents/requests.ts";
import { say } from "../../domain/phrases.ts";
import { findMentions } from "../../domain/reference.ts";
import { payloadFor, transferByDesk } from "../runs/transfer.ts";
import { answerFromArticles } from "../supervisor/answer-broadly.ts";
import type { Outcome, Turn } from "./turn.ts";

/** The topics that an article can answer, with no look at the customer's records. */
const ARTICLE_TOPICS = ["help", "payment_method"];

/** Answers without the model if that can be done with certainty, and otherwise calls a person. */
export async function fallBack(turn: Turn, cause: string): Promise<void> {
  turn.note({ type: "fell_back", cause });
  const detail = `The model was unavailable: ${cause}.`;
  turn.decide(
    (await answerByRoute(turn)) ?? { kind: "escalation", reason: "model_unavailable", detail },
  );
}

async function answerByRoute(turn: Turn): Promise<Outcome | undefined> {
  // Part of the message has been dealt with, and only a model could tell which part is left.
  if (turn.outcomes.length > 0 || turn.ticket.deferred.length > 0) return undefined;
  const { topic, agent, confident } = turn.parts.router.route(turn.message.text);
  const questions = partsOf(turn.message.text).filter(({ kind }) => kind === "question");
  if (questions.length > 1) return answerFromArticles(turn);
  if (ARTICLE_TOPICS.includes(topic)) return quoteArticle(turn);
  if (!confident) return undefined;
  if (topic === "greeting") return { kind: "phrase", name: "greeting" };
  return topic === "cancel_subscription" ? offerCancellation(turn, agent) : undefined;
}

function quoteArticle({ parts, message, language }: Turn): Outcome | undefined {
  const [best] = parts.articles.search(parts.router.gistOf(message.text), language.code);
  if (!best?.confident) return undefined;
  const { ref, title, heading, text } = best;
  const citations = [{ ref, title, heading }];
  return { kind: "reply", text: say(language, "fromArticle", { title, text }), citations };
}

/** A customer must be able to stop paying, whatever else is down. */
async function offerCancellation(turn: Turn, agent: string): Promise<Conclusion | undefined> {
  const account = await turn.account();
  const named = findMentions(account, turn.message.text).filter((it) => it.kind === "subscription");
  const [subscription, another] =
    named.length > 0 ? named.map(({ record }) => record) : account.subscriptions.filter(renews);
  if (!subscription || another) return undefined;
  const ref = `subscription:${subscription.id}`;
  const quote = quoteSubscription(account, ref);
  if (quote.kind !== "offer" && quote.kind !== "refusal") return undefined;

  if (turn.parts.team.get(turn.ticket.owner)?.spec.handsTo.includes(agent)) {
    await transferByDesk(turn, agent, { ...payloadFor(turn, "cancel_subscription"), refs: [ref] });
  }
  return quote;
}
