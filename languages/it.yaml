# Model-written. docs/languages.md describes each part.
name: Italian
locale: it-IT

phrases:
  offerReturn: Posso rimborsarle {amount} per {items} dell'ordine {order}.
  offerLateFee: Si tratta di {subtotal} meno una penale di {fee} per il ritardo, poiché la consegna risale a più di {days} giorni fa.
  offerReturnFee: Sono state detratte spese di reso pari a {fee}.
  offerCancellation: L'ordine {order} non è ancora stato spedito, quindi posso annullarlo e rimborsarle {amount} per {items}.
  offerItemCancellation: L'ordine {order} non è ancora stato spedito, quindi posso togliere {items} e rimborsarle {amount}. Il resto verrà spedito comunque.
  offerDuplicate: Risultano due addebiti per {items}, quindi posso rimborsarle i {amount} pagati in più.
  offerCharge: Posso richiedere un rimborso di {amount} per {items}.
  paymentOf: il suo pagamento del {date}
  offerNeedsApproval: Il nostro team deve approvarlo prima del pagamento.
  offerNeedsReturn: Il pagamento avviene dopo che avremo ricevuto gli articoli e il nostro team lo avrà approvato.
  offerNoReturn: Non deve prima rispedire nulla.
  offerDestination: L'importo torna sul metodo di pagamento originale.
  refundGoesTo: L'importo viene rimborsato tramite {method}.
  orOriginal: Se preferisce riceverlo sul metodo di pagamento originale, me lo dica.
  creditBonus: Con un bonus di {bonus}, il credito è di {total}.
  suggestExchange: Se preferisce un'altra taglia o un altro modello, mi dica quale e potrò proporle un cambio.
  quoteRefund: Riceverebbe {amount} per {items}.

  offerExchange: "Posso effettuare questo cambio per l'ordine {order}: {items}."
  offerItemChange: "L'ordine {order} non è ancora stato spedito, quindi posso modificarlo: {items}."
  quoteExchange: "Per l'ordine {order}, la modifica sarebbe: {items}."
  differenceNone: Il prezzo è lo stesso.
  differenceCharged: La differenza di {amount} viene addebitata tramite {method}.
  differenceRefunded: La differenza di {amount} viene rimborsata tramite {method}.
  offerReplacement: Posso inviarle di nuovo {items} dell'ordine {order}, senza costi.
  offerOrderAddress: "L'ordine {order} non è ancora stato spedito, quindi posso inviarlo a questo indirizzo: {address}."
  offerDefaultAddress: "Posso impostare questo indirizzo come predefinito per i prossimi ordini: {address}."
  offerPaymentChange: Posso addebitare {amount} per l'ordine {order} tramite {method} e rimborsarle per intero il primo pagamento.
  offerSubscription: Posso disdire il suo abbonamento {plan} alla fine del periodo in corso, il {date}. Fino ad allora resta attivo.
  offerResumption: Posso mantenere attivo il suo abbonamento {plan}. Si rinnoverebbe il {date}, al prezzo di {amount}.
  offerSendBack: Dovrà rispedirci gli articoli.
  offerGoodsFirst: Procederemo dopo che avremo ricevuto gli articoli e il nostro team avrà approvato la richiesta.
  offerKeepGoods: Non deve rispedire nulla.
  offerOnce: Si può fare una sola volta per ordine, quindi mi dica prima se desidera includere altri articoli.
  changeNeedsApproval: Il nostro team deve prima approvare la richiesta.

  offerStillOpen: La mia proposta per {subject} è ancora valida.
  offerNeedsYes: Non ho ancora proceduto per {subject}, perché prima mi serve un sì chiaro.
  offerQuestion: Posso procedere? Risponda sì o no, per favore.
  offerQuestionAll: Posso procedere con tutto? Risponda sì o no, per favore.
  offerTotal: In totale sono {amount}.
  offerTotalBack: In totale riceverà {amount}.
  offerTotalDue: In totale pagherà {amount}.
  offerReplaces: Questa proposta sostituisce la precedente.
  offerWithdrawn: La mia proposta precedente per {subject} è ritirata. Me la chieda di nuovo se la desidera ancora.
  oneAtATime: "Una cosa alla volta: mi chieda del resto quando avremo risolto questo punto."
  offerDeclined: Va bene, ho lasciato tutto com'era.
  offerExpired: Quella proposta non è più valida. Me lo chieda di nuovo e ricontrollerò.
  offerOvertaken: Un'altra richiesta copre già questo caso in tutto o in parte, quindi ho chiuso questa proposta.
  quoteOnly: È solo una stima e non è stato avviato nulla. Mi dica se desidera procedere.

  methodOriginal: il metodo di pagamento originale
  methodCard: la sua carta
  methodPaypal: il suo conto PayPal
  methodGiftCard: la sua carta regalo
  methodStoreCredit: il suo credito in negozio
  methodOther: il suo metodo di pagamento
  subjectOrderAddress: il nuovo indirizzo dell'ordine {order}
  subjectDefaultAddress: il nuovo indirizzo predefinito
  subjectPayment: il nuovo metodo di pagamento dell'ordine {order}
  packingSlip: quello per i resi riportato sul documento di trasporto

  orderCancelled: L'ordine {order} è stato annullato.
  itemsCancelled: Ho tolto {items} dall'ordine {order}.
  refundSucceeded: Il suo rimborso di {amount} è stato emesso sul metodo di pagamento originale.
  refundSucceededTo: Il suo rimborso di {amount} è stato emesso tramite {method}.
  refundPending: Il suo rimborso di {amount} è in carico al gestore dei pagamenti. Le darò conferma qui quando sarà completato.
  refundUnconfirmed: La sua richiesta di {amount} è registrata, ma non posso ancora confermare il pagamento. L'esito comparirà qui.
  refundAwaitingApproval: La sua richiesta di {amount} è in attesa dell'approvazione del nostro team. L'esito comparirà qui.
  returnInstructions: La preghiamo di rispedire gli articoli all'indirizzo per i resi riportato sul documento di trasporto, indicando {order}. Al loro arrivo il nostro team esaminerà la sua richiesta di {amount} e l'esito comparirà qui.
  sendBack: "La preghiamo di rispedire gli articoli, indicando {order}, a questo indirizzo: {address}."
  reviewedOnArrival: All'arrivo degli articoli il nostro team esaminerà la sua richiesta di {amount} e l'esito comparirà qui.
  refundRejected: "Mi dispiace: il nostro team non ha approvato la sua richiesta di {amount}."
  refundFailed: "Mi dispiace: non è stato possibile effettuare il rimborso di {amount}."

  exchanged: "Il cambio per l'ordine {order} è stato disposto: {items}."
  itemsChanged: "L'ordine {order} è stato modificato: {items}."
  replaced: È stata disposta la sostituzione di {items} dell'ordine {order}.
  orderAddressChanged: "L'ordine {order} verrà ora spedito a questo indirizzo: {address}."
  defaultAddressChanged: Il suo indirizzo predefinito ora è {address}.
  paymentChanged: L'ordine {order} risulta ora pagato con {method} e il primo pagamento di {amount} è stato rimborsato.
  changeAwaitingApproval: "Questa richiesta è in attesa dell'approvazione del nostro team: {subject}. L'esito comparirà qui."
  changeUnconfirmed: "Questa richiesta è registrata, ma non posso ancora confermarla: {subject}. L'esito comparirà qui."
  changeRejected: "Mi dispiace, il nostro team non ha approvato questa richiesta: {subject}."
  changeFailed: "Mi dispiace, non è stato possibile eseguire questa richiesta: {subject}."
  subscriptionCancelled: Il suo abbonamento {plan} termina il {date} e non verrà rinnovato.
  subscriptionResumed: Il suo abbonamento {plan} resta attivo e si rinnoverà il {date}, al prezzo di {amount}.
  subscriptionUnconfirmed: La sua richiesta di disdire {plan} è registrata, ma non posso ancora confermarla. L'esito comparirà qui.
  subscriptionFailed: "Mi dispiace: non è stato possibile disdire il suo abbonamento {plan}."
  actionDone: Fatto.
  actionFailed: "Mi dispiace: non è stato possibile farlo."
  actionRejected: "Mi dispiace: il nostro team non ha approvato la sua richiesta."
  actionAwaitingApproval: La sua richiesta è in attesa dell'approvazione del nostro team. L'esito comparirà qui.
  actionUnconfirmed: La sua richiesta è registrata, ma non posso ancora confermarla. L'esito comparirà qui.

  actionOff: Mi dispiace, in questa chat non offriamo questo servizio.
  windowClosed: "Mi dispiace: l'ordine {order} è stato consegnato più di {days} giorni fa, quindi non posso rimborsarlo."
  exchangeWindowClosed: L'ordine {order} è stato consegnato più di {days} giorni fa, quindi non posso effettuare il cambio.
  finalSale: "Gli articoli in vendita finale non si possono restituire né cambiare: {items}."
  alreadyShipped: L'ordine {order} è già stato spedito, quindi non posso modificarlo.
  onceOnly: Gli articoli dell'ordine {order} si possono restituire, cambiare o modificare solo in un'unica volta, quindi non posso aggiungere questa richiesta.
  itemsTaken: Quegli articoli dell'ordine {order} sono già stati, in tutto o in parte, rimborsati, cambiati, sostituiti o annullati.
  outOfStock: Mi dispiace, {items} non è disponibile. Mi dica se può andare bene un'altra variante o un rimborso.
  sameProductOnly: Posso cambiare {items} solo con un'altra variante dello stesso prodotto.
  balanceTooLow: Il saldo disponibile per {method} è di {balance} e non copre {amount}. Mi dica se desidera pagare in un altro modo.
  originalOnly: Posso rimborsarlo solo sul metodo di pagamento originale. Mi dica se desidera procedere così.
  originalOrCredit: Posso rimborsarlo sul metodo di pagamento originale o come credito in negozio, ma non in quel modo. Mi dica quale preferisce.
  originalOrGiftCard: Posso rimborsarlo sul metodo di pagamento originale o sulla sua carta regalo, ma non in quel modo. Mi dica quale preferisce.
  sameAddress: L'indirizzo è già {address}.
  photoNeeded: Mi dispiace. Invii una foto che mostri il danno e proseguirò con la richiesta. Se non può, chieda di parlare con una persona.
  alreadyRefunded: Dai nostri dati risulta che il rimborso è già stato effettuato su {id}.
  nothingCaptured: Dai nostri dati non risulta alcun addebito per questo su {id}, quindi non c'è nulla da rimborsare.
  noDuplicate: Ho controllato {id} e non resta alcun pagamento doppio da rimborsare.
  subscriptionEnding: Il rinnovo del suo abbonamento {plan} è già disattivato.
  subscriptionRenews: Il suo abbonamento {plan} non è disdetto e verrà rinnovato.
  subscriptionOver: Il suo abbonamento {plan} è terminato, quindi non posso riattivarlo qui.
  wantPerson: Desidera che se ne occupi un operatore?
  personDeclined: Va bene. Mi scriva qui se ha bisogno di altro.

  inTransit: L'ordine è stato spedito e non risulta consegnato, quindi non posso rimborsarlo io.
  lost: L'ordine risulta consegnato, quindi qualcuno deve rintracciare il pacco.
  damagedAfterWindow: Scaduto il termine per il reso, è il nostro team a valutare gli articoli danneggiati o errati.
  finalSaleDamaged: Si trattava di una vendita finale, quindi è il nostro team a valutare gli articoli danneggiati o errati.
  warranty: Le richieste in garanzia sono gestite dal nostro team.
  partialCancellation: Posso annullare un ordine solo per intero.
  paymentNeedsPerson: Questo pagamento richiede una verifica più approfondita di quella che posso fare io.
  couldNotHelp: Mi dispiace, non ho potuto risolvere il problema.
  cannotDo: Questo non posso farlo io.
  shopUnavailable: Mi dispiace, al momento non riesco ad accedere ai nostri dati.
  escalated: Ho inoltrato la richiesta a una persona del nostro team. Può aspettarsi una risposta entro {when}.
  passedOn: "Ho già spiegato di che cosa si tratta: {request}."
  passedConversation: Il team può leggere tutta la conversazione, quindi non dovrà ripetere nulla.
  askEmail: Lasci il suo indirizzo e-mail, per favore, così il team potrà contattarla.
  emailNoted: Grazie. Il nostro team potrà contattarla all'indirizzo {email}.
  withPerson: Una persona del nostro team segue questa conversazione e vedrà il suo messaggio.
  operatorJoined: "{operator} del nostro team partecipa ora alla conversazione."
  handedBack: Sta parlando di nuovo con il nostro assistente.
  resolved: Questa conversazione è contrassegnata come risolta. Scriva di nuovo per riaprirla.

  signInFirst: Posso vedere i suoi dati solo dopo l'accesso. Acceda e scriva di nuovo, per favore.
  codeSent: Per verificare che sia lei, ho inviato un codice di sei cifre all'indirizzo e-mail dell'ordine. Lo scriva qui entro {minutes} minuti, per favore.
  codeWrong: Il codice non è corretto. Controlli l'e-mail e riprovi, per favore.
  codeExpired: Quel codice non è più valido. Me ne chieda uno nuovo.
  codeLimit: Oggi non posso inviare altri codici. Acceda al suo account o mi chieda di parlare con un operatore.
  codeSubject: Il suo codice per la chat di assistenza
  codeMail: Il suo codice è {code}. Lo scriva nella chat di assistenza entro {minutes} minuti e non lo comunichi a nessun altro. Se non lo ha richiesto, può ignorare questo messaggio.

  inReview: Grazie. Il nostro team sta verificando la risposta al suo messaggio, che comparirà qui.
  unanswered: Non ho trovato una risposta a «{question}».
  partlyUnanswered: Non ho trovato una risposta a tutte le parti del suo messaggio.
  unreadable: Non posso leggere messaggi molto lunghi, né file diversi da immagini e PDF.
  fileRefused: Non ho potuto accettare tutti i file. Accetto immagini e PDF fino a {megabytes} MB, {count} alla volta.
  mailSubject: Novità sulla sua richiesta di assistenza
  mailAnswerInChat: Le abbiamo risposto. Può leggere la risposta nella chat in cui ci ha scritto.
  mailFooter: Per rispondere, torni alla chat. Se non ci ha scritto, può ignorare questo messaggio.
  mailGreeting: Buongiorno,
  mailClosing: Cordiali saluti,
  mailReplyFooter: Può rispondere direttamente a questa e-mail. Se non ci ha scritto, può ignorarla.
  mailOfferLink: Può anche rispondere con un pulsante
  mailChatLink: Apri questa conversazione nella chat
  mailRatingLink: Ci dica come è andata
  mailRatingQuestion: Come valuta la nostra assistenza?
  mailRatingScale: 1 è pessima e 5 è ottima.
  mailRatingComment: Vuole aggiungere qualcosa? (facoltativo)
  mailRatingThanks: Grazie per la sua valutazione.
  mailLinkExpired: Questo link non funziona più. Risponda alla nostra e-mail, per favore.
  mailAnew: Per proteggere i suoi ordini, non posso continuare in una risposta. Torni alla chat, oppure ci invii una nuova e-mail dall’indirizzo dell’ordine, con il suo numero.
  greeting: Buongiorno! Come posso aiutarla?
  fromArticle: "Dal nostro articolo della guida «{title}»: {text}"
  fromPartner: "Dal nostro partner {name}:"
  goodbye: Grazie per averci contattato. Ci scriva di nuovo se ha bisogno di altro.
  secretRemoved: Per la sua sicurezza ho rimosso dal messaggio un numero di carta o una password. Non ci servono mai.

