# Model-written. docs/languages.md describes each part.
name: French
locale: fr-FR

phrases:
  offerReturn: Je peux vous rembourser {amount} pour {items} de la commande {order}.
  offerLateFee: Cela correspond à {subtotal} moins {fee} de frais de retard, car la livraison date de plus de {days} jours.
  offerReturnFee: Des frais de retour de {fee} ont été déduits.
  offerCancellation: "La commande {order} n'a pas été expédiée : je peux donc l'annuler et vous rembourser {amount} pour {items}."
  offerItemCancellation: "La commande {order} n'a pas été expédiée : je peux donc en retirer {items} et vous rembourser {amount}. Le reste sera expédié comme prévu."
  offerDuplicate: "Le débit pour {items} a été effectué deux fois : je peux donc vous rembourser les {amount} payés en trop."
  offerCharge: Je peux demander un remboursement de {amount} pour {items}.
  paymentOf: votre paiement du {date}
  offerNeedsApproval: Notre équipe doit l'approuver avant le versement.
  offerNeedsReturn: Le versement a lieu une fois les articles reçus et la demande approuvée par notre équipe.
  offerNoReturn: Vous n'avez rien à renvoyer au préalable.
  offerDestination: La somme est reversée sur votre moyen de paiement d'origine.
  refundGoesTo: La somme est versée sur {method}.
  orOriginal: Si vous préférez la recevoir sur votre moyen de paiement d'origine, dites-le-moi.
  creditBonus: Avec un bonus de {bonus}, cela fait un avoir de {total}.
  suggestExchange: Si une autre taille ou un autre modèle vous convient, dites-moi lequel et je pourrai vous proposer un échange à la place.
  quoteRefund: Vous récupéreriez {amount} pour {items}.

  offerExchange: "Je peux effectuer cet échange pour la commande {order} : {items}."
  offerItemChange: "La commande {order} n'a pas été expédiée, je peux donc la modifier : {items}."
  quoteExchange: "Pour la commande {order}, le changement serait le suivant : {items}."
  differenceNone: Le prix est le même.
  differenceCharged: La différence de {amount} est prélevée sur {method}.
  differenceRefunded: La différence de {amount} est remboursée sur {method}.
  offerReplacement: Je peux vous expédier à nouveau {items} de la commande {order}, sans frais.
  offerOrderAddress: "La commande {order} n'a pas été expédiée, je peux donc la faire livrer à cette adresse : {address}."
  offerDefaultAddress: "Je peux enregistrer cette adresse par défaut pour vos prochaines commandes : {address}."
  offerPaymentChange: Je peux prélever {amount} sur {method} pour la commande {order}, et vous rembourser intégralement le premier paiement.
  offerSubscription: Je peux résilier votre abonnement {plan} à la fin de la période en cours, le {date}. Vous en profitez jusque-là.
  offerResumption: Je peux maintenir votre abonnement {plan}. Il serait renouvelé le {date}, pour {amount}.
  offerSendBack: Vous devrez nous renvoyer les articles.
  offerGoodsFirst: Cela se fera une fois les articles reçus et la demande approuvée par notre équipe.
  offerKeepGoods: Vous n'avez rien à renvoyer.
  offerOnce: "Cela n'est possible qu'une fois par commande : dites-moi donc d'abord s'il faut y inclure un autre article."
  changeNeedsApproval: Notre équipe doit d'abord l'approuver.

  offerStillOpen: Ma proposition pour {subject} tient toujours.
  offerNeedsYes: Je n'ai encore rien lancé pour {subject}, car il me faut d'abord un oui clair.
  offerQuestion: Souhaitez-vous que je le fasse ? Merci de répondre par oui ou par non.
  offerQuestionAll: Souhaitez-vous que je fasse tout cela ? Merci de répondre par oui ou par non.
  offerTotal: Cela fait {amount} au total.
  offerTotalBack: Au total, vous récupérez {amount}.
  offerTotalDue: Au total, vous payez {amount}.
  offerReplaces: Ceci remplace ma proposition précédente.
  offerWithdrawn: Ma proposition précédente concernant {subject} est retirée. Redemandez-la-moi si elle vous intéresse toujours.
  oneAtATime: "Procédons par étapes : reparlez-moi du reste une fois ce point réglé."
  offerDeclined: Entendu, je n'ai rien modifié.
  offerExpired: Cette proposition n'est plus valable. Refaites-moi la demande et je la réexaminerai.
  offerOvertaken: Une autre demande couvre déjà cela en tout ou en partie, j'ai donc clos cette proposition.
  quoteOnly: Ce n'est qu'une estimation, et rien n'a été lancé. Dites-moi si vous souhaitez y donner suite.

  methodOriginal: votre moyen de paiement d'origine
  methodCard: votre carte
  methodPaypal: votre compte PayPal
  methodGiftCard: votre carte cadeau
  methodStoreCredit: votre compte d'avoirs
  methodOther: votre moyen de paiement
  subjectOrderAddress: la nouvelle adresse de la commande {order}
  subjectDefaultAddress: la nouvelle adresse par défaut
  subjectPayment: le nouveau moyen de paiement de la commande {order}
  packingSlip: l'adresse de retour figurant sur votre bon de livraison

  orderCancelled: La commande {order} est annulée.
  itemsCancelled: J'ai retiré {items} de la commande {order}.
  refundSucceeded: Votre remboursement de {amount} a été émis sur votre moyen de paiement d'origine.
  refundSucceededTo: Votre remboursement de {amount} a été émis sur {method}.
  refundPending: Votre remboursement de {amount} est entre les mains du prestataire de paiement. Je vous le confirmerai ici dès qu'il aura abouti.
  refundUnconfirmed: Votre demande de {amount} est enregistrée, mais je ne peux pas encore confirmer le paiement. Le résultat s'affichera ici.
  refundAwaitingApproval: Votre demande de {amount} attend l'approbation de notre équipe. Le résultat s'affichera ici.
  returnInstructions: Veuillez renvoyer les articles à l'adresse de retour figurant sur votre bon de livraison, en indiquant {order}. Notre équipe examinera votre demande de {amount} à leur réception, et le résultat s'affichera ici.
  sendBack: Veuillez renvoyer les articles à {address}, en indiquant {order}.
  reviewedOnArrival: Notre équipe examinera votre demande de {amount} à la réception des articles, et le résultat s'affichera ici.
  refundRejected: "Je regrette : notre équipe n'a pas approuvé votre demande de {amount}."
  refundFailed: "Je regrette : votre remboursement de {amount} n'a pas pu être effectué."

  exchanged: "Votre échange pour la commande {order} est enregistré : {items}."
  itemsChanged: "La commande {order} est modifiée : {items}."
  replaced: Un remplacement est commandé pour {items} de la commande {order}.
  orderAddressChanged: "La commande {order} sera désormais livrée à cette adresse : {address}."
  defaultAddressChanged: "Votre adresse par défaut est désormais : {address}."
  paymentChanged: La commande {order} est désormais réglée avec {method}, et le premier paiement de {amount} est remboursé.
  changeAwaitingApproval: "Cette demande attend l'approbation de notre équipe : {subject}. Le résultat s'affichera ici."
  changeUnconfirmed: "Cette demande est enregistrée, mais je ne peux pas encore la confirmer : {subject}. Le résultat s'affichera ici."
  changeRejected: "Je regrette, notre équipe n'a pas approuvé cette demande : {subject}."
  changeFailed: "Je regrette, cette demande n'a pas pu aboutir : {subject}."
  subscriptionCancelled: Votre abonnement {plan} prend fin le {date} et ne sera pas renouvelé.
  subscriptionResumed: Votre abonnement {plan} se poursuit et sera renouvelé le {date}, pour {amount}.
  subscriptionUnconfirmed: Votre demande de résiliation pour {plan} est enregistrée, mais je ne peux pas encore la confirmer. Le résultat s'affichera ici.
  subscriptionFailed: "Je regrette : votre abonnement {plan} n'a pas pu être résilié."
  actionDone: C'est fait.
  actionFailed: "Je regrette : cela n'a pas pu être fait."
  actionRejected: "Je regrette : notre équipe n'a pas approuvé votre demande."
  actionAwaitingApproval: Votre demande attend l'approbation de notre équipe. Le résultat s'affichera ici.
  actionUnconfirmed: Votre demande est enregistrée, mais je ne peux pas encore la confirmer. Le résultat s'affichera ici.

  actionOff: Je regrette, nous ne proposons pas cela dans ce chat.
  windowClosed: "Je regrette : la commande {order} a été livrée il y a plus de {days} jours, je ne peux donc pas la rembourser."
  exchangeWindowClosed: La commande {order} a été livrée il y a plus de {days} jours, je ne peux donc pas faire d'échange.
  finalSale: "Les articles en vente ferme ne sont ni repris ni échangés : {items}."
  alreadyShipped: La commande {order} a déjà été expédiée, je ne peux donc plus la modifier.
  onceOnly: Les articles de la commande {order} ne peuvent être retournés, échangés ou modifiés qu'en une seule fois, je ne peux donc pas ajouter cela.
  itemsTaken: Ces articles de la commande {order} ont déjà été, en tout ou en partie, remboursés, échangés, remplacés ou annulés.
  outOfStock: Je regrette, l'article {items} est en rupture de stock. Dites-moi si une autre variante ou un remboursement vous conviendrait.
  sameProductOnly: Je ne peux échanger {items} que contre une autre variante du même produit.
  balanceTooLow: Le solde de {method} est de {balance}, ce qui ne couvre pas {amount}. Dites-moi si vous souhaitez payer autrement.
  originalOnly: Je ne peux rembourser cela que sur le moyen de paiement d'origine. Dites-moi si cela vous convient.
  originalOrCredit: Je peux rembourser cela sur le moyen de paiement d'origine ou sous forme d'avoir, mais pas de cette façon. Dites-moi ce que vous préférez.
  originalOrGiftCard: Je peux rembourser cela sur le moyen de paiement d'origine ou sur votre carte cadeau, mais pas de cette façon. Dites-moi ce que vous préférez.
  sameAddress: "L'adresse est déjà celle-ci : {address}."
  photoNeeded: J'en suis désolé. Envoyez une photo qui montre le dommage, et je poursuivrai votre demande. Si vous ne pouvez pas, demandez à parler à une personne.
  alreadyRefunded: D'après nos données, cela a déjà été remboursé sur {id}.
  nothingCaptured: D'après nos données, aucun paiement n'a été prélevé pour cela sur {id}, il n'y a donc rien à rembourser.
  noDuplicate: J'ai vérifié {id} et il ne reste aucun paiement en double à rembourser.
  subscriptionEnding: Le renouvellement de votre abonnement {plan} est déjà désactivé.
  subscriptionRenews: Votre abonnement {plan} n'est pas résilié et sera renouvelé.
  subscriptionOver: Votre abonnement {plan} a pris fin, je ne peux donc pas le réactiver ici.
  wantPerson: Souhaitez-vous qu'un conseiller examine la question ?
  personDeclined: Entendu. Écrivez-moi ici si vous avez besoin d'autre chose.

  inTransit: Cette commande a été expédiée et n'est pas indiquée comme livrée, je ne peux donc pas la rembourser moi-même.
  lost: Cette commande est indiquée comme livrée, il faut donc que quelqu'un recherche le colis.
  damagedAfterWindow: Passé le délai de retour, notre équipe examine elle-même les articles endommagés ou non conformes.
  finalSaleDamaged: "Il s'agissait d'une vente ferme : notre équipe examine donc elle-même les articles endommagés ou non conformes."
  warranty: Les demandes de garantie sont traitées par notre équipe.
  partialCancellation: Je ne peux annuler une commande que dans son intégralité.
  paymentNeedsPerson: Ce paiement demande un examen plus poussé que celui que je peux faire.
  couldNotHelp: Je regrette, je n'ai pas pu régler cela moi-même.
  cannotDo: Je ne peux pas faire cela moi-même.
  shopUnavailable: Je regrette, je n'ai pas accès à nos données pour le moment.
  escalated: J'ai transmis votre demande à un membre de notre équipe. Vous devriez recevoir une réponse au plus tard le {when}.
  passedOn: "Je lui ai indiqué de quoi il s'agit : {request}."
  passedConversation: Notre équipe peut lire toute la conversation, vous n'aurez donc rien à répéter.
  askEmail: Merci de laisser votre adresse e-mail pour que notre équipe puisse vous joindre.
  emailNoted: Merci. Notre équipe pourra vous joindre à l'adresse {email}.
  withPerson: Un membre de notre équipe suit cette conversation et verra votre message.
  operatorJoined: "{operator}, de notre équipe, a rejoint la conversation."
  handedBack: Vous échangez de nouveau avec notre assistant.
  resolved: Cette conversation est marquée comme résolue. Écrivez à nouveau pour la rouvrir.

  signInFirst: Je ne peux consulter vos données qu'après votre connexion. Merci de vous connecter, puis de m'écrire à nouveau.
  codeSent: Pour vérifier qu'il s'agit bien de vous, j'ai envoyé un code à six chiffres à l'adresse e-mail de la commande. Merci de le saisir ici dans les {minutes} minutes.
  codeWrong: Ce n'est pas le bon code. Merci de vérifier l'e-mail et de réessayer.
  codeExpired: Ce code n'est plus valable. Demandez-m'en un nouveau.
  codeLimit: Je ne peux plus envoyer de code aujourd'hui. Merci de vous connecter, ou de me demander un conseiller.
  codeSubject: Votre code pour le chat d'assistance
  codeMail: Votre code est {code}. Saisissez-le dans le chat d'assistance dans les {minutes} minutes, et ne le communiquez à personne d'autre. Si vous ne l'avez pas demandé, vous pouvez ignorer ce message.

  inReview: Merci. Notre équipe vérifie la réponse à votre message, qui s'affichera ici.
  unanswered: Je n'ai pas trouvé de réponse à « {question} ».
  partlyUnanswered: Je n'ai pas trouvé de réponse à tous les points de votre message.
  unreadable: Je ne peux pas lire les messages très longs, ni les fichiers autres que des images et des PDF.
  fileRefused: Je n'ai pas pu accepter tous les fichiers. J'accepte les images et les PDF jusqu'à {megabytes} Mo, {count} à la fois.
  mailSubject: Du nouveau sur votre demande d'assistance
  mailAnswerInChat: Nous vous avons répondu. Vous pouvez lire la réponse dans le chat où vous nous avez écrit.
  mailFooter: Pour répondre, merci de revenir au chat. Si vous ne nous avez pas écrit, vous pouvez ignorer ce message.
  mailGreeting: Bonjour,
  mailClosing: Cordialement,
  mailReplyFooter: Vous pouvez répondre directement à cet e-mail. Si vous ne nous avez pas écrit, vous pouvez l’ignorer.
  mailOfferLink: Vous pouvez aussi répondre d’un clic
  mailChatLink: Ouvrir cette conversation dans le chat
  mailRatingLink: Donnez-nous votre avis
  mailRatingQuestion: Qu’avez-vous pensé de notre aide ?
  mailRatingScale: 1 signifie très mauvais, et 5 très bon.
  mailRatingComment: Quelque chose à ajouter ? (facultatif)
  mailRatingThanks: Merci pour votre avis.
  mailLinkExpired: Ce lien ne fonctionne plus. Merci de répondre à notre e-mail.
  mailAnew: Pour protéger vos commandes, je ne peux pas poursuivre dans une réponse. Merci de revenir au chat, ou de nous envoyer un nouvel e-mail depuis l’adresse de la commande, avec son numéro.
  greeting: Bonjour ! Comment puis-je vous aider ?
  fromArticle: "Extrait de notre article d'aide « {title} » : {text}"
  fromPartner: "De notre partenaire {name} :"
  goodbye: Merci de nous avoir contactés. Écrivez-nous si vous avez besoin d'autre chose.
  secretRemoved: Pour votre sécurité, j'ai retiré un numéro de carte ou un mot de passe de votre message. Nous n'en avons jamais besoin.

