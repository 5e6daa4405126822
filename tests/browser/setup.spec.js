// Choosing who plays, and what the page offers and says as the game goes.
import { expect, test } from "./game.js";

test("a first visit offers Random first, and names who is playing", async ({ game, page }) => {
  await game.open();
  await game.pick("Mode", "Computer");
  await expect(page.getByPlaceholder("You")).toBeVisible();
  await expect(game.button("Computer: Random")).toBeVisible();
  await expect(game.status).toHaveText("Your turn");
});

test("after a win, the next level is one tap away", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("?pos=121212");
  await game.pick("Level", "Easy");
  await game.play("1");
  await expect(game.status).toHaveText("You win!");
  await expect(page.locator(".strokes line")).toHaveCSS("animation-name", "draw");
  await game.press("Next level: Medium");
  await expect(game.button("Computer: Medium")).toBeVisible();
  await expect(game.discs).toHaveCount(0);
});

test("the arrow keys stay in Mode, and a digit after a size or a name drops a checker", async ({ game, page }) => {
  await game.open();
  await page.getByLabel("Two players").focus();
  for (const mode of ["Computer", "Watch", "Two players"]) {
    await game.keys("ArrowDown");
    await expect(page.getByRole("radio", { name: mode })).toBeFocused();
  }
  await page.getByLabel("Board size").focus();
  await game.choose("Board size", "8x8 board");
  await game.keys("4");
  await expect(page.locator(".cell")).toHaveCount(64);
  await page.getByLabel("Red's name").fill("Ann");
  await game.keys("Enter", "4");
  await game.expectMoves("44");
  await expect(page.getByLabel("Red's name")).toHaveValue("Ann");
});

test("two computers keep their levels and their pause, and go on after Undo", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await game.pick("Mode", "Watch");
  await game.pick("Red level", "Easy");
  await game.pick("Black level", "Medium");
  await game.pick("Mode", "Two players");
  await game.pick("Mode", "Watch");
  await expect(page.locator(".player")).toHaveText(["Computer: Easy", "Computer: Medium"]);
  await game.press("Start");
  await expect(game.discs).not.toHaveCount(0);
  await game.press("Pause");
  await game.press("Undo");
  const count = await game.discs.count();
  await game.press("Resume");
  await expect(game.discs).not.toHaveCount(count);
  await game.press("Pause");
  await game.pick("Size", "4x4");
  await page.clock.runFor(10_000);
  await game.workers.still();
  await expect(game.discs).toHaveCount(0);
});

test("a hint shows after a refusal, and says when all is lost", async ({ game }) => {
  await game.open("?pos=4664454417646623533");
  await game.play("4");
  await expect(game.remark).toHaveText("Column 4 is full.");
  await game.press("Hint");
  await expect(game.remark).toContainText("every column loses");
});

test("widening 3x3 gives the usual line, and an unusual one is stated by the board", async ({ game, page }) => {
  await game.open("?size=3x3");
  await expect(page.locator(".rule")).toHaveText("3 in a row");
  await game.choose("Width", "9");
  await expect(page.locator(".rule")).toHaveCount(0);
  await game.open("?connect=5");
  await expect(page.locator(".rule")).toHaveText("5 in a row");
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? "a double tap" : "a double click", () => {
    test.use({ hasTouch, viewport: { width: 390, height: 750 } });
    for (const name of ["Rematch", "Review"]) {
      test(`on ${name} is one action`, async ({ game, page }) => {
        await game.open("?pos=1212121");
        const { x, y, width, height } = await game.button(name).boundingBox();
        const point = [x + width / 2, y + height / 2];
        await (hasTouch ? Promise.all([page.touchscreen.tap(...point), page.touchscreen.tap(...point)]) : page.mouse.dblclick(...point));
        await expect(game.status).toHaveText(name === "Rematch" ? "Red's turn" : "Red wins!");
        await expect(page.locator(".review")).toHaveCount(name === "Rematch" ? 0 : 1);
        await expect(page.getByPlaceholder("Black")).toBeVisible();
      });
    }
  });
}

test("with Red and Yellow, nothing is called Black", async ({ game, page }) => {
  await game.open("?size=4x4&pos=1212&first=black");
  await game.pick("Colours", "Red and Yellow");
  const mentions = () => page.evaluate(() => document.querySelector(".page").outerHTML.match(/.{0,30}Black.{0,30}/g));
  await game.press("Analyze");
  await expect(game.progress).toContainText("are exact");
  for (const step of [() => page.locator(".result").first().click(), () => game.press("Help"), () => game.keys("Escape", "Escape", "1", "2", "1"), () => game.press("Review"), () => game.press("Saved games")]) {
    await step();
    expect(await mentions()).toBeNull();
  }
  await expect(game.saved).toContainText("Yellow won");
});

test("a move sounds and vibrates, until that is switched off", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.felt = { notes: 0, buzzes: 0 };
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.felt.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => ++window.felt.buzzes > 0;
  });
  await game.open();
  await game.play("4");
  await game.use((place) => place.getByLabel("Sound and vibration"), (box) => box.uncheck());
  await game.play("4");
  await game.expectMoves("44");
  expect(await page.evaluate(() => window.felt)).toEqual({ notes: 2, buzzes: 1 });
});
