import type { Writable } from "node:stream";
import { costOf } from "../../../domain/cost.ts";
import { type Outcome, totalRefunded } from "../outcome.ts";
import { endOf, gradeOf, hasChanged, type Result } from "../result.ts";
import { isOnStub, warningOf } from "./forecast-words.ts";
import { printable } from "./printable.ts";
import type { Report, Run } from "./report.ts";
import { Spool } from "./spool.ts";
import { termsOf } from "./words.ts";

/** One JSON value, with an entry for every ticket. */
export function jsonReport(out: Writable): Report {
  const spool = new Spool();
  let separator = "";
  return {
    add(replayed) {
      if (replayed.kind === "problem" || replayed.kind === "skipped") return;
      spool.write(separator + printable(JSON.stringify(entryOf(replayed))));
      separator = ",";
    },
    end(run) {
      const head = printable(JSON.stringify(totalsOf(run))).slice(0, -1);
      return spool.copyTo(out, `${head},"${termsOf(run).noun}s":[`, "]}\n");
    },
  };
}

function entryOf(result: Result): object {
  const { id, ok, outcome, violations, failures, runs, passes, against } = result;
  return {
    id,
    ok,
    grade: gradeOf(result),
    ...briefly(outcome),
    violations,
    failures,
    ...(runs > 1 && { runs, passes }),
    ...(against && { changed: hasChanged(result), against: briefly(against) }),
  };
}

function briefly(outcome: Outcome | undefined): object {
  const { route = null, status = null } = outcome ?? {};
  const { outcome: end, topic } = endOf(outcome);
  return { route, status, refunded: outcome ? totalRefunded(outcome) : 0, outcome: end, topic };
}

function totalsOf(run: Run): object {
  const { tally, model, prices, repeat, against, stopped, playedBy } = run;
  const { total, passed, checked, failed, problems, skipped, whatIf, forecast } = tally;
  const { outcomes, cost, costPerResolved } = forecast.total(prices);
  const usage = tally.allUsage;
  const { compared, changed, before, after } = whatIf;
  return {
    total,
    outcomes,
    forecast: {
      stub: isOnStub(run),
      warning: warningOf(run),
      cost,
      costPerResolved,
      awaiting: forecast.awaiting,
      topics: forecast.topics(prices),
      missingArticles: forecast.missing("article").groups,
      missingActions: forecast.missing("action").groups,
    },
    passed,
    checked,
    failed,
    problems,
    skipped,
    stopped,
    model,
    playedBy,
    repeat,
    usage,
    cost: costOf(usage, prices) ?? "unknown",
    refunded: tally.outcomes.refunded,
    against: against && { compared, changed, before: before.refunded, after: after.refunded },
  };
}
