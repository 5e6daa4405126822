// Times a move in a game with 3,000 variations, and in the same game with few variations.
import assert from "node:assert/strict";
import { chromiumOptions } from "../tests/browser/site.js";
import { chromium, quantile, site } from "./page.mjs";

// With 30 variations the page lists them all. With 60 or 3,000, it lists only those near the current move.
const VARIATION_COUNTS = [30, 60, 3000];
const ROUNDS = 9;
const OPENING = "4444466343";
const MOVES = "13311316116537556677";

/** Returns distinct variations of six moves that branch off OPENING, in columns where no move ends the game. @param {number} count */
function makeVariations(count) {
  const columns = "1257";
  return Array.from({ length: count }, (_, index) => {
    const line = [...Math.floor(index / 10).toString(4).padStart(5, "0")].map((digit) => columns[digit]).reverse();
    return { moves: `${OPENING.slice(0, index % 10)}2${line.join("")}`, at: index + 1 };
  });
}

/** Returns the mean milliseconds from a click until the move is saved and laid out, and the number of elements on the page. */
async function measure(/** @type {import("@playwright/test").Browser} */ browser, /** @type {number} */ count) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}?pos=${OPENING}`);
  await page.locator("#board").waitFor();
  await page.evaluate((lines) => {
    const [key, text] = Object.entries(localStorage).find(([name]) => name.includes("/game/"));
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(text), variations: lines }));
  }, makeVariations(count));
  await page.reload();
  await page.locator("#board").waitFor();
  const result = await page.evaluate(async (moves) => {
    let total = 0;
    for (const column of moves) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      const start = performance.now();
      document.querySelector(`[aria-label^="Column ${column},"]`).click();
      // The page acts and draws in microtasks, which end before this task begins.
      await scheduler.postTask(() => document.body.offsetHeight, { priority: "user-blocking" });
      total += performance.now() - start;
    }
    const game = JSON.parse(Object.entries(localStorage).find(([name]) => name.includes("/game/"))[1]);
    return { move: total / moves.length, elements: document.querySelectorAll("*").length, stored: [game.moves, game.variations.length] };
  }, MOVES);
  await page.close();
  assert.deepEqual(result.stored, [OPENING + MOVES, count]);
  return result;
}

const browser = await chromium.launch(chromiumOptions);
try {
  const runs = VARIATION_COUNTS.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, count] of VARIATION_COUNTS.entries()) runs[index].push(await measure(browser, count));
  }
  console.log(`\n== ${VARIATION_COUNTS.join(", ")} variations: median of ${ROUNDS} games ==`);
  for (const part of ["move", "elements"]) {
    const medians = runs.map((results) => quantile(results.map((result) => result[part]), 0.5));
    console.log(`${part}: ${medians.map((median) => `${median.toFixed(1)} (${(median / medians[0]).toFixed(2)}x)`).join(", ")}`);
  }
} finally {
  await browser.close();
  site.close();
}
