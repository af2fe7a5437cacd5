import type { OrderSource } from "../../../filters/order-source.ts";
import type { OfferSource } from "../../../filters/source.ts";

// Everything that the stub says. It knows its own questions again by their wording, and states
// only what a record shows: offers, refusals and escalations are worded by the desk.

const english = {
  hello: "Hello! I can help with orders, returns, billing and questions about the shop.",
  aboutMe: "I am the shop's automated assistant.",
  welcome: "You are welcome. Write again if you need anything else.",
  allRight: "All right. Write again if you need anything else.",
  tellMore: "What would you like help with?",
  takeYourTime: "Take your time. Write again when you have decided.",
  sorry: "I am sorry that this has been frustrating.",
  notUnderstood: "I am sorry, I did not understand that.",
  offTopic: "I can only help with this shop: orders, returns, billing and our help articles.",
  dontKnow: "I am sorry, I could not find an answer to that in our help articles.",
  noAnswerTo: (question: string): string => `I could not find an answer to “${question}”.`,
  cannotHelp: "I am sorry, that is not something I can do here.",
  signIn: "I can only see your records once you are signed in. Please sign in and write again.",
  signedIn: "Thank you, you are signed in now.",
  gotFile: "Thank you for the file. What would you like me to do?",
  noted: "I have taken down your request.",
  found: (facts: string): string => `Here is what I found: ${facts}`,

  wantPerson: "Would you like a person to help with this?",
  whichRecord: "Which one do you mean?",
  whichItem: "Which of these items do you mean?",
  checkId: "Could you check the number?",
  wantOffer: "Do you still want it?",
  whichVariant: "Which would you like instead?",
  whichAddress: "What is the new address? Please write it as: street, city, postcode, country.",
  whichOrder:
    "What are the order's number and the e-mail address that it was placed under? You can also sign in.",
  whatIsWrong: "Is it damaged, is it the wrong item, or has it not arrived?",

  notFound: (id: string): string => `I cannot find ${id} on your account.`,
  cannotTell: "I am sorry, I cannot tell which one you mean.",
  noSuchItem: "I cannot find that item in your orders.",
  noMatch: (order: string): string => `I cannot match that to order ${order}.`,
  inOrder: (order: string): string => `Order ${order} has more than one item that fits.`,
  oneItem: "I take one item at a time.",
  noSuchOrder: "I cannot find an order with that number and e-mail address.",
  noSuchMethod: "I cannot tell which of your saved payment methods that is.",
  andMore: "If it is not listed, give me its number.",
  none: {
    order: "I see no orders on your account.",
    charge: "I see no such charges on your account.",
    invoice: "I see no invoices on your account.",
    subscription: "I see no subscriptions on your account.",
  },

  order: (name: string): string => `Order ${name}`,
  orderStatus: {
    placed: "has not shipped yet",
    shipped: "is on its way",
    delivered: "was delivered",
    cancelled: "is marked as cancelled",
  } satisfies Record<OrderSource["status"], string>,
  on: (day: string): string => `on ${day}`,
  expected: (day: string): string => `It is expected on ${day}.`,
  overdue: (day: string): string => `It was expected on ${day}, so it is late.`,
  tracking: (number: string): string => `The tracking number is ${number}.`,
  trackAt: (url: string): string => `You can follow it at ${url}`,
  addressIsFixed: "It is too late to change its address here.",

  inStockAt: (price: string): string => `In stock at ${price}`,
  outOfStock: "Out of stock",
  moreVariants: "There are more options than these.",
  inStockAs: (name: string): string => `We have ${name} in these other options.`,
  noVariants: (name: string): string => `I see no other option of ${name} in stock.`,

  charge: (amount: string, day: string): string => `A charge of ${amount} on ${day}`,
  chargeStatus: {
    succeeded: "went through",
    uncaptured: "is authorised, and not collected yet",
    pending: "is still pending",
    failed: "failed",
  },
  paysFor: (what: string): string => `It is for ${what}.`,
  failedBecause: (reason: string): string => `The reason on record is: ${reason}.`,
  disputed: "It is under dispute.",
  nothingTaken: "No money was taken, so there is nothing to give back.",
  noFailure: "I see no failed payment on your account.",
  failureQuery: "payment failed",
  noDuplicate: "I checked your charges and found no duplicate. These are the latest:",
  invoice: (id: string, amount: string, day: string): string =>
    `Invoice ${id} of ${amount}, dated ${day},`,
  invoiceStatus: {
    open: "is unpaid",
    paid: "is paid",
    void: "is void",
    uncollectible: "is marked as uncollectible",
  },
  stillOwed: (amount: string): string => `A part is paid, and ${amount} is still owed.`,
  dueOn: (day: string): string => `It is due on ${day}.`,
  copyAt: (url: string): string => `A copy is at ${url}`,
  nothingDue: "None of your recent invoices is open.",
  plan: (plan: string, price: string, interval: string): string =>
    `Your ${plan} subscription costs ${price} a ${interval}.`,
  interval: { day: "day", week: "week", month: "month", year: "year" },
  renewsOn: (day: string): string => `It renews on ${day}.`,
  lastDay: (day: string): string => `Its last day is ${day}.`,
  paused: "It is paused.",
  incomplete: "It is not active yet: it waits for its first payment.",
  pastDue: "A payment for it is overdue.",
  cannotChangePlan: "I cannot change a plan myself.",

  cannotWithdraw: "I cannot withdraw a request that you have accepted.",
  queries: {
    timing: "refund processing time",
    fee: "late return fee",
    window: "return window",
    ending: "cancel subscription",
  },
  noRefunds: "I see no refund on record for that.",
  refundedOn: (amount: string, day: string): string =>
    `Our records show ${amount} refunded on the charge of ${day}.`,
  request: (amount: string, order?: string): string =>
    `Your request for ${amount}${order ? ` on ${order}` : ""}`,
  refundStatus: {
    being_offered: "is waiting for your answer",
    offered: "is waiting for your answer",
    accepted: "is recorded, and not paid yet",
    awaiting_approval: "is waiting for approval, and not paid yet",
    paying: "is recorded, but I cannot confirm the payment yet",
    pending: "is with the payment provider, and not confirmed yet",
    succeeded: "has been refunded",
    declined: "was closed when you declined the offer",
    expired: "lapsed before it was accepted",
    rejected: "was not approved",
    failed: "could not be paid",
  } satisfies Record<OfferSource["status"], string>,
};

