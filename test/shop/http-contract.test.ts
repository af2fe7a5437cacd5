import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { CHANGE_KINDS } from "../../domain/change.ts";
import { accountSchema } from "../../domain/shop.ts";
import { createApp } from "../../examples/shop-server/app.js";
import { readRecords } from "../../examples/shop-server/records.js";
import {
  buyerAnswerSchema,
  cancellationAnswerSchema,
  lookUpAnswerSchema,
  orderAnswerSchema,
  productsAnswerSchema,
  writeAnswerSchema,
} from "../../integrations/shop-http/contract.ts";
import { createHttpShop } from "../../integrations/shop-http/http-shop.ts";
import { listen } from "../support/fake-stripe.ts";
import { CHANGES, SHOP } from "./change-records.ts";
import { scratchFile } from "./scratch.ts";

const ROOT = join(import.meta.dirname, "../..");
const token = "token";
const write = {
  key: "off_1",
  customerId: "cus_demo",
  chargeId: "ch_3300",
  amount: 400,
  currency: "USD",
};

const source = parse(readFileSync(join(ROOT, "docs/shop-contract.yaml"), "utf8"));
const contract = inline(source);

function inline(node) {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map(inline);
  const { $ref, ...rest } = node;
  const target = $ref
    ?.split("/")
    .slice(1)
    .reduce((parent, name) => parent[name], source);
  const own = Object.entries(rest).map(([name, value]) => [name, inline(value)]);
  return { ...inline(target), ...Object.fromEntries(own) };
}

/** What a schema demands, without its prose. */
function demands(schema) {
  const { type, anyOf, minimum, minItems, items, properties, required = [] } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, demands(field)]);
  return {
    type: [type ?? anyOf[0].type].flat()[0],
    enum: schema.enum,
    default: schema.default,
    minimum,
    minItems,
    items: items && demands(items),
    required: required.toSorted(),
    fields: Object.fromEntries(fields),
  };
}

const operations = Object.entries(contract.paths).flatMap(([path, { parameters, ...methods }]) =>
  Object.entries(methods).map(([method, operation]) => ({
    id: operation.operationId,
    route: `${method} ${path.replace(/\{\w+\}/g, "*")}`,
    body: operation.requestBody?.content["application/json"].schema,
    answer: operation.responses[200].content["application/json"].schema,
  })),
);

test.each([
  ["account", accountSchema],
  ["refund", writeAnswerSchema],
  ["findRefund", lookUpAnswerSchema],
  ["cancelOrder", cancellationAnswerSchema],
  ["cancelSubscription", cancellationAnswerSchema],
  ["change", writeAnswerSchema],
  ["findChange", lookUpAnswerSchema],
  ["searchProducts", productsAnswerSchema],
  ["findVariants", productsAnswerSchema],
  ["findOrder", orderAnswerSchema],
  ["findBuyer", buyerAnswerSchema],
])("the contract's answer to %s is the one that the desk checks for", (id, schema) => {
  const { answer } = operations.find((it) => it.id === id);
  expect(demands(answer)).toEqual(demands(z.toJSONSchema(schema, { io: "input" })));
});

test("the desk and the example server use every operation, as it is written", async () => {
  const exchanges = [];
  const record = (request, response, next) => {
    const send = response.json.bind(response);
    response.json = (answer) => {
      const route = `${request.method.toLowerCase()} ${request.route.path.replace(/:\w+/g, "*")}`;
      exchanges.push({ route, body: request.body, answer: JSON.parse(JSON.stringify(answer)) });
      return send(answer);
    };
    next();
  };
  const records = readRecords(scratchFile("shop.json", JSON.stringify(SHOP)));
  const entries = [];
  const app = createApp({ token, records, book: { entries, add: (it) => entries.push(it) } });
  const shop = createHttpShop({
    url: await listen(express().use(record, app)),
    token,
    timeoutMs: 8000,
  });
  const ann = { ...write, customerId: "7", chargeId: "6001" };
  for (const kind of CHANGE_KINDS) {
    const changing = { ...ann, key: kind, change: CHANGES[kind] };
    expect((await shop.change(changing)).status).toBe("succeeded");
    await shop.findChange(changing);
  }
  await shop.findRefund(ann);
  await shop.refund(ann);
  await shop.refund({ ...ann, key: "gift", to: { kind: "gift_card", paymentMethodId: "gift" } });
  await shop.refund({ ...ann, key: "return", to: { kind: "store_credit", bonus: 40 } });
  await shop.cancelOrder({ ...ann, orderId: "5002" });
  await shop.cancelSubscription({ ...ann, subscriptionId: "sub_none" });
  await shop.searchProducts("shirt");
  await shop.findVariants(["103"]);
  await shop.findBuyer("ann@example.com");
  await shop.findOrder({ order: "1001", email: "bo@example.com" });
  const guest = await shop.findOrder({ order: "1004", email: "guest@example.com" });
  for (const id of ["nobody", "7", guest.customerId]) await shop.account(id);

  const routes = (list) => new Set(list.map(({ route }) => route));
  expect(routes(exchanges)).toEqual(routes(operations));
  for (const { route, body, answer } of exchanges) {
    const operation = operations.find((it) => it.route === route);
    expect(z.fromJSONSchema(operation.answer).safeParse(answer).error).toBeUndefined();
    const expected = operation.body ? z.fromJSONSchema(operation.body) : z.undefined();
    expect(expected.safeParse(body).error).toBeUndefined();
  }
});

test("the example server runs as a program, and keeps what it paid over a restart", async () => {
  // A line as the first release of the server wrote it.
  const earlier = {
    kind: "refund",
    key: "off_0",
    customerId: "cus_demo",
    id: "ch_3300",
    amount: 100,
  };
  const book = scratchFile("book.jsonl", `${JSON.stringify(earlier)}\n`);
  async function start() {
    const script = join(ROOT, "examples/shop-server/server.js");
    const env = { ...process.env, SHOP_TOKEN: token };
    const child = spawn(process.execPath, [script, "--port", "0", "--book", book], { env });
    onTestFinished(() => void child.kill());
    const [line] = await once(child.stdout, "data");
    const url = String(line).trim().replace("SHOP_URL=", "");
    return { child, shop: createHttpShop({ url, token, timeoutMs: 8000 }) };
  }
  const first = await start();
  const payout = await first.shop.refund(write);
  first.child.kill("SIGKILL");
  await once(first.child, "exit");

  const { shop } = await start();
  expect(await shop.findRefund(write)).toEqual(payout);
  const { charges } = await shop.account("cus_demo");
  expect(charges.find(({ id }) => id === "ch_3300").refundedAmount).toBe(500);
});
