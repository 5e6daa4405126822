import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "./game.js";

// scripts/test builds a second release there, whose page and worker both differ from dist/.
const NEXT = fileURLToPath(new URL("../../target/next-release", import.meta.url));
const engineOf = async (folder) => (await readFile(`${folder}/index.html`, "utf8")).match(/engine-\d+/)[0];
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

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

test("after one visit, play and Analyze work with the server gone", async ({ game, page, site }) => {
  await game.open();
  await controlled(page);
  site.close();
  await game.open("?size=3x3");
  await game.press("Analyze");
  await expect(game.figures("Net wins")).toHaveText(["112", "6", "112"]);
  await game.play("2");
  await game.expectMoves("2");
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
  const isInstalled = async (id) => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return !installing && !waiting && (await caches.keys()).some((name) => name.endsWith(id));
  };
  await expect.poll(() => next.page.evaluate(isInstalled, newEngine.replace("engine-", ""))).toBe(true);

  // The old tab has started no worker yet, and the server no longer has its files.
  await analyseWith(game, oldEngine);
  site.close();
  await page.reload();
  await analyseWith(game, newEngine);
});
