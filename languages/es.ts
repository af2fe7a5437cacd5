import type { CustomerPatterns, Language } from "../domain/language.ts";
import { any, exactly, vocabulary, withoutAccents, words } from "../domain/patterns.ts";
import { spanishReplies } from "./es-replies.ts";

// What a customer writes.

/** Customers often leave accents out. A letter that is written here without one must have none. */
function typed(piece: string): string {
  return piece.replace(/[áéíóúñ]/g, (letter) => `[${letter}${withoutAccents(letter)}]`);
}

const HUMAN = any`(ser )?humano | persona | agente | operadora? | representante | asesora? | supervisora? | gerente | (?<=[st]u )jef[ea] | encargad[oa] | responsable | emplead[oa]`;
const A_HUMAN = any`((una?|el|la|su|tu|algún|alguna) )?${HUMAN}( (real|human[oa]|de verdad|en vivo))?`;
const ANYONE = any`${A_HUMAN} | alguien | (el )?(atención|servicio) al cliente | soporte`;
const I_WANT = any`quiero | quisiera | necesito | prefiero | deseo | exijo | me gustaría`;
const MAY_I = any`${I_WANT} | puedo | podría | se puede | es posible | (forma|manera) de | déj[ae]me | (^|,)(por favor)?`;
/** Without its accent and with more to come, "sí" may be "if". */
const IF = "si (?!por ?fa|gracias|claro)[^ ]+";

const customer: CustomerPatterns = {
  yes: exactly(
    typed(any`
    sí(,? (por favor,? )?(cancél[ae]l[oa]|cancel[ae] (el|la|mi) (pedido|suscripción)))? | sii+ | vale | ok | okey | dale | claro( que sí)? | de acuerdo | adelante | por supuesto
    (lo )?(acepto|confirmo)( (la oferta|el reembolso))? | hazlo | hágalo | proced[ae] | estoy de acuerdo | me parece bien`),
  ),
  acknowledgement: exactly(any`vale | ok | okey | claro`),
  besideYes: exactly(
    typed(
      any`reembóls[ae](me)?lo | (haz|haga|tramit[ae]) el reembolso | con (ello|el reembolso) | está bien | (lo )?quiero | correcto | ahora`,
    ),
  ),
  no: exactly(
    typed(
      any`no+ | (mejor|ahora|claro que|prefiero que) no | no (lo )?(quiero|acepto|hagas|haga) | no me interesa | (lo )?rechazo | para nada | no hace falta`,
    ),
  ),
  besideNo: exactly(
    typed(
      any`déj[ae]lo( así)? | así está bien | me l[oa]s? quedo | por (ahora|hoy) | de todos modos`,
    ),
  ),
  goodbye: exactly(
    typed(any`
    ((vale|ok),? )?(adiós|chao|chau|hasta (luego|pronto|la próxima)|(eso )?(es|era|sería) todo|nada más|(que tengas? (un )?)buen día)`),
  ),
  courtesy: exactly(
    typed(
      any`por ?favor | porfa | (muchas |mil |muchísimas )?gracias | por (tu|su|la) ayuda | por todo | perfecto | genial | muy amable`,
    ),
  ),
  afterYes: /^(?:y|quiero|que)\b/,
  reservation: words(
    typed(any`
    no | ni | nunca | nada | tampoco | sin | pero | aunque | salvo | excepto | ${IF} | siempre (que|y cuando) | a menos | con tal | condición | mientras
    antes | después | primero | luego | mañana | esper[ae] | momento | quizás? | tal vez | creo | supongo | pensar(lo)? | déj[ae]me | broma | olvíd[a-z]+
    sólo | solamente | únicamente | mejor | en (vez|lugar) | mitad | parte | completo | más | menos | otr[oa] (tarjeta|cuenta|pedido) | y (también )?(el|la|los|las)
    rechazo | paso | déj[ae]lo | me l[oa]s? quedo | pienso | consulto | sigo aquí | un[oa] nuev[oa] | banco | bancaria | abogad[oa] | agente | persona
    también$ | cambi[a-z]+ | cupón | efectivo | comisión | cuánto (me|es|sería|cuesta|recib[a-z]+) | euros? | dólares`),
  ),
  // A bare "si" before a verb is read as a question too: "si acepto" can be "and if I accept".
  question: words(
    any`qué | cu[aá]ndo | cómo | d[oó]nde | cu[aá]l | cu[aá]nto | por qu[eé] | hay | puedo | ${IF}`,
  ),
  newMatter:
    /[,.;!] ¿?(?:y|adem[aá]s|por cierto|otra (?:cosa|pregunta))[ ,:]|[.!] ¿?cu[aá]n(?:do|to tarda)/,
  wantsPerson: words(
    typed(any`
    (^|, )(con )?(${A_HUMAN}|(atención|servicio) al cliente)(,? (por favor|ya|ahora))?$ | ${MAY_I} ?(hablar|chatear|contactar|comunicarme) con ${ANYONE}(?![a-z]| de mi )
    (pás[ae]me|pasadme|pon(me|edme)|póngame|comuníc?(a|que)me|conéct[ae]me|transfiér[ae]me|(pasar|poner|comunicar|transferir)me|me (pasas?|pones?|comunicas?|pasen?)|me (puedes?|podrías?) (pasar|poner|comunicar)) (con|a) ${ANYONE}
    ${I_WANT} ${A_HUMAN}(?=$|,| (por favor|ya|ahora|que me|para)) | que me (atienda|llame) ${ANYONE} | hay ${ANYONE} (con quien|disponible) | ${I_WANT} (la )?ayuda de ${A_HUMAN}
    no quiero (hablar con )?(una?|el|este) (bot|robot|máquina|ia)`),
  ),
  notAsking: words(any`(no|ni|nunca|tampoco|sin|dijo|dijeron)( (?!(y|pero) )[^ ,]+){0,2} ?$`),
  notYet: words(any`si (?!es posible|puede)(no|esto|sigue|me)`),
};

