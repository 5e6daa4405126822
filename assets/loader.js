// The worker's entry point. It loads the engine, runs it a slice at a time so that requests are
// heard in between, and reports every failure, which the page could not otherwise see.
/* global wasm_bindgen */

const BOOK = new URL("../book-BOOK_ID.bin", location.href).href;
const BOOK_CACHE = `connect-four-book ${new URL("..", location.href).pathname}`;
const BOOK_RETRY_MS = 30_000;

/** @param {object | string} message a `WorkerMessage`, as in src/job/mod.rs */
const post = (message) => postMessage(JSON.stringify(message));
/** @param {unknown} error */
const describe = (error) => (error instanceof Error ? error.message : String(error));

let engine;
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
})();
ready.catch(fail);

function queueStep() {
  if (!stepIsQueued && engine.isBusy()) {
    stepIsQueued = true;
    loop.port2.postMessage(null);
  }
}

/** Only a book that passes its check is cached, and a cached one that fails is fetched again. */
async function loadBook() {
  const use = async (response) => engine.setBook(new Uint8Array(await response.arrayBuffer()));
  try {
    await use(await caches.match(BOOK, { cacheName: BOOK_CACHE }));
  } catch {
    const response = await fetch(BOOK, { cache: "no-store" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    await use(response.clone());
    // Storage may be blocked or full; then the book is fetched again next time.
    await keepBook(response).catch(() => undefined);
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
  loadBook().then(
    () => post("BookLoaded"),
    (error) => {
      nextBookTry = performance.now() + BOOK_RETRY_MS;
      post({ BookFailed: describe(error) });
    },
  );
}

onmessage = ({ data }) =>
  ready
    .then(() => {
      if (typeof data === "string") engine.submitJson(data);
      else engine.submit(data);
      fetchBookIfWanted();
      queueStep();
    })
    .catch(fail);

loop.port1.onmessage = () => {
  stepIsQueued = false;
  try {
    const message = engine.step();
    if (message) postMessage(message);
    queueStep();
  } catch (error) {
    fail(error);
  }
};
