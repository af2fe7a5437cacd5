import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../../app/paths.ts";
import { parseRecording } from "../../../lab/replay/exact/recording.ts";
import { replayRecording } from "../../../lab/replay/exact/replay.ts";

const FOLDER = packagePath("test", "fixtures", "recordings");

// After a change that is meant: npm run replay -- test/fixtures/recordings --update
test.each(readdirSync(FOLDER))("the version 1 recording %s replays exactly", async (name) => {
  const recording = parseRecording(JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8")));
  expect(recording.version).toBe(1);
  expect((await replayRecording(recording)).difference).toBeUndefined();
});
