import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CustomerRecords } from "../../../domain/console.ts";
import { whyOverLimit } from "../../../domain/money-limit.ts";
import type { RefundView } from "../../../domain/operator.ts";
import type { Order } from "../../../domain/shop.ts";
import { asApiError } from "../../shared/api.ts";
import { decimalsOf, formatMoney, formatTime } from "../../shared/format.ts";
import { resultOf } from "../decision.tsx";
import { Confirm, Dialog } from "../dialog.tsx";
import { useSession } from "../session.ts";
import { sendOnce } from "../unsent.ts";

export type RefundableCharge = CustomerRecords["charges"][number];

interface IssueRefundProps {
  ticketId: string;
  charge: RefundableCharge;
  records: CustomerRecords;
  onClose(): void;
}

export function IssueRefund({ ticketId, onClose, ...opened }: IssueRefundProps): JSX.Element {
  const { act, api, operator, unsent } = useSession();
  // What the operator is looking at. The desk refuses the refund if that is no longer so.
  const [{ charge, records, news }, setSight] = useState<typeof opened & { news?: string }>(opened);
  const [typed, setTyped] = useState(() => asTyped(charge.refundable, charge.currency));
  const [amount, setAmount] = useState<number>();
  const [cancelling, setCancelling] = useState(true);
  if (amount === undefined) {
    return (
      <AskAmount {...{ charge, news, typed, onClose }} onType={setTyped} onAmount={setAmount} />
    );
  }

  const order = amount === charge.refundable ? shipsUnpaid(charge, records) : undefined;
  const cancelOrder = order && cancelling;
  async function pay(): Promise<string | undefined> {
    const path = `tickets/${ticketId}/refund`;
    const request = { chargeId: charge.id, amount, cancelOrder };
    const sight = { refundable: charge.refundable, again: news !== undefined };
    try {
      const refund = await sendOnce(unsent, [path, request], (requestId) =>
        act<RefundView>(path, { ...request, ...sight, requestId }),
      );
      const cancelled = cancelOrder && refund.status === "succeeded";
      return `${resultOf(refund)}${cancelled ? " The order is cancelled." : ""}`;
    } catch (thrown) {
      const { code, message } = asApiError(thrown);
      if (code !== "changed") throw thrown;
      const fresh = await api.get<CustomerRecords>(`tickets/${ticketId}/records`);
      const now = fresh.charges.find(({ id }) => id === charge.id) ?? charge;
      setSight({ charge: now, records: fresh, news: message });
      setAmount(undefined);
      return undefined;
    }
  }
  const money = formatMoney(amount, charge.currency);
  const verb = `Refund ${money}${cancelOrder ? " and cancel" : ""}`;
  return (
    <Confirm
      title={`Refund ${money}?`}
      verb={verb}
      dismiss={order && "Do nothing"}
      onConfirm={pay}
      onClose={onClose}
    >
      <LastRefund charge={charge} />
      <p>
        It goes back on the charge {charge.id} at once, recorded under the name {operator}. The
        customer is told, and this cannot be undone.
      </p>
      {order && (
        <div class="callout stack tight" data-tone="warn">
          <p>
            {order.name ?? order.id} has not shipped. Unless it is cancelled, it will still ship.
          </p>
          <label class="check">
            <input
              type="checkbox"
              checked={cancelling}
              onChange={() => setCancelling(!cancelling)}
            />{" "}
            Cancel the order too
          </label>
        </div>
      )}
    </Confirm>
  );
}

/** The order that would still go out, if this charge, the last with money on it, were refunded. */
function shipsUnpaid(
  charge: RefundableCharge,
  { orders, charges }: CustomerRecords,
): Order | undefined {
  const pays = (order: Order, { id, orderId }: RefundableCharge): boolean =>
    order.id === orderId || order.chargeId === id;
  const order = orders.find((it) => it.status === "placed" && pays(it, charge));
  const isLast =
    order && !charges.some((it) => it.id !== charge.id && it.refundable > 0 && pays(order, it));
  return isLast ? order : undefined;
}

function LastRefund({
  charge: { lastRefund, currency },
}: {
  charge: RefundableCharge;
}): JSX.Element | null {
  if (!lastRefund) return null;
  const { by = "The desk", amount, at } = lastRefund;
  return (
    <p class="callout" data-tone="warn">
      {by} already refunded {formatMoney(amount, currency)} of this charge ({formatTime(at)}).
    </p>
  );
}

function asTyped(amount: number, currency: string): string {
  const decimals = decimalsOf(currency);
  return (amount / 10 ** decimals).toFixed(decimals);
}

/** Minor units from what was typed, with no rounding. `1,000` is refused, as it could mean two things. */
function parseAmount(text: string, decimals: number): number | undefined {
  const [, whole, mark, fraction = ""] = /^(\d{1,12})(?:([.,])(\d+))?$/.exec(text.trim()) ?? [];
  if (!whole || fraction.length > decimals || (mark === "," && fraction.length === 3))
    return undefined;
  return Number(whole + fraction.padEnd(decimals, "0"));
}

interface AskAmountProps extends Pick<IssueRefundProps, "charge" | "onClose"> {
  /** Why the last try was refused. */
  news?: string;
  typed: string;
  onType(text: string): void;
  onAmount(amount: number): void;
}

function AskAmount({
  charge,
  news,
  typed,
  onType,
  onAmount,
  onClose,
}: AskAmountProps): JSX.Element {
  const { id, currency, refundable } = charge;
  const left = formatMoney(refundable, currency);
  const { limit } = useSession().me;
  const [problem, setProblem] = useState(news);
  const submit = (event: Event): void => {
    event.preventDefault();
    const amount = parseAmount(typed, decimalsOf(currency));
    const overLimit = whyOverLimit(limit, { worth: amount ?? 0, currency });
    if (!amount)
      setProblem(`Write an amount above zero, such as ${asTyped(refundable, currency)}.`);
    else if (amount > refundable) setProblem(`Only ${left} is left to refund.`);
    else if (overLimit) setProblem(overLimit);
    else onAmount(amount);
  };
  return (
    <Dialog title={`Refund the charge ${id}`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {!news && <LastRefund charge={charge} />}
        <div class="labelled">
          <label for="amount">Amount in {currency}</label>
          <input
            id="amount"
            class="field"
            inputMode="decimal"
            autocomplete="off"
            aria-describedby="amount-hint"
            aria-invalid={Boolean(problem)}
            value={typed}
            onInput={(event) => onType(event.currentTarget.value)}
          />
          <small id="amount-hint">Up to {left}. The refund policy does not bind an operator.</small>
        </div>
        {problem && (
          <p class="callout" data-tone="bad" role="alert">
            {problem}
          </p>
        )}
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary">
            Review
          </button>
        </div>
      </form>
    </Dialog>
  );
}
