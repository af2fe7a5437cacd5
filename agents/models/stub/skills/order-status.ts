import type { OrderSource } from "../../../../filters/source.ts";
import { CUES } from "../cues.ts";
import { contentsOf, findNamed, findOrder, remember } from "../find.ts";
import { idOf } from "../ids.ts";
import type { Skill } from "../move.ts";
import type { Request } from "../reading.ts";
import type { Scene } from "../scene.ts";

export function* orderStatus(scene: Scene, request: Request): Skill {
  const named = yield* findNamed(scene, request);
  const order =
    named?.kind === "order"
      ? named
      : yield* findOrder(scene, request, ({ status }) => ["placed", "shipped"].includes(status));
  if (order !== named) yield* remember(scene, order);

  const disputes = order.status === "delivered" && CUES.notReceived(request.text);
  const amiss = disputes || isOverdue(scene, order);
  return describeOrder(scene, order) + (amiss ? ` ${scene.say.wantPerson}` : "");
}

function isOverdue({ caseFile }: Scene, { status, expectedOn }: OrderSource): boolean {
  const coming = status === "placed" || status === "shipped";
  return coming && expectedOn !== undefined && expectedOn < (caseFile?.today ?? "");
}

export function describeOrder(scene: Scene, order: OrderSource): string {
  const { say } = scene;
  const { status, deliveredOn, expectedOn, trackingNumber } = order;
  const coming = status === "placed" || status === "shipped";
  const when = status === "delivered" && deliveredOn ? ` ${say.on(deliveredOn)}` : "";
  return [
    `${say.order(idOf(order.ref), contentsOf(order))} ${say.orderStatus[status]}${when}.`,
    coming && expectedOn && (isOverdue(scene, order) ? say.overdue : say.expected)(expectedOn),
    coming && trackingNumber && say.tracking(trackingNumber),
  ]
    .filter(Boolean)
    .join(" ");
}
