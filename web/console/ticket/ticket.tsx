import type { JSX } from "preact";
import type { CustomerRecords } from "../../../domain/console.ts";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { Icon } from "../../shared/icons.tsx";
import { Empty } from "../../shared/states.tsx";
import { useLoad } from "../../shared/use-load.ts";
import { customerOf, shortId, stateOf } from "../labels.ts";
import { Await, Page, Problem, Status, Tabs, Time, Title } from "../page.tsx";
import { lastQueue } from "../queue.tsx";
import { ticketLink } from "../route.ts";
import { useSession } from "../session.ts";
import { Trace } from "../trace/trace.tsx";
import { useAction } from "../use-action.ts";
import { useLive } from "../use-live.ts";
import { Briefing } from "./briefing.tsx";
import { Case } from "./case.tsx";
import { Composer } from "./composer.tsx";
import { DraftCard } from "./draft.tsx";
import { Offers } from "./offers.tsx";
import { Records } from "./records.tsx";
import { Transcript } from "./transcript.tsx";

export function TicketPage({ id, tab }: { id: string; tab?: string }): JSX.Element {
  const loaded = useLive<OperatorTicket>(`tickets/${id}`, { ticketId: id });
  if (loaded.error?.code === "ticket_not_found") {
    return (
      <Page title="No such ticket">
        <Empty title="It may have been erased, or the link may be cut short">
          <a href={lastQueue.link}>Go to the queue</a>
        </Empty>
      </Page>
    );
  }
  const tabs = [
    { text: "Conversation", href: ticketLink(id), current: tab !== "trace" },
    { text: "Trace", href: `${ticketLink(id)}/trace`, current: tab === "trace" },
  ];
  return (
    <div class="page">
      <Await loaded={loaded}>
        {(ticket) => (
          <>
            <Head ticket={ticket} />
            <Tabs label="Views of the ticket" tabs={tabs} />
            {tab === "trace" ? <Trace ticket={ticket} /> : <Conversation ticket={ticket} />}
          </>
        )}
      </Await>
    </div>
  );
}

function Head({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const { act, operator } = useSession();
  const { run, busy, error } = useAction();
  const { id, status } = ticket;
  const button = (action: string, text: string, notice: string, style = ""): JSX.Element => (
    <button
      type="button"
      class={`button ${style}`}
      aria-disabled={busy}
      onClick={() => run(() => act(`tickets/${id}/${action}`).then(() => notice))}
    >
      {text}
    </button>
  );
  const resolved = status === "resolved";
  const take = resolved ? "Reopen" : ticket.operator ? "Take over" : "Take";
  return (
    <>
      <header class="page-head ticket-head">
        <div>
          <a class="back" href={lastQueue.link}>
            <Icon name="back" /> Queue
          </a>
          <Title text={ticket.subject} />
          <p class="meta">
            <Status {...stateOf(ticket, ticket.drafts.length)} />
            <span>
              {customerOf(ticket)} · {shortId(id)} · opened <Time at={ticket.openedAt} />
            </span>
          </p>
        </div>
        <div class="actions">
          {status === "with_human" &&
            button("release", "Hand back", "The agents have the ticket again.")}
          {!resolved && button("resolve", "Resolve", "The ticket is resolved.")}
          {(resolved || ticket.operator !== operator) &&
            button("take", take, "The ticket is yours.", resolved ? "" : "primary")}
        </div>
      </header>
      <Problem error={error} />
    </>
  );
}

function Conversation({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const { api } = useSession();
  // The shop is asked again only when money has moved, and not for each message.
  const moves = ticket.events.filter(({ type }) => type === "offer_changed").length;
  const records = useLoad(`${ticket.id} ${moves}`, (signal) =>
    api.get<CustomerRecords>(`tickets/${ticket.id}/records`, signal),
  );
  return (
    <div class="ticket">
      <div class="stack">
        <Case ticket={ticket} />
        <Transcript ticket={ticket} />
        {ticket.drafts.map((draft) => (
          <DraftCard key={draft.id} ticketId={ticket.id} draft={draft} />
        ))}
        <Composer ticket={ticket} />
      </div>
      <div class="stack">
        <Offers offers={ticket.offers} />
        <Briefing ticket={ticket} />
        <Records ticket={ticket} loaded={records} />
      </div>
    </div>
  );
}
