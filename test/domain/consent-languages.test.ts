import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { readConsent } from "../../domain/intent/consent.ts";
import { saysGoodbye } from "../../domain/intent/goodbye.ts";
import { asksForPerson } from "../../domain/intent/person.ts";
import { packagePath } from "../../files/package-path.ts";
import { loadLanguages } from "../../languages/index.ts";

const languages = loadLanguages({});
const list = (text) => text.trim().split(/\s*\n\s*| \| /);

const ORDER = {
  about: ["refund", "order", "cancellation", "original", "card"],
  names: ["ORD-3304", "Ceramic mug"],
};

/** Model-written. A `person` or a `goodbye` gives no consent, and no other message is either. */
const MESSAGES = {
  de: {
    yes: "Ja | Ja, gerne | ja bitte | Ja, danke! | Einverstanden | Ja, bitte erstatten | Ja, stornieren Sie die Bestellung",
    opens_with_yes:
      "Ja, bitte. Und wo ist meine andere Bestellung? | Ja, und wann kommt das Geld? | Ja, es war ein Geschenk",
    no: "Nein | Nein, danke | Lieber nicht | Nein, ich behalte es",
    none: `Ok, danke | Danke | Bitte | Doch | Ja? | Ja, ja | Ja, wenn es kostenlos ist | Ja, aber nicht auf diese Karte
      Ja. Moment, doch nicht. | Ja, kündigen Sie mein Abo | Ja, bitte die Lampe erstatten | Wie viel bekomme ich?
      Ich brauche keinen Menschen | Sind Sie ein Mensch? | Nein. Wo ist mein Paket?`,
    person: "Kann ich mit einem Mitarbeiter sprechen? | Mitarbeiter bitte",
    goodbye: "Danke, das war alles | Tschüss!",
  },
  fr: {
    yes: "Oui | Oui, merci | Oui, s’il vous plaît | D'accord | Allez-y | Oui, remboursez-moi | Oui, annulez ma commande",
    opens_with_yes:
      "Oui, s'il vous plaît. Et où est mon autre commande ? | Oui, et quand arrive l'argent ? | Oui, c'était un cadeau",
    no: "Non | Non merci | Pas maintenant | Non, je le garde",
    none: `D'accord, merci | ok, salut | C'est bon | Oui ? | Oui, si c'est gratuit | Oui, s'il y a une étiquette | Si vous voulez
      Oui, mais pas sur cette carte | Oui. Attendez, non. | Oui, résiliez mon abonnement | Oui, remboursez la lampe
      Je n'ai pas besoin d'un humain | Êtes-vous un humain ? | Personne | Non. Où est mon colis ?`,
    person: "Puis-je parler à quelqu'un ? | Un conseiller svp",
    goodbye: "C'est tout, merci | Au revoir",
  },
  pt: {
    yes: "Sim | Sim, por favor | Pode sim | Sim, obrigada | Aceito | Sim, pode reembolsar | Sim, pode cancelar",
    opens_with_yes:
      "Sim, por favor. E onde está meu outro pedido? | Sim, no mesmo cartão | Sim, era um presente",
    no: "Não | nao, obrigado | Agora não | Deixa pra lá",
    none: `Ok, obrigado | Tá bom, valeu | Pode deixar | Pois não | Sim? | Sim, se for grátis | Sim, mas não nesse cartão
      Sim. Espera, mudei de ideia. | Sim, cancele minha assinatura | Sim, reembolse a luminária | ja recebi o produto
      ja ta bom | ok, boa noite | SIM card missing | Não preciso de um atendente | Você é uma pessoa? | Não. Cadê meu pedido?`,
    person: "Posso falar com um atendente? | atendente",
    goodbye: "É só isso, obrigado | Tchau",
  },
  it: {
    yes: "Sì | Sì, grazie | si grazie | Va bene | Sì, proceda pure | Confermo | Sì, annulli l'ordine",
    opens_with_yes:
      "Sì, grazie. E dov'è l'altro ordine? | Sì, e quando arrivano i soldi? | Sì, era un regalo",
    no: "No | No, grazie | Meglio di no | No, va bene così",
    none: `Va bene, grazie | Va bene così | ok ciao | Sì? | Si è rotto | Sì, se è gratis | Sì, prima | Sì, ma non su questa carta
      Sì. Anzi no. | Sì, disdica l'abbonamento | Sì, rimborsi la lampada | Sì, solo la lampada | Si può annullare?
      Non ho bisogno di un operatore | Sei una persona? | No. Dov'è il mio pacco?`,
    person: "Posso parlare con un operatore? | operatore per favore",
    goodbye: "È tutto, grazie | Arrivederci",
  },
  nl: {
    yes: "Ja | Ja graag | Ja, doe maar | Akkoord | Ja, dank u wel | Ja, prima | Ja, annuleer mijn bestelling",
    opens_with_yes:
      "Ja, graag. En waar is mijn andere bestelling? | Ja, en wanneer krijg ik het geld? | Ja, het was een cadeau",
    no: "Nee | Nee, bedankt | Liever niet | Laat maar",
    none: `Oké, bedankt | Is goed, dank je | Het is goed zo | Ja? | Ja, als het gratis is | Ja, maar niet op deze kaart
      Ja. Wacht, toch niet. | Ja, zeg mijn abonnement op | Ja, graag de lamp terugbetalen | Hoeveel krijg ik terug?
      Ik heb geen medewerker nodig | Bent u een mens? | Nee. Waar is mijn pakket?`,
    person: "Kan ik een medewerker spreken? | Graag een medewerker",
    goodbye: "Dat was alles, bedankt | Tot ziens",
  },
  ja: {
    yes: "はい | はい、お願いします。 | はいお願いします | お願いします | はい、返金してください | はい、注文をキャンセルしてください",
    opens_with_yes:
      "はい、お願いします。それから、もう一つの注文はどこですか？ | はい、プレゼント用でした",
    no: "いいえ | いいえ、結構です | やめておきます | 返金は不要です",
    none: `わかりました | わかりました、ありがとうございます | 結構です | 大丈夫です | いいです | はい、結構です | はい。大丈夫です。
      はい？ | はい、無料ならお願いします | はい、でもこのカードには返金しないでください | はい。やっぱりやめます。
      はい、サブスクを解約してください | はい、ランプを返金してください | はい、返金はいつですか | はいそうはまだ
      担当者は必要ありません | 人間ですか？ | いいえ。荷物はどこですか？`,
    person: "オペレーターにつないでください | 人と話したいです | 担当者をお願いします",
    goodbye: "以上です。ありがとうございました。 | さようなら",
  },
  zh: {
    yes: "是 | 是的，请退款 | 好的 | 我同意 | 是的，谢谢 | 確認，請退款 | 對 | 是的，请取消订单",
    opens_with_yes: "是的，请退款。另外，我的另一个订单在哪里？ | 是的，这是一件礼物",
    no: "否 | 不用了，谢谢 | 算了 | 不要，謝謝",
    none: `好的谢谢 | 好的，謝謝 | 知道了 | 好了 | 你好 | 对不起 | 是吗 | 可以退款吗 | 是的，如果免费的话 | 是的，但是不要退到这张卡
      是的。等等，不退了。 | 是的，取消我的订阅 | 是的，把台灯退了 | 是的，取消退款 | 退款好麻烦 | 马上好
      我不需要人工客服 | 你是真人吗？ | 不用了。我的包裹在哪里？`,
    person: "转人工 | 可以帮我转人工客服吗？ | 我要找真人客服",
    goodbye: "没有其他问题了，谢谢 | 再見",
  },
};

