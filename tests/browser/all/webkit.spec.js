// Playwright can drive only its own patched WebKit, so these tests drive Debian's WebKit through WebDriver.
import { spawn } from "node:child_process";
import { test as base, expect, invite, takeTurns } from "../live.js";
import { freePort } from "../site.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright needs the pattern.
  webkit: async ({}, use) => {
    test.skip(!process.env.WEBKIT_DRIVER && !process.env.CI, "WebKitWebDriver and Xvfb are not installed");
    expect(process.env.WEBKIT_DRIVER, "CI needs WebKitWebDriver and Xvfb").toBeTruthy();
    const port = await freePort();
    const driver = spawn("xvfb-run", ["--auto-servernum", process.env.WEBKIT_DRIVER, `--port=${port}`], { detached: true, stdio: "ignore" });
    const callDriver = async (path, body) => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
      return value;
    };
    try {
      await expect(() => callDriver("/status")).toPass();
      const { sessionId } = await callDriver("/session", { capabilities: {} });
      const command = (name, body) => callDriver(`/session/${sessionId}/${name}`, body);
      const click = async (value) => command(`element/${Object.values(await command("element", { using: "css selector", value }))[0]}/click`, {});
      const textReader = (selector) => () => command("execute/sync", { script: "return [...document.querySelectorAll(arguments[0])].map((found) => found.textContent.trim())", args: [selector] });
      await command("timeouts", { implicit: 20_000 });
      await use({ command, click, textReader });
    } finally {
      process.kill(-driver.pid);
    }
  },
});

// The tests run one after another, because two copies of xvfb-run may choose the same display.
test.describe.configure({ mode: "default" });

test("a game with analysis in WebKit", async ({ webkit: { command, click, textReader }, site }) => {
  await command("url", { url: `${site.url}?size=4x4` });
  await click(".controls [aria-pressed]");
  await expect.poll(textReader(".value")).toEqual(["+718,003", "-605,565", "-605,565", "+718,003"]);
  await expect.poll(textReader(".tile")).toEqual(Array(4).fill("Draw"));
  for (const [index, column] of [..."1212121"].entries()) {
    await click(`[aria-label^="Column ${column}"]`);
    await expect.poll(textReader(".moves li button")).toHaveLength(index + 1);
  }
  await command("refresh", {});
  await expect.poll(textReader('[role="status"]')).toEqual(["Red wins!"]);
  await command("url", { url: `${site.url}?pos=4` });
  await click(".controls [aria-pressed]");
  await expect.poll(async () => (await textReader(".tile")())[3]).toBe("Lose in 20");
});

test("the server's policy lets WebKit run its workers and join a live game", async ({ webkit: { command, click, textReader }, server, visit }) => {
  await command("url", { url: `${server.url}?size=3x3&analyze=1` });
  await expect.poll(textReader(".value")).toEqual(["+112", "+6", "+112"]);
  const ann = await visit(server.url);
  await command("url", { url: await invite(ann, "Ann") });
  await click("form .primary");
  await takeTurns([ann], "4");
  await expect.poll(textReader('[role="status"]')).toEqual(["Your turn"]);
});
