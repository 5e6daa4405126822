// Checks of all the text on a page. These functions run in the page.

/** Lists every text that a person could see or hear, including labels for screen readers and text that the CSS prints. */
export function allTexts() {
  // A text area is left out because it holds the user's text, or an example of a program's output.
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app *:not(textarea)")) {
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    for (const name of ["aria-label", "aria-description", "title", "alt", "placeholder"]) texts.push(element.getAttribute(name));
    for (const part of ["::before", "::after"]) texts.push(getComputedStyle(element, part).content.match(/^"(.*)"/)?.[1]);
    if (element.src?.startsWith("data:image/svg")) {
      const picture = new DOMParser().parseFromString(decodeURIComponent(element.src.replace(/^[^,]*,/, "")), "image/svg+xml");
      texts.push(...[...picture.querySelectorAll("text")].map((text) => text.textContent));
    }
  }
  const isLanguageName = (text) => window.languages.offered.some(({ name }) => name === text);
  return texts.filter((text) => text && !isLanguageName(text));
}

/** Lists the text that is cut off, or that sticks out of its button, its box or the window. */
export async function findClippedText() {
  // The page receives the resize event just before the next frame.
  await new Promise(requestAnimationFrame);
  const BOXES = "button, .button, label, td, th, .tile, .headline, .notice, .panel, .mark, dialog";
  const box = (element) => element.getBoundingClientRect();
  const fitsAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  // A line's rectangle is taller than its letters, so only its middle half has to be inside.
  const fitsDown = (inner, outer) => inner.top + inner.height / 4 >= outer.top && inner.bottom - inner.height / 4 <= outer.bottom;

  const isClipped = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()];
    for (let outer = node.parentElement; outer; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      const scrollsDown = overflowY === "auto";
      // The list of moves is meant to scroll sideways.
      if (outer.matches(".moves .list")) return false;
      const isLimit = outer.matches(BOXES) || overflowX !== "visible";
      if (isLimit && !lines.every((line) => fitsAcross(line, box(outer)) && (scrollsDown || fitsDown(line, box(outer))))) return true;
      if (scrollsDown) return false;
    }
    return !lines.every((line) => fitsAcross(line, box(document.documentElement)));
  };

  const problems = [];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    // A player's long name, and the start of a note, are shortened on purpose.
    const isExempt = node.parentElement.closest(".unseen, bdi, .note, .note-preview, option, textarea") || !node.parentElement.checkVisibility();
    if (!isExempt && isClipped(node)) problems.push(node.data);
  }

  const canvas = document.createElement("canvas").getContext("2d");
  const FIELD_PADDING = 24;
  for (const field of document.querySelectorAll("select, input[placeholder]")) {
    const { fontSize, fontFamily } = getComputedStyle(field);
    canvas.font = `${fontSize} ${fontFamily}`;
    const shown = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
    if (field.checkVisibility() && canvas.measureText(shown).width > field.clientWidth - FIELD_PADDING) problems.push(`in a field: ${shown}`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...problems, "the page scrolls sideways"] : problems;
}
