/** No marker is longer. Longer lines are not tested, which keeps every pattern here cheap. */
const MAX_MARKER_CHARS = 250;
const MAX_SIGNATURE_LINES = 5;
const MAX_SIGNATURE_CHARS = 60;

const ATTRIBUTION =
  /^(On|El|Le|Am|Op|Em|Il) .*\b(wrote|escribió|a écrit|schrieb|schreef|escreveu|ha scritto)( .*)?:$/;
const HAS_DATE_OR_ADDRESS = /\d{4}|\d:\d\d|\d\/\d|@/;
const FROM = /^\*?(From|De|Von|Van): ?/;
const HEADER = /^\*?(Sent|Date|Subject|Enviado( el)?|Fecha|Asunto|Envoyé|Gesendet|Verzonden) ?:/;
const FORWARDED = /^(-+ ?(Forwarded message|Mensaje reenviado)|Begin forwarded message)/i;
const CUTS = [
  /^-{2,} ?(Original Message|Mensaje original|Message d'origine|Ursprüngliche Nachricht)/i,
  /^[-#_= ]*(Please )?(type your reply|reply|write) above this line/i,
  /^--$/,
];
const DEVICE =
  /^(Sent from my|Get Outlook for|Enviado desde mi) (i?Phone|iPad|iOS|Android|Samsung|Galaxy|mobile)[\w ]{0,20}$/i;
const SIGN_OFF =
  /^((best|kind|warm) regards|regards|best( wishes)?|(many )?thanks|thank you|cheers|sincerely|(un )?saludos?|atentamente|gracias)[,.!]?$/i;
const NAME = /^\p{Lu}[\p{L}.'’-]*( \p{Lu}[\p{L}.'’-]*){0,3}$/u;
/** Below a sign-off, this is still part of the request. */
const REQUEST =
  /[?#]|^P\.?[SD]\b|\b(order|pedido|invoice|refund|cancel|please|also|I|my)\b|\b[A-Z]{1,5}[-_]?\d{3}/i;

/**
 * What the sender wrote this time, without quoted history or signature. In doubt it keeps a line,
 * and it never leaves a message empty.
 */
export function newestReply(text: string): string {
  const lines = withoutSignOff(withoutHistory(text.split(/\r?\n/)));
  return lines.join("\n").trim() || text.trim();
}

function withoutHistory(lines: string[]): string[] {
  const markers = lines.map((line) => (line.length > MAX_MARKER_CHARS ? "…" : line.trim()));
  const written: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [line = "", marker = ""] = [lines[index], markers[index]];
    // What a customer forwards is the subject of the request, not its history.
    if (FORWARDED.test(marker)) return written.concat(lines.slice(index));
    if (CUTS.some((cut) => cut.test(marker)) || startsHeaders(markers, index)) break;
    const length = attributionLength(markers, index);
    if (length > 0) {
      index += length - 1;
      // Only where the history is marked with ">" can an answer below it be told from it.
      if (!lines.slice(index + 1, index + 4).some((next) => next.startsWith(">"))) break;
    } else if (!/^>(?![=$€£\d])/.test(line) && !DEVICE.test(marker)) {
      written.push(line);
    }
  }
  while (written.length > 0 && /^[\s_-]*$/.test(written.at(-1) ?? "")) written.pop();
  return written;
}

function startsHeaders(markers: string[], index: number): boolean {
  if (!FROM.test(markers[index] ?? "")) return false;
  return markers.slice(index + 1, index + 4).some((marker) => HEADER.test(marker));
}

/** How many lines "On 3 March 2024, Ann wrote:" takes here. Mail programs wrap it. */
function attributionLength(markers: string[], index: number): number {
  const isOne = (text: string): boolean => ATTRIBUTION.test(text) && HAS_DATE_OR_ADDRESS.test(text);
  const [line = "", next = ""] = [markers[index], markers[index + 1]];
  if (isOne(line)) return 1;
  return !isOne(next) && isOne(`${line} ${next}`) ? 2 : 0;
}

function withoutSignOff(lines: string[]): string[] {
  const start = lines.findLastIndex((line) => SIGN_OFF.test(line.trim()));
  if (start < 1) return lines;
  const below = lines
    .slice(start + 1)
    .map((line) => line.trim())
    .filter(Boolean);
  const isSignature =
    below.length <= MAX_SIGNATURE_LINES &&
    below.every((line) => line.length <= MAX_SIGNATURE_CHARS && !REQUEST.test(line)) &&
    NAME.test(below[0] ?? "");
  return isSignature ? lines.slice(0, start) : lines;
}
