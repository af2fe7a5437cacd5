import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { asksForPerson, detectLanguage, readConsent, saysGoodbye } from "../../domain/intent.ts";
import { loadLanguages } from "../../languages/index.ts";

const languages = loadLanguages({ languages: ["en", "es"], phrases: {} });
const list = (text) => text.trim().split(/\s*\n\s*| \| /);

describe("readConsent", () => {
  const yes = list(`
    yes | Yes please! | ok go ahead, thanks | I accept | yes, refund it | 👍 | 👍🏽 | YES!!! | yes,please | **Yes** | Sure, do it :)
    Yes, cancel it | yes that’s fine | sounds good 🙏 | Yes. Thank you very much. | please do | yes I do
    sí, por favor | si | Si, gracias | si por favor | ¡Sí! | vale, adelante | de acuerdo | sí acepto | claro que sí`);

  it.each(yes)("takes %j for a plain yes", (text) => {
    expect(readConsent(text, languages)).toBe("yes");
  });

  it.each(
    list(`
    no | No thanks | nope | 👎 | no, I'll keep it | don't refund it | please don't | never mind | not now, thanks
    no, gracias | mejor no | no, déjalo así`),
  )("takes %j for a plain no", (text) => {
    expect(readConsent(text, languages)).toBe("no");
  });

  it.each(
    list(`
    Yes please. Also, how long does shipping take? | yes, and when will it arrive? | Yes, they were a gift for my son
    yes I want the refund | Yes please. Also, where is ORD-1200? | Sí, por favor. ¿Y cuándo llegará? | sí, era un regalo
    ok, and when will it arrive? | ok yes, they were a gift`),
  )("finds that %j opens with a yes", (text) => {
    expect(readConsent(text, languages)).toBe("opens_with_yes");
  });

  it.each(
    list(`
    yes? | ok...? | ok... | ok… | thanks | great | yeah right | yeah, right | sure 🙄 | no problem, go ahead | no, refund it | yes no | no?
    yes, but to another card | yes if it is free | yes, only the lamp | yes, wait | ok so how much would I get? | yes, is there a fee?
    yes, $60 | yes, make it 60 | yes, and the lamp too | Ok. What does that mean? | yes is that everything | yesterday | cancel it
    ok cancel | ok my parcel is late | I don't accept | she said yes | ok, I'll think about it | ~~yes~~ | ok bye | ok, bye
    ok, I'll ask my wife | ok, got it | Sure, rip me off | alright, I'll pass | yes, refund the lamp | yes, send it to my bank account
    Yes, I reject it | yes, I'm still here | yes, I want a new one | vale, ya veré | vale, me lo quedo | sí, quiero uno nuevo
    si me devuelven todo | si acepto | si lo cancelo, ¿qué pasa? | ¿sí? | sí, pero solo la lámpara | sí, si es gratis | gracias`),
  )("takes %j for no answer", (text) => {
    expect(readConsent(text, languages)).toBe("none");
  });

  it("never finds consent in a yes with a reservation", () => {
    const reservation = fc.constantFrom("but not now", "if it's free", "wait", "no", "pero mañana");
    const joint = fc.constantFrom(" ", ", ", ". ", "\n");
    fc.assert(
      fc.property(fc.constantFrom(...yes), joint, reservation, (...parts) => {
        expect(readConsent(parts.join(""), languages)).not.toMatch(/yes/);
      }),
      { seed: 1, numRuns: 300 },
    );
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
    could you transfer me to a person please | I can't log in and I want to talk to someone | I'd like to speak to a person if possible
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

describe("detectLanguage", () => {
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
    expect(detectLanguage(text, languages)?.code).toBe(code);
  });
});
