import { cancelSubscription, renews } from "../../actions/cancel-subscription.ts";
import type { Conclusion } from "../../agents/context.ts";
import { partsOf } from "../../agents/requests.ts";
import { citationOf } from "../../domain/articles.ts";
import { say } from "../../domain/phrases.ts";
import { findMentions } from "../../domain/reference.ts";
import { payloadFor, transferByDesk } from "../runs/transfer.ts";
import { answerFromArticles } from "../supervisor/answer-broadly.ts";
import type { Outcome } from "./outcomes.ts";
import type { Turn } from "./turn.ts";

/** The topics that an article can answer, with no look at the customer's records. */
const ARTICLE_TOPICS = ["help", "payment_method", "product"];

/** Answers without the model if that can be done with certainty, and otherwise calls a person. */
export async function fallBack(turn: Turn, cause: string): Promise<void> {
  turn.log.note({ type: "fell_back", cause });
  const detail = `The model was unavailable: ${cause}.`;
  turn.outcomes.add(
    (await answerByRoute(turn)) ?? { kind: "escalation", reason: "model_unavailable", detail },
  );
}

async function answerByRoute(turn: Turn): Promise<Outcome | undefined> {
  // Part of the message has been dealt with, and only a model could tell which part is left.
  if (turn.outcomes.all.length > 0 || turn.log.ticket.deferred.length > 0) return undefined;
  const { topic, agent, confident } = turn.agents.router.route(turn.message.text);
  const questions = partsOf(turn.message.text).filter(({ kind }) => kind === "question");
  if (questions.length > 1) return answerFromArticles(turn);
  if (ARTICLE_TOPICS.includes(topic)) return quoteArticle(turn);
  if (!confident) return undefined;
  if (topic === "greeting") return { kind: "phrase", name: "greeting" };
  return topic === "cancel_subscription" ? offerCancellation(turn, agent) : undefined;
}

function quoteArticle({ agents, records, message, voice }: Turn): Outcome | undefined {
  const { language } = voice;
  const best = records.sectionAnswering(agents.router.gistOf(message.text), language.code);
  if (!best) return undefined;
  const { title, text } = best;
  const citations = [citationOf(best)];
  return { kind: "reply", text: say(language, "fromArticle", { title, text }), citations };
}

/** A customer must be able to stop paying, whatever else is down. */
async function offerCancellation(turn: Turn, agent: string): Promise<Conclusion | undefined> {
  const account = await turn.records.account();
  const named = findMentions(account, turn.message.text).filter((it) => it.kind === "subscription");
  const [subscription, another] =
    named.length > 0 ? named.map(({ record }) => record) : account.subscriptions.filter(renews);
  if (!subscription || another) return undefined;
  const ref = `subscription:${subscription.id}`;
  const quote = await turn.offers.quote(cancelSubscription, { ref });
  if (quote.kind === "unclear" || quote.kind === "not_found") return undefined;

  if (turn.agents.team.get(turn.log.ticket.owner)?.spec.handsTo.includes(agent)) {
    await transferByDesk(turn, agent, { ...payloadFor(turn, "cancel_subscription"), refs: [ref] });
  }
  return quote;
}
