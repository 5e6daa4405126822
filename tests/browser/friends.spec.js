// Games with a friend that are played by exchanging links, without a server.
import { acceptInvitation, expect, invite, test } from "./live.js";

test("on a static host, Friend plays by links and says so", async ({ game, page, context, visit }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.chooseRadio("Mode", "Friend");
  await expect(game.remark).toContainText("no server here");
  await invite(game, "Ann & co");
  await game.play("4");
  await game.press("Send your move");
  await expect(game.alert).toContainText("Link copied");

  const bob = await visit(await game.clipboardText());
  await expect(bob.remark).toContainText("Ann & co invites you");
  await expect(bob.button("Analyze")).toBeDisabled();
  await acceptInvitation(bob, "Bob");
  await bob.play("56");
  await bob.page.evaluate(() => void (navigator.share = async ({ url }) => (window.shared = url)));
  await bob.press("Send your move");
  await page.goto(await bob.page.evaluate(() => window.shared));
  await expect(game.checkers).toHaveCount(2);
  await expect(game.status).toHaveText("Your turn");
  await expect(page.locator(".falling.black")).toHaveCount(1);
});

test("a live link on a static host says that there is no server", async ({ site, visit }) => {
  const visitor = await visit(`${site.url}#room=a-${"0".repeat(32)}`);
  await expect(visitor.connection).toContainText("This site has no server");
});

test("with no share sheet and no clipboard, the link is shown", async ({ game, page }) => {
  await game.open("?pos=4&game=g");
  await game.play("4");
  await page.evaluate(() => void (navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await game.press("Send your move");
  await expect(page.getByLabel("copy it from here")).toHaveValue(/pos=44&.*game=g/);
});

test("a link has a title, a description and a picture for its preview", async ({ game, page }) => {
  await game.open();
  const openGraphTag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await openGraphTag("title"), await openGraphTag("description")]).toEqual(["Connect Four", expect.stringContaining("Your move")]);
  const width = await page.evaluate(async (address) => (await createImageBitmap(await (await fetch(address)).blob())).width, await openGraphTag("image"));
  expect(width).toBe(1200);
});
