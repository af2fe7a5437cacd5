import type { ComponentChildren } from "preact";
import type { EventOf, OutputPart, TicketEvent } from "../../../domain/events.ts";
import type { OperatorOffer, OperatorTicket } from "../../../domain/operator.ts";
import { formatDuration, formatMoney } from "../../shared/format.ts";
import type { Tone } from "../../shared/states.tsx";
import { agentName, counted, inWords, OFFER_STATES, REASONS, recordOf, SLIPS } from "../labels.ts";
import { Refs } from "../page.tsx";

// These lanes have a space in their keys, which no agent's name can have.
export const CUSTOMER = "the customer";
export const DESK = "the desk";
export const PERSON = "the person";
const WORKERS = "the workers";

/** One row of the timeline. */
export interface Step {
  lane: string;
  /** The lane that gets the ticket. */
  to?: string;
  title: string;
  /** Somebody's words, shown beside the title. */
  quote?: string;
  figures?: string;
  tone?: Tone;
  /** What the row opens to show. */
  facts?: Record<string, ComponentChildren>;
}

export type TimedStep = Step & Pick<TicketEvent, "seq" | "at">;

export function stepsOf({ events, offers }: OperatorTicket): TimedStep[] {
  const briefs = events.flatMap((event) => (event.type === "brief_issued" ? event.brief.id : []));
  const briefName = (id: string): string =>
    briefs.includes(id) ? `brief ${briefs.indexOf(id) + 1}` : "no brief";
  let owner = DESK;
  return events.flatMap((event) => {
    if (event.type === "ticket_opened") owner = event.owner;
    const step = offerStep(event, offers) ?? stepOf(event, owner) ?? researchStep(event, briefName);
    owner = step?.to ?? owner;
    return step ? { ...inSharedLane(step), seq: event.seq, at: event.at } : [];
  });
}

function offerStep(event: TicketEvent, offers: OperatorOffer[]): Step | undefined {
  const offer = event.type === "offer_made" && offers.find(({ id }) => id === event.offer.id);
  if (!offer) return undefined;
  const what = offer.amount > 0 ? formatMoney(offer.amount, offer.currency) : offer.title;
  return { lane: DESK, title: `Offered ${what}`, figures: recordOf(offer) };
}

/** Workers come and go with their briefs, and a lane for each would crowd out the rest. */
function inSharedLane(step: Step): Step {
  if (!/^worker_\d+$/.test(step.lane)) return step;
  return { ...step, lane: WORKERS, title: `${inWords(step.lane)}: ${step.title}` };
}

function stepOf(event: TicketEvent, owner: string): Step | undefined {
  switch (event.type) {
    case "message_received": {
      const figures = event.redacted.length > 0 ? `Removed: ${event.redacted.join(", ")}` : "";
      return { lane: CUSTOMER, title: `Message ${event.number}`, quote: event.text, figures };
    }
    case "message_sent": {
      const lane = { agent: event.author, system: DESK, operator: PERSON }[event.role];
      return { lane, title: event.role === "system" ? "Notice" : "Reply", quote: event.text };
    }
    case "model_called":
      return modelStep(event);
    case "tool_called":
      return {
        lane: event.agent,
        title: `Tool ${event.tool}`,
        facts: { Input: <code>{event.input}</code> },
      };
    case "mcp_answered": {
      const { tool, answer } = event;
      return "text" in answer
        ? { lane: DESK, title: `Answer of ${tool}`, quote: answer.text }
        : { lane: DESK, title: `No answer from ${tool}` };
    }
    case "transferred":
      return transferStep(event);
    case "request_deferred": {
      const { to, payload } = event.request;
      return { lane: DESK, title: `Kept a second request for ${to}`, quote: payload.decide };
    }
    case "remote_answered": {
      const { agent: lane, answer } = event;
      if ("text" in answer) return { lane, title: "Answered from outside", quote: answer.text };
      const what = "failure" in answer ? answer.failure : "turned the request down";
      return { lane, title: `The remote agent ${what}`, tone: "warn" };
    }
    case "slipped": {
      const { kind, withheld, note } = event.slip;
      const facts = { Withheld: withheld, "Told to the model": note };
      return { lane: event.agent, title: `Corrected ${SLIPS[kind]}`, tone: "warn", facts };
    }
    case "fell_back":
      return { lane: DESK, title: "Fell back on the router", quote: event.cause, tone: "warn" };
    case "turn_resumed":
      return {
        lane: DESK,
        title: `Resumed message ${event.message} after a restart`,
        tone: "warn",
      };
    case "shop_answered":
      return event.failed && { lane: DESK, title: `The shop failed on ${event.call}`, tone: "bad" };
    case "offer_changed": {
      const { status, cause, orderCancelled } = event.change;
      const decidedBy = event.change.settledBy ?? event.change.decidedBy;
      const state = status === "succeeded" ? "succeeded" : OFFER_STATES[status].text.toLowerCase();
      const title = orderCancelled ? "Order cancelled" : `Offer ${state}`;
      return {
        lane: decidedBy ? PERSON : DESK,
        title,
        figures: decidedBy ?? (cause && inWords(cause)),
      };
    }
    case "escalated": {
      const { reason, detail } = event.escalation;
      return {
        lane: owner,
        to: PERSON,
        title: `Escalation: ${REASONS[reason]}`,
        facts: { Why: detail },
      };
    }
    case "taken":
      return {
        lane: owner,
        to: PERSON,
        title: `${event.assigner ? `Assigned by ${event.assigner} to` : "Taken by"} ${event.operator}`,
      };
    case "action_requested":
      return {
        lane: PERSON,
        title: `Asked for: ${inWords(event.action)}`,
        figures: event.operator,
      };
    case "released":
      return { lane: PERSON, to: event.owner, title: `Handed back by ${event.operator}` };
    case "reopened":
      return { lane: CUSTOMER, to: event.owner, title: "Reopened" };
    case "resolved":
      return {
        lane: event.operator ? PERSON : DESK,
        title: "Resolved",
        figures: event.operator,
        tone: "good",
      };
    case "note_added":
      return { lane: PERSON, title: "Private note", quote: event.text, figures: event.operator };
    case "draft_made":
      return { lane: owner, title: "Draft held for review" };
    case "draft_decided":
      return { lane: PERSON, title: `Draft ${event.verdict}`, figures: event.operator };
    default:
      return undefined;
  }
}

