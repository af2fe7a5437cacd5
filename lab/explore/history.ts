import { z } from "zod";
import { SHOP_FAULTS } from "../trial/faulty-shop.ts";
import { moveSchema } from "../trial/moves.ts";

/** A customer on one of their tickets, as `cus_demo/2`. An id that starts with `guest` is a guest's. */
const who = z
  .string()
  .regex(/^[^/]+(\/\d+)?$/, "must be a customer's id, or one such as cus_demo/2");

export const OPERATIONS = [
  "take",
  "reply",
  "release",
  "resolve",
  "approve",
  "reject",
  "give_up",
] as const;

const actionSchema = z.discriminatedUnion("do", [
  z.strictObject({ do: z.literal("say"), who, text: z.string() }),
  /** `resend` sends the last message again, under its id. The buttons are the last offer's. */
  z.strictObject({ do: z.enum(["resend", "accept", "decline"]), who }),
  /** An operator acts on that ticket, or on its last offer. */
  z.strictObject({ do: z.enum(OPERATIONS), who }),
  /** An operator's own refund on the last offer's charge. With no amount, it is that offer's. */
  z.strictObject({ do: z.literal("refund_by_hand"), who, amount: z.int().min(1).optional() }),
  z.strictObject({ do: z.literal("break_shop"), fault: z.enum(SHOP_FAULTS) }),
  z.strictObject({
    do: z.literal("refund_elsewhere"),
    chargeId: z.string(),
    amount: z.int().min(1),
  }),
  z.strictObject({ do: z.literal("wait"), hours: z.number().min(0).max(100_000) }),
  /** The process, or the new one, dies after that many commits and shop writes, by the next step's end. */
  z.strictObject({ do: z.enum(["kill", "restart"]), after: z.int().min(0).optional() }),
  z.strictObject({ do: z.enum(["mend_shop", "sweep"]) }),
]);

/** One model call. With no move the stub answers, and a number picks from the moves on offer. */
const callSchema = z.strictObject({
  meanwhile: actionSchema.optional(),
  move: z.union([moveSchema, z.int().min(0)]).optional(),
});

export const historySchema = z.array(
  z.strictObject({
    /** They all start at once. */
    actions: z.array(actionSchema),
    /** The model calls that they cause, in order. The stub answers any others. */
    model: z.array(callSchema).default([]),
  }),
);

export type Action = z.infer<typeof actionSchema>;
export type Call = z.infer<typeof callSchema>;

/** Everything that is done to a desk, as plain data: it can be sent, shrunk and saved. */
export type History = z.infer<typeof historySchema>;
export type Step = History[number];
