import type { Options } from "../../../domain/product.ts";
import type { VariantSource } from "../../../filters/product-source.ts";
import { plain } from "../../words.ts";
import { withoutIds } from "./ids.ts";

/** Each line is one size or colour, as shops and customers write it. */
const SAME = `
  xs | s small pequena pequeno chica | m medium mediana mediano | l large grande | xl | xxl
  black negro negra negros negras | white blanco blanca blancos blancas | blue azul azules
  red rojo roja rojos rojas | green verde verdes | gray grey gris grises | yellow amarillo amarilla
  brown marron | pink rosa | purple morado morada | orange naranja | silver plateado plateada`
  .split(/[|\n]/)
  .map((line) => line.trim().split(" "));
const STANDARD = new Map(SAME.flatMap((words) => words.map((word) => [word, words[0]] as const)));

/** What is wrong with the old one, or unwanted, is no wish: "too small", "not the red". */
const NO_WISH = /\b(?:too|not(?: the)?|instead of(?: the)?|muy|mas|demasiado|quedan?) \w+/g;
const WISH = new RegExp(
  [
    "\\b(?:size|talla|numero|for(?: an?)?|por(?: un| el| la)?) \\d{1,2}\\b",
    "\\b(?:an?|the|una?) \\w+ (?:ones?|size|colou?r|version)\\b",
    `\\b(?:${[...STANDARD.keys()].filter(Boolean).join("|")})\\b`,
    "\\b(?:extra|size|colou?r|talla|replacement|exchange|difference|reemplazo|cambio|diferencia)\\b",
  ].join("|"),
  "g",
);

function wordsOf(text: string): string[] {
  const words = plain(text)
    .replace(/\b(?:extra|x)[ -]?(l|s)(?:arge|mall)\b/g, "x$1")
    .replace(/\bextra grande\b/g, "xl")
    .match(/\p{L}+|\p{N}+(?:\.\p{N}+)?/gu);
  return (words ?? []).map((word) => STANDARD.get(word) ?? word);
}

function wishesIn(text: string): string[] {
  return wordsOf(plain(withoutIds(text)).replace(NO_WISH, " "));
}

/** The common sizes and colours that the text asks for, each in one spelling. */
export function optionWords(text: string): string[] {
  return wishesIn(text).filter((word) => STANDARD.has(word));
}

/** The text less what it says of the new goods, so that "a large one" is not sought in an order. */
export function withoutOptions(text: string): string {
  return plain(text).replace(WISH, "it");
}

/** The variants' values that the text names. In "the blue one for a black one", `had` is blue. */
export function optionsIn(text: string, variants: VariantSource[], had: Options = {}): Options {
  const said = ` ${wishesIn(text).join(" ")} `;
  const rankOf = ([name, value]: [string, string]): number => (had[name] === value ? 0 : 1);
  const named = variants
    .flatMap(({ options }) => Object.entries(options))
    .filter(([, value]) => said.includes(` ${wordsOf(value).join(" ")} `))
    .sort((a, b) => rankOf(a) - rankOf(b) || a[1].length - b[1].length);
  return Object.fromEntries(named);
}

export function hasOptions({ options }: VariantSource, wanted: Options): boolean {
  return Object.entries(wanted).every(([name, value]) => options[name] === value);
}

export function variantLabel({ options }: VariantSource): string {
  return Object.values(options).join(" / ");
}
