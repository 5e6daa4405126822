// Analyze: its table, its workers, and the opening book.
import { readFile } from "node:fs/promises";
import { expect, test } from "./game.js";

const TWENTY_CHECKERS_QUERY = "?pos=23361324537422476662";
const repeated = (count, pattern) => Array(count).fill(pattern);

test("both exact methods count 3x3, and 8x8 needs an estimate", async ({ game, page }) => {
  await game.open("?size=3x3");
  await game.press("Analyze");
  await expect(game.tableCells("Net wins")).toHaveText(["112", "6", "112"]);
  await expect(game.tableCells("Recursion calls")).toHaveText(["1,087", "1,103", "1,087"]);
  await game.press("For a class");
  await page.getByLabel("takes the win").check();
  await expect(game.tableCells("Net wins")).toHaveText(["48", "-34", "48"]);
  await game.chooseFromList("Method", "Plain recursion");
  await page.getByLabel("takes the win").uncheck();
  await expect(game.tableCells("Net wins")).toHaveText(["112", "6", "112"]);
  await game.workers.speedUpClock(100);
  await game.chooseFromList("Board size", "8x8");
  await expect(game.analysisStatus).toContainText("cannot finish");
  await game.press("Estimate");
  await expect(game.tableCells("Net wins")).toHaveText(repeated(8, /±/));
});

test("the first two moves are exact, others get estimates, and the analysis stops by itself", async ({ game }) => {
  await game.open();
  await game.chooseFromList("Time limit", "2 seconds");
  await game.press("Analyze");
  await expect(game.netWins.nth(3)).toHaveText("-388,846,322,193,770,112,911,718,628");
  await expect(game.tableCells("Perfect play")).toHaveText([
    "Black wins in 20", "Black wins in 21", "Draw", "Red wins in 21 ★ best", "Draw", "Black wins in 21", "Black wins in 20",
  ]);
  await game.workers.speedUpClock();
  await game.play("4");
  await expect(game.netWins).toHaveText(repeated(7, /^-[\d,]{30,}$/));
  await game.play("4");
  await expect(game.netWins).toHaveText(repeated(7, /^[-+]?[\d.]+ ± [\d.]+ septillion$/));
  await game.press("New game");
  await game.chooseFromList("Board size", "8x8");
  await expect(game.netWins).toHaveText(repeated(8, /±/));
  await expect(game.tableCells("Perfect play")).toHaveText(repeated(8, "Black wins"));
  await game.play("4");
  await expect(game.tableCells("Perfect play")).toHaveText(repeated(8, /^Not proven, (leans Red|leans Black|unclear)/));
  await expect(game.button("Stop")).toHaveCount(0);
});

for (const [fault, tamper] of [
  ["its script is missing", (name, bytes) => (name.endsWith("loader.js") ? null : bytes)],
  ["its code is missing", (name, bytes) => (name.endsWith("worker_bg.wasm") ? null : bytes)],
]) {
  test(`if ${fault}, the worker's failure is reported, and the computer and the analysis wait for Try again`, async ({ game, site }) => {
    site.tamper = tamper;
    await game.open("?size=4x4");
    await game.press("Analyze");
    await expect(game.alert).toContainText("worker failed");
    await game.chooseRadio("Mode", "Computer");
    await game.chooseComputerOption("Level", "Hard");
    await game.play("1");
    await expect(game.remark).toContainText("This level needs the solving worker");
    await expect(game.checkers).toHaveCount(1);
    await expect(game.button("Analyze")).toHaveAttribute("aria-pressed", "true");
    await expect(game.button("Stop")).toHaveCount(0);
    site.tamper = (name, bytes) => bytes;
    await game.press("Try again");
    await expect(game.checkers).toHaveCount(2);
    await expect(game.analysisStatus).toContainText("exact");
    await expect(game.alert).toHaveCount(0);
  });
}

