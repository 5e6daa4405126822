// A plain static host for a build: under a sub-path, with no special headers.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { withFont } from "./fonts.js";
import { installWorkerClock } from "./worker-clock.js";

export { FONT_NAMES } from "./fonts.js";
/** The build under test. */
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
 * Serves `folder` on a free local port. A test may change:
 * - `folder`;
 * - `font`, to one of FONTS, or to null for the build as it is, from the next page load;
 * - `tamper`, to a function from a file's name and bytes to other bytes, to a stream of them, or to null for a 404;
 * - `clock`, the settings of worker-clock.js, or null for workers on the real clock;
 * - `headers`, which go with every file;
 * - `route`, to a function from a path to the path to serve instead, or to `{ status, headers, body }`.
 */
export async function startSite(folder = DIST) {
  const site = { folder, font: "wide", workerClock: { msPerRead: 2, startsPaused: false }, tamper: (name, bytes) => bytes, headers: {}, route: (path) => path, requests: [] };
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

/** Holds back the files whose names end so, until the function that this returns is called. */
export function delayFiles(site, suffix) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.tamper = async (name, bytes) => (name.endsWith(suffix) ? released.then(() => bytes) : bytes);
  return release;
}

/** For a program that cannot choose its own. */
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
