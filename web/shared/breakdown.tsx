import type { JSX } from "preact";
import type { ChatWords } from "../../domain/chat-words.ts";
import type { QuoteView } from "../../domain/wire.ts";
import { formatMoney } from "./format.ts";

type Price = Omit<QuoteView, "kind" | "title" | "subject">;
type Row = [label: string, amount?: number];

type PriceWords = Pick<
  ChatWords,
  "shipping" | "fee" | "adjustment" | "total" | "bonus" | "due" | "methods"
> & { locale?: string };

const CONSOLE_WORDS: PriceWords = {
  shipping: "Shipping",
  fee: "Return fee",
  adjustment: "Adjustment",
  total: "Total refund",
  bonus: "Bonus",
  due: "Customer pays",
  methods: {
    original: "Original payment method",
    card: "Card",
    paypal: "PayPal",
    gift_card: "Gift card",
    store_credit: "Store credit",
    other: "Payment method",
  },
};

/** An offer's terms, the same for the customer who accepts it and the operator who approves. */
export function Breakdown({
  price,
  words = CONSOLE_WORDS,
}: {
  price: Price;
  words?: PriceWords;
}): JSX.Element {
  const { amount, bonus = 0, due, method } = price;
  if (amount === 0 && !due) {
    return <p class="user-text muted">{price.text ?? price.lines.map(labelOf).join(", ")}</p>;
  }
  const money = (value: number): string => formatMoney(value, price.currency, words.locale);
  return (
    <>
      <dl class="breakdown">
        {rowsOf(price, words).map(([label, value], index) => (
          <div key={index}>
            <dt class="user-text">{label}</dt>
            <dd>{value !== undefined && money(value)}</dd>
          </div>
        ))}
        <div class="total">
          <dt>{due ? words.due : words.total}</dt>
          <dd>{money(due ?? amount + bonus)}</dd>
        </div>
      </dl>
      {method && (
        <p class="user-text muted">
          {[words.methods[method.kind], method.label].filter(Boolean).join(" · ")}
        </p>
      )}
    </>
  );
}

/** Rows that add up to the total. An exchange's lines have no amounts: only their difference moves. */
function rowsOf({ lines, shipping, fee, amount, bonus = 0 }: Price, words: PriceWords): Row[] {
  const priced = lines.some((line) => line.amount > 0);
  // Part of a charge may have been refunded elsewhere.
  const rest = lines.reduce((left, line) => left - line.amount, amount - shipping + fee);
  const extras: Row[] = [
    [words.shipping, shipping],
    [words.fee, -fee],
    [words.adjustment, priced ? rest : 0],
    [words.bonus, bonus],
  ];
  return [
    ...lines.map((line): Row => [labelOf(line), priced ? line.amount : undefined]),
    ...extras.filter(([, value]) => value !== 0),
  ];
}

function labelOf({ name, quantity }: Price["lines"][number]): string {
  return quantity > 1 ? `${quantity} × ${name}` : name;
}
