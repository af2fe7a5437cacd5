import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runNode } from "../support/process.ts";

/** The example's action, which writes to a file and then kills the process before it can answer. */
const TEAM = `
import { appendFileSync, readFileSync } from "node:fs";
import { roster } from "${pathToFileURL(packagePath("examples", "gift-wrap", "roster.js"))}";
Object.assign(roster.agents.at(-1).tools[0].action, {
  perform(_, { key }) {
    appendFileSync("wrapped", key + " ");
    process.kill(process.pid, "SIGKILL");
  },
  lookUp: (_, { key }) => (readFileSync("wrapped", "utf8").includes(key) ? { text: "Wrapped." } : undefined),
});
export default roster;`;

test("an action that is killed as it is performed is looked up, and the customer is told", async () => {
  const cwd = scratchFolder({ "team.mjs": TEAM, wrapped: "" });
  async function start() {
    const args = [packagePath("dist", "cli", "main.js"), "serve", "--roster", "team.mjs"];
    const server = runNode(args, { cwd, env: { PORT: "0" } });
    const [, url] = await server.printed("stderr", /is at (\S+)\n/);
    const headers = { "Content-Type": "application/json" };
    const chat = async (body) =>
      (
        await fetch(`${url}/api/chat`, { method: "POST", headers, body: JSON.stringify(body) })
      ).json();
    return { ...server, chat };
  }
  const first = await start();
  const { ticketId, offer } = await first.chat({ message: "Please gift-wrap ORD-3304" });
  const yes = { ticketId, message: "yes", messageId: "yes" };
  await expect(first.chat(yes)).rejects.toThrow();
  expect((await first.exited).signal).toBe("SIGKILL");

  expect((await (await start()).chat(yes)).reply).toBe("Wrapped.");
  expect(readFileSync(join(cwd, "wrapped"), "utf8")).toBe(`${offer.id} `);
});
