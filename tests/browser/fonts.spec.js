// The other tests rely on these: the font that a test chooses is the one drawn, from the start.
import { readFile } from "node:fs/promises";
import puppeteer from "puppeteer-core";
import { expect, test } from "./game.js";
import { FONTS } from "./site.js";

// A digit's advance in ems: regular, bold, and monospace.
const EXPECTED = {
  wide: { name: "DejaVu Sans", digits: [0.636, 0.696, 0.602] },
  narrow: { name: "PT Sans Narrow", digits: [0.45, 0.478, 0.602] },
};

/** Runs in the page: measures a digit in each face as the game appears, before it is painted. */
function measureAtFirstDraw() {
  const advance = (tag, weight) => {
    const probe = document.body.appendChild(document.createElement(tag));
    const { fontFamily } = getComputedStyle(probe);
    probe.remove();
    const text = document.body.appendChild(document.createElement("span"));
    text.style = `position: fixed; font: ${weight} 1000px ${fontFamily}`;
    text.textContent = "0";
    const { width } = text.getBoundingClientRect();
    text.remove();
    return width / 1000;
  };
  window.digits = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[role="status"]')) return;
      observer.disconnect();
      resolve([advance("p", 400), advance("p", 700), advance("textarea", 400)]);
    }).observe(document, { childList: true, subtree: true });
  });
}

const digitsOf = (font) => EXPECTED[font].digits.map((advance) => expect.closeTo(advance, 2));

for (const font of FONTS) {
  test(`Chromium draws the ${font} font from the start`, async ({ game, page, context, site }) => {
    site.font = font;
    await page.addInitScript(measureAtFirstDraw);
    await game.open();
    expect(await page.evaluate(() => window.digits)).toEqual(digitsOf(font));

    const devtools = await context.newCDPSession(page);
    const { root } = await devtools.send("DOM.getDocument");
    await devtools.send("CSS.enable");
    const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1" });
    const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts).toMatchObject([{ familyName: EXPECTED[font].name, isCustomFont: true }]);
  });

  test(`Firefox draws the ${font} font from the start`, async ({ site }) => {
    site.font = font;
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
    try {
      const page = await browser.newPage();
      await page.evaluateOnNewDocument(measureAtFirstDraw);
      await page.goto(site.url);
      expect(await page.evaluate(() => window.digits)).toEqual(digitsOf(font));
    } finally {
      await browser.close();
    }
  });
}

test("with no font chosen, the build is served as it is", async ({ request, site }) => {
  site.font = null;
  expect(await (await request.get(site.url)).text()).toBe(await readFile(`${site.folder}/index.html`, "utf8"));
});
