// Several real tabs on one storage, a tab of the last release among them.
import { Game, expect, test } from "./game.js";
import { DIST, LAST_RELEASE, WITHOUT_LAST_RELEASE } from "./site.js";

const linesOf = ({ moves, variations = [] }) => [moves, ...variations.map((line) => line.moves)];

test("a tab follows another's moves, theme and deletions", async ({ game, page }) => {
  await game.open("?pos=445");
  const other = await game.newTab();
  await other.play("11");
  await game.expectMoves("44511");
  await other.pick("Theme", "Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await game.press("Saved games");
  await other.open("?pos=7");
  await expect(game.saved).toHaveCount(2);
  await game.button("Delete").first().click();
  await other.expectMoves("");
  await other.press("Bring it back");
  await other.expectMoves("7");
});

test("two tabs that move in one game at the same instant lose no move", async ({ game }) => {
  await game.open("?size=10x10&connect=6&pos=5");
  const tabs = [game, await game.newTab()];
  const start = Date.now() + 1000;
  // Each keeps its thread busy until the moment, so that neither can hear of the other's move first.
  const race = async ([start, columns]) => {
    const played = [];
    const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
    for (let round = 0; round < 20; round++) {
      await sleep(start + 150 * round - 70 - Date.now());
      const shown = [...document.querySelectorAll(".moves .on-board b")].map((move) => move.textContent).join("");
      while (Date.now() < start + 150 * round);
      const column = columns[round % columns.length];
      document.querySelector(`[aria-label^="Column ${column},"]`).click();
      played.push(shown + column);
    }
    return played;
  };
  const played = await Promise.all(tabs.map((tab, index) => tab.page.evaluate(race, [start, [[1, 3, 4], [9, 7, 6]][index]])));
  for (const tab of tabs) {
    const lost = async () => {
      const lines = (await tab.stored()).flatMap(linesOf);
      return played.flat().filter((moves) => !lines.some((line) => line.startsWith(moves)));
    };
    await expect.poll(lost).toEqual([]);
    await expect(tab.page.locator(".moves li button")).toHaveCount(41);
  }
  const stored = await game.stored();
  expect(stored).toHaveLength(1);
  expect(stored[0].variations.length, "the tabs did clash").toBeGreaterThan(0);
});

test("two computers in one tab never disturb a game by hand in another", async ({ game }) => {
  await game.open("?size=10x10&connect=6");
  const watched = await game.newTab();
  await watched.pick("Mode", "Watch");
  await watched.pick("Watch pace", "Fast");
  await watched.press("Start");
  await expect(watched.discs).not.toHaveCount(0);
  const moves = "123456789".repeat(4);
  await game.play(moves);
  await game.page.reload();
  await game.expectMoves(moves);
  expect((await game.stored()).map(linesOf)).toEqual([[moves]]);
});

test("the computer answers once for two tabs, and still does if the first has closed", async ({ game, page }) => {
  await game.open();
  await game.pick("Mode", "Computer");
  await game.play("4");
  await expect(game.discs).toHaveCount(2);
  const other = await game.newTab();
  await game.play("1");
  await expect(other.discs).toHaveCount(4);
  await game.play("7");
  await page.close();
  await expect(other.discs).toHaveCount(6);
  expect((await other.stored()).map((stored) => linesOf(stored).length)).toEqual([1]);
});

test("another app's data under the old key is neither read nor touched", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("connect-four", '{"wins":3}'));
  await game.open();
  await game.play("45");
  await expect(game.alert).toHaveCount(0);
  expect(await game.stored()).toHaveLength(1);
  expect(await page.evaluate(() => localStorage["connect-four"])).toBe('{"wins":3}');
});

test("a tab of the last release that is still open loses nothing, before or after it reloads", async ({ game, context, site }) => {
  test.skip(...WITHOUT_LAST_RELEASE);
  site.folder = LAST_RELEASE;
  const old = new Game(await context.newPage(), site);
  await old.open();
  await old.page.getByLabel("Red's name").fill("Ann");
  await old.play("1212121");
  await old.press("Rematch");
  await old.play("44");

  site.folder = DIST;
  await game.open();
  await game.expectMoves("44");
  await expect(game.page.getByLabel("Red's name")).toHaveValue("Ann");
  await expect(game.page.locator(".score")).toHaveText("1 – 0");
  await old.play("5");
  await game.expectMoves("445");
  await game.play("3");
  await old.play("6");
  await game.expectMoves("4456");
  await old.press("New game");
  await old.play("77");
  await expect(old.alert).toHaveCount(0);
  await old.page.reload();
  await old.expectMoves("77");
  expect((await old.stored()).map(linesOf).sort()).toEqual([["1212121"], ["4456", "4453"], ["77"]]);
});
