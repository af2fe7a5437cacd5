import { any } from "../domain/patterns.ts";
import { removeCards } from "./card-numbers.ts";
import { type SecretKind, secretUnder, wordsOfKey } from "./secret-keys.ts";

export interface Redacted {
  text: string;
  /** Each kind that was removed, once. */
  found: SecretKind[];
}

// The labels cover every shipped language: a secret is one whatever the desk is set to speak.
const IS = any`(is|are|was|es|son|era)( now| still| ahora)?`;
const OWNER = String.raw`(?: (?:for|on|to|of|de|del|para)(?: [^\s:=]{1,40}){1,3}?)?`;
const LINK = String.raw`["']?(?:\s{0,3}(?:[:=]|-\s)|\s{1,3}${IS}(?:\s?:|(?=\s))|'s(?=\s))\s{0,3}`;

const CODE_LABEL = any`
  cvv2? | cvc2? | csc | pin( code| number)?(?! (19|20)\d\d [a-z]) | (security|verification|2fa|one-time) (code|number) | otp
  (digits|numbers|code) on the back | d[ií]gitos de (atr[aá]s|detr[aá]s)
  c[oó]digo (de seguridad|de verificaci[oó]n|pin|cvv) | clave de (la|mi) tarjeta`;
const CODE = new RegExp(
  String.raw`\b(${CODE_LABEL}${OWNER}(?:${LINK}|[ #]{0,3})["']?)(?:[\d０-９]{3,8}|\d(?: \d){2,5})(?![\w-])`,
  "gi",
);

const PASSWORD_LABEL = any`
  pass ?(word|phrase|code) | passwd | pwd | pw | pass(?= ?[:=]) | contrase[nñ]a( nueva| actual)?
  (?<=mi )clave | clave(?= ?[:=]) | clave de acceso`;
const QUOTED = String.raw`"[^"\n]{1,100}"|'[^'\n]{1,100}'|“[^”\n]{1,100}”|‘[^’\n]{1,100}’|«[^»\n]{1,100}»`;
// The value is only looked at, since one that is no password may be the next label.
const PASSWORD = new RegExp(
  String.raw`(?<![a-z])${PASSWORD_LABEL}(?:${OWNER}(${LINK})|( to | a | por )| )(?=(${QUOTED}|\S{1,200}))`,
  "gi",
);

/** What people say of a password, where they might have given it. */
const REMARK = new RegExp(
  `^${any`
    [a-z]+n['’]?t | not? | never | now | still | also | just | too | very | so | always
    an? | the | my | your | this | that | it | i | in | on | at | for | to | of | and | but | or | as
    what | how | where | why | when | can | please | help | is | was | all | long | short | weak
    strong | wrong | (in)?correct | (in)?valid | right | fine | ok(ay)? | good | bad | old | new | same
    different | lost | gone | forgot(ten)? | broken | stolen | reset | unknown | blank | empty | safe
    (in)?secure | case(-sensitive)? | about | out | due | one | something | already | somehow | set | sent
    (in)?correcta | (in)?v[aá]lida | err[oó]nea | muy | la | el | una? | mi
    de | que | d[eé]bil | (in)?segura | corta | larga | nueva | antigua | vieja | otra | igual | distinta
    diferente | necesaria | obligatoria | c[oó]mo | me | se | ya | olvid[eé] | by | every | any(more)? | longer | again | \[[a-z]+`}$`,
  "i",
);

/** The plain words that follow a first word, up to where the sentence goes on to something else. */
const MORE_WORDS = new RegExp(
  String.raw`^(?: (?!${any`
    and | but | or | so | if | because | please | pls | thanks | i | it | can | could | for | which | when | where | why
    order | e-?mail | user(name)? | card | cvv | pin | pass[a-z]* | pwd? | y | pero | por | para | gracias | pedido`}\b)[\p{L}\p{N}]{1,30}(?![^\s,.;!?)])){1,7}`,
  "iu",
);

/** "hunter2 is my password": with no label before it, only what looks like one is taken. */
const PASSWORD_FIRST =
  /(?<!\S)(?=\S{0,60}\d)(?=\S{0,60}[a-z])[^\s[\]"]{6,60}(?= (?:is my|es mi) (?:password|contrase[nñ]a)(?! reset))/gi;

/** Participles and adverbs, which follow "is" far more often than such passwords do. */
const DESCRIPTION = /^(?:[a-zñ]+|[A-ZÑ]+)(?:ed|ing|ly|[ai]d[ao]|mente|ED|ING)$/;

const API_KEY = new RegExp(
  String.raw`(?<![\w-])${any`
    [sr]k_(live|test)_\w{10,} | whsec_\w{16,} | sk-[\w-]{20,} | gh[pousr]_\w{30,} | github_pat_\w{30,}
    xox[abprs]-[\w-]{16,} | (AKIA|ASIA)[A-Z0-9]{16}\b | AIza[\w-]{35} | shp(at|ss)_\w{32}
    (?<=Bearer )[\w.~+/-]{20,} | eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}`}`,
  "g",
);

const REMOVED: Record<SecretKind, string> = {
  api_key: "[key removed]",
  card: "[card number removed]",
  security_code: "[code removed]",
  password: "[password removed]",
};

const REMOVERS: [SecretKind, (text: string) => string][] = [
  ["api_key", (text) => text.replace(API_KEY, REMOVED.api_key)],
  ["card", removeCards],
  ["security_code", (text) => text.replace(CODE, `$1${REMOVED.security_code}`)],
  ["password", removePasswords],
  // The password may have been the very label, such as "tracking:", that excused a number.
  ["card", removeCards],
];

/** Takes secrets out of a text. A second pass changes nothing, and JSON stays JSON. */
export function redact(text: string): Redacted {
  const found = new Set<SecretKind>();
  return { text: redactValue(text, "", found), found: [...found] };
}

/** The start of a text that may be too long to redact whole. JSON's keys still label its values. */
export function redactStart(text: string, chars: number): string {
  const start = text.slice(0, chars);
  if (start === text || !isJson(text)) return redact(start).text;
  // The cut may fall in a string, or in one of its escapes.
  return redactJson(`${start.replace(/\\+(?:u\w{0,3})?$/, "")}"`, new Set());
}

/** A value as JSON would carry it, less the secrets in its texts, in its numbers and under its keys. */
export function redactData(data: unknown): unknown {
  const json = JSON.stringify(data, (key, value: unknown) => {
    const kind = typeof value === "object" && value !== null && secretUnder(key);
    return kind ? REMOVED[kind] : value;
  });
  return JSON.parse(redact(json ?? "null").text);
}

/** Text that every store can hold: no control characters but line breaks and tabs. */
export function cleanText(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "")
    .trim();
}

const JSON_VALUE = /("(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*)(\s*:\s*(?=["\d-]))?/g;

