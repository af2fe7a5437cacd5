# Model-written. docs/languages.md describes each part.
name: French
locale: fr-FR

phrases:
  offerReturn: Je peux vous rembourser {amount} pour {items} de la commande {order}.
  offerLateFee: Cela correspond à {subtotal} moins {fee} de frais de retard, car la livraison date de plus de {days} jours.
  offerCancellation: "La commande {order} n'a pas été expédiée : je peux donc l'annuler et vous rembourser {amount} pour {items}."
  offerDuplicate: "Le débit pour {items} a été effectué deux fois : je peux donc vous rembourser les {amount} payés en trop."
  offerCharge: Je peux demander un remboursement de {amount} pour {items}.
  paymentOf: votre paiement du {date}
  offerSubscription: Je peux résilier votre abonnement {plan} à la fin de la période en cours, le {date}. Vous en profitez jusque-là.
  offerNeedsApproval: Notre équipe doit l'approuver avant le versement.
  offerNeedsReturn: Le versement a lieu une fois les articles reçus et la demande approuvée par notre équipe.
  offerNoReturn: Vous n'avez rien à renvoyer au préalable.
  offerDestination: La somme est reversée sur votre moyen de paiement d'origine.
  offerStillOpen: Ma proposition pour {subject} tient toujours.
  offerNeedsYes: Je n'ai encore rien lancé pour {subject}, car il me faut d'abord un oui clair.
  offerQuestion: Souhaitez-vous que je le fasse ? Merci de répondre par oui ou par non.
  offerQuestionAll: Souhaitez-vous que je fasse tout cela ? Merci de répondre par oui ou par non.
  offerTotal: Cela fait {amount} au total.
  offerReplaces: Ceci remplace ma proposition précédente.
  offerWithdrawn: Ma proposition précédente concernant {subject} est retirée. Redemandez-la-moi si elle vous intéresse toujours.
  oneAtATime: "Procédons par étapes : reparlez-moi du reste une fois ce point réglé."
  offerDeclined: Entendu, je n'ai rien modifié.
  offerExpired: Cette proposition n'est plus valable. Refaites-moi la demande et je la réexaminerai.
  offerOvertaken: Une autre demande couvre déjà cela en tout ou en partie, j'ai donc clos cette proposition.
  quoteRefund: Vous récupéreriez {amount} pour {items}.
  quoteOnly: Ce n'est qu'une estimation, et rien n'a été lancé. Dites-moi si vous souhaitez y donner suite.
  orderCancelled: La commande {order} est annulée.
  refundSucceeded: Votre remboursement de {amount} a été émis sur votre moyen de paiement d'origine.
  refundPending: Votre remboursement de {amount} est entre les mains du prestataire de paiement. Je vous le confirmerai ici dès qu'il aura abouti.
  refundUnconfirmed: Votre demande de {amount} est enregistrée, mais je ne peux pas encore confirmer le paiement. Le résultat s'affichera ici.
  refundAwaitingApproval: Votre demande de {amount} attend l'approbation de notre équipe. Le résultat s'affichera ici.
  returnInstructions: Veuillez renvoyer les articles à l'adresse de retour figurant sur votre bon de livraison, en indiquant {order}. Notre équipe examinera votre demande de {amount} à leur réception, et le résultat s'affichera ici.
  refundRejected: "Je regrette : notre équipe n'a pas approuvé votre demande de {amount}."
  refundFailed: "Je regrette : votre remboursement de {amount} n'a pas pu être effectué."
  subscriptionCancelled: Votre abonnement {plan} prend fin le {date} et ne sera pas renouvelé.
  subscriptionUnconfirmed: Votre demande de résiliation pour {plan} est enregistrée, mais je ne peux pas encore la confirmer. Le résultat s'affichera ici.
  subscriptionFailed: "Je regrette : votre abonnement {plan} n'a pas pu être résilié."
  actionDone: C'est fait.
  actionFailed: "Je regrette : cela n'a pas pu être fait."
  actionRejected: "Je regrette : notre équipe n'a pas approuvé votre demande."
  actionAwaitingApproval: Votre demande attend l'approbation de notre équipe. Le résultat s'affichera ici.
  actionUnconfirmed: Votre demande est enregistrée, mais je ne peux pas encore la confirmer. Le résultat s'affichera ici.
  windowClosed: "Je regrette : la commande {order} a été livrée il y a plus de {days} jours, je ne peux donc pas la rembourser."
  alreadyRefunded: D'après nos données, cela a déjà été remboursé sur {id}.
  nothingCaptured: D'après nos données, aucun paiement n'a été prélevé pour cela sur {id}, il n'y a donc rien à rembourser.
  noDuplicate: J'ai vérifié {id} et il ne reste aucun paiement en double à rembourser.
  subscriptionEnding: Le renouvellement de votre abonnement {plan} est déjà désactivé.
  wantPerson: Souhaitez-vous qu'un conseiller examine la question ?
  personDeclined: Entendu. Écrivez-moi ici si vous avez besoin d'autre chose.
  inTransit: Cette commande a été expédiée et n'est pas indiquée comme livrée, je ne peux donc pas la rembourser moi-même.
  lost: Cette commande est indiquée comme livrée, il faut donc que quelqu'un recherche le colis.
  damagedAfterWindow: Passé le délai de retour, notre équipe examine elle-même les articles endommagés ou non conformes.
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
  inReview: Merci. Notre équipe vérifie la réponse à votre message, qui s'affichera ici.
  unanswered: Je n'ai pas trouvé de réponse à « {question} ».
  partlyUnanswered: Je n'ai pas trouvé de réponse à tous les points de votre message.
  unreadable: Je ne peux pas lire les pièces jointes ni les messages très longs.
  mailSubject: Du nouveau sur votre demande d'assistance
  mailFooter: Pour répondre, merci de revenir au chat. Si vous ne nous avez pas écrit, vous pouvez ignorer ce message.
  signInFirst: Je ne peux consulter vos données qu'après votre connexion. Merci de vous connecter, puis de m'écrire à nouveau.
  greeting: Bonjour ! Comment puis-je vous aider ?
  fromArticle: "Extrait de notre article d'aide « {title} » : {text}"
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
  conversation: Conversation
  message: Votre message
  placeholder: Écrivez un message…
  send: Envoyer
  person: Parler à un conseiller
  personRequest: Je veux parler à un conseiller.
  startOver: Nouvelle conversation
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
  signedOut: Votre session a expiré. Merci de vous reconnecter.
  tooFast: Cela fait beaucoup à la fois. Merci de patienter une minute.
  tooLong: Le message est trop long.
  limit: La limite est de {chars} caractères.
  gone: Ceci n'est plus disponible.
  broken: Un problème est survenu de notre côté.
  shipping: Livraison
  fee: Frais de retour tardif
  adjustment: Ajustement
  total: Remboursement total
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
    (j'accepte|je confirme) [l'offre|la proposition|le remboursement], allez-y, vas-y, faites-le, (ça|cela) me (va|convient)
    (faites|fais) (ça|donc), on fait comme ça, (je l'ai|j'ai) déjà dit oui, c'est parti
  acknowledgement: ok, d'accord, entendu, ça marche
  besideYes: |
    remboursez-moi, remboursez-le, remboursez-la, (faites|lancez) le remboursement, procédez [au remboursement]
    annulez-le, annulez-la, résiliez-le, (annulez|résiliez) (la commande|ma commande|l'abonnement|mon abonnement)
    c'est (parfait|ça|exact|très bien), maintenant, [pour] les deux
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
    plutôt, au lieu, à la place, moitié, partie, moins, davantage, garde, garder, combien (je|ça|vais-je), frais, euros
    un avoir, bon d'achat, échange, échanger, remplacement, espèces, virement, bancaire, (autre|nouvelle|nouveau) (carte|compte)
    refuse, avocat, conseiller, humain
  pause: "[mais|non] (attends|attendez), un (instant|moment), une (seconde|minute), mais (pas maintenant|pas encore|demain), en fait non"
  retraction: |
    (ignorez|oubliez|oublie) (ça|cela|ce message), (laisse|laissez) tomber, changé d'avis, je (plaisante|rigole), finalement non, en fait non, ne (faites rien|le faites pas)
    (annulez|annule|annuler) (le|mon|ma|la|ce) (remboursement|retour|demande), (seulement|uniquement) (si|s'il), je (le|la|les) garde
  question: quoi, quand, où, pourquoi, comment, combien, quel, quelle, est-ce, qu'est-ce, puis-je, dois-je, pouvez-vous, y a-t-il
  newMatter: et, aussi, également, au fait, par ailleurs, autre (chose|question), combien de temps, mais (pourquoi|où)
  things:
    refund: remboursement, retour, remboursez, remboursez-moi, remboursez-le, remboursez-la, rembourser
    charge: prélèvement, doublon
    order: commande, commandes, achat
    subscription: abonnement, l'abonnement, forfait, résiliation, résiliez, résiliez-le, résilier
    cancellation: annulez, annulez-le, annulez-la
  act: annulez, résiliez, (remboursez|remboursez-moi|seulement|uniquement|juste) (le|la|les|mon|ma|mes)
  pronoun: ça, cela, ceci, tout, deux, montant, somme, l'argent, l'article, articles
  person: |
    humain, être humain, une [vraie] personne [réelle], conseiller, conseillère, opérateur, opératrice, responsable, service (client|clients|clientèle)
    (parler à|parler avec|discuter avec) quelqu'un, [ne] veux pas parler à un (robot|bot)
  besidePerson: |
    je, veux, voudrais, souhaite, souhaiterais, préfère, j'aimerais, j'ai besoin (de|d'un), puis-je, [est-ce que] je peux, pouvez-vous me (passer|mettre en relation)
    parler, discuter, joindre, contacter, passez-moi, mettez-moi en relation, à, au, avec, un, le, votre, vrai, maintenant, tout de suite
  contact: mon (e-mail|email|mail|courriel|adresse e-mail|adresse mail) (est|c'est), (écrivez-moi|contactez-moi|répondez-moi|me joindre|me contacter) (à|sur)
  besideAddress: c'est, voici, utilisez, pardon, plutôt, [mon] (e-mail|mail|adresse)
