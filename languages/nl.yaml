# Model-written. docs/languages.md describes each part.
name: Dutch
locale: nl-NL

phrases:
  offerReturn: Ik kan {amount} terugbetalen voor {items} uit bestelling {order}.
  offerLateFee: Dat is {subtotal} min {fee} aan kosten voor een late retour, omdat de bezorging meer dan {days} dagen geleden was.
  offerReturnFee: Er is {fee} aan retourkosten afgetrokken.
  offerCancellation: Bestelling {order} is nog niet verzonden, dus ik kan deze annuleren en {amount} terugbetalen voor {items}.
  offerItemCancellation: Bestelling {order} is nog niet verzonden, dus ik kan {items} eruit halen en {amount} terugbetalen. De rest wordt gewoon verzonden.
  offerDuplicate: Er is twee keer afgeschreven voor {items}, dus ik kan de te veel betaalde {amount} terugbetalen.
  offerCharge: Ik kan een terugbetaling van {amount} aanvragen voor {items}.
  paymentOf: uw betaling van {date}
  offerNeedsApproval: Ons team moet dit goedkeuren voordat het wordt uitbetaald.
  offerNeedsReturn: Het wordt uitbetaald zodra de artikelen bij ons terug zijn en ons team het heeft goedgekeurd.
  offerNoReturn: U hoeft niet eerst iets terug te sturen.
  offerDestination: Het geld gaat terug naar uw oorspronkelijke betaalmethode.
  refundGoesTo: Het geld gaat naar {method}.
  orOriginal: Ontvangt u het liever via uw oorspronkelijke betaalmethode, laat het mij dan weten.
  creditBonus: Met een bonus van {bonus} is dat {total} aan tegoed.
  suggestExchange: Wilt u liever een andere maat of uitvoering, laat mij dan weten welke. Dan kan ik aanbieden om te ruilen.
  quoteRefund: U zou {amount} terugkrijgen voor {items}.

  offerExchange: "Ik kan voor bestelling {order} het volgende ruilen: {items}."
  offerItemChange: "Bestelling {order} is nog niet verzonden, dus ik kan deze wijzigen: {items}."
  quoteExchange: "Voor bestelling {order} zou de wijziging zijn: {items}."
  differenceNone: De prijs blijft gelijk.
  differenceCharged: Het verschil van {amount} wordt afgerekend via {method}.
  differenceRefunded: Het verschil van {amount} wordt terugbetaald naar {method}.
  offerReplacement: Ik kan {items} uit bestelling {order} kosteloos opnieuw sturen.
  offerOrderAddress: Bestelling {order} is nog niet verzonden, dus ik kan deze naar {address} laten sturen.
  offerDefaultAddress: Ik kan uw standaardadres voor toekomstige bestellingen wijzigen in {address}.
  offerPaymentChange: Ik kan {amount} voor bestelling {order} afrekenen via {method} en de eerste betaling volledig terugbetalen.
  offerSubscription: Ik kan uw abonnement {plan} opzeggen aan het einde van de huidige periode, op {date}. Tot dan kunt u het blijven gebruiken.
  offerResumption: Ik kan uw abonnement {plan} laten doorlopen. Het wordt dan op {date} verlengd, voor {amount}.
  offerSendBack: U moet de artikelen terugsturen.
  offerGoodsFirst: Het wordt uitgevoerd zodra de artikelen bij ons terug zijn en ons team het heeft goedgekeurd.
  offerKeepGoods: U hoeft niets terug te sturen.
  offerOnce: Dit kan maar één keer per bestelling, dus laat het mij eerst weten als er nog iets bij moet.
  changeNeedsApproval: Ons team moet dit eerst goedkeuren.

  offerStillOpen: Mijn aanbod voor {subject} geldt nog.
  offerNeedsYes: Ik heb voor {subject} nog niets in gang gezet, omdat ik eerst een duidelijk ja nodig heb.
  offerQuestion: Zal ik dit regelen? Antwoord alstublieft met ja of nee.
  offerQuestionAll: Zal ik dit allemaal regelen? Antwoord alstublieft met ja of nee.
  offerTotal: Dat is in totaal {amount}.
  offerTotalBack: In totaal krijgt u {amount} terug.
  offerTotalDue: In totaal betaalt u {amount}.
  offerReplaces: Dit vervangt mijn eerdere aanbod.
  offerWithdrawn: Mijn eerdere aanbod voor {subject} is ingetrokken. Vraag het gerust opnieuw als u het nog wilt.
  oneAtATime: "Eén ding tegelijk: vraag mij naar de rest zodra dit is afgerond."
  offerDeclined: In orde, ik heb alles gelaten zoals het was.
  offerExpired: Dat aanbod geldt niet meer. Vraag het opnieuw, dan kijk ik er nog eens naar.
  offerOvertaken: Een ander verzoek dekt dit al geheel of gedeeltelijk, dus ik heb dit aanbod gesloten.
  quoteOnly: Dit is alleen een berekening en er is niets in gang gezet. Laat het mij weten als u dit wilt.

  methodOriginal: uw oorspronkelijke betaalmethode
  methodCard: uw kaart
  methodPaypal: uw PayPal-rekening
  methodGiftCard: uw cadeaukaart
  methodStoreCredit: uw winkeltegoed
  methodOther: uw betaalmethode
  subjectOrderAddress: het nieuwe adres van bestelling {order}
  subjectDefaultAddress: het nieuwe standaardadres
  subjectPayment: de nieuwe betaalmethode van bestelling {order}
  packingSlip: het retouradres op uw pakbon

  orderCancelled: Bestelling {order} is geannuleerd.
  itemsCancelled: Ik heb {items} uit bestelling {order} gehaald.
  refundSucceeded: Uw terugbetaling van {amount} is overgemaakt naar uw oorspronkelijke betaalmethode.
  refundSucceededTo: Uw terugbetaling van {amount} is overgemaakt naar {method}.
  refundPending: Uw terugbetaling van {amount} ligt bij de betaalprovider. Ik bevestig het hier zodra die is verwerkt.
  refundUnconfirmed: Uw verzoek om {amount} is vastgelegd, maar ik kan de betaling nog niet bevestigen. De uitkomst verschijnt hier.
  refundAwaitingApproval: Uw verzoek om {amount} wacht op goedkeuring van ons team. De uitkomst verschijnt hier.
  returnInstructions: Stuur de artikelen alstublieft naar het retouradres op uw pakbon, onder vermelding van {order}. Na ontvangst beoordeelt ons team uw verzoek om {amount}. De uitkomst verschijnt hier.
  sendBack: Stuur de artikelen alstublieft naar {address}, onder vermelding van {order}.
  reviewedOnArrival: Na ontvangst beoordeelt ons team uw verzoek om {amount}. De uitkomst verschijnt hier.
  refundRejected: "Het spijt me: ons team heeft uw verzoek om {amount} niet goedgekeurd."
  refundFailed: "Het spijt me: uw terugbetaling van {amount} is niet gelukt."

  exchanged: "Het ruilen voor bestelling {order} is geregeld: {items}."
  itemsChanged: "Bestelling {order} is gewijzigd: {items}."
  replaced: Er is een vervanging besteld voor {items} uit bestelling {order}.
  orderAddressChanged: Bestelling {order} gaat nu naar {address}.
  defaultAddressChanged: Uw standaardadres is nu {address}.
  paymentChanged: Bestelling {order} is nu betaald met {method}, en de eerste betaling van {amount} is terugbetaald.
  changeAwaitingApproval: "Dit wacht op goedkeuring van ons team: {subject}. De uitkomst verschijnt hier."
  changeUnconfirmed: "Dit is vastgelegd, maar ik kan het nog niet bevestigen: {subject}. De uitkomst verschijnt hier."
  changeRejected: "Het spijt me, ons team heeft dit niet goedgekeurd: {subject}."
  changeFailed: "Het spijt me, dit is niet gelukt: {subject}."
  subscriptionCancelled: Uw abonnement {plan} eindigt op {date} en wordt niet verlengd.
  subscriptionResumed: Uw abonnement {plan} loopt door en wordt op {date} verlengd, voor {amount}.
  subscriptionUnconfirmed: Uw verzoek om {plan} op te zeggen is vastgelegd, maar ik kan het nog niet bevestigen. De uitkomst verschijnt hier.
  subscriptionFailed: "Het spijt me: uw abonnement {plan} kon niet worden opgezegd."
  actionDone: Dat is geregeld.
  actionFailed: "Het spijt me: dat is niet gelukt."
  actionRejected: "Het spijt me: ons team heeft uw verzoek niet goedgekeurd."
  actionAwaitingApproval: Uw verzoek wacht op goedkeuring van ons team. De uitkomst verschijnt hier.
  actionUnconfirmed: Uw verzoek is vastgelegd, maar ik kan het nog niet bevestigen. De uitkomst verschijnt hier.

  actionOff: Het spijt me, dat bieden we in deze chat niet aan.
  windowClosed: "Het spijt me: bestelling {order} is meer dan {days} dagen geleden bezorgd, dus ik kan deze niet terugbetalen."
  exchangeWindowClosed: Bestelling {order} is meer dan {days} dagen geleden bezorgd, dus ik kan deze niet ruilen.
  finalSale: "Deze artikelen zijn uitgesloten van retourneren en ruilen: {items}."
  alreadyShipped: Bestelling {order} is al verzonden, dus ik kan deze niet meer wijzigen.
  onceOnly: De artikelen van bestelling {order} kunnen alleen in één keer worden geretourneerd, geruild of gewijzigd, dus ik kan dit niet toevoegen.
  itemsTaken: Die artikelen van bestelling {order} zijn al geheel of gedeeltelijk terugbetaald, geruild, vervangen of geannuleerd.
  outOfStock: Het spijt me, {items} is niet op voorraad. Laat mij weten of een andere variant of een terugbetaling ook goed is.
  sameProductOnly: Ik kan {items} alleen ruilen voor een andere variant van hetzelfde product.
  balanceTooLow: Het saldo van {method} is {balance}, en dat is niet genoeg voor {amount}. Laat het mij weten als u op een andere manier wilt betalen.
  originalOnly: Ik kan dit alleen terugbetalen via de oorspronkelijke betaalmethode. Laat het mij weten als u dat wilt.
  originalOrCredit: Ik kan dit terugbetalen via de oorspronkelijke betaalmethode of als winkeltegoed, maar niet op die manier. Laat mij weten wat u wilt.
  originalOrGiftCard: Ik kan dit terugbetalen via de oorspronkelijke betaalmethode of op uw cadeaukaart, maar niet op die manier. Laat mij weten wat u wilt.
  sameAddress: Het adres is al {address}.
  photoNeeded: Wat vervelend. Stuur een foto waarop de schade te zien is, dan ga ik verder. Lukt dat niet, vraag dan om een medewerker.
  alreadyRefunded: Volgens onze gegevens is dit al terugbetaald op {id}.
  nothingCaptured: Volgens onze gegevens is hiervoor niets afgeschreven op {id}, dus er valt niets terug te betalen.
  noDuplicate: Ik heb {id} gecontroleerd en geen dubbele betaling gevonden die nog terugbetaald moet worden.
  subscriptionEnding: De verlenging van uw abonnement {plan} is al stopgezet.
  subscriptionRenews: Uw abonnement {plan} is niet opgezegd en wordt verlengd.
  subscriptionOver: Uw abonnement {plan} is beëindigd, dus ik kan het hier niet opnieuw starten.
  wantPerson: Wilt u dat een medewerker ernaar kijkt?
  personDeclined: In orde. Stuur mij hier een bericht als u nog iets nodig hebt.

  inTransit: Die bestelling is verzonden en staat niet als bezorgd gemeld, dus ik kan deze niet zelf terugbetalen.
  lost: Die bestelling staat als bezorgd gemeld, dus iemand moet het pakket opsporen.
  damagedAfterWindow: Na de retourtermijn beoordeelt ons team beschadigde of verkeerde artikelen zelf.
  finalSaleDamaged: Deze aankoop is uitgesloten van retourneren, dus ons team beoordeelt beschadigde of verkeerde artikelen zelf.
  warranty: Garantieclaims worden door ons team behandeld.
  partialCancellation: Ik kan een bestelling alleen in haar geheel annuleren.
  paymentNeedsPerson: Deze betaling moet grondiger worden bekeken dan ik kan.
  couldNotHelp: Het spijt me, ik kon dit niet zelf oplossen.
  cannotDo: Dat kan ik niet zelf doen.
  shopUnavailable: Het spijt me, ik kan op dit moment niet bij onze gegevens.
  escalated: Ik heb dit doorgegeven aan een medewerker van ons team. U kunt uiterlijk {when} antwoord verwachten.
  passedOn: "Ik heb doorgegeven waar het over gaat: {request}."
  passedConversation: Ons team kan het hele gesprek lezen, dus u hoeft niets te herhalen.
  askEmail: Laat alstublieft uw e-mailadres achter, zodat ons team u kan bereiken.
  emailNoted: Dank u. Ons team kan u bereiken via {email}.
  withPerson: Een medewerker van ons team behandelt dit gesprek en zal uw bericht zien.
  operatorJoined: "{operator} van ons team neemt nu deel aan het gesprek."
  handedBack: U spreekt weer met onze assistent.
  resolved: Dit gesprek is gemarkeerd als opgelost. Stuur een nieuw bericht om het te heropenen.

  signInFirst: Ik kan uw gegevens pas zien als u bent ingelogd. Log alstublieft in en stuur opnieuw een bericht.
  codeSent: Om zeker te weten dat u het bent, heb ik een zescijferige code gestuurd naar het e-mailadres van de bestelling. Typ deze hier alstublieft binnen {minutes} minuten.
  codeWrong: Dat is niet de juiste code. Controleer de e-mail en probeer het opnieuw.
  codeExpired: Die code is niet meer geldig. Vraag mij om een nieuwe.
  codeLimit: Ik kan vandaag geen code meer sturen. Log alstublieft in, of vraag mij om een medewerker.
  codeSubject: Uw code voor de chat met de klantenservice
  codeMail: Uw code is {code}. Typ deze binnen {minutes} minuten in de chat met de klantenservice en geef de code aan niemand anders. Als u er niet om hebt gevraagd, kunt u dit bericht negeren.

  inReview: Dank u. Ons team controleert het antwoord op uw bericht. Het verschijnt daarna hier.
  unanswered: Ik heb geen antwoord gevonden op “{question}”.
  partlyUnanswered: Ik heb niet op elk deel van uw bericht een antwoord gevonden.
  unreadable: Ik kan geen heel lange berichten lezen, en geen andere bestanden dan afbeeldingen en pdf's.
  fileRefused: Ik kon niet alle bestanden aannemen. Ik neem afbeeldingen en pdf's tot {megabytes} MB aan, {count} tegelijk.
  mailSubject: Nieuws over uw vraag aan de klantenservice
  mailAnswerInChat: We hebben u geantwoord. U kunt het antwoord lezen in de chat waarin u ons hebt geschreven.
  mailFooter: Ga terug naar de chat om te antwoorden. Als u ons niet hebt geschreven, kunt u dit bericht negeren.
  mailGreeting: Goedendag,
  mailClosing: Met vriendelijke groet,
  mailReplyFooter: U kunt deze e-mail gewoon beantwoorden. Als u ons niet hebt geschreven, kunt u hem negeren.
  mailOfferLink: U kunt ook met een knop antwoorden
  mailChatLink: Dit gesprek in de chat openen
  mailRatingLink: Laat ons weten hoe we het deden
  mailRatingQuestion: Hoe hebben we het gedaan?
  mailRatingScale: 1 is zeer slecht en 5 is zeer goed.
  mailRatingComment: Wilt u iets toevoegen? (optioneel)
  mailRatingThanks: Bedankt voor uw beoordeling.
  mailLinkExpired: Deze link werkt niet meer. Beantwoord in plaats daarvan onze e-mail.
  mailAnew: Om uw bestellingen te beschermen kan ik hier niet in een antwoord mee verdergaan. Ga terug naar de chat, of stuur ons een nieuwe e-mail vanaf het adres van de bestelling, met het bestelnummer.
  greeting: Hallo! Waarmee kan ik u helpen?
  fromArticle: "Uit ons hulpartikel “{title}”: {text}"
  fromPartner: "Van onze partner {name}:"
  goodbye: Bedankt voor uw bericht. Laat het ons weten als u nog iets nodig hebt.
  secretRemoved: Voor uw veiligheid heb ik een kaartnummer of wachtwoord uit uw bericht verwijderd. Die hebben wij nooit nodig.

