// Times the page from a press of Review until the summary shows, for whole 7x6 games with the book loaded.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromiumOptions } from "../tests/browser/site.js";
import { chromium, quantile, site, targetPath } from "./page.mjs";

const GAME_COUNT = 30;
const program = targetPath("release/connect4");
const connect4 = (...args) => execFileSync(program, args, { encoding: "utf8" });

/** Returns the moves of a game between Medium and Hard. @param {number} seed */
function playGame(seed) {
  const [red, black] = seed % 2 ? ["medium", "hard"] : ["hard", "medium"];
  const played = connect4("play", "--red", red, "--black", black, "--seed", `${seed}`);
  return [...played.matchAll(/drops a checker in column (\d)/g)].map((match) => match[1]).join("");
}

const browser = await chromium.launch(chromiumOptions);
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const times = [];
  for (let seed = 0; seed < GAME_COUNT; seed++) {
    const moves = playGame(seed);
    // A hint on the empty board starts the worker and loads the book, and leaves the transposition table empty.
    await page.goto(`${site.url}?pos=`);
    await page.locator("#board").press("h");
    await page.getByText("Hint:").waitFor();
    await page.evaluate((game) => void (location.hash = `pos=${game}`), moves);
    const review = page.getByRole("button", { name: "Review", exact: true });
    times.push(await review.evaluate(async (button) => {
      const start = performance.now();
      button.click();
      while (!/%/.test(document.querySelector(".accuracy")?.textContent)) await new Promise((resolve) => setTimeout(resolve, 5));
      return performance.now() - start;
    }));
    const { accuracy } = JSON.parse(connect4("review", moves, "--format", "json"));
    assert.match(await page.locator(".accuracy").textContent(), new RegExp(`Red ${accuracy.red}% .* Black ${accuracy.black}% `), moves);
  }
  console.log(`\n== reviewing ${GAME_COUNT} games between Medium and Hard ==`);
  console.log([["median", 0.5], ["90th percentile", 0.9], ["slowest", 1]].map(([name, share]) => `${name} ${quantile(times, share).toFixed(0)} ms`).join(", "));
} finally {
  await browser.close();
  site.close();
}
