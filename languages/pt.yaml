# Model-written. docs/languages.md describes each part.
name: Portuguese
locale: pt-BR

phrases:
  offerReturn: Posso reembolsar {amount} por {items} do pedido {order}.
  offerLateFee: São {subtotal} menos uma taxa de atraso de {fee}, pois a entrega foi há mais de {days} dias.
  offerReturnFee: Foi descontada uma taxa de devolução de {fee}.
  offerCancellation: O pedido {order} ainda não foi enviado, então posso cancelá-lo e reembolsar {amount} por {items}.
  offerItemCancellation: O pedido {order} ainda não foi enviado, então posso retirar {items} e reembolsar {amount}. O restante será enviado normalmente.
  offerDuplicate: Houve duas cobranças por {items}, então posso reembolsar os {amount} cobrados a mais.
  offerCharge: Posso solicitar um reembolso de {amount} por {items}.
  paymentOf: seu pagamento de {date}
  offerNeedsApproval: Nossa equipe precisa aprovar antes do pagamento.
  offerNeedsReturn: O pagamento é feito depois que recebermos os itens e nossa equipe aprovar.
  offerNoReturn: Você não precisa devolver nada antes.
  offerDestination: O dinheiro volta para a forma de pagamento original.
  refundGoesTo: O dinheiro vai para {method}.
  orOriginal: Se preferir receber na forma de pagamento original, é só avisar.
  creditBonus: Com um bônus de {bonus}, são {total} em crédito.
  suggestExchange: Se preferir outro tamanho ou modelo, diga qual e eu posso oferecer uma troca.
  quoteRefund: Você receberia {amount} de volta por {items}.

  offerExchange: "Posso fazer esta troca no pedido {order}: {items}."
  offerItemChange: "O pedido {order} ainda não foi enviado, então posso alterá-lo: {items}."
  quoteExchange: "No pedido {order}, a alteração seria: {items}."
  differenceNone: O preço é o mesmo.
  differenceCharged: A diferença de {amount} é cobrada usando {method}.
  differenceRefunded: A diferença de {amount} é reembolsada para {method}.
  offerReplacement: Posso reenviar {items} do pedido {order}, sem custo.
  offerOrderAddress: O pedido {order} ainda não foi enviado, então posso mandá-lo para {address}.
  offerDefaultAddress: Posso alterar seu endereço padrão, para os próximos pedidos, para {address}.
  offerPaymentChange: Posso cobrar {amount} do pedido {order} usando {method} e reembolsar integralmente o primeiro pagamento.
  offerSubscription: Posso cancelar sua assinatura {plan} no fim do período atual, em {date}. Você continua com ela até lá.
  offerResumption: Posso manter sua assinatura {plan} ativa. Ela seria renovada em {date}, por {amount}.
  offerSendBack: Você precisa devolver os itens.
  offerGoodsFirst: Isso é feito depois que recebermos os itens e nossa equipe aprovar.
  offerKeepGoods: Você não precisa devolver nada.
  offerOnce: Isso só pode ser feito uma vez por pedido, então avise antes se quiser incluir mais algum item.
  changeNeedsApproval: Nossa equipe precisa aprovar antes.

  offerStillOpen: Minha oferta para {subject} continua válida.
  offerNeedsYes: Ainda não prossegui com {subject}, porque antes preciso de um sim claro.
  offerQuestion: Posso prosseguir? Por favor, responda sim ou não.
  offerQuestionAll: Posso prosseguir com tudo isso? Por favor, responda sim ou não.
  offerTotal: O total é de {amount}.
  offerTotalBack: No total, você recebe {amount} de volta.
  offerTotalDue: No total, você paga {amount}.
  offerReplaces: Esta oferta substitui a anterior.
  offerWithdrawn: Minha oferta anterior sobre {subject} foi retirada. Se ainda quiser, é só pedir de novo.
  oneAtATime: "Vamos por partes: fale comigo sobre o restante quando isto estiver resolvido."
  offerDeclined: Tudo bem, deixei tudo como estava.
  offerExpired: Essa oferta não está mais válida. Peça de novo e eu verifico outra vez.
  offerOvertaken: Outra solicitação já cobre tudo isso ou uma parte, então encerrei esta oferta.
  quoteOnly: Isto é apenas uma simulação, e nada foi iniciado. Avise se quiser prosseguir.

  methodOriginal: a forma de pagamento original
  methodCard: o seu cartão
  methodPaypal: a sua conta do PayPal
  methodGiftCard: o seu cartão-presente
  methodStoreCredit: o seu crédito na loja
  methodOther: a sua forma de pagamento
  subjectOrderAddress: o novo endereço do pedido {order}
  subjectDefaultAddress: o novo endereço padrão
  subjectPayment: a nova forma de pagamento do pedido {order}
  packingSlip: o endereço de devolução indicado na guia de remessa

  orderCancelled: O pedido {order} foi cancelado.
  itemsCancelled: Retirei {items} do pedido {order}.
  refundSucceeded: Seu reembolso de {amount} foi emitido para a forma de pagamento original.
  refundSucceededTo: Seu reembolso de {amount} foi emitido para {method}.
  refundPending: Seu reembolso de {amount} está com o provedor de pagamentos. Confirmo aqui quando for concluído.
  refundUnconfirmed: Sua solicitação de {amount} está registrada, mas ainda não posso confirmar o pagamento. O resultado aparecerá aqui.
  refundAwaitingApproval: Sua solicitação de {amount} aguarda a aprovação da nossa equipe. O resultado aparecerá aqui.
  returnInstructions: Por favor, envie os itens para o endereço de devolução indicado na guia de remessa, com a identificação {order}. Nossa equipe analisará sua solicitação de {amount} quando eles chegarem, e o resultado aparecerá aqui.
  sendBack: Por favor, envie os itens para {address}, com a identificação {order}.
  reviewedOnArrival: Nossa equipe analisará sua solicitação de {amount} quando os itens chegarem, e o resultado aparecerá aqui.
  refundRejected: "Sinto muito: nossa equipe não aprovou sua solicitação de {amount}."
  refundFailed: "Sinto muito: não foi possível fazer seu reembolso de {amount}."

  exchanged: "Sua troca do pedido {order} foi providenciada: {items}."
  itemsChanged: "O pedido {order} foi alterado: {items}."
  replaced: Foi solicitada a reposição de {items} do pedido {order}.
  orderAddressChanged: O pedido {order} agora vai para {address}.
  defaultAddressChanged: Seu endereço padrão agora é {address}.
  paymentChanged: O pedido {order} agora está pago com {method}, e o primeiro pagamento de {amount} foi reembolsado.
  changeAwaitingApproval: "Esta solicitação aguarda a aprovação da nossa equipe: {subject}. O resultado aparecerá aqui."
  changeUnconfirmed: "Esta solicitação está registrada, mas ainda não posso confirmá-la: {subject}. O resultado aparecerá aqui."
  changeRejected: "Sinto muito, nossa equipe não aprovou esta solicitação: {subject}."
  changeFailed: "Sinto muito, não foi possível concluir esta solicitação: {subject}."
  subscriptionCancelled: Sua assinatura {plan} termina em {date} e não será renovada.
  subscriptionResumed: Sua assinatura {plan} continua ativa e será renovada em {date}, por {amount}.
  subscriptionUnconfirmed: Sua solicitação para cancelar {plan} está registrada, mas ainda não posso confirmá-la. O resultado aparecerá aqui.
  subscriptionFailed: "Sinto muito: não foi possível cancelar sua assinatura {plan}."
  actionDone: Pronto, está feito.
  actionFailed: "Sinto muito: não foi possível fazer isso."
  actionRejected: "Sinto muito: nossa equipe não aprovou sua solicitação."
  actionAwaitingApproval: Sua solicitação aguarda a aprovação da nossa equipe. O resultado aparecerá aqui.
  actionUnconfirmed: Sua solicitação está registrada, mas ainda não posso confirmá-la. O resultado aparecerá aqui.

  actionOff: Sinto muito, não oferecemos isso neste chat.
  windowClosed: "Sinto muito: o pedido {order} foi entregue há mais de {days} dias, então não posso reembolsá-lo."
  exchangeWindowClosed: O pedido {order} foi entregue há mais de {days} dias, então não posso fazer a troca.
  finalSale: "Itens de venda final não podem ser devolvidos nem trocados: {items}."
  alreadyShipped: O pedido {order} já foi enviado, então não posso alterá-lo.
  onceOnly: Os itens do pedido {order} só podem ser devolvidos, trocados ou alterados de uma só vez, então não posso incluir isso.
  itemsTaken: Alguns ou todos esses itens do pedido {order} já foram reembolsados, trocados, repostos ou cancelados.
  outOfStock: Sinto muito, {items} está sem estoque. Avise se outra variação ou um reembolso resolveria.
  sameProductOnly: Só posso trocar {items} por outra variação do mesmo produto.
  balanceTooLow: O saldo disponível para {method} é de {balance}, o que não cobre {amount}. Avise se quiser pagar de outra forma.
  originalOnly: Só posso reembolsar isso na forma de pagamento original. Avise se quiser assim.
  originalOrCredit: Posso reembolsar isso na forma de pagamento original ou como crédito na loja, mas não desse jeito. Diga qual você prefere.
  originalOrGiftCard: Posso reembolsar isso na forma de pagamento original ou no seu cartão-presente, mas não desse jeito. Diga qual você prefere.
  sameAddress: O endereço já é {address}.
  photoNeeded: Sinto muito. Envie uma foto que mostre o dano, e eu continuo com a solicitação. Se não puder, peça para falar com uma pessoa.
  alreadyRefunded: Nossos registros mostram que isso já foi reembolsado em {id}.
  nothingCaptured: Nossos registros não mostram nenhuma cobrança por isso em {id}, então não há o que reembolsar.
  noDuplicate: Verifiquei {id} e não há nenhum pagamento duplicado a reembolsar.
  subscriptionEnding: Sua assinatura {plan} já está configurada para não ser renovada.
  subscriptionRenews: Sua assinatura {plan} não está cancelada e será renovada.
  subscriptionOver: Sua assinatura {plan} já terminou, então não posso reativá-la por aqui.
  wantPerson: Você gostaria que um atendente analisasse o caso?
  personDeclined: Tudo bem. Escreva aqui se precisar de mais alguma coisa.

  inTransit: Esse pedido já foi enviado e não consta como entregue, então não posso reembolsá-lo por conta própria.
  lost: Esse pedido consta como entregue, então alguém precisa rastrear o pacote.
  damagedAfterWindow: Depois do prazo de devolução, é a nossa equipe que analisa itens danificados ou errados.
  finalSaleDamaged: Foi uma venda final, então é a nossa equipe que analisa itens danificados ou errados.
  warranty: Os casos de garantia são tratados pela nossa equipe.
  partialCancellation: Só posso cancelar um pedido por inteiro.
  paymentNeedsPerson: Esse pagamento exige uma análise mais detalhada do que a que posso fazer.
  couldNotHelp: Sinto muito, não consegui resolver isso.
  cannotDo: Isso eu não posso fazer por conta própria.
  shopUnavailable: Sinto muito, não consigo acessar nossos registros agora.
  escalated: Encaminhei seu caso para uma pessoa da nossa equipe. Você deve receber uma resposta até {when}.
  passedOn: "Já informei do que se trata: {request}."
  passedConversation: A equipe pode ler toda a nossa conversa, então você não precisa repetir nada.
  askEmail: Por favor, deixe seu e-mail para que a equipe possa falar com você.
  emailNoted: Agradecemos. Nossa equipe poderá falar com você pelo e-mail {email}.
  withPerson: Uma pessoa da nossa equipe está com esta conversa e verá sua mensagem.
  operatorJoined: "{operator}, da nossa equipe, entrou na conversa."
  handedBack: Você voltou a falar com nosso assistente.
  resolved: Esta conversa foi marcada como resolvida. Escreva de novo para reabri-la.

  signInFirst: Só consigo ver seus dados depois que você entrar na sua conta. Por favor, entre e escreva de novo.
  codeSent: Para confirmar que é você, enviei um código de seis dígitos para o e-mail do pedido. Por favor, digite-o aqui em até {minutes} minutos.
  codeWrong: Esse não é o código. Por favor, confira o e-mail e tente de novo.
  codeExpired: Esse código não é mais válido. É só me pedir um novo.
  codeLimit: Não posso enviar outro código hoje. Por favor, entre na sua conta ou peça para falar com uma pessoa.
  codeSubject: Seu código para o chat de atendimento
  codeMail: Seu código é {code}. Digite-o no chat de atendimento em até {minutes} minutos e não o informe a mais ninguém. Se você não o pediu, pode ignorar esta mensagem.

  inReview: Agradecemos. Nossa equipe está conferindo a resposta à sua mensagem, que aparecerá aqui.
  unanswered: Não encontrei resposta para “{question}”.
  partlyUnanswered: Não encontrei resposta para todas as partes da sua mensagem.
  unreadable: Não consigo ler mensagens muito longas, nem arquivos que não sejam imagens ou PDF.
  fileRefused: Não consegui aceitar todos os arquivos. Aceito imagens e PDF de até {megabytes} MB, {count} por vez.
  mailSubject: Novidades sobre seu atendimento
  mailAnswerInChat: Já respondemos. Você pode ler a resposta no chat em que nos escreveu.
  mailFooter: Para responder, volte ao chat, por favor. Se você não nos escreveu, pode ignorar esta mensagem.
  mailGreeting: Olá,
  mailClosing: Atenciosamente,
  mailReplyFooter: Para falar conosco, responda a este e-mail. Se você não nos escreveu, pode ignorá-lo.
  mailOfferLink: Você também pode responder com um botão
  mailChatLink: Abrir esta conversa no chat
  mailRatingLink: Avalie o nosso atendimento
  mailRatingQuestion: Como foi o nosso atendimento?
  mailRatingScale: 1 é muito ruim e 5 é muito bom.
  mailRatingComment: Quer acrescentar algo? (opcional)
  mailRatingThanks: Agradecemos a sua avaliação.
  mailLinkExpired: Este link não funciona mais. Responda ao nosso e-mail, por favor.
  mailAnew: Para proteger os seus pedidos, não posso continuar com isto em uma resposta. Volte ao chat ou envie um novo e-mail do endereço do pedido, com o número dele.
  greeting: Olá! Como posso ajudar?
  fromArticle: "Do nosso artigo de ajuda “{title}”: {text}"
  fromPartner: "Do nosso parceiro {name}:"
  goodbye: Agradecemos o contato. Escreva de novo se precisar de mais alguma coisa.
  secretRemoved: Para sua segurança, removi um número de cartão ou uma senha da sua mensagem. Nunca precisamos desses dados.

