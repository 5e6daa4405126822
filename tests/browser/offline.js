// Helpers for the tests of offline use, of hosting and of upgrades.
import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "./game.js";
import { withNewHashes } from "./policy.js";

/** Returns the name of a build's worker folder, such as `engine-123`. The name identifies the build. */
export const readEngineFolderName = async (folder) => (await readFile(`${folder}/index.html`, "utf8")).match(/engine-\d+/)[0];

/** Copies the build in `folder` to `next`, with other names for the page's and the worker's programs. */
export async function makeNextRelease(folder, next) {
  const id = (await readEngineFolderName(folder)).replace("engine-", "");
  const renamed = (text) => text.replaceAll(id, `${id.slice(1)}0`).replace(/\bapp-(?=[0-9a-f]{8})/g, "app-0");
  await cp(folder, next, { recursive: true });
  for (const file of await readdir(next)) await rename(join(next, file), join(next, renamed(file)));
  for (const file of ["index.html", "sw.js"]) await writeFile(join(next, file), withNewHashes(renamed(await readFile(join(next, file), "utf8"))));
}

/** Waits until a service worker answers the page's requests. */
export const waitForServiceWorker = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

/** Waits until the service worker of the build in `folder` has taken over. */
export async function waitForBuildInstalled(page, folder) {
  const isInstalled = async (id) => {
    const isStored = (await caches.keys()).some((name) => name.endsWith(id));
    const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
    return isStored && !installing && !waiting && active?.state === "activated";
  };
  const id = (await readEngineFolderName(folder)).replace("engine-", "");
  await expect.poll(() => page.evaluate(isInstalled, id)).toBe(true);
}

/** Analyses the open 3x3 board and plays a move, which shows that both the page and its workers have loaded. */
export async function expectAnalysisAndMoveWork(game) {
  await game.press("Analyze");
  await expect(game.tableCells("Net wins")).toHaveText(["112", "6", "112"]);
  await game.play("2");
  await game.expectMoves("2");
}

/** Stops the server, opens the page again, and checks that analysis and play still work. */
export async function expectOfflinePlay(game) {
  game.site.close();
  await game.open("?size=3x3");
  await expectAnalysisAndMoveWork(game);
}
