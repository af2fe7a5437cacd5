import { createHmac } from "node:crypto";
import { DeskError } from "../../domain/errors.ts";
import type { AskRemote, Relay } from "../../domain/remote.ts";
import type { Store } from "../../store/store.ts";
import type { Uses } from "../dependencies.ts";

const MARK_CHARS = 16;

/** The same on every instance of one desk, and it tells nothing about the desk. */
function markOf({ guestKey }: Store): string {
  return createHmac("sha256", guestKey).update("relay mark").digest("hex").slice(0, MARK_CHARS);
}

/** Adds this desk's mark to whatever it sends on. */
export function withMark(ask: AskRemote, store: Store): AskRemote {
  return (agent, { relay: { hops, via }, ...request }, signal) =>
    ask(agent, { ...request, relay: { hops, via: [...via, markOf(store)] } }, signal);
}

/** A message that has come full circle, or past the hop cap, opens no ticket. */
export function refuseCircling(
  { store, settings }: Uses<"store" | "settings">,
  relay: Relay,
): void {
  if (relay.via.includes(markOf(store))) {
    throw new DeskError("too_many_hops", "This message has been through this desk already.");
  }
  const { hopsPerTurn } = settings.limits;
  if (relay.hops > hopsPerTurn) {
    const problem = `This message has been handed on ${relay.hops} times, and the limit is ${hopsPerTurn}.`;
    throw new DeskError("too_many_hops", problem);
  }
}
