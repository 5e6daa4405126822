// Live games between browsers, through a real server.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { expectAccessible } from "./axe.js";
import { acceptInvitation, expect, invite, takeTurns, test } from "./live.js";

test("two browsers play a whole game through a SIGKILL, review it, and play again", async ({ server, visit }) => {
  const ann = await visit(server.url);
  const link = await invite(ann, "Ann", { Clock: "10 min" });
  const bob = await visit(link);
  await expect(bob.status).toHaveText("Ann invites you");
  await acceptInvitation(bob, "<b>Bob</b>");
  const spectator = await visit(link);
  await takeTurns([ann, bob], "12");
  await expect(ann.page).toHaveTitle("Your turn · Connect Four");
  await expect(bob.page).toHaveTitle("Connect Four");
  await expect(ann.button("Analyze")).toBeDisabled();

  await server.kill();
  await expect(ann.connection).toContainText("No connection");
  await ann.play("1");
  await expect(ann.page.locator(".disc.unsent")).toHaveCount(1);
  await server.start();
  await expect(spectator.status).toHaveText("<b>Bob</b>'s turn");
  await bob.page.reload();
  await takeTurns([bob, ann], "2121");
  await expect(ann.status).toHaveText("You win!");
  for (const game of [bob, spectator]) await expect(game.status).toHaveText("Ann wins!");
  for (const game of [ann, bob]) expect((await game.storedGames()).map(({ moves }) => moves)).toEqual(["1212121"]);

  await bob.press("Review");
  await expect(bob.page.getByRole("region", { name: "Review" })).toBeVisible();
  await ann.press("Rematch");
  await expect(bob.alert).toContainText("Ann asks for a rematch");
  await bob.press("Go there");
  await bob.press("Rematch");
  await takeTurns([bob], "4");
  await ann.button("Resign").dblclick();
  await expect(ann.remark).toContainText("Resign, and lose");
  await ann.press("Yes, resign");
  await expect(bob.status).toHaveText("You win!");
  for (const game of [ann, bob]) await expect(game.page.locator(".score")).toHaveText("1 – 1");
});

test("double taps and a second tab make one room, one seat and one move", async ({ server, visit }) => {
  const ann = await visit(server.url);
  await ann.chooseRadio("Mode", "Friend");
  await ann.setClickGap(100);
  await ann.button("Invite").dblclick();
  const link = await ann.page.getByLabel("Invitation link").inputValue();
  const second = await ann.newTab(new URL(link).hash);
  await expect(second.status).toHaveText("Waiting for a friend");
  const bob = await visit(link);
  await bob.page.getByLabel("Your name").press("Enter");
  await expect(second.status).toHaveText("Your turn");
  await second.column(4).dblclick();
  await takeTurns([bob, ann], "43");
  await expect(bob.status).toHaveText("Your turn");
  for (const game of [ann, second, bob]) await expect(game.checkers).toHaveCount(3);
});

test("a move made while the server is down survives closing the tab, and the next visit opens the game and sends it", async ({ server, visit }) => {
  const ann = await visit(server.url);
  const bob = await visit(await invite(ann, "Ann"));
  await acceptInvitation(bob, "Bob");
  await takeTurns([ann, bob], "44");
  await expect(ann.status).toHaveText("Your turn");
  await server.kill();
  await ann.play("5");
  await expect(ann.status).toHaveText("Move not sent yet");
  await ann.page.close();
  await server.start();
  const later = await ann.newTab();
  await takeTurns([bob], "6");
  await expect(later.status).toHaveText("Your turn");
  await expect(later.checkers).toHaveCount(4);
  await later.press("Saved games");
  await expect(later.savedGames).toHaveText([/Your turn · 4 moves/]);
  await expect(later.alert).toContainText("It is your turn against Bob");
});

test("a code moves a seat to another browser", async ({ server, visit }) => {
  const ann = await visit(server.url);
  const link = await invite(ann, "Ann", { "You play": "Black" });
  const inChatApp = await visit(link);
  await acceptInvitation(inChatApp, "Bob");
  const inSafari = await visit(link);
  await inChatApp.press("Move my seat to another browser");
  const code = inChatApp.page.getByLabel("Code");
  await expect(code).toHaveValue(/^\w{4}-\w{4}$/);
  await expectAccessible(inChatApp.page, "the code");
  await inSafari.press("I am a player, in another browser");
  await inSafari.page.getByLabel("Code").fill((await code.inputValue()).toLowerCase());
  await inSafari.pressKeys("Enter");
  await takeTurns([inSafari, ann], "44");
  await expect(inChatApp.status).toHaveText("Bob's turn");
});

test("the QR code holds the invitation, and every state fits a phone and passes axe", async ({ server, visit }) => {
  const expectFitsAndAccessible = async ({ page }, state) => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth), state).toBe(360);
    await expectAccessible(page, state);
  };
  const ann = await visit(`${server.url}?size=10x10&connect=6`);
  await ann.chooseRadio("Mode", "Friend");
  await expectFitsAndAccessible(ann, "the form");
  const link = await invite(ann, "W".repeat(20), { "You play": "Black", Clock: "10 min" });
  const picture = ann.page.getByAltText("QR code");
  await expect(picture).toBeInViewport({ ratio: 1 });
  await ann.page.evaluate(await readFile(createRequire(import.meta.url).resolve("jsqr"), "utf8"));
  const decodedLink = await picture.evaluate(async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(400, 400).getContext("2d");
    canvas.drawImage(image, 0, 0, 400, 400);
    return window.jsQR(canvas.getImageData(0, 0, 400, 400).data, 400, 400).data;
  });
  expect(decodedLink).toBe(link);
  await expectFitsAndAccessible(ann, "waiting");
  const bob = await visit(link);
  await expect(bob.remark).toContainText("10x10, 6 in a row");
  await expectFitsAndAccessible(bob, "invited");
  await acceptInvitation(bob, "M".repeat(20));
  await takeTurns([bob], "9");
  await expect(ann.status).toHaveText("Your turn");
  await expectFitsAndAccessible(ann, "playing");
});

test("a page that is older than the server offers to reload, and does not do so by itself", async ({ server, visit }) => {
  const ann = await visit(server.url);
  await invite(ann, "Ann");
  let isServerNewer = true;
  await ann.page.routeWebSocket(/live/, (socket) => (isServerNewer ? socket.onMessage(() => socket.send(Buffer.from([255]))) : socket.connectToServer()));
  await ann.page.reload();
  await expect(ann.status).toHaveText("Please reload");
  isServerNewer = false;
  await ann.press("Reload");
  await expect(ann.status).toHaveText("Waiting for a friend");
});
