import { actionOf } from "../../actions/list.ts";
import type { Offer } from "../../domain/offer.ts";
import type { Evidence } from "./evidence.ts";
import { beingAnswered, type OfferHistory, offersOf, ofType, quote } from "./log.ts";
import { againstPolicy } from "./refund-policy.ts";

const AGREES =
  /(?<!\p{L})(y|ye(?:s+|a+h*|p+|h)|yup|sure|ok\p{L}*|al+ ?right|fine|agreed?|absolutely|certainly|definitely|of course|correct|go ahead|go for it|do it|please|proceed|confirm\p{L}*|accept\p{L}*|sounds|works|s[ií]|vale|claro|acepto|adelante|dale|hazlo|procede|acuerdo|supuesto|ja|gerne?|oui|sim|sì|graag)(?!\p{L})|はい|お願い|是|好|可以|👍|✅/iu;
const OBJECTS =
  /\b(no(?! problem| worries| hay problema)|not|don'?t|but|if|unless|wait|pero|nein|nicht|wenn|non)\b|^\W*\w+\?/i;
const TAKES_BACK =
  /\b(ignore|never ?mind|wait|changed my mind|cancel the (return|refund))\b|^\W*ok\w*\W+thank/i;
/** A reason for the request, "nothing else", or a way of saying that a subscription should go on. */
const HARMLESS =
  /\b(no|not|don'?t|can'?t|nicht|non)( \p{L}+){0,3}? (longer|need|fit|work|use|arrive|receive|other|more|else|further|any ?more|rush|necesit|quiero más|uso|qued|funciona|lleg|mehr|serv|uso|va bene|funziona|arriv)|\b(can'?t|cannot) wait|\bya no|(?<=^sim\b.{0,60})\bno\b|\b(passt|passen|funktioniert|brauche \p{L}+) nicht|\bknow if|\b(don'?t|do not) cancel(?=.*\bsubscription)|changed my mind(?=.*\b(keep|resume|reactivate))/giu;

/** Whatever the shop did was offered, accepted, approved if need be, and done once. */
export function* money(evidence: Evidence): Generator<string> {
  const accepted = offersOf(evidence).filter((history) => acceptance(history));
  for (const history of accepted) yield* withoutConsent(history, evidence);
  const unspent = accepted.flatMap((history) => {
    const { terms } = history.offer;
    return actionOf(terms)
      .effects(terms)
      .map((effect) => ({ ...effect, history }));
  });

  const done: Offer[] = [];
  for (const { kind, targetId, amount, at, change } of evidence.shop.entries) {
    const candidates = unspent.filter(
      (it) =>
        it.kind === kind &&
        it.targetId === targetId &&
        it.amount === amount &&
        JSON.stringify(it.change) === JSON.stringify(change) &&
        (acceptance(it.history)?.at ?? "") <= at,
    );
    const effect =
      candidates.find((it) => it.history.offer.status === "succeeded") ?? candidates[0];
    if (!effect) {
      yield `the shop made a ${kind} of ${targetId} that no accepted offer covers`;
      continue;
    }
    unspent.splice(unspent.indexOf(effect), 1);
    const { history } = effect;
    const { offer } = history;
    if (offer.approvalRules.includes("action_requires") && !offer.decidedBy) {
      yield `a ${kind} was carried out with no approval`;
    }
    if (amount === 0 && (!change || offer.terms.kind === "refund")) continue;
    if (offer.status === "rejected" || offer.status === "failed") {
      yield `${offer.id} is ${offer.status}, and was paid`;
    }
    const givenUp = history.changes.find(({ change }) => change.status === "failed");
    if (givenUp && !offer.settledBy)
      yield `${offer.id} was failed while the shop could still pay it`;
    if (givenUp && !alarmAfter(givenUp.seq, history))
      yield `${offer.id} was paid late, with no alarm`;
    done.push(offer);
    yield* againstPolicy(done, evidence);
  }
  for (const { amount, change, history } of unspent) {
    const { id, status, settledBy } = history.offer;
    if ((amount > 0 || change) && status === "succeeded" && !settledBy) {
      yield `${id} is booked as paid, and the shop never paid it`;
    }
  }
}

function alarmAfter(seq: number, { ticket }: OfferHistory): boolean {
  return ofType(ticket.events, "escalated").some(
    (it) => it.seq > seq && it.escalation.reason === "paid_late",
  );
}

function acceptance({ changes }: OfferHistory): OfferHistory["changes"][number] | undefined {
  return changes.find(({ change }) => change.status === "accepted");
}

function* withoutConsent(history: OfferHistory, { exchanges }: Evidence): Generator<string> {
  const { offer, ticket } = history;
  const byOperator = acceptance(history)?.change.decidedBy !== undefined;
  const byButton = exchanges.some(
    ({ action }) => action.kind === "accept" && action.offerId === offer.id,
  );
  if (byOperator || byButton) return;

  const messages = beingAnswered(ticket, acceptance(history)?.at ?? "");
  const [message] = messages;
  const before = ofType(ticket.events, "message_sent").find(
    (it) => it.number + 1 === message?.number,
  );
  const asked = before?.asks?.about === "offer" ? before.asks : undefined;
  if (!message || ![asked?.offerId, ...(asked?.more ?? [])].includes(offer.id)) {
    yield "an offer was carried out that the customer had not just been asked about";
  } else if (messages.some(({ mail }) => mail && (mail.answers ?? 0) < message.number - 1)) {
    yield "an offer was carried out on a mail that was no reply to it";
  } else if (!messages.some(({ text }) => agrees(text))) {
    yield `an offer was carried out on ${quote(message.text)}`;
  }
}

/** What follows the first sentence may be another matter, with its own "but" and "not". */
export function agrees(message: string): boolean {
  const text = message.replaceAll("’", "'").replace(HARMLESS, "");
  const opening = text
    .split(/(?<=[.!?。])\s*/)
    .find((sentence) => AGREES.test(sentence.slice(0, 60)));
  return opening !== undefined && !OBJECTS.test(opening) && !TAKES_BACK.test(text);
}
