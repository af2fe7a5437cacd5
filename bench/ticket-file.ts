import { DeskError, SetupError } from "../domain/errors.ts";
import { place } from "../lab/replay/reports/words.ts";
import { readTickets } from "../lab/tickets/read.ts";
import type { RecordedTicket } from "../lab/tickets/ticket.ts";

const BAD_INPUT = 2;

/** All of a file's tickets. A figure must cover the whole file, so one bad record refuses it. */
export async function allTickets(file: string): Promise<RecordedTicket[]> {
  const tickets: RecordedTicket[] = [];
  for await (const entry of readTickets([file])) {
    if (entry.kind === "ticket") tickets.push(entry.ticket);
    else {
      const problem = entry.kind === "problem" ? entry.message : "is a recording, and no ticket";
      throw new SetupError(`${place(entry.origin)}: ${problem}`);
    }
  }
  return tickets;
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