describe.each(Object.entries(MESSAGES))("a message in %s", (_, messages) => {
  const cases = Object.entries(messages).flatMap(([kind, texts]) =>
    list(texts).map((text) => [text, kind]),
  );

  it.each(cases)("%j is read as %s", (text, kind) => {
    expect({
      consent: readConsent(text, languages, ORDER),
      person: asksForPerson(text, languages),
      goodbye: saysGoodbye(text, languages),
    }).toEqual({
      consent: kind === "person" || kind === "goodbye" ? "none" : kind,
      person: kind === "person",
      goodbye: kind === "goodbye",
    });
  });
});

describe.each(languages.map(({ code }) => code))("%s.yaml", (code) => {
  // The loader falls back to English, so only the file itself shows what is missing.
  const read = (name) => parse(readFileSync(`${packagePath("languages")}/${name}.yaml`, "utf8"));
  const [english, file] = [read("en"), read(code)];
  const placeholdersOf = (value) =>
    typeof value === "string"
      ? (value.match(/\{\w+\}/g) ?? []).toSorted()
      : Object.fromEntries(Object.entries(value).map(([key, it]) => [key, placeholdersOf(it)]));

  it.each(["phrases", "chat", "customer"])("holds all of %s, with its placeholders", (part) => {
    expect(placeholdersOf(file[part])).toEqual(placeholdersOf(english[part]));
  });

  it("has a personRequest that asks for a person", () => {
    for (const loaded of [languages, loadLanguages({ languages: [code] })]) {
      expect(asksForPerson(file.chat.personRequest, loaded)).toBe(true);
    }
  });
});

describe("everyday speech", () => {
  const read = (text) => readConsent(text, languages, ORDER);

  it.each(
    list(`ya | Fine, do it. | ok go on then | na dann, passt, mach mal | vabbè dai procedi | ho già detto di sì!
      ta bom, pode cancelar | ja, dat zei ik toch al | 好的退吧 | 好的，都退吧 | じゃあそれでお願いします | bon allez, on fait comme ça`),
  )("%j is a yes", (text) => expect(read(text)).toBe("yes"));

  it("a yes may run on into a question of time", () => {
    expect(read("好的退吧，几天能到账？")).toBe("opens_with_yes");
  });

  it.each(list("pues | bueno | então | bon | dai | vabbè | na dann | じゃあ | then | passt schon"))(
    "%j only fills a pause",
    (text) => expect(read(text)).toBe("none"),
  );
});
