// Tests what a host installs from scripts/release: the server, the commands of its systemd units, and the Caddyfile.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdir, readFile, readdir, rename, utimes, writeFile } from "node:fs/promises";
import { get } from "node:https";
import { join } from "node:path";
import { CARGO_TARGET_DIR, acceptInvitation, expect, invite, takeTurns, test } from "../live.js";
import { expectAnalysisAndMoveWork } from "../offline.js";
import { freePort } from "../site.js";

const RELEASE = join(CARGO_TARGET_DIR, "release-files");
const DAY_MS = 24 * 60 * 60 * 1000;

// The browser does not know Caddy's local authority, so the test checks the certificate separately.
test.use({ ignoreHTTPSErrors: true });

/** Returns the unit's commands for a shell, without systemd's escapes, and with its paths moved into `folder`. */
async function readUnitCommands(unit, folder) {
  const lines = (await readFile(join(RELEASE, unit), "utf8")).match(/(?<=^ExecStart=).*/gm);
  return lines.map((line) => line.replaceAll("/usr/local/bin", folder).replaceAll("/var/lib/connect4", join(folder, "data")).replace(/([$%])\1/g, "$1"));
}

/** Starts Caddy with options that keep it on this machine, and keep its files in `folder`. */
async function startCaddy(folder, port, serverAddress) {
  const config = join(folder, "Caddyfile");
  const options = ["admin off", "skip_install_trust", "auto_https disable_redirects", "default_bind 127.0.0.1", "log {\nlevel ERROR\n}"];
  await writeFile(config, `{\n${options.join("\n")}\n}\nimport ${join(RELEASE, "Caddyfile")}\n`);
  const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, CONNECT4_DOMAIN: `127.0.0.1:${port}`, CONNECT4_SERVER: serverAddress };
  return spawn("caddy", ["run", "--config", config], { env, stdio: "inherit" });
}

/** Returns the status of `url`, or throws unless its certificate is from Caddy's local authority. */
async function statusWithCheckedCertificate(url, folder) {
  const ca = await readFile(join(folder, "caddy/pki/authorities/local/root.crt"));
  const [response] = await once(get(url, { ca }), "response");
  return response.resume().statusCode;
}

async function stop(child) {
  if (child.kill()) await once(child, "exit");
}

test("two browsers play through Caddy, and finish their game from a restored backup", async ({ folder, visit }) => {
  const [data, backups] = [join(folder, "data"), join(folder, "data/backups")];
  await copyFile(join(RELEASE, "connect4-server"), join(folder, "connect4-server"));
  await mkdir(backups, { recursive: true });
  const serverAddress = `127.0.0.1:${await freePort()}`;
  const [serverCommand] = await readUnitCommands("connect4-server.service", folder);
  const startServer = () => spawn("/bin/sh", ["-c", `exec ${serverCommand.replace("127.0.0.1:8080", serverAddress)}`], { cwd: folder, env: {}, stdio: "inherit" });
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/`;
  let server = startServer();
  const caddy = await startCaddy(folder, port, serverAddress);
  try {
    await expect(async () => expect(await statusWithCheckedCertificate(`${url}health`, folder)).toBe(200)).toPass();
    await expectAnalysisAndMoveWork(await visit(`${url}?size=3x3`));
    const ann = await visit(url);
    const link = await invite(ann, "Ann");
    const bob = await visit(link);
    await acceptInvitation(bob, "Bob");
    await takeTurns([ann, bob], "1212");
    await expect(ann.status).toHaveText("Your turn");

    for (const [name, age] of [["a-2000-01-01-000000.db", 15], ["a-2000-01-03-000000.db", 13], ["by-hand.db", 99]]) {
      const time = new Date(Date.now() - age * DAY_MS);
      await writeFile(join(backups, name), "");
      await utimes(join(backups, name), time, time);
    }
    for (const command of await readUnitCommands("connect4-backup.service", folder)) execFileSync("/bin/sh", ["-c", command]);
    const kept = (await readdir(backups)).sort();
    expect(kept).toEqual(["a-2000-01-03-000000.db", expect.stringMatching(/^a-\d{4}-\d\d-\d\d-\d{6}\.db$/), "by-hand.db"]);

    // These are the steps of docs/internet.md.
    await stop(server);
    for (const name of await readdir(data)) if (name.startsWith("a.db")) await rename(join(data, name), join(folder, name));
    await copyFile(join(backups, kept[1]), join(data, "a.db"));
    server = startServer();

    await expect(async () => expect(await statusWithCheckedCertificate(`${url}health`, folder)).toBe(200)).toPass();
    // A new browser has stored nothing, so it can get the moves only from the backup.
    await expect((await visit(link)).checkers).toHaveCount(4);
    await takeTurns([ann, bob], "121");
    await expect(bob.status).toHaveText("Ann wins!");
  } finally {
    await Promise.all([server, caddy].map(stop));
  }
});
