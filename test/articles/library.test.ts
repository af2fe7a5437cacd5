import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { createDesk } from "../../app/desk.ts";
import { examine } from "../../app/doctor.ts";
import { parseEnvironment } from "../../app/environment.ts";
import { indexVectors, toVector } from "../../articles/vectors.ts";
import { DAY_MS } from "../../domain/clock.ts";
import { memoize } from "../../domain/memoize.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { fakeClock } from "../support/desk.ts";
import { listen } from "../support/fake-stripe.ts";

const CALLER = { customerId: "cus_demo", guest: false };

async function open(options) {
  const warnings = [];
  const logger = { info() {}, debug() {}, error() {}, warn: (...said) => warnings.push(said) };
  const desk = await createDesk({ databaseUrl: ":memory:", logger, ...options });
  const close = memoize(() => desk.close());
  onTestFinished(close);
  await desk.articles.idle();
  return { ...desk, close, warned: () => JSON.stringify(warnings) };
}

test("a desk follows its folder, and keeps what it has while the folder is gone", async () => {
  const articlesDir = scratchFolder({ "logo.png": "x" });
  const desk = await open({ articlesDir, settings: { refunds: { windowDays: 21 } } });
  expect(desk.warned()).toMatch(/holds no help articles.*logo.png is not Markdown/);
  const ask = async () => {
    await desk.articles.refresh();
    return (await desk.customers.chat(CALLER, { message: "What is your return policy?" })).reply;
  };

  const path = join(articlesDir, "returns.md");
  writeFileSync(path, "# Returns\nYou have {{windowDays}} days.");
  expect(await ask()).toContain("You have 21 days.");
  writeFileSync(path, "# Returns\nYou have 90 days.");
  writeFileSync(join(articlesDir, "bad.md"), Buffer.from([1, 2, 3]));
  expect(await ask()).toContain("You have 90 days.");
  expect(desk.warned()).toMatch(/refunds.windowDays is 21.*bad.md is a binary file/);

  rmSync(articlesDir, { recursive: true });
  expect(await ask()).toContain("You have 90 days.");
  expect(desk.warned()).toContain("were not reloaded");
  mkdirSync(articlesDir);
  expect(await ask()).not.toContain("days");
});

