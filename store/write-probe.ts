import type { Transact } from "./group-commit.ts";
import { execute } from "./statement.ts";

/** About what a turn adds. A full database can still change a row in place, so the probe needs room. */
const PROBE_BYTES = 32_768;

/** Returns a function that commits a write and leaves nothing behind. Calls that overlap share one. */
export function writeProbe(atomically: Transact): () => Promise<void> {
  let probing: Promise<void> | undefined;
  return () => {
    probing ??= atomically(async (db) => {
      const filler = " ".repeat(PROBE_BYTES);
      await execute(db, "insert into desk_values (name, value) values ('probe', $1)", filler);
      await execute(db, "delete from desk_values where name = 'probe'");
    }).finally(() => {
      probing = undefined;
    });
    return probing;
  };
}
