import type { ChargeSource, OfferSource } from "../../../../filters/source.ts";
import { calledBy, findNamed } from "../find.ts";
import { lookUp, type Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";

interface Refunds {
  refunds: OfferSource[];
  refundedCharges: ChargeSource[];
}

const MOST_TOLD = 3;

export function* refundStatus(prompt: ParsedPrompt, request: Request): Skill {
  const { say } = prompt;
  const ref = (yield* findNamed(prompt, request))?.ref;
  const concerns = (...refs: (string | undefined)[]): boolean => !ref || refs.includes(ref);
  const tell = (offer: OfferSource): string => describeRefund(prompt, offer);

  const open = prompt.offers.find(
    (it) => it.kind === "refund" && it.thisTicket && it.status === "offered" && concerns(it.about),
  );
  if (open) return `${tell(open)} ${say.wantOffer}`;

  const { refunds, refundedCharges } = yield* lookUp<Refunds>(
    prompt,
    "list_refunds",
    {},
    "refunds",
  );
  const ours = refunds.filter(({ about }) => concerns(about));
  const elsewhere = refundedCharges
    .filter((charge) => concerns(charge.ref, charge.paysFor))
    .filter((charge) => !ours.some(({ about }) => about === charge.ref || about === charge.paysFor))
    .map((charge) => say.refundedOn(charge.refunded ?? "", charge.chargedOn));
  const told = [...ours.map(tell), ...elsewhere].slice(0, MOST_TOLD);
  return told.join(" ") || `${say.noRefunds} ${say.wantPerson}`;
}

export function describeRefund(
  prompt: ParsedPrompt,
  { amount = "", about, status }: OfferSource,
): string {
  const { say } = prompt;
  const order = about.startsWith("order:") ? calledBy(prompt, about) : undefined;
  return `${say.request(amount, order)} ${say.refundStatus[status]}.`;
}
