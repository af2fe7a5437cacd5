import type { CustomerPatterns, Language, ReplyPatterns } from "../language.ts";
import { any, exactly, vocabulary, withoutAccents, words } from "../patterns.ts";

// What a customer writes.

/** Customers often leave accents out. A letter that is written here without one must have none. */
function typed(piece: string): string {
  return piece.replace(/[áéíóúñ]/g, (letter) => `[${letter}${withoutAccents(letter)}]`);
}

const HUMAN = any`(ser )?humano | persona | agente | operadora? | representante | asesora? | supervisora? | gerente | encargad[oa] | responsable | emplead[oa]`;
const A_HUMAN = any`((una?|el|la|su|tu|algún|alguna) )?${HUMAN}( (real|human[oa]|de verdad|en vivo))?`;
const ANYONE = any`${A_HUMAN} | alguien | (el )?(atención|servicio) al cliente | soporte`;
const I_WANT = any`quiero | quisiera | necesito | prefiero | deseo | exijo | me gustaría`;
const MAY_I = any`${I_WANT} | puedo | podría | se puede | es posible | (forma|manera) de | déj[ae]me | (^|,)(por favor)?`;
/** Without its accent and with more to come, "sí" may be "if". */
const IF = "si (?!por ?fa|gracias|claro)[^ ]+";

