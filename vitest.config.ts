import { defineConfig } from "vitest/config";
import { OFFLINE_ENVIRONMENT } from "./scripts/offline-environment.ts";

/** Excluded from `npm test`, because they need a browser, the npm registry or external data. */
const SEPARATE_PROJECTS = ["browser", "package", "data"];

export default defineConfig({
  test: {
    // The command's messages are in English, whatever the developer's locale, unless a test chooses another.
    env: { ...OFFLINE_ENVIRONMENT, LC_ALL: "", LC_MESSAGES: "C" },
    // These only detect hangs; the benchmark measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.{ts,tsx}"],
          exclude: SEPARATE_PROJECTS.map((name) => `test/${name}/**`),
        },
      },
      ...SEPARATE_PROJECTS.map((name) => ({
        extends: true,
        test: { name, include: [`test/${name}/**/*.test.ts`], fileParallelism: false },
      })),
    ],
  },
});
