// Downloads that are slow, that hang, and that fail.
import { PassThrough } from "node:stream";
import { expect, test } from "./game.js";
import { delayFiles } from "./site.js";

/** Makes the opening book arrive in parts. Returns a function that sends the book up to a given percentage. */
function sendBookInParts(site) {
  const stream = new PassThrough();
  const book = new Promise((resolve) => {
    site.tamper = (name, bytes) => (name.endsWith(".bin") ? (resolve(bytes), stream) : bytes);
  });
  let sent = 0;
  return async (percent) => {
    const bytes = await book;
    stream.write(bytes.subarray(sent, (sent = Math.ceil((bytes.length * percent) / 100))));
    if (percent === 100) stream.end();
  };
}

/** The progress bar uses an approximate size for the book, so only the tens digit of the percentage is compared. */
const expectBookProgress = (page, tens) => expect(page.getByRole("progressbar", { name: "Opening book" })).toHaveAttribute("value", new RegExp(`^${tens}\\d$`));

/** This is longer than the Perfect level thinks about a move, unless it is waiting for the book. */
const THINKING_MS = 3000;

async function startGameWithComputerFirst(game, level) {
  await game.open();
  await game.chooseComputerOption("You play", "Black");
  await game.chooseComputerOption("Level", level);
}

test("Perfect waits for a slow book, with progress, and then opens in the centre", async ({ game, page, site }) => {
  const sendUpTo = sendBookInParts(site);
  await game.workers.speedUpClock();
  game.workers.startPaused();
  await startGameWithComputerFirst(game, "Perfect");
  await expect(game.remark).toHaveText("Loading the opening book…");
  await sendUpTo(55);
  await expectBookProgress(page, 5);
  await game.workers.runFor(THINKING_MS);
  await expect(game.checkers).toHaveCount(0);
  await sendUpTo(100);
  await expect(page.getByRole("progressbar", { name: "Opening book" })).toHaveCount(0);
  await game.workers.resume();
  await game.expectMoves("4");
  await expect(game.remark).toHaveText("Pick a column to drop a checker.");
});

test("a stalled download of the book is abandoned and reported, and can be tried again", async ({ game, site }) => {
  const release = delayFiles(site, ".bin");
  await game.workers.speedUpClock();
  game.workers.startPaused();
  await startGameWithComputerFirst(game, "Perfect");
  await expect(game.remark).toHaveText("Loading the opening book…");
  await game.workers.advanceTimers(9999);
  await game.workers.waitUntilIdle();
  await expect(game.alert).toHaveCount(0);
  await game.workers.advanceTimers(1);
  await expect(game.alert).toContainText("No opening book (its download stalled)");
  await game.workers.resume();
  await expect(game.remark).toHaveText("That move was a guess: the opening book is missing.");
  await game.press("Analyze");
  await expect(game.checkers).toHaveCount(1);
  release();
  await game.press("Try again");
  await expect(game.verdictTiles).toHaveText(Array(7).fill(/^(Win in|Lose in|Draw)/));
});

test("a move that is proven without the book does not wait for it, and is not called a guess", async ({ game, site }) => {
  delayFiles(site, ".bin");
  await game.open("?pos=4455");
  await game.chooseRadio("Mode", "Computer");
  await game.chooseComputerOption("Level", "Perfect");
  await game.play("3");
  await expect(game.checkers).toHaveCount(6);
  await expect(game.alert).toHaveCount(0);
  await expect(game.remark).not.toContainText("guess");
  await expect.poll(() => site.requests.some((name) => name.endsWith(".bin"))).toBe(true);
});

test("the computer stops waiting for a very slow download of the book at the time limit", async ({ game, page, site }) => {
  const sendUpTo = sendBookInParts(site);
  await game.workers.speedUpClock();
  game.workers.startPaused();
  await startGameWithComputerFirst(game, "Perfect");
  for (const tens of [1, 2, 3, 4]) {
    await sendUpTo(10 * tens + 5);
    await expectBookProgress(page, tens);
    await expect(game.alert).toHaveCount(0);
    await game.workers.advanceTimers(7500);
  }
  await expect(game.alert).toContainText("slow to load");
  await game.workers.resume();
  await expect(game.checkers).toHaveCount(1);
  await sendUpTo(100);
  await game.press("Analyze");
  await expect(game.verdictTiles).toHaveText(Array(7).fill(/^(Win in|Lose in|Draw)/));
});

for (const file of ["loader.js", "worker_bg.wasm"]) {
  test(`while ${file} hangs the computer waits and the page says so, and the computer moves once the file arrives`, async ({ game, page, site }) => {
    await game.workers.speedUpClock();
    await page.clock.install();
    const release = delayFiles(site, file);
    await startGameWithComputerFirst(game, "Hard");
    await expect.poll(() => site.requests.some((name) => name.endsWith(file))).toBe(true);
    await page.clock.runFor(10_000);
    await expect(game.alert).toContainText("slow to load");
    await page.clock.runFor(60_000);
    await expect(game.status).toHaveText("The computer is thinking…");
    await expect(game.checkers).toHaveCount(0);
    release();
    await expect(game.checkers).toHaveCount(1);
    await expect(game.alert).toHaveCount(0);
  });
}

test("a review whose worker failed can be tried again", async ({ game, page, site }) => {
  site.tamper = (name, bytes) => (name.endsWith("worker_bg.wasm") ? null : bytes);
  await game.open("?pos=4455336");
  await game.press("Review");
  await expect(game.alert).toContainText("worker failed");
  site.tamper = (name, bytes) => bytes;
  await game.press("Try again");
  await expect(page.locator(".review")).toContainText("Move 4");
});

test("an import waits for a worker that is slow to load, and happens once", async ({ game, page, site }) => {
  const release = delayFiles(site, "worker_bg.wasm");
  await game.open();
  await game.press("Share");
  await page.getByLabel("to import").fill("4453");
  await game.press("Import");
  await game.press("Import");
  release();
  await game.expectMoves("4453");
  await game.press("Saved games");
  await expect(game.savedGames).toHaveCount(1);
});

test("an import whose worker failed keeps its text, and can be tried again", async ({ game, page, site }) => {
  site.tamper = (name, bytes) => (name.endsWith("worker_bg.wasm") ? null : bytes);
  await game.open();
  await game.press("Share");
  await page.getByLabel("to import").fill("4453");
  await expect(page.getByRole("dialog")).toContainText("could not be loaded");
  site.tamper = (name, bytes) => bytes;
  await game.press("Import");
  await game.expectMoves("4453");
});

test("the dark theme applies before the page's WebAssembly has arrived", async ({ game, page, site }) => {
  await game.open();
  await game.chooseRadio("Theme", "Dark");
  delayFiles(site, ".wasm");
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(18, 21, 29)");
});
