import { z } from "zod";
import { amountSchema } from "./money.ts";
import { TICKET_STATUSES } from "./ticket-status.ts";

// Fields that several of the API's answers have.

export const time = z.iso.datetime();
export const amount = amountSchema.describe("In the currency's minor unit.");
export const status = z.enum(TICKET_STATUSES);
export const agent = z.string().describe("The ticket's owner: an agent's name, or `human`.");
export const nextCursor = z.string().optional().describe("Pass it as `cursor` for the next page.");

/** An object with these fields and more, which `T` has in full. */
export function withMore<T>(shape: z.ZodRawShape, description: string): z.ZodType<T> {
  return z.looseObject(shape).describe(description) as z.ZodType as z.ZodType<T>;
}
