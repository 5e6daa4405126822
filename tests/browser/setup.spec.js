// Choosing the players, the board and the colours, and the choices that the page offers after a game.
import { expect, test } from "./game.js";

test("after a win, the next level is one tap away", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("?pos=121212");
  await game.chooseComputerOption("Level", "Easy");
  await game.play("1");
  await expect(game.status).toHaveText("You win!");
  await expect(page.locator(".strokes line")).toHaveCSS("animation-name", "draw");
  await game.press("Next level: 5");
  await expect(page.getByLabel("Level")).toHaveValue("Level 5");
  await expect(game.checkers).toHaveCount(0);
});

test("the arrow keys stay in Mode, and a digit that picks a size drops no checker", async ({ game, page }) => {
  await game.open();
  await page.getByLabel("Two players").focus();
  for (const mode of ["Computer", "Friend", "Watch", "Two players"]) {
    await game.pressKeys("ArrowDown");
    await expect(page.getByRole("radio", { name: mode })).toBeFocused();
  }
  await page.getByLabel("Board size").focus();
  await game.pressKeys("4");
  await expect(page.locator(".cell")).toHaveCount(16);
  await game.expectMoves("");
  await game.pressKeys("2");
  await game.expectMoves("2");
});

test("Settings says whether a new name is a new player, and a new size waits for the next game", async ({ game, page }) => {
  await game.open("?red=Ann&black=Bob");
  await game.play("1212121");
  await game.press("Settings");
  await page.getByLabel("Red's name").fill("Eve");
  await expect(page.getByText("Eve is a new player, and starts at 0.")).toBeVisible();
  await expect(page.locator(".score")).toHaveCount(0);
  await game.button("Same player").dblclick();
  await expect(page.locator(".score")).toHaveText("1 – 0");
  await game.chooseRadio("Size", "8x8");
  await expect(page.locator(".cell")).toHaveCount(42);
  await game.press("Start a new game");
  await expect(page.locator(".cell")).toHaveCount(64);
});

test("a name is an ordinary text field, whose caret stays where it is", async ({ game, page }) => {
  await game.open();
  await game.press("Settings");
  const name = page.getByLabel("Red's name");
  await name.fill("Dr Alex");
  await game.pressKeys("Home", "Delete", "Delete");
  await expect(page.locator("[role=status]")).toHaveText("Alex's turn (Red)");
  await page.keyboard.type("Ms");
  await expect(name).toHaveValue("Ms Alex");
});

test("each of two computers has its own level", async ({ game, page }) => {
  await game.open();
  await game.chooseRadio("Mode", "Watch");
  await game.chooseComputerOption("Red level", "Easy");
  await game.chooseComputerOption("Black level", "Medium");
  await page.reload();
  await expect(page.getByLabel("Red level")).toHaveValue("Easy");
  await expect(page.getByLabel("Black level")).toHaveValue("Medium");
});

test("with Red and Yellow, nothing is called Black", async ({ game, page }) => {
  await game.open("?size=4x4&pos=1212&first=black");
  await game.chooseRadio("Colours", "Red and Yellow");
  const mentionsOfBlack = () => page.evaluate(() => document.querySelector(".page").outerHTML.match(/.{0,30}Black.{0,30}/g));
  await game.press("Analyze");
  await expect(game.analysisStatus).toContainText("are exact");
  for (const step of [() => page.locator(".result").first().click(), () => game.press("Help"), () => game.pressKeys("Escape", "Escape", "1", "2", "1"), () => game.press("Review"), () => game.press("Saved games")]) {
    await step();
    expect(await mentionsOfBlack()).toBeNull();
  }
  await expect(game.savedGames).toContainText("Yellow won");
});

test("Black may move first", async ({ game }) => {
  await game.open();
  await game.chooseRadio("First move", "Black");
  await expect(game.status).toHaveText("Black's turn");
});
