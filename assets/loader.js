// The worker's entry point. It loads the engine, runs it a slice at a time so that requests are
// heard in between, and reports every failure, which the page could not otherwise see.
// A worker with cores to spare starts this script again as its helpers, and sends them errands.
/* global wasm_bindgen */

const BOOK = new URL("../BOOK_FILE", location.href).href;
const BOOK_CACHE = `connect-four-book ${new URL("..", location.href).pathname}`;
const BOOK_RETRY_MS = 30_000;
/** Work waits this long for the book. After that it goes on without, and so does the download, */
const BOOK_WAIT_MS = 30_000;
/** unless nothing arrives for this long. */
const BOOK_SILENCE_MS = 10_000;
/** Near enough for a progress bar; a compressing host does not tell. */
const BOOK_BYTES = 3_950_000;
/** A helper always has its next errand, so that it never waits for a slice to end here. */
const ERRANDS_AHEAD = 2;

/** @param {object | string} message as src/page/browser/workers.rs reads it */
const post = (message) => postMessage(JSON.stringify(message));
/** @param {unknown} error */
const describe = (error) => (error instanceof Error ? error.message : String(error));

let engine;
/** @type {{ worker: Worker, room: number }[]} */
const helpers = [];
let stepIsQueued = false;
let nextBookTry = 0;
// Unlike a timer, a message comes back without a delay, and is not slowed in a hidden tab.
const loop = new MessageChannel();

/** @param {unknown} error */
function fail(error) {
  post({ Failed: describe(error) });
  close();
}

const ready = (async () => {
  importScripts("worker.js");
  await wasm_bindgen({ module_or_path: "worker_bg.wasm" });
  engine = new wasm_bindgen.Engine();
  post("Ready");
})();
ready.catch(fail);

function queueStep() {
  if (!stepIsQueued && engine.isBusy()) {
    stepIsQueued = true;
    loop.port2.postMessage(null);
  }
}

/** Starts and ends helpers as the engine wants, and sends errands to those that have room. */
function manageHelpers() {
  const wanted = typeof Worker === "undefined" ? 0 : engine.helpers();
  helpers.splice(wanted).forEach(({ worker }) => worker.terminate());
  while (helpers.length < wanted) helpers.push(startHelper());
  helpers.forEach((helper, number) => {
    for (let errand; helper.room > 0 && (errand = engine.errand(number)); helper.room--) helper.worker.postMessage(errand);
  });
}

/** Without a helper that fails, the work is only slower, so the page is not told. */
function startHelper() {
  const helper = { worker: new Worker(location.href, { name: "helper" }), room: 0 };
  helper.worker.onerror = (event) => {
    event.preventDefault();
    engine.doWithoutHelpers();
  };
  helper.worker.onmessage = ({ data }) => {
    if (typeof data !== "string") {
      engine.learn(data);
      helper.room++;
    } else if (JSON.parse(data) === "Ready") helper.room = ERRANDS_AHEAD;
    else engine.doWithoutHelpers();
    manageHelpers();
  };
  return helper;
}

/** Only a book that passes its check is cached, and a cached one that fails is fetched again. */
async function loadBook() {
  const use = async (body) => engine.setBook(new Uint8Array(await body.arrayBuffer()));
  try {
    await use(await caches.match(BOOK, { cacheName: BOOK_CACHE }));
  } catch {
    // A page on plain HTTP has no Cache Storage, so there the browser's own cache keeps the book.
    const hasStore = typeof caches !== "undefined";
    const book = await downloadBook(hasStore ? "no-store" : "default");
    await use(book).catch(async (error) => {
      if (hasStore) throw error;
      await use(await downloadBook("reload"));
    });
    // Storage may be blocked or full; then the book is fetched again next time.
    await keepBook(new Response(book)).catch(() => undefined);
  }
}

/** @param {RequestCache} cache @returns {Promise<Blob>} */
async function downloadBook(cache) {
  const giveUp = new AbortController();
  const parts = [];
  let [timer, bytes, told] = [0, 0, -1];
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => giveUp.abort(), BOOK_SILENCE_MS);
    const percent = Math.min(99, Math.floor((100 * bytes) / BOOK_BYTES));
    if (percent > told) post({ BookArriving: (told = percent) });
  };
  try {
    heard();
    const response = await fetch(BOOK, { cache, signal: giveUp.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      bytes += part.value.length;
      heard();
    }
    return new Blob(parts);
  } catch (error) {
    throw giveUp.signal.aborted ? new Error("its download stalled") : error;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Response} response */
async function keepBook(response) {
  const cache = await caches.open(BOOK_CACHE);
  for (const older of await cache.keys()) await cache.delete(older);
  await cache.put(BOOK, response);
}

function fetchBookIfWanted() {
  if (!engine.wantsBook() || performance.now() < nextBookTry) return;
  nextBookTry = Infinity;
  engine.awaitBook(true);
  /** @param {object | string} message */
  const stopWaiting = (message) => {
    clearTimeout(patience);
    engine.awaitBook(false);
    post(message);
  };
  const patience = setTimeout(stopWaiting, BOOK_WAIT_MS, { BookFailed: "it is slow to arrive" });
  loadBook().then(
    () => stopWaiting("BookLoaded"),
    (error) => {
      nextBookTry = performance.now() + BOOK_RETRY_MS;
      stopWaiting({ BookFailed: describe(error) });
    },
  );
}

onmessage = ({ data }) =>
  ready
    .then(() => {
      if (self.name === "helper") return postMessage(engine.runErrand(data));
      if (typeof data === "string") engine.submitJson(data);
      else engine.submit(data);
      fetchBookIfWanted();
      manageHelpers();
      queueStep();
    })
    .catch(fail);

loop.port1.onmessage = () => {
  stepIsQueued = false;
  try {
    const message = engine.step();
    if (message) postMessage(message);
    fetchBookIfWanted();
    manageHelpers();
    queueStep();
  } catch (error) {
    fail(error);
  }
};
