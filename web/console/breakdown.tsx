import type { JSX } from "preact";
import type { OfferView } from "../../domain/wire.ts";
import { formatMoney } from "../shared/format.ts";

type Price = Pick<OfferView, "lines" | "shipping" | "fee" | "amount" | "currency">;

export function Breakdown({ lines, shipping, fee, amount, currency }: Price): JSX.Element {
  const parts: [string, number][] = [
    ...lines.map((line): [string, number] => [`${line.quantity} × ${line.name}`, line.amount]),
    ["Shipping", shipping],
    ["Late fee", -fee],
  ];
  return (
    <dl class="breakdown">
      {parts
        .filter(([, part]) => part !== 0)
        .map(([name, part], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{formatMoney(part, currency)}</dd>
          </div>
        ))}
      <div class="total">
        <dt>Refund</dt>
        <dd>{formatMoney(amount, currency)}</dd>
      </div>
    </dl>
  );
}
