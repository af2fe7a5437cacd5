import { any } from "../domain/patterns.ts";

export type SecretKind = "card" | "security_code" | "password" | "api_key";

const VARIANT = any`hash | digest | plain(text)? | text | value | confirm(ation)? | new | old | \d`;

/** How the name of a field ends when all of its value is a secret, whatever that looks like. */
const SECRET_KEYS: [SecretKind, RegExp][] = [
  [
    "password",
    keyEnding(any`[a-z]*(pass ?(word|phrase|code)|passwd) | pwd? | ^pass | contrase[nñ]a`),
  ],
  [
    "security_code",
    keyEnding(any`
      cv[vcn]2? | csc | pin | otp | (security|verification|2fa|one time|recovery|backup) ?code
      c[oó]digo (de )?seguridad`),
  ],
  [
    "api_key",
    keyEnding(any`
      (api|secret|private|access) ?key | secret | ^(token|authorization)
      (access|refresh|auth|api|session|bearer|reset) ?token`),
  ],
];

/** These also name a brand or the last four digits, so the value must be long enough for a number. */
const CARD_KEY = keyEnding(any`((credit|debit)?card|cc|pan|tarjeta) ?(number|num|no)?`);
const CARD_DIGITS = /^(?:\d[ .-]?){12,19}$/;

function keyEnding(piece: string): RegExp {
  return new RegExp(`(?:^| )${piece}s?(?: ?${VARIANT})?$`);
}

/** `newPassword`, `new_password` and `New-Password` all give `new` and `password`. */
export function wordsOfKey(key: string): string[] {
  return key
    .slice(-80)
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** The kind of secret that a field holds, going by its name. Give `value` if it is text or a number. */
export function secretUnder(key: string, value = ""): SecretKind | undefined {
  const name = wordsOfKey(key).join(" ");
  if (CARD_KEY.test(name) && CARD_DIGITS.test(value)) return "card";
  return SECRET_KEYS.find(([, pattern]) => pattern.test(name))?.[0];
}
