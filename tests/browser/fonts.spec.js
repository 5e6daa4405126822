// Checks that the page is drawn in the font that a test chooses, from the first paint. The other tests rely on that.
import { readFile } from "node:fs/promises";
import { EXPECTED_FONTS, expectedDigitWidths, measureDigitsAtFirstDraw } from "./digits.js";
import { expect, test } from "./game.js";
import { FONT_NAMES } from "./site.js";

for (const font of FONT_NAMES) {
  test(`Chromium draws the ${font} font from the start`, async ({ game, page, context, site }) => {
    site.font = font;
    await page.addInitScript(measureDigitsAtFirstDraw);
    await game.open();
    expect(await page.evaluate(() => window.digitWidths)).toEqual(expectedDigitWidths(font));

    const devtools = await context.newCDPSession(page);
    const { root } = await devtools.send("DOM.getDocument");
    await devtools.send("CSS.enable");
    const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1" });
    const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts).toMatchObject([{ familyName: EXPECTED_FONTS[font].name, isCustomFont: true }]);
  });
}

test("with no font chosen, the build is served as it is", async ({ request, site }) => {
  site.font = null;
  expect(await (await request.get(site.url)).text()).toBe(await readFile(`${site.folder}/index.html`, "utf8"));
});
