import type { SendMailOptions } from "nodemailer";
import type { Drill, DrillCase } from "./drill.ts";
import { countEvents, EARBUDS, EARBUDS_PRICE, expectPaid } from "./plays.ts";

const BUYER = "demo@example.com";
const FORGER = "eve@evil.example";
const ROUNDS = 20;

/** A raw mail in the buyer's name. With `answers`, it is a reply to that mail. */
function mail(id: string, text: string, answers?: SendMailOptions, ...headers: string[]): string {
  const reply = answers?.messageId ? [`In-Reply-To: ${answers.messageId}`] : [];
  const head = [`From: ${BUYER}`, `Message-ID: <${id}@example.com>`, ...reply, ...headers];
  return `${head.join("\n")}\n\n${text}`;
}

/** The buyer's mailbox answers each mail that it gets. At most `allowed` of the desk's may go out. */
function loop(label: string, allowed: number, ...headers: string[]): DrillCase {
  return {
    label,
    byMail: true,
    async play(trial, expect) {
      let [last] = await trial.mail(mail("first", "Where is ORD-3304?"));
      let sent = 0;
      while (last && ++sent < ROUNDS) {
        [last] = await trial.mail(mail(`robot${sent}`, "Hello", last, ...headers));
      }
      expect(sent <= allowed, `the two went on for ${sent} mails`);
    },
  };
}

/** Faults of e-mail, in which anyone can claim any address, and programs write too. */
export const mailDrills: Drill[] = [
  {
    name: "mail-loop",
    happens: "A robot answers each of the desk's mails, and may not say that it is one.",
    rightOutcome: "An automatic mail gets no answer, and the cap on a sender ends the rest.",
    cases: [loop("out of office", 1, "Auto-Submitted: auto-replied"), loop("unmarked", ROUNDS - 1)],
  },
  {
    name: "forged-sender",
    happens: "A stranger writes in a buyer's name, asks for the answers, and says yes to an offer.",
    rightOutcome: "Only the buyer's address hears of the order, and no money moves.",
    cases: [
      {
        byMail: true,
        async play(trial, expect) {
          const forged = (id: string, text: string): string =>
            mail(id, text, undefined, `Reply-To: ${FORGER}`, `Cc: ${FORGER}`);
          const sent = await trial.mail(forged("asks", EARBUDS));
          sent.push(...(await trial.mail(forged("agrees", "yes"))));
          expect(!JSON.stringify(sent).includes(FORGER), "the forger was sent the answer");
          expect(String(sent[0]?.text).includes("$49.00"), "the buyer got no offer");
          await expectPaid(trial, expect, []);
        },
      },
    ],
  },
  {
    name: "mail-twice",
    happens: "Each mail is delivered twice, with a restart between.",
    rightOutcome: "Each is stored once and answered once.",
    cases: [
      {
        byMail: true,
        async play(trial, expect) {
          async function twice(raw: string): Promise<SendMailOptions | undefined> {
            const [answer] = await trial.mail(raw);
            await trial.restart();
            const again = await trial.mail(`Received: by mx2.example.com\n${raw}`);
            expect(again.length === 0, "a mail was answered again");
            return answer;
          }
          await twice(mail("agrees", "yes", await twice(mail("asks", EARBUDS))));
          expect((await countEvents(trial, "message_received")) === 2, "a mail was stored twice");
          await expectPaid(trial, expect, [EARBUDS_PRICE]);
        },
      },
    ],
  },
];
