import type { OrderSource } from "../../../../filters/order-source.ts";
import { CUES } from "../cues.ts";
import { contentsOf, findNamed, findOrders, remember } from "../find.ts";
import { idOf } from "../ids.ts";
import type { Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";

export function* orderStatus(prompt: ParsedPrompt, request: Request): Skill {
  const named = yield* findNamed(prompt, request);
  const orders =
    named?.kind === "order"
      ? [named]
      : yield* findOrders(prompt, request, ({ status }) => ["placed", "shipped"].includes(status));
  const [only, other] = orders;
  if (only && !other && only !== named) yield* remember(prompt, only);

  const amiss = orders.some(
    ({ status, late }) => late || (status === "delivered" && CUES.notReceived(request.text)),
  );
  const told = orders.map((order) => describeOrder(prompt, order)).join("\n");
  return amiss ? `${told} ${prompt.say.wantPerson}` : told;
}

export function describeOrder(prompt: ParsedPrompt, order: OrderSource): string {
  const { say } = prompt;
  const { status, deliveredOn, expectedOn, trackingNumber } = order;
  const coming = status === "placed" || status === "shipped";
  const when = status === "delivered" && deliveredOn ? ` ${say.on(deliveredOn)}` : "";
  return [
    `${say.order(idOf(order.ref), contentsOf(order))} ${say.orderStatus[status]}${when}.`,
    coming && expectedOn && (order.late ? say.overdue : say.expected)(expectedOn),
    coming && trackingNumber && say.tracking(trackingNumber),
  ]
    .filter(Boolean)
    .join(" ");
}
