// Steps that the tests of offline use and of hosts share.
import { readFile } from "node:fs/promises";
import { expect } from "./game.js";

/** The name of a build's worker folder, which tells one build from another. */
export const readEngineFolderName = async (folder) => (await readFile(`${folder}/index.html`, "utf8")).match(/engine-\d+/)[0];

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

/** Analyses and plays on the 3x3 board that is open, which takes the page and its workers. */
export async function expectAnalysisAndMoveWork(game) {
  await game.press("Analyze");
  await expect(game.tableCells("Net wins")).toHaveText(["112", "6", "112"]);
  await game.play("2");
  await game.expectMoves("2");
}

/** Stops the server, and visits again. */
export async function expectOfflinePlay(game) {
  game.site.close();
  await game.open("?size=3x3");
  await expectAnalysisAndMoveWork(game);
}