function modelStep(event: EventOf<"model_called">): Step {
  const { inputTokens, outputTokens, estimated, error, output } = event;
  const tokens = `${inputTokens.toLocaleString()} in, ${outputTokens.toLocaleString()} out`;
  return {
    lane: event.agent,
    title: error ? "Model call failed" : "Model call",
    tone: error ? "bad" : undefined,
    figures: `${estimated ? "about " : ""}${tokens} · ${formatDuration(event.durationMs)}`,
    facts: {
      Model: event.model,
      "Agent version": event.agentVersion,
      Error: error,
      Output: output.length > 0 && <code>{output.map(describePart).join("\n")}</code>,
    },
  };
}

function describePart(part: OutputPart): string {
  if (part.type === "text") return part.text;
  return part.type === "call" ? `${part.name} ${part.arguments}` : `(${inWords(part.type)})`;
}

function transferStep({ transfer, passed, dropped, bounce, by }: EventOf<"transferred">): Step {
  const { from, to, reason, decide } = transfer;
  const left = [
    ...dropped.refs.map((ref) => `${ref}, which names nothing`),
    ...dropped.messages.map((ref) => `${ref}, another agent's reply`),
    ...dropped.toolCalls.map((tool) => `the call to ${tool}, and its result`),
    dropped.prose > 0 && `${counted(dropped.prose, "piece")} of the sender's prose`,
    dropped.reasoning > 0 && `${counted(dropped.reasoning, "piece")} of reasoning`,
  ].filter(Boolean);
  const unread = transfer.refs.filter((ref) => !passed.includes(ref));
  return {
    lane: from,
    to,
    title: `${bounce ? "Bounce" : "Transfer"}: ${agentName(from)} to ${to}`,
    tone: bounce ? "warn" : undefined,
    figures: by === "desk" ? "by the router" : undefined,
    facts: {
      Why: inWords(reason),
      "To decide": decide,
      Passed: passed.length > 0 ? <Refs refs={passed} /> : "Nothing",
      "By reference": unread.length > 0 && <Refs refs={unread} />,
      Dropped: left.join("\n") || "Nothing",
    },
  };
}

function researchStep(event: TicketEvent, briefName: (id: string) => string): Step | undefined {
  switch (event.type) {
    case "brief_issued": {
      const { id, objective, covers, outputFormat, tools, boundaries, refs } = event.brief;
      return {
        lane: "supervisor",
        title: `Issued ${briefName(id)}`,
        quote: objective,
        figures: event.by === "router" ? "by the router" : undefined,
        facts: {
          Covers: covers,
          Format: outputFormat,
          Tools: tools.join(", "),
          Boundaries: boundaries,
          Sources: refs.length > 0 && <Refs refs={refs} />,
        },
      };
    }
    case "plan_revised":
      return {
        lane: "supervisor",
        title: "Planned again for what was missed",
        quote: event.missed.join("; "),
        tone: "warn",
      };
    case "finding_posted": {
      const { briefId, claim, ref } = event.finding;
      return {
        lane: WORKERS,
        title: `Finding for ${briefName(briefId)}`,
        quote: claim,
        figures: ref,
      };
    }
    case "claim_dropped":
      return {
        lane: DESK,
        title: "Dropped a claim",
        quote: event.claim,
        tone: "warn",
        facts: { Why: event.why, For: briefName(event.briefId) },
      };
    case "worker_stopped":
      return {
        lane: WORKERS,
        title: `Stopped on ${briefName(event.briefId)}`,
        quote: event.why,
        tone: "warn",
      };
    case "briefing_made":
      return { lane: "supervisor", title: `Briefing for ${event.operator}`, quote: event.text };
    default:
      return undefined;
  }
}
