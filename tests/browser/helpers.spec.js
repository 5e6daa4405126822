// The helpers that the workers start on a device with cores to spare.
import { expect, test } from "./game.js";

const HARD = "?size=8x8&pos=4545&analyze=1";

test.beforeEach(async ({ game, page, site }) => {
  site.clock = null;
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }));
  await game.open();
  await game.choose("Time limit", "1 minute");
});

/** Has each helper tell the test's host of its first finding. */
const tell = `if (self.name === "helper") addEventListener("message", () => setTimeout(() => fetch("errand-run")), { once: true });\n`;

test("both workers get a helper, which ends with the analysis", async ({ game, page, site }) => {
  site.tamper = (name, bytes) => (name.endsWith("loader.js") ? tell + bytes : bytes);
  await game.open(HARD);
  await expect.poll(() => site.requests.filter((path) => path.endsWith("errand-run")).length).toBe(2);
  await expect(game.figures("Net wins")).toHaveText(Array(8).fill(/±/));
  await game.press("Analyze");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("helpers that fail are done without, and nobody is told", async ({ game, page, site }) => {
  const fail = `if (self.name === "helper") fetch("helper-failed").then(() => setTimeout(() => { throw new Error("lost"); }));\n`;
  site.tamper = (name, bytes) => (name.endsWith("loader.js") ? fail + bytes : bytes);
  await game.open(HARD);
  await expect.poll(() => site.requests.filter((path) => path.endsWith("helper-failed")).length).toBe(2);
  await expect.poll(() => page.workers().length).toBe(2);
  await expect(game.figures("Net wins")).toHaveText(Array(8).fill(/±/));
  await expect(game.button("Try again")).toHaveCount(0);
});
