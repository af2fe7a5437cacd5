import { createHash } from "node:crypto";
import type { Transferred } from "../../domain/events.ts";
import type { Reference } from "../../domain/reference.ts";
import { apply, withRefs } from "../../domain/ticket.ts";
import {
  type Dropped,
  TRANSFER_VERSION,
  type Transfer,
  type TransferPayload,
} from "../../domain/transfer.ts";
import { buildView, type Sources } from "../../filters/view.ts";
import { Stopped } from "../interruptions.ts";
import { safeText } from "../safe-text.ts";
import type { Turn } from "../turn/turn.ts";
import { loadSources } from "./sources.ts";

/** What an agent produced while it had the ticket. None of it crosses a transfer. */
export type Traffic = Pick<Dropped, "toolCalls" | "prose" | "reasoning">;

export interface TransferRequest {
  from: string;
  to: string;
  payload: TransferPayload;
  /** How many transfers the turn had made when the sender decided on this one. */
  hop: number;
  /** The SDK run that asked for it, and what its sender leaves behind. The desk's own have none. */
  run?: { id: string; traffic: Traffic };
  /** The message that holds the request, if it is not this turn's. */
  message?: number;
}

/**
 * Checks a transfer against the caps, logs it, and returns what the receiver reads. It is
 * committed at once, so after a slip or a crash the turn goes on from the receiver.
 */
export async function transfer(turn: Turn, request: TransferRequest): Promise<Sources> {
  const { from, to, payload, run, message = turn.message.number } = request;
  const transferId = transferIdOf(turn, request);
  if (turn.log.ticket.turn.transfers.some((seen) => seen.transferId === transferId)) {
    return loadSources(turn, turn.log.ticket);
  }
  const counted = checkCaps(turn, request);
  const { refs, dangling } = await checkRefs(turn, payload.refs);
  const signed: Transfer = {
    version: TRANSFER_VERSION,
    transferId,
    ticketId: turn.log.ticket.id,
    runId: run?.id ?? turn.log.newId("run"),
    from,
    to,
    reason: payload.reason,
    decide: safeText(payload.decide, 240),
    refs,
  };
  const event: Transferred = {
    type: "transferred",
    transfer: signed,
    by: run ? "model" : "desk",
    message,
    passed: [],
    dropped: {
      refs: dangling,
      messages: [],
      toolCalls: [],
      prose: 0,
      reasoning: 0,
      ...run?.traffic,
    },
    ...counted,
  };

  // The log says what the receiver got, so its view is built before the event is written.
  const { seq, updatedAt: at } = turn.log.ticket;
  const sources = await loadSources(turn, apply(turn.log.ticket, { ...event, seq, at }));
  const { passed } = buildView(sources);
  await turn.log.act((log) => {
    if (log.ticket.turn.transfers.some((seen) => seen.transferId === transferId)) return;
    log.append({ ...event, passed });
  });
  turn.report({ type: "transfer", from, to, reason: payload.reason });
  return sources;
}

/** A transfer that code decides on. It is checked and logged like any other. */
export async function transferByDesk(
  turn: Turn,
  to: string,
  payload: TransferPayload,
  message?: number,
): Promise<void> {
  const { owner: from, turn: used } = turn.log.ticket;
  await transfer(turn, { from, to, payload, message, hop: used.transfers.length });
}

export function payloadFor({ agents, message }: Turn, topic: string): TransferPayload {
  return {
    reason: agents.roster.topics[topic]?.reason ?? "other",
    decide: `What to do about the customer's request (${topic}).`,
    refs: [`message:${message.number}`],
  };
}

/** Keeps a request for `to` until the present agent has answered its own. */
export function defer(turn: Turn, to: string, { reason, decide, refs }: TransferPayload): void {
  if (to === turn.log.ticket.owner || turn.log.ticket.deferred.some((waiting) => waiting.to === to))
    return;
  const payload = {
    reason,
    decide: safeText(decide, 240),
    refs: refs.map((ref) => safeText(ref, 160)),
  };
  turn.log.note({
    type: "request_deferred",
    request: { to, payload, message: turn.message.number },
  });
}

function transferIdOf({ log, message }: Turn, { hop, from, to }: TransferRequest): string {
  const hash = createHash("sha256").update(
    [log.ticket.id, message.number, hop, from, to].join(" "),
  );
  return `trf_${hash.digest("hex").slice(0, 24)}`;
}

/** This turn's transfers, and those that the message has had at other desks. */
export function hopsOf({ log, message }: Turn): number {
  return log.ticket.turn.transfers.length + (message.relay?.hops ?? 0);
}

/** Throws at the hop cap and at the last bounce, and otherwise says how the transfer counts. */
function checkCaps(
  turn: Turn,
  { from, to }: TransferRequest,
): Pick<Transferred, "newRequest" | "bounce"> {
  const { limits } = turn.voice.settings;
  const { request, turn: used } = turn.log.ticket;
  if (hopsOf(turn) >= limits.hopsPerTurn) {
    const detail = `${from} asked for a transfer to ${to} after ${limits.hopsPerTurn} in one turn.`;
    throw new Stopped("hop_cap", detail);
  }
  const newRequest = used.transfers.length === 0 ? changeOfTopic(turn, to) : undefined;
  const bounce = newRequest === undefined && request.holders.includes(to);
  if (bounce && request.bounces + 1 >= limits.bounces) {
    const holders = request.holders.join(", ");
    throw new Stopped("bounce_cap", `The request went round ${holders} with no progress.`);
  }
  return { newRequest, bounce };
}

/** The router, not the model, judges whether the customer has turned to another agent's topic. */
function changeOfTopic({ agents, log, message }: Turn, to: string): string | undefined {
  const { agent, confident } = agents.router.route(message.text);
  const { routedTo } = log.ticket.request;
  const changed = routedTo === undefined || (agent !== routedTo && agent === to);
  return confident && changed ? agent : undefined;
}

/** Keeps the references that name something, behind those that the ticket had established. */
export async function checkRefs(
  turn: Turn,
  given: string[],
): Promise<{ refs: Reference[]; dangling: string[] }> {
  const sources = await Promise.all(given.map((ref) => turn.records.read(ref)));
  const found = sources.flatMap((source) => source?.ref ?? []);
  // Messages travel in any case, so an earlier sender's pointers to them would only pile up.
  const known = turn.log.ticket.refs.filter((ref) => !ref.startsWith("message:"));
  return {
    refs: withRefs(
      known,
      found.filter((ref) => !known.includes(ref)),
    ),
    dangling: given.filter((_, index) => !sources[index]).map((ref) => safeText(ref, 160)),
  };
}
