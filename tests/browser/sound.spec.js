// Sound and vibration.
import { expect, test } from "./game.js";

/** Runs in the page. Counts the notes that are played and the vibrations. */
function countNotesAndVibrations() {
  window.feedbackCounts = { notes: 0, vibrations: 0 };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (when) {
    window.feedbackCounts.notes++;
    start.call(this, when);
  };
  navigator.vibrate = () => ++window.feedbackCounts.vibrations > 0;
}

/**
 * Runs in the page. Lets the test set, in `window.audio`, whether the user has tapped recently and whether audio is
 * running.
 */
function mockAudioState() {
  window.audio = { isActive: true, state: "suspended" };
  Object.defineProperty(UserActivation.prototype, "isActive", { get: () => window.audio.isActive });
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => window.audio.state });
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(countNotesAndVibrations);
  await page.addInitScript(mockAudioState);
});

test("a move sounds and vibrates, until that is switched off", async ({ game, page }) => {
  await game.open();
  await game.play("4");
  await game.useControl((container) => container.getByLabel("Sound and vibration"), (box) => box.uncheck());
  await game.play("4");
  await game.expectMoves("44");
  expect(await page.evaluate(() => window.feedbackCounts)).toEqual({ notes: 2, vibrations: 1 });
});

test("with no recent tap, notes are played only while audio is running, and are never queued", async ({ game, page }) => {
  await game.open();
  for (const [moves, isActive, state, notes] of [
    ["1", false, "suspended", 0],
    ["12", true, "suspended", 2],
    ["123", false, "running", 4],
    ["1234", false, "interrupted", 4],
  ]) {
    await page.evaluate((audio) => void (window.audio = audio), { isActive, state });
    await game.play(moves.at(-1));
    await game.expectMoves(moves);
    expect(await page.evaluate(() => window.feedbackCounts.notes), `after ${moves}`).toBe(notes);
  }
});
