import { settingsProblems } from "../../app/settings-file.ts";
import { SetupError } from "../../domain/errors.ts";
import { listProblems, type Path, type Problem, problemsOf } from "../../domain/problems.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import { readYamlFile, type YamlFile } from "../../files/yaml-file.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import { place } from "../replay/reports/words.ts";
import { findFiles, HIDDEN } from "../tickets/files.ts";
import { layOver } from "./fixtures.ts";
import { gradeScenario } from "./grade.ts";
import { scenarioFileSchema } from "./scenario-schema.ts";
import type { Simulation } from "./simulation.ts";

/** The scenarios in these files, and in the YAML files of these folders. One mistake refuses them all. */
export function readScenarios(paths: string[], records: ShopData): Simulation[] {
  const all = findFiles(paths, [HIDDEN])
    .filter(({ path, inFolder }) => !inFolder || /\.ya?ml$/i.test(path))
    .flatMap(({ path }) => readFile(path, records));
  if (all.length === 0)
    throw new SetupError(`${paths.join(", ")} holds no .yaml file of scenarios.`);
  const firsts = new Map<string, Simulation>();
  for (const it of all) {
    // Some file systems would give their transcripts one file.
    const first = firsts.get(it.id.toLowerCase());
    if (first) {
      throw new SetupError(
        `${place(it.origin)}: ${it.id} is also the id of the scenario at ${place(first.origin)}.`,
      );
    }
    firsts.set(it.id.toLowerCase(), it);
  }
  return all;
}

function readFile(path: string, records: ShopData): Simulation[] {
  const file = readYamlFile(path);
  const invalid = (problems: Problem[]): SetupError =>
    new SetupError(`${path} has invalid scenarios:\n${listProblems(problems, file.describe)}`);
  const { data, error } = scenarioFileSchema.safeParse(file.value);
  if (!data) throw invalid(problemsOf(error));

  const customers = new Set(records.customers.map(({ id }) => id));
  const problems = [
    ...problemsIn(file, ["settings"], data.settings),
    ...data.scenarios.flatMap(({ customer, settings }, index) => {
      const message = `the shop has no customer ${customer}. Correct the id, or name your shop with --shop`;
      const known = customer === undefined || customers.has(customer);
      return [
        ...problemsIn(file, ["scenarios", index, "settings"], settings),
        ...(known ? [] : [{ path: ["scenarios", index, "customer"], message }]),
      ];
    }),
  ];
  if (problems.length > 0) throw invalid(problems);

  return data.scenarios.map((scenario, index) => {
    const { id, customer, wants, says, operator, at, settings = {} } = scenario;
    return {
      ...{ id, wants, operator },
      origin: { file: path, line: file.lineOf(["scenarios", index]) },
      customerId: customer,
      script: says?.length ? { lines: says } : undefined,
      settings: layOver((data.settings ?? {}) as SettingsInput, settings as SettingsInput),
      sandbox: { at },
      grade: (ended) => gradeScenario(scenario.expect, ended),
    };
  });
}

function problemsIn(file: YamlFile, section: Path, settings: unknown): Problem[] {
  return settingsProblems(settings, (path) => file.isDecimal([...section, ...path])).map(
    ({ path, message }) => ({ path: [...section, ...path], message }),
  );
}
