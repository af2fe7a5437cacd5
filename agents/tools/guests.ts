import { z } from "zod";
import { statusSource } from "../../filters/order-source.ts";
import { ownerTool, type ToolSpec } from "./tool.ts";

export const SIGN_IN = {
  result: "sign_in_required",
  next: "Ask the customer to sign in to their account and write again, or offer them a person.",
} as const;

export const NAME_ORDER = {
  result: "sign_in_required",
  next: "Ask for the order's number and its e-mail address, and call find_order. Or they can sign in.",
} as const;

export const NEEDS_CODE = {
  result: "code_required",
  next: "For more than the order's status and tracking, call send_code.",
} as const;

const NO_SUCH_ORDER = {
  result: "not_found",
  next: "No order has that number and address. Ask them to check both, or offer a person.",
} as const;

export const findOrder: ToolSpec = ownerTool({
  name: "find_order",
  description: "Gives the status and tracking of an order, to a customer who is not signed in.",
  parameters: z.object({ order: z.string().max(128), email: z.string().max(254) }),
  isEnabled: ({ reach }) => reach !== "account",
  async run(query, turn) {
    const order = await turn.findOrder(query);
    if (!order) return NO_SUCH_ORDER;
    if (order === "unsupported") return SIGN_IN;
    return {
      order: statusSource(order, turn.style),
      next: turn.reach === "nothing" ? NEEDS_CODE.next : undefined,
    };
  },
});

/** The desk mails the code for any action that a guest asks for, and this is the plainest of them. */
export const sendCode: ToolSpec = ownerTool({
  name: "send_code",
  description:
    "After find_order, mails a code that unlocks their orders and all actions. It ends your turn.",
  parameters: z.object({}),
  needsCustomer: "orders",
  isEnabled: ({ reach }) => reach === "nothing",
  run: () => ({ result: "not_needed" }),
});
