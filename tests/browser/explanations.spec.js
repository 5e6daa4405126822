// Threats, reasons, best lines and the review.
import { expect, test } from "./game.js";

// In this game, Black has a threat on an even row from move 14, and Red must play under the threat on move 37.
const GAME_MOVES = "44444663431331131611653755667777755522";
const cell = (page, row, column) => page.getByRole("img", { name: `Row ${row}, column ${column}:` });

test("the switch marks each threat with its row, and the cell beneath", async ({ game, page }) => {
  await game.open(`?pos=${GAME_MOVES.slice(0, 14)}`);
  await expect(page.locator(".mark")).toHaveCount(0);
  await game.pressKeys("t");
  await page.reload();
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/Black's threat on an even row/);
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/Red must not play here/);
  await expect(cell(page, 2, 2).locator(".threat")).toHaveAttribute("data-sign", "even");
});

test("by keyboard, a column gives its reason, and its line is stepped through and kept", async ({ game, page }) => {
  await game.open(`?pos=${GAME_MOVES.slice(0, 28)}`);
  await game.pressKeys("a");
  await page.getByRole("button", { name: /^Figures under 7/ }).focus();
  await expect(game.remark).toContainText("will run out of other moves");
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/Black's winning cell/);
  await page.clock.install();
  await game.button("Show me").press("Enter");
  await expect(page.locator(".ghost")).not.toHaveCount(0);
  await expect.poll(() => page.clock.runFor(900).then(() => page.locator(".ghost").count()), { intervals: [20] }).toBe(10);
  await game.pressKeys("ArrowLeft", "ArrowLeft");
  await expect(page.locator(".ghost")).toHaveCount(8);
  await expect(game.remark).toContainText("Black would play column");
  await game.button("Keep as a variation").press("Enter");
  await game.pressKeys("End");
  await expect(game.status).toHaveText("Black wins this variation");
  await game.press("Back to game");
  await game.expectMoves(GAME_MOVES.slice(0, 28));
});

test("a review opens on its turning point, marks it, and its better move can be tapped", async ({ game, page }) => {
  await game.open(`?pos=${GAME_MOVES}`);
  await game.press("Review");
  await expect(game.status).toHaveText("Move 15: Turning point");
  await game.expectMoves(GAME_MOVES.slice(0, 15));
  await expect(page.locator(".lead")).toContainText("Move 15 was the turning point");
  await expect(page.locator(".accuracy")).toHaveText(/Red \d+% over 18 moves, Black \d+% over 17 moves/);
  await expect(page.locator(".chances")).toContainText("Red's chances: about 33%. With perfect play: a win in 12 moves for Black.");
  await expect(page.locator(".bar").nth(14)).toHaveAttribute("style", "--chances: 33%");
  await expect(page.locator(".moves i")).toHaveCount(GAME_MOVES.length);
  await expect(game.button("Move 15: Red plays 1, Mistake")).toHaveAttribute("aria-current", "step");
  await expect(cell(page, 3, 1)).toHaveAccessibleName(/Mistake/);
  await expect(cell(page, 5, 3)).toHaveAccessibleName(/the better move/);
  await game.play("3");
  await game.expectMoves(`${GAME_MOVES.slice(0, 14)}3`);
  await game.press("Back to game");
  await game.expectMoves(GAME_MOVES.slice(0, 14));
  await game.press("Close review");
  await game.expectMoves(GAME_MOVES);
});

test("an unfinished game is reviewed, and its mistake is retried with the answer hidden", async ({ game, page }) => {
  await game.open("?pos=4455");
  await game.press("Review");
  await expect(page.locator(".lead")).toContainText("Move 4");
  await game.press("Learn from your mistakes");
  await expect(game.remark).toContainText("You went wrong here");
  await expect(page.locator(".learn-footer")).toContainText("Mistake 1 of 1");
  await expect(page.locator(".mark, .hinted")).toHaveCount(0);
  await game.play("5");
  await expect(game.status).toHaveText("Column 5 loses");
  await expect(game.remark).toContainText("only one can be blocked");
  await game.play("3");
  await expect(game.status).toHaveText("Solved!");
  await game.press("Done");
  await expect(page.locator(".review")).toBeVisible();
  await game.expectMoves("4455");
});

test("on a large board, guesses never look like verdicts", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await game.workers.speedUpClock(30);
  await game.open("?pos=4511&size=8x8&analyze=1");
  await expect(game.verdictTiles).toHaveText(Array(8).fill(/^(leans (Red|Black)|un\u00ADclear )$/));
  await expect(game.verdictTiles.first()).toHaveCSS("border-style", "dashed");
  await expect(page.getByRole("button", { name: /Not proven.*☆/ })).toHaveCount(1);
  await expect(page.locator(".tile.best")).toHaveCount(0);
  await expect(page.locator(".perfect")).toContainText("dashed: a guess, ☆ best");
  await game.press("Analyze");
  await game.press("Review");
  await expect(page.locator(".review")).toContainText("Too little is proven");
  await expect(game.remark).toContainText("As a guess");
  await expect(page.locator(".bar.guessed")).toHaveCount(4);
});
