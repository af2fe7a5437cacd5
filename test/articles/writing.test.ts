import { join } from "node:path";
import { expect, test } from "vitest";
import { currentArticles } from "../../app/articles.ts";
import { articleStore } from "../../store/articles.ts";
import { CUSTOMER, liveDesk, PERSON } from "../channels/live-desk.ts";
import { scratchFile, scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { refusal } from "../support/http.ts";
import { describePostgres } from "../support/postgres.ts";

const QUESTION = "Do you offer gift wrapping?";
const ARTICLE = { title: "Gift wrapping", body: "We wrap any order for $4.", operator: "Maya" };

const ask = (desk, message, ticketId) => desk.customers.chat(CUSTOMER, { message, ticketId });
const post = (desk, path, body) => desk.operator.post(`/api/operator/${path}`, body);
const get = async (desk, path) => (await desk.operator.get(`/api/operator/${path}`)).body;

test("a question goes from unanswered to answered, and back when its article is withdrawn", async () => {
  const desk = await liveDesk();
  await ask(desk, "Do you have a podcast?");
  for (const [question, reply] of [
    [QUESTION, "Hi Ana, we wrap any order for $4.\n\nBest wishes,\nMaya"],
    ["Is gift wrapping available?", "We wrap any order for $4."],
    ["do you do gift wrapping?", "Only in December."],
  ]) {
    desk.clock.advance(1_000);
    const { ticketId } = await ask(desk, question);
    await ask(desk, PERSON, ticketId);
    await post(desk, `tickets/${ticketId}/note`, { text: "Private." });
    await post(desk, `tickets/${ticketId}/reply`, { text: reply });
  }
  const { groups } = await get(desk, "questions");
  expect(groups).toMatchObject([
    { text: expect.stringContaining("gift wrapping"), tickets: 3 },
    { text: "Do you have a podcast?", tickets: 1 },
  ]);
  const { replies } = await get(desk, `questions/${groups[0].id}`);
  expect(replies.map(({ text }) => text)).toEqual([ARTICLE.body, "Only in December."]);

  const trial = await post(desk, "questions/try", { ...ARTICLE, question: QUESTION });
  expect(trial.body.matches[0]).toMatchObject({ isDraft: true, confident: true });
  expect((await ask(desk, QUESTION)).citations).toEqual([]);

  const { body: saved } = await post(desk, "articles", ARTICLE);
  expect(saved).toMatchObject({ id: "gift-wrapping", published: true, updatedBy: "Maya" });
  expect(await ask(desk, QUESTION)).toMatchObject({
    reply: expect.stringContaining("$4"),
    citations: [{ ref: "article:desk/gift-wrapping#gift-wrapping" }],
  });
  expect((await get(desk, "questions")).groups[1].answeredBy.title).toBe("Gift wrapping");
  const exported = await currentArticles({}, desk.settings, desk.store);
  expect(exported.read("article:desk/gift-wrapping").text).toBe(ARTICLE.body);

  await post(desk, "articles/gift-wrapping", { ...saved, published: false });
  expect((await ask(desk, QUESTION)).citations).toEqual([]);
  expect((await get(desk, "articles")).articles).toMatchObject([{ published: false, version: 2 }]);
  expect((await get(desk, "audit?kind=article")).entries).toMatchObject([
    { text: "Withdrew the article desk/gift-wrapping." },
    { actor: "Maya", text: "Published the article desk/gift-wrapping." },
  ]);
});

test("articles search finds what was published, beside the running desk", async () => {
  const databaseUrl = join(scratchFolder(), "desk.db");
  await post(await liveDesk({ databaseUrl }), "articles", ARTICLE);
  const search = (DATABASE_URL) =>
    runCommand(["articles", "search", QUESTION], { env: { DATABASE_URL } });
  expect((await search(databaseUrl)).stdout).toMatch(/^article:desk\/gift-wrapping#/);
  expect(await search(scratchFile("desk.db", "no database"))).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Articles from the console are left out. Cannot open"),
  });
});

test("no write is doubled or overwritten unseen, and bad text is refused", async () => {
  const desk = await liveDesk();
  const idOf = async (body) => (await post(desk, "articles", body)).body.id;
  expect([
    await idOf(ARTICLE),
    await idOf(ARTICLE),
    await idOf({ ...ARTICLE, body: "Another." }),
    await idOf({ title: "包装", body: "\u0000無料です。".repeat(1_600) }),
  ]).toEqual(["gift-wrapping", "gift-wrapping", "gift-wrapping-2", "包装"]);

  const edit = (body, operator) =>
    post(desk, "articles/gift-wrapping", { ...ARTICLE, body, operator, version: 1 });
  expect((await edit("It is $5.", "Ben")).body.version).toBe(2);
  expect((await edit("It is $5.", "Ben")).body.version).toBe(2);
  const late = await edit("It is $6.", "Maya");
  expect([late.status, late.body.error.message]).toEqual([409, expect.stringMatching(/^Ben has/)]);
  expect(desk.articles.read("article:desk/gift-wrapping").text).toBe("It is $5.");
  const { entries } = await get(desk, "audit?kind=article");
  expect(entries.map(({ text }) => text.split(" ")[0]).join()).toBe(
    "Edited,Published,Published,Published",
  );

  for (const body of ["", "# Only a heading", "x".repeat(10_001), `${">".repeat(9_000)}x`]) {
    const refused = await post(desk, "articles", { ...ARTICLE, body });
    expect(refusal(refused)).toEqual([400, "invalid_request"]);
  }
  expect((await post(desk, "articles/none", { ...ARTICLE, version: 1 })).status).toBe(404);

  const stale = { title: "Returns", body: "Return it within 90 days.", question: "Returns?" };
  expect((await post(desk, "questions/try", stale)).body.warnings).toHaveLength(1);
});

describePostgres("articles on several instances", (postgres) => {
  test("each has what another published, and of two edits at once one is refused", async () => {
    const databaseUrl = await postgres.newDatabase();
    const desks = [await liveDesk({ databaseUrl }), await liveDesk({ databaseUrl })];
    await post(desks[0], "articles", ARTICLE);
    await desks[1].articles.refresh();
    expect((await ask(desks[1], QUESTION)).reply).toContain("$4");

    const edits = desks.map((desk, at) =>
      post(desk, "articles/gift-wrapping", { ...ARTICLE, body: `Edit ${at}.`, version: 1 }),
    );
    expect((await Promise.all(edits)).map(({ status }) => status).sort()).toEqual([200, 409]);

    const { vectors } = articleStore(desks[0].store, desks[0].clock);
    const stored = new Map([["key", Int8Array.of(-127, 0, 5)]]);
    await Promise.all([vectors.write(stored), vectors.write(stored)]);
    expect(await vectors.read(["key", "other"])).toEqual(stored);
  });
});
