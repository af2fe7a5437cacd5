/** No marker is longer. Longer lines are not tested, which keeps each pattern cheap. */
const MARKER_CHARS = 250;

/** Not "> 50 dollars" or ">= 3". */
const QUOTED = /^ ?>(?! ?[=$€£]|\d)/;
const FORWARDED =
  /^(-+ ?)?(forwarded message|begin forwarded message|weitergeleitete nachricht|anfang der weitergeleiteten nachricht|mensaje reenviado|inicio del mensaje reenviado|message transféré|début du message (réexpédié|transféré)|messaggio inoltrato|doorgestuurd bericht|mensagem encaminhada|転送されたメッセージ|转发的邮件) ?(-+|[:：])$/i;
const ORIGINAL =
  /^-{2,} ?(original message|ursprüngliche nachricht|mensaje original|message d['’]origine|messaggio originale|oorspronkelijk bericht|mensagem original|元のメッセージ|原始邮件) ?-{2,}$/i;
const FROM = /^\*?(from|von|de|da|van|差出人|发件人|寄件者)\*? ?[:：].*\S/i;
const HEADER =
  /^\*?(sent|date|to|cc|subject|gesendet|datum|an|betreff|enviad[oa]( el| em)?|fecha|para|asunto|assunto|envoyé|à|objet|inviato|data|a|oggetto|verzonden|aan|onderwerp|送信日時|宛先|件名|发送时间|收件人|主题)\*? ?[:：]/i;
const WROTE =
  /wrote|schrieb|escribió|a écrit|ha scritto|schreef|escreveu|写道|のメール|書きました|>[:：]$/;
const DATED = /\d{4}|\d[:/.]\d\d/;
const RULE = /^[_-]{8,}$/;

export interface Parts {
  /** What stands above, between and below the quotes. */
  own: string[];
  /** With no marks of quoting, and without the lines that say who wrote them. */
  quoted: string[];
  forwarded: string[];
}

/** Sorts a mail's lines by who wrote them, as far as the mail program has shown it. */
export function sortLines(lines: string[]): Parts {
  const parts: Parts = { own: [], quoted: [], forwarded: [] };
  const bare = lines.map((line) => line.replace(/^[>\s]+/, "").trimEnd());
  const markers = bare.map((line) => (line.length > MARKER_CHARS ? "…" : line));
  // Outlook marks no line: all that follows its headers is the earlier mail.
  let inHistory = false;
  for (let index = 0; index < lines.length; index++) {
    const [line = "", text = "", marker = ""] = [lines[index], bare[index], markers[index]];
    if (FORWARDED.test(marker)) return { ...parts, forwarded: bare.slice(index) };
    const length = introductionLength(markers, index);
    if (length > 0) {
      index += length - 1;
      const next = lines.slice(index + 1, index + 4).find((it) => it.trim()) ?? "";
      inHistory ||= !QUOTED.test(line) && !QUOTED.test(next);
    } else if (inHistory || QUOTED.test(line)) {
      parts.quoted.push(text);
    } else if (!RULE.test(marker)) {
      parts.own.push(line.trimEnd());
    }
  }
  return parts;
}

/** How many lines from here say who wrote what follows: "On … Ann wrote:", or Outlook's headers. */
function introductionLength(markers: string[], index: number): number {
  const [line = "", next = ""] = markers.slice(index, index + 2);
  if (ORIGINAL.test(line)) return 1;
  if (FROM.test(line)) {
    const following = [...markers.slice(index + 1, index + 8), ""];
    const headers = following.slice(0, following.indexOf(""));
    const length = headers.findLastIndex((it) => HEADER.test(it)) + 1;
    // "From: M" and "To: L" are an exchange, and no header.
    const isMail = length > 1 && [line, ...headers].some((it) => /@|\d:\d\d/.test(it));
    if (isMail) return length + 1;
  }
  if (isAttribution(line)) return 1;
  // Mail programs wrap it.
  const wrapped = DATED.test(line) && /\d:\d\d/.test(line) && next !== "";
  return wrapped && isAttribution(`${line} ${next}`) && !/\d:\d\d/.test(next) ? 2 : 0;
}

function isAttribution(text: string): boolean {
  return /[:：]$/.test(text) && WROTE.test(text) && DATED.test(text) && /@|\d:\d\d/.test(text);
}
