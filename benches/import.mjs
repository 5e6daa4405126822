// Times Import games on 500 games and on 5,000, and finds the longest that the page is unresponsive meanwhile.
import assert from "node:assert/strict";
import { chromiumOptions } from "../tests/browser/site.js";
import { chromium, quantile, site } from "./page.mjs";

const [FEW, MANY] = [500, 5000];
const ROUNDS = 5;
const MOVES = "444446634313311316116537556677";

/** Returns a file of `count` different games, each with names, a note and a result. @param {number} count */
function pgnFile(count) {
  const game = (_, index) => {
    const moves = [...MOVES.slice(0, 20 + (index % 10))].join(" ");
    return `[Event "League"]\n[Round "${index + 1}"]\n[Red "Ann"]\n[Black "Player ${index % 40}"]\n\n${moves} {Black resigns.} 1-0\n`;
  };
  return Array.from({ length: count }, game).join("\n");
}

/**
 * Imports `text` in a new browser. Returns the milliseconds until the page reports, those of its longest task, and
 * an export of the games.
 * @param {import("@playwright/test").Browser} browser @param {string} name @param {string} text @param {number} count
 */
async function measure(browser, name, text, count) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#saved-games`);
  await page.getByLabel("Import games").waitFor({ state: "attached" });
  const result = await page.evaluate(async ([name, text]) => {
    const files = new DataTransfer();
    files.items.add(new File([text], name));
    const input = document.querySelector("input[type=file]");
    input.files = files.files;
    const start = performance.now();
    input.dispatchEvent(new Event("change", { bubbles: true }));
    let [longest, last] = [0, start];
    while (!document.getElementById("notice")) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    return { time: last - start, longest, report: document.getElementById("notice").textContent };
  }, [name, text]);
  assert.equal(result.report, `${count.toLocaleString("en")} games added.`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export all games" }).click()]);
  const exported = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  await page.close();
  return { ...result, exported };
}

const browser = await chromium.launch(chromiumOptions);
try {
  const runs = { PGN: { [FEW]: [], [MANY]: [] }, export: { [FEW]: [], [MANY]: [] } };
  for (let round = 0; round < ROUNDS; round++) {
    for (const count of [FEW, MANY]) {
      const fromPgn = await measure(browser, "games.pgn", pgnFile(count), count);
      runs.PGN[count].push(fromPgn);
      runs.export[count].push(await measure(browser, "games.json", fromPgn.exported, count));
    }
  }
  console.log(`\n== importing ${FEW} games, and ${MANY}: median of ${ROUNDS} ==`);
  for (const [format, byCount] of Object.entries(runs)) {
    const median = (count, part) => quantile(byCount[count].map((run) => run[part]), 0.5);
    const [few, many] = [median(FEW, "time"), median(MANY, "time")];
    console.log(`${format}: ${few.toFixed(0)} ms -> ${many.toFixed(0)} ms  ${(many / few).toFixed(1)}x; longest wait for input ${median(MANY, "longest").toFixed(0)} ms`);
  }
} finally {
  await browser.close();
  site.close();
}
