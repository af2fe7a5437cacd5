# Model-written. docs/languages.md describes each part.
name: Spanish
locale: es-ES

phrases:
  offerReturn: Puedo reembolsarle {amount} por {items} del pedido {order}.
  offerLateFee: Son {subtotal} menos un cargo por demora de {fee}, ya que se entregó hace más de {days} días.
  offerReturnFee: Se ha descontado un cargo por devolución de {fee}.
  offerCancellation: El pedido {order} aún no se ha enviado, así que puedo cancelarlo y reembolsarle {amount} por {items}.
  offerItemCancellation: El pedido {order} aún no se ha enviado, así que puedo quitar {items} y reembolsarle {amount}. El resto se enviará igualmente.
  offerDuplicate: Se le cobró dos veces por {items}, así que puedo reembolsarle los {amount} de más.
  offerCharge: Puedo solicitar un reembolso de {amount} por {items}.
  paymentOf: su pago del {date}
  offerNeedsApproval: Nuestro equipo tiene que aprobarlo antes del pago.
  offerNeedsReturn: Se paga cuando hayamos recibido los artículos y nuestro equipo lo haya aprobado.
  offerNoReturn: No tiene que enviarnos nada antes.
  offerDestination: El dinero vuelve a su método de pago original.
  refundGoesTo: El dinero se abona en {method}.
  orOriginal: Si lo prefiere en su método de pago original, dígamelo.
  creditBonus: Con una bonificación de {bonus}, son {total} de saldo.
  suggestExchange: Si le conviene otra talla u otro modelo, dígame cuál y puedo ofrecerle un cambio en su lugar.
  quoteRefund: Recibiría {amount} por {items}.

  offerExchange: "Puedo hacer este cambio en el pedido {order}: {items}."
  offerItemChange: "El pedido {order} aún no se ha enviado, así que puedo modificarlo: {items}."
  quoteExchange: "En el pedido {order}, el cambio sería: {items}."
  differenceNone: El precio es el mismo.
  differenceCharged: La diferencia de {amount} se carga en {method}.
  differenceRefunded: La diferencia de {amount} se reembolsa a {method}.
  offerReplacement: Puedo volver a enviarle {items} del pedido {order}, sin coste.
  offerOrderAddress: El pedido {order} aún no se ha enviado, así que puedo mandarlo a {address}.
  offerDefaultAddress: Puedo cambiar su dirección predeterminada, para futuros pedidos, a {address}.
  offerPaymentChange: Puedo cargar los {amount} del pedido {order} en {method} y reembolsarle íntegro el primer pago.
  offerSubscription: Puedo cancelar su suscripción {plan} al final del periodo actual, el {date}. La conserva hasta entonces.
  offerResumption: Puedo mantener activa su suscripción {plan}. Se renovaría el {date}, por {amount}.
  offerSendBack: Tiene que enviarnos los artículos de vuelta.
  offerGoodsFirst: Se tramita cuando hayamos recibido los artículos y nuestro equipo lo haya aprobado.
  offerKeepGoods: No tiene que devolvernos nada.
  offerOnce: Esto solo puede hacerse una vez por pedido, así que dígame antes si hay que incluir algún otro artículo.
  changeNeedsApproval: Nuestro equipo tiene que aprobarlo antes.

  offerStillOpen: Mi oferta por {subject} sigue en pie.
  offerNeedsYes: Aún no he seguido adelante con {subject}, porque antes necesito un sí claro.
  offerQuestion: ¿Sigo adelante? Responda sí o no, por favor.
  offerQuestionAll: ¿Sigo adelante con todo? Responda sí o no, por favor.
  offerTotal: En total son {amount}.
  offerTotalBack: En total, se le devuelven {amount}.
  offerTotalDue: En total, usted paga {amount}.
  offerReplaces: Esto sustituye a mi oferta anterior.
  offerWithdrawn: Mi oferta anterior sobre {subject} queda retirada. Pídamelo de nuevo si aún lo desea.
  oneAtATime: "Vayamos por partes: pregúnteme por lo demás cuando esto quede resuelto."
  offerDeclined: De acuerdo, lo he dejado todo como estaba.
  offerExpired: Esa oferta ya no está vigente. Pídamelo de nuevo y lo volveré a mirar.
  offerOvertaken: Otra solicitud ya cubre todo esto o una parte, así que he cerrado esta oferta.
  quoteOnly: Es solo un cálculo y no se ha iniciado nada. Dígame si lo quiere.

  methodOriginal: su método de pago original
  methodCard: su tarjeta
  methodPaypal: su cuenta de PayPal
  methodGiftCard: su tarjeta regalo
  methodStoreCredit: su saldo de la tienda
  methodOther: su método de pago
  subjectOrderAddress: la nueva dirección del pedido {order}
  subjectDefaultAddress: la nueva dirección predeterminada
  subjectPayment: el nuevo método de pago del pedido {order}
  packingSlip: la dirección de devolución que figura en el albarán

  orderCancelled: El pedido {order} está cancelado.
  itemsCancelled: He quitado {items} del pedido {order}.
  refundSucceeded: Su reembolso de {amount} se ha emitido a su método de pago original.
  refundSucceededTo: Su reembolso de {amount} se ha emitido a {method}.
  refundPending: Su reembolso de {amount} está en manos del proveedor de pagos. Se lo confirmaré aquí cuando se complete.
  refundUnconfirmed: Su solicitud de {amount} está registrada, pero aún no puedo confirmar el pago. El resultado aparecerá aquí.
  refundAwaitingApproval: Su solicitud de {amount} está pendiente de la aprobación de nuestro equipo. El resultado aparecerá aquí.
  returnInstructions: Envíe los artículos a la dirección de devolución que figura en el albarán, indicando {order}. Nuestro equipo revisará su solicitud de {amount} cuando lleguen, y el resultado aparecerá aquí.
  sendBack: Envíe los artículos a {address}, indicando {order}.
  reviewedOnArrival: Nuestro equipo revisará su solicitud de {amount} cuando lleguen los artículos, y el resultado aparecerá aquí.
  refundRejected: "Lo siento: nuestro equipo no ha aprobado su solicitud de {amount}."
  refundFailed: "Lo siento: no se ha podido realizar su reembolso de {amount}."

  exchanged: "Su cambio del pedido {order} está tramitado: {items}."
  itemsChanged: "El pedido {order} está modificado: {items}."
  replaced: Se ha solicitado un reemplazo de {items} del pedido {order}.
  orderAddressChanged: El pedido {order} se enviará ahora a {address}.
  defaultAddressChanged: Su dirección predeterminada es ahora {address}.
  paymentChanged: El pedido {order} queda pagado con {method}, y el primer pago de {amount} se ha reembolsado.
  changeAwaitingApproval: "Esto está pendiente de la aprobación de nuestro equipo: {subject}. El resultado aparecerá aquí."
  changeUnconfirmed: "Esto está registrado, pero aún no puedo confirmarlo: {subject}. El resultado aparecerá aquí."
  changeRejected: "Lo siento, nuestro equipo no ha aprobado esto: {subject}."
  changeFailed: "Lo siento, esto no se ha podido hacer: {subject}."
  subscriptionCancelled: Su suscripción {plan} termina el {date} y no se renovará.
  subscriptionResumed: Su suscripción {plan} sigue activa y se renovará el {date} por {amount}.
  subscriptionUnconfirmed: Su solicitud de cancelar {plan} está registrada, pero aún no puedo confirmarla. El resultado aparecerá aquí.
  subscriptionFailed: "Lo siento: no se ha podido cancelar su suscripción {plan}."
  actionDone: Ya está hecho.
  actionFailed: "Lo siento: no se ha podido hacer."
  actionRejected: "Lo siento: nuestro equipo no ha aprobado su solicitud."
  actionAwaitingApproval: Su solicitud está pendiente de la aprobación de nuestro equipo. El resultado aparecerá aquí.
  actionUnconfirmed: Su solicitud está registrada, pero aún no puedo confirmarla. El resultado aparecerá aquí.

  actionOff: Lo siento, no ofrecemos eso en este chat.
  windowClosed: "Lo siento: el pedido {order} se entregó hace más de {days} días, así que no puedo reembolsarlo."
  exchangeWindowClosed: El pedido {order} se entregó hace más de {days} días, así que no puedo cambiarlo.
  finalSale: "Los artículos de venta final no admiten devolución ni cambio: {items}."
  alreadyShipped: El pedido {order} ya se ha enviado, así que no puedo modificarlo.
  onceOnly: Los artículos del pedido {order} solo pueden devolverse, cambiarse o modificarse de una sola vez, así que no puedo añadir esto.
  itemsTaken: Todos o algunos de esos artículos del pedido {order} ya se reembolsaron, cambiaron, reemplazaron o cancelaron.
  outOfStock: Lo siento, no quedan existencias de {items}. Dígame si le sirve otra variante o un reembolso.
  sameProductOnly: Solo puedo cambiar {items} por otra variante del mismo producto.
  balanceTooLow: En {method} hay {balance}, que no alcanza para cubrir {amount}. Dígame si quiere pagar de otra forma.
  originalOnly: Solo puedo reembolsarlo al método de pago original. Dígame si lo quiere así.
  originalOrCredit: Puedo reembolsarlo al método de pago original o como saldo de la tienda, pero no de esa forma. Dígame cuál prefiere.
  originalOrGiftCard: Puedo reembolsarlo al método de pago original o a su tarjeta regalo, pero no de esa forma. Dígame cuál prefiere.
  sameAddress: La dirección ya es {address}.
  photoNeeded: Lo siento mucho. Envíe una foto en la que se vea el daño y seguiré con su solicitud. Si no puede, pídame hablar con una persona.
  alreadyRefunded: Según nuestros registros, esto ya se reembolsó en {id}.
  nothingCaptured: Según nuestros registros, no se cobró nada por esto en {id}, así que no hay nada que reembolsar.
  noDuplicate: He revisado {id} y no queda ningún pago duplicado por reembolsar.
  subscriptionEnding: Su suscripción {plan} ya está configurada para no renovarse.
  subscriptionRenews: Su suscripción {plan} no está cancelada y se renovará.
  subscriptionOver: Su suscripción {plan} ya ha terminado, así que no puedo reactivarla aquí.
  wantPerson: ¿Quiere que lo revise una persona?
  personDeclined: De acuerdo. Escríbame aquí si necesita algo más.

  inTransit: Ese pedido ya se ha enviado y no consta como entregado, así que no puedo reembolsarlo yo.
  lost: Ese pedido consta como entregado, así que alguien tiene que localizar el paquete.
  damagedAfterWindow: Pasado el plazo de devolución, es nuestro equipo quien revisa los artículos dañados o equivocados.
  finalSaleDamaged: Fue una venta final, así que es nuestro equipo quien revisa los artículos dañados o equivocados.
  warranty: Las reclamaciones de garantía las gestiona nuestro equipo.
  partialCancellation: Solo puedo cancelar un pedido completo.
  paymentNeedsPerson: Este pago necesita una revisión más a fondo de la que yo puedo hacer.
  couldNotHelp: Lo siento, no he podido resolverlo.
  cannotDo: Eso no puedo hacerlo yo.
  shopUnavailable: Lo siento, ahora mismo no puedo acceder a nuestros registros.
  escalated: He pasado su caso a una persona de nuestro equipo. Puede esperar respuesta, como tarde, el {when}.
  passedOn: "Le he indicado de qué se trata: {request}."
  passedConversation: Puede leer toda nuestra conversación, así que no tendrá que repetirla.
  askEmail: Déjenos su dirección de correo electrónico para que puedan contactarle.
  emailNoted: Gracias. Nuestro equipo puede escribirle a {email}.
  withPerson: Una persona de nuestro equipo lleva esta conversación y verá su mensaje.
  operatorJoined: "{operator}, de nuestro equipo, se ha unido a la conversación."
  handedBack: Vuelve a hablar con nuestro asistente.
  resolved: Esta conversación se ha marcado como resuelta. Escriba de nuevo para reabrirla.

  signInFirst: Solo puedo ver sus datos si inicia sesión. Inicie sesión y escriba de nuevo.
  codeSent: Para comprobar que es usted, he enviado un código de seis dígitos al correo del pedido. Escríbalo aquí en un plazo de {minutes} minutos.
  codeWrong: Ese no es el código. Revise el correo e inténtelo de nuevo.
  codeExpired: Ese código ya no es válido. Pídame uno nuevo.
  codeLimit: Hoy no puedo enviar otro código. Inicie sesión o pídame hablar con una persona.
  codeSubject: Su código para el chat de ayuda
  codeMail: Su código es {code}. Escríbalo en el chat de ayuda en un plazo de {minutes} minutos y no se lo dé a nadie más. Si no lo ha pedido, puede ignorar este mensaje.

  inReview: Gracias. Nuestro equipo está revisando la respuesta a su mensaje, que aparecerá aquí.
  unanswered: No he encontrado respuesta a «{question}».
  partlyUnanswered: No he encontrado respuesta a todas las partes de su mensaje.
  unreadable: No puedo leer mensajes muy largos, ni archivos que no sean imágenes o PDF.
  fileRefused: No he podido aceptar todos los archivos. Acepto imágenes y PDF de hasta {megabytes} MB, y {count} a la vez.
  mailSubject: Novedades sobre su consulta
  mailAnswerInChat: Le hemos respondido. Puede leer la respuesta en el chat donde nos escribió.
  mailFooter: Para responder, vuelva al chat, por favor. Si no nos ha escrito, puede ignorar este mensaje.
  mailGreeting: "Hola:"
  mailClosing: Un cordial saludo,
  mailReplyFooter: Para contestar, responda a este correo. Si no nos ha escrito, puede ignorarlo.
  mailOfferLink: También puede responder con un botón
  mailChatLink: Abrir esta conversación en el chat
  mailRatingLink: Valore nuestra atención
  mailRatingQuestion: ¿Qué le ha parecido nuestra atención?
  mailRatingScale: 1 es muy mal y 5 es muy bien.
  mailRatingComment: ¿Quiere añadir algo? (opcional)
  mailRatingThanks: Gracias por su valoración.
  mailLinkExpired: Este enlace ya no funciona. Responda a nuestro correo, por favor.
  mailAnew: Para proteger sus pedidos, no puedo continuar con esto en una respuesta. Vuelva al chat o envíenos un correo nuevo desde la dirección del pedido, con su número.
  greeting: ¡Hola! ¿En qué puedo ayudarle?
  fromArticle: "De nuestro artículo de ayuda «{title}»: {text}"
  fromPartner: "De nuestro colaborador {name}:"
  goodbye: Gracias por contactar con nosotros. Escríbanos de nuevo si necesita algo más.
  secretRemoved: Por su seguridad, he eliminado de su mensaje un número de tarjeta o una contraseña. Nunca los necesitamos.

