// The rows of net wins and of perfect play, under the board.
import { readFile } from "node:fs/promises";
import { expect, test } from "./game.js";

test("the empty board has exact counts without a worker, and a bar's red and black parts differ by the net wins", async ({ game, page }) => {
  game.workers.startPaused();
  await game.open("?analyze=1");
  await expect(page.locator(".result")).toHaveText([507, 551, 624, 389, 624, 551, 507].map((figure) => `-${figure} septillion`));
  await expect(game.tableCells("Net wins").first()).toContainText("-507 septillion");
  await expect(game.analysisStatus).toContainText("One septillion is 1 followed by 24 zeros.");
  await game.press("As % of games");
  await expect(page.locator(".value").first()).toHaveText("-4.2%");
  await expect(game.tableCells("Net wins").first()).toContainText("-4.2%");
  const widths = await page.locator(".result .split-bar").first().locator("span").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().width));
  const [red, draws, black] = widths;
  expect((100 * (red - black)) / (red + draws + black)).toBeCloseTo(-4.2, 0);
});

test("estimates share one unit and one margin, an immediate win stands out, and each tile states its verdict", async ({ game, page }) => {
  game.workers.startPaused();
  await game.open("?pos=414141");
  await game.chooseFromList("Time limit", "1 minute");
  await game.press("Analyze");
  await game.runWorkersUntilEstimated();
  await game.workers.runUntil(async () => !(await game.verdictTiles.allTextContents()).join().includes("…"));
  await expect(game.verdictTiles).toHaveText(["Win in 8", "Lose in 1", "Lose in 1", "Win in 1", "Lose in 1", "Lose in 1", "Lose in 1"]);
  await game.press("Stop");
  await expect(page.locator(".legend").first()).toContainText(/^Net wins.* · estimates, up to ±[\d.]+ \w+illion.*Red wins \(\+\) Draws Black wins \(−\)/);
  const [unit] = (await page.locator(".legend").first().textContent()).match(/[a-z]+illion/);
  await expect(page.locator(".unit")).toHaveText(Array(6).fill(unit));
  await expect(page.locator(".result").nth(3)).toHaveText("Wins now");
  await expect(page.locator(".result[data-tag]")).toHaveCount(0);
  const [board, figure, tile] = await Promise.all([game.board, page.locator(".value").first(), game.verdictTiles.first()].map((part) => part.boundingBox()));
  expect(figure.y - board.y - board.height).toBeLessThan(12);
  expect(tile.y).toBeGreaterThan(figure.y + figure.height);
});

test("small counts are not rounded, the best net wins are marked, and on a phone the switch to percentages is in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await game.open("?size=4x4");
  await game.press("Analyze");
  await expect(page.locator(".value")).toHaveText(["+718,003", "-605,565", "-605,565", "+718,003"]);
  await expect(page.locator('[data-tag="top"]')).toHaveText(["+718,003 games", "+718,003 games"]);
  await expect(game.button("As % of games")).toBeInViewport({ ratio: 1 });
  await game.press("As % of games");
  await expect(page.locator(".value")).toHaveText(["+6.0%", "-5.0%", "-5.0%", "+6.0%"]);
  await expect(page.locator(".legend").first()).toContainText("exact, then rounded");
});

test("the column with the best net wins is marked as a trap if it is a mistake, and is unmarked once perfect play is hidden", async ({ game, page }) => {
  await game.open("?size=4x4&connect=3&pos=124&analyze=1");
  await expect(page.locator(".result[data-tag]")).toHaveAttribute("data-tag", "trap");
  await game.press("Hide");
  await expect(page.locator(".result[data-tag]")).toHaveCount(0);
  await expect(game.remark).toContainText("That need not be the best move.");
});

