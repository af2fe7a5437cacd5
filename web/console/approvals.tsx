import type { JSX } from "preact";
import type { WaitingOffer, WaitingPage } from "../../domain/console.ts";
import type { OperatorOffer } from "../../domain/operator.ts";
import { Breakdown } from "../shared/breakdown.tsx";
import { formatDate, formatMoney, formatTime } from "../shared/format.ts";
import { Empty } from "../shared/states.tsx";
import { Decision } from "./decision.tsx";
import { inWords, offerState, recordOf, shortId } from "./labels.ts";
import { Await, Facts, Page, Pager } from "./page.tsx";
import { ticketLink, withQuery } from "./route.ts";
import { Rules } from "./rules.tsx";
import { useLive } from "./use-live.ts";

export function Approvals({ params }: { params: URLSearchParams }): JSX.Element {
  const cursor = params.get("cursor") ?? undefined;
  const loaded = useLive<WaitingPage>(withQuery("offers/waiting", { cursor, limit: "20" }), {
    restMs: 500,
  });
  return (
    <Page
      title="Approvals"
      about="Offers that customers have accepted, and that policy leaves to you. Oldest first."
    >
      <Await loaded={loaded}>
        {({ waiting }) =>
          waiting.length > 0 ? (
            waiting.map((it) => <Card key={it.offer.id} {...it} />)
          ) : (
            <div class="card">
              <Empty title="Nothing to approve">
                Refunds within the policy's limits are paid without you.
              </Empty>
            </div>
          )
        }
      </Await>
      <Pager
        cursor={cursor}
        next={loaded.value?.nextCursor}
        link={(at) => withQuery("#/approvals", { cursor: at })}
      />
    </Page>
  );
}

function Card({ offer, request, history, policy }: WaitingOffer): JSX.Element {
  const { ticketId, acceptedAt, reason } = offer;
  const headOf = ({ amount, currency, title }: OperatorOffer): string =>
    amount > 0 ? formatMoney(amount, currency) : title;
  const earlier = history.map((it) => (
    <a key={it.id} class="line" href={ticketLink(it.ticketId)}>
      {headOf(it)} on {formatDate(it.offeredAt)}, {offerState(it).text.toLowerCase()}
    </a>
  ));
  return (
    <article class="card approval">
      <div class="stack">
        <h2>
          <span class="figure">{headOf(offer)}</span>{" "}
          <span class="muted">
            {offer.amount > 0 && `${offer.title} · `}
            {recordOf(offer)}
          </span>
        </h2>
        <Rules offer={offer} policy={policy} />
        <Breakdown price={offer} />
      </div>
      <div class="stack evidence">
        <h3 class="eyebrow">Evidence</h3>
        {request.map((text, index) => (
          <blockquote key={index} class="user-text" dir="auto">
            {text}
          </blockquote>
        ))}
        <Facts
          facts={{
            Customer: offer.customerId,
            Reason: reason && inWords(reason),
            ...Object.fromEntries(offer.facts.map(({ label, value }) => [label, value])),
            Accepted: acceptedAt && formatTime(acceptedAt),
            "Others like it": earlier.length > 0 ? earlier : "None",
            Ticket: <a href={ticketLink(ticketId)}>Open {shortId(ticketId)}</a>,
          }}
        />
      </div>
      <Decision offer={offer} />
    </article>
  );
}
