import type { OrderSource, StatusSource } from "../../../../filters/order-source.ts";
import { CUES } from "../cues.ts";
import { contentsOf, findNamed, findOrders, ordersAtHand, remember } from "../find.ts";
import { nameOf } from "../ids.ts";
import type { Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";

export function* orderStatus(prompt: ParsedPrompt, request: Request): Skill {
  const named = yield* findNamed(prompt, request);
  const orders =
    named?.kind === "order"
      ? [named]
      : (sentAgain(prompt, request) ??
        (yield* findOrders(prompt, request, ({ status }) =>
          ["placed", "shipped"].includes(status),
        )));
  const [only, other] = orders;
  if (only && !other && only !== named) yield* remember(prompt, only);

  const amiss = orders.some(
    ({ status, late }) => late || (status === "delivered" && CUES.notReceived(request.text)),
  );
  const told = orders.map((order) => describeOrder(prompt, order)).join("\n");
  return amiss ? `${told} ${prompt.say.wantPerson}` : told;
}

/** "Where is my replacement?" asks after the new order, and not the one that it replaces. */
function sentAgain(prompt: ParsedPrompt, { text }: Request): OrderSource[] | undefined {
  const orders = ordersAtHand(prompt).filter(({ replaces }) => replaces);
  return CUES.exchange(text) && orders.length > 0 ? orders : undefined;
}

export function describeOrder(prompt: ParsedPrompt, order: OrderSource): string {
  return describeStatus(prompt, order, `${nameOf(order)} (${contentsOf(order)})`);
}

export function describeStatus(
  { say }: ParsedPrompt,
  order: StatusSource,
  called = nameOf(order),
): string {
  const { status, deliveredOn, expectedOn, trackingNumber, trackingUrl } = order;
  const coming = status === "placed" || status === "shipped";
  const when = status === "delivered" && deliveredOn ? ` ${say.on(deliveredOn)}` : "";
  return [
    `${say.order(called)} ${say.orderStatus[status]}${when}.`,
    coming && expectedOn && (order.late ? say.overdue : say.expected)(expectedOn),
    coming && trackingNumber && say.tracking(trackingNumber),
    coming && trackingUrl && say.trackAt(trackingUrl),
  ]
    .filter(Boolean)
    .join(" ");
}
