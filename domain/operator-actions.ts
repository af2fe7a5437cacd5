import { z } from "zod";
import { idSchema } from "./ids.ts";
import { APPROVAL_RULES } from "./offer.ts";
import { descriptionSchema, operatorOfferSchema, operatorRequestSchema } from "./operator.ts";
import { productSchema } from "./product.ts";

// An operator's way to any action that the agents can offer.

const input = z.record(z.string(), z.unknown());

export const actionListSchema = z.object({
  actions: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      own: z.boolean().describe("The shop added it, with `defineAction`."),
      parameters: input.describe("The JSON Schema of its `input`."),
    }),
  ),
});

export const quoteRequestSchema = z.object({
  input: input.default({}).describe("As for its tool. A field that may be null can be left out."),
});

export const actionQuoteSchema = z.object({
  quoteId: z.string(),
  offer: descriptionSchema,
  text: z.string().describe("The offer, as the customer would read it."),
  approvalRules: z.array(z.enum(APPROVAL_RULES)),
  refundedElsewhere: z.int(),
  exception: z.string().optional().describe("Why the agents would not have offered it."),
  overLimit: z
    .string()
    .optional()
    .describe("Why the caller may not carry it out, or offer it as an exception."),
  earlier: z.array(operatorOfferSchema).describe("The accepted offers on the same record."),
});

export const actionRequestSchema = operatorRequestSchema.extend({
  ...quoteRequestSchema.shape,
  how: z
    .enum(["now", "offer"])
    .describe(
      "`now` carries it out. `offer` takes the ticket, and leaves it to the customer's yes.",
    ),
  requestId: idSchema.describe("Makes the request safe to repeat."),
  quoteId: idSchema.optional().describe("If the quote is no longer this one, it is refused."),
});

export const productQuerySchema = z.object({ q: z.string().trim().min(1).max(200) });

export const productListSchema = z.object({ products: z.array(productSchema) });

export type ActionList = z.infer<typeof actionListSchema>;
export type ActionQuote = z.infer<typeof actionQuoteSchema>;
export type ActionRequest = z.input<typeof actionRequestSchema>;
export type ProductList = z.infer<typeof productListSchema>;
