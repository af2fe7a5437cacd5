# Model-written. docs/languages.md describes each part.
name: German
locale: de-DE

phrases:
  offerReturn: Ich kann Ihnen {amount} für {items} aus der Bestellung {order} erstatten.
  offerLateFee: Das sind {subtotal} abzüglich einer Verspätungsgebühr von {fee}, da die Lieferung mehr als {days} Tage zurückliegt.
  offerReturnFee: Eine Rücksendegebühr von {fee} ist bereits abgezogen.
  offerCancellation: Die Bestellung {order} wurde noch nicht versandt, daher kann ich sie stornieren und Ihnen {amount} für {items} erstatten.
  offerItemCancellation: Die Bestellung {order} wurde noch nicht versandt, daher kann ich {items} herausnehmen und Ihnen {amount} erstatten. Der Rest wird wie geplant versandt.
  offerDuplicate: Für {items} wurde zweimal abgebucht, daher kann ich Ihnen die zu viel gezahlten {amount} erstatten.
  offerCharge: Ich kann eine Erstattung von {amount} für {items} beantragen.
  paymentOf: Ihre Zahlung vom {date}
  offerNeedsApproval: Unser Team muss die Auszahlung vorher freigeben.
  offerNeedsReturn: Die Auszahlung erfolgt, sobald die Artikel wieder bei uns sind und unser Team sie freigegeben hat.
  offerNoReturn: Sie müssen vorher nichts zurücksenden.
  offerDestination: Das Geld geht an Ihr ursprüngliches Zahlungsmittel zurück.
  refundGoesTo: Das Geld geht auf {method}.
  orOriginal: Wenn Sie es lieber auf Ihr ursprüngliches Zahlungsmittel erhalten möchten, sagen Sie mir Bescheid.
  creditBonus: Mit einem Bonus von {bonus} ergibt das {total} Guthaben.
  suggestExchange: Falls Ihnen eine andere Größe oder Ausführung zusagt, nennen Sie sie mir. Dann kann ich stattdessen einen Umtausch anbieten.
  quoteRefund: Sie würden {amount} für {items} zurückerhalten.

  offerExchange: "Ich kann für die Bestellung {order} diesen Umtausch veranlassen: {items}."
  offerItemChange: "Die Bestellung {order} wurde noch nicht versandt, daher kann ich sie ändern: {items}."
  quoteExchange: "Bei der Bestellung {order} wäre die Änderung: {items}."
  differenceNone: Der Preis bleibt gleich.
  differenceCharged: Die Differenz von {amount} wird über {method} abgerechnet.
  differenceRefunded: Die Differenz von {amount} wird auf {method} erstattet.
  offerReplacement: Ich kann Ihnen {items} aus der Bestellung {order} kostenlos noch einmal senden.
  offerOrderAddress: Die Bestellung {order} wurde noch nicht versandt, daher kann ich sie an {address} senden lassen.
  offerDefaultAddress: Ich kann Ihre Standardadresse für künftige Bestellungen auf {address} ändern.
  offerPaymentChange: Ich kann {amount} für die Bestellung {order} über {method} abrechnen und die erste Zahlung vollständig erstatten.
  offerSubscription: Ich kann Ihr Abonnement {plan} zum Ende der aktuellen Laufzeit am {date} kündigen. Bis dahin können Sie es weiter nutzen.
  offerResumption: Ich kann Ihr Abonnement {plan} weiterlaufen lassen. Es würde sich am {date} für {amount} verlängern.
  offerSendBack: Sie müssen die Artikel zurücksenden.
  offerGoodsFirst: Das wird ausgeführt, sobald die Artikel wieder bei uns sind und unser Team es freigegeben hat.
  offerKeepGoods: Sie müssen nichts zurücksenden.
  offerOnce: Das ist pro Bestellung nur einmal möglich. Sagen Sie mir daher bitte vorher, ob noch etwas daraus dazugehören soll.
  changeNeedsApproval: Unser Team muss das vorher freigeben.

  offerStillOpen: Mein Angebot für {subject} gilt weiterhin.
  offerNeedsYes: Für {subject} habe ich noch nichts veranlasst, da ich zuerst ein klares Ja brauche.
  offerQuestion: Soll ich das veranlassen? Bitte antworten Sie mit Ja oder Nein.
  offerQuestionAll: Soll ich das alles veranlassen? Bitte antworten Sie mit Ja oder Nein.
  offerTotal: Das sind insgesamt {amount}.
  offerTotalBack: Insgesamt erhalten Sie {amount} zurück.
  offerTotalDue: Insgesamt zahlen Sie {amount}.
  offerReplaces: Dies ersetzt mein vorheriges Angebot.
  offerWithdrawn: Mein vorheriges Angebot für {subject} ist zurückgezogen. Fragen Sie mich gern erneut, wenn Sie es noch möchten.
  oneAtATime: "Eins nach dem anderen: Fragen Sie mich bitte nach dem Rest, sobald dies geklärt ist."
  offerDeclined: In Ordnung, ich habe alles unverändert gelassen.
  offerExpired: Dieses Angebot gilt nicht mehr. Fragen Sie mich erneut, dann prüfe ich es noch einmal.
  offerOvertaken: Eine andere Anfrage deckt dies bereits ganz oder teilweise ab, daher habe ich dieses Angebot geschlossen.
  quoteOnly: Dies ist nur eine Berechnung, es wurde noch nichts veranlasst. Sagen Sie mir Bescheid, wenn Sie das möchten.

  methodOriginal: Ihr ursprüngliches Zahlungsmittel
  methodCard: Ihre Karte
  methodPaypal: Ihr PayPal-Konto
  methodGiftCard: Ihre Geschenkkarte
  methodStoreCredit: Ihr Guthabenkonto
  methodOther: Ihr Zahlungsmittel
  subjectOrderAddress: die neue Adresse der Bestellung {order}
  subjectDefaultAddress: die neue Standardadresse
  subjectPayment: das neue Zahlungsmittel der Bestellung {order}
  packingSlip: die Rücksendeadresse auf Ihrem Lieferschein

  orderCancelled: Die Bestellung {order} ist storniert.
  itemsCancelled: Ich habe {items} aus der Bestellung {order} herausgenommen.
  refundSucceeded: Ihre Erstattung von {amount} wurde auf Ihr ursprüngliches Zahlungsmittel angewiesen.
  refundSucceededTo: Ihre Erstattung von {amount} wurde auf {method} angewiesen.
  refundPending: Ihre Erstattung von {amount} liegt beim Zahlungsanbieter. Ich bestätige Ihnen hier, sobald sie ausgeführt ist.
  refundUnconfirmed: Ihre Anfrage über {amount} ist erfasst, aber ich kann die Zahlung noch nicht bestätigen. Das Ergebnis erscheint hier.
  refundAwaitingApproval: Ihre Anfrage über {amount} wartet auf die Freigabe durch unser Team. Das Ergebnis erscheint hier.
  returnInstructions: Bitte senden Sie die Artikel mit dem Vermerk {order} an die Rücksendeadresse auf Ihrem Lieferschein. Nach dem Eingang prüft unser Team Ihre Anfrage über {amount}. Das Ergebnis erscheint hier.
  sendBack: Bitte senden Sie die Artikel mit dem Vermerk {order} an {address}.
  reviewedOnArrival: Nach dem Eingang prüft unser Team Ihre Anfrage über {amount}. Das Ergebnis erscheint hier.
  refundRejected: "Es tut mir leid: Unser Team hat Ihre Anfrage über {amount} nicht freigegeben."
  refundFailed: "Es tut mir leid: Ihre Erstattung von {amount} konnte nicht ausgeführt werden."

  exchanged: "Ihr Umtausch zur Bestellung {order} ist veranlasst: {items}."
  itemsChanged: "Die Bestellung {order} ist geändert: {items}."
  replaced: Für {items} aus der Bestellung {order} ist eine Ersatzlieferung veranlasst.
  orderAddressChanged: Die Bestellung {order} geht jetzt an {address}.
  defaultAddressChanged: Ihre Standardadresse lautet jetzt {address}.
  paymentChanged: Die Bestellung {order} ist jetzt über {method} bezahlt, und die erste Zahlung von {amount} ist erstattet.
  changeAwaitingApproval: "Folgendes wartet auf die Freigabe durch unser Team: {subject}. Das Ergebnis erscheint hier."
  changeUnconfirmed: "Folgendes ist erfasst, aber ich kann es noch nicht bestätigen: {subject}. Das Ergebnis erscheint hier."
  changeRejected: "Es tut mir leid, unser Team hat Folgendes nicht freigegeben: {subject}."
  changeFailed: "Es tut mir leid, Folgendes konnte nicht ausgeführt werden: {subject}."
  subscriptionCancelled: Ihr Abonnement {plan} endet am {date} und verlängert sich nicht.
  subscriptionResumed: Ihr Abonnement {plan} läuft weiter und verlängert sich am {date} für {amount}.
  subscriptionUnconfirmed: Ihr Kündigungswunsch für {plan} ist erfasst, aber ich kann die Kündigung noch nicht bestätigen. Das Ergebnis erscheint hier.
  subscriptionFailed: "Es tut mir leid: Ihr Abonnement {plan} konnte nicht gekündigt werden."
  actionDone: Das ist erledigt.
  actionFailed: "Es tut mir leid: Das konnte nicht ausgeführt werden."
  actionRejected: "Es tut mir leid: Unser Team hat Ihre Anfrage nicht freigegeben."
  actionAwaitingApproval: Ihre Anfrage wartet auf die Freigabe durch unser Team. Das Ergebnis erscheint hier.
  actionUnconfirmed: Ihre Anfrage ist erfasst, aber ich kann sie noch nicht bestätigen. Das Ergebnis erscheint hier.

  actionOff: Es tut mir leid, das bieten wir in diesem Chat nicht an.
  windowClosed: "Es tut mir leid: Die Bestellung {order} wurde vor mehr als {days} Tagen zugestellt, daher kann ich sie nicht erstatten."
  exchangeWindowClosed: Die Bestellung {order} wurde vor mehr als {days} Tagen zugestellt, daher kann ich sie nicht umtauschen.
  finalSale: "Diese Artikel sind von Rückgabe und Umtausch ausgeschlossen: {items}."
  alreadyShipped: Die Bestellung {order} wurde bereits versandt, daher kann ich sie nicht mehr ändern.
  onceOnly: Die Artikel der Bestellung {order} lassen sich nur in einem einzigen Vorgang zurückgeben, umtauschen oder ändern, daher kann ich dies nicht hinzufügen.
  itemsTaken: Diese Artikel der Bestellung {order} wurden bereits ganz oder teilweise erstattet, umgetauscht, ersetzt oder storniert.
  outOfStock: Es tut mir leid, {items} ist nicht vorrätig. Sagen Sie mir, ob eine andere Variante oder eine Erstattung infrage kommt.
  sameProductOnly: Ich kann {items} nur gegen eine andere Variante desselben Produkts tauschen.
  balanceTooLow: "{method} weist {balance} auf, das reicht für {amount} nicht aus. Sagen Sie mir, ob Sie anders bezahlen möchten."
  originalOnly: Ich kann das nur auf das ursprüngliche Zahlungsmittel erstatten. Sagen Sie mir Bescheid, wenn Sie das möchten.
  originalOrCredit: Auf diesem Weg geht es nicht, aber ich kann das auf das ursprüngliche Zahlungsmittel oder als Guthaben erstatten. Sagen Sie mir, was Sie möchten.
  originalOrGiftCard: Auf diesem Weg geht es nicht, aber ich kann das auf das ursprüngliche Zahlungsmittel oder auf Ihre Geschenkkarte erstatten. Sagen Sie mir, was Sie möchten.
  sameAddress: Die Adresse lautet bereits {address}.
  photoNeeded: Das tut mir leid. Bitte senden Sie ein Foto, auf dem der Schaden zu sehen ist, dann mache ich weiter. Falls das nicht geht, fragen Sie nach einem Mitarbeiter.
  alreadyRefunded: Laut unseren Unterlagen wurde dies bei {id} bereits erstattet.
  nothingCaptured: Laut unseren Unterlagen wurde dafür bei {id} nichts abgebucht, daher gibt es nichts zu erstatten.
  noDuplicate: Ich habe {id} geprüft und keine doppelte Zahlung gefunden, die noch zu erstatten wäre.
  subscriptionEnding: Für Ihr Abonnement {plan} ist die Verlängerung bereits abgeschaltet.
  subscriptionRenews: Ihr Abonnement {plan} ist nicht gekündigt und verlängert sich.
  subscriptionOver: Ihr Abonnement {plan} ist beendet, daher kann ich es hier nicht wieder aufnehmen.
  wantPerson: Möchten Sie, dass sich jemand aus unserem Team das ansieht?
  personDeclined: In Ordnung. Schreiben Sie mir hier, wenn Sie noch etwas brauchen.

  inTransit: Diese Bestellung wurde versandt und ist nicht als zugestellt vermerkt, daher kann ich sie nicht selbst erstatten.
  lost: Diese Bestellung ist als zugestellt vermerkt, daher muss jemand nach dem Paket forschen.
  damagedAfterWindow: Nach Ablauf der Rückgabefrist prüft unser Team beschädigte oder falsche Artikel selbst.
  finalSaleDamaged: Diese Ware ist von der Rückgabe ausgeschlossen, daher prüft unser Team beschädigte oder falsche Artikel selbst.
  warranty: Garantiefälle bearbeitet unser Team.
  partialCancellation: Ich kann eine Bestellung nur vollständig stornieren.
  paymentNeedsPerson: Diese Zahlung muss genauer geprüft werden, als ich es kann.
  couldNotHelp: Es tut mir leid, ich konnte das nicht selbst klären.
  cannotDo: Das kann ich leider nicht selbst erledigen.
  shopUnavailable: Es tut mir leid, ich kann gerade nicht auf unsere Daten zugreifen.
  escalated: Ich habe Ihr Anliegen an jemanden aus unserem Team weitergegeben. Sie können bis spätestens {when} mit einer Antwort rechnen.
  passedOn: "Ich habe mitgeteilt, worum es geht: {request}."
  passedConversation: Unser Team kann die ganze Unterhaltung lesen, Sie müssen also nichts wiederholen.
  askEmail: Bitte hinterlassen Sie Ihre E-Mail-Adresse, damit unser Team Sie erreichen kann.
  emailNoted: Vielen Dank. Unser Team kann Sie unter {email} erreichen.
  withPerson: Jemand aus unserem Team betreut diese Unterhaltung und wird Ihre Nachricht sehen.
  operatorJoined: "{operator} aus unserem Team ist der Unterhaltung beigetreten."
  handedBack: Sie schreiben jetzt wieder mit unserem Assistenten.
  resolved: Diese Unterhaltung ist als gelöst markiert. Schreiben Sie erneut, um sie wieder zu öffnen.

  signInFirst: Ihre Daten sehe ich erst, wenn Sie angemeldet sind. Bitte melden Sie sich an und schreiben Sie erneut.
  codeSent: Um sicherzugehen, dass Sie es sind, habe ich einen sechsstelligen Code an die E-Mail-Adresse der Bestellung gesendet. Bitte geben Sie ihn innerhalb von {minutes} Minuten hier ein.
  codeWrong: Das ist nicht der richtige Code. Bitte sehen Sie in der E-Mail nach und versuchen Sie es erneut.
  codeExpired: Dieser Code gilt nicht mehr. Bitten Sie mich gern um einen neuen.
  codeLimit: Ich kann heute keinen weiteren Code senden. Bitte melden Sie sich an oder fragen Sie mich nach jemandem aus unserem Team.
  codeSubject: Ihr Code für den Support-Chat
  codeMail: Ihr Code lautet {code}. Geben Sie ihn innerhalb von {minutes} Minuten im Support-Chat ein und teilen Sie ihn mit niemandem sonst. Falls Sie ihn nicht angefordert haben, können Sie diese Nachricht ignorieren.

  inReview: Vielen Dank. Unser Team prüft die Antwort auf Ihre Nachricht. Sie erscheint dann hier.
  unanswered: Auf „{question}“ habe ich keine Antwort gefunden.
  partlyUnanswered: Ich habe nicht auf jeden Teil Ihrer Nachricht eine Antwort gefunden.
  unreadable: Sehr lange Nachrichten und andere Dateien als Bilder und PDFs kann ich nicht lesen.
  fileRefused: Ich konnte nicht alle Dateien annehmen. Möglich sind Bilder und PDFs bis {megabytes} MB, und {count} auf einmal.
  mailSubject: Neuigkeiten zu Ihrer Supportanfrage
  mailAnswerInChat: Wir haben Ihnen geantwortet. Sie finden die Antwort im Chat, in dem Sie uns geschrieben haben.
  mailFooter: Um zu antworten, kehren Sie bitte zum Chat zurück. Falls Sie uns nicht geschrieben haben, können Sie diese Nachricht ignorieren.
  mailGreeting: Guten Tag,
  mailClosing: Mit freundlichen Grüßen
  mailReplyFooter: Antworten Sie einfach auf diese E-Mail. Falls Sie uns nicht geschrieben haben, können Sie sie ignorieren.
  mailOfferLink: Sie können auch per Klick antworten
  mailChatLink: Diese Unterhaltung im Chat öffnen
  mailRatingLink: Bewerten Sie unseren Service
  mailRatingQuestion: Wie zufrieden waren Sie?
  mailRatingScale: 1 ist sehr schlecht, 5 ist sehr gut.
  mailRatingComment: Möchten Sie etwas ergänzen? (optional)
  mailRatingThanks: Vielen Dank für Ihre Bewertung.
  mailLinkExpired: Dieser Link ist nicht mehr gültig. Bitte antworten Sie stattdessen auf unsere E-Mail.
  mailAnew: Damit Ihre Bestellungen geschützt bleiben, kann ich das nicht in einer Antwort fortsetzen. Bitte kehren Sie zum Chat zurück, oder senden Sie uns von der Adresse der Bestellung eine neue E-Mail mit der Bestellnummer.
  greeting: Guten Tag! Wie kann ich Ihnen helfen?
  fromArticle: "Aus unserem Hilfeartikel „{title}“: {text}"
  fromPartner: "Von unserem Partner {name}:"
  goodbye: Vielen Dank für Ihre Nachricht. Schreiben Sie uns gern wieder, wenn Sie noch etwas brauchen.
  secretRemoved: Zu Ihrer Sicherheit habe ich eine Kartennummer oder ein Passwort aus Ihrer Nachricht entfernt. Beides benötigen wir nie.

