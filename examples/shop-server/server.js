// node examples/shop-server/server.js [--shop FILE] [--book FILE] [--port 4000]
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createApp } from "./app.js";

const DAY_MS = 86_400_000;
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

/** The demo's dates move with the calendar, so that its orders stay in their refund windows. */
function readRecords(path) {
  const text = readFileSync(path, "utf8");
  const { datesRelativeTo } = JSON.parse(text);
  if (!datesRelativeTo) return JSON.parse(text);
  const shift = Math.floor((Date.now() - Date.parse(datesRelativeTo)) / DAY_MS) * DAY_MS;
  return JSON.parse(text, (field, value) =>
    value && /(At|PeriodEnd)$/.test(field) ? new Date(Date.parse(value) + shift) : value,
  );
}

/** One line of JSON for each write, on disk before the desk hears of it. */
function openBook(path) {
  mkdirSync(dirname(path), { recursive: true });
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  const entries = lines.filter(Boolean).map((line) => JSON.parse(line));
  return {
    entries,
    add(entry) {
      appendFileSync(path, `${JSON.stringify(entry)}\n`, { flush: true });
      entries.push(entry);
    },
  };
}

const app = createApp({ token, records: readRecords(values.shop), book: openBook(values.book) });
const server = app.listen(Number(values.port), "127.0.0.1", (error) => {
  if (error) throw error;
  const url = `http://127.0.0.1:${server.address().port}`;
  console.log(`SHOP_URL=${url}${givenToken ? "" : `\nSHOP_TOKEN=${token}`}`);
});
