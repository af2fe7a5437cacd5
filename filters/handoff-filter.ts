import type { HandoffInputData } from "@openai/agents";
import { buildView, type ViewContext } from "./view.ts";

/**
 * The `inputFilter` of every handoff. It keeps nothing of the sender's run, and gives the receiver
 * a view of the sources instead. A filter cannot wait, so `onHandoff` has loaded them already.
 */
export function passReferences({ runContext }: HandoffInputData): HandoffInputData {
  const context: ViewContext | undefined = runContext?.context;
  if (!context) throw new Error("passReferences needs the run context that holds the sources.");
  return {
    inputHistory: buildView(context.sources).items,
    preHandoffItems: [],
    newItems: [],
    runContext,
  };
}
