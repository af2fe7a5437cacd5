import { closeSync, existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DEMO_SHOP } from "../../app/paths.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { loopbackOpenAI } from "../support/fake-openai.ts";
import { client, heldModel, SECRET, testServer, tokenFor } from "../support/http.ts";
import { runServe, startServe } from "../support/process.ts";

const REFUND = "I want a refund for ORD-3300";

describe("handoff-desk serve", () => {
  it("serves the demo with nothing set, says so, and logs JSON lines", async () => {
    const { url, output, stop, cwd } = await startServe();
    expect(output.stderr).toMatch(/offline stub.*Globex.*cus_demo/s);
    const [, token] = /Operator token: (\S+)/.exec(output.stderr);
    const { ticketId } = (await client(url).chat(REFUND)).body;
    await client(url).chat("yes", { ticketId });
    const { refunds } = (await client(url, token).get("/api/operator/refunds")).body;
    expect(refunds).toMatchObject([{ amount: 4900, status: "succeeded" }]);

    const { code, stdout } = await stop("SIGINT");
    expect(code).toBe(0);
    const logged = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg);
    expect(logged).toEqual(expect.arrayContaining(["listening", "transferred", "request"]));
    expect(stdout).not.toContain(token);
    expect(readdirSync(`${cwd}/data`)).toContain("desk.db");
  });

  it("reads .env, prints no secret from it, and then takes nobody for the demo customer", async () => {
    const cwd = scratchFolder({
      ".env": `CUSTOMER_TOKEN_SECRET=${SECRET}\nOPERATOR_TOKEN=${SECRET}-2`,
    });
    const { url, stop } = await startServe({ cwd });
    expect((await client(url).chat(REFUND)).body).toHaveProperty("guestToken");
    expect((await client(url, await tokenFor("cus_demo")).chat(REFUND)).body.offer.amount).toBe(
      4900,
    );
    expect(JSON.stringify(await stop("SIGTERM"))).not.toContain(SECRET);
  });

  it("has only guests beside a real shop, and warns of the demo's articles", async () => {
    const cwd = scratchFolder({ "shop.json": readFileSync(DEMO_SHOP) });
    const { url, output } = await startServe({ cwd, env: { SHOP_FILE: "shop.json" } });
    expect(output.stderr).toContain("Set ARTICLES_DIR");
    expect((await client(url).chat(REFUND)).body).toHaveProperty("guestToken");
  });

  it.each([
    ["a bad setting", { DESK_CONFIG: "desk.yaml" }, /desk\.yaml.*limits\.hopsPerTurn.*must be/s],
    ["a bad shop file", { SHOP_FILE: "shop.json" }, /shop\.json.*customers.*\bid\b.*must be/s],
    ["a missing shop file", { SHOP_FILE: "none.json" }, /none\.json/],
    // Under .invalid no name resolves, so nothing could be bound even if the check were gone.
    ["a public host with no secrets", { HOST: "desk.invalid" }, /CUSTOMER_TOKEN_SECRET.*openssl/s],
  ])("exits 2 on %s, before it makes or opens anything", async (_name, env, problem) => {
    const cwd = scratchFolder({
      "desk.yaml": "limits:\n  hopsPerTurn: many\n",
      "shop.json": '{"customers": [{"name": "Ann"}]}',
    });
    const { code, stdout, stderr } = await runCommand(["serve"], {
      cwd,
      env: { PORT: "0", ...env },
    });
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(problem);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readdirSync(cwd)).not.toContain("data");
  });

  it("exits 2 if its port is taken", async () => {
    const { port } = new URL((await testServer()).url);
    const { code, stderr } = await runServe({ env: { PORT: port } }).exited;
    expect([code, stderr]).toEqual([2, expect.stringMatching(`:${port}.*Set PORT`)]);
  });

  it("finishes the turn in progress on SIGTERM, and exits 0", async () => {
    const model = heldModel();
    const { env } = await loopbackOpenAI({ model });
    const { url, stop, printed } = await startServe({ env });
    const answer = client(url).chat(REFUND);
    await model.asked;
    const exited = stop("SIGTERM");
    await printed("stdout", /finishing the turns/);
    model.release();
    expect((await answer).body.offer.amount).toBe(4900);
    expect((await exited).code).toBe(0);
  });
});

it.skipIf(!existsSync("/dev/full"))(
  "keeps serving while its log cannot be written, and still stops",
  async () => {
    const stdout = openSync("/dev/full", "w");
    const { url, stop } = await startServe({ stdout }).finally(() => closeSync(stdout));
    for (const _ of [1, 2, 3]) expect((await client(url).chat("Hello")).status).toBe(200);
    expect(await stop("SIGTERM")).toMatchObject({ code: 0 });
  },
);
