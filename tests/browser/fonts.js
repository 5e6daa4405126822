// Fonts from npm in place of the machine's own, so that a layout passes or fails alike everywhere.
import { readFileSync } from "node:fs";

const FACES = [
  ["test-wide", "400", "dejavu-fonts-ttf/ttf/DejaVuSans.ttf"],
  ["test-wide", "700", "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"],
  ["test-narrow", "400", "@fontsource/pt-sans-narrow/files/pt-sans-narrow-latin-400-normal.woff2"],
  ["test-narrow", "700", "@fontsource/pt-sans-narrow/files/pt-sans-narrow-latin-700-normal.woff2"],
  ["test-mono", "400", "dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf"],
].map(([family, weight, file]) => [family, weight, readFileSync(new URL(`node_modules/${file}`, import.meta.url), "base64")]);

/**
 * Runs in the page. A face made from bytes is ready at once, and offline; one with an address,
 * even a data address, arrives after the first layout.
 * @param {string[][]} faces
 */
function addFaces(faces) {
  for (const [family, weight, base64] of faces) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    document.fonts.add(new FontFace(family, bytes, { weight }));
  }
}

const SCRIPT = `<script>(${addFaces})(${JSON.stringify(FACES)})</script>`;

// DejaVu Sans supplies the symbols that the others lack, which would else come from the machine.
const FAMILIES = { wide: "test-wide", narrow: "test-narrow,test-wide" };

/** The values that `site.font` takes, besides null. */
export const FONTS = Object.keys(FAMILIES);

/**
 * A file of the build, with `font` in place of the system's families.
 * @param {string} font one of FONTS @param {string} name @param {Buffer | string} bytes
 */
export function withFont(font, name, bytes) {
  if (!FONTS.includes(font)) throw new Error(`"${font}" is not one of the fonts: ${FONTS.join(", ")}`);
  if (!/\.(css|html)$/.test(name)) return bytes;
  return `${bytes}`
    .replace(/\bsystem-ui\b/g, FAMILIES[font])
    .replace(/\b(ui-)?monospace\b/g, "test-mono,test-wide")
    .replace(/<link [^>]*stylesheet[^>]*>/g, (link) => link.replace(/integrity=("[^"]*"|[^\s>]*)/, ""))
    .replace("</title>", () => `</title>${SCRIPT}`);
}
