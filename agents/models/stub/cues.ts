import { plain } from "../../words.ts";

type Cue = (text: string) => boolean;

/** Holds if the text, without accents and apostrophes, has one of these as whole words. */
function anyOf(...patterns: string[]): Cue {
  const pattern = new RegExp(`\\b(?:${patterns.join("|")})\\b`);
  return (text) => pattern.test(plain(text));
}

function opensWith(...patterns: string[]): Cue {
  const pattern = new RegExp(`^\\W*(?:${patterns.join("|")})\\b`);
  return (text) => pattern.test(plain(text));
}

/** The wordings that the stub listens for, in English and Spanish. */
export const CUES = {
  spanish: anyOf("hola|quiero|pedido|reembolso|gracias|donde|cuando|necesito|factura|por favor"),

  yes: opensWith(
    "yes|yeah|yep|yup|sure|ok|okay|alright|please do|go ahead|do it|i accept|confirm|sounds good",
    "si|vale|claro|de acuerdo|adelante|acepto|dale",
  ),
  no: opensWith("no|nope|nah|neither|none|never ?mind|forget it|ninguno|ninguna|olvidalo|dejalo"),
  acknowledges: opensWith("ok|okay|alright|fine|great|good|cool|got it|i see|vale|bien|perfecto"),
  reservation: anyOf(
    "no(?! problem)|not|dont|but|only|just|if|unless|except|instead|wait|pero|solo|excepto|espera",
  ),
  afterAll: anyOf("after all|go ahead|accept|(?:that|the|your) offer|al final|acepto|la oferta"),
  also: anyOf("also|too|as well|another|other|tambien|ademas|otro|otra"),
  another: anyOf(
    "(?:another|other|different) (?:order|purchase|refund|one)|otro pedido|otra compra",
  ),
  latest: anyOf(
    "(?:last|latest|mo(?:st|re) recent|newe(?:st|r))(?! week| month| year)|ultim[oa]|mas reciente",
  ),
  oldest: anyOf("older|oldest|earlier|earliest|mas antigu[oa]"),
  howMuch: anyOf("how much|what would i get|cuanto (?!tarda|tiempo)\\w+"),
  all: anyOf("all|both|everything|whole|entire|todos?|todas?|ambos|ambas|l[oa]s dos"),
  both: anyOf("both|ambos|ambas|l[oa]s dos"),
  wholeOrder: anyOf(
    "(?:whole|entire|full) (?:order|thing)|todo el pedido|pedido (?:completo|entero)",
  ),
  part: anyOf(
    "just|only|from|except|keep|(?:in|on|off) (?:my |the )?order|solo|solamente|excepto|menos|de(?:l| mi) pedido",
  ),
  cheaper: anyOf("cheap(?:er|est)?|less expensive|barat[oa]"),
  dearer: anyOf("expensive|pricier|dearer|car[oa]"),
  /** How a fragment opens that leans on what was said before. */
  fragment: opensWith(
    "the|that|this|just|only|both|all|everything|and|what about|i meant?|make (?:it|that)",
    "(?:actually|no|yes|ok|sorry|si)\\W{1,3}(?:but |pero )?(?:just|only|the|solo)",
    "one|two|three|\\d+|el|la|los|las|solo|ambos|todo|y",
  ),
  hello: anyOf(
    "hi+|hello+|hey+|hiya|heya|howdy|yo|greetings|good (?:morning|afternoon|evening|day)|how are you",
    "help|hola|buen[oa]s|que tal|ayuda",
  ),
  hesitates: anyOf("let me (?:think|see|check)|think about it|not sure\\W*$|hold on|pensar\\w*"),
  upset: anyOf(
    "useless|stupid|ridiculous|terrible|awful|worst|sucks?|\\w*shit\\w*|fuck\\w*|wtf|scam|nothing works",
    "inutil|mierda|verguenza|estafa|nada funciona",
  ),
  why: anyOf("why|how come|por que"),
  fee: anyOf("fees?|penalty|deduct\\w*|comision|recargo|penalizacion"),
  howSoon: anyOf(
    "(?:when|how long|how soon)(?: \\w+){0,6} (?:get|see|have|receive) (?:it|the money)|how long (?:will|does) (?:it|that) take\\W*$",
    "cuanto tarda(?:ra)?\\W*$|cuando lo (?:recibo|recibire|tendre)",
  ),
  whatThen: anyOf("what happens|(?:will|do|would) i (?:lose|keep|still)|que pasa|pierdo"),
  adds: opensWith("and|plus|also|add|y|tambien"),
  too: anyOf("too\\W*$|as well|also|tambien"),
  /** In the desk's words on a late fee, or on a window that has closed. */
  late: anyOf("more than \\d+ days|mas de \\d+ dias"),
  withdraws: anyOf(
    "(?:cancel|withdraw|undo|stop) (?:that|the|this|my) (?:refund|return)",
    "(?:cancela|anula)r? (?:el|ese|la|esa|mi) (?:reembolso|devolucion)",
  ),
  thanks: anyOf("thanks?|thx|cheers|appreciate|grateful|bye|goodbye|gracias|adios|hasta luego"),
  person: anyOf("human|person|agents?|someone|somebody|operator|staff|call|persona|agente|alguien"),
  aboutMe: anyOf("bot|robot|your name|who are you|who am i|what can you|quien eres"),

  refund: anyOf(
    "refund|refunded|return|returning|reimburse|money back|send(?: \\w+){0,4} back",
    "reembols\\w*|devolver\\w*|devolucion|devuelv\\w*",
  ),
  noRefund: anyOf(
    "(?:dont|do not|no longer) (?:want|need) (?:a |the |to |any )?(?:refund|return|cancel)",
    "(?:dont|do not) (?:refund|cancel)|no quiero (?:un |el )?(?:reembolso|devolver|cancelar)",
  ),
  progress: anyOf(
    "status|(?:wheres|where is|when will|when do|waiting for)(?: \\w+){0,3} (?:refund|money)",
    "(?:been|was it|you) refunded|estado|donde esta mi (?:reembolso|dinero)",
  ),
  waiting: anyOf(
    "still|yet|not|no|never|(?:has|have|did|is|ca)nt|when|where\\w*|long|wait\\w*|track\\w*|check|update\\w*|news|my refund",
    "missing|pending|processed|approved|happen\\w*|did|has|refunded|expect\\w*|cuando|todavia|aun|ya",
  ),
  whereabouts: anyOf(
    "(?:wheres|where is|where are|track|donde estan?) (?:my|mis?)",
    "(?:has|have|did|will)(?: \\w+){1,4} (?:shipped|ship|arrived?)|(?:its|it is|it got|theyre|they are) lost",
  ),
  rules: anyOf("polic(?:y|ies)|politica"),
  policy: anyOf("polic(?:y|ies)|window|how (?:long|many days)|fees?|terms|cases|politica|plazo"),
  howTo: anyOf("how (?:do|can|to)|where (?:do|can)|como (?:puedo|cambio|se)"),
  howItWorks: anyOf(
    "how (?:do|does)(?! i)|do you (?:do|offer|accept|allow)|hacen|aceptan|como funciona",
  ),

  exchange: anyOf(
    "exchange|exchanging|replace|replaced|replacement|swap|swapped|resend|reship",
    "(?:send|ship|want|need|get)(?: me)? (?:another one|a new one|new ones)|(?:send|ship) (?:it|them) again",
    "cambiarl[oa]s?|un cambio|cambi(?:ar|en|a)(?: \\S+){1,6} por(?! favor)|reemplaz\\w*|repon\\w+|reenvi\\w+|(?:envi|mand)\\w+ otr[oa]",
  ),
  swap: anyOf("exchange|exchanging|swap"),
  replace: anyOf(
    "replace|replaced|replacement|resend|reship|again|another one|new ones?|reemplaz\\w*|repon\\w+|reenvi\\w+|(?:envi|mand)\\w+ otr[oa]",
  ),
  inItsPlace: anyOf(
    "change(?! of| my mind)|switch|trade|instead|make (?:it|them)|(?:return|back)(?: \\S+){0,4} for (?:an?|the|another)(?! refund| full)",
    "cambi(?:ar|en|a)|en (?:su )?(?:vez|lugar)",
  ),
  asksFor: anyOf("(?:get|have|send me|need|want|like) an?|(?:quiero|necesito) una?"),
  option: anyOf(
    "size|colou?r|bigger|larger|smaller|variant|version|talla|mas (?:grande|pequen[oa])",
  ),
  notGoods: anyOf(
    "(?:replace\\w*|swap|cambiar|reemplazar) (?:my |mi |the |a )?(?:card|tarjeta|password)",
  ),
  repair: anyOf(
    "repair\\w*|fix (?:it|them)|spare part|discount|coupon|repar\\w+|arregl\\w+|descuento",
  ),
  address: anyOf(
    "(?<!mail |billing |return )address|postcode|zip code|direccion(?! de (?:correo|factur))",
  ),
  moves: anyOf(
    "change|update|correct|fix|set|make|new|wrong|moved|different|another|instead|should|(?:send|ship|deliver)(?: \\S+){0,4} to",
    "cambi\\w+|actualiz\\w+|corr[ei]g\\w+|nueva|otra|mudado|mude|equivocada|envi(?:ar|en|a)\\w*",
  ),
  forGood: anyOf(
    "default|account|profile|future|from now on|predeterminada|habitual|cuenta|perfil",
  ),
  delivery: anyOf("deliver\\w*|ship\\w*|send|entrega|envi\\w+"),
  paysOtherwise: anyOf("change|switch|move|instead|use|cambi\\w+|pagar|usar"),
  resume: anyOf(
    "resume|reactivate|reinstate|restart|uncancel|undo|(?<!i )keep(?!s| \\w+ing)|back on|reactiv\\w+|reanud\\w+|mantener|deshacer",
  ),
  removes: anyOf("remove|take(?: \\S+){1,4} (?:off|out of)|quit(?:ar|a|en)|elimin\\w+"),
  pastCancellation: anyOf("cancell?ation|cancelacion"),
  product: anyOf(
    "in stock|out of stock|sold out|do you (?:sell|have|carry|stock)|comes? in|price of|(?:what|which) (?:sizes?|colou?rs?)",
    "how much (?:is|are|for)|how much do(?:es)?(?: \\S+){1,5} cost|(?:is|are)(?: \\S+){1,5} available",
    "tienen|venden|cuanto (?:cuestan?|valen?)|precio de|que (?:tallas|colores)|disponibles?|agotad[oa]s?",
  ),
  stock: anyOf("stock|sold out|sizes?|colou?rs?|tallas?|colores|agotad[oa]s?"),
  /** What has a price or can be had, and is no product. */
  service: anyOf(
    "shipping|delivery|warranty|returns?|discounts?|coupons?|store|number|app|my|due|bill|envio|garantia|descuentos?|tienda|mi",
  ),
  askingWord: anyOf(
    "stock|sold|out|sell|carry|comes?|price|costs?|sizes?|colou?rs?|available|options|hi|hello",
    "tienen|venden|cuanto|cuestan?|valen?|precio|tallas?|colores|disponibles?|hola",
  ),
  code: anyOf("code|codigo"),
  photo: anyOf("photo|foto"),
  signIn: anyOf("sign in|inici\\w+ sesion"),

  cancel: anyOf("cancel|cancell?ing|cancela\\w*|anula\\w*|de baja"),
  order: anyOf("order|purchase|pedido|orden|compra"),
  subscription: anyOf("subscriptions?|membership|plan|renewal|suscripcion|membresia"),
  charge: anyOf("charged?|charges|billed|paid|payments?|debited|cargos?|cobr\\w+|pagos?|pague"),
  twice: anyOf("twice|double|duplicated?|two times|dos veces|duplicado|doble"),
  thatPayment: anyOf(
    "(?:th(?:e|at|is)|my|last|el|ese|este|mi|ultimo) (?:charge|payment|cargo|cobro|pago)",
  ),
  mine: anyOf("my|mine|our|i owe|was i|am i|mis?|debo"),
  /** Asks how things work, whoever is asking. */
  general: anyOf("how (?:long|many days|often)|do you|your|refunds|returns|cuanto tardan?"),
  pointsBack: anyOf("it|that|this|they|them|there|help|should i|eso|esto"),
  pronoun: anyOf("it|them|devolverl[oa]s?"),
  it: anyOf("it|that|this|eso|\\w+l[oa]"),
  unrecognised: anyOf("recogni[sz]e|unauthori[sz]ed|fraud\\w*|dispute|wasnt me|reconozco|fraude"),
  failed: anyOf("fail(?:ed|s|ing)?|declined|rejected|fall(?:o|ado|ido)|rechaz\\w+"),
  due: anyOf("owe|due|overdue|outstanding|unpaid|balance|debo|vence|pendientes?"),
  changePlan: anyOf("upgrade|downgrade|switch|change|pause|skip|cambiar|pausar"),

  warranty: anyOf("warranty|garantia"),
  notReceived: anyOf(
    "never (?:arrived|came|received|got|showed|delivered)|lost|stolen",
    "(?:not|hasnt|havent|didnt) (?:yet |been )?(?:arrived?|received?|come|delivered|get(?! what))",
    "(?:nunca|no) (?:me )?(?:ha |he )?(?:llego|llegado|recibi|recibido)|perdido",
  ),
  wrongItem: anyOf(
    "(?:wrong|incorrect|different) (?:item|product|size|colou?r|one|model|thing)|sent(?: me)? the wrong",
    "not what i ordered|not as described|equivocad[oa]s?|incorrect[oa]s?",
  ),
  sentWrong: anyOf(
    "(?:sent|shipped|delivered|received|got|came)(?: \\w+){0,2} wrong|wrong (?:item|product|thing)|not what i ordered",
    "(?:enviaron|mandaron|llego|recibi)(?: \\w+){0,3} (?:equivocad|incorrect)[oa]s?",
  ),
  damaged: anyOf(
    "damaged?|broken?|cracked|defective|faulty|torn|leak\\w*|dented|scratched|shattered|smashed",
    "(?:not|stopped|doesnt|dont|wont) work(?:ing)?|rot[oa]s?|danad[oa]s?|defectuos[oa]s?|no funcionan?",
  ),
  changedMind: anyOf(
    "changed? (?:of |my )mind|no longer|dont (?:like|need|want)|doesnt fit|too (?:big|small)|mistake",
    "ya no|no me gustan?|no me quedan?|cambie de (?:idea|opinion)",
  ),
} satisfies Record<string, Cue>;
