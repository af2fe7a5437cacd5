type Hand<Job, Done> = (job: Job) => Promise<Done>;

/** Gives each job to the first of the hands that is free. The others wait their turn. */
export function shareAmong<Job, Done>(hands: Hand<Job, Done>[]): Hand<Job, Done> {
  const free = [...hands];
  const waiting: ((hand: Hand<Job, Done>) => void)[] = [];
  return async (job) => {
    const hand = free.shift() ?? (await new Promise<Hand<Job, Done>>((got) => waiting.push(got)));
    return hand(job).finally(() => {
      const next = waiting.shift();
      if (next) next(hand);
      else free.push(hand);
    });
  };
}
