import type { Email } from "postal-mime";

/** What wrote a mail. Only a `person` is ever answered. */
export type Kind =
  | { is: "person" }
  /** The desk's own mail, come back. */
  | { is: "own" }
  | { is: "bounce" }
  /** An out-of-office reply, a read receipt, or news of a delay. */
  | { is: "auto_reply" }
  /** A contact form's, a list's or another program's, which may still be a customer's request. */
  | { is: "automatic"; sign: string };

const DAEMON = /^mailer-daemon@/i;
const POSTMASTER = /^postmaster@/i;
const NO_REPLY = /^(no[-_.]?reply|do[-_.]?not[-_.]?reply|bounces?)([-+_.][^@]*)?@/i;
const AWAY =
  /^(auto(matic|mated)?[- ]?(reply|response)|out of (the )?office( auto[- ]?reply)?|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|resposta automática|自動応答|自動返信|自动回复|自动答复) ?([:：]|$)/i;

/** `start` is the beginning of the raw mail, where a delivery report says what happened. */
export function kindOf(mail: Email, start: string, ownAddress: string): Kind {
  const header = (name: string): string | undefined =>
    mail.headers
      .find(({ key }) => key === name)
      ?.value.trim()
      .toLowerCase();
  const { subject = "" } = mail;
  const from = mail.from?.address ?? "";
  const isReport = header("content-type")?.startsWith("multipart/report");
  const submitted = header("auto-submitted") ?? "no";
  const isGenerated = submitted.startsWith("auto-");
  // Bounces and out-of-office replies reach nobody, so a name or a subject alone makes neither.
  const quotesHeaders = (start.match(/^message-id:/gim) ?? []).length > 1;
  const isDaemon = DAEMON.test(from) || (POSTMASTER.test(from) && (isGenerated || quotesHeaders));

  if (isReport || isDaemon || header("x-failed-recipients")) {
    const actions = start.match(/^action: *\w+/gim) ?? [];
    const failed =
      actions.length > 0
        ? actions.some((it) => /failed/i.test(it))
        : !isReport && !/delay|warning/i.test(subject);
    return { is: failed ? "bounce" : "auto_reply" };
  }
  if (header("x-loop") === ownAddress) return { is: "own" };

  const precedence = header("precedence") ?? header("x-precedence") ?? "";
  const replied =
    submitted.startsWith("auto-replied") ||
    precedence === "auto_reply" ||
    (header("x-autoreply") ?? header("x-autorespond")) !== undefined ||
    // Exchange marks its out-of-office replies only as generated.
    (isGenerated && mail.inReplyTo !== undefined) ||
    (AWAY.test(subject) && (isGenerated || mail.inReplyTo !== undefined));
  if (replied) return { is: "auto_reply" };

  const signs: [unknown, string][] = [
    [!submitted.startsWith("no"), "an Auto-Submitted header"],
    [/^(bulk|list|junk)/.test(precedence), "a Precedence header"],
    [header("list-id") ?? header("list-unsubscribe"), "a mailing list's headers"],
    [/all|autoreply/.test(header("x-auto-response-suppress") ?? ""), "a header against replies"],
    [header("return-path") === "<>", "an empty return path"],
    [header("x-spam-flag") === "yes", "a spam filter's mark"],
    [NO_REPLY.test(from) || POSTMASTER.test(from), "a sender that takes no replies"],
    [AWAY.test(subject), "the subject of an automatic reply"],
    [from.toLowerCase() === ownAddress, "the desk's own address as its sender"],
  ];
  const sign = signs.find(([holds]) => holds)?.[1];
  return sign ? { is: "automatic", sign } : { is: "person" };
}
