// Downloads that are slow, that hang, and that fail.
import { expect, test } from "./game.js";

/** Holds back the files whose names end so, until the function that this returns is called. */
function holdBack(site, ending) {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  site.tamper = async (name, bytes) => (name.endsWith(ending) ? gate.then(() => bytes) : bytes);
  return release;
}

/** Replaces `text` in the workers' loader, on top of what `site.tamper` does already. */
function editLoader(site, text, replacement) {
  const { tamper } = site;
  site.tamper = (name, bytes) => {
    if (!name.endsWith("loader.js")) return tamper(name, bytes);
    expect(`${bytes}`).toContain(text);
    return tamper(name, `${bytes}`.replace(text, replacement));
  };
}

/**
 * Makes the workers rest after each slice of work.
 * A fast machine otherwise proves the first move within the wait for the book, and needs none.
 */
function slowTheEngine(site) {
  const nextSlice = "loop.port2.postMessage(null)";
  editLoader(site, nextSlice, `setTimeout(() => ${nextSlice}, 300)`);
}

async function faceTheComputer(game, level) {
  await game.open();
  await game.pick("You play", "Black");
  await game.pick("Level", level);
}

test("Perfect waits for a slow book, with progress, and then opens in the centre", async ({ game, page, site }) => {
  site.bytesPerSecond = 800_000;
  slowTheEngine(site);
  await faceTheComputer(game, "Perfect");
  await expect(game.remark).toHaveText("Fetching the opening book…");
  await expect(page.getByRole("progressbar", { name: "Opening book" })).toHaveAttribute("value", /^[5-8]\d$/);
  await expect(game.discs).toHaveCount(0);
  await game.expectMoves("4");
  await expect(game.remark).toHaveText("Pick a column to drop a checker.");
});

test("a book that hangs is given up, said to be missing, and can be tried again", async ({ game, site }) => {
  const release = holdBack(site, ".bin");
  slowTheEngine(site);
  await faceTheComputer(game, "Perfect");
  await expect(game.alert).toContainText("No opening book (its download stalled)");
  await expect(game.remark).toHaveText("That move was a guess: the opening book is missing.");
  await game.press("Analyze");
  await expect(game.discs).toHaveCount(1);
  release();
  await game.press("Try again");
  await expect(game.tiles).toHaveText(Array(7).fill(/^(Win in|Lose in|Draw)/));
});

test("a move that is proven without the book does not wait for it, and is not called a guess", async ({ game, site }) => {
  holdBack(site, ".bin");
  await game.open("?pos=4455");
  await game.pick("Mode", "Computer");
  await game.pick("Level", "Perfect");
  await game.play("3");
  await expect(game.discs).toHaveCount(6);
  await expect(game.alert).toHaveCount(0);
  await expect(game.remark).not.toContainText("guess");
  await expect.poll(() => site.requests.some((name) => name.endsWith(".bin"))).toBe(true);
});

test("a book that only trickles is waited for no longer than the limit", async ({ game, site }) => {
  editLoader(site, "BOOK_WAIT_MS = 30_000", "BOOK_WAIT_MS = 1000");
  site.bytesPerSecond = 400_000;
  await faceTheComputer(game, "Perfect");
  await expect(game.alert).toContainText("slow to arrive");
  await expect(game.discs).toHaveCount(1);
  await game.press("Analyze");
  await expect(game.tiles).toHaveText(Array(7).fill(/^(Win in|Lose in|Draw)/));
});

for (const file of ["loader.js", "worker_bg.wasm"]) {
  test(`while ${file} hangs the computer says so and plays on, and it is used once it comes`, async ({ game, site }) => {
    const release = holdBack(site, file);
    await faceTheComputer(game, "Hard");
    await expect(game.alert).toContainText("slow to arrive");
    await game.play("1");
    await expect(game.discs).toHaveCount(3, { timeout: 8000 });
    release();
    await game.press("Try again");
    await game.press("Hint");
    await expect(game.remark).toContainText("Hint:");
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

test("an import waits for a slow reader, and happens once", async ({ game, page, site }) => {
  const release = holdBack(site, "worker_bg.wasm");
  await game.open();
  await game.press("Share and import");
  await page.getByLabel("to import").fill("4453");
  await game.press("Import");
  await game.press("Import");
  release();
  await game.expectMoves("4453");
  await game.press("Saved games");
  await expect(game.saved).toHaveCount(1);
});

test("an import whose reader failed keeps its text, and can be tried again", async ({ game, page, site }) => {
  site.tamper = (name, bytes) => (name.endsWith("worker_bg.wasm") ? null : bytes);
  await game.open();
  await game.press("Share and import");
  await page.getByLabel("to import").fill("4453");
  await expect(page.getByRole("dialog")).toContainText("could not be loaded");
  site.tamper = (name, bytes) => bytes;
  await game.press("Import");
  await game.expectMoves("4453");
});

test("the dark theme is in force before the page's program has come", async ({ game, page, site }) => {
  await game.open();
  await game.pick("Theme", "Dark");
  holdBack(site, ".wasm");
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(18, 21, 29)");
});
