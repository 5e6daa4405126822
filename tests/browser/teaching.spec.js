// The tools for a class: the check of a report, the game tree and the board editor.
import { expectAccessible } from "./axe.js";
import { expect, test } from "./game.js";
import { delayFiles } from "./site.js";

const treeNode = (page, path) => page.locator(`#node-${path}`);
const cell = (page, column, row) => page.getByRole("button", { name: new RegExp(`^Row ${row}, column ${column}:`) });

test("a class link shows the total, in large figures, and copies the classic output", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await game.open("?size=3x3&analyze=1&take-wins=1&columns-from=0");
  await expect(game.tableCells("Net wins")).toHaveText(["48", "-34", "48"]);
  await expect(page.locator("tfoot td").first()).toHaveText("62");
  await expect(page.locator("tbody th")).toHaveText(["0", "1", "2"]);
  expect(await page.locator(".result .value").first().evaluate((figure) => parseFloat(getComputedStyle(figure).fontSize))).toBeGreaterThanOrEqual(32);
  await game.press("For a class");
  await game.press("Copy classic output");
  await expect(game.alert).toContainText("Copied");
  expect(await game.clipboardText()).toContain("NetWins for column 1: -34\nNumber of recursion calls: 609\n");
  await game.pressKeys("0", "2");
  await game.expectMoves("02");
});

test("the tree works by keyboard, survives a reload, and closes on Back", async ({ game, page }) => {
  await game.open("?size=3x3&analyze=1");
  await game.button("Game tree").dblclick();
  await expect(treeNode(page, "")).toHaveAccessibleName("Start: net wins +230, 3,278 calls");
  await treeNode(page, "").focus();
  await game.pressKeys("ArrowDown", "ArrowRight", "ArrowDown");
  await expect(treeNode(page, 2)).toHaveAttribute("aria-expanded", "true");
  await game.pressKeys("ArrowDown", "ArrowRight", "Enter");
  await expect(treeNode(page, 22)).toBeFocused();
  await expect(page.getByRole("region", { name: "After 2", exact: true })).toContainText("+6 = 14 + (-22) + 14");
  await game.pressKeys("ArrowUp");
  await expect(treeNode(page, 2)).toBeFocused();
  await page.reload();
  await expect(treeNode(page, 22)).toHaveAttribute("aria-expanded", "true");
  await treeNode(page, 1).click();
  await expect(treeNode(page, 1)).toHaveAttribute("aria-expanded", "true");
  await page.goBack();
  await expect(game.board).toBeVisible();
  await page.goForward();
  await game.button("Put on the board").last().click();
  await game.expectMoves("1");
});

test("a double click on a card opens one level, though another card has moved under it", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.goto(`${game.site.url}#tree=&size=3x3`);
  await expect(treeNode(page, 2)).toContainText("+6");
  await treeNode(page, 2).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await treeNode(page, 2).boundingBox();
  const point = [x + width / 2, y + height / 2];
  await page.mouse.click(...point);
  await expect(treeNode(page, 22)).toBeVisible();
  expect(await page.evaluate((point) => document.elementFromPoint(...point).closest(".node")?.id, point)).toBe("node-22");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(treeNode(page, 2)).toHaveAttribute("aria-expanded", "true");
  await expect(treeNode(page, 22)).toHaveAttribute("aria-expanded", "false");
});

test("on a phone, the deepest node is in view from a link, and on coming back from the recursion", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const deepest = page.locator("#deepest .sum");
  await page.goto(`${game.site.url}#tree=5&pos=44444432655556765611`);
  await expect(deepest).toContainText(/After 5.*=/);
  await game.workers.waitUntilIdle();
  await expect(deepest).toBeInViewport({ ratio: 0.99 });
  await page.goto(`${game.site.url}#tree=112&size=3x3`);
  await game.button("Step through the calls").last().click();
  await expect(game.button("Step")).toBeInViewport();
  await game.press("Back to the tree");
  await expect(deepest).toContainText(/After 1, 1, 2.*=/);
  await game.workers.waitUntilIdle();
  await expect(deepest).toBeInViewport({ ratio: 0.99 });
});

test("the recursion view takes a presentation remote's keys, numbers its columns, and states the line's length", async ({ game, page }) => {
  await page.goto(`${game.site.url}#tree=1122&size=3x3&step=0`);
  await expect(page.getByRole("heading", { name: "Game tree" })).toContainText("3 in a row");
  const numbers = (columns) => columns.map((column) => getComputedStyle(column, "::before").content);
  expect(await page.locator(".recursion .column").evaluateAll(numbers)).toEqual(['"1"', '"2"', '"3"']);
  const frames = page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
  for (const [key, depth] of [["ArrowRight", 2], ["PageDown", 3], ["ArrowLeft", 2], ["PageUp", 1]]) {
    await game.pressKeys(key);
    await expect(frames).toHaveCount(depth);
  }
  await game.pressKeys("f");
  await expect(page.locator(".step-description")).toContainText("the count is done");
  await game.pressKeys("Escape");
  await expect(treeNode(page, 1122)).toBeVisible();
});

