/** Background work that never overlaps itself. A failure is dropped, since the next run makes up for it. */
export class Chore {
  readonly #work: () => Promise<unknown>;
  readonly #timer: NodeJS.Timeout | undefined;
  #last: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #stopped = false;

  constructor(work: () => Promise<unknown>, everyMs?: number) {
    this.#work = work;
    this.#timer = everyMs ? setInterval(() => void this.run(), everyMs).unref() : undefined;
  }

  /** Resolves after a run that began after this call. Calls that come together share one. */
  run(): Promise<void> {
    this.#next ??= this.#last.then(async () => {
      this.#next = undefined;
      if (!this.#stopped) await this.#work().catch(() => undefined);
    });
    this.#last = this.#next;
    return this.#next;
  }

  stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    return this.#last;
  }
}
