// The keyboard, screen readers, and what a first visit needs and downloads.
import { gzipSync } from "node:zlib";
import { expectAccessible } from "./axe.js";
import { expect, test } from "./game.js";

const box = (locator) => locator.boundingBox();

test("no axe violation in either theme", async ({ game, page }) => {
  const expectAccessibleAtBothWidths = async (state) => {
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await expectAccessible(page, `${state} at ${width}`);
    }
  };
  await game.workers.speedUpClock();
  await game.open("?pos=0");
  await expectAccessibleAtBothWidths("bad link");
  await game.play("4444444");
  await game.press("Analyze");
  await game.press("Threats");
  await game.press("Hint");
  await game.press("Hint");
  await expect(page.locator(".best, .hinted")).not.toHaveCount(0);
  await expect(game.tableCells("Net wins").first()).toContainText("±");
  await expectAccessibleAtBothWidths("analysis");
  await page.locator(".result").first().focus();
  await expectAccessibleAtBothWidths("a column in detail");
  await game.open("?pos=4455336");
  await game.press("Review");
  await expect(page.locator(".review")).toContainText("turning point");
  await page.locator(".lead").click();
  await expectAccessibleAtBothWidths("review");
  await game.press("Learn from your mistakes");
  await game.play("1");
  await expect(game.status).toContainText("Column 1");
  await expectAccessibleAtBothWidths("a wrong try");
  await game.press("Back to the review");
  await game.button("Lesson").first().click();
  await expect(game.remark).toContainText("threat");
  await expectAccessibleAtBothWidths("a step of the course");
  await game.press("Back to the review");
  await game.pressKeys("End");
  await game.press("Share");
  await game.press("Import");
  await expectAccessibleAtBothWidths("sharing");
  await game.press("Close");
  await game.press("Settings");
  await expectAccessibleAtBothWidths("settings");
  await game.press("Close");
  await game.press("Close review");
  await game.chooseRadio("Colours", "Red and Yellow");
  await expectAccessibleAtBothWidths("the end of a game");
  await game.chooseRadio("Mode", "Watch");
  await expectAccessibleAtBothWidths("two computers");
  await game.press("Start");
  await expect(game.checkers).not.toHaveCount(0);
  await game.press("Pause");
  await game.pressKeys("Home", "1", "1", "1", "1");
  await expectAccessibleAtBothWidths("a variation");
  await page.keyboard.press("?");
  await expectAccessibleAtBothWidths("the list of keys");
  await game.pressKeys("Escape");
  await game.press("Saved games");
  await game.button("Delete").last().click();
  await expectAccessibleAtBothWidths("saved games");
});

test("a whole game is played and analysed by keyboard, and announced", async ({ game, page }) => {
  await game.workers.speedUpClock();
  await game.open();
  const speech = page.locator("#speech");
  await game.pressKeys(...Array(5).fill("Tab"));
  await expect(game.column(1)).toBeFocused();
  await expect(game.column(1)).toHaveCSS("outline-style", "solid");
  await game.pressKeys("ArrowRight", "Enter");
  await expect(speech).toHaveText("Red played column 2, row 1.");
  await game.pressKeys("Space", "ArrowUp", "ArrowUp");
  await expect(speech).toHaveText("Row 2, column 2: Black, last move");
  await game.pressKeys("3", "3", "a");
  await expect(speech).toContainText(/Analysis ready.*Best: column 4, Red wins in 2/);
  await game.pressKeys("4", "4", "5");
  await expect(game.status).toHaveText("Red wins!");
  await game.pressKeys("?");
  await expect(page.getByRole("dialog")).toContainText("Home, End");
  await game.pressKeys("Escape");
  await expect(game.column(2)).toBeFocused();
  await game.button("Rematch").focus();
  await game.pressKeys("Enter");
  await expect(page.locator("#board")).toBeFocused();
});

test("a narrowing estimate is not announced to screen readers, and does not move the layout", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await game.workers.speedUpClock();
  game.workers.startPaused();
  await game.open("?size=8x8");
  await page.evaluate(() => {
    const regions = document.querySelectorAll("[aria-live], [role=status]");
    window.liveRegionStats = { regions: regions.length, changes: 0 };
    for (const region of regions) {
      const observerOptions = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => window.liveRegionStats.changes++).observe(region, observerOptions);
    }
  });
  const before = await box(game.button("Analyze"));
  await game.press("Analyze");
  await expect(game.tableRows).toHaveCount(8);
  const table = await box(page.locator("table"));
  await game.runWorkersUntilEstimated();
  const first = await game.tableRows.allTextContents();
  await game.workers.runFor(300);
  await expect(game.tableRows).not.toHaveText(first);
  expect(await box(game.button("Analyze"))).toEqual(before);
  expect(await box(page.locator("table"))).toEqual(table);
  const { regions, changes } = await page.evaluate(() => window.liveRegionStats);
  expect(regions).toBeGreaterThan(1);
  expect(changes).toBe(0);
});

test("reduced motion and forced colours are respected", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await game.open("?pos=1");
  await game.play("2");
  await expect(game.checkers.last()).toHaveCSS("animation-name", "none");
  const backgrounds = await game.checkers.evaluateAll((checkers) => checkers.map((checker) => getComputedStyle(checker).backgroundImage));
  expect(new Set([...backgrounds, "none"]).size).toBe(3);
});

test("a browser without JavaScript or WebAssembly is told what it needs", async ({ browser, page, site }) => {
  const pageWithoutScripts = await browser.newPage({ javaScriptEnabled: false });
  await pageWithoutScripts.goto(site.url);
  expect(await pageWithoutScripts.locator("body").innerText()).toContain("needs JavaScript");
  await pageWithoutScripts.close();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("needs WebAssembly")).toBeVisible();
});

test("at most 900 KB, gzipped, is downloaded before the first move", async ({ game, site }) => {
  let total = 0;
  site.font = null;
  site.tamper = (name, bytes) => {
    total += gzipSync(bytes).length;
    return bytes;
  };
  await game.open();
  await game.play("4");
  await game.expectMoves("4");
  console.log(`${total} bytes, gzipped`);
  expect(total).toBeLessThanOrEqual(900_000);
});

test("no field is small enough for iOS to zoom in on, and a tap never scrolls the page", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  // Imitate Android, where focus() scrolls the page even with `preventScroll`.
  await page.addInitScript(() => {
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () {
      focus.call(this);
      scrollBy(0, 30);
    };
  });
  await game.open();
  await game.press("Settings");
  const sizes = await page.locator("input[type=text], select, textarea").evaluateAll((all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize)));
  expect(Math.min(...sizes)).toBe(16);
  await game.press("Close");
  const { x, y } = await box(game.column(4));
  await page.mouse.click(x + 10, y + 10);
  await game.expectMoves("4");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
