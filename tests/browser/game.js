// `Game` operates the page as a user would. The fixtures give each test a `Game` and a static web server of its own.
import { test as base, expect } from "@playwright/test";
import { installClickClock } from "./click-clock.js";
import { throwOnPolicyViolation } from "./policy.js";
import { startSite } from "./site.js";
import { Workers } from "./workers.js";

export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.workers = new Workers(page, site);
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.checkers = page.locator("#board .disc:not(.preview)");
    this.tableRows = page.locator("tbody tr");
    this.savedGames = page.locator(".saved li");
    this.analysisStatus = page.locator(".count-status");
    this.remark = page.locator(".remark");
    this.connection = page.locator(".connection");
    this.board = page.locator("#board");
    /** Each column's net wins in the table, with every digit that is known. */
    this.netWins = page.locator("tbody .net > :last-child");
    this.verdictTiles = page.locator(".tile");
  }

  async open(query = "") {
    await this.page.goto(this.site.url + query);
    await expect(this.status).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Presses the button `name`, and returns the download that it starts. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return download;
  }

  clipboardText() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  column(number) {
    return this.page.getByRole("button", { name: new RegExp(`^Column ${number}\\b`) });
  }

  async play(digits) {
    for (const digit of digits) await this.column(digit).click();
  }

  /** Runs `action` on a control. If the control is not visible beside the board, uses the one in the Settings dialog. */
  async useControl(findControl, action) {
    if (await findControl(this.page).isVisible()) return action(findControl(this.page));
    await this.press("Settings");
    await action(findControl(this.page.getByRole("dialog")));
    await this.press("Close");
  }

  chooseFromList(field, label) {
    return this.useControl((container) => container.getByLabel(field, { exact: true }), (list) => list.selectOption({ label }));
  }

  chooseRadio(group, name) {
    return this.useControl((container) => container.getByRole("radiogroup", { name: group, exact: true }), (choices) => choices.getByLabel(name, { exact: true }).click());
  }

  /** Chooses from a list about the computer, such as Level. If the mode is Two players, first switches to Computer. */
  async chooseComputerOption(field, label) {
    if (await this.page.getByLabel("Two players").isChecked()) await this.chooseRadio("Mode", "Computer");
    await this.page.getByLabel(field, { exact: true }).selectOption({ label });
  }

  setName(side, name) {
    return this.useControl((container) => container.getByLabel(`${side}'s name`), (field) => field.fill(name));
  }

  expectName(side, name) {
    return this.useControl((container) => container.getByLabel(`${side}'s name`), (field) => expect(field).toHaveValue(name));
  }

  /** Returns the analysis table's cells under the heading `label`. There is one cell for each column of the board. */
  tableCells(label) {
    return this.page.locator(`tbody td[data-label="${label}"]`);
  }

  /** Opens the page in another tab of the same browser. */
  async newTab(query = "") {
    const tab = new Game(await this.page.context().newPage(), this.site);
    await tab.open(query);
    return tab;
  }

  async pressKeys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
  }

  /** Makes each click seem to come `gapMs` after the previous click, until the next page load. */
  setClickGap(gapMs) {
    return this.page.evaluate((gapMs) => void (window.clickGapMs = gapMs), gapMs);
  }

  /** Runs the paused workers until every column has an estimate. */
  runWorkersUntilEstimated() {
    return this.workers.runUntil(async () => {
      const figures = await this.tableCells("Net wins").allTextContents();
      return figures.some((text) => text.includes("±")) && !figures.includes("…");
    });
  }

  /**
   * Advances the page's clock through the computer's pauses until the status matches. Call `page.clock.install()`
   * first.
   */
  async advanceClockUntilStatus(pattern) {
    const advanceAndReadStatus = () => this.page.clock.runFor(400).then(() => this.status.textContent());
    await expect.poll(advanceAndReadStatus, { intervals: [20] }).toMatch(pattern);
  }

  /** Returns the parsed JSON of every game in localStorage. */
  storedGames() {
    return this.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("/3/game/")).map(([, text]) => JSON.parse(text)));
  }

  /** Fills all the free space in localStorage. */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler ${key}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
  }

  async expectMoves(digits) {
    await expect(this.page.locator(".moves .on-board b")).toHaveText([...digits]);
    await expect(this.checkers).toHaveCount(digits.length);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright needs the pattern.
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },
  game: async ({ page, site }, use) => {
    await page.context().addInitScript(installClickClock);
    await page.context().addInitScript(throwOnPolicyViolation);
    // Report one core. With more cores the workers would start helpers, whose work the test clock does not control.
    await page.context().addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1, configurable: true }));
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(site.url) && !request.url().startsWith("blob:")) problems.push(request.url());
    });
    await use(new Game(page, site));
    expect(problems, "errors, and requests beyond the page's own folder").toEqual([]);
  },
});

export { expect };
