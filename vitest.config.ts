import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export default defineConfig({
  resolve: {
    // The examples import the package by its name, as its users do.
    alias: [
      { find: /^handoff-desk$/, replacement: source("index.ts") },
      { find: /^handoff-desk\/testing$/, replacement: source("testing.ts") },
    ],
  },
  test: {
    setupFiles: ["test/setup.ts"],
    // These only end a test that hangs. A busy machine makes a sound one many times slower.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: "100%",
    // Loading the desk takes longer than most files' tests, so the files of a worker share its modules.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    projects: [
      {
        extends: true,
        test: {
          name: "source",
          include: ["{test,examples}/**/*.test.ts"],
          exclude: ["test/{cli,release,web}/**"],
        },
      },
      {
        // These start real processes or load the pages, so only a run that includes them waits for the build.
        extends: true,
        test: {
          name: "built",
          include: ["test/{cli,release,web}/**/*.test.ts"],
          globalSetup: ["test/global-setup.ts"],
        },
      },
    ],
  },
});
