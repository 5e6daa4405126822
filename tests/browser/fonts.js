// Replaces the machine's fonts with fonts from npm, so that a layout test gives the same result on every machine.
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

// The fonts are cut down to Latin, Greek, punctuation, arrows, mathematics, shapes and dingbats, because whole fonts
// double the time of each page load.
const CODE_POINT_RANGES = [[0x20, 0x17f], [0x391, 0x3c9], [0x2000, 0x209f], [0x2190, 0x226f], [0x25a0, 0x261f], [0x2700, 0x275f]];
const SUBSET_CHARACTERS = CODE_POINT_RANGES.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index))).join("");

const FONT_FILES = [
  ["test-wide", "400", "dejavu-fonts-ttf/ttf/DejaVuSans.ttf"],
  ["test-wide", "700", "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"],
  ["test-narrow", "400", "@fontsource/pt-sans-narrow/files/pt-sans-narrow-latin-400-normal.woff2"],
  ["test-narrow", "700", "@fontsource/pt-sans-narrow/files/pt-sans-narrow-latin-700-normal.woff2"],
  ["test-mono", "400", "dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf"],
];

const FONT_FACES = [];
for (const [family, weight, file] of FONT_FILES) {
  const font = await subsetFont(readFileSync(new URL(`node_modules/${file}`, import.meta.url)), SUBSET_CHARACTERS, { targetFormat: "sfnt" });
  FONT_FACES.push([family, weight, font.toString("base64")]);
}

/**
 * Runs in the page. The faces are made from bytes, so they are ready at once and work offline. A face that is loaded
 * from a URL, even a data URL, arrives only after the first layout.
 * @param {string[][]} faces
 */
function addFontFaces(faces) {
  for (const [family, weight, base64] of faces) {
    const bytes = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace(family, bytes, { weight }));
  }
}

const FONT_SCRIPT_TAG = `<script>(${addFontFaces})(${JSON.stringify(FONT_FACES)})</script>`;

// DejaVu Sans (`test-wide`) supplies the symbols that the other fonts lack. Those symbols would otherwise come from the
// machine's fonts.
const CSS_FAMILIES_BY_FONT = { wide: "test-wide", narrow: "test-narrow,test-wide" };

/** The values that `site.font` takes, besides null. */
export const FONT_NAMES = Object.keys(CSS_FAMILIES_BY_FONT);

/**
 * Returns the contents of a built file, with the system's font families replaced by the test font `font`.
 * @param {string} font one of FONT_NAMES @param {string} name @param {Buffer | string} bytes
 */
export function withFont(font, name, bytes) {
  if (!FONT_NAMES.includes(font)) throw new Error(`"${font}" is not one of the fonts: ${FONT_NAMES.join(", ")}`);
  if (!/\.(css|html)$/.test(name)) return bytes;
  return `${bytes}`
    .replace(/\bsystem-ui\b/g, CSS_FAMILIES_BY_FONT[font])
    .replace(/\b(ui-)?monospace\b/g, "test-mono,test-wide")
    .replace(/<link [^>]*stylesheet[^>]*>/g, (link) => link.replace(/integrity=("[^"]*"|[^\s>]*)/, ""))
    // The content security policy applies only to what follows it, so the script goes first.
    .replace(/<meta charset[^>]*>/, (charset) => charset + FONT_SCRIPT_TAG);
}
