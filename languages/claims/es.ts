import type { ReplyPatterns } from "../../domain/language.ts";
import { any, exactly, vocabulary, words } from "../../domain/patterns.ts";

// Grammar. Accents matter here: "procesé" is a claim, and "que procese" is not.

const L = "[a-záéíóúñ]";
const CLITICS = any`(me|te|se|nos|l[eoa]s?){0,2}`;
const PARTICIPLE = any`${L}+[aií]d[oa]s? | (devuelt|hech|puest|abiert|resuelt|escrit)[oa]s?`;
const GERUND = any`${L}+([aá]ndo|[iy][eé]ndo)${CLITICS}`;
const INFINITIVE = any`${L}*[aeiáéí]r${CLITICS}`;
const I_DID = any`(?!qué|esté|café|olvidé|aquí|así|ahí|allí)${L}{2,}(é(?<![aei]ré)|í) | generé | hice | hicimos | puse | pusimos | di | dimos | devolvimos`;
const FUTURE = any`${L}*(ar|er|ir|dr|br)(é|emos|á|ás|án)(?<!generé|queremos)`;
const gap = (most: number): string => `(?: [^ ]+){0,${most}}?`;

/** What an agent really can do, which is to look and to tell. Every other verb is a deed. */
const LOOK_OR_TELL = any`revis | comprob | comprueb | verifi | consult | busc | mir | v(e|i)(o|r|ré|sto|endo)?\b | encontr | locali | le(í|er|yendo) | entend | entiend | comprend | expli | ayud | necesit | recib
  pregunt | mencion | indi[cq] | coment | dec[ií]r | di(g|r|ch) | confirm | intent | trat | esper | podido | podr | sido | est(ar|ado) | ten(er|id|dr) | calcul | compar | detect | not(ad|é) | investig | analiz | aclar
  resum | detall | mostr | muestr | cuent | cont(ar|é)\b | gui | orient | agrade | tomado nota de [st]u (solicitud|mensaje) | pido | pedimos | compart | rueg | recom | recuerd | sugier | ofre[zc] | inform | avis(o|aré) | atend | equivo | confund | quer | quier | dese[oaé] | invit | echa | har(é|emos) (todo )?lo | dejo(?! con)`;
/** What the shop's own records say of an order or a payment. */
const RECORDED = any`entreg | cobr | pag | factur | rechaz | despach | recogid | devuelto al | prepar | retras | renov | (envi|realiz|proces|efectu|hech|emit|registr)${L}*(?= (el \d|por|con|a (la|su|tu) dirección|(su|tu|el|un) (único |solo )?(pedido|paquete|pago|cobro|cargo))|\W*$)`;
const DEED = `(?!${LOOK_OR_TELL}|${RECORDED})`;

// Subjects.