chat:
  title: Klantenservice
  shopTitle: "{shop} Klantenservice"
  welcome: Waarmee kunnen we u helpen?
  welcomeMore: Stel een vraag over een bestelling, retour of factuur. U kunt altijd een medewerker spreken.
  suggestions:
    - Waar is mijn bestelling?
    - Ik wil iets retourneren
    - Wat is uw retourbeleid?
  stub: Hier antwoordt een script, geen taalmodel.
  automated: Automatische assistent
  waitingForTeam: Wachten op ons team
  withTeam: Bij ons team
  resolved: Opgelost
  reconnecting: Opnieuw verbinden…
  loading: Uw gesprek wordt geladen…
  you: U
  bot: Automatisch
  staff: Medewerker
  agents:
    triage: Assistent
    support: Assistent
    supervisor: Assistent
    billing: Facturering
    refund: Terugbetalingen
  working: Een ogenblik…
  tools:
    search_articles: Hulpartikelen doorzoeken…
    read_reference: Details lezen…
    list_orders: Uw bestellingen controleren…
    list_charges: Uw betalingen controleren…
    find_duplicate_charges: Zoeken naar een dubbele afschrijving…
    list_invoices: Uw facturen controleren…
    list_subscriptions: Uw abonnementen controleren…
    list_refunds: Uw terugbetalingen controleren…
    offer_refund: Uw terugbetaling berekenen…
    quote_refund: Uw terugbetaling berekenen…
    search_products: Producten doorzoeken…
    find_order: Uw bestelling zoeken…
    offer_exchange: Uw ruil berekenen…
    quote_exchange: Uw ruil berekenen…
  conversation: Gesprek
  message: Uw bericht
  placeholder: Schrijf een bericht…
  send: Versturen
  person: Een medewerker spreken
  personRequest: Ik wil een medewerker spreken.
  startOver: Nieuw gesprek
  conversations: Uw gesprekken
  noConversations: U hebt nog geen gesprekken.
  attach: Foto of pdf bijvoegen
  remove: Verwijderen
  notKept: Niet ontvangen
  fileTooLarge: De limiet is {megabytes} MB.
  fileType: Alleen afbeeldingen en pdf's kunnen worden verstuurd.
  tooManyFiles: De limiet is {count} bestanden per bericht.
  signedIn: U bent ingelogd
  readOnSite: Lees het op onze site
  ratingQuestion: Hoe hebben we het gedaan?
  ratingScore: "{score} van 5"
  ratingComment: Wilt u iets toevoegen? (optioneel)
  ratingThanks: Bedankt voor uw reactie.
  open: Chat met de klantenservice openen
  unread: nieuw antwoord
  close: Sluiten
  back: Terug naar het gesprek
  source: Hulpartikel
  sending: Versturen…
  notSent: Niet verstuurd.
  retry: Opnieuw proberen
  edit: Bewerken
  failed: Laden is niet gelukt
  offline: We zijn op dit moment niet bereikbaar.
  signInToSee: Log in bij de winkel en open daar de chat om dit gesprek te zien.
  signedOut: Uw sessie is verlopen. Log opnieuw in.
  tooFast: Dat was veel tegelijk. Wacht alstublieft een minuut.
  tooLong: Het bericht is te lang.
  limit: Het maximum is {chars} tekens.
  gone: Dit is niet meer beschikbaar.
  broken: Er is bij ons iets misgegaan.
  shipping: Verzending
  fee: Retourkosten
  adjustment: Correctie
  total: Totale terugbetaling
  bonus: Bonus
  due: Te betalen
  methods:
    original: Oorspronkelijke betaalmethode
    card: Kaart
    paypal: PayPal
    gift_card: Cadeaukaart
    store_credit: Winkeltegoed
    other: Betaalmethode
  needsApproval: Ons team moet dit eerst goedkeuren.
  openUntil: Geldig tot
  accept: Accepteren
  acceptAll: Alles accepteren
  quote: Berekening
  decline: Afwijzen
  actions:
    refund:
      title: Aanbod voor terugbetaling
      succeeded: Terugbetaald
    exchange:
      title: Ruilen
    replacement:
      title: Vervanging
    address_change:
      title: Nieuw adres
    payment_change:
      title: Nieuwe betaalmethode
    subscription_resumption:
      title: Abonnement behouden
    subscription_cancellation:
      title: Abonnement opzeggen
      more: Het eindigt na de huidige periode.
      succeeded: Opgezegd
  offer:
    accepted: Geaccepteerd
    awaiting_approval: Wacht op goedkeuring
    paying: In behandeling
    pending: In behandeling
    succeeded: Afgerond
    declined: Afgewezen
    expired: Verlopen
    rejected: Niet goedgekeurd
    failed: Niet gelukt

