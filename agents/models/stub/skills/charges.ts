import type { ChargeSource, Source } from "../../../../filters/source.ts";
import { amountOf, preferring, pricesIn } from "../choice.ts";
import { CUES } from "../cues.ts";
import { calledBy, findNamed, remember } from "../find.ts";
import { idOf, idsIn, namedIn } from "../ids.ts";
import { list, type Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import { passOn, toolFor } from "../pass-on.ts";
import type { Request } from "../reading.ts";
import { quoteArticle } from "./help.ts";
import { offer } from "./offer.ts";
import { describeRefund } from "./refund-status.ts";

const MOST_TOLD = 3;

export function* explainCharges(prompt: ParsedPrompt, request: Request): Skill {
  const { say } = prompt;
  const { text } = request;
  const named = yield* findNamed(prompt, request);
  const charges = named?.kind === "charge" ? [named] : yield* chargesFor(prompt, named);
  const told = narrowCharges(charges, text).slice(0, CUES.latest(text) ? 1 : MOST_TOLD);
  const [first] = told;
  if (!first) return `${say.none.charge} ${say.wantPerson}`;
  if (told.length === 1 && first !== named) yield* remember(prompt, first);
  return [
    ...told.map((it) => describeCharge(prompt, it)),
    CUES.unrecognised(text) && say.wantPerson,
  ]
    .filter(Boolean)
    .join("\n");
}

export function* explainFailure(prompt: ParsedPrompt, request: Request): Skill {
  const { say } = prompt;
  const named = yield* findNamed(prompt, request);
  const charges = named?.kind === "charge" ? [named] : yield* chargesFor(prompt, named);
  const failed = charges.find(({ status }) => status === "failed");
  const advice = yield* quoteArticle(prompt, say.failureQuery);
  return `${failed ? describeCharge(prompt, failed) : say.noFailure} ${advice ?? say.wantPerson}`;
}

/** Billing finds a duplicate and refund offers it back, unless one agent has both tools. */
export function* settleDuplicate(prompt: ParsedPrompt, request: Request, refunder?: string): Skill {
  const { say, callable } = prompt;
  const refundOf = ({ ref }: Source): Skill =>
    offer(prompt, "offer_refund", { ref, items: null, reason: "duplicate_charge", to: null });

  if (!callable.has("find_duplicate_charges")) {
    const charges = prompt.records.filter(({ kind }) => kind === "charge");
    const [passed = charges.at(-1)] = namedIn(prompt.handed?.decide ?? "", charges);
    const subject = passed ?? (yield* findNamed(prompt, request));
    return subject ? yield* refundOf(subject) : `${say.cannotHelp} ${say.wantPerson}`;
  }

  const named = yield* findNamed(prompt, request);
  const records =
    prompt.caseFile?.duplicateCharges ??
    (yield* list<ChargeSource>(prompt, "find_duplicate_charges")).records;
  const concerned = records.filter((charge) => concerns(charge, named));
  const [duplicate] = narrowCharges(
    preferring(concerned, ({ ref }) => ref === named?.ref),
    request.text,
  );
  if (!duplicate) {
    const settled = prompt.offers.find(
      ({ reason, about, status }) =>
        reason === "duplicate_charge" &&
        !["declined", "expired"].includes(status) &&
        (named?.kind !== "charge" || about === named.ref),
    );
    if (settled && named?.kind !== "order") return describeRefund(prompt, settled);
    const latest = (yield* chargesFor(prompt, named)).slice(0, MOST_TOLD);
    if (latest.length === 0) return `${say.none.charge} ${say.wantPerson}`;
    return [say.noDuplicate, ...latest.map((it) => describeCharge(prompt, it))].join("\n");
  }
  if (!refunder || !toolFor(prompt, refunder)) return yield* refundOf(duplicate);
  const message = prompt.conversation.at(-1)?.ref;
  return yield* passOn(prompt, {
    to: refunder,
    reason: "duplicate_charge",
    decide: `Whether to refund the duplicate charge ${idOf(duplicate.ref)}.`,
    refs: message ? [message, duplicate.ref] : [duplicate.ref],
  });
}

function* chargesFor(prompt: ParsedPrompt, named: Source | undefined): Skill<ChargeSource[]> {
  const paidFor = named?.kind === "order" || named?.kind === "invoice";
  const matching = paidFor ? idOf(named.ref) : null;
  const { records } = yield* list<ChargeSource>(prompt, "list_charges", { matching });
  return records.filter((charge) => concerns(charge, named));
}

/** Naming either of two charges for one order is naming that order's charges. */
function concerns({ ref, paysFor }: ChargeSource, named: Source | undefined): boolean {
  if (!named) return true;
  if (named.kind === "subscription") return !paysFor?.startsWith("order:");
  if (named.kind !== "charge") return paysFor === named.ref;
  return ref === named.ref || (paysFor !== undefined && paysFor === named.paysFor);
}

export function narrowCharges(charges: ChargeSource[], text: string): ChargeSource[] {
  const prices = pricesIn(text);
  const priced = preferring(charges, ({ amount }) => prices.includes(amountOf(amount)));
  return preferring(priced, ({ chargedOn }) => text.includes(chargedOn));
}

export function chargeLabel({ amount, chargedOn, description }: ChargeSource): string {
  return `${[amount, description].filter(Boolean).join(", ")} (${chargedOn})`;
}

export function describeCharge(prompt: ParsedPrompt, charge: ChargeSource): string {
  const { say } = prompt;
  const { amount, chargedOn, status, paysFor, description, failureReason, refunded } = charge;
  const purpose = [paysFor && calledBy(prompt, paysFor), description].filter(Boolean);
  const saysWhich = description?.includes(purpose[0] ?? "") || idsIn(description ?? "").length > 0;
  const what = saysWhich ? description : purpose.join(", ");
  return [
    `${say.charge(amount, chargedOn)} ${say.chargeStatus[status]}.`,
    what && say.paysFor(what),
    failureReason && say.failedBecause(failureReason.replaceAll("_", " ").replace(/\.$/, "")),
    refunded && say.refundedOn(refunded, chargedOn),
    charge.disputed && say.disputed,
  ]
    .filter(Boolean)
    .join(" ");
}
