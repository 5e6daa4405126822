// Shared by the benchmarks of the page: Chromium, and a local server for the unmodified build in dist/.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { startSite } from "../tests/browser/site.js";

export const { chromium } = createRequire(new URL("../tests/browser/", import.meta.url))("@playwright/test");
export const site = await startSite();
site.font = null;
site.workerClock = null;

/** Returns the full path of a file in Cargo's target folder. @param {string} path */
export const targetPath = (path) => resolve(process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../target", import.meta.url)), path);

/** For example, a `share` of 0.5 gives the median. @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
