import type { Model } from "@openai/agents";

export interface NamedModel {
  /** As it is logged and shown. */
  name: string;
  model: Model;
}

/** Who is about to call a model. */
export interface ModelUser {
  ticketId: string;
  agent: string;
}

/** Gives the model that an agent's `model` names, or the desk's own for an agent that names none. */
export type Models = (name?: string, user?: ModelUser) => NamedModel;

export const STUB_MODEL = "stub";
