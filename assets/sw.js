// Offline support. scripts/finish-dist.rs fills in the build's id and its files.
//
// The page itself is fetched whenever the network answers, so a new release shows at once. Every
// file that it runs has its content's hash in its name, so no two releases can mix.

const BUILD = "BUILD_ID";
const FILES = ["FILE_LIST"];
const PREFIX = `connect-four ${new URL(registration.scope).pathname} `;
const CACHE = PREFIX + BUILD;
const PATIENCE_MS = 4000;
const HASHED = /^engine-\d+\/|-[0-9a-f]{8,}(_bg)?\.(js|css|wasm)$/;

/**
 * Reads the body at once, since an unread one may hold up the other downloads. The copy is no longer
 * marked as redirected or as varying, either of which would stop it from answering a later request.
 * @param {string} file
 */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} is missing`);
  const headers = new Headers(response.headers);
  headers.delete("vary");
  return new Response(await response.blob(), { headers });
}

async function install() {
  const responses = await Promise.all(FILES.map(download));
  const page = await responses[FILES.indexOf("./")].clone().text();
  if (!page.includes(BUILD)) throw new Error("the page is from another release");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
  await skipWaiting();
}

/** The release before this one stays, for a tab that is still running it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * A cache that cannot be read counts as empty, so that the network can still answer.
 * @param {Request | string} request @param {MultiCacheQueryOptions} options
 */
const findStored = (request, options) => caches.match(request, options).catch(() => undefined);

/**
 * Whether the host wants a login, or proof that the visitor is a person. That must be seen, or they
 * would never get another release. A challenge is a page, so it is of no use in place of another file.
 * @param {Request} request @param {Response} response
 */
function asksTheVisitor(request, { status, headers }) {
  return status === 401 || (request.mode === "navigate" && (status === 403 || headers.has("cf-mitigated")));
}

/** @param {Request} request @param {Request | string} storedAs */
async function networkFirst(request, storedAs) {
  const stored = await findStored(storedAs, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!stored) return fresh;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  const usable = fresh.then((response) => (response.status < 400 || asksTheVisitor(request, response) ? response : stored));
  return Promise.race([usable.catch(() => stored), tooSlow]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") {
    event.respondWith(networkFirst(request, "./"));
  } else if (HASHED.test(path)) {
    event.respondWith(findStored(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request)));
  } else if (FILES.includes(path)) {
    event.respondWith(networkFirst(request, request));
  }
});
