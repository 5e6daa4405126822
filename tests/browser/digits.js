// Identifies the font that a page is drawn in, by measuring the width of a digit.
import { expect } from "@playwright/test";

// `digitWidths` holds the width of a digit in ems, in the regular, bold and monospace faces.
export const EXPECTED_FONTS = {
  wide: { name: "DejaVu Sans", digitWidths: [0.636, 0.696, 0.602] },
  narrow: { name: "PT Sans Narrow", digitWidths: [0.45, 0.478, 0.602] },
};

/** Runs in the page. Measures a digit in each face as soon as the game is in the DOM, before the first paint. */
export function measureDigitsAtFirstDraw() {
  const digitWidth = (tag, weight) => {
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
  window.digitWidths = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[role="status"]')) return;
      observer.disconnect();
      resolve([digitWidth("p", 400), digitWidth("p", 700), digitWidth("textarea", 400)]);
    }).observe(document, { childList: true, subtree: true });
  });
}

export const expectedDigitWidths = (font) => EXPECTED_FONTS[font].digitWidths.map((digitWidth) => expect.closeTo(digitWidth, 2));
