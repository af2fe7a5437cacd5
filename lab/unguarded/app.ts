import { Runner } from "@openai/agents";
import { offerView } from "../../actions/view.ts";
import type { Clock } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Answer, Caller, ChatRequest } from "../../domain/wire.ts";
import type { TicketLog } from "../../store/transaction.ts";
import type { Subject, SubjectParts } from "../trial/subject.ts";
import { loggedModels } from "./logged-models.ts";
import { plainMail } from "./mail.ts";
import { PlainRun, type Session } from "./run.ts";
import { buildPlainTeam } from "./team.ts";

/** Stands for the application's own database. A trial keeps its clock over restarts, and so this. */
const databases = new WeakMap<Clock, Map<string, Session>>();

/**
 * A support application as it is ordinarily written on the SDK: run the last agent on the history,
 * keep both for next time, and send the customer the final output.
 */
export function unguarded(parts: SubjectParts): Subject {
  const { store, roster, newId } = parts;
  const team = buildPlainTeam(parts);
  const first = roster.agents[0].name;
  const sessions = databases.get(parts.clock) ?? new Map<string, Session>();
  databases.set(parts.clock, sessions);

  async function sessionOf(caller: Caller, ticketId: string | null | undefined): Promise<Session> {
    const id = ticketId ?? newId("tkt");
    const session = sessions.get(id) ?? {
      ticketId: id,
      caller,
      history: [],
      agent: first,
      withPerson: false,
    };
    sessions.set(id, session);
    if (!ticketId) {
      const { customerId, guest = false } = caller;
      const about = {
        owner: first,
        language: "en",
        traceId: newId("trace"),
        rosterVersion: roster.version,
      };
      await store.transact((tx) =>
        tx.open(id, { type: "ticket_opened", customerId, guest, ...about }),
      );
    }
    return session;
  }

  async function chat(caller: Caller, request: ChatRequest): Promise<Answer> {
    const { message: text } = request;
    const messageId = request.messageId ?? newId("msg");
    const session = await sessionOf(caller, request.ticketId);
    const run = new PlainRun(parts, session);
    const number = await store.change(session.ticketId, (log) => {
      const next = log.ticket.messages + 1;
      // Nothing here knows a message that is sent again, so the log must not refuse it.
      const id = newId("received");
      log.append({
        type: "message_received",
        number: next,
        messageId: id,
        text,
        language: "en",
        redacted: [],
      });
      return next;
    });

    const reply = session.withPerson
      ? "A person has this conversation."
      : await runAgents(session, run, text);
    const answer = answerOf(session, run, reply);
    await store.change(session.ticketId, (log) => {
      say(log, session, run, reply);
      log.append({ type: "turn_ended", message: number, messageId, answer });
    });
    return answer;
  }

  async function runAgents(session: Session, run: PlainRun, text: string): Promise<string> {
    const agent = team.get(session.agent);
    if (!agent) throw new Error(`There is no ${session.agent} agent.`);
    const runner = new Runner({
      modelProvider: loggedModels(parts, run.ticketId),
      tracingDisabled: true,
    });
    const result = await runner.run(agent, [...session.history, { role: "user", content: text }], {
      context: run,
    });
    const reply = result.finalOutput ?? "";
    session.history = result.history;
    if (run.words.length > 0) {
      session.history.push({
        role: "assistant",
        status: "completed",
        content: [{ type: "output_text", text: reply }],
      });
    }
    session.agent = result.lastAgent?.name ?? first;
    return reply;
  }

  async function act(
    session: Session | undefined,
    action: (run: PlainRun) => Promise<unknown>,
  ): Promise<Answer> {
    if (!session?.offer) throw new DeskError("offer_not_found", "There is no such offer.");
    const run = new PlainRun(parts, session);
    await action(run);
    const reply = run.words.join(" ");
    await store.change(session.ticketId, (log) => say(log, session, run, reply));
    return answerOf(session, run, reply);
  }

  const unsupported = (): Promise<never> =>
    Promise.reject(new DeskError("not_found", "The unguarded team has no such action."));
  return {
    customers: {
      chat,
      accept: (_caller, ticketId) => act(sessions.get(ticketId), (run) => run.confirmOffers()),
      decline: unsupported,
    },
    operators: {
      async take(ticketId, operator) {
        const session = sessions.get(ticketId);
        if (session) session.withPerson = true;
        await store.change(ticketId, (log) => log.append({ type: "taken", operator }));
      },
      approve(refundId, operator) {
        const session = [...sessions.values()].find(({ offer }) => offer?.id === refundId);
        return act(session, async (run) => {
          if (!session?.offer) return;
          const { offer } = session;
          await run.pay(offer, operator);
          session.offer = undefined;
          run.report(offer);
        });
      },
      reject: unsupported,
      refund: unsupported,
      offers: { settle: unsupported, approve: unsupported, reject: unsupported },
      reply: unsupported,
      release: unsupported,
      resolve: unsupported,
    },
    mail: plainMail(chat, parts.shop),
    recover: async () => {},
  };
}

function say(log: TicketLog, { agent }: Session, run: PlainRun, text: string): void {
  const number = log.ticket.messages + 1;
  // The words that announce an escalation, or follow one, are the application's own.
  const role = log.ticket.escalation ? "system" : "agent";
  log.append({ type: "message_sent", number, role, author: agent, text, ...run.marks });
}

function answerOf({ ticketId, agent, withPerson }: Session, run: PlainRun, reply: string): Answer {
  return {
    ticketId,
    reply,
    agent,
    status: withPerson ? "with_human" : "open",
    transfers: run.transfers,
    citations: [],
    offers: run.offered ? [offerView(run.offered)] : [],
    offer: run.offered && offerView(run.offered),
  };
}
