import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll, describe, onTestFinished, test } from "vitest";

const { TEST_DATABASE_URL, REQUIRE_POSTGRES, PATH = "" } = process.env;
const run = promisify(execFile);
const START_TIMEOUT_MS = 120_000;
const MISSING = "PostgreSQL was not found: install it, or set TEST_DATABASE_URL";

/** Stops the server and removes its folder when stdin closes, and so also if the tests are killed. */
const CLEAN_UP = 'read _; "$0" stop -D "$1/data" -m immediate; rm -rf "$1"';

function findBinaries() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const folders = [...PATH.split(delimiter), ...versions.map((it) => join(debian, it, "bin"))];
  return folders.find((dir) => ["initdb", "pg_ctl"].every((it) => existsSync(join(dir, it))));
}

/** PostgreSQL refuses to run as root. */
async function serverUser() {
  if (process.getuid?.() !== 0) return {};
  const id = async (flag) => Number((await run("id", [flag, "postgres"])).stdout);
  return { uid: await id("-u"), gid: await id("-g") };
}

/** A server of its own, reached only by a socket in its folder. */
async function startCluster(binaries) {
  const dir = mkdtempSync(join(tmpdir(), "desk-pg-"));
  const user = await serverUser();
  if (user.uid) chownSync(dir, user.uid, user.gid);
  const options = { ...user, cwd: dir };
  const [pgCtl, data] = [join(binaries, "pg_ctl"), join(dir, "data")];
  const stdio = ["pipe", "ignore", "ignore"];
  const cleaner = spawn("sh", ["-c", CLEAN_UP, pgCtl, dir], { ...options, stdio, detached: true });
  const settings = `-c listen_addresses='' -c unix_socket_directories='${dir}' -c fsync=off -p 5432`;
  const control = (...args) =>
    run(pgCtl, [...args, "-D", data, "-l", join(dir, "log"), "-o", settings], options);

  const init = ["-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"];
  await run(join(binaries, "initdb"), init, options);
  await control("start");
  return {
    url: `postgres://postgres@${encodeURIComponent(dir)}:5432/postgres`,
    restart: () => control("restart", "-m", "fast"),
    async stop() {
      cleaner.stdin.end();
      await once(cleaner, "exit");
    },
  };
}

/** Runs one statement on a connection of its own, and returns the rows. */
export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/**
 * A `describe` whose tests need PostgreSQL. In a test, `await postgres.newDatabase()` gives the URL
 * of an empty database. `postgres.restart()` restarts the server, unless `postgres.borrowed`.
 */
export function describePostgres(name, define) {
  const binaries = findBinaries();
  if (!TEST_DATABASE_URL && !binaries) {
    return test(name, ({ skip }) => {
      if (REQUIRE_POSTGRES === "1") throw new Error(`${MISSING}. REQUIRE_POSTGRES is set.`);
      console.warn(`Skipped "${name}". ${MISSING}.`);
      skip(MISSING);
    });
  }
  return describe(name, () => {
    let server = { url: TEST_DATABASE_URL };
    beforeAll(async () => {
      if (!TEST_DATABASE_URL) server = await startCluster(binaries);
      await query(server.url, "select 1");
    }, START_TIMEOUT_MS);
    afterAll(() => server.stop?.(), START_TIMEOUT_MS);
    define({
      borrowed: Boolean(TEST_DATABASE_URL),
      restart: () => server.restart(),
      async newDatabase() {
        const database = `desk_test_${randomUUID().replaceAll("-", "")}`;
        await query(server.url, `create database ${database}`);
        onTestFinished(() => query(server.url, `drop database ${database} with (force)`));
        return Object.assign(new URL(server.url), { pathname: `/${database}` }).href;
      },
    });
  });
}
