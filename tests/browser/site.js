// A plain static host for a build: under a sub-path, with no special headers.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { withFont } from "./fonts.js";

export { FONTS } from "./fonts.js";
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const BASE = "/games/four/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves `folder` on a free local port. A test may change `folder`, or set `tamper` to a function
 * from a file's name and bytes to other bytes, or to null for a 404. `font` is one of FONTS, or
 * null to serve the build as it is; it applies from the next page load.
 */
export async function startSite(folder = DIST) {
  const site = { folder, font: "wide", tamper: (name, bytes) => bytes, requests: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(BASE.length) || "index.html";
    site.requests.push(name);
    const found = pathname.startsWith(BASE) && (await readFile(join(site.folder, name)).catch(() => null));
    const bytes = found && (await site.tamper(name, found));
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes && site.font ? withFont(site.font, name, bytes) : bytes || "");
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
