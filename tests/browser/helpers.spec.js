// The helper workers that the page's workers start on a device with spare cores.
import { expect, test } from "./game.js";

const HARD_POSITION_QUERY = "?size=8x8&pos=4545&analyze=1";

test.beforeEach(async ({ game, page, site }) => {
  site.workerClock = null;
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }));
  await game.open();
  await game.chooseFromList("Time limit", "1 minute");
});

/**
 * A script that makes each helper request the file `helper-started` after its first message, so that the test can count
 * the helpers.
 */
const reportFirstMessageScript = `if (self.name === "helper") addEventListener("message", () => setTimeout(() => fetch("helper-started")), { once: true });\n`;

test("both workers get a helper, which ends with the analysis", async ({ game, page, site }) => {
  site.tamper = (name, bytes) => (name.endsWith("loader.js") ? reportFirstMessageScript + bytes : bytes);
  await game.open(HARD_POSITION_QUERY);
  await expect.poll(() => site.requests.filter((path) => path.endsWith("helper-started")).length).toBe(2);
  await expect(game.tableCells("Net wins")).toHaveText(Array(8).fill(/±/));
  await game.press("Analyze");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("if the helpers fail, the workers carry on alone and no error is shown", async ({ game, page, site }) => {
  const failInHelperScript = `if (self.name === "helper") fetch("helper-failed").then(() => setTimeout(() => { throw new Error("lost"); }));\n`;
  site.tamper = (name, bytes) => (name.endsWith("loader.js") ? failInHelperScript + bytes : bytes);
  await game.open(HARD_POSITION_QUERY);
  await expect.poll(() => site.requests.filter((path) => path.endsWith("helper-failed")).length).toBe(2);
  await expect.poll(() => page.workers().length).toBe(2);
  await expect(game.tableCells("Net wins")).toHaveText(Array(8).fill(/±/));
  await expect(game.button("Try again")).toHaveCount(0);
});
