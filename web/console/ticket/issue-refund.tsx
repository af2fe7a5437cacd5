import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CustomerRecords } from "../../../domain/console.ts";
import type { RefundView } from "../../../domain/operator.ts";
import { asApiError } from "../../shared/api.ts";
import { decimalsOf, formatMoney } from "../../shared/format.ts";
import { resultOf } from "../decision.tsx";
import { Confirm, Dialog } from "../dialog.tsx";
import { useSession } from "../session.ts";

export type RefundableCharge = CustomerRecords["charges"][number];

interface IssueRefundProps {
  ticketId: string;
  charge: RefundableCharge;
  onClose(): void;
}

export function IssueRefund({ ticketId, charge, onClose }: IssueRefundProps): JSX.Element {
  const { act, operator, unsent } = useSession();
  const [amount, setAmount] = useState<number>();
  if (amount === undefined)
    return <AskAmount charge={charge} onAmount={setAmount} onClose={onClose} />;

  // The id is kept until the desk has answered, even if the dialog is closed. Trying again after a
  // lost answer then finds the first refund, and cannot make a second.
  const key = `${ticketId} refund ${charge.id}`;
  async function pay(): Promise<string> {
    const requestId = unsent.get(key) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    unsent.set(key, requestId);
    try {
      const request = { chargeId: charge.id, amount, requestId };
      const refund = await act<RefundView>(`tickets/${ticketId}/refund`, request);
      unsent.delete(key);
      return resultOf(refund);
    } catch (error) {
      if (!asApiError(error).transient) unsent.delete(key);
      throw error;
    }
  }
  const money = formatMoney(amount, charge.currency);
  return (
    <Confirm title={`Refund ${money}?`} verb={`Refund ${money}`} onConfirm={pay} onClose={onClose}>
      <p>
        It goes back on the charge {charge.id} at once, recorded under the name {operator}. The
        customer is told, and this cannot be undone.
      </p>
    </Confirm>
  );
}

/** Minor units from what was typed, with no rounding. `1,000` is refused, as it could mean two things. */
function parseAmount(text: string, decimals: number): number | undefined {
  const [, whole, mark, fraction = ""] = /^(\d{1,12})(?:([.,])(\d+))?$/.exec(text.trim()) ?? [];
  if (!whole || fraction.length > decimals || (mark === "," && fraction.length === 3))
    return undefined;
  return Number(whole + fraction.padEnd(decimals, "0"));
}

function AskAmount(
  props: Omit<IssueRefundProps, "ticketId"> & { onAmount(amount: number): void },
): JSX.Element {
  const { id, currency, refundable } = props.charge;
  const decimals = decimalsOf(currency);
  const all = (refundable / 10 ** decimals).toFixed(decimals);
  const left = formatMoney(refundable, currency);
  const [text, setText] = useState(all);
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const amount = parseAmount(text, decimals);
    if (!amount) setProblem(`Write an amount above zero, such as ${all}.`);
    else if (amount > refundable) setProblem(`Only ${left} is left to refund.`);
    else props.onAmount(amount);
  };
  return (
    <Dialog title={`Refund the charge ${id}`} onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="labelled">
          <label for="amount">Amount in {currency}</label>
          <input
            id="amount"
            class="field"
            inputMode="decimal"
            autocomplete="off"
            aria-describedby="amount-hint"
            aria-invalid={Boolean(problem)}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <small id="amount-hint">Up to {left}. The refund policy does not bind an operator.</small>
        </div>
        {problem && (
          <p class="callout" data-tone="bad" role="alert">
            {problem}
          </p>
        )}
        <div class="actions">
          <button type="button" class="button" onClick={props.onClose}>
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
