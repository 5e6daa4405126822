// Checks that everything fits and stays in position, at every screen size and in every font.
import { expect, test } from "./game.js";
import { FONT_NAMES } from "./site.js";

// 640x400 is a desktop at 200% zoom.
const SCREEN_SIZES = [[320, 568], [360, 620], [375, 560], [390, 750], [640, 400], [844, 340], [768, 1024], [1024, 768], [1280, 800], [1440, 900]];

/** The elements that each state of the page must have, so that no check passes merely because an element is missing. */
const COMMON_SELECTORS = ["#board", ".column", ".status", "[role=status]", ".controls button", ".masthead button"];
const FIRST_VISIT_SELECTORS = [...COMMON_SELECTORS, ".setup"];
const GAME_SELECTORS = [...COMMON_SELECTORS, ".choices button"];
const ANALYSIS_SELECTORS = [...COMMON_SELECTORS, ".results", ".result .value", ".legend", ".tile"];
const PUZZLE_SELECTORS = [...COMMON_SELECTORS, ".setup"];

/** Runs in the page, and lists what is wrong with its layout. @param {string[]} requiredSelectors */
async function findLayoutProblems(requiredSelectors) {
  // The page receives the resize event just before the next frame.
  await new Promise(requestAnimationFrame);
  const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isInside = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const columns = all(".column").map(box);
  const textBox = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return box(range);
  };
  const isLaptop = clientWidth >= 1280;
  // The notes come last in the side panel, and grow with their text, so they alone may need a scroll.
  const sideParts = ".side > :not(.notes)";
  const mustBeInView = ["#board", ".status", ".controls", ".figures > :is(.results, .legend)", ...requiredSelectors.filter((part) => /setup|choices/.test(part))];
  const isCovered = (button) => !button.contains(document.elementFromPoint(box(button).x + box(button).width / 2, box(button).y + box(button).height / 2));
  return [
    ...requiredSelectors.map((part) => all(part).length === 0 && `missing: ${part}`),
    scrollWidth > clientWidth && "sideways scroll",
    scrollY > 0 && "scrolled",
    ...all(isLaptop ? `${mustBeInView}, .figures, ${sideParts}` : mustBeInView.join()).map(
      (part) => (box(part).top < 0 || box(part).bottom > clientHeight + 1) && `out of view: ${part.className}`,
    ),
    ...all(".controls button, .masthead button").map((button) => isCovered(button) && `covered: ${button.textContent}`),
    ...all(".controls button, [role=status]").map((part) => part.scrollWidth > part.clientWidth + 1 && `cut off: ${part.textContent}`),
    ...all(".result").map((result, index) => Math.abs(box(result).x - columns[index].x) > 1 && "misaligned"),
    ...all(".value, .unit, .tile > *, .segments label").map((line) => line.textContent && !isInside(textBox(line), box(line.closest(".result, .tile, label"))) && `overflow: ${line.textContent}`),
    ...all(".value").map((figure) => parseFloat(getComputedStyle(figure).fontSize) < (columns.length > 7 ? 11 : 13) && `tiny: ${figure.textContent}`),
    ...all("table").map((table) => !isInside(box(table), box(table.parentElement)) && "the table is too wide"),
  ].filter(Boolean);
}

/** Checks the layout at every screen size by resizing the window, so that the page's state is set up only once. */
async function expectFit(page, requiredSelectors, description, alsoCheck = () => undefined) {
  for (const [width, height] of SCREEN_SIZES) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(findLayoutProblems, requiredSelectors), `${description} at ${width}x${height}`).toEqual([]);
    await alsoCheck();
  }
}

