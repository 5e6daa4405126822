// Several tabs of one browser, which share localStorage.
import { expect, test } from "./game.js";

const moveSequencesOf = ({ moves, variations = [] }) => [moves, ...variations.map((line) => line.moves)];

test("a tab follows another's moves, theme and deletions", async ({ game, page }) => {
  await game.open("?pos=445");
  const other = await game.newTab();
  await other.play("11");
  await game.expectMoves("44511");
  await other.chooseRadio("Theme", "Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await game.press("Saved games");
  await other.open("?pos=7");
  await expect(game.savedGames).toHaveCount(2);
  await game.button("Delete").first().click();
  await other.expectMoves("");
  await other.press("Bring it back");
  await other.expectMoves("7");
});

test("two tabs that move in one game at the same instant lose no move", async ({ game, context }) => {
  await context.addInitScript(() => {
    addEventListener("storage", (event) => window.delayedStorageEvents?.push(event) && event.stopImmediatePropagation());
  });
  await game.open("?size=10x10&connect=6&pos=5");
  const tabs = [game, await game.newTab()];
  // Runs in the page. Until the returned function is called, the tab receives no storage events, and reads a snapshot
  // of localStorage.
  const isolateFromOtherTabs = () => {
    const before = { ...localStorage };
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      return this === localStorage ? (before[key] ?? null) : getItem.call(this, key);
    };
    window.delayedStorageEvents = [];
    return () => {
      Storage.prototype.getItem = getItem;
      const events = window.delayedStorageEvents;
      window.delayedStorageEvents = null;
      for (const event of events) dispatchEvent(new StorageEvent("storage", event));
    };
  };
  const played = [];
  for (const columns of ["19", "37", "46", "19"]) {
    const releaseHandles = await Promise.all(tabs.map((tab) => tab.page.evaluateHandle(isolateFromOtherTabs)));
    for (const [index, tab] of tabs.entries()) {
      await tab.play(columns[index]);
      await expect(tab.page.locator(".moves .on-board b").last()).toHaveText(columns[index]);
      played.push((await tab.page.locator(".moves .on-board b").allTextContents()).join(""));
    }
    for (const releaseHandle of releaseHandles) await releaseHandle.evaluate((release) => release());
    for (const tab of tabs) await expect(tab.page.locator(".moves li button")).toHaveCount(1 + played.length);
  }
  for (const tab of tabs) {
    const findLostMoves = async () => {
      const lines = (await tab.storedGames()).flatMap(moveSequencesOf);
      return played.filter((moves) => !lines.some((line) => line.startsWith(moves)));
    };
    await expect.poll(findLostMoves).toEqual([]);
  }
  const stored = await game.storedGames();
  expect(stored).toHaveLength(1);
  expect(stored[0].variations.length, "the tabs did clash").toBeGreaterThan(0);
});

test("the computer answers once for two tabs, and still does if the first has closed", async ({ game, page, context }) => {
  await context.clock.install();
  await game.open();
  await game.chooseRadio("Mode", "Computer");
  await game.play("4");
  await expect(game.checkers).toHaveCount(2);
  const other = await game.newTab();
  await context.clock.pauseAt(Date.now() + 3_600_000);
  await game.play("1");
  await expect(other.checkers).toHaveCount(3);
  await context.clock.runFor(1000);
  await expect(other.checkers).toHaveCount(4);
  await game.play("7");
  await expect(other.checkers).toHaveCount(5);
  await page.close();
  await context.clock.runFor(5000);
  await expect(other.checkers).toHaveCount(6);
  expect((await other.storedGames()).map((stored) => moveSequencesOf(stored).length)).toEqual([1]);
});

test("the script that sets the first theme leaves another app's data under the old key alone", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("connect-four", '{"wins":3}'));
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
  expect(await page.evaluate(() => localStorage["connect-four"])).toBe('{"wins":3}');
});