test("a failed allocation leaves the estimate on screen", async ({ game, site }) => {
  // Limit the worker's memory to 16 MB, by rewriting the memory section of its WebAssembly file.
  site.tamper = (name, bytes) => {
    if (!name.endsWith("worker_bg.wasm")) return bytes;
    const at = bytes.indexOf(Buffer.from([5, 3, 1, 0]));
    return Buffer.concat([bytes.subarray(0, at), Buffer.from([5, 5, 1, 1, bytes[at + 4], 0x80, 2]), bytes.subarray(at + 5)]);
  };
  game.workers.startPaused();
  await game.open("?size=5x6");
  await game.press("Analyze");
  for (const stage of ["Counting", "Estimating"]) await game.workers.runUntil(async () => (await game.analysisStatus.textContent()).startsWith(stage));
  await game.workers.speedUpClock(100);
  await game.workers.resume();
  await expect(game.analysisStatus).toContainText("are estimates");
  await expect(game.alert).toHaveCount(0);
  await expect(game.tableCells("Net wins")).toHaveText(repeated(5, /±/));
});

test("the worker's SIMD code gives the same counts as the terminal program", async ({ game }) => {
  await game.open("?pos=5122631714653256");
  await game.chooseFromList("Time limit", "1 minute");
  await game.press("Analyze");
  await expect(game.analysisStatus).toContainText("are exact");
  await expect(game.netWins).toHaveText(["-109,006,409,628,202", "-133,561,444,515,254", "-113,427,934,775,832", "-276,289,375,340,258", "-62,514,537,243,548", "-58,694,752,625,093", "-425,479,888,232,143"]);
});

test("with no Cache Storage, as on plain HTTP, the browser's own cache keeps the book", async ({ game, site }) => {
  site.headers = { "cache-control": "max-age=3600" };
  site.tamper = (name, bytes) => (name.endsWith("loader.js") ? `delete WorkerGlobalScope.prototype.caches;\n${bytes}` : bytes);
  for (let visit = 0; visit < 2; visit++) {
    await game.open("?pos=4&analyze=1");
    await expect(game.tableCells("Perfect play")).toHaveText(Array(7).fill(/wins/));
  }
  expect(site.requests.filter((name) => name.endsWith(".bin"))).toHaveLength(1);
});

test("the book is fetched only when a verdict needs it", async ({ game, site }) => {
  const bookFetchCount = () => site.requests.filter((name) => name.endsWith(".bin")).length;
  await game.open(TWENTY_CHECKERS_QUERY);
  await game.press("Analyze");
  await expect(game.analysisStatus).toContainText("are exact");
  expect(bookFetchCount()).toBe(0);
  await game.press("New game");
  await expect(game.tableCells("Perfect play").nth(3)).toContainText("Red wins in 21");
  expect(bookFetchCount()).toBe(1);
});

for (const [fault, damage] of [
  ["missing", () => null],
  ["damaged", (bytes) => Buffer.from(bytes).fill(1, 2_000_000, 2_000_004)],
]) {
  test(`with the book ${fault}, the search goes on`, async ({ game, site }) => {
    site.tamper = (name, bytes) => (name.endsWith(".bin") ? damage(bytes) : bytes);
    await game.open("?pos=4455");
    await game.press("Analyze");
    await expect(game.alert).toContainText("No opening book");
    await expect(game.tableCells("Perfect play").nth(2)).toHaveText("Red wins in 2 ★ best");
  });
}

test("the analysis downloads as CSV, with nothing in it that a person typed", async ({ game }) => {
  await game.open("?size=3x3");
  await game.setName("Red", "=1+1");
  await game.press("Analyze");
  await expect(game.analysisStatus).toContainText("are exact");
  await expect(game.verdictTiles).toHaveText(["Draw", "Draw", "Draw"]);
  await game.press("For a class");
  const download = await game.download("Download CSV");
  const csv = await readFile(await download.path(), "utf8");
  expect(csv.split("\n")[2]).toBe("3x3,3,false,,2,true,6,168,162,116,1103,,,,,,false,Draw,0,true,,");
  expect(download.suggestedFilename()).toBe("connect-four-3x3.csv");
  expect(csv).not.toContain("=");
});
