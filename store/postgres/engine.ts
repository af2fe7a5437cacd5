import { MINUTE_MS } from "../../domain/clock.ts";
import type { Engine, StartEngine } from "../engine.ts";
import { groupCommit } from "../group-commit.ts";
import { KeyedQueue } from "../keyed-queue.ts";
import { lock } from "../lock.ts";
import { Pending } from "../pending.ts";
import type { Db } from "../tables.ts";
import type { TicketLog } from "../transaction.ts";
import { Chore } from "./chore.ts";
import { CommitFeed } from "./commit-feed.ts";
import { connectPostgres } from "./connect.ts";
import { Hits } from "./hits.ts";
import { Leases } from "./leases.ts";
import { Notifications } from "./notifications.ts";

const HEARTBEAT_MS = 1_000;

/**
 * Each write to a ticket is a transaction of its own, which locks its ticket and then the money.
 * Grouped into one commit, two instances' writes would take those locks in any order, and deadlock.
 */
export function sharedEngine(url: string): StartEngine {
  return async (db, deliver): Promise<Engine> => {
    const feed = new CommitFeed(db, deliver);
    await feed.read();
    const [leases, hits] = [new Leases(db), new Hits(db)];
    const renewals = await connectPostgres(url, { poolSize: 1 });
    const reading = new Chore(() => feed.read(), HEARTBEAT_MS);
    const notifications = new Notifications(url, () => void reading.run());
    const notifying = new Chore(() => notifications.send(db));
    const listening = new Chore(() => notifications.listen(), HEARTBEAT_MS);
    const chores = [
      reading,
      notifying,
      listening,
      new Chore(() => leases.renew(renewals), HEARTBEAT_MS),
      new Chore(() => Promise.all([feed.prune(), leases.prune(), hits.prune()]), MINUTE_MS),
    ];
    await listening.run();

    const writes = new Pending();
    const tickets = new KeyedQueue();
    const grouped = groupCommit(db);
    const commit = <T extends { logs: TicketLog[] }>(work: (trx: Db) => Promise<T>): Promise<T> =>
      db.transaction().execute(async (trx) => {
        const done = await work(trx);
        for (const log of done.logs) await feed.record(trx, log);
        return done;
      });

    return {
      leases,
      hits,
      atomically: (work) =>
        writes.add(grouped((trx) => lock(trx, "atomically").then(() => work(trx)))),
      commit: (work, ticketId) =>
        writes.add(ticketId ? tickets.run(ticketId, () => commit(work)) : commit(work)),
      // This instance's own events also come by the feed, or they could overtake another's.
      async publish(logs): Promise<void> {
        if (logs.length > 0) await writes.add(Promise.all([notifying.run(), reading.run()]));
      },
      async close(): Promise<void> {
        await writes.settled();
        await Promise.all(chores.map((chore) => chore.stop()));
        await Promise.all([notifications.close(), renewals.destroy()]);
      },
    };
  };
}
