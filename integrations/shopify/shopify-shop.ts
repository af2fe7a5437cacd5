import { systemClock } from "../../domain/clock.ts";
import type { Shop, ShopWrite } from "../../domain/shop.ts";
import { KeyedQueue } from "../../store/keyed-queue.ts";
import { findBuyer, findOrder, readAccount } from "./account.ts";
import { hasDefaultAddress, setDefaultAddress } from "./addresses.ts";
import { cancelOrder } from "./cancel-order.ts";
import { changeOrder, findOrderChange, payoutOf } from "./changes.ts";
import { type Api, connect, type ShopifyConnection } from "./client.ts";
import { keepInstallation } from "./installation.ts";
import { ownerOf, readOrder, readOrderOfCharge, type ShopifyOrder } from "./order-query.ts";
import { findVariants, searchProducts } from "./products.ts";
import { findRefund, makeRefund } from "./refunds.ts";
import { FAILED, SUCCEEDED } from "./values.ts";

type Read = (api: Api) => Promise<ShopifyOrder | undefined>;

export function createShopifyShop(connection: ShopifyConnection): Required<Shop> {
  const begin = connect(connection);
  const installation = keepInstallation(begin, connection.clock ?? systemClock);
  const currency = async (): Promise<string> => (await installation.get()).currency;
  const writes = new KeyedQueue();

  /** One customer's writes take turns, so that each reads what the one before it left. */
  function inTurn<T>({ customerId }: ShopWrite, work: (api: Api) => Promise<T>): Promise<T> {
    const api = begin();
    return writes.run(customerId, () => work(api));
  }

  /** Works on the customer's own order. For any other, the answer is `otherwise`. */
  function withOrder<T>(
    write: ShopWrite,
    read: Read,
    work: (api: Api, order: ShopifyOrder) => Promise<T>,
    otherwise: () => T,
  ): Promise<T> {
    return inTurn(write, async (api) => {
      const order = await read(api);
      return order && ownerOf(order) === write.customerId ? work(api, order) : otherwise();
    });
  }

  const byId =
    (id: string): Read =>
    (api) =>
      readOrder(api, id);
  const byCharge =
    (id: string): Read =>
    (api) =>
      readOrderOfCharge(api, id);

  return {
    account: async (customerId) => readAccount(begin(), await installation.get(), customerId),
    findBuyer: (email) => findBuyer(begin(), email),
    findOrder: (query) => findOrder(begin(), query),
    searchProducts: async (query) => searchProducts(begin(), await currency(), query),
    findVariants: async (ids) => findVariants(begin(), await currency(), ids),

    refund: (write) =>
      withOrder(
        write,
        byCharge(write.chargeId),
        (api, order) => makeRefund(api, order, write),
        () => FAILED,
      ),
    findRefund: (write) =>
      withOrder(
        write,
        byCharge(write.chargeId),
        (api, order) => findRefund(api, order, write),
        outOfSight,
      ),
    cancelOrder: (write) =>
      withOrder(
        write,
        byId(write.orderId),
        (api, order) => cancelOrder(api, order, write.key),
        () => "refused",
      ),
    // Subscription contracts are open only to the app that sold them.
    cancelSubscription: async () => "refused",

    async change(write) {
      const { change } = write;
      if (change.kind === "default_address") {
        return payoutOf(
          await inTurn(write, (api) => setDefaultAddress(api, write, change.address)),
        );
      }
      if (!("orderId" in change)) return FAILED;
      return withOrder(
        write,
        byId(change.orderId),
        (api, order) => changeOrder(api, order, write),
        () => FAILED,
      );
    },
    async findChange(write) {
      const { change } = write;
      if (change.kind === "default_address") {
        return (await hasDefaultAddress(begin(), write)) ? SUCCEEDED : undefined;
      }
      if (!("orderId" in change)) return undefined;
      return withOrder(
        write,
        byId(change.orderId),
        (api, order) => findOrderChange(api, order, write),
        outOfSight,
      );
    },
  };
}

/** An order can pass the 60-day limit, or go to another customer. That says nothing of a write to it. */
function outOfSight(): never {
  throw new Error("Shopify no longer shows this order as the customer's.");
}
