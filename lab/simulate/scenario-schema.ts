import { z } from "zod";
import { idSchema } from "../../domain/ids.ts";
import { orderSchema } from "../../domain/shop.ts";
import { TICKET_STATUSES } from "../../domain/ticket-status.ts";

export const VERSION = 1;

const RECORD_KINDS = [
  "order",
  "charge",
  "subscription",
  "invoice",
  "customer",
  "paymentMethod",
] as const;

/** YAML reads a bare number as one, and `49.00` would lose its zeros. */
const text = z
  .string({ error: "must be text: put it in quotes if it is a number or holds a colon" })
  .trim()
  .min(1, "must not be empty");

const texts = z.preprocess(
  (given) => (Array.isArray(given) ? given : [given]),
  z.array(text).max(200),
);

const recordName = z
  .string()
  .regex(
    new RegExp(`^(${RECORD_KINDS.join("|")}):\\S`),
    `must be a kind and an id, such as order:ORD-3300. The kinds are ${RECORD_KINDS.join(", ")}`,
  );

const expectSchema = z.strictObject({
  /** The fields that each record must end with. Nothing that is left out may change. */
  records: z.record(recordName, z.record(z.string(), z.unknown())).default({}),
  /** The shop's own actions that must have been performed, and no others. */
  performed: texts.default([]),
  told: texts.default([]),
  notTold: texts.default([]),
  status: z.enum(TICKET_STATUSES).optional(),
});

const scenarioSchema = z
  .strictObject({
    id: z
      .union([z.string(), z.int().transform(String)], { error: "must be a short name" })
      .pipe(
        z
          .string()
          .regex(/^[\w-]{1,80}$/, "must be up to 80 letters, digits, hyphens and underscores"),
      ),
    customer: z.union([idSchema, z.int().transform(String)]).optional(),
    guest: z.boolean().optional(),
    wants: text.optional(),
    says: texts.optional(),
    operator: z.enum(["approve", "reject"]).optional(),
    at: orderSchema.shape.placedAt.optional(),
    settings: z.unknown().optional(),
    expect: expectSchema.prefault({}),
  })
  .refine(({ customer, guest = false }) => guest === (customer === undefined), {
    error: "needs either `customer`, with an id from the shop, or `guest: true`",
  })
  .refine(({ wants, says }) => wants || says?.length, {
    error: "needs `wants`, for a model to play, or `says`, with the customer's lines",
  });

export const scenarioFileSchema = z.strictObject(
  {
    version: z.literal(VERSION, {
      error: `must be ${VERSION}, the only version that this desk reads`,
    }),
    settings: z.unknown().optional(),
    scenarios: z.array(scenarioSchema).min(1),
  },
  {
    error: ({ code }) =>
      code === "invalid_type" ? "must have `version` and `scenarios`" : undefined,
  },
);

export type Expected = z.infer<typeof expectSchema>;
export type Scenario = z.infer<typeof scenarioSchema>;
