import type { AgentInputItem, ModelRequest } from "@openai/agents";
import { z } from "zod";
import type { Conclusion, OwnerContext } from "../../agents/context.ts";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { findAgent, type Roster } from "../../agents/roster.ts";
import { SIGN_IN } from "../../agents/tools/guests.ts";
import { loadArticles } from "../../articles/articles.ts";
import type { Message } from "../../domain/events.ts";
import { findMentions, findRecord, referenceTo } from "../../domain/reference.ts";
import { type Account, accountSchema, EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { openTicket, withRefs } from "../../domain/ticket.ts";
import { type Transfer, transferPayloadSchema } from "../../domain/transfer.ts";
import { type OfferSource, recordSource } from "../../filters/source.ts";
import { buildView } from "../../filters/view.ts";

const at = "2026-06-01T00:00:00Z";
const style = { locale: "en-US", timeZone: "UTC", now: new Date(at) };
const base = { customerId: "c", currency: "USD" };
const articles = loadArticles("demo/articles");

function order(id: string, day: number, status: string, ...lines: [string, number, number?][]) {
  const items = lines.map(([name, unitAmount, quantity = 1], index) => ({
    id: `${id.at(-1)}${"abcdefgh"[index]}`,
    name,
    unitAmount,
    quantity,
  }));
  return { ...base, id, status, items, placedAt: `2026-05-${day}` };
}

function charge(id: string, amount: number, day: number, more: object) {
  return { ...base, id, amount, createdAt: `2026-05-${day}`, ...more };
}

function plan(id: string, name: string, amount: number) {
  return { ...base, id, plan: name, amount, status: "active", currentPeriodEnd: "2026-06-20" };
}

export const account = accountSchema.parse({
  orders: [
    order("A-101", 11, "delivered", ["Wireless Earbuds", 4900]),
    order(
      "A-102",
      12,
      "delivered",
      ["Ceramic Mug", 900, 4],
      ["Desk Lamp", 4000],
      ["Lamp", 1500],
      ["Tea Kettle", 3000],
    ),
    order(
      "A-103",
      13,
      "delivered",
      ["Water Bottle", 4776],
      ["Water Bottle", 5485],
      ["Smart Watch", 9000],
      ["Wristwatch", 8000],
      ["T-Shirt", 200, 3],
    ),
    order("A-104", 14, "delivered", ["Air Filter", 1200]),
    order("A-105", 15, "delivered", ["Air Filter", 1300]),
    order("A-106", 16, "placed", ["Phone Stand", 1900], ["Cable", 500]),
    { ...order("A-107", 17, "shipped", ["Speaker", 3500]), trackingNumber: "TRK77" },
  ],
  charges: [
    charge("ch_1", 4900, 11, { orderId: "A-101" }),
    charge("ch_2", 4900, 12, { orderId: "A-101" }),
    charge("ch_3", 1200, 14, { orderId: "A-104", refundedAmount: 500 }),
    charge("ch_4", 999, 20, { invoiceId: "in_2", status: "failed", failureReason: "expired_card" }),
    charge("ch_5", 999, 10, { invoiceId: "in_1" }),
  ],
  subscriptions: [plan("sub_1", "Coffee Club", 999), plan("sub_2", "Book Box", 1999)],
  invoices: [
    charge("in_1", 999, 10, { status: "paid" }),
    charge("in_2", 999, 20, { status: "open", dueAt: "2026-06-05" }),
  ],
});

export interface ChatOptions {
  account?: Account;
  roster?: Roster;
  guest?: boolean;
  language?: string;
  /** Stands between the view and the model, as a faulty filter would. */
  filter?(items: AgentInputItem[]): AgentInputItem[];
}

export function requestFor(
  roster: Roster,
  name: string,
  input: ModelRequest["input"],
  mayConfirm = false,
) {
  const agent = findAgent(roster, name) ?? roster.agents[0];
  return {
    systemInstructions: `You are the ${name} agent of a shop.`,
    input,
    tools: agent.tools
      .filter((tool) => mayConfirm || tool.name !== "confirm_offer")
      .map(({ name, description, parameters }) => ({
        type: "function",
        name,
        description,
        strict: true,
        parameters: z.toJSONSchema(parameters),
      })),
    handoffs: agent.handsTo.map((to) => ({ toolName: `transfer_to_${to}` })),
  } as ModelRequest;
}

/**
 * The stub with the real views and tools, and no coordinator or policy: a turn ends at the first
 * offer or escalation, and shows what the model asked for.
 */
export function startChat(options: ChatOptions = {}) {
  const { roster = defaultRoster, guest = false, language = "en", filter = (it) => it } = options;
  const records = guest ? EMPTY_ACCOUNT : (options.account ?? account);
  const model = createStubModel(roster);
  const history: Message[] = [];
  const offers: OfferSource[] = [];
  const ticket = openTicket("t", {
    type: "ticket_opened",
    seq: 1,
    at,
    customerId: "c",
    guest,
    language,
    owner: roster.agents[0].name,
    traceId: "",
    rosterVersion: "1",
  });
  const stamp = (text: string) => ({ seq: 0, at, number: history.length + 1, text });
  const read = (ref: string) => {
    const found = findRecord(records, ref);
    return found && recordSource(found, EMPTY_ACCOUNT, style);
  };
  let conclusion: Conclusion | undefined;
  const context: OwnerContext = {
    style,
    customerWrote: () => false,
    ticketId: "t",
    customerId: guest ? undefined : "c",
    account: async () => records,
    offers: async () => [],
    searchArticles: async (query) => articles.search(query, language),
    searchProducts: async () => [],
    read: async (ref) => read(ref),
    establish(refs) {
      ticket.refs = withRefs(ticket.refs, refs);
    },
    async quote(_, { items }) {
      const tooMany = items?.some(({ quantity }) => quantity > 4);
      if (tooMany) return { kind: "unclear", problem: "Too many." };
      return { kind: "refusal", why: "nothingCaptured" };
    },
    leaveOpen() {},
    conclude(reached) {
      conclusion = reached;
    },
    confirmOffers: async () => [{ status: "succeeded", terms: { kind: "custom", action: "it" } }],
  };

  async function say(text: string, { mayConfirm = false } = {}) {
    const message: Message = {
      ...stamp(text),
      type: "message_received",
      messageId: "",
      language,
      redacted: [],
    };
    const calls: { name: string; input: Record<string, unknown> }[] = [];
    context.establish(findMentions(records, text).map(referenceTo));
    ticket.turn = { ...ticket.turn, transfers: [] };
    conclusion = undefined;
    const view = () =>
      filter(
        buildView({
          ticket,
          message,
          history,
          offers,
          today: "2026-06-01",
          answeredBy: [],
          corrections: [],
          records: ticket.refs.flatMap((ref) => read(ref) ?? []),
        }).items,
      );

    let input = view();
    let reply = "";
    while (!reply && !conclusion) {
      if (calls.length > 6) throw new Error(`The stub loops on "${text}".`);
      const enabled = mayConfirm && calls.length === 0;
      const [item] = (await model.getResponse(requestFor(roster, ticket.owner, input, enabled)))
        .output;
      if (item?.type !== "function_call") {
        reply = z.object({ content: z.tuple([z.object({ text: z.string().min(1) })]) }).parse(item)
          .content[0].text;
        break;
      }
      const { name, callId } = item;
      const args = JSON.parse(item.arguments);
      calls.push({ name, input: args });
      const tool = findAgent(roster, ticket.owner)?.tools.find((it) => it.name === name);
      if (tool) {
        const output =
          tool.needsCustomer && guest
            ? SIGN_IN
            : await tool.run(tool.parameters.parse(args), context);
        const result = { type: "text", text: JSON.stringify(output) } as const;
        input = [
          ...input,
          item,
          { type: "function_call_result", name, callId, status: "completed", output: result },
        ];
        continue;
      }
      const payload = transferPayloadSchema.parse(args);
      const transfer = {
        ...payload,
        from: ticket.owner,
        to: name.replace("transfer_to_", ""),
      } as Transfer;
      context.establish(transfer.refs);
      ticket.owner = transfer.to;
      ticket.handover = { transfer, message: message.number, notFound: [] };
      ticket.turn.transfers.push(transfer);
      input = view();
    }
    const mentions = findMentions(records, reply);
    if (mentions.length === 1) context.establish(mentions.map(referenceTo));
    history.push(message);
    history.push({
      ...stamp(reply || "(The desk's words.)"),
      type: "message_sent",
      role: "agent",
      author: ticket.owner,
    });
    return {
      reply,
      agent: ticket.owner,
      calls,
      names: calls.map(({ name }) => name),
      last: calls.at(-1)?.input,
    };
  }
  return { say, offers };
}
