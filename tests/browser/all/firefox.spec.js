// Playwright can drive only its own patched Firefox, so these tests drive the real Firefox with Puppeteer.
import puppeteer from "puppeteer-core";
import { expectedDigitWidths, measureDigitsAtFirstDraw } from "../digits.js";
import { test as base, expect, invite, takeTurns } from "../live.js";
import { BASE_PATH, FONT_NAMES } from "../site.js";

const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright needs the pattern.
    async ({}, use) => {
      const firefox = await puppeteer.launch({
        browser: "firefox",
        executablePath: process.env.FIREFOX,
        timeout: 0,
        // While Puppeteer controls Firefox, a worker that starts another worker sometimes hangs.
        // With one core, the page's worker starts no others.
        extraPrefsFirefox: { "dom.maxHardwareConcurrency": 1 },
      });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ firefox }, use) => {
    const tab = await firefox.newPage();
    await tab.setViewport({ width: 1280, height: 900 });
    await use(tab);
    await tab.close();
  },
});

// The tests run one after another, so that they can share one Firefox.
test.describe.configure({ mode: "default" });

const textReader = (tab, selector) => () => tab.$$eval(selector, (all) => all.map((element) => element.textContent));

test("a game with analysis in Firefox", async ({ tab, site }) => {
  await tab.goto(`${site.url}?size=4x4`);
  await tab.locator("button::-p-text(Analyze)").click();
  await expect.poll(textReader(tab, ".net > :last-child")).toEqual(["718,003", "-605,565", "-605,565", "718,003", "224,876"]);
  await expect.poll(textReader(tab, '[data-label="Perfect play"]')).toEqual(Array(4).fill("Draw ★ best"));
  for (const [index, column] of [..."1212121"].entries()) {
    await tab.locator(`[aria-label^="Column ${column}"]`).click();
    await expect.poll(textReader(tab, ".moves li button")).toHaveLength(index + 1);
  }
  await expect.poll(textReader(tab, '[role="status"]')).toEqual(["Red wins!"]);
});

test("the server's policy lets Firefox join a live game and run its workers", async ({ tab, server, visit }) => {
  const ann = await visit(server.url);
  await tab.goto(await invite(ann, "Ann"));
  await tab.locator("button::-p-text(Join)").click();
  await takeTurns([ann], "4");
  await expect.poll(textReader(tab, '[role="status"]')).toEqual(["Your turn"]);
  await tab.goto(`${server.url}?size=3x3&analyze=1`);
  await expect.poll(textReader(tab, ".value")).toEqual(["+112", "+6", "+112"]);
});

test("with no final slash, the page and its workers load in Firefox too", async ({ tab, site }) => {
  site.route = (path) => (`${path}/` === BASE_PATH ? BASE_PATH : path);
  await tab.goto(`${site.url.slice(0, -1)}?size=3x3`);
  await tab.locator("button::-p-text(Analyze)").click();
  await expect.poll(textReader(tab, 'tbody td[data-label="Net wins"]')).toEqual(["112", "6", "112"]);
});

test("Firefox writes every digit of a large count in German", async ({ tab, site }) => {
  await tab.goto(`${site.url}?size=7x6&analyze=1&lang=de`);
  await expect.poll(textReader(tab, ".net > :last-child")).toContain("-388.846.322.193.770.112.911.718.628");
});

for (const font of FONT_NAMES) {
  test(`Firefox draws the ${font} font from the start`, async ({ tab, site }) => {
    site.font = font;
    await tab.evaluateOnNewDocument(measureDigitsAtFirstDraw);
    await tab.goto(site.url);
    expect(await tab.evaluate(() => window.digitWidths)).toEqual(expectedDigitWidths(font));
  });
}
