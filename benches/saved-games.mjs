// Times the page's start-up, a move, the list of saved games and Openings, with 5,000 saved games and with none.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromiumOptions } from "../tests/browser/site.js";
import { chromium, quantile, site } from "./page.mjs";

const SAVED_GAME_COUNT = 5000;
const ROUNDS = 15;
const MOVES = "444446634313311316116537556677";
const profiles = mkdtempSync(join(tmpdir(), "connect-four-"));

/**
 * Runs `work` in a new browser process, so that storage is read from disk. Each number of saved
 * `games` has a browser profile of its own.
 * @template T @param {number} games @param {(page: import("@playwright/test").Page) => Promise<T>} work
 */
async function inNewBrowser(games, work) {
  const context = await chromium.launchPersistentContext(join(profiles, `${games}`), { ...chromiumOptions, serviceWorkers: "block" });
  try {
    const [page] = context.pages();
    await page.addInitScript(() => {
      new MutationObserver(() => (window.drawnAt ??= document.getElementById("board") && performance.now())).observe(document, { childList: true, subtree: true });
    });
    await page.goto(site.url);
    await page.locator("#board").waitFor();
    return await work(page);
  } finally {
    await context.close();
  }
}

/** Has the page save one game, and replaces that game with `games` copies of it. @param {number} games */
const fillStorage = (games) =>
  inNewBrowser(games, async (page) => {
    await page.goto(`${site.url}?pos=${MOVES}`);
    await page.locator("#board").waitFor();
    await page.evaluate((count) => {
      const [key, text] = Object.entries(localStorage).find(([name]) => name.includes("/game/"));
      const { id } = JSON.parse(text);
      localStorage.clear();
      for (let copy = 0; copy < count; copy++) {
        const other = `${copy}`.padStart(id.length, "0");
        localStorage.setItem(key.replace(id, other), text.replace(id, other));
      }
    }, games);
    // The browser writes its storage to disk only after a few seconds.
    await page.waitForTimeout(8000);
  });

/** Returns the milliseconds until the board is first drawn, for one move, and to open the list of saved games and Openings. @param {number} games */
const measure = (games) =>
  inNewBrowser(games, async (page) => {
    const times = await page.evaluate(async (moves) => {
      const timeClick = async (button) => {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const start = performance.now();
        button().click();
        // The page acts and draws in microtasks, which end before this task begins.
        await scheduler.postTask(() => undefined, { priority: "user-blocking" });
        return performance.now() - start;
      };
      const buttonFinder = (name) => () => [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent).startsWith(name));
      const before = new Set(Object.keys(localStorage));
      let playing = 0;
      for (const column of moves) playing += await timeClick(buttonFinder(`Column ${column},`));
      const checkers = document.querySelectorAll("#board .disc:not(.preview)").length;
      const list = await timeClick(buttonFinder("Saved games"));
      const listed = buttonFinder("All (")().textContent;
      const openings = await timeClick(buttonFinder("Openings"));
      for (const key of Object.keys(localStorage)) if (!before.has(key) || key.endsWith("/board")) localStorage.removeItem(key);
      return { start: window.drawnAt, move: playing / moves.length, list, openings, checkers, listed };
    }, MOVES);
    assert.deepEqual([times.checkers, times.listed], [MOVES.length, `All (${(games + 1).toLocaleString("en")})`]);
    return times;
  });

try {
  const runs = { 0: [], [SAVED_GAME_COUNT]: [] };
  for (const games of [0, SAVED_GAME_COUNT]) await fillStorage(games);
  for (let round = 0; round < ROUNDS; round++) {
    for (const games of [0, SAVED_GAME_COUNT]) runs[games].push(await measure(games));
  }
  console.log(`\n== no saved games, and ${SAVED_GAME_COUNT}: median of ${ROUNDS} starts of the browser ==`);
  for (const part of ["start", "move", "list", "openings"]) {
    const [none, many] = [0, SAVED_GAME_COUNT].map((games) => quantile(runs[games].map((run) => run[part]), 0.5));
    console.log(`${part}: ${none.toFixed(1)} ms -> ${many.toFixed(1)} ms  ${(many / none).toFixed(2)}x`);
  }
} finally {
  site.close();
  rmSync(profiles, { recursive: true });
}
