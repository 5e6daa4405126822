// Reads the catalogue in locales/, and makes up a language from its English.
import { Transformer, parse, serialize } from "@fluent/syntax";
import { readFileSync, readdirSync } from "node:fs";

const LOCALES = new URL("../../locales/", import.meta.url);
const PLAIN_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED_LETTERS = "áþçđéſĝĥíĵķĺμñóρφŕšţúνŵχýžÁßÇĐÉΓĜĤÍĴĶĹΜÑÓΡΘŔŠŢÚΛŴΧÝŽ";

export const TRANSLATION_CODES = readdirSync(LOCALES).filter((code) => code !== "en");

/** Returns all the Fluent files of a language, joined. @param {string} code */
export function readSource(code) {
  const folder = new URL(`${code}/`, LOCALES);
  return readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8")).join("\n").replaceAll("\ufeff", "");
}

/** Makes each word about a third longer, and leaves no letter from a to z in it. @param {string} word */
function madeUpWord(word) {
  const longer = word + word.slice(word.length - Math.round(word.length / 3)).toLowerCase();
  return [...longer].map((letter) => ACCENTED_LETTERS[PLAIN_LETTERS.indexOf(letter)]).join("");
}

class MadeUpLanguage extends Transformer {
  visitTextElement(element) {
    element.value = element.value.replace(/[a-z]+/gi, madeUpWord);
    return element;
  }
}

/** Returns the Fluent source of the made-up language. Any plain letter on a page in it comes from elsewhere. */
export const madeUpSource = () => serialize(new MadeUpLanguage().visit(parse(readSource("en"))), {});

/** Returns the text of each message in `source` that has no arguments, by its id. @param {string} source */
function plainMessages(source) {
  const isPlain = (entry) => entry.type === "Message" && entry.value.elements.every((element) => element.type === "TextElement");
  return new Map(parse(source).body.filter(isPlain).map(({ id, value }) => [id.name, value.elements[0].value]));
}

/**
 * Returns a function that takes an English label, and returns a pattern for that label in the language of `source`.
 * With it, a test can name buttons in English in any language.
 * @param {string} source
 */
export function labelTranslator(source) {
  const [english, translated] = [readSource("en"), source].map(plainMessages);
  return (label) => {
    const texts = [...english].filter(([, text]) => text === label).map(([id]) => translated.get(id));
    if (texts.length === 0) throw new Error(`no message is "${label}"`);
    return new RegExp(`^(${texts.map((text) => text.replace(/[.*+?^$()[\]|/]/g, "\\$&").replace(/\s/g, "\\s")).join("|")})$`);
  };
}
