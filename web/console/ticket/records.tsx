import type { ComponentChildren, JSX } from "preact";
import type { CustomerRecords } from "../../../domain/console.ts";
import { formatAddress, withOptions } from "../../../domain/labels.ts";
import type { OperatorTicket } from "../../../domain/operator.ts";
import type { Order, OrderLine, Subscription } from "../../../domain/shop.ts";
import { formatDate, formatMoney } from "../../shared/format.ts";
import { Badge, type Tone } from "../../shared/states.tsx";
import type { Loaded } from "../../shared/use-load.ts";
import { openDialog } from "../dialog.tsx";
import { counted, inWords } from "../labels.ts";
import { Await, Panel } from "../page.tsx";
import { IssueRefund, type RefundableCharge } from "./issue-refund.tsx";
import { NewAction } from "./new-action.tsx";

/** As many as fit beside a conversation, when the ticket names none. */
const SHOWN_AT_FIRST = 3;

const TONES: Record<string, Tone | undefined> = {
  failed: "bad",
  disputed: "bad",
  past_due: "bad",
  uncollectible: "bad",
  open: "warn",
  uncaptured: "warn",
  shipped: "accent",
  placed: "accent",
};

/** An order, invoice, subscription or lone charge, with the charges that belong to it. */
interface Entry {
  id: string;
  status: string;
  at: string;
  /** The order whose goods this one exchanges or replaces. */
  replaces?: string;
  lines: string[];
  charges: RefundableCharge[];
}

export function Records(props: {
  ticket: OperatorTicket;
  loaded: Loaded<CustomerRecords>;
}): JSX.Element {
  const { ticket, loaded } = props;
  const { name, email = ticket.email } = loaded.value?.customer ?? ticket.customer ?? {};
  const address = loaded.value?.customer?.address;
  // A colleague may have changed the records from another ticket, so each dialog ends with a fresh look.
  const open = (dialog: (records: CustomerRecords, onClose: () => void) => JSX.Element): void => {
    const records = loaded.value;
    if (!records) return;
    openDialog((close) =>
      dialog(records, () => {
        close();
        loaded.reload();
      }),
    );
  };
  const refund = (charge: RefundableCharge): void =>
    open((records, onClose) => (
      <IssueRefund ticketId={ticket.id} {...{ charge, records, onClose }} />
    ));
  const act = (): void =>
    open((records, onClose) => <NewAction ticketId={ticket.id} {...{ records, onClose }} />);
  const isStranger = ticket.guest && !loaded.value?.orders.length;
  return (
    <Panel
      title={name ?? (ticket.guest ? "Guest" : "Customer")}
      tools={
        loaded.value &&
        !isStranger && (
          <button type="button" class="button small" onClick={act}>
            New action
          </button>
        )
      }
    >
      {(email || address) && (
        <p class="muted user-text">
          <span class="line">{email}</span>
          {address && <small class="line">{formatAddress({ ...address, name: undefined })}</small>}
        </p>
      )}
      {isStranger ? (
        <p class="muted">A guest is not signed in, so the shop has no records to show.</p>
      ) : (
        <Await loaded={loaded}>
          {(records) => (
            <Entries entries={entriesOf(records)} named={namedIn(ticket)} onRefund={refund} />
          )}
        </Await>
      )}
    </Panel>
  );
}

/** The ids of the records that the ticket is about. */
function namedIn({ events, offers, refunds }: OperatorTicket): Set<string> {
  const refs = events.flatMap((event) => {
    if (event.type === "references_established") return event.refs;
    return event.type === "transferred" ? event.transfer.refs : [];
  });
  const ids = [...refs, ...offers.map(({ subject }) => subject)].map((ref) =>
    ref.slice(ref.indexOf(":") + 1),
  );
  return new Set([...ids, ...refunds.map(({ chargeId }) => chargeId)]);
}

function entriesOf({ orders, charges, invoices, subscriptions }: CustomerRecords): Entry[] {
  const owners: Entry[] = [
    ...orders.map((order) => ({
      ...{ id: order.id, status: order.status, at: order.placedAt, replaces: order.replaces },
      lines: linesOf(order),
      charges: charges.filter((it) => it.orderId === order.id || it.id === order.chargeId),
    })),
    ...invoices.map(({ id, status, createdAt, description = "Invoice", amount, currency }) => ({
      id,
      status,
      at: createdAt,
      lines: [description, `${formatMoney(amount, currency)}, ${formatDate(createdAt)}`],
      charges: charges.filter((it) => it.invoiceId === id),
    })),
    ...subscriptions.map((it) => ({
      id: it.id,
      status: it.status,
      at: it.currentPeriodEnd,
      charges: [],
      lines: [
        `${it.plan}, ${formatMoney(it.amount, it.currency)} a ${it.interval}`,
        `${periodEndOf(it)} ${formatDate(it.currentPeriodEnd)}`,
      ],
    })),
  ];
  const owned = new Set(owners.flatMap((entry) => entry.charges));
  const lone = charges
    .filter((charge) => !owned.has(charge))
    .map((charge) => ({
      id: charge.id,
      status: charge.status,
      at: charge.createdAt,
      charges: [charge],
      lines: [charge.description ?? "Charge", formatDate(charge.createdAt)],
    }));
  return [...owners, ...lone].sort((a, b) => b.at.localeCompare(a.at));
}

