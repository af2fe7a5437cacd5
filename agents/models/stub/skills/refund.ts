import type { RefundReason } from "../../../../domain/offer.ts";
import type { ChargeSource, OrderSource, Source } from "../../../../filters/source.ts";
import { CUES } from "../cues.ts";
import { chooseRecord, findNamed, findOrder, inFocus } from "../find.ts";
import { idOf } from "../ids.ts";
import { selectItems } from "../items.ts";
import { asksForGoods, type Line } from "../mentions.ts";
import { list, type Skill, stop } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import { type Request, textsOf } from "../reading.ts";
import { numbered } from "../sentences.ts";
import { chargeLabel, describeCharge, narrowCharges } from "./charges.ts";
import { offer } from "./offer.ts";

/** Returns, cancellations and refunds of a charge. Whether they are allowed is the policy's job. */
export function* refund(prompt: ParsedPrompt, request: Request): Skill {
  const { say } = prompt;
  const words = textsOf(request).join(". ");
  const reason = reasonIn(words, request.topic);
  const wantsMoney = CUES.refund(words) && !CUES.noRefund(words);
  if (CUES.exchange(words) && !wantsMoney && reason !== "warranty") {
    return `${say.cannotExchange} ${say.wantPerson}`;
  }
  // "Don't refund it all, just the lamp" still asks for a refund.
  if (CUES.noRefund(words) && !asksForGoods(words)) return say.allRight;

  const subject = yield* findSubject(prompt, request);
  if (subject.kind === "order") return yield* refundOrder(prompt, request, subject, reason);
  return yield* offer(prompt, "offer_refund", { ref: subject.ref, items: null, reason });
}

function* findSubject(prompt: ParsedPrompt, request: Request): Skill<OrderSource | ChargeSource> {
  const { text, topic } = request;
  const named = yield* findNamed(prompt, request);
  if (named?.kind === "order" || named?.kind === "charge") return named;
  if (named) return yield* findCharge(prompt, request, named);

  const focus = inFocus(prompt);
  if (topic === "return" && !CUES.order(text)) {
    if (CUES.subscription(text)) return yield* findCharge(prompt, request);
    if (CUES.thatPayment(text) || CUES.it(text)) {
      if (focus?.kind === "charge") return focus;
      if (focus && focus.kind !== "order") return yield* findCharge(prompt, request, focus);
    }
    if (CUES.thatPayment(text) && !focus) return yield* findCharge(prompt, request);
  }
  return yield* findOrder(prompt, request, ({ status }) =>
    topic === "cancel_order" ? status === "placed" : status !== "cancelled",
  );
}

function* findCharge(
  prompt: ParsedPrompt,
  request: Request,
  paidFor?: Source,
): Skill<ChargeSource> {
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
  return yield* chooseRecord(prompt, request, charges, {
    narrow: narrowCharges,
    label: chargeLabel,
  });
}

function* refundOrder(
  prompt: ParsedPrompt,
  request: Request,
  order: OrderSource,
  reason: RefundReason,
): Skill {
  const { say } = prompt;
  const { ref } = order;
  const noMatch = askWhich(prompt, say.noMatch(idOf(ref)), order.items);
  // In "cancel my lamp order" the lamp only says which order.
  const whole = reason === "cancel_order" && CUES.order(request.text) && !CUES.part(request.text);
  if (whole) return yield* offer(prompt, "offer_refund", { ref, items: null, reason });

  const selection = selectItems(order, request);
  switch (selection.kind) {
    case "no_match":
      return noMatch;
    case "ambiguous":
      return askWhich(prompt, say.inOrder(idOf(ref)), selection.lines);
    case "items":
      return yield* offer(prompt, "offer_refund", { ref, items: selection.items, reason }, noMatch);
  }
}

function askWhich({ say }: ParsedPrompt, why: string, lines: Line[]): string {
  const choices = lines.map(({ name, quantity, unitPrice }) =>
    quantity > 1 ? `${name} (${quantity} × ${unitPrice})` : `${name} (${unitPrice})`,
  );
  return `${why} ${say.whichItem}${numbered(choices)}`;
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