chat:
  title: Ayuda
  shopTitle: Ayuda de {shop}
  welcome: ¿En qué podemos ayudarle?
  welcomeMore: Pregunte por un pedido, una devolución o un cobro. Siempre puede hablar con una persona.
  suggestions:
    - ¿Dónde está mi pedido?
    - Quiero devolver un producto
    - ¿Cuál es la política de devoluciones?
  stub: Aquí responde un simulador, no un modelo de lenguaje.
  automated: Asistente automático
  waitingForTeam: Esperando a nuestro equipo
  withTeam: Con nuestro equipo
  resolved: Resuelta
  reconnecting: Reconectando…
  loading: Cargando su conversación…
  you: Usted
  bot: Automático
  staff: Equipo
  agents:
    triage: Asistente
    support: Asistente
    supervisor: Asistente
    billing: Facturación
    refund: Reembolsos
  working: Un momento…
  tools:
    search_articles: Buscando en la ayuda…
    read_reference: Leyendo los detalles…
    list_orders: Revisando sus pedidos…
    list_charges: Revisando sus pagos…
    find_duplicate_charges: Buscando un cobro duplicado…
    list_invoices: Revisando sus facturas…
    list_subscriptions: Revisando sus suscripciones…
    list_refunds: Revisando sus reembolsos…
    offer_refund: Calculando su reembolso…
    quote_refund: Calculando su reembolso…
    search_products: Buscando en los productos…
    find_order: Buscando su pedido…
    offer_exchange: Calculando su cambio…
    quote_exchange: Calculando su cambio…
  conversation: Conversación
  message: Su mensaje
  placeholder: Escriba un mensaje…
  send: Enviar
  person: Hablar con una persona
  personRequest: Quiero hablar con una persona.
  startOver: Nueva conversación
  conversations: Sus conversaciones
  noConversations: Todavía no tiene conversaciones.
  attach: Adjuntar una foto o un PDF
  remove: Quitar
  notKept: No recibido
  fileTooLarge: El límite es de {megabytes} MB.
  fileType: Solo se pueden enviar imágenes y PDF.
  tooManyFiles: El límite es de {count} archivos por mensaje.
  signedIn: Ha iniciado sesión
  readOnSite: Leerlo en nuestra web
  ratingQuestion: ¿Qué tal le hemos atendido?
  ratingScore: "{score} de 5"
  ratingComment: ¿Algo que añadir? (opcional)
  ratingThanks: Gracias por su opinión.
  open: Abrir el chat de ayuda
  unread: nueva respuesta
  close: Cerrar
  back: Volver a la conversación
  source: Artículo de ayuda
  sending: Enviando…
  notSent: No se ha enviado.
  retry: Reintentar
  edit: Editar
  failed: No se ha podido cargar
  offline: Ahora mismo no hay conexión.
  signInToSee: Para ver esta conversación, inicie sesión en la tienda y abra allí el chat.
  signedOut: Su sesión ha caducado. Vuelva a iniciarla.
  tooFast: Demasiados mensajes seguidos. Espere un minuto.
  tooLong: El mensaje es demasiado largo.
  limit: El límite es de {chars} caracteres.
  gone: Ya no está disponible.
  broken: Algo ha fallado por nuestra parte.
  shipping: Envío
  fee: Cargo por devolución
  adjustment: Ajuste
  total: Reembolso total
  bonus: Bonificación
  due: A pagar
  methods:
    original: Método de pago original
    card: Tarjeta
    paypal: PayPal
    gift_card: Tarjeta regalo
    store_credit: Saldo de la tienda
    other: Método de pago
  needsApproval: Nuestro equipo debe aprobarlo antes.
  openUntil: "Válida hasta:"
  accept: Aceptar
  acceptAll: Aceptar todo
  quote: Cálculo
  decline: Rechazar
  actions:
    refund:
      title: Oferta de reembolso
      succeeded: Reembolsado
    exchange:
      title: Cambio
    replacement:
      title: Reemplazo
    address_change:
      title: Nueva dirección
    payment_change:
      title: Nuevo método de pago
    subscription_resumption:
      title: Mantener la suscripción
    subscription_cancellation:
      title: Cancelar la suscripción
      more: Termina al final del periodo actual.
      succeeded: Cancelada
  offer:
    accepted: Aceptada
    awaiting_approval: Pendiente de aprobación
    paying: En curso
    pending: En curso
    succeeded: Hecho
    declined: Rechazada
    expired: Caducada
    rejected: No aprobada
    failed: No se completó

