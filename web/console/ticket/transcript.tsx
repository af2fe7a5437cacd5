import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TicketEvent } from "../../../domain/events.ts";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { formatTime } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";
import { Files } from "../files.tsx";
import { agentName, inWords, REASONS } from "../labels.ts";
import { Refs, Time } from "../page.tsx";
import { WholeMail } from "./whole-mail.tsx";

const NEAR_END_PX = 80;

export function Transcript({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  // Follows the conversation, unless the operator has scrolled up to read.
  const follow = (): void => {
    if (atEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  };
  useLayoutEffect(follow, [ticket.events.length]);
  // It gives way as the reply box grows, and that is no reason to lose sight of the last message.
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(follow);
    if (log.current) sizes.observe(log.current);
    return () => sizes.disconnect();
  }, []);
  return (
    <div
      ref={log}
      class="card transcript"
      role="log"
      aria-label="Transcript"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {ticket.events.map((event) => (
        <Entry key={event.seq} event={event} ticketId={ticket.id} />
      ))}
    </div>
  );
}

function Entry({ event, ticketId }: { event: TicketEvent; ticketId: string }): JSX.Element | null {
  const files = "number" in event && <Files ticketId={ticketId} message={event} />;
  switch (event.type) {
    case "message_received":
      return (
        <>
          <Message from="customer" author="Customer" {...event} files={files} />
          {event.mail && <WholeMail mail={event.mail} />}
        </>
      );
    case "message_sent": {
      const { role, author, citations = [] } = event;
      const names = { agent: `${agentName(author)} agent`, system: "Desk", operator: author };
      return (
        <Message
          {...event}
          files={files}
          from={role}
          author={names[role]}
          refs={citations.map((it) => it.ref)}
        />
      );
    }
    case "note_added":
      return <Message from="note" author={`${event.operator} · private note`} {...event} />;
    default: {
      const text = milestoneOf(event);
      return text ? <p class="milestone">{text}</p> : null;
    }
  }
}

function milestoneOf(event: TicketEvent): string | undefined {
  switch (event.type) {
    case "transferred": {
      const { from, to, reason } = event.transfer;
      return `${agentName(from)} handed over to ${to} · ${inWords(reason)}`;
    }
    case "escalated":
      return `Sent to a person · ${REASONS[event.escalation.reason]}`;
    case "draft_decided":
      return `${event.operator} ${event.verdict} a draft`;
    case "rated":
      return `Rated ${event.score} of 5${event.comment ? ` · “${event.comment}”` : ""}`;
    case "taken":
      return event.assigner && `${event.assigner} assigned the ticket to ${event.operator}`;
    case "snoozed":
      return `${event.operator} ${event.until ? `snoozed the ticket until ${formatTime(event.until)}` : "woke the ticket"}`;
    case "signed_in":
      return `The guest signed in as ${event.customerId}`;
    case "released":
      return `${event.operator} handed the ticket back`;
    case "resolved":
      return event.operator ? `Resolved by ${event.operator}` : "Resolved";
    case "reopened":
      return "Reopened";
    default:
      return undefined;
  }
}

interface MessageProps {
  from: "customer" | "agent" | "system" | "operator" | "note";
  author: string;
  at: string;
  text: string;
  refs?: string[];
  files?: JSX.Element | false;
}

function Message({ from, author, at, text, refs = [], files }: MessageProps): JSX.Element {
  return (
    <div class="message" data-from={from}>
      <small>
        {from === "note" && <Icon name="lock" />}
        <strong>{author}</strong> <Time at={at} />
      </small>
      {text && (
        <p class="user-text" dir="auto">
          {text}
        </p>
      )}
      {files}
      {refs.length > 0 && <Refs refs={refs} />}
    </div>
  );
}
