import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./site.js";

export default defineConfig({
  testMatch: "*.spec.js",
  // The tests in all/ need other browsers or old releases, or count for long. `scripts/test --all` runs both projects.
  projects: [
    { name: "usual", testIgnore: "**/browser/all/*" },
    { name: "all", testDir: "all" },
  ],
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // These only end a test that has failed: none that passes waits for them.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  // Drawing animations in software is costly, so a test of motion asks for it.
  use: { launchOptions: chromiumOptions, serviceWorkers: "block", reducedMotion: "reduce" },
});
