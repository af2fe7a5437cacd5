import { describeLeftOut } from "../../domain/lenient.ts";
import type { Problem } from "../../domain/problems.ts";
import { text } from "../../domain/variables.ts";
import { defineIntegration } from "../integration.ts";
import { createFileShop } from "./file-shop.ts";
import { readShopFile } from "./shop-file.ts";

/** Its one option is the file's path. */
export const shopFile = defineIntegration({
  variables: { SHOP_FILE: text },
  needs: ["SHOP_FILE"],
  fromVariables: (set): string => set.SHOP_FILE,
  title: (path) => path,

  check(path, { ordersOnly, customerId }) {
    const leftOut: Problem[] = [];
    const { customers, orders } = readShopFile(path, { ordersOnly, leftOut });
    if (customerId !== undefined && !customers.some(({ id }) => id === customerId)) {
      const message = `${path} has no customer ${customerId}. Give the id that tokens carry.`;
      return { status: "failed", message };
    }
    const found = `${path} is valid. Customers: ${customers.length}, orders: ${orders.length}.`;
    const warnings = [
      !ordersOnly && "A file only records refunds: set STRIPE_SECRET_KEY or SHOP_URL to pay them.",
      leftOut.length > 0 && describeLeftOut(leftOut),
    ].filter((warning) => warning !== false);
    if (warnings.length === 0) return found;
    return { status: "warning", message: [found, ...warnings].join(" ") };
  },

  orders(path, { ordersOnly, clock, logger }) {
    const leftOut: Problem[] = [];
    const records = readShopFile(path, { ordersOnly, leftOut });
    if (leftOut.length > 0) logger?.warn(describeLeftOut(leftOut));
    return (book) => createFileShop(records, book, clock);
  },
});
