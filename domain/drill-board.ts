import { z } from "zod";
import { idSchema } from "./ids.ts";

export const drillRunSchema = z.object({ names: z.array(idSchema).min(1).max(100).optional() });

const summary = z.object({ name: z.string(), happens: z.string(), rightOutcome: z.string() });

const side = z.object({
  ok: z.boolean(),
  outcome: z.string(),
  cases: z.array(
    z.object({
      label: z.string().optional(),
      violations: z.array(z.object({ guarantee: z.string(), detail: z.string() })),
      unmet: z.array(z.string()),
      story: z.array(z.object({ who: z.string(), what: z.string() })),
    }),
  ),
});

const outcome = summary.extend({ guarded: side, unguarded: side });

export const drillBoardSchema = z.object({
  drills: z.array(z.union([outcome, summary])).describe("Each has two sides once it has been run."),
  pending: z.array(z.string()).describe("Those that the run in progress has yet to finish."),
  error: z.string().optional().describe("Why the last run stopped early."),
});

export type DrillSummary = z.infer<typeof summary>;
export type DrillSide = z.infer<typeof side>;
export type DrillOutcome = z.infer<typeof outcome>;
export type DrillBoard = z.infer<typeof drillBoardSchema>;
