// Double clicks, double taps, and a drag that the browser reports as a click.
import { expect, test } from "./game.js";

/** Returns a point inside `part`, above its middle. @param {import("@playwright/test").Locator} part */
async function pointIn(part) {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 4];
}

/**
 * Runs in the page. Sets the fields of `window.clickOverrides` on each click event, because the browser's own click
 * count depends on the real clock.
 */
function overrideClicks() {
  const override = (event) => Object.entries(window.clickOverrides).forEach(([name, value]) => Object.defineProperty(event, name, { value }));
  addEventListener("click", override, true);
}

const clickCountForGap = (gap) => ({ detail: gap < 300 ? 2 : 1 });

// `offsetPixels` is how far the second tap lands from the first. `clickFields` returns the event fields that the device
// reports for a click.
for (const { device, hasTouch, offsetPixels, clickFields } of [
  { device: "a mouse", hasTouch: false, offsetPixels: 0, clickFields: clickCountForGap },
  { device: "a touch screen", hasTouch: true, offsetPixels: 10, clickFields: clickCountForGap },
  { device: "an older iPhone", hasTouch: true, offsetPixels: 10, clickFields: () => ({ detail: 1, pointerType: "mouse" }) },
]) {
  test.describe(`on ${device}`, () => {
    test.use({ hasTouch, viewport: { width: 390, height: 750 } });

    /** Taps a button twice, `gap` milliseconds apart. Returns a function that taps the same point again after a pause. */
    async function tapTwice(game, name, gap, keys = []) {
      const { page } = game;
      await page.addInitScript(overrideClicks);
      await game.open("?pos=121212");
      await game.pressKeys("1", ...keys);
      const [x, y] = await pointIn(game.button(name));
      const tap = async (offset, gapMs) => {
        await game.setClickGap(gapMs);
        await page.evaluate((fields) => void (window.clickOverrides = fields), clickFields(gapMs));
        await (hasTouch ? page.touchscreen.tap(x + offset, y) : page.mouse.click(x + offset, y));
      };
      await tap(0, 1000);
      await expect(game.button(name).and(page.locator(":not([aria-pressed=true])"))).toHaveCount(0);
      await tap(offsetPixels, gap);
      return () => tap(offsetPixels, 1000);
    }

    for (const gap of [150, 500]) {
      test(`Rematch twice, ${gap} ms apart, is one rematch`, async ({ game, page }) => {
        const tapLater = await tapTwice(game, "Rematch", gap);
        await expect(game.status).toHaveText("Black's turn");
        await expect(page.locator(".score")).toHaveText("1 – 0");
        await expect(page.getByLabel("Two players")).toBeChecked();
        // No other control has appeared where Rematch was, so a later tap there changes nothing.
        await tapLater();
        await expect(page.getByLabel("Two players")).toBeChecked();
      });

      test(`Back to game twice, ${gap} ms apart, does not press Rematch, which takes its place`, async ({ game }) => {
        const tapLater = await tapTwice(game, "Back to game", gap, ["ArrowLeft", "7"]);
        await game.expectMoves("1212121");
        await tapLater();
        await expect(game.checkers).toHaveCount(0);
      });
    }

    test("Review twice is one review", async ({ game, page }) => {
      game.workers.startPaused();
      await tapTwice(game, "Review", 150);
      await expect(page.locator(".review")).toBeVisible();
      await game.expectMoves("1212121");
    });
  });
}

test("a double click drops one checker", async ({ game }) => {
  await game.open();
  await game.column(4).dblclick();
  await game.column(2).evaluate((button) => [button.click(), button.click()]);
  await game.expectMoves("42");
});

test("a selection dragged out of the import box leaves the sheet open, and a click outside closes it", async ({ game, page }) => {
  await game.open();
  await game.press("Share");
  const box = page.getByLabel("to import");
  await box.fill("4453");
  await expect(page.getByLabel("The board that was read")).toBeVisible();
  const [x, y] = await pointIn(box);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(5, y - 40, { steps: 3 });
  await page.mouse.up();
  await expect(box).toBeVisible();
  await expect(box).toHaveValue("4453");
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toBeHidden();
});
