import { readFile } from "node:fs/promises";
import { Game, expect, test } from "./game.js";
import { controlled } from "./offline.js";

/** Solves the puzzle on the board by its hints, and returns the columns played. */
async function solveByHints(game) {
  let played = "";
  for (;;) {
    await expect(game.status.getByText("Solved").or(game.page.locator(".live"))).toBeVisible();
    if ((await game.status.textContent()).includes("Solved")) return played;
    await game.keys("h", "h");
    const column = await game.page.locator(".hinted button").textContent();
    await game.keys(column);
    await expect(game.page.locator(".hinted")).toHaveCount(0);
    played += column;
  }
}

test("Puzzles is a second screen, fetched when it is wanted, and Back returns to the game", async ({ game, page, site }) => {
  await game.open("?pos=44");
  expect(site.requests).not.toContain("puzzles.txt");
  await game.button("Learn").dblclick();
  await expect(game.remark).toHaveText(/^Find the only move that (wins|saves the game)\.$/);
  await game.press("Next");
  await expect(page).toHaveURL(/#puzzle=\d+/);
  const discs = await game.discs.count();
  await page.reload();
  await expect(game.discs).toHaveCount(discs);
  await page.goBack();
  await game.expectMoves("44");
});

test("the daily puzzle is the same in another browser, by its link too, and builds a streak", async ({ game, page, browser, site }) => {
  // Both browsers must be in the same day, whenever the test runs.
  const noon = new Date("2031-03-09T12:00:00Z");
  await page.clock.install({ time: noon });
  await game.open("#puzzles");
  await expect(game.remark).toContainText("Find");
  await game.pick("Puzzles", "Daily");
  const solution = await solveByHints(game);
  await expect(game.status).toHaveText("Solved, with help");

  const other = new Game(await browser.newPage({ serviceWorkers: "block" }), site);
  await other.page.clock.install({ time: noon });
  await other.open(new URL(page.url()).hash);
  await expect(other.remark).toContainText("the only move");
  for (const column of solution) {
    await expect(other.page.locator(".live")).toBeVisible();
    await other.play(column);
  }
  await expect(other.status).toHaveText("Solved!");
  await other.page.reload();
  await expect(other.page.getByRole("definition")).toHaveText(["1 of 5", "1", "1"]);
  await other.press("Back to the board");
  await other.expectMoves("");
  await other.page.close();
});

test("a lesson is illustrated, and has puzzles to practise", async ({ game, page }) => {
  await game.open("#puzzles");
  await expect(game.remark).toContainText("Find");
  await game.press("Lessons");
  const dialog = page.getByRole("dialog");
  const label = await dialog.getByRole("option").last().textContent();
  await dialog.getByLabel("Lesson", { exact: true }).selectOption({ label });
  await expect(dialog.locator(".cell.last")).toHaveCount(1);
  await expect(dialog.locator("p")).toHaveText(/.{80}/);
  await game.press("Practise this");
  await solveByHints(game);
  await expect(game.remark).toContainText(label);
});

test("if the puzzles cannot be fetched, the page says so and Next tries again", async ({ game, site }) => {
  site.tamper = (name, bytes) => (name === "puzzles.txt" ? null : bytes);
  await game.open("#puzzles");
  await expect(game.remark).toContainText("could not be fetched");
  site.tamper = (name, bytes) => bytes;
  await game.press("Next");
  await expect(game.remark).toContainText("Find");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test("2,000 puzzles or more work with the server gone", async ({ game, page, site }) => {
    const pack = await readFile(`${site.folder}/puzzles.txt`, "utf8");
    expect(pack.match(/^\d+\|/gm).length).toBeGreaterThanOrEqual(2000);
    await game.open();
    await controlled(page);
    site.close();
    await page.reload();
    await game.press("Learn");
    await solveByHints(game);
    await expect(game.alert).toHaveCount(0);
  });
});
