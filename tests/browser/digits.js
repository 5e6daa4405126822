// Tells which font a page is drawn in, by the width of a digit.
import { expect } from "@playwright/test";

// A digit's advance in ems: regular, bold, and monospace.
export const EXPECTED = {
  wide: { name: "DejaVu Sans", digits: [0.636, 0.696, 0.602] },
  narrow: { name: "PT Sans Narrow", digits: [0.45, 0.478, 0.602] },
};

/** Runs in the page: measures a digit in each face as the game appears, before it is painted. */
export function measureAtFirstDraw() {
  const advance = (tag, weight) => {
    const probe = document.body.appendChild(document.createElement(tag));
    const { fontFamily } = getComputedStyle(probe);
    probe.remove();
    const text = document.body.appendChild(document.createElement("span"));
    text.style = `position: fixed; font: ${weight} 1000px ${fontFamily}`;
    text.textContent = "0";
    const { width } = text.getBoundingClientRect();
    text.remove();
    return width / 1000;
  };
  window.digits = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[role="status"]')) return;
      observer.disconnect();
      resolve([advance("p", 400), advance("p", 700), advance("textarea", 400)]);
    }).observe(document, { childList: true, subtree: true });
  });
}

export const digitsOf = (font) => EXPECTED[font].digits.map((advance) => expect.closeTo(advance, 2));
