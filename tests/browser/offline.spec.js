// Offline use, and the change from one release to the next.
import { execFileSync } from "node:child_process";
import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";
import { expect, test } from "./game.js";
import { waitForServiceWorker, readEngineFolderName, expectOfflinePlay, expectAnalysisAndMoveWork, waitForBuildInstalled, makeNextRelease } from "./offline.js";

test.use({ serviceWorkers: "allow" });

test("the page is installable as an app", async ({ game, page, context }) => {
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
  await waitForServiceWorker(page);
  await expectOfflinePlay(game);
});

test("the book's verdicts work with the server gone, once the book has been fetched", async ({ game, page, site }) => {
  await game.open();
  await waitForServiceWorker(page);
  await game.press("Analyze");
  await expect(game.tableCells("Perfect play").nth(3)).toContainText("Red wins in 21");
  site.close();
  await game.open("?pos=4");
  await game.press("Analyze");
  await expect(game.tableCells("Perfect play").nth(3)).toContainText("Red wins in 20");
});

test("a new release replaces the old, and the two never mix", async ({ game, page, site }, info) => {
  const nextRelease = info.outputPath("next-release");
  await makeNextRelease(site.folder, nextRelease);
  const [oldEngine, newEngine] = [await readEngineFolderName(site.folder), await readEngineFolderName(nextRelease)];
  expect(newEngine).not.toBe(oldEngine);
  const expectAnalysisBy = async (tab, engine) => {
    await expect(tab.analysisStatus).toContainText("are exact");
    expect(new Set(tab.page.workers().map((worker) => worker.url().match(/engine-\d+/)[0]))).toEqual(new Set([engine]));
  };
  await game.open("?size=4x4&pos=2");
  await waitForServiceWorker(page);

  site.folder = nextRelease;
  const next = await game.newTab();
  await next.expectMoves("2");
  await next.press("Analyze");
  await expectAnalysisBy(next, newEngine);
  await waitForBuildInstalled(next.page, nextRelease);

  // The old tab has started no worker yet, and the server no longer has its files.
  await game.press("Analyze");
  await expectAnalysisBy(game, oldEngine);
  site.close();
  await page.reload();
  await expectAnalysisBy(game, newEngine);
});

test("every file of the build is cached, except the book, the languages and the picture that only link previews show", async ({ game, page, site }) => {
  await game.open();
  await waitForServiceWorker(page);
  site.close();
  const files = (await readdir(site.folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !/^(sw\.js|preview\.png|book-\d+\.bin)$/.test(entry.name) && !entry.parentPath.includes("languages-"))
    .map((entry) => relative(site.folder, join(entry.parentPath, entry.name)));
  expect(files.length).toBeGreaterThan(8);
  for (const file of files) {
    expect(await page.evaluate((address) => fetch(address).then(({ ok }) => ok, String), file), file).toBe(true);
  }
});

test("the cached page is shown once the server has not answered for four seconds", async ({ game, page, context, site }) => {
  await game.open();
  await waitForServiceWorker(page);
  const [worker] = context.serviceWorkers();
  const timers = await worker.evaluateHandle(() => {
    const timers = [];
    self.setTimeout = (action, delay, value) => timers.push({ delay, fire: () => action(value) });
    return timers;
  });
  site.tamper = (name, bytes) => (name === "index.html" ? `${bytes}`.replace("<body>", '<body class="fresh">') : bytes);
  await game.open();
  await expect(page.locator("body")).toHaveClass("fresh");

  const pageRequested = new Promise((resolve) => {
    site.tamper = (name, bytes) => (name === "index.html" ? new Promise(resolve) : bytes);
  });
  const opened = game.open();
  await pageRequested;
  await timers.evaluate((all) => all.filter(({ delay }) => delay === 4000).forEach(({ fire }) => fire()));
  await opened;
  await expect(page.locator("body")).not.toHaveClass("fresh");
});

test("if the browser's cache cannot be read, the page and its workers come from the server", async ({ game, page, context }) => {
  await game.open();
  await waitForServiceWorker(page);
  await context.serviceWorkers()[0].evaluate(() => {
    caches.match = () => Promise.reject(new DOMException("", "UnknownError"));
  });
  await game.open("?size=3x3");
  await expectAnalysisAndMoveWork(game);
});

test("the book is named after its content, so that visitors fetch it again only when it changes", async ({ site }) => {
  const [book] = (await readdir(site.folder)).filter((file) => file.endsWith(".bin"));
  const [checksum] = execFileSync("cksum", [join(site.folder, book)], { encoding: "utf8" }).split(" ");
  expect(book, "BOOK_FILE_NAME in scripts/finish-dist/main.rs").toBe(`book-${checksum}.bin`);
});
