// Walks through every screen of the page, in any language.
import { labelTranslator } from "./catalogue.js";
import { expect } from "./game.js";

/** Names and pasted text have no letter from a to z, so that any such letter on the page is the page's own. */
export const [RED_NAME, BLACK_NAME] = ["Ζωή", "Ηλίας"];
const NAMES = `red=${RED_NAME}&black=${BLACK_NAME}`;
const WRONG_REPORT = "NetWins for column 0: 112\nNetWins for column 1: 22\nNetWins for column 2: 112";

/** Operates a page in the language of `source`, by the English labels of its controls. */
export class Tourist {
  /** `look` is called with the name of each sight, once the page shows it. */
  constructor(game, code, source, look) {
    Object.assign(this, { game, page: game.page, code, label: labelTranslator(source), look });
  }

  async open(query) {
    // The blank page makes this a new visit, even if only the fragment differs.
    await this.page.goto("about:blank");
    await this.page.goto(`${this.game.site.url}?lang=${this.code}&${query}`);
    await expect(this.page.locator(".masthead")).toBeVisible();
  }

  button(label) {
    return this.page.getByRole("button", { name: this.label(label) }).last();
  }

  press(label) {
    return this.button(label).click();
  }

  choose(label) {
    return this.page.getByRole("radio", { name: this.label(label) }).last().click();
  }

  field(label) {
    return this.page.getByLabel(this.label(label)).last();
  }

  async play(digits) {
    for (const digit of digits) await this.page.locator("#board .column > button").nth(digit - 1).click();
  }

  /** Looks once a worker's answer has put a letter or a digit in `selector`, and the workers have finished. */
  async lookWhenAnswered(sight, selector) {
    await expect(this.page.locator(selector).first()).toContainText(/[\p{L}\d]/u);
    await this.game.workers.waitUntilIdle();
    await this.look(sight);
  }

  async lookWhenEstimated(sight) {
    await expect(this.game.netWins.first()).toContainText("±");
    await this.lookWhenAnswered(sight, ".tile");
  }

  /** Answers an exercise, and looks at the tutor's verdict. */
  async tryMove(digit, sight) {
    const task = await this.game.status.textContent();
    await this.play(digit);
    await expect(this.game.status).not.toHaveText(task);
    await this.lookWhenAnswered(sight, ".remark");
  }
}

