import { createHash, timingSafeEqual } from "node:crypto";

/** Compares in constant time. The digests are of one length, whatever was given. */
export function isSameSecret(given: string | Buffer, secret: string | Buffer): boolean {
  const digest = (value: string | Buffer): Buffer => createHash("sha256").update(value).digest();
  return timingSafeEqual(digest(given), digest(secret));
}
