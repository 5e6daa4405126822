// Browsers that lack a required feature. Each is simulated by hiding the feature from assets/support.js.
import { expect, test } from "./game.js";

// The functions below run in the page.
function hideCss(feature) {
  const { supports } = CSS;
  CSS.supports = (condition) => !condition.includes(feature) && supports(condition);
}
function hideSimd() {
  const { validate } = WebAssembly;
  const VECTOR_TYPE = 0x7b;
  WebAssembly.validate = (bytes) => !bytes.includes(VECTOR_TYPE) && validate(bytes);
}
// Records calls of fetch(). The script that fetches the page's WebAssembly has run by the load event, so a test need
// not wait any longer.
function recordFetches() {
  const { fetch } = window;
  window.fetched = [];
  window.fetch = (address) => window.fetched.push(address) && fetch(address);
}
const hideGlobal = (name) => delete window[name];

for (const [name, hide, hideArgument] of [
  ["WebAssembly", hideGlobal, "WebAssembly"],
  ["WebAssembly SIMD", hideSimd],
  ["CSS light-dark()", hideCss, "light-dark("],
  ["CSS container queries", hideCss, "container"],
  ["CSS :has()", hideCss, ":has("],
  ["CSS svh units", hideCss, "svh"],
  ["HTML <dialog>", hideGlobal, "HTMLDialogElement"],
]) {
  test(`a browser without ${name} is told so, and fetches no program`, async ({ game, page, site }) => {
    await page.addInitScript(hide, hideArgument);
    await page.addInitScript(recordFetches);
    await page.goto(site.url);
    await expect(page.getByText(`This game needs ${name}, which`)).toBeVisible();
    await expect(game.status).toHaveCount(0);
    expect(await page.evaluate(() => window.fetched)).toEqual([]);
    expect(site.requests.filter((file) => file.startsWith("app-"))).toEqual([]);
  });
}

test("one message names every missing feature", async ({ page, site }) => {
  await page.addInitScript(hideSimd);
  await page.addInitScript(hideCss, "light-dark(");
  await page.goto(site.url);
  await expect(page.getByText("needs WebAssembly SIMD, CSS light-dark(), which")).toBeVisible();
});

for (const ending of [".js", ".wasm"]) {
  test(`if the page's ${ending} file does not arrive, the connection is blamed`, async ({ page, site }) => {
    site.tamper = (name, bytes) => (name.startsWith("app-") && name.endsWith(ending) ? null : bytes);
    await page.goto(site.url);
    await expect(page.getByText("Check your connection")).toBeVisible();
  });
}
