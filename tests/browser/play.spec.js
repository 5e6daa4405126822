// Playing a game on one device.
import { expect, test } from "./game.js";

const GAME_OVER_STATUS = /win|Draw/;

test("two people play to a win, then a rematch", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open();
  await game.setName("Red", "<b>Ann</b> with a name far too long");
  await expect(game.status).toHaveText("<b>Ann</b> with a na's turn (Red)");
  await game.play("112244553");
  await expect(game.status).toHaveText("<b>Ann</b> with a na wins!");
  await expect(page.locator(".cell.winning")).toHaveCount(5);
  await game.play("6");
  await expect(game.checkers).toHaveCount(9);
  await game.press("Rematch");
  await expect(game.checkers).toHaveCount(0);
  await expect(page.locator(".score")).toHaveText("1 – 0");
});

test("a full column is refused visibly and costs no turn", async ({ game, page }) => {
  await game.open();
  await game.play("1111111");
  await expect(page.locator(".remark .refusal")).toHaveText("Column 1 is full.");
  await expect(page.locator("#speech")).toHaveText("Column 1 is full.");
  await expect(game.status).toHaveText("Red's turn");
  await expect(game.checkers).toHaveCount(6);
});

test("the pointer previews the landing cell, and the checker falls to that cell", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("?pos=4");
  await game.column(4).hover();
  const cell = page.getByRole("img", { name: "Row 2, column 4" });
  await expect(cell.locator(".preview.black")).not.toHaveCSS("opacity", "0");
  await game.play("4");
  await expect(cell).toHaveAccessibleName("Row 2, column 4: Black, last move");
  await expect(cell.locator(".disc")).toHaveCSS("animation-name", "fall, settle");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } });
  test("one tap is one move", async ({ game }) => {
    await game.open();
    for (const column of [4, 3]) await game.column(column).tap();
    await game.expectMoves("43");
  });
});

test("a person as Black plays Perfect to the end", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await game.chooseComputerOption("You play", "Black");
  await game.chooseComputerOption("Level", "Perfect");
  for (;;) {
    await game.advanceClockUntilStatus(/Your turn|win|Draw/);
    if (GAME_OVER_STATUS.test(await game.status.textContent())) break;
    const before = await game.checkers.count();
    await page.getByRole("button", { name: /^Column \d, \d free/ }).first().click();
    await expect(game.checkers).not.toHaveCount(before);
  }
  await expect(game.status).toHaveText("The computer wins!");
});

test("two computers play to the end, and can be paused", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await game.chooseRadio("Mode", "Watch");
  await game.press("Start");
  await expect(game.checkers).not.toHaveCount(0);
  await game.press("Pause");
  await game.chooseRadio("Watch pace", "Fast");
  const count = await game.checkers.count();
  await page.clock.runFor(10_000);
  await expect(game.checkers).toHaveCount(count);
  await game.press("Resume");
  await game.advanceClockUntilStatus(GAME_OVER_STATUS);
});

test("the hint's column is marked on the board", async ({ game, page }) => {
  await game.open("?pos=445");
  await game.press("Hint");
  await game.press("Hint");
  await expect(game.remark).toHaveText(/^Hint: column [36]\./);
  await expect(page.locator(".hinted")).toHaveCount(1);
});

test("the board can have a preset size or a custom size", async ({ game, page }) => {
  await game.open();
  for (const [label, cells] of [["8x8", 64], ["4x4", 16], ["3x3", 9]]) {
    await game.chooseFromList("Board size", label);
    await expect(page.locator(".cell")).toHaveCount(cells);
  }
  await game.chooseFromList("Width", "10");
  await game.chooseFromList("Line length", "6");
  await expect(page.getByLabel("Board size")).toHaveValue("10x3");
  await expect(page.locator(".goal")).toHaveText("Get six in a row to win");
  await game.chooseFromList("Width", "4");
  await expect(page.getByLabel("Board size")).toHaveValue("4x3");
  await expect(page.locator(".goal")).toHaveText("Get four in a row to win");
});

test("undo, redo, the move list and the history keys", async ({ game, page }) => {
  await game.open();
  await game.play("123");
  await game.press("Undo");
  await game.press("Undo");
  await expect(game.status).toHaveText("Black's turn");
  await game.press("Redo");
  await game.expectMoves("12");
  await game.press("Move 1: Red plays 1");
  await game.expectMoves("1");
  for (const [key, moves] of [["End", "123"], ["ArrowLeft", "12"], ["Home", ""], ["ArrowRight", "1"]]) {
    await page.keyboard.press(key);
    await game.expectMoves(moves);
  }
});

test("in both themes an empty cell is pale, so it looks unlike either checker", async ({ game, page }) => {
  await game.open("?pos=123");
  const brightChannelsAt = async (name) => {
    const { x, y, width } = await page.getByRole("img", { name }).boundingBox();
    const pixel = await page.screenshot({ clip: { x: x + width / 2, y: y + 0.8 * width, width: 1, height: 1 } });
    return page.evaluate(async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((channel) => channel > 128);
    }, [...pixel]);
  };
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await brightChannelsAt("Row 1, column 1")).toEqual([true, false, false]);
    expect(await brightChannelsAt("Row 1, column 2")).toEqual([false, false, false]);
    expect(await brightChannelsAt("Row 1, column 4")).toEqual([true, true, true]);
  }
});
