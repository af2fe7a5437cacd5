import type { Draft } from "../../domain/events.ts";
import { say } from "../../domain/phrases.ts";
import type { Ledger } from "../../store/ledger.ts";
import type { Passage } from "../messages/send.ts";
import type { Reply } from "../operators/drafts.ts";
import { type Voice, wordRefusal, wordStatus } from "../wording.ts";
import type { Outcome, Turn } from "./turn.ts";

/** The refusals that leave the customer with less than they asked for. */
const FINAL_REFUSALS = ["window_closed", "nothing_captured", "no_duplicate", "already_refunded"];

/** Puts a turn's outcomes into words, without saying any of them yet. */
export async function compose(turn: Turn, voice: Voice, ledger: Ledger): Promise<Reply> {
  const passages: Passage[] = [];
  for (const outcome of turn.outcomes) {
    const words = await wordsOf(outcome, voice, ledger);
    if (words && !passages.some(({ text }) => text === words.text)) {
      passages.push({ role: "agent", author: outcome.by, ...words });
    }
  }
  return { passages, question: questionOf(turn) };
}

/** A reply asks one yes-or-no question at most, so that it is plain what a yes answers. */
function questionOf({ outcomes, ticket }: Turn): Draft["question"] {
  const offered = outcomes.find((outcome) => outcome.kind === "offer");
  if (offered) return { about: "offer", author: offered.by, proposal: offered.proposal };
  const fellShort = outcomes.some(
    (it) =>
      (it.kind === "refusal" && FINAL_REFUSALS.includes(it.refusal.why)) ||
      (it.kind === "reply" && it.partial),
  );
  return fellShort ? { about: "person", author: ticket.owner } : undefined;
}

async function wordsOf(
  outcome: Outcome,
  voice: Voice,
  ledger: Ledger,
): Promise<Pick<Passage, "text" | "citations"> | undefined> {
  switch (outcome.kind) {
    case "reply":
      return { text: outcome.text, citations: outcome.citations };
    case "phrase":
      return { text: say(voice.language, outcome.name) };
    case "goodbye":
      return { text: say(voice.language, "goodbye") };
    case "refusal": {
      const { refusal } = outcome;
      if (refusal.why !== "refund_under_way") return { text: wordRefusal(refusal, voice) };
      const waiting = await ledger.get(refusal.offerId);
      return waiting && { text: wordStatus(waiting, voice) };
    }
    case "offer":
    case "report":
    case "escalation":
      return undefined;
  }
}