customer:
  yes: sí, sii, siii
  agreement: |
    dale, claro que sí, de acuerdo, adelante, por supuesto, [lo] (acepto|confirmo) [la oferta|el reembolso|el cambio]
    hazlo, hágalo, proceda, procede, estoy de acuerdo, me parece bien
    venga va, [sí] hazlo ya, (tramítalo|tramítelo), [ya] [te|le] (dije|he dicho) que sí, (vale|ok) (cancélalo|cancélala|reembólsalo)
  acknowledgement: vale, ok, okey, claro
  besideYes: |
    reembólsalo, reembólselo, reembólsamelo, reembólsemelo, (haz|haga|tramita|tramite) el reembolso, con (ello|el reembolso)
    cancélalo, cancélelo, cancélala, cancélela, (cancela|cancele) (el|la|mi) (pedido|suscripción)
    está bien, [lo] quiero, correcto, ahora, [a|con] (todo|ambos|los dos), (con|haz|haga) el cambio, cámbialo, cámbielo
  beforeYes: correcto, exacto, (eso es|es) todo, nada más, todo (bien|correcto)
  afterYes: y, con, quiero
  no: no, noo, nooo, (mejor|ahora|claro que|prefiero que) no, no [lo] (quiero|acepto|hagas|haga), no me interesa, [lo] rechazo, para nada, no hace falta
  besideNo: (déjalo|déjelo) [así], así está bien, me (lo|la|los|las) quedo, por (ahora|hoy), de todos modos
  goodbye: adiós, chao, chau, hasta (luego|pronto|la próxima), [eso] (es|era|sería) todo, nada más, [que (tenga|tengas) [un]] buen día
  courtesy: por favor, porfavor, porfa, perfecto, genial, hola, bueno, pues
  thanks: "[muchas|mil|muchísimas] gracias, por (tu|su|la) ayuda, por todo, muy amable"
  negation: no, ni, nunca, nada, tampoco, sin
  reservation: |
    pero, aunque, salvo, excepto, si, siempre (que|y cuando), a menos, con tal, condición, mientras
    antes, después, primero, luego, mañana, espera, espere, momento, quizá, quizás, tal vez, creo, supongo, pensar, pensarlo, déjame, déjeme
    mejor, en (vez|lugar), mitad, parte, más, menos, otra (tarjeta|cuenta), cuánto (me|es|sería|cuesta|recibo), comisión
    efectivo, banco, bancaria, (otra|antigua) dirección, dirección (antigua|anterior), (otro color|otra talla)
    rechazo, paso, déjalo, déjelo, pienso, consulto, sigo aquí, abogado, abogada, agente, persona
  harmless: |
    nada más, ningún otro (artículo|cambio), (no hay|sin) problema, lo antes posible, cuanto antes
    no me (queda|quedan) [bien], no (llegó|ha llegado), nunca llegó, el primer pago, (misma dirección|dirección de correo)
  instead: en su lugar
  pause: "[pero|no] (espera|espere), un (momento|segundo), pero (mañana|ahora no|todavía no)"
  retraction: |
    (ignora|ignore|olvida|olvide) (esto|eso), olvídalo, olvídelo, broma, (cambié|he cambiado) de (idea|opinión), me (lo|la|los|las) quedo
    (cancela|cancele|cancelar|anula|anule|anular) (el|la|mi|ese|esa) (reembolso|devolución|solicitud|cambio), solo si, no lo (hagas|haga), ja ja
  question: qué, cuándo, cómo, dónde, cuál, cuánto, por qué, hay, puedo
  newMatter: y, también, además, por cierto, otra (cosa|pregunta), cuándo (llega|llegará), cuánto tarda, pero por qué
  things:
    refund: reembolso, devolución, reembólsalo, reembólselo
    charge: cargo, cobro
    order: pedido, pedidos, compra
    subscription: suscripción, plan, membresía
    cancellation: cancela, cancele, cancélalo, cancélelo, cancélala, cancélela
    exchange: cambio, cambiar, cambiarlo, cámbialo, cámbielo, reemplazo, (uno nuevo|una nueva)
    address: dirección, domicilio
    change: cambio, cambios, cambiar, cambia, cambie, modificación, modifica, modifique, actualiza, actualice
    resumption: reactiva, reactive, reactívala, reactívela, reanudar, mantenla, manténgala, (mantén|mantenga|mantener) (la|mi) suscripción
    unwanted: |
      [porque] ya no (lo|la|los|las) (necesito|uso|quiero), [porque] no (lo|la|los|las) (necesito|uso)
    original: (pago|método|tarjeta) original, misma tarjeta
    card: tarjeta, tarjeta de (crédito|débito), visa, mastercard, amex
    paypal: paypal
    gift_card: tarjeta [de] regalo
    store_credit: saldo de la tienda, (como|en) (saldo|crédito), cupón
  act: cancela, cancele
  pronoun: eso, esto, ese, esa, todo, ambos, dos
  destination: (envíalo|envíelo|mándalo|mándelo|reembólsalo|reembólselo|devuélvalo|póngalo|ponlo) (a|al|en)
  towards: en, a, por, talla
  currency: euro, euros, dólares, pesos
  colour: negro, negra, blanco, blanca, gris, rojo, roja, naranja, amarillo, amarilla, verde, azul, morado, rosa, marrón
  size: pequeña, mediana, grande
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    humano, ser humano, persona, agente, operador, operadora, representante, asesor, asesora, supervisor, supervisora, gerente
    (su|tu) (jefe|jefa), encargado, encargada, responsable, (atención|servicio) al cliente, con (alguien|soporte)
    no quiero [hablar con] (un|una|el|este) (bot|robot|máquina)
  besidePerson: |
    quiero, quisiera, necesito, prefiero, deseo, exijo, me gustaría, puedo, podría, se puede, es posible, déjame, déjeme, hay
    hablar, chatear, contactar, comunicarme, pásame, páseme, ponme, póngame, comunícame, comuníqueme, me (pasa|pasas|pone|pones)
    [me] (puede|puedes) (pasar|pasarme|poner|ponerme), que me (atienda|llame), [la] ayuda de
    con, a, un, una, el, la, su, tu, algún, real, humana, de verdad, en vivo, disponible, ya, ahora
  contact: |
    mi (correo|email|e-mail) [electrónico] es, (escríbeme|escríbame|escríbanme|escribirme|contáctame|contácteme|contáctenme|contactarme) (a|al|en)
  besideAddress: es, usa, use, aquí, perdón, mejor, [mi] (correo|email|e-mail)
