// Writing notes on a game, and sending them as a link and as a file.
import { readFile } from "node:fs/promises";
import { Game, expect, test } from "./game.js";

test.use({ viewport: { width: 360, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] });

const NOTE = "<img src=x> 1 & u, a\n=1+1 {n}";
const field = (game, name) => game.page.getByRole("textbox", { name, exact: true });

/** Plays a game that Black loses, and annotates Black's last move. */
async function annotateLostGame(game, note) {
  await game.open("?red=Ann&black=Bob");
  await game.play("1212121");
  await game.press("Previous move");
  await field(game, "Note").fill(note);
  await game.press("?? Blunder");
  await field(game, "Title").fill("Club night");
}

async function savePgn(game) {
  const download = await game.download("Save PGN");
  expect(download.suggestedFilename()).toBe("Club-night.pgn");
  return { name: download.suggestedFilename(), mimeType: "text/plain", buffer: await readFile(await download.path()) };
}

async function openFile(game, file) {
  await game.open();
  await game.press("Saved games");
  await game.page.getByLabel("Import games").setInputFiles(file);
  await expect(game.savedGames).toContainText(["Club night"]);
  await game.press("Open");
}

async function expectAnnotatedGame(game, note) {
  await expect(field(game, "Title")).toHaveValue("Club night");
  await game.press("Move 6: Black plays 2, Blunder");
  await expect(field(game, "Note")).toHaveValue(note);
  await expect(game.button("?? Blunder")).toHaveAttribute("aria-pressed", "true");
}

test("the fields appear one at a time, and keys typed in a note are not shortcuts", async ({ game, page }) => {
  await game.open();
  await expect(field(game, "Note")).toHaveCount(0);
  await game.play("44");
  await expect(field(game, "Title")).toHaveCount(0);
  await field(game, "Note").pressSequentially(NOTE);
  await game.pressKeys("ArrowLeft", "Home", "Escape");
  await game.expectMoves("44");
  await expect(field(game, "Title")).toBeVisible();
  await page.reload();
  await expect(field(game, "Note")).toHaveValue(NOTE);
  await expect(page.locator(".moves .note")).toHaveText(NOTE);
  await game.press("Previous move");
  await expect(field(game, "Note")).toHaveValue("");
});

test("an annotated game opens whole in a new browser, from its link and from its file", async ({ game, page, browser, site }) => {
  await annotateLostGame(game, NOTE);
  await game.press("Share");
  const picture = await page.locator("#picture").evaluate(async (image) => (await image.decode(), decodeURIComponent(image.src)));
  expect(picture).toContain(">Club night<");
  expect(picture).toContain(">?? &lt;img src=x&gt; 1 &amp; u, a<");
  const file = await savePgn(game);
  await game.press("Copy PGN");
  await expect(game.alert).toContainText("Copied");
  expect(await game.clipboardText()).toBe(file.buffer.toString());
  await game.press("Share");
  await game.press("Copy link");
  await expect.poll(() => game.clipboardText()).toContain("#notes=");

  const [byLink, byFile] = [new Game(await browser.newPage(), site), new Game(await browser.newPage(), site)];
  await byLink.page.goto(await game.clipboardText());
  await openFile(byFile, file);
  for (const reader of [byLink, byFile]) {
    await expectAnnotatedGame(reader, NOTE);
    await reader.page.close();
  }
});

test("a game that is too long for a link is offered as a file, with nothing cut", async ({ game, page, browser, site }) => {
  const note = "word ".repeat(1900) + "end";
  await annotateLostGame(game, note);
  await game.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  await expect(game.button("Copy link")).toHaveCount(0);
  const reader = new Game(await browser.newPage(), site);
  await openFile(reader, await savePgn(game));
  await expectAnnotatedGame(reader, note);
  await reader.page.close();
});

test("a second tab follows a note as it is typed", async ({ game }) => {
  await game.open();
  await game.play("44");
  const other = await game.newTab();
  await field(game, "Note").pressSequentially("First.");
  await expect(field(other, "Note")).toHaveValue("First.");
  await field(other, "Note").fill("Second.");
  await expect(field(game, "Note")).toHaveValue("Second.");
});
