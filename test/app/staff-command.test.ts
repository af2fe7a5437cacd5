import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { client, testServer } from "../support/http.ts";

const ADA = "ada@staff.example";

function commandsIn(cwd) {
  const env = { DATABASE_URL: join(cwd, "data", "desk.db"), USER: "root" };
  return { url: env.DATABASE_URL, run: (...args) => runCommand(args, { cwd, env }) };
}

function typing(text) {
  const spy = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([text]));
  onTestFinished(() => spy.mockRestore());
}

test("makes the first admin before the first start, and works beside a server", async () => {
  const { run, url } = commandsIn(scratchFolder());
  const added = await run("staff", "add", ADA, "--name", "Ada", "--role", "admin");
  const [, temporary] = /shown only now: (\S+)/.exec(added.stdout);
  const server = await testServer({ url });
  const signIn = async (password) => {
    const { body } = await server.nobody.post("/api/staff/sign-in", { email: ADA, password });
    return client(server.url, body.token);
  };
  const before = await signIn(temporary);
  expect((await before.get("/api/operator/staff")).status).toBe(200);

  typing("chosen by ada herself\n");
  expect((await run("staff", "password", ADA, "--password-stdin")).stdout).not.toContain(
    "Temporary",
  );
  expect((await before.get("/api/operator/staff")).status).toBe(401);
  const ada = await signIn("chosen by ada herself");

  expect(await run("staff", "disable", ADA)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("last admin"),
  });
  await run("staff", "add", "bo@staff.example", "--name", "Bo", "--no-password");
  await run("staff", "change", "BO@staff.example", "--role", "lead");
  await run("staff", "disable", "bo@staff.example");
  expect((await run("staff", "list")).stdout).toMatch(
    /^Bo +bo@staff.example +lead \(disabled\) +none +0 +never$/m,
  );
  await server.customer.chat("Hello");
  await run("store", "erase", "cus_demo", "--yes", "--no-compact");

  const { entries } = (await ada.get("/api/operator/audit")).body;
  expect(entries.map(({ text }) => text.split(" ")[0])).toEqual([
    "Erased",
    "Disabled",
    "Changed",
    "Added",
    "Reset",
    "Added",
  ]);
  expect(new Set(entries.map(({ actor }) => actor))).toEqual(new Set(["root (command line)"]));
  expect((await run("staff", "sign-out", "cy@staff.example")).stderr).toContain("No account has");
});

test.each([
  [["list"], "no such file"],
  [["add", "ada", "--name", "Ada"], "must be an e-mail address"],
  [["add", ADA, "--name", "Ada", "--role", "boss"], "agent, lead, admin"],
  [["add", ADA, "--name", "Ada", "--password-stdin"], "at least 12"],
  [["change", ADA], "Give --role"],
])("staff %j is refused", async (args, cause) => {
  typing("short\n");
  const { code, stdout, stderr } = await runCommand(["staff", ...args]);
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(cause)]);
});

test("doctor warns of no accounts on a network, and of staff who cannot do their work", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "desk.yaml"), "refunds: { approvalAbove: { EUR: 4000 } }");
  const secret = "s".repeat(16);
  const open = { HOST: "0.0.0.0", OPERATOR_TOKEN: secret, CUSTOMER_TOKEN_SECRET: secret };
  async function finding(env) {
    const { stdout } = await runCommand(["doctor", "--json"], {
      cwd,
      env: { DESK_CONFIG: "desk.yaml", ...env },
    });
    const { status, message } = JSON.parse(stdout).checks.find(({ name }) => name === "staff");
    return `${status}: ${message}`;
  }
  expect(await finding()).toMatch(/^ok/);
  expect(await finding(open)).toMatch(/^warning: There are no staff accounts/);
  await runCommand(["staff", "add", ADA, "--name", "Ada", "--no-password"], { cwd });
  expect(await finding(open)).toMatch(
    /Ada has no password.*agent can refund and approve nothing in EUR/s,
  );
});
