// The page's URL, and the browser's Back, Forward and reload.
import { expect, test } from "./game.js";

test("Back, Forward and a reload return to each screen as it was", async ({ game, page }) => {
  await game.open("?size=3x3&pos=1");
  const expectAnalysis = async () => {
    await expect(game.analysisStatus).toContainText("are exact");
    await game.expectMoves("1");
    await expect(page).toHaveURL(/#analyze=1$/);
  };
  const cell = page.getByRole("button", { name: /^Row 1, column 3:/ });
  const screens = [
    { open: () => game.press("Analyze"), check: expectAnalysis },
    {
      open: () => game.press("Game tree").then(() => page.locator("#node-2").click()),
      check: () => expect(page.locator("#node-2")).toHaveAttribute("aria-expanded", "true"),
    },
    {
      open: () => game.press("Saved games").then(() => page.getByLabel("Search").fill("3x3")),
      check: () => expect(page.getByLabel("Search")).toHaveValue("3x3"),
    },
    {
      open: () => game.press("Share").then(() => game.press("Edit the board")).then(() => cell.click()),
      check: () => expect(cell).toHaveAccessibleName(/Red|Black/),
    },
    { open: () => game.press("Cancel"), check: expectAnalysis },
  ];
  for (const { open, check } of screens) {
    await open();
    await check();
  }
  for (const { check } of screens.slice(0, -1).reverse()) {
    await page.goBack();
    await check();
  }
  for (const { check } of screens.slice(1)) {
    await page.goForward();
    await check();
    await page.reload();
    await check();
  }
});

test("a review is recorded in the URL, so it survives a reload", async ({ game, page }) => {
  await game.open("?size=4x4&pos=1212121");
  await game.press("Review");
  await expect(page).toHaveURL(/#review=1$/);
  await page.reload();
  await expect(page.locator(".review")).toBeVisible();
});

/** Runs in the page. Imitates Safari, which refuses more than 100 changes of the URL in 30 seconds. */
function limitHistoryChanges() {
  let times = [];
  for (const name of ["pushState", "replaceState"]) {
    const change = history[name];
    history[name] = (...values) => {
      times = times.filter((time) => Date.now() - time < 30_000);
      if (times.length >= 100) throw new DOMException("", "SecurityError");
      times.push(Date.now());
      change.apply(history, values);
    };
  }
}

test("holding down the key for Step ends with the right URL, despite Safari's limit on URL changes", async ({ game, page, site }) => {
  await page.clock.install({ time: 0 });
  await page.addInitScript(limitHistoryChanges);
  await page.goto(`${site.url}#tree=&size=3x3&step=0`);
  await expect(game.button("Step")).toBeVisible();
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(async () => {
    for (let step = 0; step < 120; step++) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", repeat: step > 0, bubbles: true }));
      await scheduler.postTask(() => undefined);
    }
  });
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/[#&]step=120(&|$)/);
});
