// The service worker, which makes the page work offline. scripts/finish-dist fills in the build's
// id and the lists of its files.
//
// index.html comes from the network whenever the network answers, so a new release shows at once.
// Every script and WebAssembly file has a hash of its content in its path, so the files of two
// releases never mix.

const RELEASE_ID = "BUILD_ID";
const PRECACHED_FILES = ["FILE_LIST"];
/** A language is stored only once the page has used it. */
const LANGUAGE_FILES = ["LANGUAGE_LIST"];
const CACHE_NAME_PREFIX = `connect-four ${new URL(registration.scope).pathname} `;
const CACHE_NAME = CACHE_NAME_PREFIX + RELEASE_ID;
/** The cached copy of a file is used if the network takes longer than this to answer. */
const NETWORK_TIMEOUT_MS = 4000;
const HASHED_PATH_PATTERN = /^(engine|languages)-\d+\/|-[0-9a-f]{8,}(_bg)?\.(js|css|wasm)$/;

/**
 * Downloads a file for the cache. The body is read at once, since an unread body may hold up the
 * other downloads. The returned copy has no redirect flag and no Vary header, either of which would
 * stop the copy from answering a later request.
 * @param {string} file
 */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} is missing`);
  const body = await response.blob();
  // Some hosts and hotel networks answer any request with a web page.
  if (file.startsWith("languages-") && !/^start-title =/m.test(await body.text())) throw new Error(`${file} is not a language`);
  const headers = new Headers(response.headers);
  headers.delete("vary");
  return new Response(body, { headers });
}

/** Returns this release's files for the languages that earlier releases have stored. */
async function languagesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_NAME_PREFIX));
  const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const withoutFolder = (path) => path.match(/languages-\d+\/(.+)$/)?.[1];
  const inUse = stored.flat().map((request) => withoutFolder(request.url));
  return LANGUAGE_FILES.filter((file) => inUse.includes(withoutFolder(file)));
}

/** @param {string} file */
async function keepLanguage(file) {
  const cache = await caches.open(CACHE_NAME);
  if (!(await cache.match(file))) await cache.put(file, await download(file));
}

async function install() {
  const files = [...PRECACHED_FILES, ...(await languagesInUse())];
  const responses = await Promise.all(files.map(download));
  const page = await responses[files.indexOf("./")].clone().text();
  if (!page.includes(RELEASE_ID)) throw new Error("the page is from another release");
  const cache = await caches.open(CACHE_NAME);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
  await skipWaiting();
}

/** Deletes the caches of old releases, except that of the previous release, which an open tab may still be running. */
async function activate() {
  const oldCaches = (await caches.keys()).filter((name) => name.startsWith(CACHE_NAME_PREFIX) && name !== CACHE_NAME);
  await Promise.all(oldCaches.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * A cache that cannot be read counts as empty, so that the network can still answer.
 * @param {Request | string} request @param {MultiCacheQueryOptions} options
 */
const findCached = (request, options) => caches.match(request, options).catch(() => undefined);

/**
 * Whether the host is asking for a login or showing a CAPTCHA. The visitor must see such a response
 * instead of the cached copy, or they would never get another release. A CAPTCHA is a web page, so
 * it counts only when the request is for a page.
 * @param {Request} request @param {Response} response
 */
function isLoginOrCaptcha(request, { status, headers }) {
  return status === 401 || (request.mode === "navigate" && (status === 403 || headers.has("cf-mitigated")));
}

/**
 * Answers from the network, or from the cache if the network fails or is slow.
 * @param {Request} request @param {Request | string} cacheKey
 */
async function networkFirst(request, cacheKey) {
  const cached = await findCached(cacheKey, { cacheName: CACHE_NAME });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  const cachedAfterTimeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, cached));
  const usable = fresh.then((response) => (response.status < 400 || isLoginOrCaptcha(request, response) ? response : cached));
  return Promise.race([usable.catch(() => cached), cachedAfterTimeout]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data.keepLanguage)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") {
    event.respondWith(networkFirst(request, "./"));
  } else if (HASHED_PATH_PATTERN.test(path)) {
    event.respondWith(findCached(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  } else if (PRECACHED_FILES.includes(path)) {
    event.respondWith(networkFirst(request, request));
  }
});
