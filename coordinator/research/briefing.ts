import type { Reference } from "../../domain/reference.ts";
import type { Parts } from "../parts.ts";

export interface Briefing {
  text: string;
  refs: Reference[];
}

export async function brief(
  _parts: Parts,
  _ticketId: string,
  _request: { operator: string; question?: string },
): Promise<Briefing> {
  throw new Error("Not written yet.");
}
