import type { Tally } from "../tally.ts";
import { number } from "./words.ts";

const WIDTH = 24;
const REDRAW_MS = 100;
/** A log file gets a line now and then in place of a bar. */
const LOG_MS = 10_000;

type Screen = Pick<NodeJS.WriteStream, "write" | "isTTY" | "columns">;

/** How far a run has got, by its records if their number is known, and else by its bytes. */
export class Progress {
  readonly #screen: Screen;
  readonly #records: number | undefined;
  #read = 0;
  #shownAt: number;

  constructor(screen: Screen, records?: number) {
    this.#screen = screen;
    this.#records = records;
    this.#shownAt = screen.isTTY ? Number.NEGATIVE_INFINITY : performance.now();
  }

  read(bytes: number, total: number): void {
    this.#read = total > 0 ? bytes / total : 1;
  }

  show({
    total,
    failed,
    problems,
    skipped,
  }: Pick<Tally, "total" | "failed" | "problems" | "skipped">): void {
    const { isTTY, columns } = this.#screen;
    if (performance.now() - this.#shownAt < (isTTY ? REDRAW_MS : LOG_MS)) return;
    this.#shownAt = performance.now();
    const share = this.#records ? (total + problems + skipped) / this.#records : this.#read;
    const bar = "█".repeat(Math.round(share * WIDTH)).padEnd(WIDTH, "░");
    const counts = `${Math.floor(100 * share)}%  ${number(total)} done, ${number(failed)} failed`;
    const line = `${bar} ${counts}`.slice(0, (columns || 80) - 1);
    this.#screen.write(isTTY ? `\r${line}\x1b[K` : `${counts}\n`);
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.#screen.isTTY) this.#screen.write("\r\x1b[K");
  }
}
