// Times the page's worker in Chromium, and compares it with connect4 and the connect-four-ai crate.
// Arguments name the sections to run. scripts/bench first makes the builds and files that this needs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromiumOptions } from "../tests/browser/site.js";
import { chromium, quantile, site, targetPath } from "./page.mjs";

/** The width, height and moves of middle games whose columns take some seconds to prove. */
const SLOW_TO_PROVE_GAMES = [
  [8, 8, "122225444445551425224172"],
  [8, 8, "1756755552277572771226658"],
  [9, 5, "151144544723"],
  [9, 5, "944757577554"],
  [9, 6, "9791457757744865688"],
  [9, 6, "9711666576783764444994"],
];

const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
// Expose each worker's WebAssembly instance, so that this script can read the size of its memory.
site.tamper = (name, bytes) =>
  name.endsWith("/loader.js") ? `${bytes}`.replace("await wasm_bindgen(", "self.wasm = await wasm_bindgen(") : bytes;

const workerMegabytes = async () => (await page.workers().at(-1).evaluate(() => self.wasm.memory.buffer.byteLength)) / 2 ** 20;

/** Runs one job on a worker of the page. Returns the seconds that the job took, and its last reply. */
const runJob = (game, task) =>
  page.evaluate(async (job) => {
    const start = performance.now();
    const worker = (window.benchWorker ??= new Worker(document.getElementById("worker").content));
    const reply = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => JSON.parse(data).Reply?.last && resolve(data);
      worker.postMessage(JSON.stringify({ Start: job }));
    });
    return { seconds: (performance.now() - start) / 1000, reply };
  }, { ticket: 1, game, task });

const parseMoves = (moves) => [...moves].map((digit) => digit - 1);
const parseCallCounts = (reply) => [...reply.matchAll(/"calls":(\d+)/g)].map((match) => match[1]);
const duration = (secs) => ({ secs, nanos: 0 });
const countJob = (method, secs) => ({ Count: { method, take_wins: false, time: duration(secs), memory_mb: 256, threads: 1, seed: 1, use_stored: false } });

function timeNativeCount(...args) {
  const start = performance.now();
  const text = execFileSync(targetPath("release/connect4"), ["analyze", "--no-book", "--threads", "1", "--format", "json", ...args]);
  return { seconds: (performance.now() - start) / 1000, columns: JSON.parse(text).columns };
}

/** Times a count in a new process, and subtracts the start-up time, measured as a count of the 3x3 board. */
function timeNativeCountWithoutStartUp(...args) {
  const { seconds, columns } = timeNativeCount(...args);
  return { seconds: seconds - timeNativeCount("--size", "3x3", "--method", "exact").seconds, columns };
}

async function exactCounts() {
  console.log("\n== exact counts on 7x6: a fresh process and a fresh worker, without their start-up ==");
  const lines = readFileSync(new URL("counts-7x6.txt", import.meta.url), "utf8").trim().split("\n");
  const rows = [];
  for (const moves of lines.filter((line) => !line.startsWith("#"))) {
    await page.goto(site.url);
    await runJob([[3, 3, 3, false], []], countJob("Exact", 600));
    const expected = timeNativeCountWithoutStartUp("--method", "exact", moves);
    const { seconds, reply } = await runJob([[7, 6, 4, false], parseMoves(moves)], countJob("Exact", 600));
    assert.deepEqual(parseCallCounts(reply), expected.columns.map(({ calls }) => calls), moves);
    rows.push({ checkers: moves.length, program: expected.seconds, worker: seconds });
  }
  for (const [min, max] of [[13, 13], [14, 14], [15, 15], [16, 16], [13, 16]]) {
    const some = rows.filter(({ checkers }) => min <= checkers && checkers <= max);
    const [program, worker] = ["program", "worker"].map((field) => some.reduce((sum, row) => sum + row[field], 0));
    console.log(`${some.length} of ${min} to ${max} checkers: ${program.toFixed(1)} s -> ${worker.toFixed(1)} s  ${(worker / program).toFixed(2)}x`);
  }
}

/** Measures how many counts are exact within the page's default limits of time and memory. */
async function reach() {
  console.log("\n== 7x6 at 14 checkers, with the default budget ==");
  await page.goto(site.url);
  const games = readFileSync(targetPath("tmp/fourteen-checkers.txt"), "utf8").trim().split("\n");
  let exact = 0;
  for (const moves of games) {
    const { reply } = await runJob([[7, 6, 4, false], parseMoves(moves)], countJob("Auto", 10));
    exact += Number(JSON.parse(reply).Reply.answer.Count.status === "Complete");
  }
  const megabytes = await workerMegabytes();
  console.log(`${exact} of ${games.length} exact; ${megabytes.toFixed(0)} MB of 256`);
  assert(megabytes <= 256);
}

