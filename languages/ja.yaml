# Model-written. docs/languages.md describes each part.
name: Japanese
locale: ja-JP
spaces: false

phrases:
  offerReturn: ご注文{order}の{items}について、{amount}を返金できます。
  offerLateFee: お届けから{days}日を過ぎているため、{subtotal}から期限超過手数料{fee}を差し引いた金額です。
  offerReturnFee: 返品手数料{fee}を差し引いた金額です。
  offerCancellation: ご注文{order}は未発送のため、キャンセルして{items}の代金{amount}を返金できます。
  offerItemCancellation: ご注文{order}は未発送のため、{items}を取り消して{amount}を返金できます。残りの商品は予定どおり発送します。
  offerDuplicate: "{items}について二重に請求されているため、重複分の{amount}を返金できます。"
  offerCharge: "{items}について、{amount}の返金を申請できます。"
  paymentOf: "{date}のお支払い"
  offerNeedsApproval: お支払いの前に、担当チームの承認が必要です。
  offerNeedsReturn: 商品が当店に届き、担当チームが承認した後にお支払いします。
  offerNoReturn: 事前に商品をご返送いただく必要はありません。
  offerDestination: 返金先は、ご購入時のお支払い方法です。
  refundGoesTo: 返金先は、{method}です。
  orOriginal: ご購入時のお支払い方法への返金をご希望の場合は、お知らせください。
  creditBonus: ボーナス{bonus}を加えて、合計{total}分のクレジットになります。
  suggestExchange: 別のサイズや種類をご希望でしたら、お知らせください。代わりに交換をご案内できます。
  quoteRefund: "{items}の返金額は{amount}になります。"

  offerExchange: ご注文{order}について、次のとおり交換できます：{items}。
  offerItemChange: ご注文{order}は未発送のため、次のとおり変更できます：{items}。
  quoteExchange: ご注文{order}の変更内容は、次のようになります：{items}。
  differenceNone: 差額はありません。
  differenceCharged: 差額の{amount}は、{method}に請求します。
  differenceRefunded: 差額の{amount}は、{method}に返金します。
  offerReplacement: ご注文{order}の{items}を、無料で再送できます。
  offerOrderAddress: ご注文{order}は未発送のため、お届け先を{address}に変更できます。
  offerDefaultAddress: 今後のご注文に使う既定の住所を、{address}に変更できます。
  offerPaymentChange: ご注文{order}の代金{amount}を{method}に請求し、最初のお支払いを全額返金できます。
  offerSubscription: "{plan}のサブスクリプションは、現在の契約期間が終わる{date}に解約できます。それまでは引き続きご利用いただけます。"
  offerResumption: "{plan}のサブスクリプションを継続できます。その場合、{date}に{amount}で更新されます。"
  offerSendBack: 商品をご返送いただく必要があります。
  offerGoodsFirst: 商品が当店に届き、担当チームが承認した後に手続きを進めます。
  offerKeepGoods: 商品をご返送いただく必要はありません。
  offerOnce: この手続きは1件のご注文につき1回限りです。ほかに含めたい商品がありましたら、先にお知らせください。
  changeNeedsApproval: 事前に担当チームの承認が必要です。

  offerStillOpen: "{subject}についてのご提案は、引き続き有効です。"
  offerNeedsYes: "{subject}については、はっきりと「はい」のお返事をいただく必要があるため、まだ手続きを進めていません。"
  offerQuestion: 手続きを進めてよろしいですか？「はい」か「いいえ」でお答えください。
  offerQuestionAll: これらすべての手続きを進めてよろしいですか？「はい」か「いいえ」でお答えください。
  offerTotal: 合計は{amount}です。
  offerTotalBack: 差し引きで{amount}のご返金となります。
  offerTotalDue: 差し引きで{amount}のお支払いとなります。
  offerReplaces: 先ほどのご提案に代えて、こちらをご案内します。
  offerWithdrawn: "{subject}についての先ほどのご提案は取り下げました。ご希望の場合は、改めてお申し付けください。"
  oneAtATime: 一つずつ対応いたします。ほかのご用件は、この件が済んでからお知らせください。
  offerDeclined: かしこまりました。何も変更していません。
  offerExpired: そのご提案はすでに無効です。もう一度お申し付けいただければ、改めて確認します。
  offerOvertaken: 別のお申し込みにこの内容の一部または全部が含まれているため、このご提案は終了しました。
  quoteOnly: これはお見積もりで、手続きはまだ始めていません。ご希望の場合はお知らせください。

  methodOriginal: ご購入時のお支払い方法
  methodCard: お客様のカード
  methodPaypal: お客様のPayPalアカウント
  methodGiftCard: お客様のギフトカード
  methodStoreCredit: お客様のストアクレジット
  methodOther: お客様のお支払い方法
  subjectOrderAddress: ご注文{order}のお届け先の変更
  subjectDefaultAddress: 既定の住所の変更
  subjectPayment: ご注文{order}のお支払い方法の変更
  packingSlip: 納品書に記載の返送先

  orderCancelled: ご注文{order}をキャンセルしました。
  itemsCancelled: ご注文{order}の{items}を取り消しました。
  refundSucceeded: ご購入時のお支払い方法に{amount}を返金しました。
  refundSucceededTo: "{method}に{amount}を返金しました。"
  refundPending: "{amount}の返金は、決済会社で処理中です。完了しましたら、こちらでお知らせします。"
  refundUnconfirmed: "{amount}のお申し込みは受け付けましたが、お支払いはまだ確認できていません。結果はこちらに表示されます。"
  refundAwaitingApproval: "{amount}のお申し込みは、担当チームの承認待ちです。結果はこちらに表示されます。"
  returnInstructions: "{order}と明記のうえ、納品書に記載の返送先へ商品をお送りください。到着後に担当チームが{amount}のお申し込みを確認し、結果はこちらに表示されます。"
  sendBack: "{order}と明記のうえ、{address}へ商品をお送りください。"
  reviewedOnArrival: 到着後に担当チームが{amount}のお申し込みを確認し、結果はこちらに表示されます。
  refundRejected: 申し訳ございません。{amount}のお申し込みは承認されませんでした。
  refundFailed: 申し訳ございません。{amount}の返金を行えませんでした。

  exchanged: ご注文{order}の交換を手配しました：{items}。
  itemsChanged: ご注文{order}を変更しました：{items}。
  replaced: ご注文{order}の{items}について、代替品を手配しました。
  orderAddressChanged: ご注文{order}のお届け先を{address}に変更しました。
  defaultAddressChanged: 既定の住所を{address}に変更しました。
  paymentChanged: ご注文{order}のお支払いを{method}に変更し、最初のお支払い{amount}を返金しました。
  changeAwaitingApproval: 次のお申し込みは、担当チームの承認待ちです：{subject}。結果はこちらに表示されます。
  changeUnconfirmed: 次のお申し込みは受け付けましたが、完了はまだ確認できていません：{subject}。結果はこちらに表示されます。
  changeRejected: 申し訳ございません。次のお申し込みは承認されませんでした：{subject}。
  changeFailed: 申し訳ございません。次の手続きを完了できませんでした：{subject}。
  subscriptionCancelled: "{plan}のサブスクリプションは{date}に終了し、更新されません。"
  subscriptionResumed: "{plan}のサブスクリプションは継続となり、{date}に{amount}で更新されます。"
  subscriptionUnconfirmed: "{plan}の解約のお申し込みは受け付けましたが、完了はまだ確認できていません。結果はこちらに表示されます。"
  subscriptionFailed: 申し訳ございません。{plan}のサブスクリプションを解約できませんでした。
  actionDone: 手続きが完了しました。
  actionFailed: 申し訳ございません。手続きを完了できませんでした。
  actionRejected: 申し訳ございません。お申し込みは承認されませんでした。
  actionAwaitingApproval: お申し込みは担当チームの承認待ちです。結果はこちらに表示されます。
  actionUnconfirmed: お申し込みは受け付けましたが、完了はまだ確認できていません。結果はこちらに表示されます。

  actionOff: 申し訳ございません。このチャットでは承っておりません。
  windowClosed: 申し訳ございません。ご注文{order}はお届けから{days}日を過ぎているため、返金できません。
  exchangeWindowClosed: ご注文{order}はお届けから{days}日を過ぎているため、交換できません。
  finalSale: 次の商品は最終セール品のため、返品・交換はできません：{items}。
  alreadyShipped: ご注文{order}は発送済みのため、変更できません。
  onceOnly: ご注文{order}の商品の返品・交換・変更は、まとめて1回のみ承っているため、こちらは追加できません。
  itemsTaken: ご注文{order}の該当商品は、一部または全部がすでに返金、交換、再送、またはキャンセル済みです。
  outOfStock: 申し訳ございません。{items}は在庫切れです。別の種類または返金でよろしければ、お知らせください。
  sameProductOnly: "{items}は、同じ商品の別の種類にのみ変更できます。"
  balanceTooLow: "{method}の残高は{balance}で、{amount}に足りません。別のお支払い方法をご希望の場合は、お知らせください。"
  originalOnly: こちらは、ご購入時のお支払い方法にのみ返金できます。ご希望の場合はお知らせください。
  originalOrCredit: その方法では返金できませんが、ご購入時のお支払い方法またはストアクレジットへの返金は可能です。どちらをご希望かお知らせください。
  originalOrGiftCard: その方法では返金できませんが、ご購入時のお支払い方法またはギフトカードへの返金は可能です。どちらをご希望かお知らせください。
  sameAddress: 住所はすでに{address}になっています。
  photoNeeded: 申し訳ございません。破損箇所がわかる写真をお送りいただければ、手続きを続けます。難しい場合は、担当者をお呼びください。
  alreadyRefunded: 記録によると、こちらは{id}ですでに返金済みです。
  nothingCaptured: 記録によると、{id}ではこちらの代金をいただいていないため、返金の対象はありません。
  noDuplicate: "{id}を確認しましたが、未返金の重複したお支払いはありませんでした。"
  subscriptionEnding: "{plan}のサブスクリプションは、すでに更新されない設定になっています。"
  subscriptionRenews: "{plan}のサブスクリプションは解約されておらず、今後も更新されます。"
  subscriptionOver: "{plan}のサブスクリプションはすでに終了しているため、こちらでは再開できません。"
  wantPerson: 担当者による確認をご希望ですか？
  personDeclined: かしこまりました。ほかにご用件がありましたら、こちらにご連絡ください。

  inTransit: そのご注文は発送済みで、配達完了になっていないため、私からは返金できません。
  lost: そのご注文は配達完了となっているため、担当者による荷物の調査が必要です。
  damagedAfterWindow: 返品期間を過ぎた破損品や誤配送品は、担当チームが直接確認します。
  finalSaleDamaged: 最終セール品のため、破損や誤配送は担当チームが直接確認します。
  warranty: 保証に関するお申し出は、担当チームが承ります。
  partialCancellation: 私がキャンセルできるのは、ご注文全体のみです。
  paymentNeedsPerson: このお支払いは、担当者による詳しい確認が必要です。
  couldNotHelp: 申し訳ございません。私では解決できませんでした。
  cannotDo: その件は、私では対応できません。
  shopUnavailable: 申し訳ございません。ただいま記録を確認できません。
  escalated: 担当者に引き継ぎました。{when}までにご回答する予定です。
  passedOn: ご用件は次のとおり伝えました：{request}。
  passedConversation: 担当者はこれまでのやり取りをすべて確認できますので、改めてご説明いただく必要はありません。
  askEmail: 担当者からご連絡できるよう、メールアドレスをお知らせください。
  emailNoted: ありがとうございます。ご連絡先として{email}を承りました。
  withPerson: この会話は担当者が対応しており、メッセージを確認いたします。
  operatorJoined: 担当の{operator}が会話に参加しました。
  handedBack: ここからは再びアシスタントが対応します。
  resolved: この会話は解決済みになりました。再開するには、メッセージをお送りください。

  signInFirst: お客様の情報は、ログイン後にのみ確認できます。ログインのうえ、もう一度ご連絡ください。
  codeSent: ご本人確認のため、ご注文時のメールアドレスに6桁のコードをお送りしました。{minutes}分以内にこちらへご入力ください。
  codeWrong: コードが正しくありません。メールをご確認のうえ、もう一度お試しください。
  codeExpired: そのコードはすでに無効です。新しいコードをお申し付けください。
  codeLimit: 本日はこれ以上コードをお送りできません。ログインしていただくか、担当者への引き継ぎをお申し付けください。
  codeSubject: サポートチャットの確認コード
  codeMail: 確認コードは{code}です。{minutes}分以内にサポートチャットへご入力ください。コードはほかの方に教えないでください。お心当たりがない場合は、このメールを破棄してください。

  inReview: ありがとうございます。担当チームが回答を確認しています。回答はこちらに表示されます。
  unanswered: 「{question}」への回答は見つかりませんでした。
  partlyUnanswered: メッセージの一部については、回答が見つかりませんでした。
  unreadable: 非常に長いメッセージや、画像とPDF以外のファイルは読み取れません。
  fileRefused: 一部のファイルを受け取れませんでした。{megabytes} MBまでの画像とPDFを、一度に{count}件まで受け取れます。
  mailSubject: お問い合わせについてのお知らせ
  mailAnswerInChat: 回答をお送りしました。お問い合わせいただいたチャットでご確認ください。
  mailFooter: ご返信は、チャットに戻ってお送りください。お心当たりがない場合は、このメールを破棄してください。
  mailGreeting: お問い合わせありがとうございます。
  mailClosing: よろしくお願いいたします。
  mailReplyFooter: このメールにそのままご返信いただけます。お心当たりがない場合は、破棄してください。
  mailOfferLink: ボタンでもご回答いただけます
  mailChatLink: この会話をチャットで開く
  mailRatingLink: 対応を評価する
  mailRatingQuestion: 今回の対応はいかがでしたか？
  mailRatingScale: 1は「とても悪い」、5は「とても良い」です。
  mailRatingComment: ご意見があればご記入ください（任意）
  mailRatingThanks: 評価をありがとうございました。
  mailLinkExpired: このリンクは無効になりました。メールにご返信ください。
  mailAnew: ご注文の情報を保護するため、この返信ではお手続きを続けられません。チャットに戻るか、ご注文時のアドレスから注文番号を添えて新しいメールをお送りください。
  greeting: こんにちは。どのようなご用件でしょうか？
  fromArticle: ヘルプ記事「{title}」より：{text}
  fromPartner: 提携先「{name}」より：
  goodbye: お問い合わせありがとうございました。ほかにご用件がありましたら、またご連絡ください。
  secretRemoved: 安全のため、メッセージからカード番号またはパスワードを削除しました。当店がこれらをお尋ねすることはありません。

