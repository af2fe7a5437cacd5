import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { Argument, Command } from "commander";
import { packagePath } from "../app/paths.ts";
import { articleSearch } from "./articles/speed.ts";
import { runFailover } from "./failover.ts";
import { productSearch } from "./product-search.ts";
import { tau2Command } from "./tau2/command.ts";
import { type Finding, longTicket, manyTickets, openChats, throughput } from "./turns/measures.ts";
import { modelCalls, promptSize } from "./turns/model-calls.ts";

interface Options {
  postgres?: string;
  json?: boolean;
}

/** A measure gives its finding, or says what it needs before it can run. */
const MEASURES: Record<string, (options: Options) => Promise<Finding> | string> = {
  throughput: () =>
    existsSync(packagePath("bench", "peers", "node_modules"))
      ? throughput()
      : "install the peers first: npm ci --prefix bench/peers",
  "long-ticket": longTicket,
  "many-tickets": manyTickets,
  "model-calls": modelCalls,
  "prompt-size": promptSize,
  "product-search": productSearch,
  "open-chats": openChats,
  "article-search": articleSearch,
  failover: ({ postgres }) => (postgres ? failover(postgres) : "give --postgres an empty database"),
};

async function failover(url: string): Promise<Finding> {
  const { refunds, lost, paidTwice, kills } = await runFailover({ url });
  return {
    measure: `Two instances, one killed every few seconds, ${refunds} refunds`,
    target: "none lost, none paid twice",
    result: `${lost} lost, ${paidTwice} paid twice, in ${kills} kills`,
    met: lost + paidTwice === 0,
  };
}

async function bench(names: string[], options: Options): Promise<void> {
  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
  const print = (text: string): unknown => options.json || console.log(text);
  const findings: Finding[] = [];
  const skipped: Record<string, string> = {};
  print(machine);
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const found = await measure(options);
    if (typeof found === "string") {
      skipped[name] = found;
      print(`\nSkipped ${name}: ${found}`);
    } else {
      findings.push(found);
      print(
        `\n${found.measure}\n  target: ${found.target}\n  ${found.met ? "met" : "MISSED"}: ${found.result}`,
      );
    }
  }
  if (options.json) console.log(JSON.stringify({ machine, findings, skipped }));
  if (findings.some(({ met }) => !met)) process.exitCode = 1;
}

const program = new Command("npm run bench --")
  .enablePositionalOptions()
  .addArgument(new Argument("[measures...]").choices(Object.keys(MEASURES)))
  .option("--postgres <url>", "an empty PostgreSQL database, for the failover measure")
  .option("--json", "print one JSON value")
  .exitOverride((error) => process.exit(error.exitCode && 2))
  .action(bench);
await program.addCommand(tau2Command.copyInheritedSettings(program)).parseAsync();
