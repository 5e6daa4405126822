import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "./game.js";
import { controlled, engineOf, expectOfflinePlay, installed } from "./offline.js";
import { LAST_RELEASE, WITHOUT_LAST_RELEASE } from "./site.js";

// scripts/test builds a second release there, whose page and worker both differ from dist/.
const NEXT = fileURLToPath(new URL("../../target/next-release", import.meta.url));

test.use({ serviceWorkers: "allow" });

test("it is installable", async ({ game, page, context }) => {
  await game.open();
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, sizes } of icons) {
    const size = await page.evaluate(async (address) => {
      const image = await createImageBitmap(await (await fetch(address)).blob());
      return `${image.width}x${image.height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("after one visit, play and Analyze work with the server gone", async ({ game, page }) => {
  await game.open();
  await controlled(page);
  await expectOfflinePlay(game);
});

test("so do the book's verdicts, once it has been fetched", async ({ game, page, site }) => {
  await game.open();
  await controlled(page);
  await game.press("Analyze");
  await expect(game.figures("Perfect play").nth(3)).toContainText("Red wins in 21");
  site.close();
  await game.open("?pos=4");
  await game.press("Analyze");
  await expect(game.figures("Perfect play").nth(3)).toContainText("Red wins in 20");
});

test("a new release replaces the old, and the two never mix", async ({ game, page, context, site }) => {
  const [oldEngine, newEngine] = [await engineOf(site.folder), await engineOf(NEXT)];
  expect(newEngine).not.toBe(oldEngine);
  const analyseWith = async (tab, engine) => {
    await tab.press("Analyze");
    await expect(tab.progress).toContainText("are exact");
    expect(new Set(tab.page.workers().map((worker) => worker.url().match(/engine-\d+/)[0]))).toEqual(new Set([engine]));
  };
  await game.open("?size=4x4&pos=2");
  await controlled(page);

  site.folder = NEXT;
  const next = new game.constructor(await context.newPage(), site);
  await next.open();
  await next.expectMoves("2");
  await analyseWith(next, newEngine);
  await installed(next.page, NEXT);

  // The old tab has started no worker yet, and the server no longer has its files.
  await analyseWith(game, oldEngine);
  site.close();
  await page.reload();
  await analyseWith(game, newEngine);
});

test("every file of the build is stored, but for the book and the picture that only link previews show", async ({ game, page, site }) => {
  await game.open();
  await controlled(page);
  site.close();
  const files = (await readdir(site.folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !/^(sw\.js|preview\.png|book-\d+\.bin)$/.test(entry.name))
    .map((entry) => relative(site.folder, join(entry.parentPath, entry.name)));
  expect(files.length).toBeGreaterThan(8);
  for (const file of files) {
    expect(await page.evaluate((address) => fetch(address).then(({ ok }) => ok, String), file), file).toBe(true);
  }
});

test("the stored page is shown once the server has kept silent for four seconds", async ({ game, page, site }) => {
  await game.open();
  await controlled(page);
  const answerAfter = (ms) => async (name, bytes) => {
    if (name !== "index.html") return bytes;
    await sleep(ms, null, { ref: false });
    return `${bytes}`.replace("<title>", "<title>Fresh ");
  };
  site.tamper = answerAfter(2000);
  await game.open();
  await expect(page).toHaveTitle(/Fresh/);

  site.tamper = answerAfter(600_000);
  await game.open();
  await expect(page).not.toHaveTitle(/Fresh/);
  const waited = await page.evaluate(() => performance.getEntriesByType("navigation")[0].responseEnd);
  expect(waited).toBeGreaterThan(3900);
  expect(waited).toBeLessThan(7000);
});

test("a visitor with the last release's service worker gets this page, and then has it offline", async ({ game, page, site }) => {
  test.skip(...WITHOUT_LAST_RELEASE);
  const current = site.folder;
  const engine = page.locator("#worker");
  site.folder = LAST_RELEASE;
  await game.open();
  await controlled(page);
  await expect(engine).toHaveAttribute("content", `${await engineOf(LAST_RELEASE)}/loader.js`);

  site.folder = current;
  await game.open();
  await expect(engine).toHaveAttribute("content", `${await engineOf(current)}/loader.js`);
  await installed(page, current);
  await expectOfflinePlay(game);
  await expect(engine).toHaveAttribute("content", `${await engineOf(current)}/loader.js`);
});

test("the book keeps its name, so nobody fetches it again", async ({ site }) => {
  // What `cksum assets/book-7x6.bin` prints.
  expect(await readdir(site.folder)).toContain("book-4030179447.bin");
});
