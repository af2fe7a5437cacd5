import type { Policy } from "../domain/settings.ts";
import type { Article } from "./article.ts";

// Finds where an article promises another time for returns than the desk will give.

const RETURNS =
  /\breturn|\brefund|money.back|send \w+ back|devol|devuel|reembols|retour|rembours|rückgabe|zurück|widerruf|\bres[oi]\b|restitu|rimbors|返品|退货/iu;
const EXCHANGES = /\bexchang|\bcambi|échang|umtausch|\btroca|ruil|交換|换货/iu;
const CREDIT = /store credit|saldo|crédito|\bavoir\b|guthaben|credito|tegoed/iu;

/** These days are the bank's or the warehouse's, and not the customer's. */
const PROCESSING =
  /process|appear|\bshows?\b|\bbank|\bissued?\b|\btakes?\b|inspect|marked down|tarda|aparec|banco/iu;

const NUMBERS: Record<string, number> = {
  ...{ one: 1, two: 2, three: 3, four: 4, seven: 7, ten: 10, fourteen: 14, fifteen: 15 },
  ...{ thirty: 30, sixty: 60, ninety: 90, catorce: 14, quince: 15, treinta: 30, sesenta: 60 },
};

/** Not the end of a range, and not working days. */
const PERIOD = new RegExp(
  String.raw`(?<!\d ?(?:-|–|to|a) ?)\b(\d{1,3}|${Object.keys(NUMBERS).join("|")})\)?[ -]?(?:calendar )?` +
    "(?:(weeks?|semanas?)|days?|d[ií]as?|jours?|tagen?|giorni|dagen|日|天)" +
    "(?![a-z]| (?:hábiles|laborables|úteis|ouvr|lavorativi))",
  "giu",
);

/** Each disagreement as a sentence. It reads words, so it can miss one, or see one that is not there. */
export function disagreementsOf({ sections }: Article, policy: Policy): string[] {
  const { windowDays, lateWindowDays } = policy.refunds;
  const subjects = [
    { sign: RETURNS, setting: "refunds.windowDays", days: windowDays },
    {
      sign: EXCHANGES,
      setting: "exchanges.windowDays",
      days: policy.exchanges.windowDays ?? windowDays,
    },
    {
      sign: CREDIT,
      setting: "storeCredit.windowDays",
      days: policy.storeCredit.windowDays ?? windowDays,
    },
  ];
  const stated = sections.flatMap(({ section: { heading, text } }) => {
    if (periodsIn(text).length === 0) return [];
    // The Spanish word for an exchange is also the one for any change.
    if (!RETURNS.test(`${heading} ${text}`) && !/exchang/i.test(`${heading} ${text}`)) return [];
    const headed = subjects.filter(({ sign }) => sign.test(heading));
    return text
      .split(/(?<=[.!?])\s|[\n。]/)
      .filter((sentence) => !PROCESSING.test(sentence))
      .flatMap((sentence) => {
        const named = subjects.filter(({ sign }) => sign.test(sentence));
        const about = named.length > 0 ? named : headed;
        return periodsIn(sentence).map((it) => ({ ...it, about }));
      });
  });
  // The late window is true only beside the window in which a return is free.
  const late = stated.some(({ days }) => days === windowDays) ? lateWindowDays : undefined;
  const wrong = stated.flatMap(({ words, days, about }) => {
    const [subject] = about;
    if (!subject || days === late || about.some((it) => it.days === days)) return [];
    return `it says "${words}", but ${subject.setting} is ${subject.days}.`;
  });
  return [...new Set(wrong)];
}

function periodsIn(sentence: string): { words: string; days: number }[] {
  return [...sentence.matchAll(PERIOD)].map(([words, count = "", weeks]) => ({
    words: words.replace(")", ""),
    days: (NUMBERS[count.toLowerCase()] ?? Number(count)) * (weeks ? 7 : 1),
  }));
}
