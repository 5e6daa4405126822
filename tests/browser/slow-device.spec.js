// Tests the page on a processor so slow that each render takes several frames.
import { expect, test } from "./game.js";

/**
 * Runs in the page. Records any parts of the page that disagree, at each moment when the browser could paint or handle
 * a key.
 */
function watchForPartialDraws() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const observations = { changes: 0, problems: new Set() };
  new MutationObserver(() => {
    observations.changes++;
    const sheet = document.querySelector("dialog");
    const isRedsTurn = all("#board .disc:not(.preview)").length % 2 === 0;
    [
      isRedsTurn !== document.querySelector("[role=status]").textContent.startsWith("Red") && "the board is behind the status",
      sheet.open !== (sheet.textContent !== "") && "a sheet is open and empty, or full and closed",
    ].filter(Boolean).forEach((problem) => observations.problems.add(problem));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  return observations;
}

test("on a slow device, the page is never left half drawn", async ({ game, page }) => {
  await game.workers.speedUpClock(100);
  await page.setViewportSize({ width: 1440, height: 900 });
  await game.open("?size=10x10&pos=556");
  const observations = await page.evaluateHandle(watchForPartialDraws);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await game.press("Analyze");
  await expect(game.tableCells("Perfect play").filter({ hasText: "☆" })).toBeVisible();
  await game.play("47");
  await game.expectMoves("55647");
  await game.press("Settings");
  await game.press("Close");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await observations.evaluate(({ changes }) => changes)).toBeGreaterThan(5);
  expect(await observations.evaluate(({ problems }) => [...problems])).toEqual([]);
});
