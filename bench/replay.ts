import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../app/paths.ts";
import { SetupError } from "../domain/errors.ts";
import { customerTexts } from "../lab/replay/fresh.ts";
import { allTickets, runBench } from "./ticket-file.ts";

const DEFAULT_COUNT = 100_000;
const TARGET = { perSecond: 200, megabytes: 400 };

interface Opening {
  text: string;
  route?: string;
}

/** A third stay with triage, half are transferred, and the rest go to a person. */
const REQUESTS = [
  ["Where is my order ORD-3305?", "triage"],
  ["How long does standard shipping take?", "triage"],
  ["I want to return the earbuds from ORD-3300.", "refund"],
  ["Why did my last payment fail?", "billing"],
  ["I want to cancel my subscription.", "billing"],
  ["I want to talk to a real person.", "human"],
] as const;

/** Numbered, since the router remembers recent texts, and no ticket may gain from an earlier one. */
const GENERATED: Opening[] = Array.from({ length: 200 }, (_, round) =>
  REQUESTS.map(([request, route]) => ({ text: `${round + 1}) ${request}`, route })),
).flat();

interface Format {
  head: string;
  line(id: string, opening: Opening): string;
}

const FORMATS: Record<string, Format> = {
  jsonl: {
    head: "",
    line: (id, { text, route }) =>
      JSON.stringify({
        id,
        customerId: "cus_demo",
        messages: [{ role: "customer", text }],
        expect: { route },
      }),
  },
  csv: {
    head: "Ticket ID,Customer Email,Ticket Description,expect.route\n",
    line: (id, { text, route = "" }) =>
      `${id},demo@example.com,"${text.replaceAll('"', '""')}",${route}`,
  },
};

/** Loaded into the replay's own process, to say what all its threads used. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** A file's opening messages. What it expects of them is left out, as this measures only speed. */
async function openingsIn(file: string): Promise<Opening[]> {
  const texts = (await allTickets(file)).flatMap((ticket) => customerTexts(ticket).slice(0, 1));
  if (texts.length === 0) throw new SetupError(`No customer writes in ${file}.`);
  return texts.map((text) => ({ text }));
}

function generate(count: number, openings: Opening[], { head, line }: Format): string {
  const rounds = Array<Opening[]>(Math.ceil(count / openings.length)).fill(openings);
  const lines = rounds
    .flat()
    .slice(0, count)
    .map((opening, index) => line(`t${index}`, opening));
  return `${head}${lines.join("\n")}\n`;
}

/** Runs the real command, start-up included, with every report on. Says whether it met the target. */
function measure(folder: string, file: string, count: number): boolean {
  const junit = join(folder, "junit.xml");
  const reports = ["--json", "--junit", junit, "--html", join(folder, "report.html")];
  const command = [packagePath("dist", "cli", "main.js"), "replay", join(folder, file), ...reports];
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ...command], {
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0 || !readFileSync(junit, "utf8").includes(`tests="${count}"`)) {
    console.log(`${file}: not every ticket passed (exit code ${status})`);
    return false;
  }
  const usage: NodeJS.ResourceUsage = JSON.parse(String(output[3]));
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const megabytes = usage.maxRSS / 1024;
  const rates = `${Math.round(count / seconds)} a second (${Math.round(count / cpuSeconds)} a CPU second)`;
  console.log(`${file}: ${count} tickets, ${rates}, ${Math.round(megabytes)} MB at the peak`);
  return count / seconds >= TARGET.perSecond && megabytes < TARGET.megabytes;
}

const optional = ["a count", "at most one ticket file"].slice(0, process.argv.length - 2);

await runBench(optional, async (given, file) => {
  const count = Number(given ?? DEFAULT_COUNT);
  if (!Number.isInteger(count) || count < 1) throw new SetupError("The count must be 1 or more.");
  const openings = file === undefined ? GENERATED : await openingsIn(file);
  const folder = mkdtempSync(join(tmpdir(), "replay-bench-"));
  try {
    const met = Object.entries(FORMATS).map(([name, format]) => {
      writeFileSync(join(folder, `tickets.${name}`), generate(count, openings, format));
      return measure(folder, `tickets.${name}`, count);
    });
    const verdict = met.every(Boolean) ? "met" : "missed";
    console.log(
      `The target of ${TARGET.perSecond} a second in ${TARGET.megabytes} MB is ${verdict}.`,
    );
    return Number(verdict === "missed");
  } finally {
    rmSync(folder, { recursive: true });
  }
});
