// What the browser stores, and what happens when it cannot.
import { Game, expect, test } from "./game.js";

test("everything survives a reload and a later visit", async ({ game, page, context, site }) => {
  await game.open("?pos=121212");
  await game.setName("Black", "Jen");
  await game.play("1");
  await game.press("Rematch");
  await game.chooseRadio("Colours", "Red and Yellow");
  await game.play("44");
  await page.reload();
  await game.expectMoves("44");
  await page.close();
  const later = new Game(await context.newPage(), site);
  await later.open();
  await later.expectMoves("44");
  await later.expectName("Yellow", "Jen");
  await expect(later.page.locator(".score")).toHaveText("1 – 0");
});

test("Saved games lists each game, closes on Back, and opens a game", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date("2031-03-09T12:00:00Z"));
  await game.open("?pos=121212&size=5x4&first=black");
  await game.setName("Black", "Jen");
  await game.play("1");
  await page.clock.setFixedTime(new Date("2031-03-10T12:00:00Z"));
  await game.open("?pos=44");
  await game.press("Saved games");
  await page.reload();
  await expect(game.savedGames).toHaveText([
    /Unfinished · 2 moves.*7x6, 4 in a row · Mar 10, 2031/,
    /Jen won · 7 moves.*5x4, 4 in a row, Black first · Mar 9, 2031/,
  ]);
  await expect(game.savedGames.last().locator(".disc.black:not(.chip)")).toHaveCount(4);
  await page.goBack();
  await game.expectMoves("44");
  await game.press("Saved games");
  await game.button("Open").last().dblclick();
  await game.expectMoves("1212121");
  await expect(page).toHaveURL(game.site.url);
});

test("holding Enter or double-clicking deletes one game, and each deletion can be undone", async ({ game, page }) => {
  for (const moves of "123") await game.open(`?pos=${moves}`);
  await game.press("Saved games");
  await game.button("Delete").nth(1).focus();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await game.button("Delete").last().dblclick();
  await expect(game.button("Bring it back")).toHaveCount(2);
  await page.reload();
  await expect(game.savedGames).toHaveCount(1);
  await game.press("Deleted (2)");
  for (let row = 0; row < 2; row++) await game.button("Bring it back").first().click();
  await game.press("All (3)");
  await expect(game.savedGames).toHaveCount(3);
});

test("an export opens in another browser, and a second import adds nothing", async ({ game, browser, site }) => {
  for (const moves of ["1212121", "44"]) await game.open(`?pos=${moves}`);
  await game.press("Saved games");
  const download = await game.download("Export all games");
  const otherBrowser = new Game(await browser.newPage(), site);
  await otherBrowser.open();
  await otherBrowser.press("Saved games");
  for (const [file, message] of [
    [await download.path(), "2 games added."],
    [{ name: "cat.png", mimeType: "image/png", buffer: Buffer.from([137, 80, 78, 71]) }, "it is not UTF-8 text"],
    [await download.path(), "0 games added. 2 games already here."],
  ]) {
    await otherBrowser.page.getByLabel("Import games").setInputFiles(file);
    await expect(otherBrowser.alert).toContainText(message);
    await expect(otherBrowser.savedGames).toHaveCount(2);
  }
  await otherBrowser.page.close();
});

test("with storage really full, games stay in the tab, and erasing deleted ones makes room", async ({ game, page }) => {
  for (const moves of ["1", "2", "3"]) await game.open(`?pos=${moves}`);
  // Playing a move removes the stored previous game. If that were removed later, it would free space in the full
  // storage.
  await game.play("3");
  await game.press("Saved games");
  for (let row = 0; row < 2; row++) await game.button("Delete").last().click();
  await game.fillStorage();
  await game.press("Back to the board");
  await game.press("New game");
  await game.play("77");
  await expect(game.alert).toContainText("storage is full");
  await game.press("Saved games");
  page.on("dialog", (dialog) => dialog.accept());
  await game.press("Erase the deleted games");
  await expect(game.alert).toHaveCount(0);
  expect((await game.storedGames()).map(({ moves }) => moves).sort()).toEqual(["33", "77"]);
});

for (const [fault, message, breakStorage] of [
  ["blocked", "blocks storage", () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("", "SecurityError"); } });
    }
  }],
  ["full", "storage is full", () => {
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
  }],
]) {
  test(`storage that is ${fault} leaves a playable page`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open();
    await game.play("45");
    await game.expectMoves("45");
    await expect(game.alert).toContainText(message);
  });
}

test("what is copied can be imported, and a bad import loses nothing", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?pos=2&size=4x3&connect=3");
  const box = page.getByLabel("to import");
  for (const [button, text] of [
    ["Copy link", `${site.url}?pos=2&size=4x3&connect=3`],
    ["Copy moves", "2 (4x3, 3 in a row)"],
    ["Copy grid", "Line of 3\n. . . .\n. . . .\n. r . .\n"],
  ]) {
    await game.press("Share");
    await game.press(button);
    await expect.poll(() => game.clipboardText()).toBe(text);
    await game.play("1");
    await game.press("Share");
    await box.fill(text);
    await game.press("Import");
    await game.expectMoves("2");
  }
  await game.press("Share");
  await box.fill("1 2 9");
  await game.press("Import");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("move 3: there is no column 9");
  await expect(box).toHaveValue("1 2 9");
  await game.expectMoves("2");
});

test("a pasted board is shown, with how it was read, before it is imported", async ({ game, page }) => {
  await game.open("?pos=4");
  await game.press("Share");
  await page.getByLabel("to import").fill("[[0, 0, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0], [0, 1, 1, 0]]");
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText("Read a 4x4 grid, 4 in a row, by rows from the top: 1 is Red, 2 is Black. Black to move.");
  await expect(sheet.getByLabel("The board that was read")).toBeVisible();
  await game.expectMoves("4");
  await game.press("Import");
  await game.expectMoves("223");
});
