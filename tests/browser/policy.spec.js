// The content security policy. It is part of the page, so every other test runs under it too.
import { readFile } from "node:fs/promises";
import { Server, expect, test } from "./live.js";
import { expectAnalysisAndMoveWork, waitForServiceWorker } from "./offline.js";
import { inlineScriptHashes } from "./policy.js";
import { DIST, startSite } from "./site.js";

const readPolicy = (page) => page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");

test("the policy allows only the build's own scripts", async ({ game, page }) => {
  await game.open();
  const hashes = inlineScriptHashes(await readFile(`${DIST}/index.html`, "utf8"));
  expect(hashes).not.toEqual([]);
  expect((await readPolicy(page)).split("; ")).toContain(`script-src 'self' 'wasm-unsafe-eval' ${hashes.join(" ")}`);
});

test("on a static host, a script that has been put into the page does not run", async ({ page, site }) => {
  const otherSite = await startSite();
  otherSite.route = () => ({ status: 200, headers: { "content-type": "text/javascript" }, body: "ran.push('another site')" });
  const added = `<script>ran.push("inline")</script><script src="${otherSite.url}"></script><img src="none" onerror="ran.push('attribute')">`;
  site.tamper = (name, bytes) => (name === "index.html" ? `${bytes}`.replace("<body>", `<body>${added}`) : bytes);
  await page.addInitScript(() => {
    Object.assign(window, { ran: [], blocked: [] });
    addEventListener("securitypolicyviolation", (event) => window.blocked.push(event.effectiveDirective));
  });
  try {
    await page.goto(site.url);
    await expect.poll(() => page.evaluate(() => window.blocked.sort())).toEqual(["script-src-attr", "script-src-elem", "script-src-elem"]);
    expect(await page.evaluate(() => window.ran)).toEqual([]);
  } finally {
    otherSite.close();
  }
});

test.describe("the server", () => {
  test.use({ serviceWorkers: "allow" });

  test("serves the page that is inside it under the same policy, with workers, the book and offline use", async ({ folder, visit, request }) => {
    const server = await new Server(folder, { dist: null }).start();
    try {
      const game = await visit(`${server.url}?pos=4&analyze=1`);
      await expect(game.verdictTiles).toContainText(["17", "19", "19", "20", "19", "19", "17"]);
      const headers = (await request.get(server.url)).headers();
      expect(headers["content-security-policy"]).toBe(await readPolicy(game.page));
      expect((await request.get(server.url, { headers: { "if-none-match": headers.etag } })).status()).toBe(304);
      for (const file of ["a.db", "..%2FCargo.toml"]) expect((await request.get(server.url + file)).status()).toBe(404);

      await waitForServiceWorker(game.page);
      await server.kill();
      await game.open("?size=3x3");
      await expectAnalysisAndMoveWork(game);
    } finally {
      await server.kill();
    }
  });
});
