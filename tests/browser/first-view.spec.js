// The controls that a phone shows before the first move, and the controls that appear during the game.
import { expect, test } from "./game.js";

test.use({ viewport: { width: 360, height: 640 } });

/** Returns the label of every visible control outside the board. */
const visibleControlLabels = (page) =>
  page.locator("button, input, select, a").evaluateAll((all) =>
    all.filter((control) => control.checkVisibility() && !control.closest("#board")).map((control) => (control.labels?.[0] ?? control).innerText),
  );
const MASTHEAD_LABELS = ["Learn", "Saved games", "Share", "Settings"];
const MODE_LABELS = ["Two players", "Computer", "Friend", "Watch"];

test("a first visit has the board, the goal and a few named controls, with no scrolling", async ({ game, page }) => {
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  await game.open();
  await expect(page.locator(".status")).toHaveText("Red's turnGet four in a row to win");
  expect(await visibleControlLabels(page)).toEqual([...MASTHEAD_LABELS, "Analyze", ...MODE_LABELS]);
  expect((await game.board.boundingBox()).width).toBeGreaterThan(340);
  expect(await height()).toBe(640);

  const mode = await page.getByLabel("Computer").boundingBox();
  await game.chooseRadio("Mode", "Computer");
  expect(await visibleControlLabels(page)).toEqual([...MASTHEAD_LABELS, "Analyze", ...MODE_LABELS, "Level", "You play"]);
  expect(await page.getByLabel("Computer").boundingBox()).toEqual(mode);
  expect(await height()).toBe(640);
});

test("a control appears once it is useful, and the choice of mode stays in view", async ({ game, page }) => {
  await game.open();
  const buttonVisibility = () => Promise.all(["Undo", "Redo", "Review", "New game"].map((name) => game.button(name).isVisible()));
  await game.play("4");
  await expect.poll(buttonVisibility).toEqual([true, false, false, true]);
  await game.play("4556");
  await game.press("Undo");
  await expect.poll(buttonVisibility).toEqual([true, true, true, true]);
  await expect(page.getByRole("radiogroup", { name: "Mode" })).toBeInViewport({ ratio: 0.99 });
});

test("after New game or Rematch is pressed, no other control appears at the same point", async ({ game, page }) => {
  for (const name of ["New game", "Rematch"]) {
    await game.open("?pos=121212");
    await game.play("1");
    const { x, y, width, height } = await game.button(name).boundingBox();
    await game.press(name);
    await expect(game.checkers).toHaveCount(0);
    const controlAtSamePoint = await page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest("button, label, select")?.textContent, [x + width / 2, y + height / 2]);
    expect(controlAtSamePoint, name).toBe(undefined);
  }
});
