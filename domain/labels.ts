import type { Address } from "./address.ts";
import type { Options } from "./product.ts";

/** On one line, in the order in which most of the world writes it. */
export function formatAddress(address: Address): string {
  const { name, line1, line2, city, region, postcode, country } = address;
  const area = [region, postcode].filter(Boolean).join(" ");
  return [name, line1, line2, city, area, country].filter(Boolean).join(", ");
}

/** A value that says nothing without the name of its option. */
const BARE = /^(yes|no|none|true|false|[\d.,]+%?)$/i;

/** "T-shirt (blue, M)", and "Boots (size: 10, waterproof: no)". */
export function withOptions(name: string, options: Options = {}): string {
  const values = Object.entries(options)
    .map(([option, value]) => (BARE.test(value) ? `${option}: ${value}` : value))
    .join(", ");
  return values ? `${name} (${values})` : name;
}
