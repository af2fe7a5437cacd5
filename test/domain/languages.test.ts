import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { SetupError } from "../../domain/errors.ts";
import { readConsent } from "../../domain/intent/consent.ts";
import { asksForPerson } from "../../domain/intent/person.ts";
import { PLACEHOLDERS } from "../../domain/phrases.ts";
import { packagePath } from "../../files/package-path.ts";
import { loadLanguages } from "../../languages/index.ts";

const shipped = loadLanguages();
const [english] = shipped;

describe("loadLanguages", () => {
  it("keeps the configured order, without repeats", () => {
    const languages = loadLanguages({ languages: ["es", "en", "es"], phrases: {} });
    expect(languages.map(({ code }) => code)).toEqual(["es", "en"]);
  });

  it("rewords one phrase, for this desk only", () => {
    const [reworded] = loadLanguages({
      languages: ["en"],
      phrases: { en: { greeting: "Howdy!" } },
    });
    expect(reworded.phrases).toEqual({ ...english.phrases, greeting: "Howdy!" });
    expect(english.phrases.greeting).not.toBe("Howdy!");
  });

  it.each([
    [{ languages: ["xx"] }, /^languages: .*"xx".*en, .*es/],
    [{ firstLanguage: "tlh" }, /^firstLanguage: .*"tlh"/],
    [{ phrases: { xx: {} } }, /^phrases\.xx: .*en, .*es/],
    [{ phrases: { en: { toString: "Hi" } } }, /^phrases\.en\.toString: .*greeting/],
    [
      { phrases: { es: { refundFailed: "{sum}" } } },
      /^phrases\.es\.refundFailed: .*\{sum\}.*\{amount\}/,
    ],
    [
      { phrases: { en: { greeting: "Hi {name}" } } },
      /^phrases\.en\.greeting: .*\{name\}.*Remove it/,
    ],
  ])("refuses %j, naming the field and the fix", (settings, message) => {
    const load = () => loadLanguages({ languages: ["en"], phrases: {}, ...settings });
    expect(load).toThrow(SetupError);
    expect(load).toThrow(message);
  });
});

describe.each(shipped)("$name", ({ code, phrases, chat }) => {
  it("uses every placeholder of every phrase, and no other", () => {
    for (const [name, placeholders] of Object.entries(PLACEHOLDERS)) {
      const used = [...phrases[name].matchAll(/\{(\w+)\}/g)].map(([, key]) => key);
      // A shop's own wording may still give the id of a charge.
      expect(new Set(used), name).toEqual(new Set(placeholders.filter((it) => it !== "charge")));
    }
    expect([chat.shopTitle, chat.limit]).toEqual([
      expect.stringContaining("{shop}"),
      expect.stringContaining("{chars}"),
    ]);
  });

  it("has a button for a person that code understands", () => {
    expect(asksForPerson(chat.personRequest, loadLanguages({ languages: [code] }))).toBe(true);
  });
});

it("has every word in English that the pages' type names", () => {
  const { chat } = parse(readFileSync(packagePath("languages", "en.yaml"), "utf8"));
  const source = readFileSync(packagePath("domain", "chat-words.ts"), "utf8");
  const labels = [...source.matchAll(/\| "(\w+)"/g)].map(([, label]) => label);
  expect(labels.length).toBeGreaterThan(40);
  expect(Object.keys(chat)).toEqual(expect.arrayContaining(labels));
});

describe("a new language's file", () => {
  const HEAD = "name: Swedish\nlocale: sv-SE\n";
  function withSwedish(text) {
    const folder = mkdtempSync(join(tmpdir(), "languages-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    copyFileSync(packagePath("languages", "en.yaml"), join(folder, "en.yaml"));
    writeFileSync(join(folder, "sv.yaml"), text);
    return loadLanguages({}, folder);
  }

  it("is all that it takes, and what it leaves out is said in English", () => {
    const languages = withSwedish(`${HEAD}phrases: {greeting: Hej!}
chat: {send: Skicka, offer: {accepted: Godkänt}}
customer: {yes: "ja [gärna|visst]", no: nej, thanks: tack}`);
    const [, swedish] = languages;
    expect(swedish.phrases).toEqual({ ...english.phrases, greeting: "Hej!" });
    expect(swedish.chat).toEqual({
      ...english.chat,
      send: "Skicka",
      offer: { ...english.chat.offer, accepted: "Godkänt" },
    });
    const answers = ["Ja, gärna", "ja garna", "Nej tack", "tack"];
    expect(answers.map((it) => readConsent(it, languages))).toEqual(["yes", "yes", "no", "none"]);
  });

  it.each([
    ["name: Swedish", /locale: is missing/],
    [`${HEAD}phrases: {greting: Hej}`, /phrases\.greting: there is no such phrase/],
    [`${HEAD}phrases: {greeting: "Hej {namn}"}`, /no placeholder \{namn\}/],
    [`${HEAD}chat: {sned: Skicka}`, /chat\.sned: en\.yaml has no such word/],
    [`${HEAD}chat: {suggestions: Hej}`, /chat\.suggestions: must be a list/],
    [`${HEAD}customer: {yes: "ja (visst"}`, /customer\.yes: has a bracket/],
    [`${HEAD}customer: {yes: "${"(a|b|c) ".repeat(30)}"}`, /more than 5000 phrases/],
    [`${HEAD}\tchat: {`, /not valid YAML/],
  ])("is refused with its name and the cause: %#", (text, message) => {
    expect(() => withSwedish(text)).toThrow(new RegExp(`sv\\.yaml.*${message.source}`, "s"));
  });
});