/** Each part of the tour starts in a browser with nothing stored. @type {Record<string, (tourist: Tourist) => Promise<void>>} */
export const TOUR = {
  async "playing and the dialogs"(tourist) {
    const { game } = tourist;
    await tourist.open("");
    await tourist.look("first visit");
    await tourist.press("Settings");
    await tourist.look("settings");
    await tourist.press("Show the keys");
    await tourist.look("keys");
    await tourist.press("Close");
    await tourist.choose("Watch");
    await tourist.look("two computers");
    await tourist.choose("Computer");
    await tourist.look("against the computer");
    await tourist.open(`pos=44553&${NAMES}`);
    await game.pressKeys("t", "h", "h");
    await tourist.lookWhenAnswered("threats and a hint", ".game:has(.hinted) .remark");
    await tourist.play("26");
    await tourist.look("a win");
    await tourist.press("Share");
    await tourist.page.getByRole("dialog").getByRole("textbox").last().fill("1111111");
    await tourist.lookWhenAnswered("share, with a position that cannot be read", ".reading:has-text('7')");
    await tourist.press("Close");
    await tourist.press("Rematch");
    await tourist.play("1111111");
    await tourist.look("a rematch, with a full column");
    await tourist.press("Saved games");
    await tourist.press("Delete");
    await tourist.look("saved games");
    await tourist.open("pos=8");
    await tourist.look("a bad link");
  },

  async analysis(tourist) {
    const { game, page } = tourist;
    await game.workers.speedUpClock();
    await tourist.open("analyze=1");
    await tourist.lookWhenAnswered("exact net wins", ".tile.best");
    await tourist.open("pos=4453&analyze=1");
    await tourist.lookWhenEstimated("estimates");
    await page.locator(".result").nth(3).click();
    await tourist.lookWhenAnswered("a column in detail", ".detail button.small");
    await tourist.press("Show me");
    await tourist.lookWhenAnswered("the best line", ".choices .fine");
    await tourist.open("size=8x8&pos=45&analyze=1");
    await tourist.lookWhenEstimated("a board too big to solve");
    await tourist.press("Help");
    await tourist.look("help");
  },

  async "a review"(tourist) {
    const { game, page } = tourist;
    await tourist.open(`pos=4455336&${NAMES}`);
    await tourist.press("Review");
    await tourist.lookWhenAnswered("review", "button.lead");
    await page.locator("button.lead").click();
    await tourist.look("the turning point");
    await tourist.press("Learn from your mistakes");
    await tourist.lookWhenAnswered("a mistake to correct", ".remark");
    await tourist.tryMove("1", "a wrong try");
    await tourist.press("Back to the review");
    await tourist.press("Close review");
    await game.pressKeys("Home", "1", "1");
    await tourist.look("a variation");
  },

  async learning(tourist) {
    await tourist.open("course=wins-now");
    await expect(tourist.game.checkers).toHaveCount(6);
    await tourist.lookWhenAnswered("the course", ".remark");
    await tourist.tryMove("4", "a right move");
    await tourist.open("course=net-wins");
    await expect(tourist.page.locator(".net-wins")).toContainText("+1");
    await tourist.look("the chapter on net wins");
    await tourist.open("puzzle=4455");
    await tourist.lookWhenAnswered("a puzzle", ".remark");
    await tourist.tryMove("1", "a wrong move");
    await tourist.open("puzzles&set=opening");
    await tourist.lookWhenAnswered("the opening drill", ".remark");
  },

  async "notes and files of games"(tourist) {
    const { page } = tourist;
    await tourist.open(`pos=1212131&${NAMES}`);
    await tourist.press("Previous move");
    await tourist.field("Note").fill("Πολύ αργά. ".repeat(8));
    await page.locator(".move-marks button").nth(2).click();
    await tourist.field("Title").fill("Ο τελικός");
    await tourist.look("a note");
    await tourist.field("Note").fill("λέξη ".repeat(2000));
    await tourist.press("Share");
    await tourist.look("share, with a game that is too long for a link");
    await tourist.press("Close");
    await tourist.press("Saved games");
    await tourist.field("Import games").setInputFiles({ name: "1", mimeType: "text/plain", buffer: Buffer.from("4453\n1111111\n") });
    await tourist.lookWhenAnswered("an import, with a game that cannot be read", ".import-problems p");
  },

  async openings(tourist) {
    await tourist.open("openings");
    await tourist.lookWhenAnswered("openings, with no games", ".tile.best");
    for (const game of ["pos=1212121", "pos=41212131", "pos=44", "pos=12&size=4x4"]) await tourist.open(`${game}&${NAMES}`);
    await tourist.press("Saved games");
    await tourist.press("Openings");
    await tourist.lookWhenAnswered("openings", ".mistakes li");
    await tourist.page.locator(".choices button").last().click();
    await expect(tourist.game.checkers).toHaveCount(1);
    await tourist.lookWhenAnswered("the drill in a lost position", ".remark");
  },

  async "tools for a class"(tourist) {
    const { game, page } = tourist;
    await tourist.open("size=3x3&analyze=1");
    await tourist.press("For a class");
    await tourist.lookWhenAnswered("for a class", ".tile.best");
    await tourist.press("Check my output");
    await page.getByRole("dialog").getByRole("textbox").fill(WRONG_REPORT);
    await expect(page.locator(".checked")).toContainText("22");
    await tourist.look("a diagnosis");
    await tourist.open("tree=12&size=3x3");
    await tourist.lookWhenAnswered("the tree", "#deepest .sum:has-text('=')");
    await tourist.open("tree=1122&size=3x3&step=0");
    await game.pressKeys("ArrowRight", "ArrowRight");
    await tourist.look("the recursion");
    await tourist.open("edit=b------r&size=7x6&to-move=red");
    await tourist.lookWhenAnswered("the editor", ".remark.refusal");
  },

  async "a game by links"(tourist) {
    await tourist.open("");
    await tourist.choose("Friend");
    await tourist.field("Your name").fill(RED_NAME);
    await tourist.look("inviting");
    await tourist.press("Invite");
    await tourist.play("4");
    await tourist.look("a move to send");
    await tourist.open(`pos=4&game=g&red=${RED_NAME}`);
    await tourist.look("invited");
  },
};

/** Plays a live game. `host` and `guest` have browsers of their own, on a real server. */
export async function tourLiveGame(host, guest) {
  await host.open("");
  await host.choose("Friend");
  await host.field("Your name").fill(RED_NAME);
  await host.field("Clock").selectOption({ index: 1 });
  await host.look("inviting to a live game");
  await host.press("Invite");
  const link = await host.field("Invitation link").inputValue();
  await host.look("waiting for a friend");
  await guest.open(new URL(link).hash);
  await guest.field("Your name").fill(BLACK_NAME);
  await guest.look("invited to a live game");
  await guest.press("Join");
  await expect(host.game.status).toHaveText(host.label("Your turn"));
  await host.play("4");
  await expect(guest.game.checkers).toHaveCount(1);
  await host.look("a live game");
  await guest.press("Resign");
  await guest.look("resigning");
  await guest.press("Yes, resign");
  await expect(host.game.status).toHaveText(host.label("You win!"));
  await host.press("Rematch");
  await expect(guest.game.remark).toContainText(RED_NAME);
  await guest.look("asked for a rematch");
  return link;
}