test("against the computer, the legend and the table call the user 'you'", async ({ game, page }) => {
  await game.open("?size=3x3&analyze=1");
  await game.chooseRadio("Mode", "Computer");
  await expect(page.locator(".figures")).toContainText(/yours minus the computer's.*You win \(\+\).*Perfect play for you/);
  await expect(game.tableCells("Your wins")).toHaveText(["224", "168", "224"]);
});

test("one button reveals the tools for a class, and they stay open after a reload", async ({ game, page }) => {
  await game.open("?size=4x4&pos=121212&analyze=1");
  const tools = page.getByRole("group", { name: "Tools for a class" });
  await expect(game.button("For a class")).toHaveAttribute("aria-expanded", "false");
  await expect(tools).toHaveCount(0);
  await game.press("For a class");
  await page.reload();
  await expect(tools.getByRole("button")).toHaveText(["Check my output", "Copy classic output", "Download CSV"]);
  await tools.getByLabel("takes the win").check();
  await expect(game.analysisStatus).toContainText("A win is there to take, so it is that one game.");
});

test("on a small laptop, the move list keeps every move of a game in view beside the table", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  game.workers.startPaused();
  await game.open("?pos=444444333333&analyze=1");
  const moves = page.locator(".moves li button");
  await expect(moves).toHaveCount(12);
  for (const move of await moves.all()) await expect(move).toBeInViewport({ ratio: 1 });
});

test("perfect play can be hidden, and after a reload it stays hidden and Analyze stays on", async ({ game, page }) => {
  await game.open("?size=3x3");
  await game.press("Analyze");
  await expect(game.verdictTiles).toHaveCount(3);
  await game.press("Hide");
  await page.reload();
  await expect(page.locator(".value")).toHaveText(["+112", "+6", "+112"]);
  await page.locator(".result").first().click();
  await expect(page.locator("main")).not.toContainText(/Draw\b/);
  await game.press("Show");
  await expect(game.verdictTiles).toHaveText(["Draw", "Draw", "Draw"]);
});

test("a tap or the focus opens a column's detail, and Help explains the figures", async ({ game, page }) => {
  await game.open("?size=3x3");
  await game.press("Analyze");
  const detail = page.getByRole("region", { name: "Detail" });
  await page.getByRole("button", { name: /^Figures under 1: net wins \+112.*Draw/ }).click();
  await expect(detail.getByRole("definition")).toHaveText(["112", "224", "112", "96", "1,087"]);
  await game.pressKeys("Tab");
  await expect(detail).toContainText("Column 2: Draw");
  await game.pressKeys("Escape");
  await expect(detail).toHaveCount(0);
  await expect(page.getByText("does not show the best move")).toHaveCount(0);
  await game.press("Help");
  await expect(page.getByRole("dialog")).toContainText("does not show the best move");
  const manifest = await readFile(new URL("../../Cargo.toml", import.meta.url), "utf8");
  await expect(page.getByRole("dialog")).toContainText(`Version ${manifest.match(/^version = "(.*)"/m)[1]}`);
});

test("after Stop, rough estimates stay unchanged and marked as rough, and changing a setting starts no count", async ({ game, page }) => {
  await game.workers.speedUpClock();
  game.workers.startPaused();
  await game.open("?size=10x10&connect=3");
  await game.press("Analyze");
  await game.runWorkersUntilEstimated();
  await expect(page.locator(".legend").first()).toContainText("rough");
  await game.press("Stop");
  await expect(page.locator(".legend").first()).toContainText("rough");
  await expect(game.analysisStatus).toContainText(/Stopped.*rough/);
  const figures = await game.tableRows.allTextContents();
  expect(figures).toHaveLength(10);
  await game.workers.resume();
  await game.workers.waitUntilIdle();
  await expect(game.tableRows).toHaveText(figures);
  await game.press("For a class");
  await page.getByLabel("takes the win").check();
  await expect(page.locator(".legend").first()).toContainText("not counted");
  await expect(game.button("Stop")).toHaveCount(0);
});

test("long figures for wins, draws and calls are hidden until a switch is turned on", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("?size=4x4&analyze=1");
  const calls = game.tableCells("Recursion calls").first();
  await expect(calls).toHaveText("32,542,048");
  await expect(calls).toBeHidden();
  await page.getByLabel("Wins, draws and calls").check();
  await expect(calls).toBeVisible();
});
