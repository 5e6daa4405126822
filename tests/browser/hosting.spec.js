// Web hosts that send unusual headers, redirects or errors.
import { expect, test } from "./game.js";
import { waitForServiceWorker, expectOfflinePlay, expectAnalysisAndMoveWork, waitForBuildInstalled } from "./offline.js";
import { BASE_PATH } from "./site.js";

test.use({ serviceWorkers: "allow" });

const PATH_WITHOUT_SLASH = BASE_PATH.slice(0, -1);
const redirect = (location) => ({ status: 302, headers: { location } });

for (const [behaviour, settings] of [
  ["sends Cache-Control: no-store", { headers: { "cache-control": "no-store" } }],
  ["sends Vary: Origin", { headers: { vary: "Origin" } }],
  ["sends Vary: *", { headers: { vary: "*" } }],
  ["redirects ./ to index.html", { route: (path) => (path === BASE_PATH ? redirect("index.html") : path) }],
]) {
  test(`a host that ${behaviour} can be visited again, and offline`, async ({ game, page, site }) => {
    Object.assign(site, settings);
    await game.open();
    await waitForServiceWorker(page);
    await game.open();
    await expectOfflinePlay(game);
  });
}

for (const status of [404, 503]) {
  test(`a ${status} does not replace the cached page`, async ({ game, page, site }) => {
    await game.open();
    await waitForServiceWorker(page);
    site.route = () => ({ status });
    await game.open();
    await expectOfflinePlay(game);
  });
}

test("a host's demand to log in is not hidden by the cached page", async ({ game, page, site }) => {
  await game.open();
  await waitForServiceWorker(page);
  site.route = () => ({ status: 401 });
  expect(await page.evaluate(async () => (await fetch("./")).status)).toBe(401);
});

for (const [status, headers] of [[403, {}], [503, { "cf-mitigated": "challenge" }]]) {
  test(`a CAPTCHA with status ${status} is shown, and the newest page loads once the CAPTCHA is passed`, async ({ game, page, site }) => {
    await game.open();
    await waitForServiceWorker(page);
    site.route = () => ({ status, headers: { ...headers, "content-type": "text/html" }, body: "<h1>Are you a person?</h1>" });
    await page.reload();
    await expect(page.getByRole("heading")).toHaveText("Are you a person?");
    site.route = (path) => path;
    site.tamper = (name, bytes) => (name === "index.html" ? `${bytes}`.replace("<body>", '<body class="fresh">') : bytes);
    await game.open();
    await expect(page.locator("body")).toHaveClass("fresh");
  });
}

test("a 403 for a file other than the page does not replace the cached file", async ({ game, page, site }) => {
  await game.open();
  await waitForServiceWorker(page);
  site.route = () => ({ status: 403 });
  await game.press("Learn");
  await expect(game.status).toHaveText("Get four in a row");
});

for (const [behaviour, routeForSlash] of [
  ["serves the page with no final slash", BASE_PATH],
  ["redirects to the URL with no final slash", redirect(PATH_WITHOUT_SLASH)],
]) {
  test(`on a host that ${behaviour}, it loads, and then works offline`, async ({ game, page, site }) => {
    const pathsOutsideFolder = [];
    site.route = (path) => {
      if (!path.startsWith(PATH_WITHOUT_SLASH)) pathsOutsideFolder.push(path);
      return { [PATH_WITHOUT_SLASH]: BASE_PATH, [BASE_PATH]: routeForSlash }[path] ?? path;
    };
    // Remove the `game` fixture's check, which would report the URL with no final slash as outside the page's folder.
    page.removeAllListeners("request");
    await page.goto(`${site.url.slice(0, -1)}?size=3x3`);
    await expectAnalysisAndMoveWork(game);
    await waitForBuildInstalled(page, site.folder);
    await page.reload();
    await game.expectMoves("2");
    expect(pathsOutsideFolder).toEqual([]);

    site.close();
    await page.reload();
    await game.expectMoves("2");
    await expectOfflinePlay(game);
  });
}
