// `handoff-desk/testing`: put a fault into your own team, and assert that the guarantees hold.

export type { Guarantee, Violation } from "./lab/checker/evidence.ts";
export { type Exploration, type ExploreOptions, explore } from "./lab/explore/explore.ts";
export { runRecording } from "./lab/replay/exact/recording-file.ts";
export { runScenario, type Scenario, type ScenarioResult } from "./lab/scenario.ts";
export { type ModelCall, type ModelFault as Fault, script } from "./lab/trial/faulty-model.ts";
export { type Move, move } from "./lab/trial/moves.ts";
