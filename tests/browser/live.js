// Fixtures for live games: a real connect4-server, and a separate browser context for each player.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { installClickClock } from "./click-clock.js";
import { Game, test as base, expect } from "./game.js";
import { throwOnPolicyViolation } from "./policy.js";
import { DIST } from "./site.js";

export const CARGO_TARGET_DIR = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));

export class Server {
  port = 0;

  /** The server runs in `folder`. With a `dist` of null, it serves the page that is inside it. */
  constructor(folder, { name = "a", dist = DIST, options = [] } = {}) {
    this.folder = folder;
    this.options = [...(dist ? ["--dist", resolve(dist)] : []), "--db", `${name}.db`, "--name", name, ...options];
  }

  /** Starts the server on a free port. A restart uses the same port again. */
  async start() {
    this.child = spawn(resolve(CARGO_TARGET_DIR, "debug/connect4-server"), ["--listen", `127.0.0.1:${this.port}`, ...this.options], { cwd: this.folder });
    this.exited = once(this.child, "exit");
    const log = [];
    const lines = createInterface(this.child.stderr).on("line", (line) => log.push(line));
    const listening = new Promise((found) => lines.on("line", (line) => line.includes("listening on") && found(line)));
    const line = await Promise.race([listening, this.exited.then(() => Promise.reject(new Error(log.join("\n"))))]);
    this.port = Number(line.match(/127\.0\.0\.1:(\d+)/)[1]);
    this.url = `http://127.0.0.1:${this.port}/`;
    return this;
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.exited;
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright needs the pattern.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "connect-four-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
  server: async ({ folder }, use) => {
    const server = await new Server(folder).start();
    await use(server);
    await server.kill();
  },
  /** Opens a URL in a new browser context, which has empty storage. */
  visit: async ({ browser }, use) => {
    const [contexts, pageErrors] = [[], []];
    await use(async (address) => {
      const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
      contexts.push(context);
      await context.addInitScript(installClickClock);
      await context.addInitScript(throwOnPolicyViolation);
      const page = await context.newPage();
      page.on("pageerror", (error) => pageErrors.push(error.message));
      const game = new Game(page, { url: address.split(/[?#]/)[0] });
      await game.open(address.slice(game.site.url.length));
      return game;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(pageErrors).toEqual([]);
  },
});

/** Creates a game with a friend, and returns the invitation link. */
export async function invite(game, name, choices = {}) {
  await game.chooseRadio("Mode", "Friend");
  await game.page.getByLabel("Your name").fill(name);
  for (const [field, label] of Object.entries(choices)) await game.page.getByLabel(field, { exact: true }).selectOption({ label });
  await game.press("Invite");
  return game.page.getByLabel("Invitation link").inputValue();
}

export async function acceptInvitation(game, name) {
  await game.page.getByLabel("Your name").fill(name);
  await game.press("Join");
  await expect(game.button("Join")).toHaveCount(0);
}

/** Plays the columns in `digits`, alternating between the two players. `players[0]` moves first. */
export async function takeTurns(players, digits) {
  for (const [index, digit] of [...digits].entries()) {
    await expect(players[index % 2].status).toHaveText("Your turn");
    await players[index % 2].play(digit);
  }
}

export { expect };
