import { partsOf } from "./requests.ts";

type Reading = (text: string) => { topic: string; confident: boolean };

const HELLO = [
  "(?:hi|hello|hey|hiya|good (?:morning|afternoon|evening|day))(?: there| team| all| support)?",
  "(?:i )?hope (?:you are|you['’]re) (?:doing )?well",
  "hola|buen[oa]s (?:d[ií]as|tardes|noches)",
].join("|");
const SIGN_OFF = [
  "(?:many )?(?:thanks|thank you)(?: a lot| so much| very much| in advance| for your help)?",
  "cheers|(?:best |kind )?regards|have a (?:nice|good|great) day",
  "(?:muchas )?gracias(?: de antemano)?|(?:un )?saludos?",
].join("|");

const OPENING = new RegExp(`^¡?(?:(?:${HELLO})[\\s.,!]+){1,3}`, "i");
const CLOSING = new RegExp(`(?<=[.?!,\\n] {0,2})(?:(?:${SIGN_OFF})\\b[\\s.,!]*){1,3}$`, "i");
const SMALL_TALK = ["greeting", "other"];

/**
 * A message without its hello and its sign-off, which would outweigh a short request: "Hi. I need a
 * refund. Thanks." One that asks for nothing stays whole: "No need for a refund, thanks."
 */
export function gistOf(text: string, read: Reading): string {
  const body = text.replace(OPENING, "");
  const gist = body.replace(CLOSING, "");
  if (gist === text) return text;
  const [opens, closes] = [body !== text, gist !== body];
  const kinds = partsOf(gist).map(({ kind }) => kind);
  const { topic, confident } = read(gist.trim());
  const hasSubject = confident && !SMALL_TALK.includes(topic);
  const asks =
    (closes && kinds.includes("question")) || (hasSubject && (opens || kinds.includes("request")));
  return asks ? gist.trim() : text;
}
