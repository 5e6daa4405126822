// Runs in the page, ahead of its program. `Game.clickEvery` drives it.

/**
 * Stamps each click with a time of the test's choosing, since the page's guard against double
 * clicks goes by the stamps. Unless a test sets `window.clickGap`, a double click's second is
 * quick, and any other click comes after a pause.
 */
export function installClickClock() {
  let time = 0;
  const stamp = (event) => {
    time += window.clickGapMs ?? (event.detail > 1 ? 100 : 1000);
    Object.defineProperty(event, "timeStamp", { value: time });
  };
  addEventListener("click", stamp, true);
}
