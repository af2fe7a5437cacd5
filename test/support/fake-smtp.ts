import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

const SMTP_PASSWORD = "fake/password#forTheLoopbackSmtp";

/** A real SMTP server on loopback. `refuseWith` is the code with which it refuses recipients: all, or `refuseOnly`. */
export async function fakeSmtp() {
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, done) {
      if (password === fake.password) done(null, { user: username });
      else done(new Error(`Wrong password ${password}`));
    },
    onRcptTo({ address }, _session, done) {
      const responseCode = (fake.refuseOnly ?? address) === address ? fake.refuseWith : 0;
      done(responseCode && Object.assign(new Error(`No mail for ${address}`), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
      fake.mails.push({ to: envelope.rcptTo.map((it) => it.address), raw, ...parse(raw) });
      await fake.scan();
      done();
    },
  });
  server.on("error", () => undefined).listen(0, "127.0.0.1");
  await once(server.server, "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));

  const login = `desk:${encodeURIComponent(SMTP_PASSWORD)}`;
  const smtpUrl = `smtp://${login}@127.0.0.1:${server.server.address().port}`;
  const fake = {
    options: { smtpUrl, from: "Globex <help@globex.example>" },
    password: SMTP_PASSWORD,
    refuseWith: 0,
    refuseOnly: null,
    /** Runs between a mail's last byte and its acceptance. */
    scan: async () => undefined,
    mails: [],
  };
  return fake;
}

function parse(raw) {
  const [head, ...rest] = raw.replaceAll("\r\n", "\n").split("\n\n");
  const lines = head.replace(/\n[ \t]/g, " ").split("\n");
  const headers = Object.fromEntries(lines.map((line) => line.split(/: (.*)/, 2)));
  const body = rest.join("\n\n");
  if (headers["Content-Transfer-Encoding"] !== "quoted-printable") return { headers, text: body };
  const escaped = body.replaceAll("=\n", "").replaceAll("%", "%25").replaceAll("=", "%");
  return { headers, text: decodeURIComponent(escaped) };
}
