import { MINUTE_MS } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";

/** Counts a message, and refuses it past the limit. All come from one address, so it goes by sender. */
export function messageLimit({
  store,
  clock,
  settings,
}: Dependencies): (sender: string) => Promise<void> {
  const limit = settings.limits.messagesPerMinute;
  const counts = new Map<string, number>();
  let minuteEndsAt = 0;

  function countHere(sender: string): { count: number } {
    const now = clock.now().getTime();
    if (now >= minuteEndsAt) {
      counts.clear();
      minuteEndsAt = now + MINUTE_MS;
    }
    const count = (counts.get(sender) ?? 0) + 1;
    counts.set(sender, count);
    return { count };
  }

  return async (sender) => {
    const { count } = (await store.hits?.add(`chatwoot ${sender}`, MINUTE_MS)) ?? countHere(sender);
    if (count <= limit) return;
    throw new DeskError("rate_limited", `The limit is ${limit} messages a minute.`);
  };
}
