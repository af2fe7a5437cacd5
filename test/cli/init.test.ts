import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { readSettingsFile } from "../../app/settings-file.ts";
import { settingsSchema } from "../../domain/settings.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { runNode, startServe } from "../support/process.ts";

const INIT = [packagePath("dist", "cli", "main.js"), "init"];

describe("init", () => {
  it("writes files that a desk starts on, with an operator token of their own", async () => {
    const { cwd, exited } = runNode(INIT);
    expect((await exited).code).toBe(0);
    const [, token] = /^OPERATOR_TOKEN=(\w{48})$/m.exec(readFileSync(join(cwd, ".env"), "utf8"));
    expect(readFileSync(join(cwd, ".env"), "utf8")).toMatch(/^CHATWOOT_REQUIRE_TOKEN=true$/m);
    expect(statSync(join(cwd, ".env")).mode & 0o077).toBe(0);
    writeFileSync(
      join(cwd, "articles", "llamas.md"),
      "# Llamas\n\nWe deliver llamas on Tuesdays.\n",
    );

    const { url } = await startServe({ cwd });
    const queue = await fetch(`${url}/api/operator/tickets`, {
      headers: { Authorization: `Bearer ${token}` },
    });
    expect(queue.status).toBe(200);
    expect((await fetch(`${url}/api/articles/article:llamas`)).status).toBe(200);
  });

  it("keeps a file that is already there", async () => {
    const { cwd, exited } = runNode(INIT);
    await exited;
    writeFileSync(join(cwd, "desk.yaml"), "shopName: Mine\n");
    expect((await runNode(INIT, { cwd }).exited).stdout).toContain("Kept  desk.yaml");
    expect(readFileSync(join(cwd, "desk.yaml"), "utf8")).toBe("shopName: Mine\n");
  });

  it("for Shopify, adds nothing to a .env that is there, and says what it needs", async () => {
    const cwd = scratchFolder({ ".env": "PORT=1\n" });
    const { stdout } = await runCommand(["init", "--shopify", "acme"], { cwd });
    expect(stdout).toMatch(/SHOPIFY_SHOP=acme.myshopify.com\n {2}CUSTOMER_TOKEN_SECRET=\w{48}\n/);
    expect(readFileSync(join(cwd, ".env"), "utf8")).toBe("PORT=1\n");
    const refused = await runCommand(["init", "--shopify", "acme.com"]);
    expect([refused.code, readdirSync(refused.cwd)]).toEqual([2, []]);
    expect(refused.stderr).toContain("myshopify.com domain");
  });

  it("gives a config that holds the defaults, as it says", () => {
    const written = readSettingsFile(packagePath("demo", "desk.yaml"));
    expect(settingsSchema.parse(written)).toEqual(settingsSchema.parse({}));
  });
});
