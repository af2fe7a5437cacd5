import type { JSX } from "preact";
import type { ReceivedMail } from "../../../domain/mail.ts";
import "./whole-mail.css";

/** Under a message that came by e-mail: how far its sender is known, and all that it said. */
export function WholeMail({ mail }: { mail: ReceivedMail }): JSX.Element {
  const { address = "no address", subjectLine, whole, answers, held } = mail;
  return (
    <div class="whole-mail">
      <small>
        {answers === undefined
          ? `Mail that says it is from ${address}. Anyone could have sent it.`
          : `A reply to our mail to ${address}.`}{" "}
        {held?.detail}
      </small>
      <details>
        <summary>Whole mail</summary>
        <p class="user-text" dir="auto">
          {subjectLine && `Subject: ${subjectLine}\n\n`}
          {whole}
        </p>
      </details>
    </div>
  );
}
