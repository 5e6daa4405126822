// Playwright can drive only its own patched Firefox, so Puppeteer drives the real one.
import puppeteer from "puppeteer-core";
import { expect, test } from "./game.js";

test("a game with analysis in Firefox", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const texts = (selector) => () => page.$$eval(selector, (all) => all.map((element) => element.textContent));
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(`${site.url}?size=4x4`);
    await page.locator("button::-p-text(Analyze)").click();
    await expect.poll(texts('[data-label="Net wins"]')).toEqual(["718,003", "-605,565", "-605,565", "718,003", "224,876"]);
    await expect.poll(texts('[data-label="Perfect play"]')).toEqual(Array(4).fill("Draw ★ best"));
    for (const [index, column] of [..."1212121"].entries()) {
      await page.locator(`[aria-label^="Column ${column}"]`).click();
      await expect.poll(texts(".moves li button")).toHaveLength(index + 1);
    }
    await expect.poll(texts('[role="status"]')).toEqual(["Red wins!"]);
  } finally {
    await browser.close();
  }
});
