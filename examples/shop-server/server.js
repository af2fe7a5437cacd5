// node examples/shop-server/server.js [--shop FILE] [--book FILE] [--port 4000]
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createApp } from "./app.js";
import { openBook, readRecords } from "./records.js";

const DEMO_SHOP = fileURLToPath(new URL("../../demo/shop.json", import.meta.url));

const { values } = parseArgs({
  options: {
    shop: { type: "string", default: DEMO_SHOP },
    book: { type: "string", default: "data/example-shop.jsonl" },
    port: { type: "string", default: "4000" },
  },
});
// biome-ignore lint/style/noProcessEnv: this is a program of its own, and a token is no argument.
const givenToken = process.env.SHOP_TOKEN;
const token = givenToken || randomUUID();

const app = createApp({ token, records: readRecords(values.shop), book: openBook(values.book) });
const server = app.listen(Number(values.port), "127.0.0.1", (error) => {
  if (error) throw error;
  const url = `http://127.0.0.1:${server.address().port}`;
  console.log(`SHOP_URL=${url}${givenToken ? "" : `\nSHOP_TOKEN=${token}`}`);
});
