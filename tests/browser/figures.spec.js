// The rows of net wins and of perfect play, under the board.
import { expect, test } from "./game.js";

test("net wins comes first, with one unit, one margin and one scale, and tiles word each result", async ({ game, page }) => {
  game.workers.hold();
  await game.open("?pos=414141");
  await game.choose("Time limit", "1 minute");
  await game.press("Analyze");
  // An earlier estimate may have too few digits to check a bar against.
  const legend = page.locator(".legend").first();
  const isNarrow = async () => /10¹⁹ · estimates, ±\d\b/.test((await legend.locator("p").first().textContent()));
  await game.workers.workUntil(async () => (await isNarrow()) && !(await game.tiles.allTextContents()).join().includes("…"));
  await expect(game.tiles).toHaveText(["Win in 8", "Lose in 1", "Lose in 1", "Win in 1", "Lose in 1", "Lose in 1", "Lose in 1"]);
  await game.press("Stop");
  await expect(legend).toContainText(/^Net wins in units of 10¹⁹ · estimates.*Red's wins \(\+\) minus Black's \(−\)/);
  await expect(page.locator(".results").first()).not.toContainText(/[×±≈]/);
  await expect(page.locator(".result").nth(3)).toContainText("ends game");
  const values = (await page.locator(".value").allTextContents()).map(Number);
  const heights = await page.locator(".signed").evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().height));
  expect([values.length, heights.length]).toEqual([6, 6]);
  values.forEach((value, index) => expect(heights[index] / heights[0]).toBeCloseTo(value / values[0], 1));
  const [board, figure, tile] = await Promise.all([game.board, page.locator(".value").first(), game.tiles.first()].map((part) => part.boundingBox()));
  expect(figure.y - board.y - board.height).toBeLessThan(12);
  expect(tile.y).toBeGreaterThan(figure.y + figure.height);
});

test("small counts are whole, point to their side, mark the highest, and can be shares", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await game.open("?size=4x4");
  await game.press("Analyze");
  await expect(page.locator(".value")).toHaveText(["+718,003", "-605,565", "-605,565", "+718,003"]);
  await expect(page.locator(".highest")).toHaveText(["+718,003", "+718,003"]);
  const [red, black] = await Promise.all([".signed.red", ".signed.black"].map((bar) => page.locator(bar).first().boundingBox()));
  expect(red.y + red.height).toBeCloseTo(black.y, 0);
  await page.getByLabel("As % of games").check();
  await expect(page.locator(".value")).toHaveText(["+6.0%", "-5.0%", "-5.0%", "+6.0%"]);
  await expect(page.locator(".legend").first()).toContainText("as % of games · exact, then rounded");
});

test("perfect play can be hidden, and a reload keeps that and Analyze", async ({ game, page }) => {
  await game.open("?size=3x3");
  await game.press("Analyze");
  await expect(game.tiles).toHaveCount(3);
  await game.press("Hide");
  await page.reload();
  await expect(page.locator(".value")).toHaveText(["+112", "+6", "+112"]);
  await page.locator(".result").first().click();
  await expect(page.locator("main")).not.toContainText(/Draw\b/);
  await game.press("Show");
  await expect(game.tiles).toHaveText(["Draw", "Draw", "Draw"]);
});

test("a tap or the focus opens a column's detail, and the legend is behind Help", async ({ game, page }) => {
  await game.open("?size=3x3");
  await game.press("Analyze");
  const detail = page.getByRole("region", { name: "Detail" });
  await page.getByRole("button", { name: /^Figures under 1: net wins \+112.*Draw/ }).click();
  await expect(detail.getByRole("definition")).toHaveText(["112", "224", "112", "96", "1,087"]);
  await game.keys("Tab");
  await expect(detail).toContainText("Column 2: Draw");
  await game.keys("Escape");
  await expect(detail).toHaveCount(0);
  await expect(page.getByText("does not show the best move")).toHaveCount(0);
  await game.press("Help");
  await expect(page.getByRole("dialog")).toContainText("does not show the best move");
});

test("after Stop, rough estimates stay as they are and marked, and a setting starts nothing", async ({ game, page }) => {
  await game.workers.hurry();
  game.workers.hold();
  await game.open("?size=10x10&connect=3");
  await game.press("Analyze");
  await game.workUntilEstimated();
  await expect(page.locator(".legend").first()).toContainText("rough");
  await game.press("Stop");
  await expect(page.locator(".legend").first()).toContainText("rough");
  await expect(game.progress).toContainText(/Stopped.*rough/);
  const figures = await game.rows.allTextContents();
  expect(figures).toHaveLength(10);
  await game.workers.release();
  await game.workers.still();
  await expect(game.rows).toHaveText(figures);
  await page.getByLabel("takes the win").check();
  await expect(page.locator(".legend").first()).toContainText("not counted");
  await expect(game.button("Stop")).toHaveCount(0);
});

test("long wins, draws and calls are a switch away", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("?size=4x4&analyze=1");
  const calls = game.figures("Recursion calls").first();
  await expect(calls).toHaveText("32,542,048");
  await expect(calls).toBeHidden();
  await page.getByLabel("Wins, draws and calls").check();
  await expect(calls).toBeVisible();
});
