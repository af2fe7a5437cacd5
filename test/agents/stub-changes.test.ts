import { expect, test } from "vitest";
import { addressIn } from "../../agents/models/stub/addresses.ts";
import { codeOf } from "../../store/guest-code.ts";
import { testDesk } from "../support/desk.ts";

const CODE = "(the mailed code)";
const ELM = "5 Elm St, Salem, OR 97301";
const BOTH = `Change the address of #1035 to ${ELM} and change the hoodie to a large`;

/** The last answer. The customer is one of the demo's, without `cus_`. */
async function converse(who: string, messages: string[], topology = "handoff") {
  const desk = await testDesk({ mailsCodes: true, settings: { topology } });
  const chat = desk.conversation(`cus_${who}`, { guest: who === "guest" });
  const code = async () =>
    codeOf(desk.store.guestKey, chat.ticketId, (await chat.events("code_sent")).at(-1).seq);
  const answers = [];
  for (const text of messages) answers.push(await chat.say(text === CODE ? await code() : text));
  expect(await chat.events("slipped")).toEqual([]);
  return answers.at(-1);
}

test.each([
  ["demo", ["The t-shirt doesn't fit. Can I get a large?"], /→ Cotton T-Shirt \(blue, L\)/],
  ["demo", ["My t-shirt is too small, can I swap it?"], /Which would you like/],
  ["demo", ["Return ORD-3300 and ORD-3308"], /Earbuds.*T-Shirt.*all of these/s],
  ["demo", ["Return ORD-3300 and ORD-3308", "Yes, ORD-3300"], /^Your refund of \$49[^\n]*$/],
  ["demo", ["Return ORD-3300, not ORD-3308"], /^(?!.*T-Shirt).*Earbuds/s],
  ["demo", ["exchange my t-shirt", "2"], /→ Cotton T-Shirt \(blue, L\)/],
  ["demo", ["Swap my blue M t-shirt for a black L", "the blue one then"], /→.*\(blue, L\)/],
  ["demo", ["Swap the earbuds for white ones", "Yes, in black"], /→.*\(black\).*Shall I/],
  ["demo", ["exchange two of the mugs for blue ones"], /2 × Ceramic Mug → Ceramic Mug \(blue\)/],
  ["demo", ["I want to exchange the robot vacuum", "refund it then"], /refund \$249\.00/],
  ["demo", ["Exchange my t-shirt for a large", "yes", "where is my exchange?"], /ORD-3308-R/],
  [
    "demo",
    ["Swap my t-shirt for an XL", "Do you ship to Japan?", "yes, go ahead", "yes"],
    /arranged/,
  ],
  ["unshipped", ["change my order to the large one", "the hoodie"], /→ Fleece Hoodie \(gray, L\)/],
  ["unshipped", [BOTH, "Yes, change the address"], /^Order #1035 now goes to[^\n]*$/],
  ["unshipped", [BOTH, "Yes, the hoodie"], /^Order #1035 is changed[^\n]*$/],
  ["unshipped", [BOTH, "Yes, the address and the hoodie"], /now goes to.*is changed/s],
  ["unshipped", ["Remove the socks from my order"], /take 2 × Wool Socks/],
  ["exchange", ["How much would it cost to exchange #1030 for an XL?"], /\$4\.00.*only a quote/],
  ["exchange", ["Return the t-shirt", "actually, exchange it for a large"], /→.*\(blue, L\)/],
  ["exchange", ["Return the hoodie", "can I get store credit instead?"], /to your store credit/],
  ["exchange", ["Quiero devolver #1030 a mi tarjeta de regalo"], /tarjeta regalo/],
  ["exchange", ["Return the t-shirt, I paid with my gift card"], /goes to your card/],
  ["exchange", ["Refund #1030 to a different card"], /but not that way/],
  [
    "exchange",
    ["Return #1030 for store credit", "yes", "where is my refund?"],
    /#1030 has been refunded\./,
  ],
  ["replace", ["I need a replacement", "they are cracked"], /send 2 × Ceramic Mug/],
  ["replace", ["Las tazas de #1039 llegaron rotas, quiero un reemplazo"], /volver a enviarle/],
  ["replace", ["The mugs are broken. I don't want a replacement, I want a refund"], /refund \$20/],
  ["replace", ["The mugs are broken, can you repair them?"], /not something I can do.*a person/],
  ["demo", ["cancel my subscription", "yes", "undo that", "yes"], /goes on/],
  ["demo", ["Change my delivery address", ELM], /ORD-3304.*5 Elm St, Salem, OR 97301, US/],
  ["demo", [`Send my order to ${ELM} and make it my default address`], /ORD-3304.*default/s],
  ["demo", ["change the address on ORD-3305"], /too late.*a person/],
  ["demo", ["update my address", "dunno", "Elm Street"], /did not understand.*a person/],
  [
    "unshipped",
    ["Quiero cambiar la dirección de mi pedido", "Calle Mayor 5, 28013 Madrid, España"],
    /#1035.*Madrid.*aprobarlo/,
  ],
  [
    "guest",
    ["Do you have the hoodie in green?", "and in gray?"],
    /In stock at \$38\.00: gray \/ S/,
  ],
  ["guest", ["Is the black t-shirt in stock in L?"], /Out of stock: black \/ L\./],
  ["guest", ["Do you sell bicycles?"], /could not find/],
  ["guest", ["Where is #1042?", "other@example.com"], /cannot find an order/],
  ["guest", ["Where is #1042?", "other@example.com", "guest@example.com"], /track\/GLX3342US/],
  ["guest", ["Quiero devolver mi pedido", "1041, guest@example.com", CODE], /reembolsarle 20,00/],
])("%s: %j is answered with %s", async (who, messages, reply) => {
  expect((await converse(who, messages)).reply).toMatch(reply);
});

test.each(["handoff", "single", "supervisor"])("in the %s topology", async (topology) => {
  const lookUp = "Where is order #1041? My email is guest@example.com";
  const guest = [lookUp, "I want to exchange it for a small", "send me a new code", CODE, "yes"];
  expect((await converse("guest", guest, topology)).reply).toMatch(/arranged.*\(black, S\)/);

  const both = [BOTH, "yes"];
  expect((await converse("unshipped", both, topology)).reply).toMatch(/now goes to.*is changed/s);

  const beside = [`Send #1035 to ${ELM}. How long does shipping take?`];
  expect((await converse("unshipped", beside, topology)).reply).toMatch(/3 to 5.*Elm St/s);

  const two = ["What sizes does the hoodie come in? What is your return policy?"];
  expect((await converse("guest", two, topology)).reply).toMatch(/gray \/ S.*30 days/s);
});

test.each([
  [
    "Ship it to 5 Elm St., Apt #204, Austin TX 78701, USA please",
    ["5 Elm St.", "Apt #204", "Austin", "TX", "78701", "USA"],
  ],
  [
    "It is 10 High Street, London SW1A 2AA, UK. Thanks!",
    ["10 High Street", "London", "SW1A 2AA", "UK"],
  ],
  ["7 Pine Road\nFresno, CA", ["7 Pine Road", "Fresno", "CA"]],
  ["I ordered 2 mugs, and want to return them", []],
])("the address in %j is read as %j", (text, parts) => {
  expect(Object.values(addressIn(text) ?? {}).filter(Boolean)).toEqual(parts);
});
