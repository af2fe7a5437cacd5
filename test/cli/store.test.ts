import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { client } from "../support/http.ts";
import { runServe, spawnCommand, startServe } from "../support/process.ts";

const store = (cwd, ...args) => spawnCommand(["store", ...args], { cwd });
const json = async (cwd, ...args) => JSON.parse((await store(cwd, ...args, "--json")).stdout);

test("a second server on one file is refused, until the first is killed", async () => {
  const first = await startServe();
  const { cwd } = first;
  const { code, stderr } = await runServe({ cwd }).exited;
  expect([code, stderr]).toEqual([2, expect.stringContaining("another Handoff Desk is using it")]);
  await first.stop("SIGKILL");
  const { url } = await startServe({ cwd });
  expect((await client(url).chat("Hello")).status).toBe(200);
});

test("the commands work beside a server, and delete only with --yes", async () => {
  const { url, cwd } = await startServe();
  const api = client(url);
  const { ticketId } = (await api.chat("Hello")).body;
  const status = async () => (await api.get(`/api/tickets/${ticketId}`)).status;

  expect(await json(cwd, "backup", "copy.db")).toMatchObject({ file: "copy.db" });
  expect(existsSync(join(cwd, "copy.db"))).toBe(true);
  expect(await json(cwd, "prune", "--days", "1", "--yes")).toEqual({ done: true, tickets: 0 });
  expect((await store(cwd, "erase", "cus_demo")).stdout).toMatch(/Would erase 1 ticket.*--yes/s);
  const refused = async (who) => (await store(cwd, "erase", who, "--yes")).stderr;
  expect(await refused("dana@example.com")).toContain("Give the customer's id, not their e-mail");
  expect(await refused(ticketId)).toContain("belong to: cus_demo. Nothing was erased.");
  expect(await status()).toBe(200);
  expect(await json(cwd, "erase", "cus_demo", "--yes")).toMatchObject({ compacted: true });
  expect(await status()).toBe(404);
  expect((await api.chat("Hello")).status).toBe(200);
});

test.each([
  [["prune", "--days", "0"], "whole number"],
  [["erase", "cus_demo", "--yes"], "no such file"],
  [["copy", "other.db"], "postgres://"],
])("store %j is refused", async (args, cause) => {
  const { code, stdout, stderr } = await runCommand(["store", ...args]);
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(cause)]);
});
