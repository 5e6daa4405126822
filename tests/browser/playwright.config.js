import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./site.js";

export default defineConfig({
  testMatch: "*.spec.js",
  forbidOnly: true,
  // The page keeps two workers busy, so one page at a time.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions, serviceWorkers: "block" },
});
