// Tests examples/nginx.conf, with only its ports and its certificate changed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Server, acceptInvitation, expect, invite, takeTurns, test } from "../live.js";
import { freePort } from "../site.js";

test.use({ ignoreHTTPSErrors: true });

/** Writes the example configuration into `folder`, leaving out the lines for any server that is not in `servers`. */
async function writeNginxConfig(folder, port, servers) {
  const example = await readFile(new URL("../../../examples/nginx.conf", import.meta.url), "utf8");
  const site = example
    .replace(/^(.*)808([12]);$/gm, (_, start, number) => (servers[number - 1] ? `${start}${servers[number - 1].port};` : ""))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/connect4", folder);
  const tempPathDirectives = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`).join("\n");
  const config = `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log ${folder}/log; ${tempPathDirectives}\n${site} }`;
  await writeFile(join(folder, "nginx.conf"), config);
}

test("nginx routes each room to its own server over TLS, and adding a server moves no room", async ({ folder, visit, request }) => {
  const opensslArguments = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", opensslArguments.split(" "), { cwd: folder, stdio: "ignore" });
  const servers = await Promise.all(["a", "b"].map((name) => new Server(folder, { name, options: ["--proxy", "127.0.0.1"] }).start()));
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/`;
  let nginx;
  const restartNginx = async (proxiedServers) => {
    if (nginx?.kill()) await once(nginx, "exit");
    await writeNginxConfig(folder, port, proxiedServers);
    nginx = spawn(process.env.NGINX_PROGRAM, ["-e", "stderr", "-c", join(folder, "nginx.conf")], { stdio: "inherit" });
    await expect(() => request.get(url)).toPass();
  };
  const startGameOnServer = async (name) => {
    const host = await visit(url);
    let link;
    let attempts = 0;
    // nginx sends requests to the servers in turn, including the page's other requests, so invite again until the room
    // is on the wanted server. An extra request on every other attempt keeps the turns from always falling the same way.
    await expect(async () => {
      if (attempts++ % 2) await request.get(url);
      await host.open("?size=7x6");
      link = await invite(host, "Ann");
      expect(link).toContain(`#room=${name}-`);
    }).toPass({ intervals: [0] });
    const guest = await visit(link);
    await acceptInvitation(guest, "Bob");
    await takeTurns([host, guest], "12");
    await expect(host.status).toHaveText("Your turn");
    return { link, players: [host, guest] };
  };
  try {
    await restartNginx(servers.slice(0, 1));
    const first = await startGameOnServer("a");
    await restartNginx(servers);
    const second = await startGameOnServer("b");
    await takeTurns(first.players, "12121");
    await expect(first.players[1].status).toHaveText("Ann wins!");
    await servers[0].kill();
    await second.players[1].page.reload();
    await takeTurns(second.players, "12121");
    await expect(second.players[1].status).toHaveText("Ann wins!");
    expect((await request.get(`${url}live/c`)).status()).toBe(404);
    const log = await readFile(join(folder, "log"), "utf8");
    expect([log.includes("/live/a"), log.includes(first.link.slice(-32))]).toEqual([true, false]);
  } finally {
    nginx.kill();
    await Promise.all(servers.map((server) => server.kill()));
  }
});