chat:
  title: サポート
  shopTitle: "{shop} サポート"
  welcome: どのようなご用件でしょうか？
  welcomeMore: ご注文、返品、ご請求についてお尋ねください。いつでも担当者とお話しいただけます。
  suggestions:
    - 注文した商品は今どこですか？
    - 商品を返品したいです
    - 返品の条件を教えてください
  stub: ここでは言語モデルではなく、スクリプトが応答しています。
  automated: 自動アシスタント
  waitingForTeam: 担当者の対応待ち
  withTeam: 担当者が対応中
  resolved: 解決済み
  reconnecting: 再接続しています…
  loading: 会話を読み込んでいます…
  you: お客様
  bot: 自動応答
  staff: スタッフ
  agents:
    triage: アシスタント
    support: アシスタント
    supervisor: アシスタント
    billing: 請求担当
    refund: 返金担当
  working: 対応しています…
  tools:
    search_articles: ヘルプ記事を検索しています…
    read_reference: 詳細を確認しています…
    list_orders: ご注文を確認しています…
    list_charges: お支払いを確認しています…
    find_duplicate_charges: 二重請求がないか確認しています…
    list_invoices: 請求書を確認しています…
    list_subscriptions: サブスクリプションを確認しています…
    list_refunds: 返金状況を確認しています…
    offer_refund: 返金額を計算しています…
    quote_refund: 返金額を計算しています…
    search_products: 商品を検索しています…
    find_order: ご注文を探しています…
    offer_exchange: 交換の内容を確認しています…
    quote_exchange: 交換の内容を確認しています…
  conversation: 会話
  message: メッセージ
  placeholder: メッセージを入力…
  send: 送信
  person: 担当者と話す
  personRequest: 担当者と話したいです。
  startOver: 新しい会話
  conversations: これまでの会話
  noConversations: 会話はまだありません。
  attach: 写真またはPDFを添付
  remove: 削除
  notKept: 受信できませんでした
  fileTooLarge: 上限は{megabytes} MBです。
  fileType: 送信できるのは画像とPDFのみです。
  tooManyFiles: 1通に添付できるのは{count}件までです。
  signedIn: ログインしました
  readOnSite: サイトで読む
  ratingQuestion: 今回の対応はいかがでしたか？
  ratingScore: 5段階中{score}
  ratingComment: ご意見があればお書きください（任意）
  ratingThanks: ご意見ありがとうございました。
  open: サポートチャットを開く
  unread: 新しい返信
  close: 閉じる
  back: 会話に戻る
  source: ヘルプ記事
  sending: 送信しています…
  notSent: 送信できませんでした。
  retry: 再試行
  edit: 編集
  failed: 読み込めませんでした
  offline: ただいま接続できません。
  signInToSee: この会話を表示するには、ショップにログインしてチャットを開いてください。
  signedOut: セッションが終了しました。もう一度ログインしてください。
  tooFast: 送信が続いています。1分ほどお待ちください。
  tooLong: メッセージが長すぎます。
  limit: 上限は{chars}文字です。
  gone: こちらはご利用いただけなくなりました。
  broken: 当店側で問題が発生しました。
  shipping: 送料
  fee: 返品手数料
  adjustment: 調整額
  total: 返金合計
  bonus: ボーナス
  due: お支払い額
  methods:
    original: ご購入時のお支払い方法
    card: カード
    paypal: PayPal
    gift_card: ギフトカード
    store_credit: ストアクレジット
    other: お支払い方法
  needsApproval: 事前に担当チームの承認が必要です。
  openUntil: 有効期限：
  accept: 承諾する
  acceptAll: すべて承諾する
  quote: お見積もり
  decline: 辞退する
  actions:
    refund:
      title: 返金のご提案
      succeeded: 返金済み
    exchange:
      title: 交換
    replacement:
      title: 代替品の発送
    address_change:
      title: 住所の変更
    payment_change:
      title: お支払い方法の変更
    subscription_resumption:
      title: サブスクリプションの継続
    subscription_cancellation:
      title: サブスクリプションの解約
      more: 現在の契約期間の満了時に終了します。
      succeeded: 解約済み
  offer:
    accepted: 承諾済み
    awaiting_approval: 承認待ち
    paying: 処理中
    pending: 処理中
    succeeded: 完了
    declined: 辞退済み
    expired: 期限切れ
    rejected: 不承認
    failed: 完了できませんでした