chat:
  title: Atendimento
  shopTitle: Atendimento {shop}
  welcome: Como podemos ajudar?
  welcomeMore: Pergunte sobre um pedido, uma devolução ou uma cobrança. Você pode falar com uma pessoa a qualquer momento.
  suggestions:
    - Onde está meu pedido?
    - Quero devolver um produto
    - Qual é a política de devolução?
  stub: Quem responde aqui é um simulador, não um modelo de linguagem.
  automated: Assistente automático
  waitingForTeam: Aguardando nossa equipe
  withTeam: Com nossa equipe
  resolved: Resolvida
  reconnecting: Reconectando…
  loading: Carregando sua conversa…
  you: Você
  bot: Automático
  staff: Equipe
  agents:
    triage: Assistente
    support: Assistente
    supervisor: Assistente
    billing: Cobrança
    refund: Reembolsos
  working: Um momento…
  tools:
    search_articles: Buscando nos artigos de ajuda…
    read_reference: Lendo os detalhes…
    list_orders: Verificando seus pedidos…
    list_charges: Verificando seus pagamentos…
    find_duplicate_charges: Procurando uma cobrança duplicada…
    list_invoices: Verificando suas faturas…
    list_subscriptions: Verificando suas assinaturas…
    list_refunds: Verificando seus reembolsos…
    offer_refund: Calculando seu reembolso…
    quote_refund: Calculando seu reembolso…
    search_products: Buscando nos produtos…
    find_order: Procurando seu pedido…
    offer_exchange: Calculando sua troca…
    quote_exchange: Calculando sua troca…
  conversation: Conversa
  message: Sua mensagem
  placeholder: Escreva uma mensagem…
  send: Enviar
  person: Falar com uma pessoa
  personRequest: Quero falar com uma pessoa.
  startOver: Nova conversa
  conversations: Suas conversas
  noConversations: Você ainda não tem conversas.
  attach: Anexar uma foto ou um PDF
  remove: Remover
  notKept: Não recebido
  fileTooLarge: O limite é de {megabytes} MB.
  fileType: Só é possível enviar imagens e PDF.
  tooManyFiles: O limite é de {count} arquivos por mensagem.
  signedIn: Você entrou na sua conta
  readOnSite: Ler no nosso site
  ratingQuestion: Como foi o atendimento?
  ratingScore: "{score} de 5"
  ratingComment: Quer acrescentar algo? (opcional)
  ratingThanks: Obrigado pela sua opinião.
  open: Abrir o chat de atendimento
  unread: nova resposta
  close: Fechar
  back: Voltar à conversa
  source: Artigo de ajuda
  sending: Enviando…
  notSent: Não enviada.
  retry: Tentar de novo
  edit: Editar
  failed: Não foi possível carregar
  offline: Estamos sem conexão no momento.
  signInToSee: Para ver esta conversa, entre na sua conta na loja e abra o chat por lá.
  signedOut: Sua sessão expirou. Por favor, entre de novo.
  tooFast: Foram muitas mensagens de uma vez. Por favor, aguarde um minuto.
  tooLong: A mensagem é longa demais.
  limit: O limite é de {chars} caracteres.
  gone: Isto não está mais disponível.
  broken: Algo deu errado do nosso lado.
  shipping: Frete
  fee: Taxa de devolução
  adjustment: Ajuste
  total: Reembolso total
  bonus: Bônus
  due: A pagar
  methods:
    original: Forma de pagamento original
    card: Cartão
    paypal: PayPal
    gift_card: Cartão-presente
    store_credit: Crédito na loja
    other: Forma de pagamento
  needsApproval: Nossa equipe precisa aprovar antes.
  openUntil: Válida até
  accept: Aceitar
  acceptAll: Aceitar tudo
  quote: Simulação
  decline: Recusar
  actions:
    refund:
      title: Oferta de reembolso
      succeeded: Reembolsado
    exchange:
      title: Troca
    replacement:
      title: Reposição
    address_change:
      title: Novo endereço
    payment_change:
      title: Nova forma de pagamento
    subscription_resumption:
      title: Manter assinatura
    subscription_cancellation:
      title: Cancelar assinatura
      more: Ela termina no fim do período atual.
      succeeded: Cancelada
  offer:
    accepted: Aceita
    awaiting_approval: Aguardando aprovação
    paying: Em andamento
    pending: Em andamento
    succeeded: Concluído
    declined: Recusada
    expired: Expirada
    rejected: Não aprovada
    failed: Não foi concluído