chat:
  title: Assistenza
  shopTitle: Assistenza {shop}
  welcome: Come possiamo aiutarla?
  welcomeMore: Ci chieda di un ordine, un reso o una fattura. Può parlare con una persona in qualsiasi momento.
  suggestions:
    - Dov'è il mio ordine?
    - Vorrei restituire un articolo
    - Quali sono le condizioni di reso?
  stub: Qui risponde un simulatore, non un modello linguistico.
  automated: Assistente automatico
  waitingForTeam: In attesa del nostro team
  withTeam: Con il nostro team
  resolved: Risolta
  reconnecting: Riconnessione…
  loading: Caricamento della conversazione…
  you: Lei
  bot: Automatico
  staff: Team
  agents:
    triage: Assistente
    support: Assistente
    supervisor: Assistente
    billing: Fatturazione
    refund: Rimborsi
  working: Un momento…
  tools:
    search_articles: Cerco nella guida…
    read_reference: Leggo i dettagli…
    list_orders: Controllo i suoi ordini…
    list_charges: Controllo i suoi pagamenti…
    find_duplicate_charges: Cerco un addebito doppio…
    list_invoices: Controllo le sue fatture…
    list_subscriptions: Controllo i suoi abbonamenti…
    list_refunds: Controllo i suoi rimborsi…
    offer_refund: Calcolo il suo rimborso…
    quote_refund: Calcolo il suo rimborso…
    search_products: Cerco tra i prodotti…
    find_order: Cerco il suo ordine…
    offer_exchange: Calcolo il suo cambio…
    quote_exchange: Calcolo il suo cambio…
  conversation: Conversazione
  message: Il suo messaggio
  placeholder: Scriva un messaggio…
  send: Invia
  person: Parla con una persona
  personRequest: Vorrei parlare con una persona.
  startOver: Nuova conversazione
  conversations: Le sue conversazioni
  noConversations: Non ha ancora conversazioni.
  attach: Allega una foto o un PDF
  remove: Rimuovi
  notKept: Non ricevuto
  fileTooLarge: Il limite è di {megabytes} MB.
  fileType: Si possono inviare solo immagini e PDF.
  tooManyFiles: Il limite è di {count} file per messaggio.
  signedIn: Ha effettuato l'accesso
  readOnSite: Leggi sul nostro sito
  ratingQuestion: Com'è andata?
  ratingScore: "{score} su 5"
  ratingComment: Vuole aggiungere qualcosa? (facoltativo)
  ratingThanks: Grazie per la sua opinione.
  open: Apri la chat di assistenza
  unread: nuova risposta
  close: Chiudi
  back: Torna alla conversazione
  source: Articolo della guida
  sending: Invio…
  notSent: Non inviato.
  retry: Riprova
  edit: Modifica
  failed: Caricamento non riuscito
  offline: Al momento non siamo raggiungibili.
  signInToSee: Per vedere questa conversazione, acceda al suo account nel negozio e apra lì la chat.
  signedOut: La sessione è scaduta. Acceda di nuovo.
  tooFast: Troppi messaggi di seguito. Attenda un minuto, per favore.
  tooLong: Il messaggio è troppo lungo.
  limit: Il limite è di {chars} caratteri.
  gone: Non è più disponibile.
  broken: Si è verificato un problema da parte nostra.
  shipping: Spedizione
  fee: Spese di reso
  adjustment: Rettifica
  total: Rimborso totale
  bonus: Bonus
  due: Da pagare
  methods:
    original: Metodo di pagamento originale
    card: Carta
    paypal: PayPal
    gift_card: Carta regalo
    store_credit: Credito in negozio
    other: Metodo di pagamento
  needsApproval: Il nostro team deve prima approvarlo.
  openUntil: "Scadenza:"
  accept: Accetta
  acceptAll: Accetta tutto
  quote: Stima
  decline: Rifiuta
  actions:
    refund:
      title: Proposta di rimborso
      succeeded: Rimborsato
    exchange:
      title: Cambio
    replacement:
      title: Sostituzione
    address_change:
      title: Nuovo indirizzo
    payment_change:
      title: Nuovo metodo di pagamento
    subscription_resumption:
      title: Mantieni l'abbonamento
    subscription_cancellation:
      title: Disdetta dell'abbonamento
      more: Termina alla fine del periodo in corso.
      succeeded: Disdetto
  offer:
    accepted: Accettata
    awaiting_approval: In attesa di approvazione
    paying: In corso
    pending: In corso
    succeeded: Fatto
    declined: Rifiutata
    expired: Scaduta
    rejected: Non approvata
    failed: Non è andata a buon fine