for (const font of FONT_NAMES) {
  test.describe(`on every screen in a ${font} font`, () => {
    test.beforeEach(({ site }) => void (site.font = font));

    test("a first visit fits, and Analyze scrolls nothing", async ({ game, page }) => {
      game.workers.startPaused();
      await game.open();
      await expectFit(page, FIRST_VISIT_SELECTORS, "a first visit", async () => {
        await game.press("Analyze");
        expect(await page.evaluate(findLayoutProblems, [...COMMON_SELECTORS, ".figures"]), "after Analyze").toEqual([]);
        await game.press("Analyze");
      });
    });

    for (const query of ["size=3x3", "size=4x4", "size=3x10", "pos=23361324537422476662", "size=10x10&pos=556"]) {
      test(`${query} fits with its results and controls`, async ({ game, page }) => {
        if (query.includes("10x10")) await game.workers.speedUpClock(100);
        game.workers.startPaused();
        await game.open(`?${query}`);
        await game.press("Analyze");
        const columns = await page.locator(".column").count();
        await game.workers.runUntil(async () => (await page.locator(".value").count()) === columns);
        await expectFit(page, ANALYSIS_SELECTORS, "the first figures");
        await game.workers.resume();
        await expect(game.button("Stop")).toHaveCount(0);
        await expect(game.tableCells("Perfect play")).toHaveText(Array(columns).fill(/wins|Draw|leans|clear|Full/));
        await expectFit(page, ANALYSIS_SELECTORS, "every verdict or lean");
      });
    }

    test("a finished game, its review and a puzzle fit", async ({ game, page }) => {
      const inView = (part) => () => expect(part).toBeInViewport({ ratio: 0.99 });
      await game.open(`?pos=1212121&red=${"W".repeat(20)}`);
      await expectFit(page, GAME_SELECTORS, "a finished game", inView(game.status.getByText("wins!")));
      await game.press("Review");
      await expectFit(page, GAME_SELECTORS, "a review", async () => {
        await page.locator("button.lead").click();
        await inView(game.board)();
        await page.evaluate(() => scrollTo(0, 0));
        expect(await page.evaluate(findLayoutProblems, GAME_SELECTORS), "after going to the review's turning point").toEqual([]);
      });
      await game.press("Learn");
      await expect(game.remark).toContainText("You are Red");
      await expectFit(page, PUZZLE_SELECTORS, "the course");
      await game.chooseRadio("Learn", "Puzzles");
      await expect(game.remark).toContainText("Find");
      await expectFit(page, PUZZLE_SELECTORS, "a puzzle");
    });
  });
}

for (const [width, height] of [[390, 750], [1280, 800]]) {
  test(`at ${width} pixels, no control moves from the first move to the last`, async ({ game, page }) => {
    await game.workers.speedUpClock();
    await page.setViewportSize({ width, height });
    await game.open();
    const first = await Promise.all([game.board, game.button("Analyze")].map((part) => part.boundingBox()));
    await game.play("1");
    const controlBoxes = () => Promise.all([game.board, ...["Analyze", "Undo", "Hint", "New game"].map((name) => game.button(name))].map((part) => part.boundingBox()));
    const before = await controlBoxes();
    expect(before).not.toContain(null);
    expect(before.slice(0, 2)).toEqual(first);
    for (const step of [() => game.press("Analyze"), () => game.press("Hint"), () => game.play("212121"), () => game.press("Review")]) {
      await step();
      expect(await controlBoxes()).toEqual(before);
    }
  });
}

for (const [width, height] of [[320, 568], [375, 553]]) {
  test(`at ${width}x${height}, the level is in view, and a long status never moves the board`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await game.chooseRadio("Mode", "Computer");
    await page.evaluate(() => scrollTo(0, 0));
    const [level, controls] = await Promise.all([page.getByLabel("Level"), page.locator(".controls")].map((part) => part.boundingBox()));
    expect(level.y + level.height).toBeLessThanOrEqual(controls.y + 1);

    await game.open("?size=9x7&connect=5&red=Alexandra&black=Bartholomew");
    const boardTop = () => page.evaluate(() => document.getElementById("board").getBoundingClientRect().top + scrollY);
    const before = await boardTop();
    for (const step of [() => game.play("121212121"), () => game.press("Rematch"), () => game.play("1"), () => game.play("1"), () => game.press("Undo")]) {
      await step();
      expect(await boardTop()).toBe(before);
      const [statusBox, headline] = await Promise.all([".status", ".headline"].map((part) => page.locator(part).boundingBox()));
      expect(statusBox.height).toBeLessThanOrEqual(headline.height + 1);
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
  await page.locator(".marked-moves button:first-child").last().click();
  await inView();
  await page.getByRole("button", { name: /^Move 3: Red plays 1/ }).click();
  await inView();
  await game.press("Saved games");
  await game.button("Open").last().click();
  await inView();
  await game.press("Analyze");
  await page.mouse.wheel(0, 600);
  await game.press("Share");
  await page.getByLabel("to import").fill("4453");
  await game.press("Import");
  await inView();
});

test("the table never breaks a number", async ({ game, page }) => {
  await game.open("?pos=444333554621177");
  await game.chooseFromList("Time limit", "1 minute");
  await game.press("Analyze");
  await expect(game.analysisStatus).toContainText("are exact");
  for (const width of [320, 1024]) {
    await page.setViewportSize({ width, height: 700 });
    await page.evaluate(() => scrollTo(0, 0));
    expect(await page.evaluate(findLayoutProblems, ANALYSIS_SELECTORS), `at ${width}`).toEqual([]);
    const heights = await page.locator(".net > :not(.split-bar)").evaluateAll((all) =>
      all.map((figure) => {
        const range = document.createRange();
        range.selectNodeContents(figure);
        return range.getBoundingClientRect().height;
      }),
    );
    expect(heights.length).toBeGreaterThan(0);
    expect(Math.max(...heights), `at ${width}`).toBeLessThan(24);
  }
});
