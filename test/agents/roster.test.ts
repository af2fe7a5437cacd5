import { describe, expect, it } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { addAgent, checkRoster } from "../../agents/roster.ts";

function changing(name, change) {
  const agents = defaultRoster.agents.map((it) =>
    it.name === name ? { ...it, ...change(it) } : it,
  );
  return { ...defaultRoster, agents };
}

const gifts = {
  name: "gifts",
  instructions: "",
  topics: { gift: { about: "gifts", examples: ["gift card"] } },
};

describe("a roster is refused when", () => {
  it.each([
    [
      "a topic has two owners",
      changing("billing", (it) => ({ owns: [...it.owns, "return"] })),
      /"return" is owned by billing and refund/,
    ],
    [
      "a topic has none",
      changing("refund", () => ({ owns: ["return"] })),
      /"cancel_order" has no owner/,
    ],
    [
      "an agent owns no such topic",
      changing("refund", (it) => ({ owns: [...it.owns, "toString"] })),
      /"toString", which is no topic/,
    ],
    [
      "an agent has no way to a person",
      changing("refund", () => ({ tools: [] })),
      /"refund" has no way to a person/,
    ],
    [
      "an agent hands to itself",
      changing("refund", () => ({ handsTo: ["refund"] })),
      /hands to "refund"/,
    ],
    [
      "an agent cannot be reached",
      changing("triage", () => ({ handsTo: [] })),
      /"billing" can never get a ticket/,
    ],
    [
      "an agent is called human",
      addAgent(defaultRoster, { ...gifts, name: "human" }),
      /needs another name/,
    ],
    [
      "two agents share a name",
      addAgent(defaultRoster, { ...gifts, name: "billing" }),
      /listed twice/,
    ],
  ])("%s", (_name, roster, problem) => {
    expect(() => checkRoster(roster)).toThrow(problem);
  });
});

describe("a fourth agent", () => {
  it("is joined to the others both ways, and leaves the first roster as it was", () => {
    const roster = addAgent(defaultRoster, gifts);
    checkRoster(roster);
    expect(roster.agents.map(({ handsTo }) => handsTo.includes("gifts"))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(roster.version).toBe("1+gifts.1");
    expect(defaultRoster.agents[0].handsTo).toEqual(["billing", "refund"]);
  });
});
