// The tiles and the row of net wins under the board.
import { expect, test } from "./game.js";

test("tiles word each result, and net wins has one power of ten and one scale", async ({ game, page }) => {
  game.workers.hold();
  await game.open("?pos=414141");
  await game.choose("Time limit", "1 minute");
  await game.press("Analyze");
  // An earlier estimate may have another power of ten, and too few digits to check a bar against.
  const margins = () => page.locator(".margin").allTextContents();
  const isNarrow = async () => (await margins()).filter((margin) => /^±0\.0[1-5]$/.test(margin)).length === 6;
  await game.workers.workUntil(async () => (await isNarrow()) && !(await game.tiles.allTextContents()).includes("…"));
  await expect(game.tiles).toHaveText(["Win in 8", "Lose in 1", "Lose in 1", "Win in 1", "Lose in 1", "Lose in 1", "Lose in 1"]);
  await game.press("Stop");
  await expect(page.locator(".legend")).toContainText(/Net wins ×10²¹ estimates/);
  await expect(page.locator(".results")).not.toContainText("×");
  await expect(page.locator(".result").nth(3)).toContainText("ends game");
  const values = (await page.locator(".value").allTextContents()).map(Number);
  const heights = await page.locator(".signed").evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().height));
  expect([values.length, heights.length]).toEqual([6, 6]);
  values.forEach((value, index) => expect(heights[index] / heights[0]).toBeCloseTo(value / values[0], 1));
});

test("small counts are whole and large, point to their side, and can be shares", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await game.open("?size=4x4");
  await game.press("Analyze");
  await expect(page.locator(".value")).toHaveText(["+718,003", "-605,565", "-605,565", "+718,003"]);
  const [red, black] = await Promise.all([".signed.red", ".signed.black"].map((bar) => page.locator(bar).first().boundingBox()));
  expect(red.y + red.height).toBeCloseTo(black.y, 0);
  await game.press("%");
  await expect(page.locator(".value")).toHaveText([/^≈\+\d\.\d%$/, /^≈-\d\.\d%$/, /%/, /%/]);
  await game.press("%");
  await game.open("?pos=131152677162411774353223572");
  await game.press("Analyze");
  await expect(page.locator(".legend")).toContainText("exact");
  await expect(page.locator(".figures")).toContainText(/\+99,033|≈\+0\.99|≈\+9\.90/);
});

test("a tap or the focus opens a column's detail, and the legend is behind Help", async ({ game, page }) => {
  await game.open("?size=3x3");
  await game.press("Analyze");
  const detail = page.getByRole("region", { name: "Detail" });
  await page.getByRole("button", { name: /^Figures under 1: Draw.*\+112/ }).click();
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
  await expect(page.locator(".legend")).toContainText("rough");
  await game.press("Stop");
  await expect(page.locator(".legend")).toContainText("rough");
  await expect(game.progress).toContainText(/Stopped.*rough/);
  const figures = await game.rows.allTextContents();
  expect(figures).toHaveLength(10);
  await game.workers.release();
  await game.workers.still();
  await expect(game.rows).toHaveText(figures);
  await page.getByLabel("takes the win").check();
  await expect(page.locator(".legend")).toContainText("not counted");
  await expect(game.button("Stop")).toHaveCount(0);
});
