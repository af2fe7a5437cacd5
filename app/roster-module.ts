import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { withOwnFirst } from "../agents/own-first.ts";
import { checkRoster, type Roster } from "../agents/roster.ts";
import { escalateToHuman } from "../agents/tools/escalate.ts";
import { messageOf, SetupError } from "../domain/errors.ts";
import { describeProblems } from "../domain/problems.ts";

const names = z.array(z.string());

/** Enough of a roster's shape for `checkRoster` to judge the rest. */
const rosterSchema = z.object({
  version: z.string(),
  topics: z.record(z.string(), z.object({ about: z.string(), examples: names })),
  agents: z
    .array(
      z.object({
        name: z.string(),
        version: z.string(),
        instructions: z.string(),
        owns: names,
        handsTo: names,
        tools: z.array(z.object({ name: z.string(), description: z.string() })),
      }),
    )
    .min(1),
});

/** Runs a user's module, and returns the roster that it exports as `roster` or by default. */
export async function loadRoster(path: string | undefined): Promise<Roster | undefined> {
  if (path === undefined) return undefined;
  const exported = await importModule(path);
  // CommonJS's `module.exports = { roster }` can arrive as the default export.
  const roster = exported.roster ?? exported.default?.roster ?? exported.default;
  if (roster === undefined) {
    throw new SetupError(`${path} exports no roster. Add \`export const roster = …\` to it.`);
  }
  const { error } = rosterSchema.safeParse(roster);
  if (error) throw new SetupError(`What ${path} exports is no roster:\n${describeProblems(error)}`);
  if (isFromAnotherCopy(roster)) {
    throw new SetupError(
      `${path} imports another copy of handoff-desk than the one that runs this command. ` +
        "Run `npx handoff-desk` in the module's own project.",
    );
  }
  checkRoster(withOwnFirst(roster));
  return roster;
}

interface RosterModule {
  roster?: Roster;
  default?: Roster & { roster?: Roster };
}

async function importModule(path: string): Promise<RosterModule> {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new Error("it is not a file");
    return await import(pathToFileURL(path).href);
  } catch (cause) {
    throw new SetupError(`Cannot load the roster module ${path}: ${messageOf(cause)}`, { cause });
  }
}

/** The desk knows its own tools by identity, so another copy's would pass for the user's. */
function isFromAnotherCopy({ agents }: Roster): boolean {
  const escalations = agents.flatMap(({ tools }) =>
    tools.filter(({ name }) => name === escalateToHuman.name),
  );
  return escalations.length > 0 && !escalations.includes(escalateToHuman);
}
