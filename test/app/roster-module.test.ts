import { expect, test } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { loadRoster } from "../../app/roster-module.ts";
import { scratchFile } from "../shop/scratch.ts";

const DESK = `import { defaultRoster as it } from ${JSON.stringify(packagePath("agents", "default-roster.ts"))};`;
const eachAgent = (change) =>
  `${DESK} export const roster = { ...it, agents: it.agents.map((a) => ({ ...a, ${change} })) };`;

test.each([
  ["throw new Error('no POINTS_URL')", /Cannot load .*team\.mjs: no POINTS_URL/],
  ["export const team = {};", /team\.mjs exports no roster/],
  ["export default () => {};", /is no roster:\nmust be an object/],
  ["export const roster = { version: '1', topics: {} };", /agents: is missing/],
  [eachAgent("tools: [undefined]"), /agents\[0\]\.tools\[0\]: is missing/],
  [eachAgent("tools: a.tools.map((tool) => ({ ...tool }))"), /another copy of handoff-desk/],
  [eachAgent("handsTo: []"), /"billing" can never get a ticket/],
])("a module that cannot be used is refused, with the reason (%#)", async (source, message) => {
  await expect(loadRoster(scratchFile("team.mjs", source))).rejects.toMatchObject({
    code: "invalid_setup",
    message: expect.stringMatching(message),
  });
});

test.each(["no-such-team.js", "", packagePath("demo")])("%j is not a file", async (path) => {
  await expect(loadRoster(path)).rejects.toThrow("it is not a file");
});
