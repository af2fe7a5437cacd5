import { z } from "zod";
import { type Address, addressSchema, countryCode } from "../../domain/address.ts";
import { maybe } from "./values.ts";

/** The fields that `mailingAddress` reads. */
export const ADDRESS =
  "{ id name firstName lastName company phone address1 address2 city provinceCode zip countryCodeV2 }";

const part = maybe(z.string());

export const mailingAddress = z.object({
  id: z.string(),
  name: part,
  firstName: part,
  lastName: part,
  company: part,
  phone: part,
  address1: part,
  address2: part,
  city: part,
  provinceCode: part,
  zip: part,
  countryCodeV2: part,
});

export type MailingAddress = z.infer<typeof mailingAddress>;

/** Shopify keeps addresses with parts missing, and the desk has no use for those. */
export function addressOf(held: MailingAddress | undefined): Address | undefined {
  return addressSchema.safeParse({
    name: held?.name,
    line1: held?.address1,
    line2: held?.address2,
    city: held?.city,
    region: held?.provinceCode,
    postcode: held?.zip,
    country: held?.countryCodeV2,
  }).data;
}

/**
 * Every field is given, so that none of the old street is left over. The carrier's phone number
 * stays, and so does the name unless there is a new one. Undefined if the country is not known.
 */
export function addressInput(address: Address, old?: MailingAddress): object | undefined {
  const { name, line1, line2, city, region = "", postcode } = address;
  const country = countryCode(address.country);
  if (!country) return undefined;
  const words = name === old?.name ? undefined : name?.split(/\s+/);
  return {
    firstName: words ? words.slice(0, -1).join(" ") : old?.firstName,
    lastName: words ? words.at(-1) : old?.lastName,
    company: line1 === old?.address1 ? old.company : "",
    phone: old?.phone,
    address1: line1,
    address2: line2 ?? "",
    city,
    // Only the older field takes a region by its name.
    ...(/^([a-z]{2}|[A-Z\d-]{0,5})$/.test(region)
      ? { provinceCode: region.toUpperCase() }
      : { province: region }),
    zip: postcode ?? "",
    countryCode: country,
  };
}
