import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { ImapFlow } from "imapflow";
import { afterAll, beforeAll, describe, onTestFinished, test, vi } from "vitest";

const { REQUIRE_DOVECOT, PATH = "" } = process.env;
const MISSING = "Dovecot was not found: install dovecot-imapd";
const START_TIMEOUT_MS = 30_000;

/** Every user has it, as a password and as an OAuth token. */
export const IMAP_PASSWORD = "fake/password#forTheLoopbackImap";

/** Stops the server and removes its folder when stdin closes, and so also if the tests are killed. */
const RUN = '"$0" -F -c "$1/dovecot.conf" 2>>"$1/log" & read _; kill $!; wait; rm -rf "$1"';

const id = (...args) => execFileSync("id", args, { encoding: "utf8" }).trim();

/** Dovecot keeps no mail as root, and as anyone else it can neither change its user nor chroot. */
function configuration(binary, dir, port) {
  const root = process.getuid() === 0;
  const [owner, login] = root ? ["dovecot", "dovenull"] : [id("-un"), id("-un")];
  const version = execFileSync(binary, ["--version"], { encoding: "utf8" });
  const storage = version.startsWith("2.3")
    ? `disable_plaintext_auth = no
mail_location = maildir:${dir}/mail/%u
passdb {
  driver = static
  args = "password=${IMAP_PASSWORD}"
}`
    : `auth_allow_cleartext = yes
mail_driver = maildir
mail_path = ${dir}/mail/%{user}
passdb static {
  password = "${IMAP_PASSWORD}"
}`;
  const versions = version.startsWith("2.3")
    ? ""
    : "dovecot_config_version = 2.4.0\ndovecot_storage_version = 2.4.0";
  return `${versions}
base_dir = ${dir}/run
state_dir = ${dir}/state
log_path = ${dir}/log
listen = 127.0.0.1
protocols = imap
ssl = no
auth_mechanisms = plain${version.startsWith("2.3") ? " xoauth2" : ""}
auth_failure_delay = 0
default_internal_user = ${owner}
default_internal_group = ${id("-gn", owner)}
default_login_user = ${login}
mail_uid = ${id("-u", owner)}
mail_gid = ${id("-g", owner)}
mail_fsync = never
first_valid_uid = 1
${storage}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
}
`;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startDovecot(binary) {
  const dir = mkdtempSync(join(tmpdir(), "desk-imap-"));
  mkdirSync(join(dir, "mail"));
  chmodSync(dir, 0o755);
  chmodSync(join(dir, "mail"), 0o777);
  const port = await freePort();
  writeFileSync(join(dir, "dovecot.conf"), configuration(binary, dir, port));
  const stdio = ["pipe", "ignore", "ignore"];
  const runner = spawn("sh", ["-c", RUN, binary, dir], { stdio, detached: true });
  const accepts = async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  };
  await vi.waitFor(accepts, { timeout: START_TIMEOUT_MS / 2 }).catch(() => {
    throw new Error(`Dovecot did not start:\n${readFileSync(join(dir, "log"), "utf8")}`);
  });
  return {
    port,
    async stop() {
      runner.stdin.end();
      await once(runner, "exit");
    },
  };
}

/** A `describe` whose tests need Dovecot. In a test, `await newMailbox()` gives an empty mailbox. */
export function describeDovecot(name, define) {
  const folders = [...PATH.split(delimiter), "/usr/sbin"];
  const binary = folders.map((dir) => join(dir, "dovecot")).find(existsSync);
  if (!binary) {
    return test(name, ({ skip }) => {
      if (REQUIRE_DOVECOT === "1") throw new Error(`${MISSING}. REQUIRE_DOVECOT is set.`);
      console.warn(`Skipped "${name}". ${MISSING}.`);
      skip(MISSING);
    });
  }
  return describe(name, () => {
    let server = null;
    beforeAll(async () => {
      server = await startDovecot(binary);
    }, START_TIMEOUT_MS);
    afterAll(() => server?.stop(), START_TIMEOUT_MS);
    define(async function newMailbox() {
      const [user, { port }] = [randomUUID(), server];
      const auth = { user, pass: IMAP_PASSWORD };
      const client = new ImapFlow({ host: "127.0.0.1", port, auth, logger: false });
      await client.on("error", () => undefined).connect();
      onTestFinished(() => client.close());
      await client.mailboxCreate("Support");
      return {
        client,
        url: `imap://${user}:${encodeURIComponent(IMAP_PASSWORD)}@127.0.0.1:${port}/Support`,
        deliver: (raw, flags) => client.append("Support", raw, flags),
        unread: async () => (await client.status("Support", { unseen: true })).unseen,
      };
    });
  });
}
