import type { JSX } from "preact";
import type { OperatorOffer } from "../../domain/operator.ts";
import { Breakdown } from "../shared/breakdown.tsx";
import { formatMoney } from "../shared/format.ts";

/** What the customer saw of an offer, and what it costs the shop if goods go and no money does. */
export function Terms({ offer }: { offer: OperatorOffer }): JSX.Element {
  const { amount, due, worth, currency } = offer;
  return (
    <>
      <Breakdown price={offer} />
      {amount === 0 && !due && worth > 0 && (
        <p>
          The goods are worth <strong>{formatMoney(worth, currency)}</strong>.
        </p>
      )}
    </>
  );
}
