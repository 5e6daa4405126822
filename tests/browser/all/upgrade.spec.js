// Upgrades from each earlier release. scripts/build-releases builds the pages of those releases from git history.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../game.js";
import { waitForServiceWorker, readEngineFolderName, expectOfflinePlay, waitForBuildInstalled } from "../offline.js";
import { DIST } from "../site.js";

const releaseCommits = await readFile(new URL("../../../scripts/lib/releases.txt", import.meta.url), "utf8");

for (const commit of releaseCommits.trim().split("\n")) {
  test.describe(`from ${commit.slice(0, 7)}`, () => {
    const release = join(process.env.RELEASE_PAGES ?? "", commit);
    test.use({ serviceWorkers: "allow" });
    test.skip(!existsSync(release) && !process.env.CI, "scripts/build-releases has not built it");
    test.beforeEach(({ site }) => Object.assign(site, { folder: release, workerClock: null }));

    test("a user with the old service worker gets the new page, which then works offline", async ({ game, page, site }) => {
      const expectBuild = async (folder) => expect(page.locator("#worker")).toHaveAttribute("content", `${await readEngineFolderName(folder)}/loader.js`);
      await game.open();
      await waitForServiceWorker(page);
      await expectBuild(release);

      site.folder = DIST;
      await game.open();
      await expectBuild(DIST);
      await waitForBuildInstalled(page, DIST);
      await expectOfflinePlay(game);
      await expectBuild(DIST);
    });

    test("the old release's games, names and score survive the upgrade", async ({ game, page, site }) => {
      await game.open();
      await game.setName("Red", "Ann");
      await game.play("1212121");
      await game.press("Rematch");
      await game.play("44");
      // Check a column's label, which is the same in every release. The move list differs between releases.
      await expect(game.column(4)).toHaveAccessibleName("Column 4, 4 free");

      site.folder = DIST;
      await page.reload();
      await expect(page.locator("#worker")).toHaveAttribute("content", `${await readEngineFolderName(DIST)}/loader.js`);
      await game.expectMoves("44");
      await game.expectName("Red", "Ann");
      await expect(page.locator(".score")).toHaveText("1 – 0");
      await game.play("5");
      await game.press("Saved games");
      await expect(game.savedGames).toHaveText([/· 3 moves/, /Ann won · 7 moves/]);
      await expect(game.alert).toHaveCount(0);
    });
  });
}
