import { expect } from "vitest";
import { exportTicket } from "../../lab/replay/export.ts";

/** Exports a ticket, which replays it, and fails if the replay differs. Gives the recording as text. */
export async function expectReplayed(desk, ticketId) {
  await desk.idle();
  const recording = await exportTicket(desk, ticketId);
  expect(recording.inexact).toBeUndefined();
  return JSON.stringify(recording);
}
