// Taking moves back, and trying other moves.
import { expect, test } from "./game.js";

test("a variation is listed, survives a reload, and leaves the game and its score alone", async ({ game, page }) => {
  await game.open();
  await game.play("1212121");
  await expect(game.button("Back to game")).toHaveCount(0);
  await game.press("Move 6: Black plays 2");
  await game.play("32");
  await page.reload();
  await game.expectMoves("12121232");
  await expect(game.status).toHaveText("Black wins this variation");
  await expect(page.getByRole("list", { name: "Variation" }).getByRole("button")).toHaveText(["7.3", "8.2"]);
  await expect(page.locator(".score")).toHaveText("1 – 0");
  await game.press("Back to game");
  await game.expectMoves("1212121");
});

test("the keys walk the variations, and delete one", async ({ game }) => {
  await game.open("?pos=4453");
  await game.pressKeys("Home", "4", "1", "2", "Home", "7");
  for (const [key, moves] of [["ArrowDown", "41"], ["End", "412"], ["ArrowUp", "7"], ["ArrowUp", "4"], ["ArrowDown", "7"], ["Delete", ""], ["Escape", "4453"]]) {
    await game.pressKeys(key);
    await game.expectMoves(moves);
  }
  await game.press("Restore deleted variations");
  await game.expectMoves("7");
});

test("a variation can be continued against the computer", async ({ game }) => {
  await game.open("?pos=4453");
  await game.pressKeys("Home", "1");
  await game.press("Play on against the computer");
  await expect(game.page.getByLabel("Level")).toHaveValue("Random");
  await game.expectMoves("1");
});
