// Reviews, the course and the puzzles.
import { readFile } from "node:fs/promises";
import { Game, expect, test } from "./game.js";
import { waitForServiceWorker } from "./offline.js";

/** Solves the current exercise by following its hints, and returns the columns that were played. */
async function solveByHints(game) {
  const prompt = game.remark.getByText(/find|Keep up/i);
  let played = "";
  for (;;) {
    await expect(game.status.getByText("Solved").or(prompt)).toBeVisible();
    if ((await game.status.textContent()).includes("Solved")) return played;
    await game.pressKeys("h");
    await expect(game.remark).toContainText("Press again");
    await game.pressKeys("h");
    const column = await game.page.locator(".hinted button").textContent();
    await game.pressKeys(column);
    await expect(game.page.locator(".hinted")).toHaveCount(0);
    played += column;
  }
}

test("Learn is fetched when it is wanted, opens on the course, and Back returns to the game", async ({ game, page, site }) => {
  await game.open("?pos=44");
  expect(site.requests.filter((name) => name.endsWith(".txt"))).toEqual([]);
  await game.button("Learn").dblclick();
  await expect(game.status).toHaveText("Get four in a row");
  await game.play("1");
  await expect(game.remark).toHaveText("You could have won at once. The computer blocks column 4.");
  await expect(game.checkers).toHaveCount(8);
  await game.column(4).dblclick();
  await expect(game.status).toHaveText("Right!");
  await game.button("Next").dblclick();
  await expect(page).toHaveURL(/#course=wins-now&step=2$/);
  await page.reload();
  await expect(game.status).toHaveText("Get four across");
  await page.goBack();
  await game.expectMoves("44");
});

test("a chapter that is done is marked, and has puzzles to practise", async ({ game, page }) => {
  await game.open("#course=stacked-threats");
  await expect(game.status).toHaveText("Stack two threats");
  await game.play("1");
  await expect(page.locator(".mark.decisive")).toHaveCount(2);
  await game.press("Next");
  await game.play("6");
  await expect(page.getByLabel("Chapter").locator(":checked")).toHaveText("5. One threat over another ✓");
  await game.press("Practise");
  await expect(page.getByLabel("Theme").locator(":checked")).toHaveText("One threat over another");
  await solveByHints(game);
  await game.press("Lesson");
  await expect(page).toHaveURL(/#course=stacked-threats$/);
});

test("a review's mistake opens its chapter, and Back returns to the review", async ({ game, page }) => {
  await game.open("?pos=4545454&review=1");
  await page.locator(".marked-moves li", { hasText: "had to block" }).getByRole("button", { name: "Lesson" }).click();
  await expect(page.getByLabel("Chapter").locator(":checked")).toHaveText("2. Blocking");
  await page.goBack();
  await expect(page.locator(".review")).toBeVisible();
});

test("the daily puzzle follows the person's own date, and is marked when done", async ({ browser, site }) => {
  const visit = async (timezoneId, time) => {
    const game = new Game(await browser.newPage({ serviceWorkers: "block", timezoneId }), site);
    await game.page.clock.install({ time: new Date(time) });
    await game.open("#puzzles&set=daily");
    await expect(game.remark).toContainText("Find");
    return game;
  };
  const tokyo = await visit("Asia/Tokyo", "2031-03-08T20:00:00Z");
  const lima = await visit("America/Lima", "2031-03-10T02:00:00Z");
  const london = await visit("Europe/London", "2031-03-10T02:00:00Z");
  const [first, second, third] = [tokyo, lima, london].map((game) => game.page.url().split("&")[0]);
  expect([second === first, third === first]).toEqual([true, false]);

  const solution = await solveByHints(tokyo);
  await expect(tokyo.status).toHaveText("Solved, with help");
  for (const column of solution) {
    await expect(lima.page.locator(".live")).toBeVisible();
    await lima.play(column);
  }
  await expect(lima.status).toHaveText("Solved!");
  await lima.page.reload();
  await expect(lima.page.getByRole("radio", { name: "Daily ✓" })).toBeChecked();
  await expect(lima.page.getByRole("definition")).toHaveText([/^about 9\d0$/, "1", "1"]);
  await Promise.all([tokyo, lima, london].map((game) => game.page.close()));
});

test("the opening drill uses the book, and rejects a move that gives up the win", async ({ game, page }) => {
  await game.open("#puzzles&set=opening");
  await expect(game.remark).toContainText("can always win");
  await game.play("3");
  await expect(game.remark).toContainText("Column 4 would have kept it.");
  await game.play("4");
  await expect(game.remark).toContainText("Find a move that keeps the win.");
  await page.reload();
  await expect(game.checkers).toHaveCount(2);
});

test("if the puzzles cannot be fetched, the page says so and Next tries again", async ({ game, site }) => {
  site.tamper = (name, bytes) => (name === "puzzles.txt" ? null : bytes);
  await game.open("#puzzles");
  await expect(game.remark).toContainText("could not be loaded");
  site.tamper = (name, bytes) => bytes;
  await game.press("Next");
  await expect(game.remark).toContainText("Find");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test("the course and 2,000 puzzles or more work with the server gone", async ({ game, page, site }) => {
    const puzzleFile = await readFile(`${site.folder}/puzzles.txt`, "utf8");
    expect(puzzleFile.match(/^\d+\|/gm).length).toBeGreaterThanOrEqual(2000);
    await game.open();
    await waitForServiceWorker(page);
    site.close();
    await page.reload();
    await game.press("Learn");
    await expect(game.status).toHaveText("Get four in a row");
    await game.play("4");
    await expect(game.status).toHaveText("Right!");
    await game.chooseRadio("Learn", "Puzzles");
    await solveByHints(game);
    await expect(game.alert).toHaveCount(0);
  });
});
