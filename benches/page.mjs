// What the benchmarks of the page share: the release build, served as it is, and Chromium.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { startSite } from "../tests/browser/site.js";

export const { chromium } = createRequire(new URL("../tests/browser/", import.meta.url))("@playwright/test");
export const site = await startSite();
site.font = null;
site.clock = null;

/** A path in Cargo's folder of builds. @param {string} path */
export const target = (path) => resolve(process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../target", import.meta.url)), path);

/** @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
