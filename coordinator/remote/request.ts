import { createHash } from "node:crypto";
import { parseReference } from "../../domain/reference.ts";
import type { Remote, RemoteRequest } from "../../domain/remote.ts";
import type { Source } from "../../filters/source.ts";
import { hopsOf } from "../runs/transfer.ts";
import type { Turn } from "../turn/turn.ts";

/** What leaves the desk: the customer's words, and the records that the agent's entry allows. */
export async function requestFor(turn: Turn, name: string, remote: Remote): Promise<RemoteRequest> {
  const { log, message } = turn;
  const { id, remote: last } = log.ticket;
  return {
    messageId: createHash("sha256").update(`${id} ${message.number} ${name}`).digest("hex"),
    ...(last?.agent === name && { contextId: last.contextId, taskId: last.taskId }),
    words: await wordsFor(turn),
    records: await recordsFor(turn, remote),
    relay: { hops: hopsOf(turn), via: message.relay?.via ?? [] },
  };
}

/** The message to answer. With a transfer come the earlier ones that it points to, and no others. */
async function wordsFor({ log, message, messages, records }: Turn): Promise<string[]> {
  const { handover, turn } = log.ticket;
  const refs =
    handover && turn.transfers.length > 0
      ? [...handover.transfer.refs, `message:${handover.message}`]
      : [];
  const earlier = records.conversation.filter(
    ({ type, number }) =>
      type === "message_received" &&
      number < (messages[0] ?? message).number &&
      refs.includes(`message:${number}`),
  );
  return [...earlier, message].map(({ text }) => text);
}

async function recordsFor({ log, records }: Turn, remote: Remote): Promise<Source[]> {
  const allowed: string[] = remote.records;
  const refs = log.ticket.refs.filter((ref) => allowed.includes(parseReference(ref).kind ?? ""));
  const sources = await Promise.all(refs.map((ref) => records.read(ref)));
  return sources.flatMap((source) => {
    if (source?.kind !== "order") return source ?? [];
    const address = allowed.includes("address") ? source.address : undefined;
    return { ...source, address, paidWith: undefined };
  });
}
