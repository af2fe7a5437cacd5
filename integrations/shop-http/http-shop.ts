import { ABILITIES, type Change } from "../../domain/change.ts";
import { randomId } from "../../domain/clock.ts";
import type { Product } from "../../domain/product.ts";
import {
  type Account,
  accountSchema,
  type Cancellation,
  type Payout,
  type Shop,
  type ShopWrite,
} from "../../domain/shop.ts";
import { tieCharges } from "../shop-file/shop-links.ts";
import { connect, type HttpShopOptions } from "./client.ts";
import {
  accountProblems,
  buyerAnswerSchema,
  cancellationAnswerSchema,
  keyProblems,
  lookUpAnswerSchema,
  orderAnswerSchema,
  productsAnswerSchema,
  writeAnswerSchema,
} from "./contract.ts";

/** The words of `can` for the routes that need no customer. */
const LOOK_UPS = ["products", "guests", "buyers"] as const;

type LookUp = (typeof LOOK_UPS)[number];

export interface HttpShop extends Required<Shop> {
  serves(name: LookUp): Promise<boolean>;
  findChange(write: ShopWrite & { change: Pick<Change, "kind"> }): Promise<Payout | undefined>;
}

/**
 * The shop's own system, over the contract in docs/shop-contract.yaml. "No such customer" and "no
 * such refund" are said in the body of a 200, so a 404 is a fault, wherever it came from.
 * An optional route is called only if `can` lists it: a server may answer anything on one that it lacks.
 */
export function createHttpShop(options: HttpShopOptions): HttpShop {
  const call = connect(options);
  const served = new Set<LookUp>();

  async function cancel({ key, customerId }: ShopWrite, target: string[]): Promise<Cancellation> {
    const { status } = await call({
      method: "POST",
      path: ["customers", customerId, ...target, "cancel"],
      body: { key },
      answer: cancellationAnswerSchema,
      check: (answer) => keyProblems(answer, key),
    });
    return status;
  }

  async function put(
    { key, customerId }: ShopWrite,
    list: string[],
    body: object,
  ): Promise<Payout> {
    const { status, providerId } = await call({
      method: "PUT",
      path: ["customers", customerId, ...list, key],
      body,
      answer: writeAnswerSchema,
      check: (answer) => keyProblems(answer, key),
    });
    return { status, providerId };
  }

  async function find({ key, customerId }: ShopWrite, list: string[]): Promise<Payout | undefined> {
    const { status, providerId } = await call({
      method: "GET",
      path: ["customers", customerId, ...list, key],
      answer: lookUpAnswerSchema,
      check: (answer) => keyProblems(answer, key),
    });
    return status === "not_found" ? undefined : { status, providerId };
  }

  async function account(customerId: string): Promise<Account> {
    const { can: words = [], ...records } = await call({
      method: "GET",
      path: ["customers", customerId, "account"],
      answer: accountSchema,
      check: (answer) => accountProblems(answer, customerId),
    });
    for (const name of LOOK_UPS) if (words.includes(name)) served.add(name);
    const can = ABILITIES.filter((ability) => words.includes(ability));
    const { charges } = tieCharges({ ...records, customers: [] });
    return { ...records, charges, ...(can.length > 0 && { can }) };
  }

  /** A guest has no account to say it, so an unknown customer's is asked for. */
  async function serves(name: LookUp): Promise<boolean> {
    if (!served.has(name)) await account(randomId("nobody"));
    return served.has(name);
  }

  async function products(route: string, body: object): Promise<Product[]> {
    if (!(await serves("products"))) return [];
    const path = ["products", route];
    return (await call({ method: "POST", path, body, answer: productsAnswerSchema })).products;
  }

  return {
    account,
    serves,

    refund({ chargeId, amount, currency, to, ...write }) {
      return put(write, ["refunds"], { chargeId, amount, currency, to });
    },
    findRefund: (write) => find(write, ["refunds"]),

    change: (write) => put(write, ["changes", write.change.kind], write.change),
    findChange: (write) => find(write, ["changes", write.change.kind]),

    searchProducts: (query) => products("search", { query }),
    findVariants: (variantIds) => products("variants", { variantIds }),
    async findBuyer(email) {
      if (!(await serves("buyers"))) return undefined;
      const [path, body] = [["buyers", "find"], { email }];
      return (await call({ method: "POST", path, body, answer: buyerAnswerSchema })).customerId;
    },
    async findOrder(body) {
      if (!(await serves("guests"))) return "unsupported";
      const path = ["orders", "find"];
      return (await call({ method: "POST", path, body, answer: orderAnswerSchema })).order;
    },

    cancelOrder: (write) => cancel(write, ["orders", write.orderId]),
    cancelSubscription: (write) => cancel(write, ["subscriptions", write.subscriptionId]),
  };
}
