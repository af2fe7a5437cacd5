import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";

const CHUNK = 64 * 1024;

/** The body of a report whose head needs the totals. It waits on disk, and not in memory. */
export class Spool {
  readonly #file: number;
  #waiting = "";

  constructor() {
    const path = join(tmpdir(), `handoff-desk-${crypto.randomUUID()}`);
    this.#file = openSync(path, "wx+", 0o600);
    // Unlinked while open, so that nothing is left behind however the run ends.
    rmSync(path);
  }

  write(text: string): void {
    this.#waiting += text;
    if (this.#waiting.length < CHUNK) return;
    writeFileSync(this.#file, this.#waiting);
    this.#waiting = "";
  }

  /** At the pace of its reader, which may leave early, as `head` does. Standard output is left open. */
  async copyTo(out: Writable, head: string, tail: string): Promise<void> {
    try {
      await pipeline(Readable.from(this.#chunks(head, tail)), out);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
    } finally {
      closeSync(this.#file);
    }
  }

  *#chunks(head: string, tail: string): Generator<string | Buffer> {
    yield head;
    for (let position = 0; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const read = readSync(this.#file, chunk, 0, CHUNK, position);
      if (read === 0) break;
      position += read;
      yield chunk.subarray(0, read);
    }
    yield this.#waiting + tail;
  }
}
