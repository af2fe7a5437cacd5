import { fakeSmtp } from "../support/fake-smtp.ts";
import { sentBy, writeMail } from "../support/mail.ts";
import { liveDesk } from "./live-desk.ts";

export const MAIL_SECRET = "fake-secret-for-the-loopback-webhook";

/** A desk that takes mail at its webhook, and sends through a loopback SMTP server. */
export async function mailDesk({ email, smtp: given, ...options } = {}) {
  const smtp = given ?? (await fakeSmtp());
  const all = { ...smtp.options, inboundSecret: MAIL_SECRET, ...email };
  const channels = { email: all, publicUrl: "https://desk.test" };
  const desk = await liveDesk({ channels, ...options });

  function post(body, secret = MAIL_SECRET) {
    const headers = { authorization: `Bearer ${secret}`, "content-type": "message/rfc822" };
    return fetch(`${desk.url}/webhooks/email`, { method: "POST", headers, body });
  }

  /** Does `action`, and gives the mails that the desk then sends. */
  async function answersTo(action, ...waitsMs) {
    const before = smtp.mails.length;
    await action();
    await desk.settle(...waitsMs);
    return (await sentBy(smtp)).slice(before);
  }

  const deliver = (raw) =>
    answersTo(async () => {
      const response = await post(raw);
      if (!response.ok) throw new Error(await response.text());
    });

  return {
    ...desk,
    smtp,
    post,
    answersTo,
    deliver,
    write: async (text, fields) => deliver(await writeMail(text, fields)),
    /** Every ticket, whole, oldest first. */
    async whole() {
      const ids = (await desk.tickets()).map(({ id }) => id).sort();
      return Promise.all(ids.map((id) => desk.operators.ticket(id)));
    },
    async done(kind = "refund") {
      const entries = await desk.store.shopBook.entries("cus_demo");
      return entries.filter((it) => it.kind === kind).map(({ amount }) => amount);
    },
  };
}
