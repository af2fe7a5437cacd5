// Of Shopify's mutations for orders, only a refund takes an idempotency key. For the others the desk
// keeps a mark under its key, in a metafield of the order or the customer that only this app can write.

import { createHash } from "node:crypto";
import { z } from "zod";
import { later, MINUTE_MS } from "../../domain/clock.ts";
import type { Api } from "./client.ts";
import { accepted, PAGE, time } from "./values.ts";

/** A request whose answer was lost has long since been carried out or dropped. */
export const CLAIM_MS = 2 * MINUTE_MS;

const noteSchema = z.object({
  /** When the write was claimed or, if it is `done`, known to be made. */
  at: z.string(),
  done: z.boolean().optional(),
  /** What an order edit takes off, by which it can be told afterwards that it was made. */
  edit: z
    .object({
      /** What was agreed for the goods that take their place. Absent if none do. */
      difference: z.int().optional(),
      lineCount: z.int(),
      removed: z.array(z.object({ itemId: z.string(), quantity: z.int(), left: z.int() })),
    })
    .optional(),
});

export type Note = z.infer<typeof noteSchema>;

/** The fields that `markSchema` reads. */
export const MARKS = `{ nodes { key jsonValue compareDigest updatedAt } ${PAGE} }`;

export const markSchema = z
  .object({ key: z.string(), jsonValue: noteSchema, compareDigest: z.string(), updatedAt: time })
  .transform(({ jsonValue, ...rest }) => ({ ...rest, ...jsonValue }));

export type Mark = z.infer<typeof markSchema>;

const SET = `mutation Mark($metafields: [MetafieldsSetInput!]!) {
  result: metafieldsSet(metafields: $metafields) { userErrors { message code } }
}`;

export function markKey(kind: string, key: string): string {
  return `${kind}_${createHash("sha256").update(key).digest("hex").slice(0, 32)}`;
}

export function findMark(marks: readonly Mark[], key: string): Mark | undefined {
  return marks.find((mark) => mark.key === key);
}

function metafieldOf(key: string, note: Note): object {
  return { namespace: "$app", key, type: "json", value: JSON.stringify(note) };
}

export interface Claim {
  ownerId: string;
  /** The owner's, from the same read that showed no sign of the write. */
  marks: readonly Mark[];
  key: string;
  edit?: Note["edit"];
  /** Other claims, whose writes were not made and are now called off. */
  displaces?: readonly Mark[];
}

/**
 * Takes the sole right to send a write. It throws, for an unknown outcome, while an earlier request
 * could still be on its way, and if another instance claims it first.
 */
export async function claim(
  api: Api,
  { ownerId, marks, key, edit, displaces = [] }: Claim,
): Promise<void> {
  const earlier = findMark(marks, key);
  const lapsed = later(api.now(), -CLAIM_MS);
  if ([earlier, ...displaces].some((mark) => mark && mark.at > lapsed)) {
    throw new Error("An earlier request to Shopify may still be under way.");
  }
  const at = api.now().toISOString();
  await setMarks(api, [
    { ...metafieldOf(key, { at, edit }), ownerId, compareDigest: earlier?.compareDigest ?? null },
    ...displaces.map(({ key, at, compareDigest }) => ({
      ...metafieldOf(key, { at }),
      ownerId,
      compareDigest,
    })),
  ]);
}

export function markDone(api: Api, ownerId: string, key: string): Promise<void> {
  return setMarks(api, [{ ...doneMark(api, key), ownerId }]);
}

export function doneMark(api: Api, key: string): object {
  return metafieldOf(key, { at: api.now().toISOString(), done: true });
}

async function setMarks(api: Api, metafields: object[]): Promise<void> {
  if (await api.request(accepted, SET, { metafields })) return;
  throw new Error("Shopify did not take the desk's mark. Another instance may have set it.");
}

/** What a refund or a return is known by, in its note. Staff see it in Shopify's admin. */
export function noteFor(key: string): string {
  return `Handoff Desk ${key}`;
}
