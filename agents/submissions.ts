import { z } from "zod";
import { type TransferPayload, transferPayloadSchema } from "../domain/transfer.ts";

const covers = z.string().describe("The words of the request that this is for, copied exactly.");

export const briefSchema = z.object({
  covers,
  objective: z.string().describe("The one question to answer, complete in itself."),
  outputFormat: z.string().describe("What a good finding holds, such as: the number of days."),
  tools: z.array(z.string()).describe("The tools that the worker may use. As few as will do."),
  boundaries: z.string().describe("What the worker must leave alone."),
  refs: z.array(z.string()).describe("Sources that it needs, such as order:ORD-1234."),
});

export const actionSchema = z.object({ covers, agent: z.string(), ...transferPayloadSchema.shape });

export const findingsSchema = z.object({
  briefId: z.string(),
  findings: z.array(z.object({ claim: z.string(), ref: z.string().describe("The source's ref.") })),
});

export const answerSchema = z.object({
  parts: z.array(z.object({ briefId: z.string(), text: z.string() })),
});

export type BriefInput = z.infer<typeof briefSchema>;
export type ActionInput = z.infer<typeof actionSchema>;
export type FindingsInput = z.infer<typeof findingsSchema>;
export type AnswerInput = z.infer<typeof answerSchema>;

/** A consulted specialist's word to the lead on who should act next. */
export type Referral = TransferPayload & { to: string };

/** What a supervisor, worker, writer or second reader hands in through a tool. */
export type Submission =
  | { kind: "brief"; brief: BriefInput }
  | { kind: "action"; action: ActionInput }
  | ({ kind: "findings" } & FindingsInput)
  | ({ kind: "answer" } & AnswerInput)
  | { kind: "verdict"; ok: boolean; problem: string | null };