chat:
  title: Assistance
  shopTitle: Assistance {shop}
  welcome: Comment pouvons-nous vous aider ?
  welcomeMore: Posez une question sur une commande, un retour ou une facture. Vous pouvez parler à un conseiller à tout moment.
  suggestions:
    - Où est ma commande ?
    - Je souhaite retourner un article
    - Quelles sont vos conditions de retour ?
  stub: C'est un script qui répond ici, et non un modèle de langage.
  automated: Assistant automatique
  waitingForTeam: En attente de notre équipe
  withTeam: Avec notre équipe
  resolved: Résolue
  reconnecting: Reconnexion…
  loading: Chargement de votre conversation…
  you: Vous
  bot: Automatique
  staff: Équipe
  agents:
    triage: Assistant
    support: Assistant
    supervisor: Assistant
    billing: Facturation
    refund: Remboursements
  working: Un instant…
  tools:
    search_articles: Recherche dans les articles d'aide…
    read_reference: Lecture des détails…
    list_orders: Vérification de vos commandes…
    list_charges: Vérification de vos paiements…
    find_duplicate_charges: Recherche d'un débit en double…
    list_invoices: Vérification de vos factures…
    list_subscriptions: Vérification de vos abonnements…
    list_refunds: Vérification de vos remboursements…
    offer_refund: Calcul de votre remboursement…
    quote_refund: Calcul de votre remboursement…
    search_products: Recherche dans les produits…
    find_order: Recherche de votre commande…
    offer_exchange: Calcul de votre échange…
    quote_exchange: Calcul de votre échange…
  conversation: Conversation
  message: Votre message
  placeholder: Écrivez un message…
  send: Envoyer
  person: Parler à un conseiller
  personRequest: Je veux parler à un conseiller.
  startOver: Nouvelle conversation
  conversations: Vos conversations
  noConversations: Vous n'avez pas encore de conversation.
  attach: Joindre une photo ou un PDF
  remove: Retirer
  notKept: Non reçu
  fileTooLarge: La limite est de {megabytes} Mo.
  fileType: Seuls les images et les PDF peuvent être envoyés.
  tooManyFiles: La limite est de {count} fichiers par message.
  signedIn: Connexion effectuée
  readOnSite: Lire sur notre site
  ratingQuestion: Comment s'est passé cet échange ?
  ratingScore: "{score} sur 5"
  ratingComment: Un commentaire ? (facultatif)
  ratingThanks: Merci pour votre avis.
  open: Ouvrir le chat d'assistance
  unread: nouvelle réponse
  close: Fermer
  back: Retour à la conversation
  source: Article d'aide
  sending: Envoi…
  notSent: Non envoyé.
  retry: Réessayer
  edit: Modifier
  failed: Le chargement a échoué
  offline: Nous sommes injoignables pour le moment.
  signInToSee: Pour voir cette conversation, connectez-vous à la boutique et ouvrez-y le chat.
  signedOut: Votre session a expiré. Merci de vous reconnecter.
  tooFast: Cela fait beaucoup à la fois. Merci de patienter une minute.
  tooLong: Le message est trop long.
  limit: La limite est de {chars} caractères.
  gone: Ceci n'est plus disponible.
  broken: Un problème est survenu de notre côté.
  shipping: Livraison
  fee: Frais de retour
  adjustment: Ajustement
  total: Remboursement total
  bonus: Bonus
  due: À payer
  methods:
    original: Moyen de paiement d'origine
    card: Carte
    paypal: PayPal
    gift_card: Carte cadeau
    store_credit: Avoir
    other: Moyen de paiement
  needsApproval: Notre équipe doit d'abord l'approuver.
  openUntil: "Fin de validité :"
  accept: Accepter
  acceptAll: Tout accepter
  quote: Estimation
  decline: Refuser
  actions:
    refund:
      title: Proposition de remboursement
      succeeded: Remboursé
    exchange:
      title: Échange
    replacement:
      title: Remplacement
    address_change:
      title: Nouvelle adresse
    payment_change:
      title: Nouveau moyen de paiement
    subscription_resumption:
      title: Conserver l'abonnement
    subscription_cancellation:
      title: Résilier l'abonnement
      more: Il prend fin avec la période en cours.
      succeeded: Résilié
  offer:
    accepted: Acceptée
    awaiting_approval: En attente d'approbation
    paying: En cours
    pending: En cours
    succeeded: Terminé
    declined: Refusée
    expired: Expirée
    rejected: Non approuvée
    failed: N'a pas abouti