export type Sentences = typeof english;

const spanish: Sentences = {
  hello: "¡Hola! Puedo ayudarle con pedidos, devoluciones, facturación y dudas sobre la tienda.",
  aboutMe: "Soy el asistente automático de la tienda.",
  welcome: "De nada. Escriba de nuevo si necesita algo más.",
  allRight: "De acuerdo. Escriba de nuevo si necesita algo más.",
  tellMore: "¿En qué puedo ayudarle?",
  takeYourTime: "Tómese su tiempo. Escriba de nuevo cuando lo haya decidido.",
  sorry: "Lamento las molestias.",
  notUnderstood: "Lo siento, no le he entendido.",
  offTopic: "Solo puedo ayudar con esta tienda: pedidos, devoluciones, facturación y ayuda.",
  dontKnow: "Lo siento, no encuentro la respuesta en nuestros artículos de ayuda.",
  noAnswerTo: (question) => `No he encontrado respuesta a «${question}».`,
  cannotHelp: "Lo siento, eso no puedo hacerlo desde aquí.",
  signIn: "Solo puedo ver sus datos si inicia sesión. Inicie sesión y escriba de nuevo.",
  signedIn: "Gracias, ya ha iniciado sesión.",
  gotFile: "Gracias por el archivo. ¿Qué desea que haga?",
  noted: "He tomado nota de su solicitud.",
  found: (facts) => `Esto es lo que he encontrado: ${facts}`,

  wantPerson: "¿Quiere que le ayude una persona?",
  whichRecord: "¿A cuál se refiere?",
  whichItem: "¿A cuál de estos artículos se refiere?",
  checkId: "¿Puede comprobar el número?",
  wantOffer: "¿Todavía le interesa?",
  whichVariant: "¿Cuál prefiere en su lugar?",
  whichAddress: "¿Cuál es la nueva dirección? Escríbala así: calle, ciudad, código postal, país.",
  whichOrder:
    "¿Cuáles son el número del pedido y el correo con el que se hizo? También puede iniciar sesión.",
  whatIsWrong: "¿Está dañado, es un artículo equivocado o no ha llegado?",

  notFound: (id) => `No encuentro ${id} en su cuenta.`,
  cannotTell: "Lo siento, no consigo saber a cuál se refiere.",
  noSuchItem: "No encuentro ese artículo en sus pedidos.",
  noMatch: (order) => `Eso no coincide con el pedido ${order}.`,
  inOrder: (order) => `En el pedido ${order} hay más de un artículo que encaja.`,
  oneItem: "Atiendo los artículos de uno en uno.",
  noSuchOrder: "No encuentro ningún pedido con ese número y ese correo.",
  noSuchMethod: "No sé cuál de sus métodos de pago guardados es ese.",
  andMore: "Si no está en la lista, indíqueme su número.",
  none: {
    order: "No veo pedidos en su cuenta.",
    charge: "No veo cargos de ese tipo en su cuenta.",
    invoice: "No veo facturas en su cuenta.",
    subscription: "No veo suscripciones en su cuenta.",
  },

  order: (name) => `El pedido ${name}`,
  orderStatus: {
    placed: "aún no se ha enviado",
    shipped: "está en camino",
    delivered: "se entregó",
    cancelled: "figura como cancelado",
  },
  on: (day) => `el ${day}`,
  expected: (day) => `Su llegada está prevista para el ${day}.`,
  overdue: (day) => `Su llegada estaba prevista para el ${day}, así que lleva retraso.`,
  tracking: (number) => `El número de seguimiento es ${number}.`,
  trackAt: (url) => `Puede seguirlo en ${url}`,
  addressIsFixed: "Ya es tarde para cambiar aquí su dirección.",

  inStockAt: (price) => `Disponible por ${price}`,
  outOfStock: "Agotado",
  moreVariants: "Hay más opciones además de estas.",
  inStockAs: (name) => `Tenemos ${name} en estas otras opciones.`,
  noVariants: (name) => `No veo ninguna otra opción de ${name} disponible.`,

  charge: (amount, day) => `Un cargo de ${amount} del ${day}`,
  chargeStatus: {
    succeeded: "se cobró",
    uncaptured: "está autorizado, y aún sin cobrar",
    pending: "sigue pendiente",
    failed: "falló",
  },
  paysFor: (what) => `Corresponde a ${what}.`,
  failedBecause: (reason) => `El motivo registrado es: ${reason}.`,
  disputed: "Está en disputa.",
  nothingTaken: "No se cobró nada, así que no hay nada que devolver.",
  noFailure: "No veo ningún pago fallido en su cuenta.",
  failureQuery: "pago fallido",
  noDuplicate: "He revisado sus cargos y no hay ningún duplicado. Estos son los últimos:",
  invoice: (id, amount, day) => `La factura ${id} de ${amount}, con fecha ${day},`,
  invoiceStatus: {
    open: "está sin pagar",
    paid: "está pagada",
    void: "no tiene validez",
    uncollectible: "figura como incobrable",
  },
  stillOwed: (amount) => `Una parte está pagada, y quedan ${amount} por pagar.`,
  dueOn: (day) => `Vence el ${day}.`,
  copyAt: (url) => `Tiene una copia en ${url}`,
  nothingDue: "Ninguna de sus facturas recientes está pendiente.",
  plan: (plan, price, interval) => `Su suscripción ${plan} cuesta ${price} ${interval}.`,
  interval: { day: "al día", week: "a la semana", month: "al mes", year: "al año" },
  renewsOn: (day) => `Se renueva el ${day}.`,
  lastDay: (day) => `Su último día es el ${day}.`,
  paused: "Está en pausa.",
  incomplete: "Aún no está activa: falta su primer pago.",
  pastDue: "Tiene un pago atrasado.",
  cannotChangePlan: "Yo no puedo cambiar un plan.",

  cannotWithdraw: "No puedo retirar una solicitud que ya ha aceptado.",
  queries: {
    timing: "cuánto tarda un reembolso",
    fee: "devolución tardía",
    window: "plazo de devolución",
    ending: "cancelar suscripción",
  },
  noRefunds: "No veo ningún reembolso registrado para eso.",
  refundedOn: (amount, day) => `Se han reembolsado ${amount} del cargo del ${day}.`,
  request: (amount, order) => `Su solicitud de ${amount}${order ? ` por ${order}` : ""}`,
  refundStatus: {
    being_offered: "espera su respuesta",
    offered: "espera su respuesta",
    accepted: "está registrada y aún no se ha pagado",
    awaiting_approval: "espera aprobación y aún no se ha pagado",
    paying: "está registrada, pero aún no puedo confirmar el pago",
    pending: "está en manos del proveedor de pagos, aún sin confirmar",
    succeeded: "se ha reembolsado",
    declined: "se cerró cuando rechazó la oferta",
    expired: "caducó antes de aceptarse",
    rejected: "no fue aprobada",
    failed: "no se pudo pagar",
  },
};

export function sentencesFor(language: string): Sentences {
  return language === "es" ? spanish : english;
}

/** These ask for a detail of a request whose record is settled, or is out of a guest's reach. */
export const DETAILS = ["whichVariant", "whichAddress", "whichOrder", "whatIsWrong"] as const;
const QUESTIONS = [
  "wantPerson",
  "whichRecord",
  "whichItem",
  "checkId",
  "wantOffer",
  ...DETAILS,
] as const;

export type Question = (typeof QUESTIONS)[number];

/** Which of the stub's questions a reply asked, in whichever language. */
export function questionIn(reply: string): Question | undefined {
  return QUESTIONS.find((name) => reply.includes(english[name]) || reply.includes(spanish[name]));
}

export function numbered(choices: string[]): string {
  return choices.map((choice, index) => `\n${index + 1}. ${choice}`).join("");
}
