// How the page chooses its language, and fetches it.
import { labelTranslator, readSource } from "./catalogue.js";
import { expect, test } from "./game.js";
import { makeNextRelease, waitForBuildInstalled } from "./offline.js";
import { delayFiles } from "./site.js";

const [german, french, spanish] = ["de", "fr", "es"].map((code) => labelTranslator(readSource(code)));
const fetchedLanguages = (site) => [...new Set(site.requests.flatMap((name) => name.match(/^languages-\d+\/(.*)\.txt/)?.[1] ?? []))];
const button = (page, name) => page.getByRole("button", { name });

async function expectLanguage(page, code, label) {
  await expect(page.locator("html")).toHaveAttribute("lang", code);
  await expect(button(page, label("Analyze"))).toBeVisible();
  await expect(page).toHaveTitle(label("Connect Four"));
}

async function chooseLanguage(page, label, name) {
  await button(page, label("Settings")).click();
  await page.getByLabel(label("Language")).selectOption(name);
}

test("a browser in a language that the page lacks gets its next choice, or else English with no download", async ({ game, page, site }) => {
  const preferLanguages = (tags) => page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value, configurable: true }), tags);
  await preferLanguages(["ja", "en-US@posix"]);
  await game.open();
  await expect(game.status).toHaveText("Red's turn");
  expect(fetchedLanguages(site)).toEqual([]);
  await preferLanguages(["ja", "fr-CA", "de"]);
  await game.open();
  await expectLanguage(page, "fr", french);
  expect(fetchedLanguages(site)).toEqual(["fr"]);
});

test("a link's language lasts on every screen and through a reload, and is neither stored nor shared", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?pos=44&lang=es");
  await button(page, spanish("Saved games")).click();
  await page.reload();
  await button(page, spanish("Back to the board")).click();
  await expectLanguage(page, "es", spanish);
  await button(page, spanish("Share")).click();
  await button(page, spanish("Copy link")).click();
  await expect(game.alert).toBeVisible();
  const other = await game.newTab((await game.clipboardText()).slice(game.site.url.length));
  await other.expectMoves("44");
  await expect(other.status).toHaveText("Red's turn");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("no English shows while the language is slow to arrive", async ({ page, site }) => {
    await page.addInitScript(() => {
      window.textsSeen = new Set();
      const record = () => window.textsSeen.add(document.getElementById("app")?.innerText);
      new MutationObserver(record).observe(document, { subtree: true, childList: true, characterData: true });
    });
    const release = delayFiles(site, "de.txt");
    await page.goto(site.url);
    await expect(page.locator("#waiting")).toHaveText(german("Loading…"));
    await expect.poll(() => page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith(".wasm")))).toBe(true);
    release();
    await expectLanguage(page, "de", german);
    expect(await page.evaluate(() => [...window.textsSeen].join())).not.toMatch(/Connect Four|Loading|Settings/);
  });

  test("Settings changes the language at once, in every tab, and for later visits", async ({ game, page }) => {
    await game.open("?pos=445");
    const other = await game.newTab();
    await chooseLanguage(page, german, "Français");
    await button(page, french("Close")).click();
    for (const tab of [game, other]) await expectLanguage(tab.page, "fr", french);
    await expect(game.checkers).toHaveCount(3);
    await page.reload();
    await chooseLanguage(page, french, { index: 0 });
    await expectLanguage(other.page, "de", german);
  });

  for (const [name, answer] of [["is missing", null], ["is answered with a web page", "<!doctype html><h1>Log in</h1>"]]) {
    test(`if the language ${name}, the page is in English and can try again`, async ({ game, page, site }) => {
      site.tamper = (file, bytes) => (file.endsWith("de.txt") ? answer : bytes);
      await game.open();
      await expect(game.alert).toContainText("Deutsch could not be loaded");
      await expect(page.locator("html")).toHaveAttribute("lang", "en");
      site.tamper = (file, bytes) => bytes;
      await game.press("Try again");
      await expectLanguage(page, "de", german);
      await expect(game.alert).toHaveCount(0);
    });
  }

  test("numbers, their names and dates are German, and the CSV is not", async ({ game, page }) => {
    await page.clock.setFixedTime("2027-03-09T12:00:00");
    await game.open("?analyze=1");
    await expect(page.locator(".result .unit").first()).toContainText("Quadrill");
    await expect(game.netWins.nth(3)).toHaveText("-388.846.322.193.770.112.911.718.628");

    const downloadCsv = async (label) => {
      const download = page.waitForEvent("download");
      await button(page, label("Download CSV")).click();
      return (await (await (await download).createReadStream()).toArray()).join("");
    };
    await game.open("?size=4x4&analyze=1");
    await button(page, german("For a class")).click();
    await game.workers.waitUntilIdle();
    await expect(game.netWins.first()).toHaveText(/\d\.\d{3}/);
    const csv = await downloadCsv(german);
    await chooseLanguage(page, german, "English");
    await game.press("Close");
    expect(await downloadCsv((label) => label)).toBe(csv);

    await game.play("1");
    await chooseLanguage(page, (label) => label, "Deutsch");
    await button(page, german("Close")).click();
    await button(page, german("Saved games")).click();
    await expect(game.savedGames).toContainText(["09.03.2027"]);
  });

  test.describe("with a service worker", () => {
    test.use({ serviceWorkers: "allow" });

    const waitUntilStored = (page, code) =>
      expect.poll(() => page.evaluate(async (code) => {
        const stored = await (await caches.open((await caches.keys()).at(-1))).keys();
        return stored.some(({ url }) => url.endsWith(`/${code}.txt`));
      }, code)).toBe(true);

    test("a language works offline after one visit, and the others are not fetched", async ({ game, page, site }) => {
      await game.open();
      await waitForBuildInstalled(page, site.folder);
      await waitUntilStored(page, "de");
      expect(fetchedLanguages(site)).toEqual(["de"]);
      site.close();
      await game.open();
      await expectLanguage(page, "de", german);
      await chooseLanguage(page, german, "Español");
      await expect(game.alert).toContainText("Español could not be loaded");
    });

    test("a release that is installed in the background brings the language with it", async ({ game, page, site }, info) => {
      await game.open();
      await waitForBuildInstalled(page, site.folder);
      await waitUntilStored(page, "de");
      const nextRelease = info.outputPath("next-release");
      await makeNextRelease(site.folder, nextRelease);
      site.folder = nextRelease;
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await waitForBuildInstalled(page, nextRelease);
      site.close();
      await game.open();
      await expectLanguage(page, "de", german);
    });
  });
});