const SUM = any`(us)?[$€£] ?\d[\d.,]{0,12} | \d[\d.,]{0,12} ?(€|(us)?\$|euros|dólares|pesos|usd|eur)`;
const MONEY = any`${SUM} | dinero | importe | monto | fondos | plata | saldo | cantidad | diferencia | cost[oe] | precio | total | lo (que )?pag${L}+`;
const CHARGE = any`cargo | cobro | pago | transacción`;
const PURSE = any`(su|tu|la|el)${gap(1)} (tarjeta|cuenta|banco|extracto|método|medio|paypal|visa|bolsillo)`;
const NO_CHARGE = `(?<!(?:${CHARGE}|cobr${L}+|factura|pedido|retención).{0,60})(?!.{0,30}(?:cargo|cobr))`;
const GIVE_BACK = any`dev(ol|uel)${L}+ | regres${L}+ | restitu${L}+ | retorn${L}+ | recuper${L}+ | volver(á|án) | vuelven? | de (vuelta|regreso) | ingres(?!e\b)${L}+ | deposit${L}+ | liber${L}+`;
const REFUND = any`
  (?<!(política|equipo|agente|departamento|plazo|área|proceso|etiqueta|guía|dirección|opción|oferta) de )(re?embols(?!os|able)${L}+|devolución) | [st]us reembolsos | reint[eé]gr${L}+ | abon(?!os)${L}+ | acredit${L}+ | rev(ert(?=[ií])|irt|ers(?=ad|[éóoi]))${L}+ | compens${L}+ | (?<!de )crédito
  ${GIVE_BACK}${gap(3)} ${MONEY} | (${MONEY}|pago)${gap(6)} ${GIVE_BACK} | salió de nuestra cuenta | (el|su|tu|los|sus|tus) (dinero|fondos|plata) | (de vuelta|devuelto) (a|en) ${PURSE} | (te|le|se) lo (devuelvo|devolv${L}+|(he|hemos) devuelto)
  (anul|elimin|quit|retir|cancel)${L}+${gap(2)} ${CHARGE} | ${CHARGE}${gap(4)} (anul|elimin|retir|desaparec|devuelt)${L}+
  (recibir|tendr|ver|llegar|envi|transfer)${L}+${gap(2)} (${SUM}|importe|monto)${NO_CHARGE} | (${SUM}|importe|monto)${NO_CHARGE}${gap(4)} (camino|llegar${L}+|aparecer${L}+|(a|en) ${PURSE}) | reflejad[oa]s?${NO_CHARGE} | reflejará${NO_CHARGE}
  solicitud${gap(3)} (aprob|acept|autoriz)(ada|ó) | (aprob|autoriz)(ado|é|ó|aron) (su|tu|la) solicitud | (está|fue|sido) aprobad[oa] | l[oa] (han? )?aprob(aron|ado|ó)`;

const ORDER = any`pedido | compra | orden`;
const SUBSCRIPTION = any`suscripción | plan | membresía | renovación`;
const STOP = any`(desactiv|det[eu][nv]|suspend|finaliz|termin|paraliz|fren|cerr)${L}+`;
const CANCELLATION = any`
  (?<!(política|plazo|gastos) de )(cancel(?=[aáéoóe])(?!aciones|ed|ation)|anul)${L}+ | (de|la|su|tu) baja | ${STOP}${gap(2)} (${ORDER}|${SUBSCRIPTION}|envío) | (${ORDER}|${SUBSCRIPTION})${gap(4)} (${STOP}|sin efecto)
  no (se )?(renovará|renueva|va a renovar) | no${gap(2)} (volver${L}+ a cobrar${CLITICS}|cobrar${L}+ (más|de nuevo|nada más)) | no${gap(2)} más (cobros|cargos) | ya no (está|estás|tienes?) (suscrit|activ)${L}+ | ya no (se enviará|saldrá|[lt]e enviaremos)`;

const ACTION = any`
  reemplazo | repuesto | sustitución | (unos?|unas?|un)${gap(1)} nuev[oa]s?(?! (pedido|tarjeta|intento)) | cupón | un vale | código de descuento | etiqueta | guía de devolución | recogida | recolección | mensajero
  un (correo|e-?mail|enlace) | bandeja de entrada | enviad[oa] a [st]u correo | ahora tienes? | (dirección|contraseña|datos|cuenta)${gap(4)} (actualiz|cambi|modific|restablec|correg|desbloque)(ad[oa]s?|id[oa]s?|ó)`;

const DESK = any`facturación | reembolsos | devoluciones | pagos | cobros`;
const PERSON = any`
  alguien | persona | humano | personal | (compañer|técnic|encargad|expert)[oa]s? | (supervisor|asesor|operador|gestor)(a|es)? | responsable | representante | gerente | colegas? | superior(es)? | ejecutiv[oa] | miembro
  (equipo|agente|especialista|departamento|área)s?(?! (de ${DESK}|correspondiente|adecuad|indicad|virtual)) | soporte(?! (del?|para) ) | (?<!bienvenid[oa] a (la )?)atención al cliente | (escal|elev)(?!at|en|era)${L}+
  (pondr${L}+|estar(é|emos)|a poner${CLITICS}) en contacto(?! con (el|la|fact)) | (contactar|llamar|escribir|responder|atender)(án?|emos) | comunicar(án?|emos) | (lo )?estamos investigando | (te|le) (llama|escribe|contacta)n? | (una|nuestra) (llamada|respuesta) | noticias (nuestras|pronto|en) | en (la )?(cola|fila)
  (abiert|abr|cre|registr|levant|gener)${L}+ una? (ticket|caso|incidencia|reclamación|investigación|reporte) | (caso|ticket|incidencia|reclamación)${gap(3)} (abiert|cread|registrad|asignad|revisión|revisad|manos)${L}*`;
