import { createHmac } from "node:crypto";

/** The code for the `code_sent` event at `seq`. It is worked out when needed, and never stored. */
export function codeOf(key: string, ticketId: string, seq: number): string {
  const digest = createHmac("sha256", key).update(`code ${ticketId} ${seq}`).digest();
  return String(digest.readUIntBE(0, 6) % 1_000_000).padStart(6, "0");
}
