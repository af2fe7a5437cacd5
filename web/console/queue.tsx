import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { QueueCounts, QueuePage, QueueTicket } from "../../domain/console.ts";
import { formatDuration, formatTime } from "../shared/format.ts";
import { Icon } from "../shared/icons.tsx";
import { Badge, Empty } from "../shared/states.tsx";
import { counted, customerOf, REASONS, shortId, stateOf, viewedBy } from "./labels.ts";
import { Await, Page, Pager, Status, Tabs, Time } from "./page.tsx";
import { ticketLink, withQuery } from "./route.ts";
import { useSession } from "./session.ts";
import { useLive } from "./use-live.ts";

const TYPING_MS = 200;
const NAMES_MS = 2_000;

interface View {
  name: keyof QueueCounts | "";
  text: string;
  filter: { only?: string; status?: string };
  empty: string;
}

const ALL: View = { name: "", text: "All", filter: {}, empty: "No tickets yet" };

const VIEWS: View[] = [
  ALL,
  {
    name: "waiting",
    text: "Waiting",
    filter: { only: "waiting" },
    empty: "Nobody is waiting for a person",
  },
  { name: "overdue", text: "Overdue", filter: { only: "overdue" }, empty: "Nothing is overdue" },
  { name: "mine", text: "Mine", filter: {}, empty: "You have no tickets" },
  { name: "snoozed", text: "Snoozed", filter: { only: "snoozed" }, empty: "Nothing is snoozed" },
  {
    name: "with_human",
    text: "With people",
    filter: { status: "with_human" },
    empty: "No ticket is with a person",
  },
  {
    name: "awaiting_approval",
    text: "To review",
    filter: { status: "awaiting_approval" },
    empty: "No draft or refund is waiting",
  },
  {
    name: "open",
    text: "With agents",
    filter: { status: "open" },
    empty: "No ticket is with an agent",
  },
  {
    name: "resolved",
    text: "Resolved",
    filter: { status: "resolved" },
    empty: "Nothing has been resolved yet",
  },
];

/** Where a ticket's way back leads: to the view and search that the operator left. */
export const lastQueue = { link: "#/queue" };

export function Queue({
  params,
  counts,
}: {
  params: URLSearchParams;
  counts?: QueueCounts;
}): JSX.Element {
  const session = useSession();
  const view = VIEWS.find(({ name }) => name === params.get("view")) ?? ALL;
  const [q, customerId, tag, cursor] = ["q", "customer", "tag", "cursor"].map(
    (it) => params.get(it) ?? undefined,
  );
  const operator = view.name === "mine" ? session.operator : undefined;
  const path = withQuery("tickets", { ...view.filter, q, customerId, tag, operator, cursor });
  const loaded = useLive<QueuePage>(path, { restMs: 1_000 });
  const link = (changes: Record<string, string | undefined>): string =>
    withQuery("#/queue", { view: view.name, q, customer: customerId, tag, ...changes });
  lastQueue.link = link({ cursor });
  useEffect(listenForKeys, []);
  const namesPending = loaded.value?.namesPending;
  useEffect(() => {
    // Names come with no event.
    const timer = namesPending ? setTimeout(loaded.reload, NAMES_MS) : undefined;
    return () => clearTimeout(timer);
  }, [loaded.value]);
  const first = loaded.value?.tickets[0];

  const tabs = VIEWS.map(({ name, text }) => ({
    text,
    href: link({ view: name }),
    current: name === view.name,
    count: name && !q && !customerId && !tag ? counts?.[name] : undefined,
    urgent: name === "overdue",
  }));
  return (
    <Page
      title="Queue"
      about="Longest wait first, then the latest activity."
      tools={
        <div class="queue-tools">
          <TagFilter tag={tag} onChoose={(chosen) => location.replace(link({ tag: chosen }))} />
          <Search q={q ?? ""} onSearch={(text) => location.replace(link({ q: text }))} />
        </div>
      }
    >
      <Tabs label="Views of the queue" tabs={tabs} />
      {customerId && (
        <p class="callout">
          Only the tickets of {first ? customerOf(first) : customerId}.{" "}
          <a href={link({ customer: undefined })}>Show everyone's</a>
        </p>
      )}
      {q && namesPending && (
        <p class="callout">
          Names are still being read from the shop, so a search by name or e-mail may miss older
          tickets.
        </p>
      )}
      <p class="visually-hidden" role="status">
        {q && loaded.value && `${counted(loaded.value.tickets.length, "ticket")} shown`}
      </p>
      <div class="card">
        <Await loaded={loaded}>
          {({ tickets }) =>
            tickets.length > 0 ? (
              <Tickets tickets={tickets} />
            ) : (
              <Nothing view={view} q={q ?? tag} everywhere={link({ view: "" })} />
            )
          }
        </Await>
      </div>
      <Pager cursor={cursor} next={loaded.value?.nextCursor} link={(at) => link({ cursor: at })} />
    </Page>
  );
}

