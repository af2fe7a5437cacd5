import { symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { MAX_DOCUMENT_BYTES } from "../../../lab/tickets/json-values.ts";
import { MAX_RECORD_BYTES } from "../../../lab/tickets/lines.ts";
import { readTickets } from "../../../lab/tickets/read.ts";
import { agent, customer, folderOf, jsonLines, readFile, readPaths, ticketsIn } from "./scratch.ts";

const full = {
  id: "a",
  customerId: "cus_1",
  at: "2024-03-15T09:30:00.000Z",
  messages: [customer("My café’s <b>lamp</b> broke"), agent("Which order?")],
  expect: { route: ["refund", "human"], status: "open", refunded: 0 },
  tags: ["lamp"],
  meta: { source: 1 },
};
const bare = { id: "b", messages: [customer("Hello")] };
const lines = jsonLines(full, bare);

describe("the ticket file", () => {
  it.each([
    ["JSON Lines", lines],
    ["CR LF and blank lines", `\r\n${lines.replace("\n", "\r\n\r\n")}\r\n`],
    ["a byte order mark", `\uFEFF${lines}`],
    ["UTF-16", iconv.encode(lines, "utf-16be", { addBOM: true })],
    ["Windows-1252", iconv.encode(lines, "windows-1252")],
    ["an array", [full, bare]],
    ["an array on one line", JSON.stringify([full, bare])],
    ["an object", { tickets: [full, bare] }],
    ["indented values in a row", [full, bare].map((t) => JSON.stringify(t, null, 2)).join("\n")],
  ])("reads %s", async (_, content) => {
    expect(await ticketsIn({ "t.json": content })).toEqual([full, bare]);
  });

  it("keeps characters and line numbers whole across chunks", async () => {
    const many = Array.from({ length: 3000 }, (_, n) => ({
      id: `${n}`,
      messages: [customer("ñ😀".repeat(1 + (n % 9)))],
    }));
    const { entries, tickets } = await readFile("t", jsonLines(...many).replaceAll("\n", "\r\n"));
    expect(tickets).toEqual(many);
    expect(entries.at(-1)?.origin.line).toBe(3000);
  });

  it("reports bad lines, even the first, and goes on", async () => {
    const huge = { messages: [customer("x".repeat(2 * MAX_RECORD_BYTES))] };
    const content = jsonLines('{"messages": [', full, huge, "7", bare);
    const { tickets, problems } = await readFile("t.jsonl", content);
    expect(tickets).toEqual([full, bare]);
    expect(problems).toEqual([
      expect.stringMatching(/^1: not valid JSON/),
      expect.stringMatching(/^3: .* limit of 1 MB/),
      expect.stringMatching(/^4: not a ticket/),
    ]);
  });

  it("gives the line of a bad record in a document", async () => {
    const content = `{"tickets": [\n${JSON.stringify(bare)},\n\n{"messages": []}\n]}`;
    expect((await readFile("t.json", content)).problems).toEqual([
      "4: messages: must not be empty",
    ]);
  });

  it.each([
    [{ expect: { rout: "refund" } }, "expect.rout: is not a known field"],
    [{ expected: { route: "refund" } }, "rename it to expect"],
    [{ route: "refund" }, "belongs inside expect"],
    [{ expect: { refunded: 49.99 } }, "minor units"],
    [{ customer_id: "cus_1" }, "rename it to customerId"],
    [{ at: "2024-02-30" }, "is not a date"],
  ])("does not let %j pass", async (fields, message) => {
    const { tickets, problems } = await readFile("t.jsonl", jsonLines({ ...bare, ...fields }));
    expect(tickets).toEqual([]);
    expect(problems).toEqual([expect.stringContaining(message)]);
  });

  it("settles the order of a date by a later ticket", async () => {
    const content = jsonLines({ ...bare, at: "01/02/2024" }, { ...bare, at: "01/20/2024" });
    expect((await ticketsIn({ "t.jsonl": content }))[0]?.at).toBe("2024-01-02T00:00:00.000Z");
  });

  it("passes a recording on unparsed", async () => {
    const value = { format: "handoff-desk-recording", messages: 1 };
    const { entries } = await readPaths([folderOf({ "a.json": value, b: jsonLines(value) })]);
    expect(entries).toMatchObject([0, 1].map(() => ({ kind: "recording", value })));
  });
});

it("reads only what was said in an OpenAI chat", async () => {
  const messages = [
    { role: "system", content: "Be kind" },
    { role: "user", content: [{ type: "text", text: "Late" }, { type: "image_url" }] },
    { role: "assistant", content: null, tool_calls: [{}] },
    { role: "tool", content: "{}" },
    { role: "assistant", content: "Sorry" },
  ];
  expect(await ticketsIn({ "chat.jsonl": jsonLines({ messages }) })).toEqual([
    { id: "chat-1", messages: [customer("Late"), agent("Sorry")] },
  ]);
});

describe("folders", () => {
  it("are read in order and once, passing over what is not tickets", async () => {
    const folder = folderOf({
      "10.json": bare,
      "2/notes.txt": "id,text\nc,Hi",
      "1.json": full,
      "README.md": "# text",
      "terms.txt": "Permission is granted, free of charge.",
      "shop.json": { customers: [], orders: [] },
    });
    symlinkSync(folder, join(folder, "loop"));
    const { tickets, problems } = await readPaths([folder, join(folder, "1.json")]);
    expect(tickets.map(({ id }) => id)).toEqual(["a", "c", "b"]);
    expect(problems).toEqual([]);
  });

  it("report a spreadsheet that cannot be read", async () => {
    const { problems } = await readPaths([folderOf({ "a.json": bare, "b.xlsx": "PK\x03\x04" })]);
    expect(problems).toEqual([expect.stringContaining("save it as CSV")]);
  });

  it("are checked whole before the first ticket", async () => {
    const entries = readTickets([folderOf({ "a.json": bare, "b.csv": "x,y\n1,2" })]);
    await expect(entries[Symbol.asyncIterator]().next()).rejects.toThrow("b.csv has no message");
  });

  it("report progress up to their size", async () => {
    const calls: number[][] = [];
    const onBytes = (...call: number[]) => calls.push(call);
    await ticketsIn({ "a.csv": "text\nHi\n", "b.csv": "text\nHo\n" }, { onBytes });
    expect([calls[0], calls.at(-1)]).toEqual([
      [8, 16],
      [16, 16],
    ]);
  });
});

describe("a file that cannot be used", () => {
  it.each([
    ["t.json", "", "is empty"],
    ["t.json", "[]", "no message text"],
    ["t.json", [{ id: 1, requester_id: 2 }], "no message text"],
    ["t.json", { name: "x" }, "--format"],
    ["t.json", '[\n{"id": 1,}\n]', "line 2"],
    ["t.xlsx", "PK\x03\x04", "binary file"],
    ["shop.json", { customers: [], orders: [] }, "--shop"],
  ])("is refused: %s with %j", async (name, content, message) => {
    await expect(readFile(name, content)).rejects.toMatchObject({
      code: "invalid_setup",
      message: expect.stringContaining(message),
    });
  });

  it("is refused when it is missing, or one huge document", async () => {
    await expect(readPaths([join(folderOf({}), "x")])).rejects.toThrow("does not exist");
    const huge = `[${" ".repeat(MAX_DOCUMENT_BYTES)}]`;
    await expect(readFile("t.json", huge)).rejects.toThrow("limit of 32 MB");
  });

  it.each([
    [{ dateOrder: "iso" }, "--date-order"],
    [{ encoding: "morse" }, "--encoding"],
    [{ timeZone: "Mars" }, "--time-zone"],
    [{ delimiter: "ab" }, "--delimiter"],
  ])("is not blamed for the bad flag %j", async (options, flag) => {
    await expect(readFile("t.json", bare, options)).rejects.toThrow(flag);
  });
});
