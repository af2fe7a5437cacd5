import { z } from "zod";
import { sum } from "../../domain/money.ts";
import { addressSchema, type Call, type Db, type User } from "./data.ts";
import { initialState, type OrderState, pay, type State } from "./state.ts";

// The published domain's write rules, said again with no help from the desk, which they judge.

const order_id = z.string();
const payment_method_id = z.string();
const item_ids = z.array(z.string());
const swap = { order_id, item_ids, new_item_ids: item_ids, payment_method_id };

const writeSchema = z.discriminatedUnion("name", [
  z.object({
    name: z.literal("cancel_pending_order"),
    order_id,
    reason: z.enum(["no longer needed", "ordered by mistake"]),
  }),
  z.object({
    name: z.literal("return_delivered_order_items"),
    order_id,
    item_ids,
    payment_method_id,
  }),
  z.object({ name: z.literal("exchange_delivered_order_items"), ...swap }),
  z.object({ name: z.literal("modify_pending_order_items"), ...swap }),
  z.object({ name: z.literal("modify_pending_order_payment"), order_id, payment_method_id }),
  addressSchema.extend({ name: z.literal("modify_pending_order_address"), order_id }),
  addressSchema.extend({ name: z.literal("modify_user_address"), user_id: z.string() }),
]);

export type Write = z.infer<typeof writeSchema>;
type Swap = Extract<Write, { new_item_ids: string[] }>;

/** The calls that are well-formed writes. The others are look-ups, or are refused. */
export function writesIn(calls: Call[]): Write[] {
  return calls.flatMap(
    (call) => writeSchema.safeParse({ ...call.arguments, name: call.name }).data ?? [],
  );
}

/** The user's state after these writes, and those of them that were not refused. */
export function expectedOf(db: Db, user: User, writes: Write[]): { state: State; made: Write[] } {
  const state = initialState(db, user);
  return { state, made: writes.filter((write) => apply({ db, user, state }, write)) };
}

interface World {
  db: Db;
  user: User;
  state: State;
}

/** Whether the write is allowed. If it is not, it changes nothing. */
function apply(world: World, write: Write): boolean {
  const { user, state } = world;
  if (write.name === "modify_user_address") {
    if (write.user_id === user.user_id) state.address = addressSchema.parse(write);
    return write.user_id === user.user_id;
  }
  const order = state.orders[write.order_id];
  if (!order) return false;
  if ("payment_method_id" in write && !user.payment_methods[write.payment_method_id]) return false;

  switch (write.name) {
    case "modify_pending_order_address":
      if (!order.status.startsWith("pending")) return false;
      order.address = addressSchema.parse(write);
      return true;
    case "cancel_pending_order":
      if (order.status !== "pending") return false;
      for (const [id, amount] of Object.entries(order.paid)) payNow(state, order, id, -amount);
      order.status = "cancelled";
      return true;
    case "modify_pending_order_payment":
      return changePayment(state, order, write.payment_method_id);
    case "return_delivered_order_items":
      return requestReturn(world, order, write);
    default:
      return swapItems(world, order, write);
  }
}

/** Only while the order has its first payment and no other. */
function changePayment(state: State, order: OrderState, to: string): boolean {
  const [[from, amount] = [to, 0], ...others] = Object.entries(order.paid);
  if (order.status !== "pending" || others.length > 0) return false;
  if (from === to || !covers(state, to, amount)) return false;
  payNow(state, order, to, amount);
  payNow(state, order, from, -amount);
  return true;
}

function requestReturn(
  { db, state }: World,
  order: OrderState,
  write: Extract<Write, { name: "return_delivered_order_items" }>,
): boolean {
  const { item_ids: ids, payment_method_id: to } = write;
  const original = db.orders[write.order_id]?.payment_history[0].payment_method_id;
  if (order.status !== "delivered" || !without(order.items, ids)) return false;
  if (to !== original && !(to in state.balances)) return false;
  pay(order, to, -sum(ids, (id) => bought(db, write.order_id, id)?.price ?? 0));
  order.status = "return requested";
  order.returned = ids;
  return true;
}

function swapItems({ db, state }: World, order: OrderState, write: Swap): boolean {
  const { item_ids: old, new_item_ids: fresh, payment_method_id: method } = write;
  const exchange = write.name === "exchange_delivered_order_items";
  const kept = without(order.items, old);
  if (order.status !== (exchange ? "delivered" : "pending")) return false;
  if (!kept || old.length !== fresh.length) return false;

  let difference = 0;
  for (const [index, id] of old.entries()) {
    const item = bought(db, write.order_id, id);
    const variant = db.products[item?.product_id ?? ""]?.variants[fresh[index] ?? ""];
    if (!item || !variant?.available || (!exchange && variant.item_id === id)) return false;
    difference += variant.price - item.price;
  }
  if (!covers(state, method, difference)) return false;

  if (exchange) {
    pay(order, method, difference);
    order.status = "exchange requested";
    order.returned = old;
    order.sent = fresh;
  } else {
    payNow(state, order, method, difference);
    order.status = "pending (item modified)";
    order.items = [...kept, ...fresh];
  }
  return true;
}

function bought(
  db: Db,
  orderId: string,
  id: string,
): { price: number; product_id: string } | undefined {
  return db.orders[orderId]?.items.find(({ item_id }) => item_id === id);
}

/** What is left when each of `taken` is taken once, or nothing if there are not that many. */
function without(items: string[], taken: string[]): string[] | undefined {
  const left = [...items];
  const held = taken.every((id) => left.includes(id) && left.splice(left.indexOf(id), 1));
  return held ? left : undefined;
}

function covers({ balances }: State, methodId: string, amount: number): boolean {
  return (balances[methodId] ?? Number.POSITIVE_INFINITY) >= amount;
}

/** A pending order's money moves at once. That of a return or an exchange is only requested. */
function payNow({ balances }: State, order: OrderState, methodId: string, amount: number): void {
  pay(order, methodId, amount);
  const balance = balances[methodId];
  if (balance !== undefined) balances[methodId] = balance - amount;
}
