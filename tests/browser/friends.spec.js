// Links to a friend elsewhere.
import { expect, test } from "./game.js";

test("Send your move copies a link, and the reply's move is seen to fall", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.name("Red", "Ann & co");
  await game.play("4");
  await game.press("Send your move");
  await expect(game.alert).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).searchParams.get("red")).toBe("Ann & co");
  await game.open(link.replace(site.url, "").replace("pos=4", "pos=45"));
  await game.expectMoves("45");
  await expect(page.locator(".falling.black")).toHaveCount(1);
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
