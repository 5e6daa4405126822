// The list of saved games: its dates, its search, its notes about storage, and a large import.
import { fileURLToPath } from "node:url";
import { devices } from "@playwright/test";
import { expect, test } from "./game.js";

test.describe("in New Zealand", () => {
  test.use({ timezoneId: "Pacific/Auckland", locale: "en-US" });
  test("a game's time and an export's name are local", async ({ game, page }) => {
    await page.clock.setFixedTime(new Date("2031-03-09T20:15:00Z"));
    await game.open("?pos=44");
    await game.press("Saved games");
    await expect(game.savedGames).toHaveText([/Mar 10, 2031, 9:15\sAM/]);
    const download = await game.download("Export all games");
    expect(download.suggestedFilename()).toBe("connect-four-games-2031-03-10.json");
  });
});

test("a search narrows the list as it is typed, and typing in it triggers no shortcut", async ({ game, page }) => {
  for (const query of ["pos=1&red=Ann", "pos=2&red=Bob"]) await game.open(`?${query}`);
  await game.press("Saved games");
  await expect(game.savedGames).toHaveCount(2);
  const search = page.getByLabel("Search");
  await search.pressSequentially("ann 7x6");
  await expect(game.savedGames).toHaveText([/Ann/]);
  await search.press("?");
  await expect(search).toHaveValue("ann 7x6?");
  await expect(page.getByText("No game matches that.")).toBeVisible();
});

test("the browser is asked once to keep the storage, when there is a game in it, and a refusal is reported", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.persistResolvers = [];
    navigator.storage.persist = () => new Promise((resolve) => window.persistResolvers.push(resolve));
  });
  const persistRequestCount = () => page.evaluate(() => window.persistResolvers.length);
  await game.open();
  expect(await persistRequestCount()).toBe(0);
  await game.play("44");
  await expect.poll(persistRequestCount).toBe(1);
  await game.press("Saved games");
  await expect(page.getByText("Games are kept in this browser alone")).toBeVisible();
  await page.evaluate(() => window.persistResolvers[0](false));
  await expect(page.getByText("This browser may clear these games")).toBeVisible();
  expect(await persistRequestCount()).toBe(1);
});

test.describe("on an iPhone", () => {
  test.use({ hasTouch: true, userAgent: devices["iPhone 15"].userAgent });
  test("the list warns that Safari clears games, and that the installed page has none", async ({ game, page }) => {
    await game.open();
    await game.press("Saved games");
    await expect(page.getByText(/Safari may clear these games.*Home Screen starts without them/)).toBeVisible();
  });
});

test("an import that fills the storage stops, and reports how many games it stored", async ({ game, page }) => {
  const GAME_COUNT = 5000;
  await game.open("?pos=4453");
  const [template] = await game.storedGames();
  const games = Array.from({ length: GAME_COUNT }, (_, copy) => ({ ...template, id: `${copy}`.padStart(template.id.length, "0") }));
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(50_000)));
  await game.fillStorage();
  await page.evaluate(() => localStorage.removeItem("room"));
  await game.press("Saved games");
  const failedWrites = await page.evaluateHandle(() => {
    const [failedWrites, { setItem }] = [[], Storage.prototype];
    Storage.prototype.setItem = function (key, text) {
      failedWrites.push(key);
      setItem.call(this, key, text);
      failedWrites.pop();
    };
    return failedWrites;
  });
  const buffer = Buffer.from(JSON.stringify({ format: "connect-four-games", version: template.version, games }));
  await page.getByLabel("Import games").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await expect(game.alert).toContainText("the import stopped");
  const added = (await game.storedGames()).length - 1;
  expect(added).toBeGreaterThan(10);
  await expect(game.alert).toContainText(`${added} games added. Storage is full, so the import stopped with ${(GAME_COUNT - added).toLocaleString("en")} games not stored.`);
  await expect(game.button(`All (${added + 1})`)).toBeVisible();
  expect(await failedWrites.evaluate(({ length }) => length), "writes that were tried in vain").toBeLessThan(5);
});

test("the record against each level opens with one tap, and is not a row of the list", async ({ game, page }) => {
  await game.open();
  await game.press("Saved games");
  await page.getByLabel("Import games").setInputFiles(fileURLToPath(new URL("../data/storage-v2/levels.json", import.meta.url)));
  await page.getByText("Your record against the computer").click();
  await expect(page.getByText("Against Level 5: won 1, lost 0, drawn 0")).toBeVisible();
  await expect(game.savedGames).toHaveCount(1);
});
