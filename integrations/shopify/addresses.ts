// Setting an address twice does no harm, so these take no claim. The mark only lets a look-up find it.

import { z } from "zod";
import { type Address, isSameCountry } from "../../domain/address.ts";
import type { ShopWrite } from "../../domain/shop.ts";
import type { Api } from "./client.ts";
import { canStillChange } from "./delivery.ts";
import { ADDRESS, addressInput, mailingAddress } from "./mailing-address.ts";
import { doneMark, findMark, markDone, markKey } from "./marks.ts";
import type { ShopifyOrder } from "./order-query.ts";
import { accepted, gid, isShopifyId, maybe } from "./values.ts";

const OF_ORDER = `mutation OrderAddress($input: OrderInput!) {
  result: orderUpdate(input: $input) { userErrors { message } }
}`;

const READ = `query DefaultAddress($id: ID!, $mark: String!) {
  customer(id: $id) { defaultAddress ${ADDRESS} metafield(namespace: "$app", key: $mark) { key } }
}`;

const UPDATE = `mutation UpdateAddress($id: ID!, $addressId: ID!, $address: MailingAddressInput!) {
  result: customerAddressUpdate(customerId: $id, addressId: $addressId, address: $address, setAsDefault: true) {
    userErrors { message }
  }
}`;

const CREATE = `mutation CreateAddress($id: ID!, $address: MailingAddressInput!) {
  result: customerAddressCreate(customerId: $id, address: $address, setAsDefault: true) { userErrors { message } }
}`;

const customerSchema = z.object({
  defaultAddress: maybe(mailingAddress),
  metafield: maybe(z.object({})),
});

export function hasOrderAddress(order: ShopifyOrder, key: string): boolean {
  return findMark(order.metafields, markKey("address", key)) !== undefined;
}

/** Shopify works out no new tax or shipping, so the order stays within its country. */
export async function setOrderAddress(
  api: Api,
  order: ShopifyOrder,
  key: string,
  address: Address,
): Promise<boolean> {
  const old = order.shippingAddress;
  const shippingAddress = addressInput(address, old);
  const stays = isSameCountry(address.country, old?.countryCodeV2 ?? "");
  if (!shippingAddress || !stays || !canStillChange(order)) return false;
  const metafields = [doneMark(api, markKey("address", key))];
  return api.request(accepted, OF_ORDER, {
    input: { id: gid("Order", order.id), shippingAddress, metafields },
  });
}

export async function hasDefaultAddress(api: Api, write: ShopWrite): Promise<boolean> {
  return (await readCustomer(api, write))?.metafield !== undefined;
}

export async function setDefaultAddress(api: Api, write: ShopWrite, to: Address): Promise<boolean> {
  const customer = await readCustomer(api, write);
  if (customer?.metafield) return true;
  const old = customer?.defaultAddress;
  const address = addressInput(to, old);
  if (!customer || !address) return false;
  const id = gid("Customer", write.customerId);
  const made = await api.request(accepted, old ? UPDATE : CREATE, {
    id,
    addressId: old?.id,
    address,
  });
  if (made) await markDone(api, id, markKey("address", write.key));
  return made;
}

async function readCustomer(
  api: Api,
  { customerId, key }: ShopWrite,
): Promise<z.infer<typeof customerSchema> | undefined> {
  if (!isShopifyId(customerId)) return undefined;
  const variables = { id: gid("Customer", customerId), mark: markKey("address", key) };
  return (await api.request(z.object({ customer: maybe(customerSchema) }), READ, variables))
    .customer;
}
