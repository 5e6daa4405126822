// The Openings screen, and the drill that starts from it.
import { expectAccessible } from "./axe.js";
import { expect, test } from "./game.js";

const ANN_AND_BOB = "red=Ann&black=Bob";

test("Openings counts the saved games, names a mistake, opens a game and starts the drill", async ({ game, page }) => {
  const counts = page.locator(".result .games");
  for (const moves of ["1212121", "7676767", "41212131"]) await game.open(`?pos=${moves}&${ANN_AND_BOB}`);
  await game.press("Saved games");
  await game.press("Openings");
  await expect(counts).toHaveText(["2", "0", "0", "1", "↔", "↔", "↔"]);
  await expect(page.getByRole("button", { name: /^Column 1: 2 games\. Won 2, drawn 0, lost 0\. Black wins/ })).toBeVisible();
  const mistake = page.locator(".mistakes li").first();
  await expect(mistake).toContainText("Given away 2 times out of 3. The usual mistake is column 1. Column 4 keeps the win.");
  await expectAccessible(page, "Openings");

  await game.pressKeys("4", "4");
  await expect(game.checkers).toHaveCount(2);
  await game.button("Show this position").first().click();
  await expect(game.checkers).toHaveCount(0);
  await expect(game.board).toBeInViewport();

  await game.pressKeys("7", "ArrowRight");
  await page.getByLabel("Player").selectOption({ label: "Bob" });
  await page.reload();
  await expect(game.remark).toHaveText("2 games reached this position. Won 0, drawn 0, lost 2.");

  const otherTab = await game.newTab(`?pos=1213141&${ANN_AND_BOB}`);
  await expect(game.remark).toContainText("3 games reached this position.");
  await otherTab.page.close();

  await game.button("Open").first().click();
  await expect(game.checkers).toHaveCount(2);
  await expect(game.button("Analyze")).toBeVisible();
  await page.goBack();

  await game.press("Practise as Black");
  await expect(game.status).toHaveText("You play Black");
  await page.reload();
  await expect(game.checkers).toHaveCount(3);
  await game.press("Back to Openings");
  await expect(game.remark).toHaveText("3 games reached this position. Won 0, drawn 0, lost 3.");
});
