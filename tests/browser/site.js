// A plain static host for a build: under a sub-path, with no special headers.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { withFont } from "./fonts.js";

export { FONTS } from "./fonts.js";
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
/** The page of the last release, which scripts/build-last-release leaves there. */
export const LAST_RELEASE = fileURLToPath(new URL("../../target/last-release", import.meta.url));
/** For `test.skip(...WITHOUT_LAST_RELEASE)`. In CI nothing is skipped, so its absence fails. */
export const WITHOUT_LAST_RELEASE = [!existsSync(LAST_RELEASE) && !process.env.CI, "scripts/build-last-release has not built it"];
export const BASE = "/games/four/";
const TYPES = {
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
 * - `tamper`, to a function from a file's name and bytes to other bytes, or to null for a 404;
 * - `bytesPerSecond`, to send each file no faster than that;
 * - `headers`, which go with every file;
 * - `route`, to a function from a path to the path to serve instead, or to `{ status, headers }`.
 */
export async function startSite(folder = DIST) {
  const site = { folder, font: "wide", tamper: (name, bytes) => bytes, headers: {}, route: (path) => path, requests: [] };
  const server = createServer(async (request, response) => {
    const path = site.route(new URL(request.url, "http://localhost").pathname);
    if (path.status) return response.writeHead(path.status, path.headers).end();
    const name = path.slice(BASE.length) || "index.html";
    site.requests.push(name);
    const found = path.startsWith(BASE) && (await readFile(join(site.folder, name)).catch(() => null));
    const bytes = found && (await site.tamper(name, found));
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", ...site.headers });
    const body = Buffer.from(bytes && site.font ? withFont(site.font, name, bytes) : bytes || "");
    const piece = (site.bytesPerSecond ?? Infinity) / 10;
    let sent = 0;
    for (; sent + piece < body.length && !response.destroyed; sent += piece) {
      response.write(body.subarray(sent, sent + piece));
      await sleep(100);
    }
    response.end(body.subarray(sent));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
};