chat:
  title: Kundenservice
  shopTitle: "{shop} Kundenservice"
  welcome: Wie können wir helfen?
  welcomeMore: Fragen Sie zu einer Bestellung, Rückgabe oder Rechnung. Sie können jederzeit mit einem Menschen sprechen.
  suggestions:
    - Wo ist meine Bestellung?
    - Ich möchte etwas zurückgeben
    - Welche Rückgabebedingungen gelten?
  stub: Hier antwortet ein Skript, kein Sprachmodell.
  automated: Automatischer Assistent
  waitingForTeam: Warten auf unser Team
  withTeam: Bei unserem Team
  resolved: Gelöst
  reconnecting: Verbindung wird wiederhergestellt…
  loading: Ihre Unterhaltung wird geladen…
  you: Sie
  bot: Automatisch
  staff: Team
  agents:
    triage: Assistent
    support: Assistent
    supervisor: Assistent
    billing: Abrechnung
    refund: Erstattungen
  working: Einen Moment…
  tools:
    search_articles: Hilfeartikel werden durchsucht…
    read_reference: Details werden gelesen…
    list_orders: Ihre Bestellungen werden geprüft…
    list_charges: Ihre Zahlungen werden geprüft…
    find_duplicate_charges: Doppelte Abbuchung wird gesucht…
    list_invoices: Ihre Rechnungen werden geprüft…
    list_subscriptions: Ihre Abonnements werden geprüft…
    list_refunds: Ihre Erstattungen werden geprüft…
    offer_refund: Ihre Erstattung wird berechnet…
    quote_refund: Ihre Erstattung wird berechnet…
    search_products: Produkte werden durchsucht…
    find_order: Ihre Bestellung wird gesucht…
    offer_exchange: Ihr Umtausch wird berechnet…
    quote_exchange: Ihr Umtausch wird berechnet…
  conversation: Unterhaltung
  message: Ihre Nachricht
  placeholder: Nachricht schreiben…
  send: Senden
  person: Mit einem Menschen sprechen
  personRequest: Ich möchte mit einem Menschen sprechen.
  startOver: Neue Unterhaltung
  conversations: Ihre Unterhaltungen
  noConversations: Sie haben noch keine Unterhaltungen.
  attach: Foto oder PDF anhängen
  remove: Entfernen
  notKept: Nicht empfangen
  fileTooLarge: Die Grenze liegt bei {megabytes} MB.
  fileType: Es können nur Bilder und PDFs gesendet werden.
  tooManyFiles: Pro Nachricht sind {count} Dateien möglich.
  signedIn: Sie haben sich angemeldet
  readOnSite: Auf unserer Website lesen
  ratingQuestion: Wie zufrieden sind Sie?
  ratingScore: "{score} von 5"
  ratingComment: Möchten Sie etwas ergänzen? (optional)
  ratingThanks: Danke für Ihre Rückmeldung.
  open: Support-Chat öffnen
  unread: neue Antwort
  close: Schließen
  back: Zurück zur Unterhaltung
  source: Hilfeartikel
  sending: Wird gesendet…
  notSent: Nicht gesendet.
  retry: Erneut versuchen
  edit: Bearbeiten
  failed: Laden fehlgeschlagen
  offline: Wir sind gerade nicht erreichbar.
  signInToSee: Um diese Unterhaltung zu sehen, melden Sie sich im Shop an und öffnen Sie dort den Chat.
  signedOut: Ihre Sitzung ist abgelaufen. Bitte melden Sie sich erneut an.
  tooFast: Das war viel auf einmal. Bitte warten Sie eine Minute.
  tooLong: Die Nachricht ist zu lang.
  limit: Erlaubt sind höchstens {chars} Zeichen.
  gone: Dies ist nicht mehr verfügbar.
  broken: Bei uns ist etwas schiefgelaufen.
  shipping: Versand
  fee: Rücksendegebühr
  adjustment: Anpassung
  total: Erstattung gesamt
  bonus: Bonus
  due: Zu zahlen
  methods:
    original: Ursprüngliches Zahlungsmittel
    card: Karte
    paypal: PayPal
    gift_card: Geschenkkarte
    store_credit: Guthaben
    other: Zahlungsmittel
  needsApproval: Unser Team muss dies zuerst freigeben.
  openUntil: Gültig bis
  accept: Annehmen
  acceptAll: Alle annehmen
  quote: Berechnung
  decline: Ablehnen
  actions:
    refund:
      title: Erstattungsangebot
      succeeded: Erstattet
    exchange:
      title: Umtausch
    replacement:
      title: Ersatzlieferung
    address_change:
      title: Neue Adresse
    payment_change:
      title: Neues Zahlungsmittel
    subscription_resumption:
      title: Abonnement fortsetzen
    subscription_cancellation:
      title: Abonnement kündigen
      more: Es endet mit der aktuellen Laufzeit.
      succeeded: Gekündigt
  offer:
    accepted: Angenommen
    awaiting_approval: Wartet auf Freigabe
    paying: In Bearbeitung
    pending: In Bearbeitung
    succeeded: Erledigt
    declined: Abgelehnt
    expired: Abgelaufen
    rejected: Nicht freigegeben
    failed: Fehlgeschlagen

