import type { JSX } from "preact";
import type { OfferView } from "../../domain/wire.ts";
import { formatMoney } from "./format.ts";

type Price = Pick<OfferView, "lines" | "shipping" | "fee" | "amount" | "currency" | "text">;
type Row = [label: string, amount: number];

type PriceWords = Record<"shipping" | "fee" | "adjustment" | "total", string> & { locale?: string };

const CONSOLE_WORDS: PriceWords = {
  shipping: "Shipping",
  fee: "Late return fee",
  adjustment: "Adjustment",
  total: "Total refund",
};

/** An offer's terms, the same for the customer who accepts it and the operator who approves. */
export function Breakdown({
  price,
  words = CONSOLE_WORDS,
}: {
  price: Price;
  words?: PriceWords;
}): JSX.Element {
  if (price.amount === 0) {
    const names = price.lines.map(({ name }) => name).join(", ");
    return <p class="user-text muted">{price.text ?? names}</p>;
  }
  const money = (value: number): string => formatMoney(value, price.currency, words.locale);
  return (
    <dl class="breakdown">
      {rowsOf(price, words).map(([label, value], index) => (
        <div key={index}>
          <dt class="user-text">{label}</dt>
          <dd>{money(value)}</dd>
        </div>
      ))}
      <div class="total">
        <dt>{words.total}</dt>
        <dd>{money(price.amount)}</dd>
      </div>
    </dl>
  );
}

/** Rows that add up to the amount. Part of a charge may have been refunded elsewhere. */
function rowsOf({ lines, shipping, fee, amount }: Price, words: PriceWords): Row[] {
  const rest = lines.reduce((left, line) => left - line.amount, amount - shipping + fee);
  const extras: Row[] = [
    [words.shipping, shipping],
    [words.fee, -fee],
    [words.adjustment, lines.length > 0 ? rest : 0],
  ];
  return [
    ...lines.map(
      ({ name, quantity, amount }): Row => [quantity > 1 ? `${quantity} × ${name}` : name, amount],
    ),
    ...extras.filter(([, value]) => value !== 0),
  ];
}
