import type { ToolResult } from "../../agents/context.ts";
import { parseReference, type Reference } from "../../domain/reference.ts";
import type { Source } from "../../filters/source.ts";
import type { Sources } from "../../filters/view.ts";

const MOST = 4;

/** The records that an agent had before it, and that its reply names by id, goods, plan or amount. */
export function spokenOf(
  text: string,
  { ahead, discussed = [] }: Sources,
  results: ToolResult[],
): Reference[] {
  const said = text.toLowerCase();
  const listed = results.flatMap(({ own, result }): Source[] =>
    own ? [] : (Object(result).records ?? []),
  );
  const seen = [
    ...listed,
    ...discussed,
    ...(ahead?.orders ?? []),
    ...(ahead?.duplicateCharges ?? []),
  ];
  const named = seen.filter((source) =>
    namesOf(source).some((name) => said.includes(name.toLowerCase())),
  );
  return [...new Set(named.map(({ ref }) => ref))].slice(0, MOST);
}

function namesOf(source: Source): string[] {
  const { id } = parseReference(source.ref);
  if (source.kind === "order") return [source.name ?? id, ...source.items.map(({ name }) => name)];
  if (source.kind === "subscription") return [id, source.plan];
  return "amount" in source ? [id, source.amount] : [];
}
