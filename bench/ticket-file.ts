import { z } from "zod";
import { DeskError, messageOf, SetupError } from "../domain/errors.ts";
import { describeProblems } from "../domain/problems.ts";
import { readTextFile } from "../shop/text-file.ts";

const BAD_INPUT = 2;

/** The tickets of a JSON Lines file. A bad one is refused by its line number. */
export function readTickets<T>(file: string, schema: z.ZodType<T>): T[] {
  return readTextFile(file)
    .split("\n")
    .flatMap((line, index) => {
      try {
        return line.trim() ? [schema.parse(JSON.parse(line))] : [];
      } catch (error) {
        const problem = error instanceof z.ZodError ? describeProblems(error) : messageOf(error);
        throw new SetupError(`${file}, line ${index + 1}: ${problem}`);
      }
    });
}

/** Runs a benchmark on the command line's files, and exits 2 if they are missing or bad. */
export async function runBench(
  files: string[],
  bench: (...given: string[]) => Promise<number>,
): Promise<void> {
  const given = process.argv.slice(2);
  try {
    if (given.length !== files.length) throw new SetupError(`Name ${files.join(" and ")}.`);
    process.exitCode = await bench(...given);
  } catch (error) {
    if (!(error instanceof DeskError)) throw error;
    console.error(error.message);
    process.exitCode = BAD_INPUT;
  }
}
