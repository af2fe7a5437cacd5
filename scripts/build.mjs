// Builds what has changed into dist/. Standard output stays empty, since `--json` commands own it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);

/** False in a fresh clone, and after `npm ci --omit=dev`. */
export const canBuild = existsSync(new URL("node_modules/wireit", root));

/** Runs one of the `wireit` scripts of package.json, and says whether it had no errors. */
export async function build(script = "build:all") {
  if (!canBuild) {
    console.error("Cannot build: the development tools are not installed. Run `npm ci` first.");
    return false;
  }
  // Under a test runner NODE_ENV is "test", which would make Vite build for development.
  const env = {
    ...process.env,
    NODE_ENV: "production",
    WIREIT_CACHE: "none",
    WIREIT_FAILURES: "continue",
    WIREIT_LOGGER: "quiet",
  };
  const npm = spawn(`npm run --silent ${script}`, { cwd: root, env, shell: true });
  const said = [];
  for (const stream of [npm.stdout, npm.stderr]) stream.on("data", (chunk) => said.push(chunk));
  const [code] = await once(npm, "close");
  if (code !== 0) process.stderr.write(Buffer.concat(said));
  return code === 0;
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  // npm runs `prepare` after `npm ci --omit=dev` too. `prepack` has no such excuse.
  const skip = process.env.npm_lifecycle_event === "prepare" && !canBuild;
  process.exitCode = skip || (await build()) ? 0 : 1;
}
