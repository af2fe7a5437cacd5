import type { JSX } from "preact";
import type { WaitingOffer, WaitingPage } from "../../domain/console.ts";
import type { OperatorOffer } from "../../domain/operator.ts";
import { formatDate, formatTime } from "../shared/format.ts";
import { Empty } from "../shared/states.tsx";
import { Decision } from "./decision.tsx";
import { CustomerFiles } from "./files.tsx";
import { inWords, offerState, recordOf, refundOf, shortId } from "./labels.ts";
import { Await, Facts, Page, Pager, Panel, Status } from "./page.tsx";
import { ticketLink, withQuery } from "./route.ts";
import { Rules } from "./rules.tsx";
import { Terms } from "./terms.tsx";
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
        {({ waiting, underWay }) => (
          <>
            {underWay.length > 0 && <UnderWay offers={underWay} />}
            {waiting.map((it) => (
              <Card key={it.offer.id} {...it} />
            ))}
            {waiting.length + underWay.length === 0 && (
              <div class="card">
                <Empty title="Nothing to approve">
                  Refunds within the policy's limits are paid without you.
                </Empty>
              </div>
            )}
          </>
        )}
      </Await>
      <Pager
        cursor={cursor}
        next={loaded.value?.nextCursor}
        link={(at) => withQuery("#/approvals", { cursor: at })}
      />
    </Page>
  );
}

function headOf(offer: OperatorOffer): string {
  return refundOf(offer) ?? offer.title;
}

function UnderWay({ offers }: { offers: WaitingPage["underWay"] }): JSX.Element {
  return (
    <Panel
      title="Approved, and with the shop"
      tools={<small>The desk keeps asking. Do not do these by hand.</small>}
    >
      <ul class="records">
        {offers.map(({ offer, customer }) => (
          <li key={offer.id}>
            <div class="spread">
              <a href={ticketLink(offer.ticketId)}>
                <strong>{headOf(offer)}</strong> · {recordOf(offer)}
              </a>
              <Status
                {...offerState(
                  offer.status === "accepted" ? { ...offer, status: "paying" } : offer,
                )}
              />
            </div>
            <small>
              For {customer?.name ?? offer.customerId} · approved by {offer.decidedBy}
            </small>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Card({ offer, customer, request, history, policy }: WaitingOffer): JSX.Element {
  const { ticketId, acceptedAt, reason } = offer;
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
            {refundOf(offer) && `${offer.title} · `}
            {recordOf(offer)}
          </span>
        </h2>
        <Rules offer={offer} policy={policy} />
        <Terms offer={offer} />
      </div>
      <div class="stack evidence">
        <h3 class="eyebrow">Evidence</h3>
        {request.filter(Boolean).map((text, index) => (
          <blockquote key={index} class="user-text" dir="auto">
            {text}
          </blockquote>
        ))}
        <CustomerFiles ticketId={ticketId} />
        <Facts
          facts={{
            Customer: customer?.name ?? offer.customerId,
            "E-mail": customer?.email,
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
