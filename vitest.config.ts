import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["test/setup.ts"],
    testTimeout: 30_000,
    projects: [
      {
        extends: true,
        test: { name: "source", include: ["test/**/*.test.ts"], exclude: ["test/{cli,web}/**"] },
      },
      {
        // These start real processes or load the pages, so only a run that includes them waits for the build.
        extends: true,
        test: {
          name: "built",
          include: ["test/{cli,web}/**/*.test.ts"],
          globalSetup: ["test/global-setup.ts"],
        },
      },
    ],
  },
});