customer:
  # "sim" is an agreement, which has to end its clause: "SIM card missing" is no yes.
  # "no" is "in the", and "pode deixar" and "pois não" may mean either answer.
  yes: simm, simmm
  agreement: |
    sim, sim [pode] (cancelar|cancela|cancele), sim agora, quero sim, claro que sim, com certeza, de acordo, concordo, [eu] autorizo
    [eu] (aceito|confirmo) [a oferta|o reembolso|a troca], pode (prosseguir|seguir|fazer), prossiga, (vá|vai) em frente
    (ok|tá bom|está bom|beleza) [pode] (cancelar|cancela|estornar|reembolsar), [eu] [já] (disse|falei) que sim, manda ver
  acknowledgement: ok, pode, pode ser, (tá|está) (bom|certo), beleza, combinado, claro
  besideYes: |
    [pode] (reembolsar|estornar), (faça|faz|pode fazer|quero) o (reembolso|estorno), com o (reembolso|estorno)
    (cancele|cancela|pode cancelar) (o|a|meu|minha|o meu|a minha) (pedido|assinatura|plano), eu quero, isso mesmo, está ótimo, os dois
    [pode] trocar, (faça|pode fazer|com) a troca
  beforeYes: isso mesmo, exato, correto, (é|era) só isso, mais nada
  afterYes: e (onde|quando|como|quanto), quero, eu quero
  no: |
    não, (agora|melhor|claro que|prefiro que|ainda) não, não (quero|aceito|precisa|faça isso|cancele|tenho interesse), de jeito nenhum, [eu] recuso
    (deixa|deixe) (pra|para) lá
  besideNo: (vou ficar|fico) com (ele|ela|eles|elas), (deixa|deixe) (assim|como está), pode deixar, tudo bem, por (enquanto|hoje), mesmo assim
  goodbye: tchau, adeus, até (logo|mais|breve|a próxima), (é|era) (só isso|isso|tudo), só isso, mais nada, tenha (um bom dia|um ótimo dia|uma boa noite)
  courtesy: por favor, por gentileza, pfv, olá, oi, perfeito, ótimo, então
  # A greeting that is also a farewell counts as thanks, so that "ok, boa noite" only acknowledges.
  thanks: "[muito] (obrigado|obrigada), obg, brigado, brigada, valeu, agradeço, pela [sua] (ajuda|atenção), bom dia, boa (tarde|noite)"
  negation: não, nem, nunca, nada, nenhum, nenhuma, jamais, sem
  reservation: |
    mas, porém, contudo, embora, exceto, salvo, se, caso (seja|não|eu|haja|tenha|possa), desde que, contanto, a menos, condição, enquanto, assim que, quando (eu|você|vocês)
    antes, depois, primeiro, mais tarde, amanhã, (semana|mês) que vem, espera, espere, peraí, aguarde, momento
    talvez, acho, pensar, vou ver, (deixa|deixe) (eu|assim), pode deixar, tanto faz, (estou|tô) aqui, tchau
    em vez, ao invés, no lugar, prefiro, metade, parte, mais, menos, ficar com, quanto (eu|vou|é|recebo), taxa, taxas
    outro (endereço|tamanho), outra cor, endereço (antigo|anterior), em dinheiro, pix, boleto, banco, (outro|novo) cartão, (outra|nova|minha) conta
    recuso, advogado, advogada, atendente, pessoa
  harmless: |
    (mais nada|nada mais), sem (problema|problemas), o quanto antes, assim que possível, não (serviu|coube|chegou), nunca chegou, mesmo endereço
  instead: no lugar
  pause: "[mas|não] (espera|espere|peraí|pera|calma|aguarde) [aí], [só] um (momento|minuto|segundo|instante), mas (amanhã|agora não|ainda não)"
  retraction: |
    (ignore|ignora|esqueça|esquece) (isso|isto), (deixa|deixe) (pra|para) lá, mudei de ideia, pensando (bem|melhor), brincadeira, brincando, desisto, desisti
    (cancele|cancela|cancelar) (o|a|meu|minha|esse|essa) (reembolso|estorno|devolução|solicitação|troca), (só|somente|apenas) se, não faça isso
    (vou ficar|fico) com (ele|ela|eles|elas), (já|ja) (tá|está) (bom|certo)
  question: o que, quando, onde, cadê, como, qual, quanto, quem, por que, posso, será que
  newMatter: e, também, além disso, aliás, a propósito, outra (coisa|pergunta|dúvida), quando (chega|vai), quanto tempo, mas (por que|onde)
  things:
    refund: reembolso, estorno, devolução, reembolsar, estornar, reembolse, estorne
    charge: cobrança, cobranças
    order: pedido, pedidos, compra, encomenda
    subscription: assinatura, plano, mensalidade
    cancellation: cancela, cancele, cancelar
    exchange: troca, trocar, troque, reposição, reenvio, reenviar, (um novo|uma nova)
    address: endereço
    change: alteração, alterar, altere, mudança, mudar, mude, troca, trocar, troque
    resumption: reative, reativar, (mantenha|manter) (a|minha|a minha) assinatura
    unwanted: |
      [porque] [eu] não (preciso|uso) mais [dele|dela|deles|delas]
    original: (pagamento|cartão) original, mesmo cartão
    card: cartão, cartão de (crédito|débito), visa, mastercard, amex
    paypal: paypal
    gift_card: cartão-presente, vale-presente
    store_credit: crédito na loja, (como|em) crédito, cupom, vale-compras
  act: cancela, cancele, pode cancelar, (reembolse|estorne|reembolsar|estornar|somente|apenas) (o|a|os|as|meu|minha), só (o|a|os)
  pronoun: isso, isto, esse, essa, ele, ela, tudo, ambos, dois, duas, valor, dinheiro, itens
  destination: (envie|mande|reembolse|estorne|devolva|coloque) (para|pra|no|na)
  towards: em, para, por, pelo, pela, tamanho
  currency: reais, euros, dólares
  colour: preto, preta, branco, branca, cinza, vermelho, vermelha, laranja, amarelo, amarela, verde, azul, roxo, rosa, marrom
  size: pequeno, médio, grande
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    humano, ser humano, pessoa, atendente, operador, operadora, gerente, supervisor, responsável, atendimento (humano|ao cliente)
    com (alguém|o suporte), não quero falar com [um] (robô|bot)
  besidePerson: |
    sim, eu, quero, queria, preciso [de], prefiro, gostaria de, posso, tem como, falar, conversar, me (passa|passe|transfere|transfira), pode me (passar|transferir)
    chame, chama, com, para, pra, um, uma, o, seu, algum, real, de verdade, agora
  contact: meu (e-mail|email) é, (me escreva|me responda|me contate|fale comigo|entre em contato|entrar em contato) (em|no|pelo)
  besideAddress: sim, é, use, aqui, segue, desculpe, na verdade, [meu] (e-mail|email)
