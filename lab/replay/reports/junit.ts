import { createWriteStream } from "node:fs";
import type { Replayed } from "../result.ts";
import { headlineOf } from "./forecast-words.ts";
import { type Markup, markup } from "./markup.ts";
import type { Report } from "./report.ts";
import { Spool } from "./spool.ts";
import { faultsOf, modelOf, place, storyOf, termsOf } from "./words.ts";

/** A test case a ticket. A bad record is an error, and so is a run that stopped early. */
export function junitReport(path: string): Report {
  const spool = new Spool();
  return {
    add: (replayed) => spool.write(caseOf(replayed).text),
    end(run) {
      const { tally, stopped } = run;
      if (stopped) {
        spool.write(caseOf({ kind: "problem", origin: { file: "run" }, message: stopped }).text);
      }
      const errors = tally.problems + Number(stopped !== undefined);
      const tests = tally.total + tally.skipped + errors;
      const head = markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
<testsuite name="${termsOf(run).title.toLowerCase()}" tests="${tests}" failures="${tally.failed}" errors="${errors}" skipped="${tally.skipped}">
<properties><property name="model" value="${modelOf(run)}"/><property name="forecast" value="${headlineOf(run)}"/></properties>
`;
      return spool.copyTo(createWriteStream(path), head.text, "</testsuite>\n</testsuites>\n");
    },
  };
}

function caseOf(replayed: Replayed): Markup {
  const { origin } = replayed;
  const name = ("id" in replayed && replayed.id) || place(origin);
  return markup`<testcase classname="${origin.file}" name="${name}">${bodyOf(replayed)}</testcase>\n`;
}

function bodyOf(replayed: Replayed): Markup | undefined {
  if (replayed.kind === "problem") return markup`<error message="${replayed.message}"/>`;
  if (replayed.kind === "skipped") {
    return markup`<skipped message="${replayed.id ? "it needs a model" : "no customer message"}"/>`;
  }
  if (replayed.ok) return undefined;
  const faults = faultsOf(replayed);
  const story = [...faults, "", ...storyOf(replayed)].join("\n");
  return markup`<failure message="${faults[0]}">${story}</failure>`;
}
