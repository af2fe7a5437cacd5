import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { languageByWords } from "../../domain/detect-language.ts";
import { readConsent } from "../../domain/intent/consent.ts";
import { givenAddress } from "../../domain/intent/given-address.ts";
import { saysGoodbye } from "../../domain/intent/goodbye.ts";
import { asksForPerson } from "../../domain/intent/person.ts";
import { loadLanguages } from "../../languages/index.ts";

const languages = loadLanguages({ languages: ["en", "es"], phrases: {} });
const list = (text) => text.trim().split(/\s*\n\s*| \| /);

const ORDER = {
  about: ["refund", "order", "cancellation", "original", "card"],
  names: ["ORD-3304", "Ceramic mug"],
};
const PLAN = { about: ["subscription", "cancellation"], names: ["sub_1", "Globex Plus"] };

describe("readConsent", () => {
  const yes = list(`
    yes | Yes please! | ok go ahead, thanks | I accept | yes, refund it | 👍 | 👍🏽 | YES!!! | yes,please | **Yes** | Sure, do it :)
    Yes, cancel it | yes that’s fine | sounds good 🙏 | Yes. Thank you very much. | please do | yes I do
    sí, por favor | si | Si, gracias | si por favor | ¡Sí! | vale, adelante | de acuerdo | sí acepto | claro que sí`);

  it.each(yes)("takes %j for a plain yes", (text) => {
    expect(readConsent(text, languages, ORDER)).toBe("yes");
  });

  it.each(
    list(`
    no | No thanks | nope | 👎 | no, I'll keep it | don't refund it | please don't | never mind | not now, thanks
    no, gracias | mejor no | no, déjalo así`),
  )("takes %j for a plain no", (text) => {
    expect(readConsent(text, languages, ORDER)).toBe("no");
  });

  it.each(
    list(`
    Yes please. Also, how long does shipping take? | yes, and when will it arrive? | Yes, they were a gift for my son
    yes I want the refund | Yes please. Also, where is ORD-1200? | Sí, por favor. ¿Y cuándo llegará? | sí, era un regalo
    ok yes, they were a gift | Yes please. But why was I charged twice? | Yes, go ahead please. And don't forget the e-reader!
    sí, solo esa taza | i just said so lol. yes | ok go ahead with the other two | yes, and the lamp too | yes, refund the mugs
    yes, but why was I charged twice? | Yes. How long do I have to wait? | Yes. My order ORD-1200 is late, by the way`),
  )("finds that %j opens with a yes", (text) => {
    expect(readConsent(text, languages, ORDER)).toBe("opens_with_yes");
  });

  it.each(
    list(`
    yes? | ok...? | ok... | ok… | thanks | great | yeah right | yeah, right | sure 🙄 | no problem, go ahead | no, refund it | yes no | no?
    yes, but to another card | yes if it is free | yes, only the lamp | yes, wait | ok so how much would I get? | yes, is there a fee?
    yes, $60 | yes, make it 60 | Ok. What does that mean? | yes is that everything | yesterday | cancel it
    ok cancel | ok my parcel is late | I don't accept | she said yes | ok, I'll think about it | ~~yes~~ | ok bye | ok, bye
    ok, I'll ask my wife | ok, got it | Sure, rip me off | alright, I'll pass | yes, refund the lamp | yes, send it to my bank account
    Yes, I reject it | yes, I'm still here | yes, I want a new one | vale, ya veré | vale, me lo quedo | sí, quiero uno nuevo
    ok thanks | Ok, thank you! | 👍 thanks | I see | vale, gracias | ok, and how much would I get? | confirm my address | ok ORD-3304
    Yes, I want to cancel the return | yes, sorry, ignore this | Yes. Wait, no. | Yes. Only if it is free. | If it is free. Yes
    si me devuelven todo | si acepto | si lo cancelo, ¿qué pasa? | ¿sí? | sí, pero solo la lámpara | sí, si es gratis | gracias`),
  )("takes %j for no answer", (text) => {
    expect(readConsent(text, languages, ORDER)).toBe("none");
  });

  it("never finds consent in a yes with a reservation", () => {
    const reservation = fc.constantFrom(
      "but not now",
      "only if it's free",
      "wait",
      "no",
      "pero mañana",
    );
    const joint = fc.constantFrom(" ", ", ", ". ", "\n");
    fc.assert(
      fc.property(fc.constantFrom(...yes), joint, reservation, (...parts) => {
        expect(readConsent(parts.join(""), languages, ORDER)).not.toMatch(/yes/);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    ["Yes, cancel my subscription", "none", "yes"],
    ["Yes, cancel my order", "yes", "none"],
    ["Yes. Cancel my subscription.", "none", "yes"],
    ["sí, cancela mi suscripción", "none", "yes"],
    ["Yes, cancel it", "yes", "yes"],
    ["yes, refund it", "yes", "none"],
    ["yes, cancel ORD-3304", "yes", "none"],
    ["yes, cancel ORD-3305", "none", "none"],
    ["yes, order #3304", "opens_with_yes", "none"],
    ["yes, order 3305", "none", "none"],
    ["Yes, cancel Globex Plus", "none", "opens_with_yes"],
    ["Yes please. Cancel Globex Plus.", "none", "opens_with_yes"],
    ["Yes, I want the subscription gone", "none", "opens_with_yes"],
    ["Yes, and cancel my subscription too", "opens_with_yes", "opens_with_yes"],
  ])("reads %j as %s for an order, and %s for a subscription", (text, ...expected) => {
    expect([ORDER, PLAN].map((it) => readConsent(text, languages, it))).toEqual(expected);
  });

  it("leaves a yes that picks among several offers to the agent", () => {
    const both = {
      about: [...ORDER.about, ...PLAN.about],
      names: [...ORDER.names, ...PLAN.names],
      several: true,
    };
    expect(readConsent("yes please", languages, both)).toBe("yes");
    expect(readConsent("yes, cancel my order", languages, both)).toBe("opens_with_yes");
    expect(readConsent("yes ORD-3304", languages, both)).toBe("opens_with_yes");
  });

  it("does not take a cancellation for a yes to a shop's own action", () => {
    const wrap = { about: ["order", "gift_wrap"], names: ["ORD-3304"] };
    expect(readConsent("yes, cancel my order", languages, wrap)).toBe("none");
    expect(readConsent("yes, wrap my order", languages, wrap)).toBe("opens_with_yes");
  });

  it("reads only the configured languages", () => {
    expect(readConsent("vale", loadLanguages({ languages: ["en"], phrases: {} }))).toBe("none");
  });
});

describe("asksForPerson", () => {
  it.each(
    list(`
    agent!! | human | Representative please | live chat | I want to talk to a human | Can I speak with someone? | get me a manager
    I don't want to talk to a bot | This isn't working, let me talk to a real person | talk to agent | I need a human now
    Please connect me to a live agent | is there anyone I can talk to? | how do I speak to customer service | I’d like to speak to your supervisor
    could you transfer me to a person please | no, I want a human | I'd like to speak to a person if possible
    let me speak to your boss | I want someone to call me | I need help from a real person | any humans available? | necesito ayuda de una persona real
    quiero hablar con una persona | pasame con un agente | ¿Puedo hablar con alguien? | agente | no quiero hablar con un bot`),
  )("hears %j", (text) => {
    expect(asksForPerson(text, languages)).toBe(true);
  });

  it.each(
    list(`
    I don't need a human | I do not want to talk to an agent | are you a human? | Am I talking to a real person? | your agent told me to wait
    I spoke to a person yesterday | someone stole my parcel | I need a password manager | I want a human hair wig | I need someone to refund this
    If this fails I want a manager | transfer me to the billing agent | do I need to talk to someone? | I need to talk to my manager first
    I want to talk to someone at my bank | I need to speak to the person who ordered it | it was for my boss, the manager | quiero hablar con alguien de mi banco
    no human please | Refund my lamp and then get me a human | I can't log in and I want to talk to someone
    Hi, agent, where is my order? | no quiero hablar con una persona | ¿eres una persona? | ayer hablé con un agente`),
  )("does not hear it in %j", (text) => {
    expect(asksForPerson(text, languages)).toBe(false);
  });
});

describe("saysGoodbye", () => {
  it.each(
    list(
      "that's all, thanks | bye | No, that’s all. Have a nice day! | ok bye | eso es todo, gracias | adios",
    ),
  )("hears %j", (text) => expect(saysGoodbye(text, languages)).toBe(true));

  it.each(
    list(
      "thanks | no thanks | that's all? | bye, and refund my order | that's all wrong | gracias",
    ),
  )("does not hear it in %j", (text) => expect(saysGoodbye(text, languages)).toBe(false));
});

describe("givenAddress", () => {
  it.each([
    ["me@example.com", true, true],
    ["Sure, it's <me@example.com>. Thanks!", true, true],
    ["My parcel is lost. You can reach me at me@example.com", true, true],
    ["Don't email me at old@example.com, write to me at me@example.com", true, true],
    ["Mi correo es me@example.com", true, true],
    ["me@example.com, and please hurry", true, false],
    ["My sister ordered it as me@example.com", false, false],
    ["I got a strange mail from me@example.com", false, false],
    ["Is me@example.com your address?", false, false],
    ["Do not contact me at me@example.com", false, false],
  ])("in %j: %s when asked, and %s when not", (text, ...given) => {
    expect([true, false].map((asked) => givenAddress(text, asked, languages))).toEqual(
      given.map((it) => (it ? "me@example.com" : undefined)),
    );
  });
});

describe("languageByWords", () => {
  it.each([
    ["Where is my order?", "en"],
    ["refund ORD-3300", "en"],
    ["hola", "es"],
    ["donde esta mi pedido", "es"],
    ["Quiero devolver el Back to the Future de mi pedido", "es"],
    ["no", undefined],
    ["ok", undefined],
    ["ORD-3300", undefined],
    ["", undefined],
  ])("reads %j as %s", (text, code) => {
    expect(languageByWords(text, languages)?.code).toBe(code);
  });
});
