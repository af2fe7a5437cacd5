import type { JSX } from "preact";
import type { Approval, ApprovalPage } from "../../domain/console.ts";
import { Breakdown } from "../shared/breakdown.tsx";
import { formatDate, formatMoney, formatTime } from "../shared/format.ts";
import { Empty } from "../shared/states.tsx";
import { Decision, Rules } from "./decision.tsx";
import { BASES, inWords, OFFER_STATES, shortId } from "./labels.ts";
import { Await, Facts, Page, Pager } from "./page.tsx";
import { ticketLink, withQuery } from "./route.ts";
import { useLive } from "./use-live.ts";

export function Approvals({ params }: { params: URLSearchParams }): JSX.Element {
  const cursor = params.get("cursor") ?? undefined;
  const loaded = useLive<ApprovalPage>(withQuery("approvals", { cursor, limit: "20" }), {
    restMs: 500,
  });
  return (
    <Page
      title="Approvals"
      about="Refunds that customers have accepted, and that policy leaves to you. Oldest first."
    >
      <Await loaded={loaded}>
        {({ approvals }) =>
          approvals.length > 0 ? (
            approvals.map((approval) => <Card key={approval.refund.id} approval={approval} />)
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

function Card({ approval }: { approval: Approval }): JSX.Element {
  const { refund, request, history, deliveredAt, acceptedAt } = approval;
  const { amount, currency, orderId, chargeId, ticketId } = refund;
  const earlier = history.map((it) => (
    <a key={it.id} class="line" href={ticketLink(it.ticketId)}>
      {formatMoney(it.amount, it.currency)} on {formatDate(it.offeredAt)},{" "}
      {OFFER_STATES[it.status].text.toLowerCase()}
    </a>
  ));
  return (
    <article class="card approval">
      <div class="stack">
        <h2>
          <span class="figure">{formatMoney(amount, currency)}</span>{" "}
          <span class="muted">
            {BASES[refund.basis]} · {orderId ?? chargeId}
          </span>
        </h2>
        <Rules refund={refund} policy={approval.policy} />
        <Breakdown price={{ ...refund, shipping: approval.shipping }} />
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
            Customer: refund.customerId,
            Reason: inWords(refund.reason),
            Charge: `${chargeId}, ${formatMoney(approval.captured, currency)} captured`,
            Delivered: deliveredAt && formatDate(deliveredAt),
            Order: approval.orderCancelled && "Already cancelled",
            Accepted: acceptedAt && formatTime(acceptedAt),
            "Other refunds": earlier.length > 0 ? earlier : "None",
            Ticket: <a href={ticketLink(ticketId)}>Open {shortId(ticketId)}</a>,
          }}
        />
      </div>
      <Decision refund={refund} />
    </article>
  );
}
