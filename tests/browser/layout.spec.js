// Everything fits, and keeps its place, on any screen and in any font.
import { expect, test } from "./game.js";
import { FONTS } from "./site.js";

// 640x400 is a desktop at 200% zoom.
const SCREENS = [[320, 568], [360, 700], [375, 560], [390, 750], [640, 400], [844, 340], [1024, 768], [1280, 800], [1440, 900]];

/** Runs in the page, and lists what is wrong with its layout. */
function faults() {
  const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isInside = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const columns = all(".column").map(box);
  const isUnder = all(".figures").every((figures) => box(figures).top >= columns[0].bottom);
  const isCovered = (button) => !button.contains(document.elementFromPoint(box(button).x + box(button).width / 2, box(button).y + box(button).height / 2));
  return [
    scrollWidth > clientWidth && "sideways scroll",
    scrollY > 0 && "scrolled",
    ...all("#board, .status, .figures, .moves, .controls, .players, .game:not(.analyzing) :is(.setup, .choices)").map(
      (part) => (box(part).top < 0 || box(part).bottom > clientHeight + 1) && `out of view: ${part.className}`,
    ),
    ...all(".controls button, .masthead button").map((button) => isCovered(button) && `covered: ${button.textContent}`),
    ...all(".controls button, [role=status]").map((part) => part.scrollWidth > part.clientWidth + 1 && `cut off: ${part.textContent}`),
    ...all(".result").map((result, index) => isUnder && Math.abs(box(result).x - columns[index].x) > 1 && "misaligned"),
    ...all(".fit > span").map((line) => !isInside(box(line), box(line.parentElement)) && `overflow: ${line.textContent}`),
    ...all(".result .fit > span").flatMap((line) => [
      !isInside(box(line), box(line.closest(".result"))) && `overflow: ${line.textContent}`,
      (parseFloat(getComputedStyle(line).fontSize) < 11 || box(line).width < 0.6 * line.offsetWidth) && `tiny: ${line.textContent}`,
    ]),
  ].filter(Boolean);
}

for (const [[width, height], font] of SCREENS.flatMap((screen) => FONTS.map((font) => [screen, font]))) {
  test(`at ${width}x${height} in a ${font} font, every size fits with its results and controls`, async ({ game, page, site }) => {
    site.font = font;
    await page.setViewportSize({ width, height });
    await game.open();
    expect(await page.evaluate(faults), "a first visit").toEqual([]);
    for (const query of ["size=3x3", "size=4x4", "size=3x10", "pos=23361324537422476662", "size=10x10&pos=556"]) {
      await game.open(`?${query}`);
      await game.press("Analyze");
      await expect(page.locator(".net")).toHaveCount(await page.locator(".column").count());
      expect(await page.evaluate(faults), query).toEqual([]);
      await expect(game.figures("Perfect play").filter({ hasText: /…|Not proven$/ })).toHaveCount(0);
      expect(await page.evaluate(faults), `${query}, with every verdict or lean`).toEqual([]);
    }
    await game.open(`?pos=1212121&red=${"W".repeat(20)}`);
    expect(await page.evaluate(faults), "a finished game").toEqual([]);
    await expect(game.status.getByText("wins!")).toBeInViewport({ ratio: 0.99 });
    await game.press("Review");
    await page.locator("button.lead").click();
    await expect(game.button("Learn from your mistakes")).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(faults), "a review").toEqual([]);
    await game.press("Puzzles");
    await expect(game.remark).toContainText("Find");
    expect(await page.evaluate(faults), "a puzzle").toEqual([]);
  });
}

for (const [width, height] of [[390, 750], [1280, 800]]) {
  test(`at ${width} pixels, no control moves from the first move to the last`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    const places = () => Promise.all([game.board, ...["Undo", "Hint", "Analyze", "New game", "Next move"].map((name) => game.button(name))].map((part) => part.boundingBox()));
    const before = await places();
    for (const step of [() => game.play("1"), () => game.press("Analyze"), () => game.press("Hint"), () => game.play("212121"), () => game.press("Review")]) {
      await step();
      expect(await places()).toEqual(before);
    }
  });
}

test("on a phone, a move in the list, Open, Import and a review all leave the board in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const inView = () => expect(game.board).toBeInViewport({ ratio: 0.99 });
  for (const column of "1234567") await game.open(`?pos=${column}`);
  await game.open("?pos=211131416572345677654327654322345677654321");
  await expect(game.button("Move 42: Black plays 1")).toBeInViewport({ ratio: 0.99 });
  await game.press("Review");
  await page.locator(".slips button").last().click();
  await inView();
  await page.getByRole("button", { name: /^Move 3: Red plays 1/ }).click();
  await inView();
  await game.press("Saved games");
  await game.button("Open").last().click();
  await inView();
  await game.press("Analyze");
  await page.mouse.wheel(0, 600);
  await game.press("Share and import");
  await page.getByLabel("to import").fill("4453");
  await game.press("Import");
  await inView();
});

for (const width of [320, 1024]) {
  test(`at ${width} pixels, the table never breaks a number`, async ({ game, page }) => {
    await page.setViewportSize({ width, height: 700 });
    await game.open("?pos=444333554621177");
    await game.choose("Time limit", "1 minute");
    await game.press("Analyze");
    await expect(game.progress).toContainText("are exact");
    expect(await page.locator("td span span").evaluateAll((all) => Math.max(...all.map((figure) => figure.offsetHeight)))).toBeLessThan(24);
    expect(await page.evaluate(faults)).toEqual([]);
  });
}
