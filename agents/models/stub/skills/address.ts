import type { Address } from "../../../../domain/address.ts";
import type { OrderSource } from "../../../../filters/order-source.ts";
import { addressIn, withoutAddress } from "../addresses.ts";
import { CUES } from "../cues.ts";
import { findOrder, holding, inFocus, ordersAtHand } from "../find.ts";
import { idsIn } from "../ids.ts";
import type { Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import { type Request, wordsOf } from "../reading.ts";
import { offer } from "./offer.ts";
import { describeOrder } from "./order-status.ts";

const MOST_TRIES = 2;

/** A new address for an order, for the account, or for both. */
export function* changeAddress(prompt: ParsedPrompt, request: Request): Skill {
  const { say } = prompt;
  const text = withoutAddress(request.text);
  const order = meansOrder(prompt, text)
    ? yield* findOrder(prompt, { ...request, text }, "placed")
    : undefined;
  if (order && order.status !== "placed") {
    return `${describeOrder(prompt, order)} ${say.addressIsFixed} ${say.wantPerson}`;
  }

  const given = wordsOf(request).map(addressIn).findLast(Boolean);
  const address =
    given && completed(given, order?.address ?? prompt.caseFile?.customer?.defaultAddress);
  if (!address) {
    const tries = request.details?.length ?? 0;
    return tries < MOST_TRIES ? say.whichAddress : `${say.notUnderstood} ${say.wantPerson}`;
  }
  const refs = [...(order ? [order.ref] : []), ...(!order || CUES.forGood(text) ? [null] : [])];
  const inputs = refs.map((ref) => ({ ref, address }));
  return yield* offer(prompt, "offer_address_change", inputs);
}

/** "My delivery address" is that of an order which has yet to ship, if there is one. */
function meansOrder(prompt: ParsedPrompt, text: string): boolean {
  const orders = ordersAtHand(prompt);
  if (idsIn(text).length > 0 || CUES.order(text) || holding(orders, text).length > 0) return true;
  if (CUES.forGood(text)) return false;
  const waits = ({ status }: OrderSource): boolean => status === "placed";
  return inFocus(prompt)?.kind === "order" || (CUES.delivery(text) && orders.some(waits));
}

/** As the tool takes it. The country may go unsaid, and a postcode may not if the old one had one. */
function completed(given: Partial<Address>, old?: Address): object | undefined {
  const {
    line1,
    line2 = null,
    city,
    region = null,
    postcode = null,
    country = old?.country,
  } = given;
  const whole = city && country && (postcode || !old?.postcode);
  return whole ? { name: null, line1, line2, city, region, postcode, country } : undefined;
}
