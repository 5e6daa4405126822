// Accessibility checks with the axe-core library.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";

const AXE_SOURCE = readFileSync(new URL("node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

/** Runs in the page. Returns each broken rule's id, with the first element that breaks the rule. @param {object} options */
async function findViolations(options) {
  const { violations } = await window.axe.run({ resultTypes: ["violations"], ...options });
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}

/** The dark theme changes only colours, so only the rules about colour are checked in that theme. */
const AXE_OPTIONS_BY_THEME = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };

/** Checks the page at its current size, in both themes. @param {import("@playwright/test").Page} page @param {string} description */
export async function expectAccessible(page, description) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE_SOURCE);
  for (const [colorScheme, options] of Object.entries(AXE_OPTIONS_BY_THEME)) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(findViolations, options), `${description}, ${colorScheme}`).toEqual([]);
  }
}
