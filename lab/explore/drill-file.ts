import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { parseSettings } from "../../app/settings-file.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { describeProblems } from "../../domain/problems.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import { MEGABYTE, readJsonFile } from "../../files/text-file.ts";
import type { Violation } from "../checker/evidence.ts";
import type { Drill } from "../drills/drill.ts";
import { type History, historySchema } from "./history.ts";
import { Player } from "./player.ts";

const VERSION = 1;

const fileSchema = z.strictObject({
  version: z.literal(VERSION),
  happens: z.string().default("A saved history is played again."),
  settings: z.record(z.string(), z.unknown()).default({}),
  history: historySchema.min(1),
});

export interface Finding {
  violations: Violation[];
  history: History;
  settings: SettingsInput;
}

/** Returns the file's path. It is named for its contents, so it replaces no other finding. */
export function saveDrill(folder: string, { violations, history, settings }: Finding): string {
  const happens = violations.map((it) => `${it.guarantee}: ${it.detail}`).join("; ");
  const json = JSON.stringify({ version: VERSION, happens, settings, history }, null, 2);
  const hash = createHash("sha256").update(json).digest("hex").slice(0, 8);
  const path = join(folder, `drill-${violations[0]?.guarantee}-${hash}.json`);
  writeFileSync(path, `${json}\n`);
  return path;
}

export function readDrill(path: string): Drill {
  const { data, error } = fileSchema.safeParse(readJsonFile(path, MEGABYTE));
  if (!data) throw new SetupError(`${path} is not a drill file:\n${describeProblems(error)}`);
  const { happens, history } = data;
  const settings = parseSettings(data.settings, path);
  let player: Player;
  return {
    name: basename(path, ".json"),
    happens,
    rightOutcome: "All eight guarantees hold.",
    cases: [
      {
        settings,
        fault(trial) {
          player = new Player(history, trial);
          return player.fault;
        },
        play: (_trial, expect) =>
          player.play().catch((thrown) => expect(false, `an action failed: ${messageOf(thrown)}`)),
      },
    ],
  };
}
