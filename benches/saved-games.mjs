// Start-up and a move with 5,000 saved games, beside the same with none. scripts/bench runs it.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromiumOptions } from "../tests/browser/site.js";
import { chromium, quantile, site } from "./page.mjs";

const GAMES = 5000;
const ROUNDS = 15;
const MOVES = "444446634313311316116537556677";
const profiles = mkdtempSync(join(tmpdir(), "connect-four-"));

/**
 * Starts the browser afresh on a profile, so that its storage is read from disk.
 * @template T @param {number} games @param {(page: import("@playwright/test").Page) => Promise<T>} work
 */
async function visit(games, work) {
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

/** Copies one game that the page has saved. @param {number} games */
const fill = (games) =>
  visit(games, async (page) => {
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

/** The milliseconds to the first board, for one move, and to open the list. @param {number} games */
const measure = (games) =>
  visit(games, async (page) => {
    const times = await page.evaluate(async (moves) => {
      const timed = async (button) => {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const start = performance.now();
        button().click();
        // The page acts and draws in microtasks, which end before this task begins.
        await scheduler.postTask(() => undefined, { priority: "user-blocking" });
        return performance.now() - start;
      };
      const named = (name) => () => [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent).startsWith(name));
      const before = new Set(Object.keys(localStorage));
      let playing = 0;
      for (const column of moves) playing += await timed(named(`Column ${column},`));
      const discs = document.querySelectorAll("#board .disc:not(.preview)").length;
      const list = await timed(named("Saved games"));
      const listed = named("All (")().textContent;
      for (const key of Object.keys(localStorage)) if (!before.has(key) || key.endsWith("/board")) localStorage.removeItem(key);
      return { start: window.drawnAt, move: playing / moves.length, list, discs, listed };
    }, MOVES);
    assert.deepEqual([times.discs, times.listed], [MOVES.length, `All (${games + 1})`]);
    return times;
  });

try {
  const runs = { 0: [], [GAMES]: [] };
  for (const games of [0, GAMES]) await fill(games);
  for (let round = 0; round < ROUNDS; round++) {
    for (const games of [0, GAMES]) runs[games].push(await measure(games));
  }
  console.log(`\n== no saved games, and ${GAMES}: median of ${ROUNDS} starts of the browser ==`);
  for (const part of ["start", "move", "list"]) {
    const [none, many] = [0, GAMES].map((games) => quantile(runs[games].map((run) => run[part]), 0.5));
    console.log(`${part}: ${none.toFixed(1)} ms -> ${many.toFixed(1)} ms  ${(many / none).toFixed(2)}x`);
  }
} finally {
  site.close();
  rmSync(profiles, { recursive: true });
}
