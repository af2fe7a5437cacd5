import type { CustomerRecords } from "../../../domain/console.ts";
import type { Order } from "../../../domain/shop.ts";
import { formatMoney } from "../../shared/format.ts";
import { inWords } from "../labels.ts";

/** As much of JSON Schema as a form is drawn from. */
export interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  description?: string;
}

export type Choice = [value: unknown, text: string];

/** What a field may be, without the null that says that it may be left empty. */
export function withoutNull(schema: Schema): { schema: Schema; nullable: boolean } {
  const { anyOf, type, description } = schema;
  const all =
    anyOf ?? (Array.isArray(type) ? type.map((it) => ({ ...schema, type: it })) : [schema]);
  const real = all.filter((it) => it.type !== "null");
  return {
    schema: { description, ...(real.length === 1 ? real[0] : {}) },
    nullable: real.length < all.length,
  };
}

/** The values that a field can take, where its schema or the customer's records list them. */
export function choicesOf(
  name: string,
  schema: Schema,
  records: CustomerRecords,
  own: boolean,
): Choice[] | undefined {
  if (schema.enum) return schema.enum.map((it) => [it, inWords(String(it))]);
  if (schema.type === "boolean")
    return [
      [true, "Yes"],
      [false, "No"],
    ];
  if (schema.type !== "string") return undefined;
  const lists = listsOf(records);
  const byId = {
    orderId: lists.order,
    chargeId: lists.charge,
    subscriptionId: lists.subscription,
    paymentMethodId: lists.method,
  };
  if (Object.hasOwn(byId, name)) return byId[name as keyof typeof byId];
  if (own) return undefined;
  if (name === "to") return [["store_credit", "Store credit"], ...lists.method];
  if (name !== "ref") return undefined;
  return kindsOf(schema).flatMap((kind) =>
    lists[kind].map(([id, text]): Choice => [`${kind}:${id}`, text]),
  );
}

/** The kinds of record that a reference may name, which its description says. */
export function kindsOf({ description = "" }: Schema): ("order" | "charge" | "subscription")[] {
  return (["order", "charge", "subscription"] as const).filter((kind) =>
    description.includes(kind),
  );
}

export function orderNamed(ref: unknown, { orders }: CustomerRecords): Order | undefined {
  return orders.find(({ id }) => ref === `order:${id}`);
}

function listsOf(
  records: CustomerRecords,
): Record<"order" | "charge" | "subscription" | "method", Choice[]> {
  const { orders, charges, subscriptions, customer } = records;
  return {
    order: orders
      .toSorted((a, b) => b.placedAt.localeCompare(a.placedAt))
      .map(({ id, name = id, status, items }) => [
        id,
        `${name} · ${status} · ${items.map((it) => it.name).join(", ")}`,
      ]),
    charge: charges.map(({ id, amount, currency }) => [
      id,
      `Charge ${id} · ${formatMoney(amount, currency)}`,
    ]),
    subscription: subscriptions.map(({ id, plan, status }) => [id, `${plan} · ${inWords(status)}`]),
    method: (customer?.paymentMethods ?? []).map(({ id, kind, label = inWords(kind) }) => [
      id,
      label,
    ]),
  };
}
