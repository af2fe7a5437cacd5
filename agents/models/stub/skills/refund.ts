import type { RefundReason } from "../../../../domain/offer.ts";
import type { OrderSource } from "../../../../filters/order-source.ts";
import type { ChargeSource, Source } from "../../../../filters/source.ts";
import { CUES } from "../cues.ts";
import { chooseRecords, findNamed, findOrders, inFocus } from "../find.ts";
import { listOfIdsIn, namedIn } from "../ids.ts";
import { chooseItems, noMatch } from "../items.ts";
import { asksForGoods } from "../mentions.ts";
import { methodIn } from "../methods.ts";
import { list, type Skill, stop } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import { asksForQuote, type Request, textsOf, wordsOf } from "../reading.ts";
import { chargeLabel, describeCharge, narrowCharges } from "./charges.ts";
import { offer } from "./offer.ts";

/** Returns, cancellations and refunds of a charge. Whether they are allowed is the policy's job. */
export function* refund(prompt: ParsedPrompt, request: Request): Skill {
  const { say } = prompt;
  const words = textsOf(request).join(". ");
  const reason = reasonIn(words, request.topic);
  const to = methodIn(...wordsOf(request)) ?? null;
  const wantsMoney = (CUES.refund(words) && !CUES.noRefund(words)) || CUES.cancel(words);
  if (CUES.repair(words) && !wantsMoney && reason !== "warranty") {
    return `${say.cannotHelp} ${say.wantPerson}`;
  }
  // "Don't refund it all, just the lamp" still asks for a refund.
  if (CUES.noRefund(words) && !asksForGoods(words) && !to) return say.allRight;

  const inputs: object[] = [];
  let ifUnclear: string | undefined;
  for (const subject of yield* findSubjects(prompt, request)) {
    const isOrder = subject.kind === "order";
    const some = isOrder && !cancelsAll(request, subject, reason);
    const items = some ? yield* chooseItems(prompt, request, subject) : null;
    inputs.push({ ref: subject.ref, items, reason, to });
    if (isOrder) ifUnclear = noMatch(prompt, subject);
  }
  if (to === "gift_card") ifUnclear = `${say.noSuchMethod} ${say.wantPerson}`;
  const tool = asksForQuote(request.text) ? "quote_refund" : "offer_refund";
  return yield* offer(prompt, tool, inputs, ifUnclear);
}

function* findSubjects(
  prompt: ParsedPrompt,
  request: Request,
): Skill<(OrderSource | ChargeSource)[]> {
  const { text, topic } = request;
  const listed = namedIn(listOfIdsIn(text), prompt.records).filter((it) => it.kind === "order");
  if (listed.length > 1 && request.answers.length === 0) return listed;
  const named = yield* findNamed(prompt, request);
  if (named?.kind === "order" || named?.kind === "charge") return [named];
  if (named) return yield* findCharge(prompt, request, named);

  const focus = inFocus(prompt);
  if (topic === "return" && !CUES.order(text)) {
    if (CUES.subscription(text)) return yield* findCharge(prompt, request);
    if (CUES.thatPayment(text) || CUES.it(text)) {
      if (focus?.kind === "charge") return [focus];
      if (focus && focus.kind !== "order") return yield* findCharge(prompt, request, focus);
    }
    if (CUES.thatPayment(text) && !focus) return yield* findCharge(prompt, request);
  }
  return yield* findOrders(prompt, request, ({ status }) =>
    topic === "cancel_order" ? status === "placed" : status !== "cancelled",
  );
}

function* findCharge(
  prompt: ParsedPrompt,
  request: Request,
  paidFor?: Source,
): Skill<ChargeSource[]> {
  const { say } = prompt;
  const forPlan = paidFor?.kind === "subscription" || CUES.subscription(request.text);
  const { records } = yield* list<ChargeSource>(prompt, "list_charges", { matching: null });
  const made = records.filter(({ paysFor }) => {
    if (paidFor?.kind === "invoice") return paysFor === paidFor.ref;
    return !forPlan || !paysFor?.startsWith("order:");
  });
  const [latest] = made;
  if (!latest) return yield* stop(say.none.charge, say.wantPerson);
  const charges = made.filter(({ status }) => status === "succeeded");
  if (charges.length === 0) {
    const verdict = made.every(({ status }) => status === "failed") ? [say.nothingTaken] : [];
    return yield* stop(describeCharge(prompt, latest), ...verdict, say.wantPerson);
  }
  return yield* chooseRecords(prompt, request, charges, {
    narrow: narrowCharges,
    label: chargeLabel,
  });
}

/** In "cancel my lamp order" the lamp only says which order. */
function cancelsAll({ text }: Request, order: OrderSource, reason: RefundReason): boolean {
  const cancels = reason === "cancel_order" && order.status !== "delivered";
  return cancels && CUES.order(text) && !CUES.part(text);
}

function reasonIn(text: string, topic: string): RefundReason {
  if (CUES.twice(text) && CUES.charge(text)) return "duplicate_charge";
  if (topic === "cancel_order" || (CUES.cancel(text) && !CUES.subscription(text)))
    return "cancel_order";
  if (CUES.warranty(text)) return "warranty";
  if (CUES.wrongItem(text)) return "wrong_item";
  if (CUES.damaged(text)) return "damaged";
  if (CUES.notReceived(text)) return "not_received";
  return CUES.changedMind(text) ? "changed_mind" : "other";
}