customer:
  # "si" is only a condition here. "c'est bon" and "ça va" may decline.
  yes: oui, ouii, ouiii
  agreement: |
    ouais, oui (annulez|résiliez), bien sûr, volontiers, absolument, tout à fait, avec plaisir, je suis d'accord, je veux bien
    (j'accepte|je confirme) [l'offre|la proposition|le remboursement|l'échange], allez-y, vas-y, faites-le, (ça|cela) me (va|convient)
    (faites|fais) (ça|donc), on fait comme ça, (je l'ai|j'ai) déjà dit oui, c'est parti
  acknowledgement: ok, d'accord, entendu, ça marche
  besideYes: |
    remboursez-moi, remboursez-le, remboursez-la, (faites|lancez) le remboursement, procédez [au remboursement]
    annulez-le, annulez-la, résiliez-le, (annulez|résiliez) (la commande|ma commande|l'abonnement|mon abonnement)
    c'est (parfait|ça|exact|très bien), maintenant, [pour] les deux
    (faites|procédez à) l'échange, échangez-le, échangez-la, (changez|modifiez) l'adresse
  beforeYes: exactement, c'est (exact|ça|tout|parfait), rien d'autre
  afterYes: et, je (veux|voudrais|souhaite)
  no: |
    non, nan, pas (maintenant|question|du tout|la peine|pour le moment|pour l'instant), surtout pas, je refuse, je (préfère|ne préfère) pas
    je (ne|n'en) veux pas, (laisse|laissez) tomber, ne (faites rien|le faites pas|remboursez pas), n'annulez pas
  besideNo: je (le|la|les) garde, c'est bon, ça (va|ira), finalement, quand même, pour aujourd'hui
  goodbye: au revoir, à bientôt, bonne (journée|soirée|continuation), bon week-end, (c'est|ce sera|c'était) tout, rien d'autre
  courtesy: s'il (vous|te) (plaît|plait), svp, stp, bonjour, parfait, super, génial, bon, allez
  # A greeting that is also a farewell counts as thanks, so that "ok, salut" only acknowledges.
  thanks: merci [beaucoup|bien|infiniment|à vous|encore], je vous remercie, (pour|de) (votre|ton) aide, salut, bonsoir
  negation: non, ne, pas, jamais, rien, aucun, aucune, sans, ni, n'ai, n'est, n'en, n'y, n'annulez
  reservation: |
    mais, cependant, toutefois, pourtant, par contre, sauf, si, s'ils, s'il (y|n'y|est|n'est|faut|reste|le|ne|a|s'agit), à moins, pourvu, tant que, sous réserve, à condition
    avant, après, d'abord, une fois, dès que, lorsque, quand (vous|je|j'aurai), plus tard, demain, semaine prochaine, mois prochain, attends, attendez
    peut-être, probablement, je (pense|crois|suppose), réfléchir, réfléchis, laissez-moi, toujours là, au revoir
    plutôt, au lieu, à la place, moitié, partie, moins, davantage, garde, garder, combien (je|ça|vais-je), frais
    (ancienne|l'ancienne|autre) (adresse|taille|couleur), espèces, virement, bancaire, (autre|nouvelle|nouveau) (carte|compte)
    refuse, avocat, conseiller, humain
  harmless: |
    rien (d'autre|de plus), (pas de|aucun|sans) (problème|souci), dès que possible, (il|elle) ne me va pas, (n'est|ne sont) jamais (arrivé|arrivée|arrivés), même adresse
  instead: à la place, plutôt
  pause: "[mais|non] (attends|attendez), un (instant|moment), une (seconde|minute), mais (pas maintenant|pas encore|demain), en fait non"
  retraction: |
    (ignorez|oubliez|oublie) (ça|cela|ce message), (laisse|laissez) tomber, changé d'avis, je (plaisante|rigole), finalement non, en fait non, ne (faites rien|le faites pas)
    (annulez|annule|annuler) (le|mon|ma|la|ce) (remboursement|retour|demande|remplacement), (annulez|annule|annuler) l'échange, (seulement|uniquement) (si|s'il), je (le|la|les) garde
  question: quoi, quand, où, pourquoi, comment, combien, quel, quelle, est-ce, qu'est-ce, puis-je, dois-je, pouvez-vous, y a-t-il
  newMatter: et, aussi, également, au fait, par ailleurs, autre (chose|question), combien de temps, mais (pourquoi|où)
  things:
    refund: remboursement, retour, remboursez, remboursez-moi, remboursez-le, remboursez-la, rembourser
    charge: prélèvement, doublon
    order: commande, commandes, achat
    subscription: abonnement, l'abonnement, forfait, résiliation, résiliez, résiliez-le, résilier
    cancellation: annulez, annulez-le, annulez-la
    exchange: échange, l'échange, échanger, échangez, échangez-le, échangez-la, remplacement, remplacez, remplacez-le, remplacez-la
    address: adresse, l'adresse, d'adresse
    change: changement, changer, changez, modification, modifier, modifiez
    resumption: réactivez, réactivez-le, maintenez, maintenez-le, (garde|garder|gardez) (mon abonnement|l'abonnement)
    unwanted: je n'en ai plus besoin, je n'en veux plus, je ne m'en sers plus
    original: (paiement|carte) d'origine, même carte
    card: carte, visa, mastercard, amex
    paypal: paypal
    gift_card: carte cadeau, carte-cadeau
    store_credit: (un|en|mon) avoir, d'avoir, l'avoir, bon d'achat
  act: annulez, résiliez, (remboursez|remboursez-moi|seulement|uniquement|juste) (le|la|les|mon|ma|mes)
  pronoun: ça, cela, ceci, tout, deux, montant, somme, l'argent, l'article, articles
  destination: (envoyez-le|envoyez-la|remboursez-le|remboursez-moi|versez-le|mettez-le) (à|sur)
  towards: en, à, contre, pour, taille
  currency: euro, euros, dollars, francs
  colour: noir, noire, blanc, blanche, gris, rouge, orange, jaune, vert, verte, bleu, bleue, violet, rose, marron
  size: petite taille, taille moyenne, grande taille
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    humain, être humain, une [vraie] personne [réelle], conseiller, conseillère, opérateur, opératrice, responsable, service (client|clients|clientèle)
    (parler à|parler avec|discuter avec) quelqu'un, [ne] veux pas parler à un (robot|bot)
  besidePerson: |
    je, veux, voudrais, souhaite, souhaiterais, préfère, j'aimerais, j'ai besoin (de|d'un), puis-je, [est-ce que] je peux, pouvez-vous me (passer|mettre en relation)
    parler, discuter, joindre, contacter, passez-moi, mettez-moi en relation, à, au, avec, un, le, votre, vrai, maintenant, tout de suite
  contact: mon (e-mail|email|mail|courriel|adresse e-mail|adresse mail) (est|c'est), (écrivez-moi|contactez-moi|répondez-moi|me joindre|me contacter) (à|sur)
  besideAddress: c'est, voici, utilisez, pardon, plutôt, [mon] (e-mail|mail|adresse)