customer:
  # Each character is a word, so "はい" is an agreement, which has to end its clause: "はいそう" is "delivery".
  # "結構です", "大丈夫です" and "いいです" may decline, and "わかりました" only shows understanding.
  # The object comes before its verb, where `act` cannot see it, so "を返金" spoils any yes that is not plain.
  yes: イエス
  agreement: |
    はい, 「はい」, ハイ, ええ, [それで|ぜひ|是非] (お願い|おねがい)(します|いたします|致します), もちろん[です], (同意|承諾)(します|いたします)
    [手続きを|そのまま] 進めて(ください|下さい), そうして(ください|下さい), はい キャンセル(して(ください|下さい)|(で|を)お願いします)
    はい (返金|解約)[を|で]お願いします
    [じゃあ|では] それで(お願い|おねがい)(します|いたします), [それで] 進めて
  acknowledgement: ok, okです, オーケー, オッケー, うん
  besideYes: |
    (返金|解約)して(ください|下さい), (返金|解約)[を|で]お願い(します|いたします), そうです, 今すぐ, 両方[とも], 全部
    (注文|サブスク|サブスクリプション)を(キャンセル|解約)して(ください|下さい), (よろしく|宜しく)お願い(します|いたします|致します)
    (交換|変更|再送|継続)(して(ください|下さい)|[を|で]お願い(します|いたします))
  beforeYes: 以上です, その通りです
  afterYes: それから, それと, ところで
  no: |
    いいえ, いえ, いえいえ, いや, ノー, [やっぱり|やはり] (やめます|やめておきます|やめて(ください|下さい)), [返金は] (いりません|要りません|不要です|必要ありません)
    お断りします, (返金|キャンセル|解約)しないで[ください|下さい]
  besideNo: "[もう] (結構です|けっこうです|大丈夫です|いいです), 今は, 今回は, そのままで, このまま使います"
  goodbye: さようなら, さよなら, [では|それでは] 失礼(します|いたします), 以上(です|になります), (他|ほか)には(ありません|ないです), バイバイ, 解決しました
  courtesy: こんにちは, こんばんは, おはよう[ございます], お世話になります, お世話になっております, どうぞ, では, お手数ですが, じゃあ
  # "すみません" counts as thanks, so that "うん、すみません" only acknowledges.
  thanks: "[どうも|ご対応|本当に] (ありがとう|有難う|有り難う)[ございます|ございました], どうも, 助かりました, 感謝します, すみません"
  negation: いいえ, いや, ない, ません, なく, なかった, 不要, なし, 無し, だめ, ダメ, せず
  reservation: |
    でも, しかし, ただし, ただ, けど, けれど, ですが, ますが, 以外, もし, なら, たら, れば, 場合, 条件, 限り, てから
    前に, 先に, まず, 後で, あとで, 明日, 来週, 来月, 待って, お待ち, たぶん, 多分, かも, と思, 考え, 検討, 相談, 保留
    結構, けっこう, 大丈夫, いいです, ですか, ますか, でしょうか, さようなら
    代わり, かわり, 半分, 半額, 一部, だけ, のみ, いくら, 手数料, ポイント, クーポン, (前|元|古い|別)[の](住所|サイズ|色), 現金, 口座, 振込, 振り込, (別|他|ほか|違う)[の]カード
    を返金, を返品, をキャンセル, の返金, 断り, 弁護士, 担当者, オペレーター
  harmless: (他|ほか)には(ありません|ないです), 問題(ありません|ないです), 間違い(ありません|ないです), サイズが合(いません|わない|わなかった), 同じ住所, メールアドレス
  instead: 代わりに
  pause: |
    [でも|あ] [ちょっと|少し] 待って[ください|下さい], 少々お待ちください, ストップ, でも(後で|あとで|明日|今はやめます)
    [もう] (結構です|けっこうです|大丈夫です|いいです)
  retraction: |
    やっぱり, やはり, やめ(ます|て|る|とき), 気が変わ, 冗談, 撤回, 無視して, 忘れて(ください|下さい), 今のは(なし|無し|間違い), 誤送信
    (返金|返品|申請|依頼|交換|変更)(を|は)(キャンセル|取り消|取消|中止), (返金|キャンセル|解約)しないで, 場合(のみ|だけ|に限)
  question: 何, なに, いつ, どこ, なぜ, どうして, どう, どの, どれ, 誰
  newMatter: それから, それと, あと, また, ところで, ちなみに, ついでに, もう(一つ|ひとつ), 別件
  things:
    refund: 返金, 返品, 払い戻し
    charge: 請求, 引き落とし
    order: 注文, 購入
    subscription: サブスク, サブスクリプション, 定期購入, プラン, 会員, 解約
    cancellation: キャンセル
    exchange: 交換, 新品, 代替品, 再送
    address: 住所, 届け先, 配送先
    change: 変更
    resumption: 継続, 再開
    unwanted: (もう使わない|不要になった|必要なくなった)(ので|ため|からです|ためです)
    original: (元|購入時)の[お]支払い方法, 同じカード
    card: カード, クレジットカード, visa, mastercard, amex
    paypal: paypal, ペイパル
    gift_card: ギフトカード, 商品券
    store_credit: ストアクレジット
  act: (返金|キャンセル|解約)(するのは|してほしいのは|したいのは)
  pronoun: それ, これ, 両方, 全部, すべて, 全額, 代金, 商品
  destination: 返金先は, 送り先は
  towards: サイズは, 色は
  currency: 円, ドル
  colour: 黒, 白, グレー, 赤, オレンジ, 黄色, 緑, 青, 紫, ピンク, 茶色
  size: (s|m|l|xl)サイズ
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    担当者, 担当の方, オペレーター, オペレータ, スタッフ, 人間, 責任者, 上司, 有人(対応|チャット), カスタマー(サポート|サービス), 人と(話したい|話がしたい|話せますか)
    (ボット|ロボット|ai)(と|とは)話したく(ない|ありません)
  besidePerson: |
    はい, 本物の, 人間の, の方, 今すぐ, 直接, [と|に] [お](話したい|話ししたい|話がしたい|相談したい)[です|のですが|んですが], です, [と] (話せますか|話す|話をさせて[ください])
    (に|へ) (つないで|繋いで|代わって|かわって|変わって|替わって)[ください|下さい|ほしい|もらえますか|いただけますか], を(呼んで|出して)[ください|下さい], [を] お願い(します|できますか), [を] 希望[します]
  contact: (私の|わたしの)(メール|メールアドレス|アドレス)は, 連絡先は, (まで|に)[ご](連絡|返信)(ください|してください|をお願いします)
  besideAddress: はい, です, こちら[です], お願いします, でお願いします, (メール|メールアドレス|アドレス)[は]
