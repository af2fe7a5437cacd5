import { describeLeftOut, warnOnce } from "../../domain/lenient.ts";
import type { Problem } from "../../domain/problems.ts";
import { baseUrl, bearer } from "../../domain/variables.ts";
import { defineIntegration } from "../integration.ts";
import { checkHttpShop } from "./check.ts";
import { createHttpShop } from "./http-shop.ts";

/** The shop's own system, over the contract in docs/shop-contract.yaml. */
export interface ShopApi {
  url: string;
  token: string;
}

export const shopApi = defineIntegration({
  variables: { SHOP_URL: baseUrl("https://shop.example.com/desk"), SHOP_TOKEN: bearer },
  needs: ["SHOP_URL", "SHOP_TOKEN"],
  fromVariables: ({ SHOP_URL: url, SHOP_TOKEN: token }): ShopApi => ({ url, token }),
  title: ({ url }) => url,

  async check(api, { timeoutMs, ordersOnly, customerId }) {
    const answers: Problem[][] = [];
    const onLeftOut = (leftOut: Problem[]): unknown => answers.push(leftOut);
    const found = await checkHttpShop({ ...api, timeoutMs, ordersOnly, customerId, onLeftOut });
    if (answers.length === 0) return found;
    return { status: "warning", message: `${found} ${describeLeftOut(answers.flat())}` };
  },

  orders(api, { timeoutMs, logger }) {
    const onLeftOut = warnOnce((warning) => logger?.warn(warning));
    const shop = createHttpShop({ ...api, timeoutMs, onLeftOut });
    return () => shop;
  },
});