customer:
  # "ja" is an agreement, which has to end its clause: Portuguese "ja recebi" is "I already got it".
  # "en" is "in" in Spanish and "prima" is "first" in Italian, so neither is listed alone.
  yes: jazeker, jawel, jaa
  agreement: |
    ja, ja (hoor|prima), ja [graag] (annuleren|opzeggen), [heel] graag, akkoord, ik ga akkoord, bevestigd, uiteraard
    ik (accepteer|bevestig) [het|dit|het aanbod], (doe|doet u) [dat|het] maar, (ga je|gaat u uw|ga uw) gang, [dat] klinkt goed
    doe maar, doen maar, ik (zei|heb) [toch] [al] ja [gezegd], ga [maar] door
  acknowledgement: ok, oké, [dat] is goed, in orde, natuurlijk, zeker
  besideYes: |
    (graag|het|dat|alles|het bedrag|het geld|de bestelling) terugbetalen, betaal (het|het bedrag|het geld) [maar] terug, annuleer (het|die|deze)
    annuleer (de|mijn|het) (bestelling|abonnement), (de|mijn|het) (bestelling|abonnement) (annuleren|opzeggen), zeg (het|mijn) abonnement op
    dat (is|zou) (prima|fijn|fijn zijn), dat wil ik, [dat] klopt, meteen, allebei
    dat zei ik [toch] al, ruilen, omruilen, wijzig het adres
  beforeYes: precies, [dat] klopt, dat (is|was) alles, verder niets
  afterYes: en (waar|wanneer|hoe|wat), ik wil
  no: |
    nee, neen, nee hoor, (liever|toch|nu|graag|zeker|absoluut) niet, niet (nu|nodig|doen|akkoord|annuleren|terugbetalen), laat maar [zitten]
    [dat] hoeft niet, geen interesse, ik wil (het|dat) niet, dat wil ik niet
  besideNo: ik (hou|houd) (het|hem|ze), [het] is goed zo, laat (het|maar) zo, voor (nu|vandaag), toch
  goodbye: doei, doeg, tot (ziens|de volgende keer), [een] (fijne|prettige) (dag|avond) [nog|verder], fijn weekend, dat (was|is) alles, dat was het, verder niets
  courtesy: alstublieft, alsjeblieft, aub, hallo, hoi, goedemorgen, goedemiddag, goedenavond, goedendag, perfect, super
  thanks: "[heel erg|hartelijk|alvast] bedankt, dank (u|je) [wel], dankuwel, dankjewel, dankje, [hartelijk|veel] dank, voor (uw|je|de) hulp"
  negation: nee, niet, niets, niks, nooit, geen, zonder
  reservation: |
    maar, echter, hoewel, behalve, tenzij, als, indien, mits, zolang, zodra, voorwaarde, wanneer (u|je|ik)
    eerst, voordat, nadat, later, straks, morgen, volgende (week|maand), wacht, wachten, moment
    misschien, wellicht, waarschijnlijk, denk, nadenken, goed zo, er nog, doei
    in plaats, liever, helft, deel, gedeelte, meer, minder, hou, houd, houden, hoeveel, kosten
    (oude|ander|andere) (adres|maat|kleur), contant, bankrekening, (andere|nieuwe) (kaart|rekening|pas|creditcard)
    weiger, advocaat, medewerker, mens
  harmless: verder (niets|niks), niets anders, geen probleem, (hij|ze) (past|passen) niet, (nooit|niet) aangekomen, hetzelfde adres
  instead: in plaats daarvan
  pause: "[maar|nee|oh] (wacht|ho) [even], [een] (momentje|ogenblik), maar (nu niet|niet nu|nog niet|morgen)"
  retraction: |
    (negeer|vergeet) (dit|dat|het), laat maar, toch (niet|maar niet|liever|houden|geen), me bedacht, van gedachten veranderd, bij nader inzien, grapje, verkeerde chat
    annuleer (de|mijn|het) (terugbetaling|retour|verzoek|ruil|wijziging), (terugbetaling|retour|verzoek) (annuleren|intrekken), alleen (als|indien), niet doen, ik (hou|houd) (het|hem|ze)
  question: wat, wanneer, waar, waarom, hoe, wie, welke, is (er|dat|het), (kan|moet|mag|krijg) ik, (kunt|kan) u, kun je
  newMatter: |
    en (waar|wanneer|hoe|wat|waarom|ik|kunt|kun|kan|mijn|het|de|nog|zeg|annuleer|ook), ook, trouwens, overigens, daarnaast
    nog (iets|een vraag), wanneer (komt|krijg), hoe lang, maar (waarom|waar)
  things:
    # The verb is listed with its neighbours, so that "graag de lamp terugbetalen" names only the lamp.
    refund: terugbetaling, retour, geld terug, (graag|het|dat|alles|bedrag|geld|bestelling) terugbetalen, betaal (het|het bedrag|het geld)
    charge: afschrijving, afschrijvingen
    order: bestelling, bestellingen, aankoop
    subscription: abonnement, lidmaatschap, opzegging, opzeggen
    cancellation: annuleer, annuleren
    exchange: ruil, ruilen, omruilen, vervanging, vervangen, een nieuwe
    address: adres, bezorgadres, afleveradres, standaardadres
    change: wijziging, wijzig, wijzigen, aanpassen, verander, veranderen
    resumption: doorlopen, hervatten, heractiveren, abonnement (houden|behouden)
    unwanted: ik heb (het|hem|ze) niet meer nodig, ik gebruik (het|hem|ze) niet meer
    original: oorspronkelijke betaalmethode, dezelfde kaart
    card: kaart, creditcard, visa, mastercard, amex
    paypal: paypal
    gift_card: cadeaukaart, cadeaubon
    store_credit: tegoed, winkeltegoed, tegoedbon, waardebon
  act: annuleer, (betaal|alleen|graag) (de|mijn), alleen het
  pronoun: dat, dit, deze, alles, allebei, beide, geld, bedrag, artikel, artikelen
  destination: (stuur|stort|zet) (het|het geld|het bedrag) (naar|op)
  towards: in, naar, voor, maat
  currency: euro, euro's, dollar
  colour: zwart, zwarte, wit, witte, grijs, rood, rode, oranje, geel, gele, groen, groene, blauw, blauwe, paars, roze, bruin
  size: klein, middel, groot
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    (een|echt|een echt) mens, persoon, medewerker, medewerkster, klantenservice, leidinggevende, [met] iemand (spreken|praten)
    wil niet met een (bot|robot|chatbot) (praten|spreken|chatten)
  besidePerson: |
    ja, ik, wil, zou, willen, graag, liever, (kan|mag) ik, (kunt u|kun je) (mij|me), ik heb, nodig, spreken, praten, chatten
    verbind (mij|me) [door], doorverbinden, geef (mij|me), met een, met de, een, uw, echt, echte, nu, meteen
  contact: mijn (e-mail|email|mail|e-mailadres|emailadres|mailadres) is, (mail|bereik) (mij|me) (op|via), (bereiken|bereikbaar|mailen) (op|via)
  besideAddress: ja, dat is, het is, hier, gebruik, [mijn] (e-mail|e-mailadres|adres)
