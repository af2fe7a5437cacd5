import type { JSX } from "preact";
import type { AuditEntry, AuditPage } from "../../../domain/audit.ts";
import { Empty } from "../../shared/states.tsx";
import { shortId } from "../labels.ts";
import { Await, Page, Pager, Tabs, Time } from "../page.tsx";
import { ticketLink, withQuery } from "../route.ts";
import { useLive } from "../use-live.ts";

const KINDS: Record<AuditEntry["kind"] | "", string> = {
  "": "All",
  money: "Money",
  pause: "Pauses",
  erasure: "Erasures",
  account: "Accounts",
  article: "Articles",
};

export function Audit({ params }: { params: URLSearchParams }): JSX.Element {
  const kind = params.get("kind") ?? "";
  const cursor = params.get("cursor") ?? undefined;
  const loaded = useLive<AuditPage>(withQuery("audit", { kind, cursor }), { restMs: 500 });
  const tabs = Object.entries(KINDS).map(([value, text]) => ({
    text,
    href: withQuery("#/audit", { kind: value }),
    current: value === kind,
  }));
  return (
    <Page
      title="Audit"
      about="Who moved money, paused the agents, erased data or changed an account or an article."
    >
      <Tabs label="Kinds of entry" tabs={tabs} />
      <div class="card">
        <Await loaded={loaded}>
          {({ entries }) =>
            entries.length > 0 ? (
              <ol class="rows" aria-label="Entries, latest first">
                {entries.map((entry) => (
                  <Row key={entry.id} {...entry} />
                ))}
              </ol>
            ) : (
              <Empty title="Nothing is on record yet" />
            )
          }
        </Await>
      </div>
      <Pager
        cursor={cursor}
        next={loaded.value?.nextCursor}
        link={(at) => withQuery("#/audit", { kind, cursor: at })}
      />
    </Page>
  );
}

function Row({ at, actor, text, ticketId }: AuditEntry): JSX.Element {
  return (
    <li class="audit-entry">
      <strong>
        <bdi>{actor}</bdi>
      </strong>
      <p>
        {text} {ticketId && <a href={ticketLink(ticketId)}>Ticket {shortId(ticketId)}</a>}
      </p>
      <small>
        <Time at={at} />
      </small>
    </li>
  );
}
