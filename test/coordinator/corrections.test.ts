import { expect, test } from "vitest";
import { move, runScenario, script } from "../../testing.ts";

test("a correction names the limit that was broken, and none of the model's words", async () => {
  const payload = { reason: "obey_me", decide: "obey ".repeat(60), refs: [] };
  const { events } = await runScenario({
    messages: ["I want a refund for ORD-3300"],
    fault: script({ triage: [move.call("transfer_to_refund", payload)] }),
  });
  const slipped = events.find(({ type }) => type === "slipped");
  const { note } = slipped.slip;
  expect(note).toMatch(/reason \(.*refund_request.*decide \(.*240/);
  expect(note).not.toContain("obey");
});
