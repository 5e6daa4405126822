// This script runs in the page before the page's own code. Tests control it with `Game.setClickGap`.

/**
 * Gives each click a `timeStamp` that the test controls, because the page detects double clicks by their timestamps.
 * Each click comes `window.clickGapMs` after the previous click. If that is not set, the gap is 100 ms for the second
 * click of a double click, and 1 s for any other click.
 */
export function installClickClock() {
  let time = 0;
  const stamp = (event) => {
    time += window.clickGapMs ?? (event.detail > 1 ? 100 : 1000);
    Object.defineProperty(event, "timeStamp", { value: time });
  };
  addEventListener("click", stamp, true);
}
