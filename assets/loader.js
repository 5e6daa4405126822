// The worker's entry point. It loads the engine and runs it in short slices, so that requests can
// be received between slices. It also reports every failure, which the page could not otherwise see.
// On a device with spare cores, a worker starts more copies of this script as its helpers, and
// sends them tasks.
/* global wasm_bindgen */

const BOOK_URL = new URL("../BOOK_FILE", location.href).href;
const BOOK_CACHE_NAME = `connect-four-book ${new URL("..", location.href).pathname}`;
/** After a failed download of the opening book, the next attempt waits this long. */
const BOOK_RETRY_DELAY_MS = 30_000;
/** Jobs wait this long for the opening book. After that they run without it, while the download continues. */
const MAX_BOOK_WAIT_MS = 30_000;
/** The download of the opening book is aborted if no data arrives for this long. */
const BOOK_STALL_TIMEOUT_MS = 10_000;
/** The book's size, for the progress bar. A host that compresses the book does not report this size. */
const APPROXIMATE_BOOK_BYTES = 3_950_000;
/** Each helper holds a spare task, so that it never sits idle until the main worker's slice ends. */
const MAX_TASKS_PER_HELPER = 2;

/** Sends JSON to the page, or from a helper to its worker. @param {object | string} message a `WorkerMessage` of src/job */
const postJson = (message) => postMessage(JSON.stringify(message));
/** Wraps the text of an unexpected error, which the page quotes untranslated. @param {unknown} error */
const otherFailure = (error) => ({ Other: error instanceof Error ? error.message : String(error) });

/** A failure to load the opening book that the page can explain in the user's language. */
class BookError extends Error {
  /** @param {object | string} failure a `BookFailure` of src/job */
  constructor(failure) {
    super(JSON.stringify(failure));
    this.failure = failure;
  }
}

let engine;
/** @type {{ worker: Worker, freeTaskSlots: number }[]} */
const helpers = [];
let stepIsQueued = false;
let nextBookAttemptTime = 0;
// The worker schedules each slice by sending itself a message. Unlike a timer, a message arrives
// without a delay, and is not throttled in a hidden tab.
const stepChannel = new MessageChannel();

/** @param {unknown} error */
function reportFailureAndClose(error) {
  postJson({ Failed: otherFailure(error) });
  close();
}

const engineLoaded = (async () => {
  importScripts("worker.js");
  await wasm_bindgen({ module_or_path: "worker_bg.wasm" });
  engine = new wasm_bindgen.Engine();
  postJson("Ready");
})();
engineLoaded.catch(reportFailureAndClose);

function queueStep() {
  if (!stepIsQueued && engine.isBusy()) {
    stepIsQueued = true;
    stepChannel.port2.postMessage(null);
  }
}

/** Starts or ends helpers to match the number that the engine wants, and fills each helper's queue of tasks. */
function manageHelpers() {
  const wanted = typeof Worker === "undefined" ? 0 : engine.wantedHelperCount();
  helpers.splice(wanted).forEach(({ worker }) => worker.terminate());
  while (helpers.length < wanted) helpers.push(startHelper());
  helpers.forEach((helper, number) => {
    for (let task; helper.freeTaskSlots > 0 && (task = engine.nextHelperTask(number)); helper.freeTaskSlots--) helper.worker.postMessage(task);
  });
}

/** A helper's failure is not reported to the page, because the worker then carries on alone and is only slower. */
function startHelper() {
  const helper = { worker: new Worker(location.href, { name: "helper" }), freeTaskSlots: 0 };
  helper.worker.onerror = (event) => {
    event.preventDefault();
    engine.disableHelpers();
  };
  helper.worker.onmessage = ({ data }) => {
    if (typeof data !== "string") {
      engine.mergeTaskResult(data);
      helper.freeTaskSlots++;
    } else if (JSON.parse(data) === "Ready") helper.freeTaskSlots = MAX_TASKS_PER_HELPER;
    else engine.disableHelpers();
    manageHelpers();
  };
  return helper;
}

/** Gives the engine the cached opening book. If that is missing or damaged, downloads the book, and caches it once the engine accepts it. */
async function loadBook() {
  const giveToEngine = async (body) => {
    const failure = engine.setBook(new Uint8Array(await body.arrayBuffer()));
    if (failure) throw new BookError(JSON.parse(failure));
  };
  try {
    await giveToEngine(await caches.match(BOOK_URL, { cacheName: BOOK_CACHE_NAME }));
  } catch {
    // A page on plain HTTP has no Cache Storage, so there the browser's own cache keeps the book.
    const hasCacheStorage = typeof caches !== "undefined";
    const book = await downloadBook(hasCacheStorage ? "no-store" : "default");
    await giveToEngine(book).catch(async (error) => {
      if (hasCacheStorage) throw error;
      await giveToEngine(await downloadBook("reload"));
    });
    // Storage may be blocked or full, in which case the book is downloaded again next time.
    await cacheBook(new Response(book)).catch(() => undefined);
  }
}

/** @param {RequestCache} cache @returns {Promise<Blob>} */
async function downloadBook(cache) {
  const aborter = new AbortController();
  const parts = [];
  let [stallTimer, bytes, reportedPercent] = [0, 0, -1];
  const handleProgress = () => {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => aborter.abort(), BOOK_STALL_TIMEOUT_MS);
    const percent = Math.min(99, Math.floor((100 * bytes) / APPROXIMATE_BOOK_BYTES));
    if (percent > reportedPercent) postJson({ BookArriving: (reportedPercent = percent) });
  };
  try {
    handleProgress();
    const response = await fetch(BOOK_URL, { cache, signal: aborter.signal });
    if (!response.ok) throw new BookError({ HttpStatus: response.status });
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      bytes += part.value.length;
      handleProgress();
    }
    return new Blob(parts);
  } catch (error) {
    throw aborter.signal.aborted ? new BookError("Stalled") : error;
  } finally {
    clearTimeout(stallTimer);
  }
}

/** @param {Response} response */
async function cacheBook(response) {
  const cache = await caches.open(BOOK_CACHE_NAME);
  for (const oldBook of await cache.keys()) await cache.delete(oldBook);
  await cache.put(BOOK_URL, response);
}

function fetchBookIfWanted() {
  if (!engine.wantsBook() || performance.now() < nextBookAttemptTime) return;
  nextBookAttemptTime = Infinity;
  engine.setWaitingForBook(true);
  /** @param {object | string} message */
  const stopWaiting = (message) => {
    clearTimeout(waitTimer);
    engine.setWaitingForBook(false);
    postJson(message);
  };
  const waitTimer = setTimeout(stopWaiting, MAX_BOOK_WAIT_MS, { BookFailed: "Slow" });
  loadBook().then(
    () => stopWaiting("BookLoaded"),
    (error) => {
      nextBookAttemptTime = performance.now() + BOOK_RETRY_DELAY_MS;
      stopWaiting({ BookFailed: error instanceof BookError ? error.failure : otherFailure(error) });
    },
  );
}

onmessage = ({ data }) =>
  engineLoaded
    .then(() => {
      if (self.name === "helper") return postMessage(engine.runHelperTask(data));
      if (typeof data === "string") engine.submitJson(data);
      else engine.submit(data);
      fetchBookIfWanted();
      manageHelpers();
      queueStep();
    })
    .catch(reportFailureAndClose);

stepChannel.port1.onmessage = () => {
  stepIsQueued = false;
  try {
    const message = engine.step();
    if (message) postMessage(message);
    fetchBookIfWanted();
    manageHelpers();
    queueStep();
  } catch (error) {
    reportFailureAndClose(error);
  }
};
