// A static web server for a build of the page. It serves the build under a sub-path, with no special headers.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { withFont } from "./fonts.js";
import { installWorkerClock } from "./worker-clock.js";

export { FONT_NAMES } from "./fonts.js";
/** The folder of the build that is being tested. */
export const DIST = process.env.DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
export const BASE_PATH = "/games/four/";
const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves DIST on a free local port. A test may change these fields of the returned object:
 * - `folder`, to serve another build;
 * - `font`, to one of FONT_NAMES, or to null for the machine's fonts, which takes effect at the next page load;
 * - `tamper`, to a function that takes a file's name and bytes, and returns the bytes or the stream to send, or
 *   null for a 404;
 * - `workerClock`, to other settings for worker-clock.js, or to null to give workers the real clock;
 * - `headers`, which are sent with every file;
 * - `route`, to a function that takes a path, and returns the path to serve instead or `{ status, headers, body }`.
 */
export async function startSite() {
  const site = { folder: DIST, font: "wide", workerClock: { msPerRead: 2, startsPaused: false }, tamper: (name, bytes) => bytes, headers: {}, route: (path) => path, requests: [] };
  const server = createServer(async (request, response) => {
    const path = site.route(new URL(request.url, "http://localhost").pathname);
    if (path.status) return response.writeHead(path.status, path.headers).end(path.body);
    const name = path.slice(BASE_PATH.length) || "index.html";
    site.requests.push(name);
    const found = path.startsWith(BASE_PATH) && (await readFile(join(site.folder, name)).catch(() => null));
    const bytes = found && (await site.tamper(name, found));
    response.writeHead(bytes ? 200 : 404, { "content-type": CONTENT_TYPES[extname(name)] ?? "application/octet-stream", ...site.headers });
    if (bytes?.pipe) return bytes.pipe(response);
    if (bytes && site.workerClock && name.endsWith("loader.js")) response.write(`(${installWorkerClock})(${JSON.stringify(site.workerClock)});\n`);
    response.end(bytes && site.font ? withFont(site.font, name, bytes) : bytes || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${BASE_PATH}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

/** Delays every file whose name ends with `suffix`, until the returned function is called. */
export function delayFiles(site, suffix) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.tamper = async (name, bytes) => (name.endsWith(suffix) ? released.then(() => bytes) : bytes);
  return release;
}

/** Returns a free port, for a program that cannot choose a port itself. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
};
