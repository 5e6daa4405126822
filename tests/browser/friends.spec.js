// Links to a friend elsewhere.
import { Game, expect, test } from "./game.js";

/** Presses Send your move, and returns the query of the link that was copied. */
async function send(game) {
  await game.press("Send your move");
  await expect(game.alert).toContainText("Link copied");
  return (await game.page.evaluate(() => navigator.clipboard.readText())).replace(game.site.url, "");
}

test("a reply continues the saved game, and one that contradicts it is a separate game", async ({ game, page, context, browser, site }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  await context.grantPermissions(permissions);
  const friend = new Game(await browser.newPage({ permissions, serviceWorkers: "block" }), site);
  await game.open();
  await page.getByLabel("Red's name").fill("Ann & co");
  await game.play("4");
  await friend.open(await send(game));
  await expect(friend.page.getByLabel("Red's name")).toHaveValue("Ann & co");
  await friend.play("5");
  const reply = await send(friend);
  await game.open(reply);
  await game.expectMoves("45");
  await expect(page.locator(".falling.black")).toHaveCount(1);
  expect(await game.stored()).toHaveLength(1);
  await game.open(reply.replace("pos=45", "pos=46"));
  await expect(game.alert).toContainText("separate game");
  expect((await game.stored()).map(({ moves }) => moves).sort()).toEqual(["45", "46"]);
  await friend.page.close();
});

test("the share sheet is used where there is one, and with no clipboard the link is shown", async ({ game, page }) => {
  await game.open("?pos=4");
  await page.evaluate(() => void (navigator.share = async ({ url }) => (window.shared = url)));
  await game.press("Send your move");
  expect(await page.evaluate(() => window.shared)).toMatch(/\?pos=4&size=7x6&connect=4&game=\w+$/);
  await expect(game.alert).toHaveCount(0);
  await page.evaluate(() => void (navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await game.press("Send your move");
  await expect(page.getByLabel("copy it from here")).toHaveValue(/game=/);
});

test("a link has a title, a description and a picture for its preview", async ({ game, page }) => {
  await game.open();
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await tag("title"), await tag("description")]).toEqual(["Connect Four", expect.stringContaining("Your move")]);
  const width = await page.evaluate(async (address) => (await createImageBitmap(await (await fetch(address)).blob())).width, await tag("image"));
  expect(width).toBe(1200);
});
