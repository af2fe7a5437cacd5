import { type Agent, type Handoff, handoff, type RunContext } from "@openai/agents";
import { type TransferPayload, transferPayloadSchema } from "../domain/transfer.ts";
import { passReferences } from "../filters/handoff-filter.ts";
import type { HandoffContext, RunState } from "./context.ts";

export function transferToolName(agent: string): string {
  return `transfer_to_${agent}`;
}

/** A typed payload, an `onHandoff` that checks and logs it, and a filter that passes references. */
export function transferBetween(
  from: string,
  to: Agent<RunState>,
  description: string,
): Handoff<RunState> {
  const built = handoff(to, {
    toolNameOverride: transferToolName(to.name),
    toolDescriptionOverride: description,
    inputType: transferPayloadSchema,
    onHandoff: ({ context }: RunContext<RunState>, payload?: TransferPayload) =>
      (context as HandoffContext).transfer(from, to.name, transferPayloadSchema.parse(payload)),
    inputFilter: passReferences,
  });
  built.inputJsonSchema = withoutDialect(built.inputJsonSchema);
  return built;
}

/** A schema's `$schema` costs tokens in every call, and some servers refuse it. */
export function withoutDialect<Schema extends object>(schema: Schema): Schema {
  const { $schema: _, ...rest } = schema as Schema & { $schema?: string };
  return rest as Schema;
}
