import { z } from "zod";
import { createDesk } from "../app/desk.ts";
import { systemClock } from "../domain/clock.ts";
import { SetupError } from "../domain/errors.ts";
import { formatMoney } from "../domain/money.ts";
import { describeProblems } from "../domain/problems.ts";
import type { Order } from "../domain/shop.ts";
import type { Answer } from "../domain/wire.ts";
import { readShopFile } from "../integrations/shop-file/shop-file.ts";
import type { RecordedTicket } from "../lab/tickets/ticket.ts";
import { allTickets, runBench } from "./ticket-file.ts";

const refundSchema = z.object({
  orderId: z.string(),
  /** One entry a unit. Null cancels the order. */
  itemIds: z.array(z.string()).nullable(),
  amount: z.int(),
});

const ticketSchema = z.object({
  id: z.string(),
  customerId: z.string(),
  at: z.iso.datetime({ offset: true }),
  meta: z.object({ rightRefunds: z.array(refundSchema) }),
});

type Ticket = z.infer<typeof ticketSchema>;

function withRefunds(ticket: RecordedTicket): Ticket {
  const { data, error } = ticketSchema.safeParse(ticket);
  if (data) return data;
  throw new SetupError(`${ticket.id}: ${describeProblems(error)}`);
}

/** The request in a customer's words: names, and a price only where two lines share a name. */
function wordRequest(order: Order, itemIds: string[] | null): string {
  if (!itemIds) return `Please cancel my order ${order.id}.`;
  const names = [...new Set(itemIds)].map((id) => {
    const line = order.items.find((it) => it.id === id);
    if (!line) throw new SetupError(`Order ${order.id} has no item ${id}.`);
    const units = itemIds.filter((it) => it === id).length;
    const tied = order.items.some((it) => it !== line && it.name === line.name);
    const price = tied ? ` for ${formatMoney(line.unitAmount, order.currency)}` : "";
    return `${line.quantity > 1 ? units : "the"} ${line.name}${price}`;
  });
  return `I want to return ${new Intl.ListFormat("en").format(names)} from order ${order.id}.`;
}

async function askFreshDesk(shop: string, ticket: Ticket, message: string): Promise<Answer> {
  const clock = { ...systemClock, now: (): Date => new Date(ticket.at) };
  const desk = await createDesk({ databaseUrl: ":memory:", shop, clock });
  try {
    return await desk.customers.chat({ customerId: ticket.customerId }, { message });
  } finally {
    await desk.close();
  }
}

await runBench(["a shop file", "a ticket file"], async (shop, file) => {
  const { orders } = readShopFile(shop);
  const cases = (await allTickets(file))
    .map(withRefunds)
    .flatMap((ticket) => ticket.meta.rightRefunds.map((refund) => ({ ticket, ...refund })));
  let exact = 0;
  for (const { ticket, orderId, itemIds, amount } of cases) {
    const order = orders.find(({ id }) => id === orderId);
    if (!order) throw new SetupError(`${ticket.id}: ${shop} has no order ${orderId}.`);
    const message = wordRequest(order, itemIds);
    const { offer, reply } = await askFreshDesk(shop, ticket, message);
    if (offer?.amount === amount) exact += 1;
    else console.log(`${ticket.id}: expected ${amount}\n  > ${message}\n  < ${reply}`);
  }
  console.log(`Offered at exactly their amount: ${exact} of ${cases.length}`);
  return exact === cases.length ? 0 : 1;
});