function linesOf(order: Order): string[] {
  const { items, name, replaces, shippingAddress, placedAt, deliveredAt, trackingNumber } = order;
  const returns = (order.returns ?? []).map(({ status, items: returned }) => {
    const goods = returned.map(
      ({ itemId, quantity }) =>
        `${quantity} × ${items.find(({ id }) => id === itemId)?.name ?? itemId}`,
    );
    return `Return ${status}: ${goods.join(", ")}`;
  });
  return [
    items.map(lineText).join(", "),
    name ? `Known to the customer as ${name}` : "",
    replaces ? `Sent in place of goods from ${replaces}` : "",
    shippingAddress ? `To ${formatAddress(shippingAddress)}` : "",
    `Placed ${formatDate(placedAt)}${deliveredAt ? `, delivered ${formatDate(deliveredAt)}` : ""}`,
    order.status === "shipped" && trackingNumber ? `Tracking ${trackingNumber}` : "",
    ...returns,
  ];
}

function periodEndOf({ status, cancelAtPeriodEnd }: Subscription): string {
  if (cancelAtPeriodEnd || status === "cancelled") return "Ends";
  return status === "paused" || status === "incomplete" ? "Period until" : "Renews";
}

function lineText({ quantity, name, options, cancelledQuantity, finalSale }: OrderLine): string {
  const notes = [cancelledQuantity && `${cancelledQuantity} cancelled`, finalSale && "final sale"];
  return [`${quantity} × ${withOptions(name, options)}`, ...notes].filter(Boolean).join(" · ");
}

interface EntriesProps {
  entries: Entry[];
  named: Set<string>;
  onRefund(charge: RefundableCharge): void;
}

function Entries({ entries, named, onRefund }: EntriesProps): JSX.Element {
  if (entries.length === 0) return <p class="muted">The shop has no records of this customer.</p>;
  const about = entries.filter(
    (entry) =>
      named.has(entry.replaces ?? "") || [entry, ...entry.charges].some(({ id }) => named.has(id)),
  );
  const first = about.length > 0 ? about : entries.slice(0, SHOWN_AT_FIRST);
  const rest = entries.filter((entry) => !first.includes(entry));
  const list = (shown: Entry[]): ComponentChildren => (
    <ul class="records">
      {shown.map(({ id, status, lines: [what, ...details], charges }) => (
        <li key={id}>
          <div class="spread">
            <strong>{id}</strong>
            <Badge tone={TONES[status]}>{inWords(status)}</Badge>
          </div>
          <p>{what}</p>
          {details.map((line) => line && <small key={line}>{line}</small>)}
          {charges.map((charge) => (
            <ChargeLine key={charge.id} charge={charge} onRefund={() => onRefund(charge)} />
          ))}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {list(first)}
      {rest.length > 0 && (
        <details>
          <summary>{counted(rest.length, "more record")}</summary>
          {list(rest)}
        </details>
      )}
    </>
  );
}

function ChargeLine({
  charge,
  onRefund,
}: {
  charge: RefundableCharge;
  onRefund(): void;
}): JSX.Element {
  const { id, amount, currency, refundable, failureReason } = charge;
  const status = charge.disputed ? "disputed" : charge.status;
  const left =
    refundable > 0
      ? `${formatMoney(refundable, currency)} left to refund`
      : "Nothing left to refund";
  return (
    <div class="charge spread">
      <div>
        <p>
          <strong>{formatMoney(amount, currency)}</strong> <code>{id}</code>
        </p>
        <small class="toned" data-tone={TONES[status]}>
          {status === "succeeded"
            ? left
            : [inWords(status), failureReason].filter(Boolean).join(": ")}
        </small>
      </div>
      {refundable > 0 && (
        <button type="button" class="button small" aria-label={`Refund ${id}`} onClick={onRefund}>
          Refund
        </button>
      )}
    </div>
  );
}
