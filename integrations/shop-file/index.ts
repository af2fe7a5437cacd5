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
    const { customers, orders } = readShopFile(path, { ordersOnly });
    if (customerId !== undefined && !customers.some(({ id }) => id === customerId)) {
      const message = `${path} has no customer ${customerId}. Give the id that tokens carry.`;
      return { status: "failed", message };
    }
    const found = `${path} is valid. Customers: ${customers.length}, orders: ${orders.length}.`;
    const fix = "A file only records refunds: set STRIPE_SECRET_KEY or SHOP_URL to pay them.";
    return ordersOnly ? found : { status: "warning", message: `${found} ${fix}` };
  },

  orders(path, { ordersOnly, clock }) {
    const records = readShopFile(path, { ordersOnly });
    return (book) => createFileShop(records, book, clock);
  },
});
