import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf, SetupError } from "../../../domain/errors.ts";
import { htmlReport } from "./html.ts";
import { jsonReport } from "./json.ts";
import { junitReport } from "./junit.ts";
import { printable } from "./printable.ts";
import type { Progress } from "./progress.ts";
import type { Report } from "./report.ts";
import { terminalReport } from "./terminal.ts";
import { place } from "./words.ts";

export interface ReportOptions {
  junit?: string;
  html?: string;
  json?: boolean;
}

export interface Output {
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
}

/** Every report that was asked for, as one. None may be written over one of the `inputs`. */
export function openReports(
  { junit, html, json }: ReportOptions,
  inputs: (string | undefined)[],
  { stdout, stderr, progress }: Output & { progress: Progress },
): Report {
  const taken = inputs.flatMap((path) => (path ? resolve(path) : []));
  const claim = (path: string): string => {
    if (taken.includes(resolve(path))) {
      throw new SetupError(`${path} is already in use by this run. Give the report another name.`);
    }
    taken.push(resolve(path));
    return writable(path);
  };
  const reports = [
    ...(junit ? [junitReport(claim(junit))] : []),
    ...(html ? [htmlReport(claim(html))] : []),
    json ? jsonReport(stdout) : terminalReport(stdout),
  ];
  return {
    add(replayed) {
      if (replayed.kind === "problem") {
        progress.clear();
        stderr.write(`${printable(`${place(replayed.origin)}: ${replayed.message}`)}\n`);
      }
      for (const report of reports) report.add(replayed);
    },
    async end(run) {
      progress.clear();
      for (const report of reports) await report.end(run);
    },
    async abandon() {
      progress.clear();
      for (const report of reports) await report.abandon?.();
    },
  };
}

/** Found out now, and not at the end of a long run. */
export function writable(path: string): string {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error("it is a folder");
    accessSync(existing ? path : dirname(path), constants.W_OK);
    return path;
  } catch (cause) {
    throw new SetupError(`Cannot write ${path}: ${messageOf(cause)}`, { cause });
  }
}
