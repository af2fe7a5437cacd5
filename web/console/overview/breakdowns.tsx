import type { JSX } from "preact";
import type { OfferStatus } from "../../../domain/offer.ts";
import type { Overview } from "../../../domain/overview.ts";
import { formatMoney } from "../../shared/format.ts";
import { counted, REASONS } from "../labels.ts";
import { formatCost } from "./measures.ts";

const MONEY: Record<string, OfferStatus[]> = {
  Paid: ["succeeded"],
  "Being paid": ["accepted", "paying", "pending"],
  "Awaiting approval": ["awaiting_approval"],
  "Rejected or failed": ["rejected", "failed"],
  "Offered, not accepted": ["offered", "declined", "expired"],
};

export function Reasons({ reasons }: Pick<Overview, "reasons">): JSX.Element {
  const most = Math.max(...reasons.map(({ count }) => count));
  return (
    <ul class="bars">
      {reasons.map(({ reason, count }) => (
        <li key={reason}>
          <span>{reason === "stepped_in" ? "Staff stepped in" : REASONS[reason]}</span>
          <svg aria-hidden="true" data-colour="handedOver">
            <rect width={`${Math.max(1, (100 * count) / most)}%`} height="100%" rx="2" />
          </svg>
          <strong>{count.toLocaleString()}</strong>
        </li>
      ))}
    </ul>
  );
}

/** A table for each currency, since their amounts must never be added together. */
export function Money({ money }: Pick<Overview, "money">): JSX.Element {
  const tables = [...new Set(money.map((it) => it.currency))].map((currency) => {
    const rows = Object.entries(MONEY).map(([name, statuses]) => {
      const own = money.filter((it) => it.currency === currency && statuses.includes(it.status));
      const total = (field: "count" | "amount"): number =>
        own.reduce((sum, it) => sum + it[field], 0);
      return { name, count: total("count"), amount: total("amount") };
    });
    return (
      <table key={currency} class="money">
        <thead>
          <tr>
            <th scope="col">{currency}</th>
            <th scope="col">Refunds</th>
            <th scope="col">Amount</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ count }) => count > 0)
            .map(({ name, count, amount }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{count.toLocaleString()}</td>
                <td>{formatMoney(amount, currency)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    );
  });
  return <>{tables}</>;
}

export function Models({ models, cost }: Pick<Overview, "models" | "cost">): JSX.Element {
  const compact = (count: number): string =>
    count.toLocaleString(undefined, { notation: "compact" });
  const estimated = models.reduce((total, use) => total + use.estimatedCalls, 0);
  const unpriced = models.filter((use) => use.cost === "unknown").map(({ model }) => model);
  return (
    <>
      <p>
        <span class="figure">{formatCost(cost)}</span>{" "}
        <span class="muted">for the tickets of this period</span>
      </p>
      <table>
        <thead>
          <tr>
            {["Model", "Calls", "Tokens in", "Out", "Cost"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {models.map((use) => (
            <tr key={use.model}>
              <th scope="row">{use.model}</th>
              <td>{use.calls.toLocaleString()}</td>
              <td>{compact(use.inputTokens)}</td>
              <td>{compact(use.outputTokens)}</td>
              <td>{formatCost(use.cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {unpriced.length > 0 && (
        <small>
          No price is set for {unpriced.join(", ")}. Add one under <code>prices</code> in the desk's
          settings.
        </small>
      )}
      {estimated > 0 && (
        <small>
          The tokens of {counted(estimated, "call")} are estimates, as no usage was reported.
        </small>
      )}
    </>
  );
}