async function memory() {
  console.log("\n== a counting worker's memory, after counts that fill the budget ==");
  await page.goto(site.url);
  // The exact count makes the most separate allocations on wide, flat boards, so those boards fragment
  // the heap the most.
  for (const [width, height, moves = ""] of [[7, 6], [6, 5], [10, 3], [10, 3, "1"], [10, 4], [8, 4, "1"], [8, 8], [5, 6]]) {
    await runJob([[width, height, 4, false], parseMoves(moves)], countJob("Exact", 10));
  }
  const megabytes = await workerMegabytes();
  console.log(`${megabytes.toFixed(0)} MB of 256`);
  assert(megabytes <= 256);
}

async function verdicts() {
  console.log("\n== all seven verdicts, 8 to 14 checkers: connect-four-ai natively, and the worker ==");
  const rows = JSON.parse(readFileSync(targetPath("tmp/rival-verdicts.json")));
  const task = { Verdicts: { time: duration(600) } };
  await page.goto(site.url);
  await runJob([[7, 6, 4, false], []], task);
  for (const row of rows) {
    // Solving another board size clears the worker's transposition table. The rival's table was cleared too.
    await runJob([[4, 4, 4, false], []], task);
    const { seconds, reply } = await runJob([[7, 6, 4, false], row.moves], task);
    const scores = JSON.parse(reply).Reply.answer.Verdicts[0].map(({ bounds }) => bounds.lower);
    assert.deepEqual(scores, row.scores.filter((score) => score !== null), `${row.moves}`);
    row.ours = seconds;
  }
  const [rival, ours] = ["seconds", "ours"].map((field) => quantile(rows.map((row) => row[field]), 0.95));
  console.log(`95th percentile: ${rival.toFixed(2)} s -> ${ours.toFixed(3)} s  ${(rival / ours).toFixed(0)}x`);
  const inBook = rows.filter((row) => row.moves.length <= 11).map((row) => row.ours);
  // Memory peaks when the worker guesses on the largest board while it holds the book and a transposition table.
  await runJob([[10, 10, 4, false], []], { Move: { level: "perfect", seed: 1 } });
  const megabytes = await workerMegabytes();
  console.log(`up to 11 checkers: at most ${(1000 * Math.max(...inBook)).toFixed(0)} ms; memory ${megabytes.toFixed(0)} MB of 64`);
  assert(megabytes <= 64);
}

/** Compares the speed of estimates and of proofs in a worker with no helper and with one helper. */
async function helpers() {
  console.log("\n== a worker alone, and with a helper ==");
  const withoutAndWithHelper = async (kind, measure) => {
    const figures = [];
    for (const helpers of [0, 1]) {
      await page.goto(site.url);
      await runJob([[3, 3, 3, false], []], countJob("Exact", 60));
      await page.evaluate((Helpers) => window.benchWorker.postMessage(JSON.stringify({ Helpers })), [kind, helpers]);
      figures.push(await measure());
    }
    return figures;
  };
  for (const [width, height] of [[7, 6], [8, 8]]) {
    const [alone, helped] = await withoutAndWithHelper("Count", async () => {
      const { reply } = await runJob([[width, height, 4, false], []], countJob("Estimate", 5));
      return JSON.parse(reply).Reply.answer.Count.columns[0].tally.Estimate.runs;
    });
    console.log(`runs of the estimate on ${width}x${height} in 5 s: ${alone} -> ${helped}  ${(helped / alone).toFixed(2)}x`);
  }
  const totals = [0, 0];
  for (const [width, height, moves] of SLOW_TO_PROVE_GAMES) {
    const found = await withoutAndWithHelper("Verdicts", () => runJob([[width, height, 4, false], parseMoves(moves)], { Verdicts: { time: duration(600) } }));
    const [alone, helped] = found.map(({ reply }) => JSON.parse(reply).Reply.answer.Verdicts[0]);
    assert.deepEqual(helped, alone);
    found.forEach(({ seconds }, index) => (totals[index] += seconds));
  }
  console.log(`all verdicts of ${SLOW_TO_PROVE_GAMES.length} positions: ${totals[0].toFixed(1)} s -> ${totals[1].toFixed(1)} s  ${(totals[0] / totals[1]).toFixed(2)}x`);
}

async function responsiveness() {
  console.log("\n== the page during analysis ==");
  for (const size of ["7x6", "8x8", "10x10"]) {
    await page.goto(`${site.url}?size=${size}`);
    await page.locator("#board").waitFor();
    const { first, longTasks } = await page.evaluate(async () => {
      const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      await pause(500);
      const longTasks = [];
      new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: "longtask" });
      const start = performance.now();
      document.querySelector(".controls [aria-pressed]").click();
      while (!document.querySelector(".value")) await pause(10);
      const first = performance.now() - start;
      for (const column of [3, 3, 2, 4]) {
        await pause(1000);
        document.querySelector(`[aria-label^="Column ${column + 1},"]`).click();
      }
      await pause(2000);
      return { first, longTasks };
    });
    console.log(`${size}: first figures after ${first.toFixed(0)} ms; tasks over 50 ms: ${longTasks.join(", ") || "none"}`);
  }
}

try {
  const sections = { exactCounts, reach, memory, verdicts, helpers, responsiveness };
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) await sections[name]();
} finally {
  await browser.close();
  site.close();
}
