import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { readTickets } from "../../../lab/tickets/read.ts";
import type { Entry, ReadOptions } from "../../../lab/tickets/ticket.ts";

/** A folder with these files, for one test. What is not text or bytes is written as JSON. */
export function folderOf(files: Record<string, unknown>) {
  const folder = mkdtempSync(join(tmpdir(), "tickets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export async function readPaths(paths: string[], options?: ReadOptions) {
  const entries: Entry[] = [];
  for await (const entry of readTickets(paths, options)) entries.push(entry);
  return {
    entries,
    tickets: entries.flatMap((entry) => (entry.kind === "ticket" ? entry.ticket : [])),
    problems: entries.flatMap((entry) =>
      entry.kind === "problem" ? `${entry.origin.line}: ${entry.message}` : [],
    ),
  };
}

export function readFile(name: string, content: unknown, options?: ReadOptions) {
  return readPaths([join(folderOf({ [name]: content }), name)], options);
}

/** The tickets of a folder in which nothing is wrong. */
export async function ticketsIn(files: Record<string, unknown>, options?: ReadOptions) {
  const { tickets, problems } = await readPaths([folderOf(files)], options);
  expect(problems).toEqual([]);
  return tickets;
}

export const jsonLines = (...values: unknown[]) =>
  values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join("\n");
export const customer = (text: string) => ({ role: "customer", text });
export const agent = (text: string) => ({ role: "agent", text });
