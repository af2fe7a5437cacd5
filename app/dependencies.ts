import type { Coordinator } from "../coordinator/coordinator.ts";
import { type Cause, escalate } from "../coordinator/messages/escalate.ts";
import { DESK, send } from "../coordinator/messages/send.ts";
import { languageOf, type Parts } from "../coordinator/parts.ts";
import { openTicket } from "../coordinator/turn/receive.ts";
import { HUMAN } from "../domain/ticket.ts";
import type { Caller } from "../domain/wire.ts";
import type { Dependencies } from "../outbox/dependencies.ts";

export function dependenciesOf(coordinator: Coordinator, publicUrl?: string): Dependencies {
  const { parts, customers, operators, recheckRefund } = coordinator;
  return {
    ...parts,
    customers,
    operators,
    recheckRefund,
    publicUrl,
    languageOf: (ticket) => languageOf(parts, ticket),
    openTicket: (ticketId, caller) => ensureTicket(parts, ticketId, caller),
    handToPerson: (ticketId, cause) => handToPerson(parts, ticketId, cause),
  };
}

async function ensureTicket(parts: Parts, ticketId: string, caller: Caller): Promise<void> {
  const { store } = parts;
  if (await store.tickets.get(ticketId)) return;
  try {
    await store.transact((tx) => openTicket(parts, tx, caller, ticketId));
  } catch (error) {
    // Another instance may have opened it in the same moment.
    if (!(await store.tickets.get(ticketId))) throw error;
  }
}

function handToPerson(parts: Parts, ticketId: string, cause: Cause): Promise<void> {
  return parts.store.change(ticketId, async (log, tx) => {
    if (log.ticket.owner === HUMAN && !log.ticket.resolved) return;
    send(log, [{ ...DESK, text: await escalate(parts, log, tx, cause) }]);
  });
}