customer:
  # A bare "si" is also a reservation, so it has to end its clause: "si è rotto" is "it broke".
  # "va bene così" declines, and "ciao" also greets.
  yes: sì, sìì
  agreement: |
    sì (annulla|annulli|disdica), certamente, certo che sì, volentieri, sono d'accordo, mi (va|sta) bene
    (accetto|confermo) [l'offerta|la proposta|il rimborso|il cambio], (proceda|procedi|procedete|procediamo) [pure], (faccia|fai) pure, (vada|vai) avanti
    [ti|le] ho [già] detto di sì, facciamolo, fallo pure
  acknowledgement: ok, va bene, d'accordo, certo
  besideYes: |
    mi rimborsi, rimborsami, rimborsatemi, lo rimborsi, (con|faccia|voglio) il rimborso, lo (annulli|disdica), annullalo
    (annulla|annulli|annullate|disdica|disdici) (l'ordine|il mio ordine|l'abbonamento|il mio abbonamento), esatto, adesso, subito, entrambi
    (con|faccia) il cambio
  beforeYes: esatto, corretto, è tutto, nient'altro
  afterYes: e (dove|quando|come|quanto), voglio, vorrei
  no: |
    no, (meglio|meglio di|per ora|ora|adesso|assolutamente|preferisco di|direi di) no, non (ora|adesso|serve|importa|mi interessa), rifiuto
    non [lo] (voglio|accetto|faccia), non (proceda|procedere|annullare), (lascia|lasci) (stare|perdere)
  besideNo: "[me] (lo|la|li|le) tengo, (va bene|a posto|sono a posto) così, per (ora|oggi), comunque, lo stesso"
  goodbye: arrivederci, arrivederla, a presto, alla prossima, buona (giornata|serata), ciao ciao, grazie ciao, [questo] è tutto, nient'altro
  courtesy: per (favore|cortesia|piacere), gentilmente, salve, buongiorno, perfetto, ottimo, vabbè, dai
  # A greeting that is also a farewell counts as thanks, so that "ok ciao" only acknowledges.
  thanks: grazie [mille|tante|ancora|a lei|di tutto], (molte|mille|tante) grazie, (la|ti|vi) ringrazio, per (l'aiuto|il suo aiuto), dell'aiuto, ciao, buonasera
  negation: no, non, mai, niente, nulla, nessun, nessuno, nessuna, senza, né, neanche, nemmeno
  reservation: |
    ma, però, tuttavia, tranne, eccetto, se, si, purché, a patto, a condizione, a meno, sempre che, basta che, qualora, finché, appena, quando (avrò|mi|lo)
    prima, dopo, più tardi, domani, settimana prossima, prossima settimana, aspetta, aspetti, attimo, momento
    forse, magari, probabilmente, credo, penso, pensarci, bene così, a posto così, ancora qui, arrivederci
    invece, piuttosto, anziché, preferisco, metà, parte, più, meno, (lo|la|li|le) tengo, tenere, quanto (mi|ricevo|costa), penale, commissione, spese
    (vecchio|altro) (indirizzo|colore), un'altra taglia, contanti, bonifico, (un'altra|altra|nuova) carta, (altro|nuovo|mio) conto
    rifiuto, avvocato, operatore, persona
  harmless: (niente|nulla) altro, nessun problema, il prima possibile, non è [mai] (arrivato|arrivata), stesso indirizzo
  instead: invece
  pause: "[ma|no|anzi] (aspetta|aspetti|fermo|ferma), un (attimo|momento|secondo), ma (domani|non ora|non adesso|non ancora)"
  retraction: |
    (ignora|ignori|dimentica|dimentichi) (questo|tutto|il messaggio), (lascia|lasci) (stare|perdere), cambiato idea, ci ho ripensato, anzi no, scherzo, scherzavo
    (annulla|annulli|annullare|annullate) (il|la) (rimborso|reso|richiesta|cambio|sostituzione), (solo|soltanto) se, non (lo faccia|proceda), me (lo|la|li|le) tengo, sì come no
  question: cosa, che cosa, quando, dove, dov'è, come, quale, qual, quanto, chi, perché, posso, devo, c'è
  newMatter: e, inoltre, anche, a proposito, un'altra (cosa|domanda), quando (arriva|arriverà), quanto (tempo|ci vuole), ma (perché|dove)
  things:
    refund: rimborso, reso, rimborsi, rimborsa, rimborsami, rimborsatemi
    charge: addebito, l'addebito, addebiti
    order: ordine, l'ordine, ordini, acquisto, l'acquisto
    subscription: abbonamento, l'abbonamento, disdetta, disdica, disdici
    cancellation: annulla, annulli, annullate, annullalo
    exchange: cambio, sostituzione, sostituisca, (uno nuovo|una nuova)
    address: indirizzo, l'indirizzo, all'indirizzo, dell'indirizzo
    change: cambio, cambi, cambia, cambiare, modifica, modifichi, modificare
    resumption: riattivi, riattiva, riattivare, (mantenga|mantenere|tenere) (l'abbonamento|il mio abbonamento)
    unwanted: |
      [perché] non mi (serve|servono) più, [perché] non (lo|la) uso più
    original: (pagamento|carta) originale, stessa carta
    card: carta, carta di (credito|debito), visa, mastercard, amex
    paypal: paypal
    gift_card: (carta|buono) regalo, gift card
    store_credit: credito in negozio, (come|in) credito, un buono, buono acquisto
  act: annulla, annulli, annullate, disdica, disdici, (rimborsa|rimborsi|rimborsami|rimborsatemi|soltanto) (il|la|lo|i|le|gli), solo (il|la|i|le|gli)
  pronoun: questo, questa, quello, quella, tutto, entrambi, entrambe, l'importo, soldi, l'articolo, articoli
  destination: (lo|la) (invii|spedisca|rimborsi|accrediti|metta) (a|al|su|sul|sulla)
  towards: in, a, con, taglia
  currency: euro, dollari
  colour: nero, nera, bianco, bianca, grigio, rosso, rossa, arancione, giallo, gialla, verde, blu, azzurro, viola, rosa, marrone
  size: piccola, media, grande
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    umano, essere umano, persona, operatore, operatrice, consulente, responsabile, (servizio|assistenza) clienti, con qualcuno
    non voglio parlare con un (bot|robot)
  besidePerson: |
    voglio, vorrei, desidero, preferisco, ho bisogno di, mi serve, posso, potrei, è possibile, parlare, contattare
    mi (passi|passa|faccia|fa), passami, passatemi, [mi] può (passare|passarmi), con, un, una, il, suo, vero, vera, reale, adesso, subito
  contact: la mia (e-mail|email|mail) è, il mio indirizzo [e-mail|email] è, (mi scriva|scrivimi|scrivetemi|contattatemi|mi contatti|contattarmi) (a|su|all'indirizzo)
  besideAddress: è, ecco, usi, scusi, anzi, [la mia] (e-mail|email|mail)