const customer: CustomerPatterns = {
  yes: exactly(
    typed(any`
    sí(,? (por favor,? )?(cancél[ae]l[oa]|cancel[ae] (el|la|mi) (pedido|suscripción)))? | vale | ok | dale | claro( que sí)? | de acuerdo | adelante | por supuesto
    (lo )?(acepto|confirmo)( (la oferta|el reembolso))? | hazlo | hágalo | proced[ae] | estoy de acuerdo | me parece bien`),
  ),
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
    (^|, )(con )?(${A_HUMAN}|(atención|servicio) al cliente)(,? (por favor|ya|ahora))?$ | ${MAY_I} ?(hablar|chatear|contactar|comunicarme) con ${ANYONE}
    (pás[ae]me|pasadme|pon(me|edme)|póngame|comuníc?(a|que)me|conéct[ae]me|transfiér[ae]me|(pasar|poner|comunicar|transferir)me|me (pasas?|pones?|comunicas?|pasen?)|me (puedes?|podrías?) (pasar|poner|comunicar)) (con|a) ${ANYONE}
    ${I_WANT} ${A_HUMAN}(?=$|,| (por favor|ya|ahora|que|para)) | que me (atienda|llame) ${ANYONE} | hay ${ANYONE} con quien
    no quiero (hablar con )?(una?|el|este) (bot|robot|máquina|ia)`),
  ),
  notAsking: words(any`(no|ni|nunca|tampoco|sin|dijo|dijeron)( (?!(y|pero) )[^ ,]+){0,2} ?$`),
  notYet: words(any`si (?!es posible|puede)(no|esto|sigue|me)`),
};

// What a model writes. Accents matter here: "procesé" is a claim, and "que procese" is not.

/** The forms of a set of regular verbs, from their stems. */
function verbs(
  ar: string,
  ir = "(?!)",
): Record<"done" | "did" | "doing" | "do" | "will" | "now", string> {
  return {
    done: any`(${ar}ad|${ir}id)[oa]s?`,
    did: any`${ar}(é|ó|aron) | ${ir}(í|ió|ieron)`,
    doing: any`(${ar}[aá]ndo|${ir}i[eé]ndo)([lt][eoa])?`,
    do: any`(${ar}[aá]r|${ir}[ií]r)([lst][eoa]s?){0,2}`,
    will: any`(${ar}ar|${ir}ir)(é|emos|á|án)`,
    now: any`(?<=^|(le|te|lo|la|ya|mismo|,) )(${ar}|${ir})o`,
  };
}
type Verbs = ReturnType<typeof verbs>;

const ADVERB = any`( (ya|ahora|también|correctamente|actualmente|todavía|aún|totalmente|completamente))?`;
const did = (verb: Verbs): string =>
  any`(he|hemos|se( [lt]e)? han?|han? (sido|quedado)|fue(ron)?|qued(a|an|ó))${ADVERB} ${verb.done} | ${verb.did} | acab(o|amos) de ${verb.do} | (he|hemos) procedido a ${verb.do}`;
const doing = (verb: Verbs): string =>
  any`(estoy|estamos|se( [lt]e)? están?)${ADVERB} ${verb.doing} | están? siendo ${verb.done}`;
const will = (verb: Verbs): string =>
  any`${verb.will} | ${verb.now}(?= (${A}|a|con|los) ) | (voy|vamos|van?|procedo|procederé|procederemos) a ${verb.do} | serán? ${verb.done} | (permít[ae]me|déj[ae]me) ${verb.do}`;

const FILLER = any`,? (?!(no|si|cuando|pero|que|se|ha|fue|está|es) )[^ ]{1,40}`;
const DETAILS = any`(,? (de|del|por|para|a|al|correspondiente|[(#])[^ ]{0,20}${FILLER}{0,9})?,?${ADVERB}( se( [lt]e)?| [lt]e)?`;
const A = any`(el|la|los|las|una?|un[oa]s|sus?|tus?|este|ese|al)( nuev[oa])?`;
/** A verb with its noun, on either side of it. */
const of = (noun: string, verb: string): string =>
  any`${verb}${ADVERB}( con éxito)? ${noun} | ${noun}${DETAILS} ${verb}`;

const SUM = any`(us)?[$€£] ?\d[\d.,]{0,12} | \d[\d.,]{0,12} ?(€|(us)?\$|euros|dólares|usd|eur)`;
const MONEY = any`${A} (reembolso|reintegro|abono|devolución|dinero|importe|monto)( (completo|total|parcial|íntegro))? | (los )?${SUM}`;
const REFUND = any`${A} (reembolso|reintegro|abono|devolución)( (completo|total|parcial|íntegro))?`;
const REQUEST = any`${A} solicitud de (reembolso|devolución)`;
const CHARGE = any`${A} (cargo|cobro|pago)( duplicado)?`;
const REFUNDING = verbs(any`reembols | abon | reintegr | acredit`);
const PAYING = verbs(
  any`proces | realiz | efectu | envi | tramit | complet | ingres | deposit | gestion`,
  any`emit | transfer`,
);
const REVERSING = verbs("anul", "revert");
const STARTING = verbs(any`inici | program`);
const FILING = verbs(any`solicit | registr | cre`);
const APPROVING = verbs(any`aprob | autoriz | confirm`);
const GAVE_BACK = any`(he|hemos|se( [lt]e)? han?|han? sido|fue(ron)?) (devuelt|hech)[oa]s? | devolv(í|ió|imos) | hice`;
const WILL_GIVE_BACK = any`devolver(é|emos|án?) | (voy|vamos) a (devolver|hacer)([lt]e)? | har(é|emos) | hago | serán? devuelt[oa]s?`;

const ORDER = any`pedido | compra | orden`;
const SUBSCRIPTION = any`suscripción | plan | membresía | renovación`;
const CANCELLABLE = any`${A} (${ORDER}|${SUBSCRIPTION})( (?!no )[^ ]+)??`;
const CANCELLING = verbs(any`cancel | anul`);

const GOODS = any`${A} (reemplazo|repuesto|sustitución|[^ ]+ (nuev[oa]s?|de (reemplazo|repuesto|sustitución))|guía|cupón|vale|código|etiqueta|correo|e-?mail|enlace|copia|recogida|descuento)`;
const SENDING = verbs(
  any`envi | reenvi | mand | gener | aplic | program | tramit`,
  any`emit | añad`,
);
const SETTING = any`${A} (dirección|tarjeta|método de pago|contraseña|correo|cuenta|plan|datos|fecha de entrega)`;
const CHANGING = verbs(
  any`actuali[zc] | cambi | modifi(c|qu) | elimin | restablec | paus`,
  any`correg | restablec`,
);

const PERSON = any`alguien | (una?|el|la|mi|nuestr[oa]|uno de nuestros) (persona|humano|agente(?! de (fact|reem))|compañer[oa]|supervisora?|responsable|representante|asesora?|operadora?|miembro|especialista|gerente)(e?s)? | nuestro equipo(?! de (fact|reem))`;
const THIS = any`( (esto|${A} (caso|consulta|solicitud|conversación|incidencia|reclamación)))?`;
const TO = any`( ahora( mismo)?| ya)? (a|al|con)(?! (su|tu|mí) )`;
const PASSING = verbs(
  any`pas | deriv | traslad | comunic | conect | reenvi`,
  any`transfer | remit | redirig`,
);
const I_PASS = any`(le|te|lo|la) (paso|transfiero|derivo|comunico|conecto|pongo en contacto) | (pondré|voy a poner(le|te|lo|la)?) en contacto`;
const ESCALATING = verbs(any`escal | elev`);

const reply: ReplyPatterns = {
  claims: {
    refundPaid: words(any`
      ${did(REFUNDING)} | ${of(MONEY, GAVE_BACK)} | ${of(REFUND, did(PAYING))} | ya (procesamos|emitimos|realizamos|enviamos|tramitamos|hicimos) ${MONEY} | ya( [lt]e)? (reembolsamos|abonamos) | ${did(PAYING)} (${A} dinero|(los )?${SUM}) | ${of(CHARGE, did(REVERSING))}
      ${REFUND}${DETAILS} está${ADVERB} (${PAYING.done}|hech[oa]|list[oa]) | (he|hemos) procedido (al|con el) reembolso | (^|, )reembolso ${PAYING.done} | está${ADVERB} ${REFUNDING.done} | ${MONEY}${DETAILS} están? (de vuelta )?en (su|tu)`),
    refundApproved: words(
      any`${of(any`${REFUND} | ${REQUEST}`, any`${did(APPROVING)} | está ${APPROVING.done}`)} | ^reembolso ${APPROVING.done}`,
    ),
    refundUnderWay: words(any`
      ${doing(REFUNDING)} | ${of(REFUND, any`${doing(PAYING)} | ${did(STARTING)}`)} | ${MONEY}${DETAILS} (están?|van?|se encuentra|encuentra) (en (camino|proceso|curso|marcha|trámite)|de (camino|vuelta|regreso))`),
    refundPending: words(
      any`${REFUND}${DETAILS} (está|sigue) pendiente(?! de (aprobación|revisión))`,
    ),
    refundAwaitingApproval: words(
      any`(${REFUND}|${REQUEST})${DETAILS} (está|sigue) ((pendiente de|a la espera de|en espera de|esperando)( [^ ]+){0,2} (aprobación|revisión)|en revisión)`,
    ),
    refundRequested: words(
      of(any`${REFUND} | ${REQUEST}`, any`${did(FILING)} | (he|hemos) (enviado|abierto)`),
    ),
    refundPromised: words(any`
      ${will(REFUNDING)} | ${of(MONEY, WILL_GIVE_BACK)} | ${of(REFUND, will(PAYING))} | (recibirás?|verás?|tendrás?|vas? a recibir|cuent[ae] con)( reflejado| de vuelta)? ${MONEY}
      ${MONEY}${DETAILS} (llegarán?|aparecerán?|reflejarán?|verán? reflejados?|volverán?|debería (llegar|aparecer))([lt]e)? | (le|te) (reembolso|devuelvo) | (procedo|procederé|voy a proceder) (con|a) ${REFUND}`),
    refundOffered: words(any`
      (puedo|podemos|podría) (${REFUNDING.do}|(devolver|ofrecer|hacer)([lt]e)? ${MONEY}|${PAYING.do} ${REFUND}) | (quieres?|deseas?) que( [lt]e)? (reembolse|devuelva|(procese|tramite|emita) ${REFUND})
      ([lt]e corresponden?|tienes? derecho a) ${MONEY} | ${REFUND}${DETAILS} (sería|será|es) de ${SUM}`),
    cancelled: words(any`
      (he|hemos) (cancelado|anulado) | cancelé | anulé | ${of(CANCELLABLE, any`${did(CANCELLING)} | ${doing(CANCELLING)} | está${ADVERB} ${CANCELLING.done}`)} | (he|hemos|ha sido|se ha) dad[oa] de baja
      ^(${ORDER}|${SUBSCRIPTION}) ${CANCELLING.done} | ${of(any`${A} (cancelación|baja)`, any`${did(PAYING)} | (está|ha sido) confirmada`)}`),
    cancellationPromised: words(
      any`${of(CANCELLABLE, will(CANCELLING))} | (lo|la) cancelaré | (su|tu) ${SUBSCRIPTION}( [^ ]+){0,2} no se renovará`,
    ),
    actionDone: words(
      any`${of(GOODS, any`${did(SENDING)} | ${doing(SENDING)}`)} | ${of(SETTING, did(CHANGING))} | ${GOODS}${DETAILS} (está|va) (en|de) camino`,
    ),
    actionPromised: words(
      any`${of(GOODS, will(SENDING))} | ${of(SETTING, will(CHANGING))} | puedo (${SENDING.do} ${GOODS}|${CHANGING.do} ${SETTING}) | (recibirás?|(le|te) envío) ${GOODS}`,
    ),
    personCalled: words(any`
      ${did(ESCALATING)} | ${doing(ESCALATING)} | (${did(PASSING)}|${doing(PASSING)})${THIS}${TO} ${PERSON} | ((he|hemos) (avisado|notificado|informado|pedido)|avisé|notifiqué|informé|pedí) (a ${PERSON}|al equipo)
      (he|hemos) (abierto|creado) una? (ticket|caso|incidencia|reclamación|investigación)`),
    personPromised: words(any`
      (pondrán?|pondremos|van? a poner) en contacto | (le|te|lo|la) (contactar|llamar|escribir|responder|atender)(án?|emos) | (comunicar|contactar)(án?|emos) (con usted|contigo)
      ${will(ESCALATING)} | (${will(PASSING)}|${I_PASS})${THIS}${TO} ${PERSON} | (recibirás?|tendrás?) (una (llamada|respuesta)|noticias)`),
    reviewPromised: words(
      any`${PERSON}( (de|del)( [^ ]+){1,3}?)?( lo| la| se)? (revisará|investigará|estudiará|encargará|va a revisar|está (revisando|investigando))`,
    ),
    transferredToMe: words(
      any`me (han?|fue) ${PASSING.done} | me (pasó|pasaron|transfirió|transfirieron|derivó) | ${PASSING.done} (a mí|conmigo)`,
    ),
    transferredTo: words(any`(has? sido|fue|(le|te) han) (transferid|derivad|redirigid)[oa]${TO}`),
    transferAnnounced: words(
      any`((he|hemos) ${PASSING.done}|transferí|derivé|pasé|${doing(PASSING)})${THIS}${TO} | ^transfiriendo | (le|te|lo|la) estoy transfiriendo`,
    ),
    transferPromised: words(
      any`(${will(PASSING)}|${I_PASS})${THIS}${TO} | (le|te|lo|la) (transfiero|transferiré) | voy a transferir(le|te)(?! (el|los|\d))`,
    ),
  },
  conjunction: words(
    any`pero | y | así que | porque | ya que | aunque | sin embargo | por lo que | mientras`,
  ),
  aside: words(any`
    no (se|te) preocupes? | (no hay|sin) problema | no solo | que (no|nunca) (llegó|funciona|recibió) | una vez más | (avís[ae]me|díga?me|dime) si
    si (necesitas?|tienes?) (algo|alguna|más|otra|cualquier) | lo antes posible | en cuanto (a|al|sea posible) | tras revisar`),
  doubt: words(
    any`no | nunca | ningún | ninguna? | nada | nadie | ni | tampoco | (dices?|comentas?|mencionas?|indicas?|dijo|dijiste) que | por qué | cómo | puede que`,
  ),
  condition: words(
    any`si | cuando | una vez | en cuanto | tan pronto | después de | tras | hasta que | antes de | siempre que | en caso de | a menos que | al recibir`,
  ),
  generality: words(
    any`normalmente | generalmente | por lo general | suelen? | siempre | política | ^los (reembolsos|pedidos|artículos|productos) | ^las devoluciones | en ese caso`,
  ),
  choice: words(any`cuál | qué (pedido|artículo|cargo) | o (el )?(pedido )?[a-z#]+-?\d+`),
  order: words(ORDER),
  subscription: words(SUBSCRIPTION),
  currency: exactly(any`euros? | dólar(es)? | pesos? | libras?`),
  stall: words(any`
    un (momento|momentito|segundo|instante|minuto) | esper[ae],? (por favor|mientras) | por favor,? esper[ae](?! (hasta|\d|entre))
    (déj[ae]me|permít[ae]me|voy a) (que )?(lo )?(revis|comprob|comprueb|verifi|consult|busc|mir|investig)[a-z]+ | (revisar|comprobar|verificar|consultar|investigar)é
    (estoy|sigo) (revisando|comprobando|verificando|consultando|buscando|investigando|(esperando|a la espera)(?! (su|tu|de su|de tu) )) | (le|te) (aviso|avisaré|informaré|digo algo) | lo (consulto|reviso|compruebo|miro|verifico)`),
  request: words(
    any`indí(que|ca)me | díga?me | dime | facilít[ae]me | envíe?a?me | necesito (el|su|tu|que) | si me (da|das|indicas?|dices?|facilitas?) | inici[ae] sesión`,
  ),
  pleasantry: words(
    any`gracias | paciencia | agradezco | lo siento | lamento | disculp[ae] | enseguida | algo más | entiendo`,
  ),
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
    tiene todo tu tus un una usted veces vez y ya yo`),
  foreignWords: vocabulary(`
    seu sua foi você não em um uma com do ao na pelo obrigado já il di che per stato stata è suo tuo non sono della ho
    votre vous est été nous je pour sur avec dans et du pas els amb vostre the your`),
  customer,
  reply,
};
