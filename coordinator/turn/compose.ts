import { inOrder } from "../../actions/list.ts";
import { wordQuotes, wordStatus } from "../../actions/tell.ts";
import { quoteView } from "../../actions/view.ts";
import type { Draft } from "../../domain/events.ts";
import { CODE_MINUTES } from "../../domain/guest.ts";
import { fill, say } from "../../domain/phrases.ts";
import type { Voice } from "../../domain/voice.ts";
import type { Ledger } from "../../store/ledger.ts";
import type { Reply } from "../messages/deliver.ts";
import type { MessagePart } from "../messages/send.ts";
import type { Outcome, Outcomes } from "./outcomes.ts";

/** Puts a turn's outcomes into words, without saying any of them yet. */
export async function compose(
  outcomes: Outcomes,
  owner: string,
  voice: Voice,
  ledger: Ledger,
): Promise<Reply> {
  const passages: MessagePart[] = [];
  const verdicts = ["offer", "quote", "refusal"] as const;
  const several = verdicts.flatMap((kind) => outcomes.of(kind)).length > 1;
  for (const outcome of outcomes.all) {
    const words = await wordsOf(outcome, voice, ledger);
    // Beside other verdicts, a refusal must say which order it means.
    const order = several && outcome.kind === "refusal" && outcome.order;
    if (words && order && !words.text.includes(order)) words.text = `${order}: ${words.text}`;
    if (words && !passages.some(({ text }) => text === words.text)) {
      passages.push({ role: "agent", author: outcome.by, ...words });
    }
  }
  const quoted = outcomes.of("quote");
  if (quoted[0]) {
    const proposals = quoted.map(({ proposal }) => proposal);
    const text = wordQuotes(proposals, voice);
    passages.push({ role: "agent", author: quoted[0].by, text, quotes: proposals.map(quoteView) });
  }
  return { passages, question: questionOf(outcomes, owner) };
}

/** A reply asks one yes-or-no question at most, so that it is plain what a yes answers. */
function questionOf(outcomes: Outcomes, owner: string): Draft["question"] {
  const [first, ...rest] = inOrder(outcomes.of("offer"));
  if (first) {
    const more = rest.length > 0 && { more: rest.map(({ proposal }) => proposal) };
    return { about: "offer", author: first.by, proposal: first.proposal, ...more };
  }
  const fellShort =
    outcomes.of("refusal").some((it) => it.fallsShort) ||
    outcomes.of("reply").some((it) => it.partial);
  return fellShort ? { about: "person", author: owner } : undefined;
}

async function wordsOf(
  outcome: Outcome,
  voice: Voice,
  ledger: Ledger,
): Promise<Pick<MessagePart, "text" | "citations" | "about"> | undefined> {
  switch (outcome.kind) {
    case "reply":
      return { text: outcome.text, citations: outcome.citations, about: outcome.about };
    case "phrase":
      return { text: fill(voice.language.phrases[outcome.name], { minutes: CODE_MINUTES }) };
    case "goodbye":
      return { text: say(voice.language, "goodbye") };
    case "refusal":
      return { text: outcome.words(voice) };
    case "under_way": {
      const waiting = await ledger.get(outcome.offerId);
      return waiting && { text: wordStatus(waiting, voice) };
    }
    case "offer":
    case "quote":
    case "report":
    case "escalation":
      return undefined;
  }
}
