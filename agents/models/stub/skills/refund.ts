import type { RefundReason } from "../../../../domain/offer.ts";
import type { OrderSource } from "../../../../filters/order-source.ts";
import type { ChargeSource, Source } from "../../../../filters/source.ts";
import { CUES } from "../cues.ts";
import { chooseRecords, findNamed, findOrders, inFocus } from "../find.ts";
import { idOf, idsIn } from "../ids.ts";
import { type Item, selectItems } from "../items.ts";
import { asksForGoods, type Line } from "../mentions.ts";
import { list, type Skill, stop } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import { asksForQuote, type Request, textsOf } from "../reading.ts";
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

  const inputs: object[] = [];
  let ifUnclear: string | undefined;
  for (const subject of yield* findSubjects(prompt, request)) {
    const isOrder = subject.kind === "order";
    const items = isOrder ? yield* itemsOf(prompt, request, subject, reason) : null;
    inputs.push({ ref: subject.ref, items, reason, to: null });
    if (isOrder) ifUnclear = noMatch(prompt, subject);
  }
  const tool = asksForQuote(request.text) ? "quote_refund" : "offer_refund";
  return yield* offer(prompt, tool, inputs, ifUnclear);
}

function* findSubjects(
  prompt: ParsedPrompt,
  request: Request,
): Skill<(OrderSource | ChargeSource)[]> {
  const { text, topic } = request;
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

/** Null is the whole order. It ends the skill with a question if it is not sure. */
function* itemsOf(
  prompt: ParsedPrompt,
  request: Request,
  order: OrderSource,
  reason: RefundReason,
): Skill<Item[] | null> {
  const { text, basis, answers } = request;
  // In "cancel my lamp order" the lamp only says which order.
  const cancels = reason === "cancel_order" && order.status !== "delivered";
  if (cancels && CUES.order(text) && !CUES.part(text)) return null;

  const selection = selectItems(order, request);
  if (selection.kind === "no_match") return yield* stop(noMatch(prompt, order));
  if (selection.kind === "ambiguous") {
    return yield* stop(askWhich(prompt, prompt.say.inOrder(idOf(order.ref)), selection.lines));
  }
  // A fragment that names nothing, such as "just one", is no request for everything.
  const vague =
    basis === "follows" && answers.length === 0 && idsIn(text).length === 0 && !CUES.all(text);
  const widens = selection.items === null && vague && order.items.length > 1;
  return widens ? yield* stop(noMatch(prompt, order)) : selection.items;
}

function noMatch(prompt: ParsedPrompt, { ref, items }: OrderSource): string {
  return askWhich(prompt, prompt.say.noMatch(idOf(ref)), items);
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
