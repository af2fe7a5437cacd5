import type { JSX } from "preact";
import { withOptions } from "../../../domain/labels.ts";
import type { ProductList } from "../../../domain/operator-actions.ts";
import type { Order, OrderLine } from "../../../domain/shop.ts";
import { formatMoney } from "../../shared/format.ts";
import { useLoad } from "../../shared/use-load.ts";
import { Problem } from "../page.tsx";
import { withQuery } from "../route.ts";
import { useSession } from "../session.ts";

export interface Item {
  itemId: string;
  quantity: number;
  variantId?: string;
}

interface ItemsProps {
  order: Order;
  chosen: Item[];
  /** Each item needs the variant that it is exchanged for. */
  swaps: boolean;
  required: boolean;
  onChange(items: Item[] | undefined): void;
}

export function Items({ order, chosen, swaps, required, onChange }: ItemsProps): JSX.Element {
  const set = (itemId: string, item?: Item): void => {
    const items = [...chosen.filter((it) => it.itemId !== itemId), ...(item ? [item] : [])];
    onChange(items.length > 0 ? items : undefined);
  };
  return (
    <fieldset class="stack tight">
      <legend>Items</legend>
      {order.items.map((line) => {
        const item = chosen.find(({ itemId }) => itemId === line.id);
        const name = withOptions(line.name, line.options);
        return (
          <div key={line.id} class="stack tight">
            <div class="spread">
              <label class="check">
                <input
                  type="checkbox"
                  checked={Boolean(item)}
                  required={required && chosen.length === 0}
                  onChange={() =>
                    set(line.id, item ? undefined : { itemId: line.id, quantity: line.quantity })
                  }
                />
                {name}
              </label>
              {item && line.quantity > 1 && (
                <input
                  class="field quantity"
                  type="number"
                  aria-label={`How many of ${name}`}
                  required
                  min={1}
                  max={line.quantity}
                  defaultValue={item.quantity}
                  onInput={(event) =>
                    set(line.id, { ...item, quantity: event.currentTarget.valueAsNumber })
                  }
                />
              )}
            </div>
            {item && swaps && (
              <Variants
                line={line}
                chosen={item.variantId}
                onChoose={(variantId) => set(line.id, { ...item, variantId })}
              />
            )}
          </div>
        );
      })}
      {!required && <small>With none ticked, it is for the whole order.</small>}
    </fieldset>
  );
}

function Variants(props: {
  line: OrderLine;
  chosen?: string;
  onChoose(variantId: string): void;
}): JSX.Element {
  const { line, chosen = "", onChoose } = props;
  const { api } = useSession();
  const path = withQuery("products", { q: line.productId ?? line.variantId ?? line.name });
  const { value, error } = useLoad(path, (signal) => api.get<ProductList>(path, signal));
  const product = value?.products.find(
    ({ id, variants }) => id === line.productId || variants.some((it) => it.id === line.variantId),
  );
  if (error) return <Problem error={error} />;
  return (
    <select
      class="field"
      aria-label={`Exchange ${line.name} for`}
      required
      value={chosen}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      <option value="">
        {value && !product ? "The shop lists no variants of it" : "Exchange it for…"}
      </option>
      {product?.variants.map(({ id, options, amount, currency, available }) => (
        <option key={id} value={id} disabled={!available}>
          {Object.values(options).join(", ") || id} ·{" "}
          {available ? formatMoney(amount, currency) : "out of stock"}
        </option>
      ))}
    </select>
  );
}