test("a screen reader hears the checkers of each board in the tree and in the recursion", async ({ game, page }) => {
  await page.goto(`${game.site.url}#tree=113&size=3x3`);
  const expectedText = "Checkers, from the bottom up. Column 1: Red, Black. Column 3: Red.";
  await expect(treeNode(page, "")).toHaveAccessibleDescription("The board is empty.");
  await expect(treeNode(page, 113)).toHaveAccessibleDescription(expectedText);
  await game.button("Step through the calls").last().click();
  await expect(page.getByRole("img", { name: "The running call" })).toHaveAccessibleName(`The running call. ${expectedText}`);
});

test("the recursion steps, goes back, plays, and opens in a second tab at the same call", async ({ game, page, context }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${game.site.url}#tree=1122&size=3x3`);
  await game.button("Step through the calls").last().click();
  const frames = (tab) => tab.getByRole("list", { name: "Call stack" }).getByRole("listitem");
  const stepButtonBox = await game.button("Step").boundingBox();
  await game.button("Step").dblclick();
  await expect(frames(page)).toHaveCount(3);
  await game.press("Back");
  await game.press("Finish call");
  await expect(page.locator(".step-description")).toContainText("This call returns 0");
  expect(await game.button("Step").boundingBox()).toEqual(stepButtonBox);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(frames(other)).toHaveText(await frames(page).allTextContents());
  await page.getByLabel("Fast").click();
  await game.press("Play");
  await expect(page.locator(".step-description")).toContainText("the count is done");
  await expect(frames(page)).toHaveCount(1);
});

test("a board is edited by tap and by key, on a slow network, and explained", async ({ game, page, site }) => {
  await game.open("?pos=1&size=4x4");
  const release = delayFiles(site, "worker_bg.wasm");
  await game.press("Share");
  await game.press("Edit the board");
  await cell(page, 3, 2).dblclick();
  release();
  await expect(game.status).toContainText("column 3, row 2 from the bottom, floats");
  await expect(game.button("Use this board")).toHaveAttribute("aria-disabled");
  await game.pressKeys("Enter", "ArrowDown", "Enter");
  await game.press("Clear");
  await expect(cell(page, 3, 1)).toHaveAccessibleName(/empty/);
  await game.press("Undo");
  await game.chooseRadio("To move", "Black");
  await page.reload();
  await expect(game.status).toHaveText("This board can arise. Black to move.");
  await game.press("Use this board");
  await game.expectMoves("31");
  await game.press("Back to last game");
  await game.expectMoves("1");
});

test("a tree whose worker fails says so, and counts on a second try", async ({ game, page, site }) => {
  site.tamper = (name, bytes) => (name.endsWith("worker_bg.wasm") ? null : bytes);
  await page.goto(`${site.url}#tree=&size=3x3`);
  await expect(treeNode(page, "")).toContainText("not counted");
  site.tamper = (name, bytes) => bytes;
  await game.press("Try again");
  await expect(treeNode(page, "")).toContainText("+230");
});

test("the tree and the editor fit every width, with no axe violation in either theme", async ({ game, page, site }) => {
  for (const [fragment, expectedText] of [["tree=12&size=4x4", "+224,876"], ["tree=&size=3x3&step=9", "Calls so far"], ["edit=---r&size=3x3", "floats"], ["tree=5&size=10x10", "±"]]) {
    if (expectedText === "±") await game.workers.speedUpClock(100);
    await page.goto(`${site.url}#${fragment}`);
    await expect(page.locator("main")).toContainText(expectedText);
    for (const width of [320, 1280]) {
      await page.setViewportSize({ width, height: 700 });
      await expectAccessible(page, `${fragment} at ${width}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  }
});

test("a pasted report gets its mistake named and drawn, and the analysis goes on after it", async ({ game, page }) => {
  const report = [[147, 1191], [36, 1189], [53, 1171]].map(([net, calls], column) => `NetWins for column ${column}: ${net}\nNumber of recursion calls: ${calls}\n`);
  await game.workers.speedUpClock();
  await game.open("?size=3x3&analyze=1");
  await game.press("For a class");
  await game.press("Check my output");
  const [field, answer] = [page.getByLabel("Paste your program's output"), page.locator(".checked")];
  await field.fill("<b>hello</b>");
  await expect(answer).toContainText("This cannot be checked: no line such as");
  await field.fill(report.join(""));
  await expect(answer.getByRole("heading")).toHaveText("One mistake gives all 6 of your figures.");
  await expect(answer).toContainText("Your program never finds a diagonal that falls to the right.");
  await expect(answer).not.toContainText("no-falling-diagonal");
  await expect(answer.locator(".highlighted")).toHaveCount(3);
  await game.press("Go one level deeper");
  await expect(field).toHaveValue("");
  await field.fill("NetWins for column 0: 29\nNetWins for column 1: 71\nNetWins for column 2: 12");
  await page.reload();
  await game.press("Check my output");
  await expect(answer.getByRole("heading")).toHaveText("Your figures are right for 3x3, 3 in a row, after the move 0.");
  await game.press("Back one level");
  await expect(field).toHaveValue(report.join(""));
  await game.press("Close");
  await expect(game.tableCells("Net wins")).toHaveText([/112/, /6/, /112/]);
});
