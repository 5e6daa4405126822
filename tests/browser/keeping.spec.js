import { readFile } from "node:fs/promises";
import { Game, expect, test } from "./game.js";

const KEY = "connect-four";
const fixture = await readFile(new URL("../data/archive-v1.json", import.meta.url), "utf8");
const store = (page, text) =>
  page.addInitScript(([key, value]) => localStorage.length || localStorage.setItem(key, value), [KEY, text]);
const stored = (page) => page.evaluate(() => Object.values({ ...localStorage }));

test("everything survives a reload and a later visit", async ({ game, page, context, site }) => {
  await game.open("?pos=1212121");
  await game.press("Rematch");
  await page.getByLabel("Black's name").fill("Jen");
  await page.getByLabel("takes the win").check();
  await game.play("44");
  await page.reload();
  await game.expectMoves("44");
  await page.close();
  const later = new Game(await context.newPage(), site);
  await later.open();
  await later.expectMoves("44");
  await expect(later.page.getByLabel("Black's name")).toHaveValue("Jen");
  await expect(later.page.getByLabel("takes the win")).toBeChecked();
  await expect(later.page.locator(".score")).toHaveText("1 – 0");
});

test("version 1 of the stored data opens", async ({ game, page }) => {
  await store(page, fixture);
  await game.open();
  await game.expectMoves("44");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Black level")).toHaveValue("Hard");
});

test("a game that makes way for another can be had back", async ({ game, page }) => {
  await game.open();
  await game.play("44");
  await game.press("New game");
  await game.press("Go back to it");
  await game.expectMoves("44");
  await game.open("?pos=1");
  await game.unfold("Saved games (1)");
  await game.press("Delete");
  await game.press("Bring it back");
  await game.expectMoves("44");
  await page.reload();
  await game.unfold("Saved games (1)");
  await game.press("Open");
  await game.expectMoves("1");
});

test("two tabs keep a game each", async ({ game, context, site }) => {
  await game.open("?pos=4");
  const other = new Game(await context.newPage(), site);
  await other.open();
  await other.play("11");
  await game.play("77");
  for (const [tab, moves] of [[game, "477"], [other, "411"]]) {
    await tab.page.reload();
    await tab.expectMoves(moves);
  }
});

for (const [fault, words, breakStorage] of [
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
    await expect(game.alert).toContainText(words);
  });
}

for (const [words, text] of [["newer version", '{"version":2}'], ["damaged", fixture.slice(0, 99)]]) {
  test(`stored data that is ${words} is not overwritten`, async ({ game, page }) => {
    await store(page, text);
    await game.open();
    await game.play("45");
    await expect(game.alert).toContainText(words);
    expect(await stored(page)).toEqual([text]);
    if (words === "damaged") {
      await game.press("Set it aside and save afresh");
      expect((await stored(page)).sort()).toEqual([expect.stringContaining("[4,5]"), text]);
    }
  });
}

test("what is copied can be imported, and a bad import loses nothing", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?pos=2&size=4x3&connect=3");
  await game.unfold("Share and import");
  const box = page.getByLabel("to import");
  for (const [button, text] of [
    ["Copy link", `${site.url}?pos=2&size=4x3&connect=3`],
    ["Copy moves", "2"],
    ["Copy grid", "Line of 3\n. . . .\n. . . .\n. r . .\n"],
  ]) {
    await game.press(button);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
    await game.play("1");
    await box.fill(text);
    await game.press("Import");
    await game.expectMoves("2");
  }
  await box.fill("1 2 9");
  await game.press("Import");
  await expect(page.locator("details").getByRole("alert")).toContainText("move 3: there is no column 9");
  await expect(box).toHaveValue("1 2 9");
  await game.expectMoves("2");
});