function Nothing({
  view,
  q,
  everywhere,
}: {
  view: View;
  q?: string;
  everywhere: string;
}): JSX.Element {
  if (!q)
    return (
      <Empty title={view.empty}>Tickets appear here as they come, with no need to reload.</Empty>
    );
  return (
    <Empty title="No ticket matches">
      {view === ALL ? (
        "Try a name, an e-mail address, a ticket or order id, or the customer's own words."
      ) : (
        <a href={everywhere}>Search all tickets</a>
      )}
    </Empty>
  );
}

function TagFilter({
  tag,
  onChoose,
}: {
  tag?: string;
  onChoose(tag: string): void;
}): JSX.Element | null {
  const inUse = useLive<{ tags: string[] }>("tags", { restMs: 10_000 }).value?.tags ?? [];
  const tags = [...new Set([...inUse, ...(tag ? [tag] : [])])].sort();
  if (tags.length === 0) return null;
  return (
    <select
      class="field"
      aria-label="Tag"
      value={tag ?? ""}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      <option value="">Any tag</option>
      {tags.map((it) => (
        <option key={it} value={it}>
          {it}
        </option>
      ))}
    </select>
  );
}

function Search({ q, onSearch }: { q: string; onSearch(text: string): void }): JSX.Element {
  const [text, setText] = useState(q);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // The address lags behind the keys, and must not undo them.
    if (document.activeElement !== box.current) setText(q);
  }, [q]);
  const search = useRef(onSearch);
  search.current = (typed) => {
    // The timer may outlast a click on a ticket by a moment.
    if (typed !== q && !location.hash.startsWith(ticketLink(""))) onSearch(typed);
  };
  useEffect(() => {
    const timer = setTimeout(() => search.current(text.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <search class="search">
      <Icon name="search" />
      <input
        ref={box}
        class="field"
        type="search"
        aria-label="Search tickets"
        placeholder="Name, e-mail, order, words…"
        maxLength={200}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <kbd>/</kbd>
    </search>
  );
}

function Tickets({ tickets }: { tickets: QueueTicket[] }): JSX.Element {
  return (
    <>
      <div class="queue-row column-heads" aria-hidden="true">
        <span>Ticket</span>
        <span>Reason</span>
        <span>Status</span>
        <span class="wait">Wait or last activity</span>
      </div>
      <ul class="rows" aria-label="Tickets">
        {tickets.map((ticket) => (
          <li key={ticket.id}>
            <Row ticket={ticket} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Row({ ticket }: { ticket: QueueTicket }): JSX.Element {
  const { id, subject, escalation, waitingSince, snoozedUntil, overdue, tags } = ticket;
  const viewed = viewedBy(ticket.viewers, useSession().operator);
  return (
    <a class="queue-row" href={ticketLink(id)} data-waiting={Boolean(waitingSince)}>
      <span class="about">
        <strong class="clipped" dir="auto">
          {subject}
        </strong>
        <small class="clipped">
          {customerOf(ticket)} · {shortId(id)}
        </small>
        {(viewed || snoozedUntil || tags.length > 0) && (
          <span class="badges">
            {viewed && <Badge tone="accent">{viewed}</Badge>}
            {snoozedUntil && <Badge>Snoozed until {formatTime(snoozedUntil)}</Badge>}
            {tags.map((it) => (
              <Badge key={it}>{it}</Badge>
            ))}
          </span>
        )}
      </span>
      <span class="reason">{escalation && REASONS[escalation.reason]}</span>
      <span class="standing">
        <Status {...stateOf(ticket, ticket.drafts)} />
      </span>
      <span class="wait">
        {overdue && <Badge tone="bad">Overdue</Badge>}
        {waitingSince ? (
          <strong>
            <span class="visually-hidden">Waiting for </span>
            {formatDuration(Math.max(1_000, Date.now() - Date.parse(waitingSince)))}
          </strong>
        ) : (
          <Time at={ticket.updatedAt} />
        )}
      </span>
    </a>
  );
}

/** `/` goes to the search, and `j` and `k` go down and up the list. */
function listenForKeys(): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const typing = event.target instanceof HTMLInputElement;
    if (event.target instanceof HTMLSelectElement) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (typing && event.key !== "ArrowDown") return;
    const rows = [...document.querySelectorAll<HTMLElement>("a.queue-row")];
    const at = rows.indexOf(document.activeElement as HTMLElement);
    const targets: Record<string, HTMLElement | null | undefined> = {
      "/": document.querySelector<HTMLElement>(".search input"),
      j: rows[at + 1],
      k: rows[at - 1],
      ArrowDown: typing || at >= 0 ? rows[at + 1] : undefined,
      ArrowUp: rows[at - 1],
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    target.focus();
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
