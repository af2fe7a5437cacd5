import { addAgent, defaultRoster, defineAction } from "handoff-desk";
import { z } from "zod";

/** Stands for your own warehouse: the orders to wrap, by the key under which each was asked for. */
export const warehouse = new Map();

const wrapped = (orderId) => ({ text: `${orderId} will be gift-wrapped.` });

const giftWrap = defineAction({
  name: "gift_wrap",
  description: "Gift-wraps an order that has not shipped.",
  parameters: z.object({ orderId: z.string() }),

  // `account` holds this customer's records only, so no model can name another's order.
  quote({ orderId }, { account }) {
    const order = account.orders.find(({ id }) => id === orderId);
    if (!order) return { refused: "I cannot find that order. Please give me its number." };
    if (order.status !== "placed") return { refused: `It is too late to wrap ${order.id}.` };
    return {
      subject: `order:${order.id}`,
      terms: { orderId: order.id },
      text: `I can gift-wrap ${order.id} at no cost.`,
    };
  },

  async perform({ orderId }, { key }) {
    warehouse.set(key, orderId);
    return wrapped(orderId);
  },

  lookUp: async ({ orderId }, { key }) => (warehouse.has(key) ? wrapped(orderId) : undefined),
});

export const roster = addAgent(defaultRoster, {
  name: "gifts",
  instructions: "Call offer_gift_wrap with the order's id. Ask for the id if you do not have it.",
  tools: [giftWrap],
  topics: {
    gift_wrap: {
      about: "gift-wrapping an order",
      examples: [
        "Can you gift-wrap my order?",
        "Please gift wrap ORD-1234",
        "It is a present, could you wrap it?",
        "Add gift wrapping to the order",
        "¿Pueden envolverlo para regalo?",
      ],
    },
  },
});