customer:
  # "ja" is an agreement, which has to end its clause: Portuguese "ja recebi" is "I already got it".
  # "prima" is "first" in Italian, and "doch", "bitte" and "danke" are no answer alone.
  yes: jawohl, jaa, jaaa, jep, jup
  agreement: |
    ja, ja prima, ja [bitte] (stornieren|kündigen), [sehr] (gern|gerne), einverstanden, selbstverständlich, auf jeden fall, bestätigt
    ich (stimme zu|bin einverstanden), [ich] (akzeptiere|bestätige) [das|es|das angebot], ich nehme (das angebot|es) an
    (mach|machen sie|tun sie) das, [das] klingt gut
    [dann] (mach|macht|machen sie) (mal|ruhig|das mal|es), machen wir so, nur zu, (hab|habe) ich doch [schon] gesagt ja, ich (hab|habe) [doch] [schon] ja gesagt
  acknowledgement: ok, okay, in ordnung, klar, na klar, natürlich, passt, na gut
  besideYes: |
    (bitte|es|das|alles|den betrag|das geld|die bestellung) (erstatten|zurückerstatten), erstatten sie [mir] (es|das|den betrag|das geld|die bestellung)
    (stornieren|kündigen) sie (es|sie|das), (stornieren|kündigen) sie (die|meine|das|mein) (bestellung|abo|abonnement)
    (die|meine|das|mein) (bestellung|abo|abonnement) (stornieren|kündigen), jetzt, sofort
    das (ist|wäre) (gut|super|toll|nett|richtig|in ordnung), das (möchte|will) ich, genau, beide, beides
    (umtauschen|ändern|weiterlaufen lassen), die adresse ändern
  beforeYes: genau, richtig, [das] stimmt, das (ist|war|wäre) alles, sonst nichts
  afterYes: und, ich (möchte|will|hätte)
  no: |
    nein, nee, nö, (lieber|besser|bitte|doch|jetzt) nicht, nicht (jetzt|heute|nötig), auf keinen fall, kein (interesse|bedarf)
    ich lehne [das] ab, ich (möchte|will) (das|es) nicht, das (möchte|will) ich nicht, nicht (erstatten|stornieren|kündigen)
  besideNo: ich behalte (es|ihn|sie), schon gut, passt (so|schon), alles gut, (lass|lassen sie) (es|das) [so], trotzdem, für heute
  goodbye: |
    tschüss, tschüs, tschuess, auf (wiedersehen|wiederhören), bis (bald|dann), [einen] schönen (tag|abend) [noch], schönes wochenende
    das (war|wäre|ist) alles, das (war's|wär's|war es), sonst nichts, nichts weiter
  courtesy: bitte, hallo, guten (tag|morgen|abend), moin, grüß gott, super, perfekt, wunderbar, na dann
  # A greeting that is also a farewell counts as thanks, so that "ok, servus" only acknowledges.
  thanks: danke [schön|sehr|ihnen|dir], dankeschön, (vielen|besten|herzlichen|vielen lieben) dank, für (ihre|deine|die) hilfe, servus
  negation: nein, nee, nicht, nichts, nie, niemals, kein, keine, keinen, keinem, keiner, keinesfalls, ohne, weder
  reservation: |
    aber, jedoch, allerdings, obwohl, außer, ausser, wenn, falls, sofern, solange, sobald, vorausgesetzt, bedingung, es sei denn
    erst, zuerst, vorher, bevor, nachdem, später, morgen, nächste woche, nächsten monat, warte, warten, moment, stopp
    vielleicht, eventuell, wahrscheinlich, glaube, denke, überlege, überlegen, egal, schon gut, passt schon, noch da, tschüss
    statt, anstatt, stattdessen, lieber, hälfte, teil, teilweise, mehr, weniger, behalte, behalten, wie viel, wieviel, gebühr, gebühren
    (alte|andere) (adresse|größe|farbe), bargeld, in bar, bankkonto, (andere|anderes|neue|neues) (karte|konto|kreditkarte)
    ablehnen, lehne, anwalt, mensch, menschen, mitarbeiter
  harmless: |
    sonst nichts, nichts (weiter|anderes), kein problem, (es|er|sie) (passt|passen) [mir] [leider] nicht, (nie|nicht) angekommen, (gleiche|selbe) adresse
  instead: stattdessen
  pause: "[aber|nein|oh] (warte|warten sie|halt|stopp) [mal|kurz], [einen] (moment|augenblick) [mal|noch], aber (nicht jetzt|noch nicht|erst morgen)"
  retraction: |
    doch (nicht|nein|lieber|behalten|keine), (vergiss|vergessen sie|ignorieren sie) (es|das), anders überlegt, scherz, nur (spaß|spass), falscher chat
    nehme (das|es) zurück, nur (wenn|falls), ich behalte (es|ihn|sie), (machen|tun) sie (das|es) nicht, nicht (erstatten|stornieren|kündigen)
    (erstattung|rückerstattung|rückgabe|anfrage|umtausch|änderung) (stornieren|abbrechen|zurückziehen), stornieren sie (die|meine) (erstattung|rückerstattung|rückgabe|anfrage)
  question: was, wann, wo, warum, wieso, wie, wer, welche, welcher, gibt es, ist (das|es), (kann|muss|soll|bekomme) ich, können sie
  newMatter: und, auch, außerdem, ausserdem, übrigens, noch (etwas|eine frage), wann (kommt|bekomme), wie lange, aber (warum|wo)
  things:
    # The verb is listed with its neighbours, so that "bitte die Lampe erstatten" names only the lamp.
    refund: |
      erstattung, rückerstattung, rückgabe, geld zurück, erstatten sie
      (bitte|es|das|alles|betrag|geld|bestellung) (erstatten|zurückerstatten)
    charge: abbuchung, abbuchungen, doppelbuchung
    order: bestellung, bestellungen, einkauf
    subscription: abo, abos, abonnement, mitgliedschaft, kündigung, kündigen
    cancellation: stornieren
    exchange: umtausch, umtauschen, tauschen, ersatz, ersatzlieferung
    address: adresse, lieferadresse, standardadresse, anschrift
    change: änderung, änderungen, ändern
    resumption: weiterlaufen, fortsetzen, reaktivieren, (abo|abonnement) behalten, kündigung (zurücknehmen|zurückziehen)
    unwanted: ich (brauche|benötige|nutze) (es|ihn|sie) nicht mehr, nicht mehr benötigt
    original: (ursprüngliche|ursprüngliches) (zahlungsmittel|zahlungsart), (dieselbe|gleiche) karte
    card: karte, kreditkarte, visa, mastercard, amex
    paypal: paypal
    gift_card: geschenkkarte, gutscheinkarte, geschenkgutschein
    store_credit: guthaben, guthabenkonto, gutschein, als (guthaben|gutschein)
  act: (stornieren|kündigen) sie, (erstatten sie [mir]|nur|bitte) (die|den|meine|meinen|mein)
  pronoun: das hier, dies, diese, dieses, alles, alle, beide, beides, geld, betrag, artikel
  destination: (schicken|senden|erstatten|überweisen|buchen) sie (es|das|das geld|den betrag) (an|auf)
  towards: in, an, auf, gegen, größe
  currency: euro, dollar, franken
  colour: schwarz, weiß, grau, rot, orange, gelb, grün, blau, lila, rosa, braun
  size: klein, mittel, groß
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    (ein|einen|einem) [echter|echten|richtigen] (mensch|menschen), echter mensch, (echte|echten) person, mitarbeiter, mitarbeiterin, berater, beraterin
    vorgesetzter, vorgesetzten, kundenservice, kundendienst, mit jemandem (sprechen|reden)
    (will|möchte) nicht mit einem (bot|roboter|chatbot) (sprechen|reden)
  besidePerson: |
    ja, ich, möchte, ich will, brauche, (würde|hätte), gern, gerne, lieber, (kann|könnte|darf) ich, (können|könnten) sie mich
    mit, ein, eine, einen, einem, einer, dem, ihrem, ihren, echten, menschlichen, sprechen, reden, chatten, verbinden [sie mich], geben sie mir, jetzt, sofort
  contact: meine (e-mail|email|mail|e-mail-adresse|mailadresse) (ist|lautet), erreichen (mich|sie mich) unter, (schreiben|antworten) sie mir (an|unter)
  besideAddress: ja, hier, das ist, sie lautet, entschuldigung, [meine] (e-mail|e-mail-adresse|adresse)
