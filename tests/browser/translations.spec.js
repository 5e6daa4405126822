// Tours the page in a made-up language with long, accented words, and in each real translation.
import { TRANSLATION_CODES, madeUpSource, readSource } from "./catalogue.js";
import { expect, test } from "./live.js";
import { allTexts, findClippedText } from "./text-checks.js";
import { TOUR, Tourist, tourLiveGame } from "./tour.js";

/** The made-up language takes the place of this one, whose dates have no letters. */
const STAND_IN_CODE = "de";
const MADE_UP = madeUpSource();
/** A board's size, such as 7x6, and shortcut keys, such as "U, R", are the same in every language. */
const UNTRANSLATED = /\d+x\d+|^[A-Z](, [A-Z])?$/g;

async function expectNoClippedText(page, sight) {
  for (const [width, height] of [[1280, 800], [360, 640]]) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(findClippedText), `clipped in "${sight}" at ${width}`).toEqual([]);
  }
}

async function findFixedText(page) {
  const texts = await page.evaluate(allTexts);
  expect(texts.length).toBeGreaterThan(5);
  return [...new Set(texts.filter((text) => /[a-z]/i.test(text.replace(UNTRANSLATED, ""))))];
}

async function madeUpTourist(game) {
  await game.page.route(`**/languages-*/${STAND_IN_CODE}.txt`, (route) => route.fulfill({ body: MADE_UP }));
  return new Tourist(game, STAND_IN_CODE, MADE_UP, async (sight) => {
    expect.soft(await findFixedText(game.page), `fixed text in "${sight}"`).toEqual([]);
    await expectNoClippedText(game.page, sight);
  });
}

const realTourist = (game, code) => new Tourist(game, code, readSource(code), (sight) => expectNoClippedText(game.page, sight));

for (const [part, walk] of Object.entries(TOUR)) {
  test(`in a made-up language, no text is fixed or clipped: ${part}`, async ({ game }) => {
    await walk(await madeUpTourist(game));
  });
  for (const code of TRANSLATION_CODES) {
    test(`in ${code}, no text is clipped: ${part}`, ({ game }) => walk(realTourist(game, code)));
  }
}

test("in a made-up language, no text is fixed or clipped: a live game", async ({ server, visit }) => {
  await tourLiveGame(await madeUpTourist(await visit(server.url)), await madeUpTourist(await visit(server.url)));
});

for (const [index, code] of TRANSLATION_CODES.entries()) {
  const guestCode = TRANSLATION_CODES.at(index - 1);
  test(`friends play a live game in ${code} and in ${guestCode}`, async ({ server, visit }) => {
    const [host, guest] = [await visit(server.url), await visit(server.url)];
    const link = await tourLiveGame(realTourist(host, code), realTourist(guest, guestCode));
    expect(link).not.toContain("lang=");
    await expect(guest.page.locator("html")).toHaveAttribute("lang", guestCode);
  });
}

test("the checks notice English, and a label that is too long", async ({ game, page }) => {
  await game.open();
  expect(await findFixedText(page)).toEqual(expect.arrayContaining(["Analyze", "Column 1, 6 free"]));
  await page.setViewportSize({ width: 360, height: 640 });
  const label = "Analyze".repeat(10);
  await game.button("Analyze").evaluate((button, label) => (button.textContent = label), label);
  expect(await page.evaluate(findClippedText)).toContain(label);
});
