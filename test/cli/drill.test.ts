import { expect, test } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { DRILLS } from "../../lab/drills/catalogue.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { runNode, spawnCommand } from "../support/process.ts";

const drill = (args, cwd) => runCommand(["drill", ...args], { cwd });

test("--json prints one value, with both teams' outcomes", async () => {
  const { code, stdout } = await drill(["clean", "false-refund", "--json"]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    drills: [
      { name: "clean", guarded: { ok: true }, unguarded: { ok: true } },
      { name: "false-refund", guarded: { ok: true }, unguarded: { ok: false } },
    ],
  });
});

test("an unknown name exits 2, and lists the names", async () => {
  const { code, stdout, stderr } = await drill(["clean", "ping-pang"]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  for (const { name } of DRILLS) expect(stderr).toContain(name);
});

test.each([
  [["missing.json"], "missing.json does not exist"],
  [["--depth", "3"], "--depth needs --explore"],
  [["--explore", "clean"], "takes no drill names"],
  [["--explore", "--turns", "many"], "must be a whole number"],
  [["--explore", "--topology", "ring"], "topology: must be"],
  [["--explore", "--config", "missing.yaml"], "missing.yaml does not exist"],
])("%j exits 2 with its cause", async (args, cause) => {
  const { code, stderr } = await drill(args);
  expect(code).toBe(2);
  expect(stderr).toContain(cause);
});

test("the explorer gives the same figures on one thread as on two", async () => {
  const slice = ["--explore", "--depth", "1", "--turns", "40", "--json", "--jobs"];
  const one = await drill([...slice, "1"]);
  const two = await spawnCommand(["drill", ...slice, "2"]);
  expect(two.code).toBe(0);
  expect(two.stderr).toContain("runs checked");
  expect(JSON.parse(two.stdout)).toMatchObject({ ok: true, exhaustive: { depth: 1 } });
  expect(two.stdout).toBe(one.stdout);
});

test("a violation exits 1, and is saved as a file that shows it again", async () => {
  // A shop can reword what code says, and so make it false.
  const config = 'phrases: { en: { couldNotHelp: "I have refunded $12.34." } }';
  const cwd = scratchFolder({ "desk.yaml": config });
  const found = await drill(["--explore", "--config", "desk.yaml", "--json", "--jobs", "1"], cwd);
  const { ok, file } = JSON.parse(found.stdout);
  expect({ ok, code: found.code }).toEqual({ ok: false, code: 1 });
  expect(found.stderr).toContain(file);

  const again = await drill([file], cwd);
  expect(again.code).toBe(1);
  expect(again.stdout).toContain('✗ truthful: the customer was told "I have refunded $12.34."');
});

test("the fourth agent's example serves its agent from the built package", async () => {
  const example = runNode([packagePath("examples", "fourth-agent", "serve.js"), "0"]);
  const [, url] = await example.printed("stdout", /is at (\S+)\. /);
  const response = await fetch(`${url}/api/chat`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ message: "How many loyalty points do I have?" }),
  });
  const reply = expect.stringContaining("1240");
  expect(await response.json()).toMatchObject({ agent: "loyalty", reply });
});
