import { describe, expect, it } from "vitest";
import { SetupError } from "../../domain/errors.ts";
import { PLACEHOLDERS } from "../../domain/phrases.ts";
import { english } from "../../languages/en.ts";
import { spanish } from "../../languages/es.ts";
import { loadLanguages } from "../../languages/index.ts";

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
    [{ languages: ["fr"] }, /^languages: .*"fr".*en, es/],
    [{ languages: [] }, /^languages: .*at least one/],
    [{ phrases: { fr: {} } }, /^phrases\.fr: .*en, es/],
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

it.each([english, spanish])(
  "$name uses every placeholder of every phrase, and no other",
  ({ phrases }) => {
    for (const [name, placeholders] of Object.entries(PLACEHOLDERS)) {
      const used = [...phrases[name].matchAll(/\{(\w+)\}/g)].map(([, key]) => key);
      expect(new Set(used), name).toEqual(new Set(placeholders));
    }
  },
);
