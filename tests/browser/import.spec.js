// Importing files of games, as people save them, and exporting every game as PGN.
import { readFile } from "node:fs/promises";
import { expect, test } from "./game.js";
import { delayFiles } from "./site.js";

const GAME = '[Red "Zoë"]\n[Black "Bob"]\n\n1. a1 b1 2. a2 b2 3. a3 b3 {Too late.} 4. a4 1-0\n';
const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });

async function openSavedGames(game) {
  await game.open();
  await game.press("Saved games");
  return (files) => game.page.getByLabel("Import games").setInputFiles(files);
}

test("several files are imported at once, and what could not be read is listed", async ({ game, page }) => {
  const importFiles = await openSavedGames(game);
  await importFiles([
    file("club.pgn", `${GAME}\n[Red "Cy"]\n[Black "Di"]\n\n1. h1 *\n`),
    file("games.txt", "4455\n44\n"),
    file("episode.json", await readFile(new URL("../data/files/episode.json", import.meta.url))),
  ]);
  await expect(game.alert).toHaveText("4 games added. 1 game could not be read.");
  await expect(page.getByRole("region", { name: "Not imported" })).toContainText('club.pgn · "Cy" against "Di", at line 6');
  await game.press("Close the list");
  await expect(page.getByRole("region", { name: "Not imported" })).toHaveCount(0);

  const download = await game.download("Export as PGN");
  expect(download.suggestedFilename()).toMatch(/\.pgn$/);
  await importFiles(await download.path());
  await expect(game.alert).toHaveText("0 games added. 4 games already here.");
});

test("a file from Windows gives the same game, and one in another encoding is refused", async ({ game }) => {
  const importFiles = await openSavedGames(game);
  const windowsText = `\ufeff${GAME.replaceAll("\n", "\r\n")}`;
  for (const [buffer, message] of [
    [GAME, "1 game added."],
    [Buffer.from(windowsText, "utf16le"), "0 games added. 1 game already here."],
    [Buffer.from(GAME, "latin1"), "it is not UTF-8 text"],
    [windowsText, "0 games added. 1 game already here."],
  ]) {
    await importFiles(file("club.pgn", buffer));
    await expect(game.alert).toContainText(message);
  }
  await expect(game.savedGames).toContainText(["Zoë won"]);
});

test("an import shows its progress on a slow network, can be stopped, and reaches a second tab", async ({ game, page, site }) => {
  const release = delayFiles(site, "worker_bg.wasm");
  const importFiles = await openSavedGames(game);
  const other = await game.newTab();
  await other.press("Saved games");
  await page.bringToFront();
  await importFiles(file("many.pgn", GAME.repeat(300)));
  await expect(page.getByRole("progressbar", { name: "Reading the file…" })).toBeVisible();
  await game.press("Stop");
  await expect(game.alert).toContainText("0 games added. You stopped the import.");
  release();
  await importFiles(file("many.pgn", GAME.repeat(300)));
  await expect(game.alert).toHaveText("300 games added.");
  await expect(other.button("All (300)")).toBeVisible();
});

test("a file that is too big for the browser leaves room for the user's own games", async ({ game, page }) => {
  const importFiles = await openSavedGames(game);
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(250_000)));
  await game.fillStorage();
  await page.evaluate(() => localStorage.removeItem("room"));
  await importFiles(file("many.pgn", GAME.repeat(1000)));
  await expect(game.alert).toContainText("Storage is nearly full");
  const added = (await game.storedGames()).length;
  await expect(game.alert).toContainText(`${added} games added. Storage is nearly full, so the import stopped with ${1000 - added} games not stored`);
  await game.press("Back to the board");
  await game.play("44");
  await expect.poll(async () => (await game.storedGames()).length).toBe(added + 1);
});
