import type { DeskContext } from "../../agents/context.ts";
import type { SubjectParts } from "../trial/subject.ts";

export async function plainResearch(
  _parts: SubjectParts,
  _run: DeskContext,
  _session: object,
): Promise<string> {
  throw new Error("Not written yet.");
}
