// What the benchmarks of the page share: the release build, served as it is, and Chromium.
import { createRequire } from "node:module";
import { startSite } from "../tests/browser/site.js";

export const { chromium } = createRequire(new URL("../tests/browser/", import.meta.url))("@playwright/test");
export const site = await startSite();
site.font = null;

/** @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
