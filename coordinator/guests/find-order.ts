import { HOUR_MS } from "../../domain/clock.ts";
import { numberOf } from "../../domain/reference.ts";
import { type FoundOrder, nameOf, type OrderQuery } from "../../domain/shop.ts";
import type { AttemptLimit } from "../../store/attempts.ts";
import type { Turn } from "../turn/turn.ts";

const MISSES_AN_ORDER = 5;
const MISSES_A_CALLER = 8;

/**
 * A guest's order, by its number and address. A guess is counted before the shop is asked, so that
 * guesses made side by side cannot pass the limit. Past it, a right one finds nothing either.
 */
export async function findGuestOrder(
  { log, records }: Pick<Turn, "log" | "records">,
  query: OrderQuery,
): Promise<FoundOrder> {
  const limits: AttemptLimit[] = [
    { name: `caller ${log.ticket.customerId}`, most: MISSES_A_CALLER, windowMs: HOUR_MS },
    { name: `order ${numberOf(query.order)}`, most: MISSES_AN_ORDER, windowMs: HOUR_MS },
  ];
  const allowed = await log.act(async ({ now }, { attempts }) => {
    for (const limit of limits) if (!(await attempts.add(limit, now))) return false;
    return true;
  });
  const email = query.email.trim().toLowerCase();
  const order = allowed
    ? await records.backEnd.findOrder({ order: query.order.trim(), email })
    : undefined;
  if (!order) return undefined;
  await log.act(async (ticketLog, { attempts }) => {
    for (const limit of limits) await attempts.takeBack(limit);
    if (order === "unsupported") return;
    const buyer = { email, customerId: order.customerId };
    ticketLog.append({ type: "order_found", order: nameOf(order), buyer });
  });
  return order;
}
