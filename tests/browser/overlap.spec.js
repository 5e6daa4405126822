// Checks that notices and long messages do not overlap other elements.
import { expect, test } from "./game.js";

/** Runs in the page, and lists the controls and other parts that `part` overlaps. @param {Element} part */
function findOverlappedElements(part) {
  /** Returns the part of an element's rectangle that its ancestors do not clip. */
  const visibleRect = (element) => {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow === "visible") continue;
      const clip = outer.getBoundingClientRect();
      [left, top, right, bottom] = [Math.max(left, clip.left), Math.max(top, clip.top), Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
    }
    return { left, top, right, bottom };
  };
  const intersects = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const others = [...document.querySelectorAll("button, input, select, label, #board, .score, [role=status], .remark")].filter((other) => !part.contains(other));
  if (others.length < 10) return ["the page's controls are missing"];
  return others.filter((other) => intersects(visibleRect(part), visibleRect(other))).map((other) => other.ariaLabel ?? other.textContent);
}

/** Checks that `part` overlaps nothing on a phone, with the default text size and with text 50% larger. */
async function expectNoOverlap(page, part) {
  await page.setViewportSize({ width: 360, height: 900 });
  const devTools = await page.context().newCDPSession(page);
  for (const standard of [16, 24]) {
    await devTools.send("Page.setFontSizes", { fontSizes: { standard } });
    await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
    expect(await part.evaluate(findOverlappedElements), `with text of ${standard} pixels`).toEqual([]);
    expect(await part.evaluate((element) => element.scrollHeight - element.clientHeight)).toBeLessThanOrEqual(1);
  }
}

test("a notice and Back to last game cover nothing", async ({ game, page }) => {
  await game.open("?pos=44");
  await game.press("New game");
  await page.evaluate(() => void (location.hash = "pos=1111111"));
  const back = game.button("Back to last game");
  for (const [width, height] of [[360, 700], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    for (const part of [game.alert, back]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(await part.evaluate(findOverlappedElements), `${await part.textContent()} at ${width}`).toEqual([]);
    }
  }
  await back.dblclick();
  await game.expectMoves("44");
});

test("the editor's longest sentence overlaps nothing", async ({ game, page }) => {
  await game.open("#edit=b------r&size=7x6&to-move=red");
  await expect(game.status).toHaveText(/.{70}/);
  await expectNoOverlap(page, game.status);
});

test("a long hint overlaps nothing", async ({ game, page }) => {
  await game.open("?pos=25435445431215355");
  await game.pressKeys("h", "h");
  await expect(game.remark).toHaveText(/^Hint: column.{70}/);
  await expectNoOverlap(page, game.remark);
});
