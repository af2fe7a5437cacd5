import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultRoster } from "../../../agents/default-roster.ts";
import { createStubModel } from "../../../agents/models/stub/index.ts";
import { addAgent } from "../../../agents/roster.ts";
import { exportTicket } from "../../../lab/replay/export.ts";
import { faultyModel } from "../../../lab/trial/faulty-model.ts";
import { move, runRecording, script } from "../../../testing.ts";
import { scratchFolder } from "../../shop/scratch.ts";
import { testDesk } from "../../support/desk.ts";

const topics = { stock: { about: "stock", examples: ["Is it in stock?"] } };
const roster = addAgent(defaultRoster, { name: "stock", instructions: "", topics, tools: [] });

async function recordedWithOwnTeam() {
  const moves = { triage: [move.transfer("stock")], stock: [move.say("It is in stock.")] };
  const model = faultyModel(createStubModel(roster), script(moves));
  const desk = await testDesk({ roster, model });
  const { ticketId } = await desk.conversation().say("Is it in stock?");
  const file = join(scratchFolder(), "stock.json");
  writeFileSync(file, JSON.stringify(await exportTicket(desk, ticketId), null, 2));
  return file;
}

test("a recording replays with its own roster, and not with the default one", async () => {
  const file = await recordedWithOwnTeam();
  expect(await runRecording(file, { roster })).toMatchObject({ difference: undefined });
  expect((await runRecording(file)).difference).toBeDefined();
});

test("a difference is accepted only with update", async () => {
  const file = await recordedWithOwnTeam();
  const recording = JSON.parse(readFileSync(file, "utf8"));
  recording.events.findLast(({ type }) => type === "message_sent").text = "It was in stock.";
  writeFileSync(file, JSON.stringify(recording, null, 2));

  expect((await runRecording(file, { roster })).difference).toContain("It was in stock.");
  expect((await runRecording(file, { roster, update: true })).difference).toBeUndefined();
  expect((await runRecording(file, { roster })).difference).toBeUndefined();
});

test("a file that is not one recording is refused by name", async () => {
  const file = join(scratchFolder(), "two.jsonl");
  writeFileSync(file, "{}\n{}\n");
  await expect(runRecording(file)).rejects.toThrow(/two\.jsonl is not valid JSON/);
});
