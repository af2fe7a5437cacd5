import type { JSX } from "preact";
import type { CustomerRecords } from "../../../domain/console.ts";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { Empty } from "../../shared/states.tsx";
import { useLoad } from "../../shared/use-load.ts";
import { Await, Page, Tabs } from "../page.tsx";
import { lastQueue } from "../queue.tsx";
import { ticketLink } from "../route.ts";
import { useSession } from "../session.ts";
import { Trace } from "../trace/trace.tsx";
import { useLive } from "../use-live.ts";
import { Briefing } from "./briefing.tsx";
import { Case } from "./case.tsx";
import { Composer } from "./composer.tsx";
import { Drafts } from "./draft.tsx";
import { Head } from "./head.tsx";
import { Offers } from "./offers.tsx";
import { OtherTickets } from "./other-tickets.tsx";
import { Records } from "./records.tsx";
import { Tags } from "./tags.tsx";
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
        <Drafts ticket={ticket} />
        <Composer key={ticket.id} ticket={ticket} />
      </div>
      <div class="stack">
        <Offers offers={ticket.offers} />
        <Records ticket={ticket} loaded={records} />
        <OtherTickets ticket={ticket} />
        <Tags ticket={ticket} />
        <Briefing ticket={ticket} />
      </div>
    </div>
  );
}