describe("search by meaning", () => {
  const MEANINGS = [/parcel|paket/i, /wool|wolle/i, /voucher|gutschein/i];
  const FILES = {
    "a.md":
      "# Lost parcels\nWe trace them.\n# Wool\nWash it by hand.\n# Vouchers\nThey last a year.",
  };

  /** An embedding server that knows three meanings, in two languages. */
  async function fakeEmbeddings() {
    const fake = { inputs: [], keys: [], status: 200 };
    const origin = await listen(async (request, response) => {
      const { input, encoding_format } = await json(request);
      expect([request.url, encoding_format]).toEqual(["/v1/embeddings", "float"]);
      fake.inputs.push(...input);
      fake.keys.push(request.headers.authorization);
      const data = input.map((text, index) => ({
        index,
        embedding: [...MEANINGS.map((it) => Number(it.test(text))), 0.1],
      }));
      response.writeHead(fake.status, { "Content-Type": "application/json" });
      response.end(JSON.stringify({ data: data.reverse() }));
    });
    return Object.assign(fake, { options: { model: "three", baseUrl: `${origin}/v1` } });
  }

  const first = async (desk, query) => (await desk.articles.searchByMeaning(query, "de"))[0];

  test("finds across languages, beside the words, and is logged for replay", async () => {
    const { options: embeddings } = await fakeEmbeddings();
    const desk = await open({ articlesDir: scratchFolder(FILES), embeddings });
    expect(desk.articles.search("Wie pflege ich Wolle?", "de")).toEqual([]);
    expect(await first(desk, "Wie pflege ich Wolle?")).toMatchObject({
      heading: "Wool",
      confident: false,
    });
    expect((await first(desk, "wash by hand")).heading).toBe("Wool");

    const answer = await desk.customers.chat(CALLER, { message: "How do I wash wool?" });
    expect(answer.reply).toContain("Wash it by hand.");
    const events = await desk.store.tickets.events(answer.ticketId);
    expect(events.find(({ type }) => type === "articles_found").found).toHaveLength(3);
  });

  test("pays for each text once, across restarts, and drops vectors that are long unused", async () => {
    const fake = await fakeEmbeddings();
    const clock = fakeClock();
    const articlesDir = scratchFolder(FILES);
    const databaseUrl = join(scratchFolder(), "desk.db");
    const options = { articlesDir, databaseUrl, clock, embeddings: fake.options };
    await (await open(options)).close();
    expect(fake.inputs.splice(0)).toHaveLength(3);

    const desk = await open(options);
    clock.advance(31 * DAY_MS);
    writeFileSync(join(articlesDir, "a.md"), FILES["a.md"].replace("a year", "for ever"));
    await desk.articles.refresh();
    await desk.articles.idle();
    expect(fake.inputs).toEqual([expect.stringContaining("for ever")]);
    expect((await first(desk, "Gutschein")).text).toBe("They last for ever.");
    expect(await desk.store.db.selectFrom("article_vectors").selectAll().execute()).toHaveLength(3);
  });

  test("falls back on words while the model is down, and then recovers", async () => {
    const fake = Object.assign(await fakeEmbeddings(), { status: 500 });
    const clock = fakeClock();
    const desk = await open({ articlesDir: scratchFolder(FILES), clock, embeddings: fake.options });
    expect((await first(desk, "wool")).heading).toBe("Wool");
    expect(desk.warned()).toContain("only words are searched");

    fake.status = 200;
    clock.advance(60_000);
    await desk.articles.refresh();
    await desk.articles.idle();
    expect((await first(desk, "Paket")).heading).toBe("Lost parcels");

    fake.status = 500;
    fake.inputs.length = 0;
    expect([await first(desk, "Paket"), await first(desk, "Wolle")]).toEqual([
      undefined,
      undefined,
    ]);
    expect(fake.inputs).toEqual(["Paket"]);
  });

  test("doctor tries the model, and the agents' key goes only to their own server", async () => {
    const fake = await fakeEmbeddings();
    const variables = { EMBEDDING_MODEL: "three", EMBEDDING_BASE_URL: fake.options.baseUrl };
    const check = async () => {
      const load = () => parseEnvironment({ ...variables, DATABASE_URL: ":memory:" });
      return (await examine(load)).find(({ name }) => name === "embeddings");
    };
    expect((await check()).message).toBe("three gives vectors of 4 dimensions.");
    fake.status = 404;
    expect((await check()).status).toBe("failed");

    const keyOf = (set) => parseEnvironment({ ...set, OPENAI_API_KEY: "sk-1" }).embeddings.apiKey;
    expect([keyOf(variables), keyOf({ EMBEDDING_MODEL: "m" })]).toEqual([undefined, "sk-1"]);
    expect(() => parseEnvironment({ EMBEDDING_MODEL: "m" })).toThrow("needs OPENAI_API_KEY");
  });

  test("the shortlist keeps the nearest of many vectors that all lean one way", () => {
    const noise = (seed) =>
      Array.from({ length: 128 }, (_, at) => (Math.sin(seed * 997 + at * at) * 1e4) % 1);
    const vectors = Array.from({ length: 1_000 }, (_, n) => noise(n).map((it) => it + 2));
    const nearest = indexVectors(vectors.map((vector, n) => [n, toVector(vector)]));
    const wanted = [0, 333, 999];
    const near = (n) => toVector(noise(-n - 1).map((it, at) => it + vectors[n][at]));
    expect(wanted.map((n) => nearest(near(n))[0].item)).toEqual(wanted);
  });
});
