import { z } from "zod";

/** The part of a query string that every paged list takes. */
export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().max(400).optional(),
});

/** In a query string, an empty value such as `status=` asks for no filter. */
export function unlessEmpty<T extends z.ZodType>(
  schema: T,
): z.ZodOptional<z.ZodType<z.output<T> | undefined>> {
  return z.preprocess((value) => value || undefined, schema.optional()).optional();
}
