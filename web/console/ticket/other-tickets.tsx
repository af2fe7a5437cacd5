import type { JSX } from "preact";
import type { QueuePage } from "../../../domain/console.ts";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { formatDate } from "../../shared/format.ts";
import { shortId, stateOf } from "../labels.ts";
import { Panel, Status } from "../page.tsx";
import { ticketLink, withQuery } from "../route.ts";
import { useLive } from "../use-live.ts";

const SHOWN = 5;

export function OtherTickets({ ticket }: { ticket: OperatorTicket }): JSX.Element | null {
  const { id, customerId } = ticket;
  const path = withQuery("tickets", { customerId, limit: String(SHOWN + 1) });
  const { value } = useLive<QueuePage>(path, { restMs: 2_000 });
  const others = value?.tickets.filter((it) => it.id !== id).slice(0, SHOWN) ?? [];
  if (others.length === 0) return null;
  const all = withQuery("#/queue", { customer: customerId });
  return (
    <Panel title="Their other tickets" tools={<a href={all}>All their tickets</a>}>
      <ul class="records">
        {others.map((it) => (
          <li key={it.id}>
            <div class="spread">
              <a class="clipped" href={ticketLink(it.id)} dir="auto">
                {it.subject || shortId(it.id)}
              </a>
              <Status {...stateOf(it, it.drafts)} />
            </div>
            <small>Opened {formatDate(it.openedAt)}</small>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
