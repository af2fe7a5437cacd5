/** No line of a signature is longer. Longer ones are not tested, which keeps each pattern cheap. */
const LINE_CHARS = 120;
const BLOCK_LINES = 30;
const SHORT_ANSWER_WORDS = 3;

const DELIMITER = /^--$/;
const DEVICE =
  /^((sent|envoyé|enviado|inviato|verzonden|verstuurd) (from|de|depuis|desde|do|da|vanaf) (my |mon |mi |meu |mijn )?(iphone|ipad|android|samsung|galaxy|outlook|yahoo mail|mail)( (for|pour|para|per|voor) \w+| \w{0,7}phone)?|von meinem (iphone|ipad) gesendet|(get |obtener |télécharger )?outlook (for|für|para|pour) (ios|android)( beziehen)?|(iphone|ipad)から送信|发自我的 ?(iphone|ipad))\.? ?(<[^>]*>)?$/i;
const REGARDS =
  /^(((best|kind|warm) )?regards|best( wishes)?|(yours )?sincerely|(mit )?(freundlichen?|viele|beste|liebe) grü(ß|ss)en?|gruß|mfg|(bien )?cordialement|(un )?(cordial )?saludos?( cordiales)?|atentamente|(cordiali |distinti )?saluti|(met )?(vriendelijke )?groet(en)?|atenciosamente|cumprimentos)[,.!]?$/i;
/** These stay, since "ok, thanks" does not mean what "ok" does. */
const THANKS =
  /^((many )?thanks|thank you|cheers|(vielen )?danke?|merci|(muchas )?gracias|grazie|bedankt|obrigad[oa])[,.!]?$/i;
const CONTACT =
  /^(((tel|phone|mobile?|cell|fax|e-?mail|web|[tmepfw])\.? ?: ?([\d+ ()./-]{7,22}|\S+\.\S+))|\+[\d ()./-]{7,22}|[\w.+-]+@[\w.-]+|(https?:\/\/|www\.)[\w.-]+\/?)( ?<[^>]*>)?$/i;
/** A name, a title or a company: capitals, and nothing that a sentence or a street has. */
const TITLE = /^\p{Lu}[\p{L}.'’-]*([ ,|&]+(of |de |van |von )?\p{Lu}[\p{L}.'’-]*){0,5}$/u;
const MEANS_SOMETHING =
  /[?!#]|^P\.?P?\.?[SD]\b|\b(no|not|never|stop|wait|cancel|refund|only|please|order|size|nein|nicht|non|nee|niet|não)\b|\b\p{L}{1,5}[-_]?\d{3}/iu;
const PROSE = /^\p{Ll}|(\s\p{Ll}+\b.*){2}|\p{Lo}/u;

const SALUTATION =
  /^(?:hi|hello|hey|dear|hallo|guten tag|sehr geehrte[rs]?|liebe[rs]?|hola|estimad[oa]s?|bonjour|buongiorno|gentile|beste|olá|prezad[oa]s?)( .*|)[,:!]$/i;
const ADDRESSEE =
  /^( (\p{Lu}[\p{L}.-]*|team|support|there|all|or|und|equipo|équipe|equipe|de)){0,4}$/u;

const DISCLAIMER =
  /^(confidentiality notice|disclaimer)\b|\b(e-?mail|message|nachricht|mensaje|courriel|messaggio|bericht|mensagem)\b.{0,100}\b(confiden[tcz]i|vertraulich|vertrouwelijk|riservat)/i;

/**
 * The lines without their signature. Only what is plainly a closing, a name or a way to reach the
 * writer goes, so a postscript stays, and so does an address under a name.
 */
export function withoutSignature(written: string[], senderName: string): string[] {
  const lines = written.filter((line) => !is(DEVICE, line));
  const names = new Set(wordsOf(senderName));
  const isSender = (line: string): boolean =>
    line.length <= LINE_CHARS && /\p{L}/u.test(line) && wordsOf(line).every((it) => names.has(it));
  const opens = (line: string): boolean =>
    is(DELIMITER, line) || is(REGARDS, line) || is(THANKS, line) || isSender(line);
  const first = Math.max(lines.findIndex((it) => it.trim()) + 1, lines.length - BLOCK_LINES);
  const start = lines.findIndex((line, index) => index >= first && opens(line));
  if (start < 0) return lines;
  const before =
    lines
      .slice(0, start)
      .findLast((it) => it.trim())
      ?.trim() ?? "";
  const [opener = "", ...after] = lines.slice(start).filter((it) => it.trim());
  const mayBeAddress = isSender(opener) && after.length > 0 && isUnfinished(before);
  if (/[:：]$/.test(before) || mayBeAddress) return lines;

  const block = withoutDisclaimer(lines.slice(start));
  const delimiter = block.findIndex((line) => is(DELIMITER, line));
  const rest = block.filter((line, index) => {
    if (is(REGARDS, line) || is(DELIMITER, line)) return false;
    if (delimiter < 0 || index < delimiter || line.length > LINE_CHARS) return true;
    return MEANS_SOMETHING.test(line) || (PROSE.test(line.trim()) && !is(CONTACT, line));
  });
  const signs = (line: string): boolean =>
    !is(THANKS, line) &&
    (is(CONTACT, line) || ((isSender(line) || is(TITLE, line)) && !MEANS_SOMETHING.test(line)));
  const onlySigns = rest.every((line) => !line.trim() || is(THANKS, line) || signs(line));
  return [...lines.slice(0, start), ...(onlySigns ? rest.filter((it) => !signs(it)) : rest)];
}

/** The lines without a "Dear Acme team," above them, which would keep a yes from being plain. */
export function withoutSalutation(lines: string[]): string[] {
  const [first = "", ...rest] = lines.slice(lines.findIndex((line) => line.trim()));
  const whom = first.length <= LINE_CHARS ? SALUTATION.exec(first.trim())?.[1] : undefined;
  const isOne = whom !== undefined && ADDRESSEE.test(whom) && !MEANS_SOMETHING.test(whom);
  return isOne && rest.some((line) => line.trim()) ? rest : lines;
}

export function withoutDisclaimer(lines: string[]): string[] {
  const paragraphs = lines.join("\n").split(/\n[^\S\n]*\n/);
  const isLegal = (text: string): boolean =>
    text.length > LINE_CHARS &&
    !/\b(I|[Mm]y)\b/.test(text) &&
    DISCLAIMER.test(text.slice(0, 300).trim().replaceAll("\n", " "));
  return paragraphs
    .filter((it) => !isLegal(it))
    .join("\n\n")
    .split("\n");
}

/** Such as "Please send it to". A short answer needs no full stop. */
function isUnfinished(line: string): boolean {
  return /\p{L}$/u.test(line) && wordsOf(line).length > SHORT_ANSWER_WORDS;
}

function is(pattern: RegExp, line: string): boolean {
  return line.length <= LINE_CHARS && pattern.test(line.trim());
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
