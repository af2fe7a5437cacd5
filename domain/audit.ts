import { z } from "zod";
import { amount, nextCursor, time } from "./fields.ts";
import { pageSchema, unlessEmpty } from "./query.ts";

const kind = z.enum(["money", "pause", "erasure", "account", "article"]);

export const auditQuerySchema = pageSchema.extend({ kind: unlessEmpty(kind) });

const auditEntrySchema = z.object({
  id: z.string(),
  at: time,
  kind,
  actor: z.string().describe("Who did it."),
  text: z.string().describe("What they did, in English."),
  ticketId: z.string().optional(),
  offerId: z.string().optional(),
  amount: amount.optional(),
  currency: z.string().optional(),
});

export const auditPageSchema = z
  .object({ entries: z.array(auditEntrySchema), nextCursor })
  .meta({ id: "Audit" });

export type AuditEntry = z.infer<typeof auditEntrySchema>;
export type AuditQuery = z.infer<typeof auditQuerySchema>;
export type AuditPage = z.infer<typeof auditPageSchema>;
