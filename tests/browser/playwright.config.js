import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./site.js";

export default defineConfig({
  testMatch: "*.spec.js",
  // The tests in all/ need other browsers or old releases, or run long counts. `scripts/test --all` runs both projects.
  projects: [
    { name: "usual", testIgnore: "**/browser/all/*" },
    { name: "all", testDir: "all" },
  ],
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // These timeouts are long because they only end a failing test. A passing test never waits for them.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  // Animations are off, because drawing them without a GPU is slow. A test of an animation turns them on.
  use: { launchOptions: chromiumOptions, serviceWorkers: "block", reducedMotion: "reduce" },
});