/** In JSON each string is read unescaped, and its key is its label. */
function redactValue(text: string, key: string, found: Set<SecretKind>): string {
  const kind = key && text && secretUnder(key, text);
  if (kind) {
    if (text !== REMOVED[kind]) found.add(kind);
    return REMOVED[kind];
  }
  if (isJson(text)) return redactJson(text, found);
  const label = key && `${wordsOfKey(key).slice(-2).join(" ")}: `;
  const clean = redactProse(label + text, found);
  return clean.startsWith(label) ? clean.slice(label.length) : redactProse(text, found);
}

function redactJson(json: string, found: Set<SecretKind>): string {
  let key = "";
  return json.replace(JSON_VALUE, (_, token: string, colon = "") => {
    const isString = token.startsWith('"');
    const value: string = isString ? JSON.parse(token) : token;
    // One in ten long ids passes for a card number.
    const isId = !isString && wordsOfKey(key).at(-1) === "id";
    const clean = isId ? value : redactValue(value, key, found);
    key = colon && clean === value ? value : "";
    return (clean === value ? token : JSON.stringify(clean)) + colon;
  });
}

function isJson(text: string): boolean {
  if (!/^\s*["[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function redactProse(text: string, found: Set<SecretKind>): string {
  return REMOVERS.reduce((before, [kind, remove]) => {
    const after = remove(before);
    if (after !== before) found.add(kind);
    return after;
  }, text);
}

function removePasswords(text: string): string {
  let clean = "";
  let done = 0;
  for (const { 0: label, 1: link, 3: written = "", index } of text.matchAll(PASSWORD)) {
    const start = index + label.length;
    const first = written.replace(/[,.;]{1,3}$/, "");
    const more = link ? wordsAfter(first, text.slice(start + first.length, start + 500)) : [];
    if (index < done || !(isPassword(first, link) || isPassphrase(more))) continue;
    clean += `${text.slice(done, start)}${REMOVED.password}`;
    done = start + [first, ...more].join(" ").length;
  }
  return (clean + text.slice(done)).replace(PASSWORD_FIRST, REMOVED.password);
}

/** A plain word may open a passphrase. One with digits or signs in it is a whole password. */
function wordsAfter(first: string, rest: string): string[] {
  if (!/^\p{L}+$/u.test(first)) return [];
  return MORE_WORDS.exec(rest)?.[0].trim().split(" ") ?? [];
}

/** "correct horse battery staple" opens like a remark, and does not go on like one. */
function isPassphrase(more: string[]): boolean {
  return more.length >= 3 && !more.some((word) => REMARK.test(word) || DESCRIPTION.test(word));
}

/** After "is" or a colon it is one unless it is a remark. With no such link it must look like one. */
function isPassword(value: string, link: string | undefined): boolean {
  if (!/[\p{L}\p{N}]/u.test(value) || /^.?\[(?:password|card|code|key)\b/.test(value)) return false;
  if (/^["'“‘«]/.test(value)) return link !== undefined || !value.includes(" ");
  if (!link) return /^(?=.*\d)(?=.*\p{L})[^@]{6,}$/u.test(value);
  const word = value.replace(/[!?)]{1,5}$/, "");
  if (REMARK.test(word) || /^\d{1,2}$/.test(word)) return false;
  return /[:=]/.test(link) || !DESCRIPTION.test(word);
}
