import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { CustomerRecords } from "../../../domain/console.ts";
import { inWords } from "../labels.ts";
import { choicesOf, kindsOf, orderNamed, type Schema, withoutNull } from "./action-choices.ts";
import { type Item, Items } from "./action-items.tsx";

export type Values = Record<string, unknown>;

const LABELS: Record<string, string | undefined> = {
  to: "Refund to",
  line1: "Street",
  line2: "Flat or suite",
};

/** What leaving one of the desk's own fields empty means. */
const EMPTY: Record<string, string | undefined> = {
  ref: "None: the default address",
  to: "The original payment method",
  paymentMethodId: "The original one",
};

interface FieldsProps {
  schema: Schema;
  /** The action is the shop's own, so the desk's names for fields may not hold for it. */
  own: boolean;
  records: CustomerRecords;
  values: Values;
  onChange(values: Values): void;
  /** Within a part that may be left out, no field is required. */
  optional?: boolean;
}

/** A form for an action's parameters. A field that is empty is left out. */
export function Fields(props: FieldsProps): JSX.Element {
  const { schema, own, records, values, onChange, optional } = props;
  const fields = Object.entries(schema.properties ?? {}).map(([name, given]) => {
    const { schema: field, nullable } = withoutNull(given);
    const required = !optional && !nullable && (schema.required?.includes(name) ?? false);
    const set = (value: unknown): void =>
      // The items are those of one order.
      onChange({ ...values, [name]: value, ...(!own && name === "ref" && { items: undefined }) });
    if (!own && name === "items") {
      const order = orderNamed(values.ref, records);
      const chosen = (values.items ?? []) as Item[];
      const swaps = field.items?.properties?.variantId !== undefined;
      return (
        order && <Items key={order.id} {...{ order, chosen, swaps, required }} onChange={set} />
      );
    }
    if (field.properties) {
      const setPart = (part: Values): void =>
        set(Object.values(part).some((it) => it !== undefined) ? part : undefined);
      return (
        <fieldset key={name} class="stack tight">
          <legend>{labelOf(name, field, own)}</legend>
          <Fields
            {...props}
            schema={field}
            values={(values[name] ?? {}) as Values}
            optional={!required}
            onChange={setPart}
          />
        </fieldset>
      );
    }
    return (
      <Field
        key={name}
        {...{ name, own, records, required }}
        schema={field}
        value={values[name]}
        onChange={set}
      />
    );
  });
  return <>{fields}</>;
}

interface FieldProps extends Pick<FieldsProps, "schema" | "own" | "records"> {
  name: string;
  required: boolean;
  value: unknown;
  onChange(value: unknown): void;
}

function Field({ name, schema, own, records, required, value, onChange }: FieldProps): JSX.Element {
  const id = useId();
  const choices = choicesOf(name, schema, records, own);
  const common = { id, class: "field", required };
  const typed = {
    ...common,
    defaultValue: textOf(value, schema),
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange(parse(event.currentTarget.value, schema)),
  };
  const isNumber = schema.type === "number" || schema.type === "integer";
  const isLine = isNumber || schema.type === "string";
  const how = isListOfTexts(schema) ? "One on each line." : "As JSON.";
  const hint = [own && schema.description, !choices && !isLine && how].filter(Boolean).join(" ");
  return (
    <div class="labelled">
      <label for={id}>
        {labelOf(name, schema, own)}{" "}
        {!required && !choices && <span class="muted">(optional)</span>}
      </label>
      {choices ? (
        <select
          {...common}
          onChange={(event) => onChange(choices[event.currentTarget.selectedIndex - 1]?.[0])}
        >
          <option value="">{required ? "Choose…" : (!own && EMPTY[name]) || "None"}</option>
          {choices.map(([choice, text]) => (
            <option key={String(choice)} value={String(choice)} selected={choice === value}>
              {text}
            </option>
          ))}
        </select>
      ) : isLine ? (
        isNumber ? (
          <input {...typed} type="number" step={schema.type === "integer" ? 1 : "any"} />
        ) : (
          <input {...typed} />
        )
      ) : (
        <textarea {...typed} />
      )}
      {hint && <small>{hint}</small>}
    </div>
  );
}

function labelOf(name: string, schema: Schema, own: boolean): string {
  if (!own && name === "ref") return inWords(kindsOf(schema).join(" or "));
  const words = name
    .replace(/(?<=.)Id$/, "")
    .replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return (!own && LABELS[name]) || inWords(words);
}

function isListOfTexts({ type, items }: Schema): boolean {
  return type === "array" && items?.type === "string";
}

function textOf(value: unknown, schema: Schema): string {
  if (value === undefined) return "";
  if (Array.isArray(value) && isListOfTexts(schema)) return value.join("\n");
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** What does not parse goes as it is, and the desk then says what is wrong with it. */
function parse(text: string, schema: Schema): unknown {
  if (!text.trim()) return undefined;
  if (schema.type === "string") return text;
  if (schema.type === "number" || schema.type === "integer") return Number(text);
  if (isListOfTexts(schema)) return text.split("\n").filter((line) => line.trim());
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
