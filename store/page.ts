import { DeskError } from "../domain/errors.ts";

export interface Page<T> {
  items: T[];
  /** Pass it back as `cursor` for the next page. Undefined on the last. */
  nextCursor?: string;
}

/** A row's place in a sorted list: its sort key, and its id to break ties. */
export type Position = [key: string, id: string];

/** Makes a page of `rows`, which were read with one more than `limit` to see whether any follow. */
export function toPage<T>(rows: T[], limit: number, positionOf: (row: T) => Position): Page<T> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    nextCursor: last && Buffer.from(positionOf(last).join(" ")).toString("base64url"),
  };
}

const KEYS = { rank: /^\d{1,15}$/, time: /^[\d:.TZ-]+$/ };

export function parseCursor(cursor: string, sortedBy: keyof typeof KEYS): Position {
  const [key = "", id = ""] = Buffer.from(cursor, "base64url").toString().split(" ");
  if (KEYS[sortedBy].test(key) && /^[\w-]+$/.test(id)) return [key, id];
  throw new DeskError("invalid_request", "cursor: must be a nextCursor from this list");
}
