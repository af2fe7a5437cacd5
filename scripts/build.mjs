// Builds what has changed into dist/. Standard output stays empty, since `--json` commands own it.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const at = (...segments) => join(root, ...segments);

const LOCK = at("dist", ".build-lock");
const LOCK_POLL_MS = 50;
/** No build takes this long, so an older lock's process id has been given to something else. */
const LOCK_LIFETIME_MS = 300_000;

const TARGETS = {
  server: { inputs: serverInputs, output: "cli/main.js", make: compile },
  pages: {
    inputs: () => ["web", "domain", "vite.config.ts"],
    output: "web/index.html",
    make: bundle,
  },
};

/** Brings the named targets up to date, and says whether all of them built without errors. */
export async function build(names = Object.keys(TARGETS)) {
  const stale = () => names.filter((name) => read(stampOf(name)) !== fingerprint(name));
  const work = () => new Set([...stale(), ...names.filter(isMissing)]);
  if (work().size === 0) return true;
  await lock();
  try {
    return (await Promise.all([...work()].map(make))).every(Boolean);
  } finally {
    fs.rmSync(LOCK, { force: true });
  }
}

async function make(name) {
  // Taken first, so that a file saved during the build leaves the target stale.
  const stamp = fingerprint(name);
  fs.rmSync(stampOf(name), { force: true });
  const built = await TARGETS[name].make();
  if (built) fs.writeFileSync(stampOf(name), stamp);
  return built;
}

function serverInputs() {
  const { include } = JSON.parse(read(at("tsconfig.json")));
  const atRoot = fs.readdirSync(root).filter((name) => name.endsWith(".ts"));
  return [...include, ...atRoot, "tsconfig.json"];
}

function compile() {
  const force = isMissing("server") ? ["--force"] : [];
  return run("typescript/bin/tsc", "--build", ...force);
}

/** Builds beside the old pages and then swaps, so that a running server never serves half of each. */
async function bundle() {
  const [live, next, old] = ["web", ".web-next", ".web-old"].map((name) => at("dist", name));
  const remove = (folder) => fs.rmSync(folder, { recursive: true, force: true });
  [next, old].forEach(remove);
  const vite = (mode) => run("vite/bin/vite.js", "build", "--mode", mode, "--outDir", next);
  if (!(await Promise.all(["pages", "widget"].map(vite))).every(Boolean)) return false;
  if (fs.existsSync(live)) fs.renameSync(live, old);
  fs.renameSync(next, live);
  remove(old);
  return true;
}

async function run(tool, ...args) {
  // Under a test runner NODE_ENV is "test", which would make Vite build for development.
  const env = { ...process.env, NODE_ENV: "production" };
  const options = { cwd: root, env, stdio: ["ignore", 2, 2] };
  const [code] = await once(
    spawn(process.execPath, [at("node_modules", tool), ...args], options),
    "close",
  );
  return code === 0;
}

function fingerprint(name) {
  const hash = createHash("sha256");
  const add = (path) => {
    const stats = fs.statSync(at(path), { throwIfNoEntry: false });
    if (!stats?.isDirectory())
      return void hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
    for (const entry of fs.readdirSync(at(path)).sort()) add(join(path, entry));
  };
  [...TARGETS[name].inputs(), "package-lock.json", "scripts/build.mjs"].forEach(add);
  return hash.digest("hex");
}

function stampOf(name) {
  return at("dist", `.built-${name}`);
}

function isMissing(name) {
  return !fs.existsSync(at("dist", TARGETS[name].output));
}

function read(path) {
  try {
    return fs.readFileSync(path, "utf8");
  } catch (error) {
    if (error.code === "ENOENT") return undefined;
    throw error;
  }
}

async function lock() {
  fs.mkdirSync(at("dist"), { recursive: true });
  for (;;) {
    try {
      return fs.writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    if (isAbandoned()) fs.rmSync(LOCK, { force: true });
    else await pause(LOCK_POLL_MS);
  }
}

/** A build that was killed leaves its lock behind. */
function isAbandoned() {
  const stats = fs.statSync(LOCK, { throwIfNoEntry: false });
  if (stats && Date.now() - stats.mtimeMs > LOCK_LIFETIME_MS) return true;
  const holder = read(LOCK);
  if (!holder) return false;
  try {
    return Number(holder) === process.pid || !process.kill(Number(holder), 0);
  } catch (error) {
    return error.code === "ESRCH" && read(LOCK) === holder;
  }
}

if (process.argv[1] && fs.realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  // npm runs `prepare` after `npm ci --omit=dev` too, which leaves nothing to build with.
  const skip =
    process.env.npm_lifecycle_event === "prepare" &&
    !fs.existsSync(at("node_modules", "typescript"));
  process.exitCode = skip || (await build()) ? 0 : 1;
}
