import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { client } from "../support/http.ts";
import { spawnCommand, startServe } from "../support/process.ts";

test("a running server's ticket is exported without a write, and replays elsewhere", async () => {
  const { url, cwd } = await startServe();
  const customer = client(url);
  const { ticketId } = (await customer.chat("I am Dana Demo. I want to return ORD-3300")).body;
  await customer.chat("yes", { ticketId });
  const database = () => readFileSync(join(cwd, "data", "desk.db"));
  const before = database();

  const exported = await spawnCommand(["export", ticketId], { cwd });
  expect([exported.code, exported.stderr]).toEqual([0, ""]);
  expect(database().equals(before)).toBe(true);
  expect(exported.stdout).not.toContain("Dana");

  const elsewhere = scratchFolder({ "ticket.json": exported.stdout });
  const replayed = await runCommand(["replay", "ticket.json", "--json"], { cwd: elsewhere });
  expect(JSON.parse(replayed.stdout).tickets).toMatchObject([
    { id: ticketId, ok: true, route: "refund", refunded: 4900 },
  ]);
});

test("an unknown ticket exits 2 and an inexact one 1, while the rest are written", async () => {
  const cwd = scratchFolder({ "since.yaml": "refunds: { lateFeePercent: 20 }" });
  const server = await startServe({ cwd });
  const { ticketId } = (await client(server.url).chat("I want to return ORD-3301")).body;
  await server.stop("SIGTERM");

  const partly = await runCommand(["export", "tkt_none", ticketId, "--out", "out"], { cwd });
  expect([partly.code, partly.stderr]).toEqual([2, "tkt_none: There is no such ticket.\n"]);
  expect(readdirSync(join(cwd, "out"))).toEqual([`${ticketId}.json`]);

  const inexact = await runCommand(["export", ticketId], {
    cwd,
    env: { DESK_CONFIG: "since.yaml" },
  });
  expect(inexact.code).toBe(1);
  expect(inexact.stderr).toContain("does not replay exactly");
  expect(JSON.parse(inexact.stdout).inexact).toContain("offer.terms.fee");
});

test("with no database it exits 2, and makes none", async () => {
  const cwd = scratchFolder();
  const { code, stderr } = await runCommand(["export", "tkt_1"], { cwd });
  expect(code).toBe(2);
  expect(stderr).toContain("data/desk.db");
  expect(readdirSync(cwd)).toEqual([]);
});
