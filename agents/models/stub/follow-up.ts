import type { OfferSource } from "../../../filters/source.ts";
import { openOffer } from "./consent.ts";
import { CUES } from "./cues.ts";
import { inFocus } from "./find.ts";
import { idsIn } from "./ids.ts";
import { selectItems } from "./items.ts";
import { bareCount, mentionsIn } from "./mentions.ts";
import type { Skill } from "./move.ts";
import type { ParsedPrompt, Said } from "./parsed-prompt.ts";
import { isBare, type Request } from "./reading.ts";
import { help } from "./skills/help.ts";
import { offerAgain } from "./skills/offer.ts";

/** Serves a message that makes sense only beside what the desk has just offered, done or refused. */
export function followUp(prompt: ParsedPrompt, request: Request, said: Said): Skill | undefined {
  const { text } = said;
  if (prompt.handed || request.details?.at(-1) === said || idsIn(text).length > 0) return undefined;
  const focus = inFocus(prompt)?.ref;
  const offer = prompt.offers.find(
    ({ thisTicket, about, kind }) => thisTicket && (about === focus || kind !== "refund"),
  );
  const query = impliedQuery(prompt, said, offer);
  if (query) return help(prompt, { ...request, text: query });
  const changed = amended(prompt, request, text);
  return changed && offerAgain(prompt, changed);
}

/** What to say to a message that asks for nothing that an agent can do. */
export function remark(
  { say, offers }: ParsedPrompt,
  request: Request,
  text: string,
): string | undefined {
  const waits = offers.some((it) => it.thisTicket && it.status === "awaiting_approval");
  if (waits && CUES.withdraws(text)) return `${say.cannotWithdraw} ${say.wantPerson}`;
  const chats = request.basis === "none" || ["greeting", "other"].includes(request.topic);
  if (!chats || idsIn(text).length > 0) return undefined;
  if (CUES.upset(text)) return `${say.sorry} ${say.wantPerson}`;
  return CUES.hesitates(text) ? say.takeYourTime : undefined;
}

/** The search that a question such as "when will I get it?" stands for. */
function impliedQuery({ say }: ParsedPrompt, said: Said, offer?: OfferSource): string | undefined {
  const { text, after } = said;
  const { queries } = say;
  if (!offer)
    return CUES.why(text) && isBare(text) && CUES.late(after) ? queries.window : undefined;
  if (offer.kind === "subscription_cancellation" && CUES.whatThen(text)) return queries.ending;
  if (offer.kind !== "refund") return undefined;
  if (CUES.why(text) && CUES.late(after) && (CUES.fee(text) || isBare(text))) return queries.fee;
  return CUES.howSoon(text) ? queries.timing : undefined;
}

/** The open offer, as "make it three" or "and a towel" would have it. */
function amended(prompt: ParsedPrompt, request: Request, text: string): OfferSource | undefined {
  const open = openOffer(prompt);
  const order = prompt.records.find(({ ref }) => ref === open?.about);
  if (
    open?.kind !== "refund" ||
    !open.items ||
    order?.kind !== "order" ||
    !prompt.callable.has("offer_refund")
  ) {
    return undefined;
  }
  const quantity = bareCount(text);
  const [only, other] = open.items;
  if (only && !other && quantity) {
    return { ...open, items: [{ ...only, quantity }] };
  }
  const adds = (CUES.adds(text) || CUES.too(text)) && !CUES.reservation(text);
  const wanted = request.topic === "return" || request.basis !== "sure";
  if (!adds || !wanted || mentionsIn(text, order.items).length === 0) return undefined;
  const selection = selectItems(order, { ...request, text, answers: [] });
  if (selection.kind !== "items" || !selection.items) return undefined;
  const added = selection.items.map((item) => ({ ...item, name: "" }));
  const kept = open.items.filter(({ itemId }) => !added.some((it) => it.itemId === itemId));
  return { ...open, items: [...kept, ...added] };
}
