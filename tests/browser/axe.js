// Accessibility checks by axe.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";

const SOURCE = readFileSync(new URL("node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

/** @param {import("@playwright/test").Page} page @param {string} scene */
export async function expectAccessible(page, scene) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(SOURCE);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => [id, nodes[0].html]);
  });
  expect(faults, scene).toEqual([]);
}