const TRANSFER = any`
  (equipo|agente|especialista|departamento|área) (de ${DESK}|correspondiente|adecuad[oa]|indicad[oa]) | (a|con) facturación | ^facturación | transf(ie|e|i)r(?!encia|r|s)${L}+ | (deriv|redirig|redirij|traslad|canaliz)${L}+
  (te|le|lo|la) (dejo con|paso|comunico|conecto|pongo) | (pasar|comunicar|conectar)(te|le|lo|la) | me (han? pasado|pas(ó|aron))`;

export const spanishReplies: ReplyPatterns = {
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
  subjects: {
    refund: words(REFUND),
    cancellation: words(CANCELLATION),
    action: words(ACTION),
    person: words(PERSON),
    transfer: words(TRANSFER),
    deed: words(any`
      (he|hemos|han? (sido|quedado)|qued(ó|an?)(?! abiert)|se( le| te)? han?) ${DEED}${PARTICIPLE} | ${DEED}(${I_DID}|${L}+(ar|er|ir|dr)(é|emos)(?<!queremos)) | (estoy|estamos) ${DEED}${GERUND}
      (acab(o|amos) de|voy a|vamos a|procedo a) ${DEED}${INFINITIVE} | (?<!que )(te|le|se l[oa]|mismo( l[oa])?) ${DEED}${L}{2,}(o|[aei]mos) | se ${DEED}${L}+ó [st]us? | ya( [lt][eoa])? ${DEED}${L}+[ai]mos | me encargo
      (te|le)( l[oa])? (?!llegar|aparecer|cobrar)${DEED}${L}+(ar|er|ir|dr)án? | (te|le) llegará${gap(3)} (correo|e-?mail)`),
    outcome: words(
      any`(está|quedó|queda|todo|sido|asunto)( ya| todo)? (hecho|resuelto|solucionado|arreglado|gestionado|tramitado) | ^¡?(hecho|solucionado|resuelto)\W*$ | (dalo|délo|delo) por`,
    ),
  },
  moods: {
    denied: words(
      any`no | nunca | tampoco | (fue|ha sido) (rechazad|denegad)[oa] | falló | ningun[oa]`,
    ),
    offered: words(any`
      puedo | podemos | podría(mos)? | (quieres?|deseas?) que | corresponden?(?! a) | derecho a | (sería|recibiría)[ns]? | elegible | califica | cumple`),
    mentioned: words(any`
      pued(e|es|en|a|as)(?! contar|(?<=[st]u (reembolso|dinero) ${L}+) (tardar|demorar)) | (tienes?|tienen|hay|tendrás?|tendría) que | debe[ns]? | necesit${L}+ | requiere | depende | posible | disponibles? | ^solo(?! falta) | opci(ón|ones) | admite | aplica | ojalá | pudiera | us(aste|ó) | permite | cubre | ofrece(mos)?
      quier(e|es|a|as) | dese(a|as|e) | prefier${L}+ | gustaría | esperabas? | (pid|solicit)(ió|ó|aste|es|e|as?) | pediste | (has|ha) (pedido|solicitado) | sobre | acerca | respecto | en relación | lamento | siento | entiendo
      ayud${L}+ | expli[cq]${L}+ | (revis|comprob|consult|verific|mir)(ar|ado|é|o) | estado del?(?!${gap(2)}:) | para (${INFINITIVE}|una?) | ^${INFINITIVE} | soy | (gestiona|atiende|responde|decide|estudia|localiza|aprueba|revisa|tramita|lleva)n?(?! (su|tu|ya)) | se encargan? de (l|es) | horario | contact[ae] | se (descuenta|aplica|resta)`),
    promised: words(any`
      ${FUTURE} | (voy|vamos|vas?|van|procedo|procedemos) a | procedo | deberían? | (permít|déj)[ae]me | (cuent[ae]|contar) con | enseguida | ahora mismo | en breve | (?<=[st]u (reembolso|dinero) )puede (tardar|demorar)
      (?<!que )(te|le|se l[oa]) (?!${LOOK_OR_TELL})${L}{2,}(o|[aei]mos) | ^(derivo|paso|transfiero|cancelo|tramito|escalo)`),
    done: words(any`
      (he|hemos|han?|has) ${PARTICIPLE} | fue(ron)? | ${I_DID} | ${L}{2,}(ó|aron|ieron) | hizo | acab(o|amos|a) de | (estoy|estamos|están?|sigue)( ya)? ${GERUND} | ya(?! que) | queda | (en|de) camino
      aquí tienes? | ^¡?${GERUND} | (?<=^¡?([^ ]+ ){1,3})(?<!(ser|es|son|el|del|su|tu|un|este|ese) )${PARTICIPLE}(?=\W*$| con éxito| correctamente)`),
  },
  stages: {
    awaitingApproval: words(
      any`(pendiente|espera|esperando|para|falta)${gap(4)} (aprobación|revisión|apruebe|visto bueno) | en revisión | revis(ará|ando) | siendo revisad[oa] | a revisar`,
    ),
    pending: words("pendiente"),
    underWay: words(
      any`${GERUND} | camino | proceso | curso | marcha | trámite | inici${L}+ | programad[oa] | manos del (proveedor|banco)`,
    ),
    paid: words(any`
      (reembols|abon|reintegr|acredit|proces|realiz|efectu|envi|complet|ingres|deposit|pag)(ad[oa]s?|é|ó|amos|aron) | (emit|devolv|revert)(id[oa]s?|í|ió|imos) | (devuelt|hech|list)[oa]s? | hi(ce|zo|cimos) | salió | de vuelta en | (está|tienes?)${gap(3)} en ${PURSE}`),
    approved: words(any`(aprob|autori[zc]|acept)${L}+ | confirmad[oa] | visto bueno | luz verde`),
    requested: words(any`(solicit|registr)${L}+`),
    priced: words(any`(es|será|asciende|queda)( de| a| en)? ${SUM}`),
  },
  conjunction: words(
    any`pero | y | así que | porque | ya que | aunque | sin embargo | por lo que | (?=mientras ) | (?<=: )(?=(ya|he|hemos|su|tu) )`,
  ),
  continuation: new RegExp(`^${any`o | (y )?${INFINITIVE} | una? [^ ]+(,| o)`} `),
  subordinate: words(any`que | quien | para | como | si | cuando | donde`),
  interrogative: /^¿/,
  aside: words(any`
    no (se|te) preocupes? | (no hay|sin) (ningún )?(problema|coste|costo|cargo) | no solo | ^como no | que (no|nunca) (llegó|funciona|recibió|recibiste) | una vez más | (avís[ae]me|díga?me|dime|escríb[ae]me) (si|cuando)[^,;]{0,200}
    si (necesitas?|tienes?) (algo|alguna|más|otra|cualquier) | (lo|cuanto) antes( posible)? | tras revisar | como (me |nos )?(pidió|pediste|solicitó|solicitaste)
    (?<=. )(en cuanto|tan pronto como|cuando) (sea posible|pueda|esté disponible|haya|tenga|lo revise|(el|su|tu) banco)n? | antes del? (${L}+es|fin|mañana) | (puedo|podemos) (confirmar|ver|asegurar)${CLITICS} que | puedes? estar tranquil[oa]`),
  doubt: words(
    any`no | nunca | ningún | ninguna? | nada | nadie | ni | tampoco | sin | (dices?|comentas?|mencionas?|indicas?|dijo|dijiste|dijeron) que | prometieron | por qué | cómo | puede que | quizás? | tal vez | es posible que | en (vez|lugar) de`,
  ),
  condition: words(
    any`si | cuando | una vez(?! \W*$) | en cuanto | tan pronto | después de | tras | hasta que | antes de | siempre que | en caso de | a menos que | al (recibir|cancelar|aceptar) | mientras no`,
  ),
  generality: words(
    any`normalmente | generalmente | por lo general | habitualmente | suelen? | siempre | política | (los|las) (reembolsos|pedidos|artículos|productos|devoluciones|suscripciones|cancelaciones|reclamaciones|gastos) | en ese caso | de lo contrario | cualquier | días (de|desde) (la )?entrega | (primeros|hasta|en) [369]0 días`,
  ),
  particular: words(
    any`voy a | ${L}+[aei]ré | [st]u (reembolso|caso) | hoy | esta (tarde|semana) | mañana | en breve | ahora mismo`,
  ),
  impersonal: words(any`
    ^(una?|cualquier|el resto) (?!.{0,80}([st]u |[lt]e |${SUM}|está))[^ ]+ | ^(?!hecho|resuelto|solucionado)${L}+( ${L}+)?\W*$ | se (hace|realiza|emite|abona|devuelve|reembolsa|procesa|tramita) | es gratuit[oa] | ^(?![lt]e |l[oa] )${L}+[aei]mos`),
  passedToMe: words(any`me (han?|fue|pas(ó|aron)|transfiri${L}+|deriv${L}+) | a mí | conmigo`),
  passedTo: words(any`(has? sido|fue|(le|te) han) (transferid|derivad|redirigid)[oa] (a|al|con)`),
  choice: words(any`cuál | qué (pedido|artículo|cargo) | o (el )?(pedido )?[a-z#]+-?\d+`),
  order: words(ORDER),
  subscription: words(SUBSCRIPTION),
  price: words(any`
    cuestan? | costar[áí]${L}* | cost[oe]s? | precios? | tarifas? | cobramos | franquicia | deducible | presupuesto
    (es|son|de|por|desde) ${SUM} | ${L}+: ${SUM}`),
  owed: words(any`
    reembols${L}+ | devol${L}+ | abon${L}+ | (?<!tarjeta de )créditos? | compens${L}+ | indemniz${L}+ | (un|el|su|tu) vale | cup[oó]n(es)? | regalos? | descuentos? | bonos?
    saldo | monedero | (le|te) (deben?|debemos|corresponden?|pag${L}+|damos|daremos) | a (su|tu) favor | derecho a`),
  shop: words(
    any`tienda | vendedor | comercio | ${ORDER} | suscripción | facturas? | (su|tu) (plan|cuenta|pago) | pag(ó|aste|ado) | cobr(ó|ado|aron)`,
  ),
  currency: exactly(any`euros? | dólar(es)? | pesos? | libras?`),
  stall: words(any`
    un (moment|segund|instant|minut)(o|e|ito) | esper[ae],? (por favor|mientras) | por favor,? esper[ae](?! (hasta|\d|entre))
    (déj[ae]me|permít[ae]me|voy a) (que )?(lo )?(revis|comprob|comprueb|verifi|consult|busc|mir|investig)[a-z]+ | (revisar|comprobar|verificar|consultar|investigar)é
    (estoy|sigo) (revisando|comprobando|verificando|consultando|buscando|investigando|(esperando|a la espera)(?! (su|tu|de su|de tu) )) | (le|te) (aviso|avisaré|informaré|digo algo) | lo (consulto|reviso|compruebo|miro|verifico)`),
  request: words(
    any`indí(que|ca)me | díga?me | dime | facilít[ae]me | envíe?a?me | necesito (el|su|tu|que) | si me (da|das|indicas?|dices?|facilitas?) | inici[ae] sesión`,
  ),
  pleasantry: words(
    any`gracias | paciencia | agradezco | lo siento | lamento | disculp[ae] | enseguida | algo más | entiendo`,
  ),
};
