// Sharing a game as a link that includes its variations, and sharing the board as a picture.
import { readFile } from "node:fs/promises";
import { Game, expect, test } from "./game.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a link opens the same game, variations and current move for somebody else", async ({ game, browser, site }) => {
  await game.open("?pos=4453");
  await game.pressKeys("Home", "1", "2", "End", "Escape", "ArrowLeft", "7");
  await game.press("Share");
  await game.press("Copy link");
  await expect(game.alert).toContainText("Copied");
  const link = await game.clipboardText();
  const friend = new Game(await browser.newPage(), site);
  await friend.page.goto(link);
  await friend.expectMoves("4457");
  await expect(friend.page.locator(".moves li b")).toHaveText([..."4124537"]);
  await friend.press("Back to game");
  await friend.expectMoves("4453");
  await friend.page.close();
});

/**
 * Runs in the page. Returns a PNG's size, and the colours of the first three cells in the board's bottom row. If
 * `bytes` is null, reads the PNG from the clipboard.
 * @param {number[] | null} bytes
 */
async function describePng(bytes) {
  const png = bytes ? new Blob([new Uint8Array(bytes)]) : await (await navigator.clipboard.read())[0].getType("image/png");
  const image = await createImageBitmap(png);
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return [image.width, image.height, ...[60, 160, 260].map((x) => canvas.getImageData(x, 628, 1, 1).data.slice(0, 3).join())];
}

test("the picture is copied and saved as a PNG of the board", async ({ game, page }) => {
  const expected = [720, 700, "224,49,43", "27,29,36", "243,245,250"];
  await game.open("?pos=12");
  await game.press("Share");
  const download = await game.download("Save picture");
  expect(download.suggestedFilename()).toBe("connect-four.png");
  expect(await page.evaluate(describePng, [...(await readFile(await download.path()))])).toEqual(expected);
  await game.press("Copy picture");
  await expect(game.alert).toContainText("Copied");
  expect(await page.evaluate(describePng, null)).toEqual(expected);
});

test("a game's link and picture have its players' names", async ({ game, page }) => {
  await game.open(`?red=${encodeURIComponent("<Ann> & co")}&black=Bob`);
  await game.play("1212121");
  await game.press("Share");
  const picture = await page.locator("#picture").evaluate(async (image) => (await image.decode(), decodeURIComponent(image.src)));
  expect(picture).toContain("Red: &lt;Ann&gt; &amp; co");
  await game.press("Copy link");
  const other = await game.newTab(new URL(await game.clipboardText()).search);
  await expect(other.status).toHaveText("<Ann> & co wins!");
  expect(await other.storedGames()).toHaveLength(1);
});

test("a browser that will not copy a picture points to Save picture", async ({ game, page }) => {
  await page.addInitScript(() => delete window.ClipboardItem);
  await game.open();
  await game.press("Share");
  await game.press("Copy picture");
  await expect(game.alert).toContainText("Use Save picture");
});
