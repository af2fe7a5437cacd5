import { randomUUID } from "node:crypto";
import iconv from "iconv-lite";
import MailComposer from "nodemailer/lib/mail-composer";
import PostalMime from "postal-mime";

export const SHOP = "Globex <help@globex.example>";
export const DEMO = "Dana Reyes <demo@example.com>";

const lines = (text, each) => text.split("\n").map(each).join("\n");
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const divs = (text) => lines(escaped(text), (line) => `<div>${line || "<br>"}</div>`);

/** How each program words a reply. `quoted` is the parsed mail that it answers. */
const PROGRAMS = {
  gmail: (text, quoted) => ({
    prefix: "Re: ",
    id: `<CA${randomUUID()}@mail.gmail.com>`,
    text: quoted
      ? `${text}\n\nOn Wed, Jun 10, 2026 at 10:00\u202fAM Globex <\nhelp@globex.example> wrote:\n\n${lines(wrap(quoted.text), (it) => `> ${it}`)}`
      : text,
    html: `<div dir="ltr">${divs(text)}</div><div class="gmail_quote"><blockquote>${quoted?.html ?? ""}</blockquote></div>`,
  }),
  outlook: (text, quoted) => ({
    prefix: "AW: ",
    id: `<AM${randomUUID()}@EURP250.prod.outlook.com>`,
    charset: "windows-1252",
    text: quoted
      ? `${text}\n\n________________________________\nVon: ${SHOP}\nGesendet: Mittwoch, 10. Juni 2026 12:00\nAn: ${DEMO}\nBetreff: ${quoted.subject}\n\nACHTUNG: Externe E-Mail. Klicken Sie nicht auf Links.\n\n${wrap(quoted.text)}`
      : text,
  }),
  /** On a phone it sends only HTML, with the attribution inside the quote. */
  apple: (text, quoted) => ({
    prefix: "Re: ",
    id: `<${randomUUID().toUpperCase()}@icloud.com>`,
    html: `<html><body dir="auto">${divs(text)}<br><div dir="ltr">Sent from my iPhone</div>${
      quoted
        ? `<div dir="ltr"><br><blockquote type="cite">On 10 Jun 2026, at 11:00, ${escaped(SHOP)} wrote:<br><br></blockquote></div><blockquote type="cite"><div dir="ltr">\ufeff${quoted.html}</div></blockquote>`
        : ""
    }</body></html>`,
  }),
};

function wrap(text) {
  return text.replace(/([^\n]{1,70})(?: |$)(?=[^\n]*)/gm, "$1\n").replace(/\n\n(?=\S)/g, "\n");
}

/** A raw mail as `program` writes it. With `to`, a parsed mail of the desk's, it is a reply to that. */
export function writeMail(text, { program = "gmail", to: quoted, charset, ...fields } = {}) {
  const { prefix, id, ...shape } = PROGRAMS[program](text, quoted);
  const encoding = charset ?? shape.charset ?? "utf-8";
  const alternatives = ["text", "html"].flatMap((kind) =>
    shape[kind] === undefined
      ? []
      : {
          content: iconv.encode(shape[kind], encoding),
          contentType: `text/${kind === "text" ? "plain" : kind}; charset=${encoding}`,
        },
  );
  return new MailComposer({
    from: DEMO,
    to: SHOP,
    messageId: id,
    subject: quoted ? prefix + quoted.subject.replace(/^Re: /, "") : "",
    inReplyTo: quoted?.messageId,
    references: quoted && `${quoted.references} ${quoted.messageId}`,
    alternatives,
    ...fields,
  })
    .compile()
    .build();
}

/** The mails that a loopback SMTP server has had, parsed, with their envelopes' recipients. */
export function sentBy(smtp) {
  return Promise.all(
    smtp.mails.map(async ({ raw, to }) => ({ ...(await PostalMime.parse(raw)), to })),
  );
}

export function linkIn({ text }, purpose) {
  return new RegExp(`https://desk\\.test(/pages/email/${purpose}\\S+)`).exec(text)?.[1];
}
