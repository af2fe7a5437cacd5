import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { packagePath } from "../../app/paths.ts";
import { scratchFile } from "../shop/scratch.ts";
import { API_KEY, APIS, loopbackOpenAI } from "../support/fake-openai.ts";
import { client } from "../support/http.ts";
import { runNode, startServe } from "../support/process.ts";

const SDK = pathToFileURL(packagePath("node_modules/@openai/agents/dist/index.mjs"));

/** Reports and stops every request but those to the model. SIGUSR2 flushes the SDK's traces. */
const WATCH = `
  import { Socket } from "node:net";
  const model = new URL(process.env.OPENAI_BASE_URL);
  const { fetch } = globalThis;
  globalThis.fetch = async (url, init) => {
    if (String(url).startsWith(model.href)) return fetch(url, init);
    console.error("STRAY", String(url));
    return Response.json({});
  };
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (...args) {
    const [{ host, port }] = args.flat();
    if (host + ":" + port === model.host) return connect.apply(this, args);
    console.error("STRAY", host, port);
    return this.destroy(new Error("stopped"));
  };
  process.on("SIGUSR2", async () => {
    await (await import("${SDK}")).getGlobalTraceProvider().forceFlush();
    console.error("FLUSHED");
  });
`;

const watching = () => ["--import", pathToFileURL(scratchFile("watch.mjs", WATCH)).href];

// In a process of their own, because the SDK traces nothing when NODE_ENV is "test".
describe("with OPENAI_API_KEY in the environment", () => {
  it("the SDK by itself sends a trace at exit, and the watch sees it", async () => {
    const { env } = await loopbackOpenAI({});
    const script = `import("${SDK}").then((sdk) => sdk.withTrace("run", async () => {}))`;
    const { stderr } = await runNode([...watching(), "-e", script], { env }).exited;
    expect(stderr).toMatch(/STRAY .*traces/);
  });

  it.each(APIS)("the desk calls only its model over %s, and never prints the key", async (api) => {
    const { env, requests } = await loopbackOpenAI({ api, model: createStubModel(defaultRoster) });
    const desk = await startServe({ env: { ...env, LOG_LEVEL: "trace" }, nodeArgs: watching() });
    const refund = () => client(desk.url).chat("I want a refund for ORD-3300");
    expect((await refund()).body.offer.amount).toBe(4900);
    desk.signal("SIGUSR2");
    await desk.printed("stderr", /FLUSHED/);
    await refund();

    const { code, stdout, stderr } = await desk.stop("SIGTERM");
    expect([code, requests.length]).toEqual([0, 4]);
    expect(stderr).not.toContain("STRAY");
    expect(stdout + stderr).not.toContain(API_KEY);
  });
});
