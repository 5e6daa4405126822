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
  await game.keys("Home", "4", "1", "2", "Home", "7");
  for (const [key, moves] of [["ArrowDown", "41"], ["End", "412"], ["ArrowUp", "7"], ["ArrowUp", "4"], ["ArrowDown", "7"], ["Delete", ""], ["Escape", "4453"]]) {
    await game.keys(key);
    await game.expectMoves(moves);
  }
  await game.press("Restore deleted variations");
  await game.expectMoves("7");
});

test("a variation is played on against the computer as a new game", async ({ game }) => {
  await game.open("?pos=4453");
  await game.keys("Home", "1");
  await game.press("Play on against the computer");
  await game.play("2");
  await expect(game.discs).toHaveCount(3);
  await game.press("Saved games");
  await expect(game.saved).toHaveText([/Computer: Random.*after 3 moves/, /after 4 moves, 1 variation/]);
});

test("Black may move first, and net wins stays Red's", async ({ game }) => {
  await game.open("?size=3x3&first=black");
  await expect(game.status).toHaveText("Black's turn");
  await game.press("Analyze");
  await expect(game.figures("Net wins")).toHaveText(["-112", "-6", "-112"]);
  await game.choose("Board size", "7x6 board");
  await expect(game.figures("Perfect play").nth(3)).toContainText("Black wins in 21");
});