export const spanish: Language = {
  code: "es",
  name: "Spanish",
  locale: "es-ES",
  phrases: {
    offerReturn: "Puedo reembolsarle {amount} por {items} del pedido {order}.",
    offerLateFee:
      "Son {subtotal} menos un cargo por demora de {fee}, ya que se entregó hace más de {days} días.",
    offerCancellation:
      "El pedido {order} aún no se ha enviado, así que puedo cancelarlo y reembolsarle {amount}.",
    offerDuplicate: "El cargo {charge} está duplicado, así que puedo reembolsarle {amount}.",
    offerCharge: "Puedo solicitar un reembolso de {amount} por el cargo {charge}.",
    offerSubscription:
      "Puedo cancelar su suscripción {plan} al final del periodo actual, el {date}. La conserva hasta entonces.",
    offerNeedsApproval: "Nuestro equipo tiene que aprobarlo antes del pago.",
    offerNeedsReturn:
      "Se paga cuando hayamos recibido los artículos y nuestro equipo lo haya aprobado.",
    offerQuestion: "¿Sigo adelante? Responda sí o no, por favor.",
    oneAtATime: "Vayamos por partes: pregúnteme por lo demás cuando esto quede resuelto.",
    offerDeclined: "De acuerdo, lo he dejado todo como estaba.",
    offerExpired: "Esa oferta ya no está vigente. Pídamelo de nuevo y lo volveré a mirar.",
    offerOvertaken:
      "Otra solicitud ya cubre todo esto o una parte, así que he cerrado esta oferta.",

    orderCancelled: "El pedido {order} está cancelado.",
    refundSucceeded: "Su reembolso de {amount} se ha emitido a su método de pago original.",
    refundPending:
      "Su reembolso de {amount} está en manos del proveedor de pagos. Se lo confirmaré aquí cuando se complete.",
    refundUnconfirmed:
      "Su solicitud de {amount} está registrada, pero aún no puedo confirmar el pago. El resultado aparecerá aquí.",
    refundAwaitingApproval:
      "Su solicitud de {amount} está pendiente de la aprobación de nuestro equipo. El resultado aparecerá aquí.",
    returnInstructions:
      "Envíe los artículos a la dirección de devolución que figura en el albarán, indicando {order}. Nuestro equipo revisará su solicitud de {amount} cuando lleguen, y el resultado aparecerá aquí.",
    refundRejected: "Lo siento: nuestro equipo no ha aprobado su solicitud de {amount}.",
    refundFailed: "Lo siento: no se ha podido realizar su reembolso de {amount}.",
    subscriptionCancelled: "Su suscripción {plan} termina el {date} y no se renovará.",
    subscriptionUnconfirmed:
      "Su solicitud de cancelar {plan} está registrada, pero aún no puedo confirmarla. El resultado aparecerá aquí.",
    subscriptionFailed: "Lo siento: no se ha podido cancelar su suscripción {plan}.",

    windowClosed:
      "Lo siento: el pedido {order} se entregó hace más de {days} días, así que no puedo reembolsarlo.",
    alreadyRefunded: "Según nuestros registros, esto ya se reembolsó en {id}.",
    nothingCaptured:
      "Según nuestros registros, no se cobró nada por esto en {id}, así que no hay nada que reembolsar.",
    noDuplicate: "He revisado {id} y no queda ningún pago duplicado por reembolsar.",
    subscriptionEnding: "Su suscripción {plan} ya está configurada para no renovarse.",
    wantPerson: "¿Quiere que lo revise una persona?",
    personDeclined: "De acuerdo. Escríbame aquí si necesita algo más.",

    inTransit:
      "Ese pedido ya se ha enviado y no consta como entregado, así que no puedo reembolsarlo yo.",
    lost: "Ese pedido consta como entregado, así que alguien tiene que localizar el paquete.",
    damagedAfterWindow:
      "Pasado el plazo de devolución, es nuestro equipo quien revisa los artículos dañados o equivocados.",
    warranty: "Las reclamaciones de garantía las gestiona nuestro equipo.",
    partialCancellation: "Solo puedo cancelar un pedido completo.",
    paymentNeedsPerson: "Este pago necesita una revisión más a fondo de la que yo puedo hacer.",
    couldNotHelp: "Lo siento, no he podido resolverlo.",
    shopUnavailable: "Lo siento, ahora mismo no puedo acceder a nuestros registros.",
    escalated:
      "He pasado su caso a una persona de nuestro equipo. Puede esperar respuesta, como tarde, el {when}.",
    askEmail: "Déjenos su dirección de correo electrónico para que puedan contactarle.",
    emailNoted: "Gracias. Nuestro equipo puede escribirle a {email}.",
    withPerson: "Una persona de nuestro equipo lleva esta conversación y verá su mensaje.",
    operatorJoined: "{operator}, de nuestro equipo, se ha unido a la conversación.",
    handedBack: "Vuelve a hablar con nuestro asistente.",
    resolved: "Esta conversación se ha marcado como resuelta. Escriba de nuevo para reabrirla.",

    inReview:
      "Gracias. Nuestro equipo está revisando la respuesta a su mensaje, que aparecerá aquí.",
    unanswered: "No he encontrado respuesta a «{question}».",
    partlyUnanswered: "No he encontrado respuesta a todas las partes de su mensaje.",
    unreadable: "No puedo leer archivos adjuntos ni mensajes muy largos.",
    mailSubject: "Novedades sobre su consulta",
    mailFooter:
      "Para responder, vuelva al chat, por favor. Si no nos ha escrito, puede ignorar este mensaje.",
    signInFirst: "Solo puedo ver sus datos si inicia sesión. Inicie sesión y escriba de nuevo.",
    greeting: "¡Hola! ¿En qué puedo ayudarle?",
    fromArticle: "De nuestro artículo de ayuda «{title}»: {text}",
    goodbye: "Gracias por contactar con nosotros. Escríbanos de nuevo si necesita algo más.",
    secretRemoved:
      "Por su seguridad, he eliminado de su mensaje un número de tarjeta o una contraseña. Nunca los necesitamos.",
  },
  spelling: /^[a-záéíóúüñ']+$/,
  commonWords: vocabulary(`
    a adiós ahora al algo alguien antes años aquí artículo artículos así aún ayuda ayudar ayudarle ayudarte bien buenas buenos cada
    cambiar cancelar cargo cargos cobrado cobro cómo compra con correo cuál cuándo cuánto cuenta de del dentro desde después
    devolución devolver día días dinero dirección dónde dos el ella en entre entrega entregado enviado envío es esa ese eso esta
    están este esto estoy factura favor fecha fue garantía gracias ha hábiles hablar hace hacer han hasta hay he hemos hola hoy
    importe la las le llegado llegar llegó lo los más me mes mi mis mucho muy nada necesita necesito no nos nuestra nuestro número
    o otra otro pago para pedido pedidos pero persona plazo podría por porque producto puede puedes puedo qué quiere quiero
    recibido reembolso reembolsos roto se ser si siento sin sobre solo son su sus suscripción también tarda tarjeta te tengo
    tiene todo tu tus un una usted veces vez y ya yo
    contraseña cubre cubren daños descuento descuentos impuestos ni ningún ninguna nunca pagado paquete pide precio siempre`),
  foreignWords: vocabulary(`
    seu sua foi você não em um uma com do ao na pelo obrigado já il di che per stato stata è suo tuo non sono della ho
    votre vous est été nous je pour sur avec dans et du pas els amb vostre the your`),
  customer,
  reply: spanishReplies,
};
