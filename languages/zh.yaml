# Model-written. docs/languages.md describes each part.
name: Chinese
locale: zh-CN
spaces: false

phrases:
  offerReturn: 我可以为订单{order}中的{items}退款{amount}。
  offerLateFee: 由于送达已超过{days}天，该金额为{subtotal}扣除逾期手续费{fee}后的余额。
  offerReturnFee: 已扣除退货手续费{fee}。
  offerCancellation: 订单{order}尚未发货，我可以为您取消订单，并退还{items}的款项{amount}。
  offerItemCancellation: 订单{order}尚未发货，我可以从中取消{items}并退款{amount}。其余商品照常发货。
  offerDuplicate: "{items}被重复扣款，我可以退还多收的{amount}。"
  offerCharge: 我可以为{items}申请退款{amount}。
  paymentOf: 您于{date}支付的款项
  offerNeedsApproval: 退款须先经我们的团队批准。
  offerNeedsReturn: 我们收到退回的商品并经团队批准后，即会退款。
  offerNoReturn: 您无需先寄回任何商品。
  offerDestination: 款项将退回您的原支付方式。
  refundGoesTo: 款项将退至{method}。
  orOriginal: 如果您希望退回原支付方式，请告诉我。
  creditBonus: 加上赠送的{bonus}，共计{total}店铺余额。
  suggestExchange: 如果其他尺码或款式更合适，请告诉我，我可以改为您换货。
  quoteRefund: "{items}可退款{amount}。"

  offerExchange: 我可以为订单{order}办理以下换货：{items}。
  offerItemChange: 订单{order}尚未发货，我可以作如下更改：{items}。
  quoteExchange: 订单{order}的更改内容将是：{items}。
  differenceNone: 价格不变。
  differenceCharged: 差价{amount}将从{method}扣除。
  differenceRefunded: 差价{amount}将退至{method}。
  offerReplacement: 我可以为您免费补发订单{order}中的{items}。
  offerOrderAddress: 订单{order}尚未发货，我可以将收货地址改为{address}。
  offerDefaultAddress: 我可以将您今后订单的默认地址设为{address}。
  offerPaymentChange: 我可以改从{method}扣除订单{order}的款项{amount}，并全额退还原先的付款。
  offerSubscription: 我可以在当前周期结束时（{date}）取消您的{plan}订阅。在此之前您仍可继续使用。
  offerResumption: 我可以为您保留{plan}订阅。届时将于{date}续订，费用为{amount}。
  offerSendBack: 您需要寄回商品。
  offerGoodsFirst: 我们收到退回的商品并经团队批准后，即会办理。
  offerKeepGoods: 您无需寄回任何商品。
  offerOnce: 每个订单只能办理一次，如该订单还有其他商品需要一并办理，请先告诉我。
  changeNeedsApproval: 此事须先经我们的团队批准。

  offerStillOpen: 我就{subject}提出的方案仍然有效。
  offerNeedsYes: 我尚未办理{subject}的相关事宜，因为需要您先明确回复“是”。
  offerQuestion: 是否为您办理？请回复“是”或“否”。
  offerQuestionAll: 是否为您全部办理？请回复“是”或“否”。
  offerTotal: 合计{amount}。
  offerTotalBack: 合计将退还您{amount}。
  offerTotalDue: 合计您需支付{amount}。
  offerReplaces: 此方案将取代之前的方案。
  offerWithdrawn: 之前关于{subject}的方案已撤回。如仍有需要，请再告诉我。
  oneAtATime: 我们一件一件来：这件事办妥后，请再告诉我其余的问题。
  offerDeclined: 好的，我没有做任何更改。
  offerExpired: 该方案已失效。请再告诉我一次，我会重新为您查看。
  offerOvertaken: 另一项申请已涵盖其中的部分或全部内容，因此我已关闭此方案。
  quoteOnly: 这只是估算，尚未开始办理。如需办理，请告诉我。

  methodOriginal: 您的原支付方式
  methodCard: 您的银行卡
  methodPaypal: 您的PayPal账户
  methodGiftCard: 您的礼品卡
  methodStoreCredit: 您的店铺余额
  methodOther: 您的支付方式
  subjectOrderAddress: 订单{order}的新地址
  subjectDefaultAddress: 新的默认地址
  subjectPayment: 订单{order}的新支付方式
  packingSlip: 装箱单上的退货地址

  orderCancelled: 订单{order}已取消。
  itemsCancelled: 我已从订单{order}中取消{items}。
  refundSucceeded: 您的退款{amount}已退至原支付方式。
  refundSucceededTo: 您的退款{amount}已退至{method}。
  refundPending: 您的退款{amount}正由支付机构处理。完成后我会在这里通知您。
  refundUnconfirmed: 您金额为{amount}的申请已记录，但我暂时无法确认款项是否已退出。结果会显示在这里。
  refundAwaitingApproval: 您金额为{amount}的申请正在等待团队批准。结果会显示在这里。
  returnInstructions: 请将商品寄回装箱单上的退货地址，并注明{order}。收到商品后，我们的团队会审核您金额为{amount}的申请，结果会显示在这里。
  sendBack: 请将商品寄回{address}，并注明{order}。
  reviewedOnArrival: 收到商品后，我们的团队会审核您金额为{amount}的申请，结果会显示在这里。
  refundRejected: 很抱歉，我们的团队未批准您金额为{amount}的申请。
  refundFailed: 很抱歉，您的退款{amount}未能完成。

  exchanged: 订单{order}的换货已安排：{items}。
  itemsChanged: 订单{order}已更改：{items}。
  replaced: 已为订单{order}中的{items}安排补发。
  orderAddressChanged: 订单{order}现将寄往{address}。
  defaultAddressChanged: 您的默认地址现为{address}。
  paymentChanged: 订单{order}现已改用{method}支付，原先支付的{amount}已退还。
  changeAwaitingApproval: 以下申请正在等待团队批准：{subject}。结果会显示在这里。
  changeUnconfirmed: 以下申请已记录，但我暂时无法确认：{subject}。结果会显示在这里。
  changeRejected: 很抱歉，我们的团队未批准以下申请：{subject}。
  changeFailed: 很抱歉，以下申请未能完成：{subject}。
  subscriptionCancelled: 您的{plan}订阅将于{date}结束，不再续订。
  subscriptionResumed: 您的{plan}订阅继续有效，将于{date}续订，费用为{amount}。
  subscriptionUnconfirmed: 您取消{plan}的申请已记录，但我暂时无法确认。结果会显示在这里。
  subscriptionFailed: 很抱歉，您的{plan}订阅未能取消。
  actionDone: 已为您办妥。
  actionFailed: 很抱歉，此操作未能完成。
  actionRejected: 很抱歉，我们的团队未批准您的申请。
  actionAwaitingApproval: 您的申请正在等待团队批准。结果会显示在这里。
  actionUnconfirmed: 您的申请已记录，但我暂时无法确认。结果会显示在这里。

  actionOff: 很抱歉，在线客服暂不提供此项服务。
  windowClosed: 很抱歉，订单{order}送达已超过{days}天，我无法为其退款。
  exchangeWindowClosed: 订单{order}送达已超过{days}天，我无法为其换货。
  finalSale: 以下为不退不换商品，无法退货或换货：{items}。
  alreadyShipped: 订单{order}已发货，我无法再更改。
  onceOnly: 订单{order}中的商品只能一次性办理退货、换货或更改，因此我无法追加此项。
  itemsTaken: 订单{order}中的这些商品已部分或全部办理过退款、换货、补发或取消。
  outOfStock: 很抱歉，{items}已缺货。如果可以换其他款式或退款，请告诉我。
  sameProductOnly: "{items}只能换成同一商品的其他款式。"
  balanceTooLow: "{method}仅剩{balance}，不足以支付{amount}。如需改用其他方式支付，请告诉我。"
  originalOnly: 这笔款项只能退回原支付方式。如需办理，请告诉我。
  originalOrCredit: 这笔款项无法按该方式退还，但可以退回原支付方式或退为店铺余额。请告诉我您选哪一种。
  originalOrGiftCard: 这笔款项无法按该方式退还，但可以退回原支付方式或退至您的礼品卡。请告诉我您选哪一种。
  sameAddress: 地址已经是{address}。
  photoNeeded: 非常抱歉。请发送一张能看到损坏情况的照片，我会继续为您处理。如果不方便，可以要求转人工客服。
  alreadyRefunded: 记录显示，{id}中的这笔款项已经退还。
  nothingCaptured: 记录显示，{id}并未就此扣款，因此没有可退的款项。
  noDuplicate: 我已核查{id}，没有发现尚待退还的重复付款。
  subscriptionEnding: 您的{plan}订阅已设为不再续订。
  subscriptionRenews: 您的{plan}订阅并未取消，将会续订。
  subscriptionOver: 您的{plan}订阅已结束，我无法在这里重新开通。
  wantPerson: 您需要人工客服来处理吗？
  personDeclined: 好的。如有其他需要，请在这里给我留言。

  inTransit: 该订单已发货，且尚未显示送达，因此我无法直接退款。
  lost: 该订单显示已送达，需要由工作人员追查包裹。
  damagedAfterWindow: 超过退货期限后，损坏或错发的商品由我们的团队直接审核。
  finalSaleDamaged: 该商品不退不换，因此损坏或错发的情况由我们的团队直接审核。
  warranty: 保修申请由我们的团队处理。
  partialCancellation: 我只能取消整个订单。
  paymentNeedsPerson: 这笔付款需要进一步核查，超出了我的处理范围。
  couldNotHelp: 很抱歉，我未能解决这个问题。
  cannotDo: 这件事我无法直接办理。
  shopUnavailable: 很抱歉，我暂时无法查询记录。
  escalated: 我已将此事转交人工客服。预计最迟在{when}给您答复。
  passedOn: 我已向对方说明您的问题：{request}。
  passedConversation: 对方可以查看我们的完整对话，您无需重复说明。
  askEmail: 请留下您的电子邮箱，以便我们与您联系。
  emailNoted: 谢谢。我们的团队可以通过{email}与您联系。
  withPerson: 此对话已由人工客服接手，对方会看到您的消息。
  operatorJoined: 我们团队的{operator}已加入对话。
  handedBack: 现在由智能助手继续为您服务。
  resolved: 此对话已标记为已解决。再次发送消息即可重新开启。

  signInFirst: 您登录后我才能查看您的记录。请登录后再发送消息。
  codeSent: 为确认是您本人，我已向订单上的邮箱发送了六位验证码。请在{minutes}分钟内在这里输入。
  codeWrong: 验证码不正确。请查看邮件后重试。
  codeExpired: 该验证码已失效。请让我重新发送一个。
  codeLimit: 今天无法再发送验证码。请登录，或让我为您转人工客服。
  codeSubject: 您的客服聊天验证码
  codeMail: 您的验证码是{code}。请在{minutes}分钟内在客服聊天中输入，切勿告诉他人。如果您没有申请过验证码，请忽略此邮件。

  inReview: 谢谢。我们的团队正在核对给您的答复，稍后会显示在这里。
  unanswered: 我没有找到“{question}”的答案。
  partlyUnanswered: 您消息中的部分问题，我没有找到答案。
  unreadable: 我无法读取过长的消息，或图片和 PDF 以外的文件。
  fileRefused: 部分文件未能接收。我可以接收不超过 {megabytes} MB 的图片和 PDF，每次最多 {count} 个。
  mailSubject: 您的客服请求有新进展
  mailAnswerInChat: 我们已回复您。请在您联系我们的聊天窗口中查看回复。
  mailFooter: 如需回复，请返回聊天窗口。如果您没有联系过我们，请忽略此邮件。
  mailGreeting: 您好：
  mailClosing: 祝好！
  mailReplyFooter: 您可以直接回复此邮件。如果您没有联系过我们，请忽略此邮件。
  mailOfferLink: 您也可以点击按钮答复
  mailChatLink: 在聊天窗口中打开此对话
  mailRatingLink: 评价我们的服务
  mailRatingQuestion: 您对我们的服务满意吗？
  mailRatingScale: 1 表示很差，5 表示很好。
  mailRatingComment: 还有什么想补充的吗？（可选）
  mailRatingThanks: 感谢您的评价。
  mailLinkExpired: 此链接已失效，请直接回复我们的邮件。
  mailAnew: 为保护您的订单信息，我无法在回复中继续办理。请返回聊天窗口，或使用下单时的邮箱发送一封新邮件，并注明订单号。
  greeting: 您好！请问有什么可以帮您？
  fromArticle: 摘自帮助文章《{title}》：{text}
  fromPartner: 来自我们的合作伙伴 {name}：
  goodbye: 感谢您的联系。如有其他需要，欢迎随时留言。
  secretRemoved: 为了您的安全，我已从您的消息中删除卡号或密码。我们绝不需要这些信息。

chat:
  title: 客服
  shopTitle: "{shop}客服"
  welcome: 有什么可以帮您？
  welcomeMore: 您可以咨询订单、退货或账单问题，也可以随时转人工客服。
  suggestions:
    - 我的订单到哪里了？
    - 我想退货
    - 退货政策是什么？
  stub: 当前由预设脚本回复，而非语言模型。
  automated: 智能助手
  waitingForTeam: 等待人工客服
  withTeam: 人工客服处理中
  resolved: 已解决
  reconnecting: 正在重新连接…
  loading: 正在加载您的对话…
  you: 您
  bot: 自动回复
  staff: 客服人员
  agents:
    triage: 助手
    support: 助手
    supervisor: 助手
    billing: 账单
    refund: 退款
  working: 正在处理…
  tools:
    search_articles: 正在搜索帮助文章…
    read_reference: 正在查看详情…
    list_orders: 正在查询您的订单…
    list_charges: 正在查询您的付款…
    find_duplicate_charges: 正在查找重复扣款…
    list_invoices: 正在查询您的账单…
    list_subscriptions: 正在查询您的订阅…
    list_refunds: 正在查询您的退款…
    offer_refund: 正在计算您的退款…
    quote_refund: 正在计算您的退款…
    search_products: 正在搜索商品…
    find_order: 正在查找您的订单…
    offer_exchange: 正在计算换货差价…
    quote_exchange: 正在计算换货差价…
  conversation: 对话
  message: 您的消息
  placeholder: 请输入消息…
  send: 发送
  person: 转人工客服
  personRequest: 我要转人工客服。
  startOver: 新对话
  conversations: 您的对话
  noConversations: 您还没有对话。
  attach: 添加照片或 PDF
  remove: 移除
  notKept: 未收到
  fileTooLarge: 上限为 {megabytes} MB。
  fileType: 只能发送图片和 PDF。
  tooManyFiles: 每条消息最多 {count} 个文件。
  signedIn: 您已登录
  readOnSite: 在我们的网站上阅读
  ratingQuestion: 您对本次服务满意吗？
  ratingScore: "{score} 分，满分 5 分"
  ratingComment: 还有什么想补充的吗？（选填）
  ratingThanks: 感谢您的反馈。
  open: 打开客服聊天
  unread: 新回复
  close: 关闭
  back: 返回对话
  source: 帮助文章
  sending: 正在发送…
  notSent: 未发送。
  retry: 重试
  edit: 编辑
  failed: 加载失败
  offline: 暂时无法连接。
  signInToSee: 要查看此对话，请登录您的商店账户并在那里打开聊天。
  signedOut: 您的登录已过期，请重新登录。
  tooFast: 发送过于频繁，请稍等一分钟。
  tooLong: 消息过长。
  limit: 最多{chars}个字符。
  gone: 此内容已不可用。
  broken: 我们这边出了点问题。
  shipping: 运费
  fee: 退货手续费
  adjustment: 调整金额
  total: 退款总额
  bonus: 赠送金额
  due: 应付金额
  methods:
    original: 原支付方式
    card: 银行卡
    paypal: PayPal
    gift_card: 礼品卡
    store_credit: 店铺余额
    other: 支付方式
  needsApproval: 须先经我们的团队批准。
  openUntil: 有效期至
  accept: 接受
  acceptAll: 全部接受
  quote: 估算
  decline: 拒绝
  actions:
    refund:
      title: 退款方案
      succeeded: 已退款
    exchange:
      title: 换货
    replacement:
      title: 补发
    address_change:
      title: 新地址
    payment_change:
      title: 新支付方式
    subscription_resumption:
      title: 保留订阅
    subscription_cancellation:
      title: 取消订阅
      more: 订阅将在当前周期结束时终止。
      succeeded: 已取消
  offer:
    accepted: 已接受
    awaiting_approval: 等待批准
    paying: 处理中
    pending: 处理中
    succeeded: 已完成
    declined: 已拒绝
    expired: 已过期
    rejected: 未获批准
    failed: 未能完成

customer:
  # Each character is a word, so "是" and "对" are agreements, which have to end their clause: "对不起" is "sorry".
  # "好了" may mean "enough", and "好麻烦" is "what a bother".
  # Traditional spellings stand beside the simplified ones.
  yes: 是的
  agreement: |
    是, “是”, 是啊, (对|對)[的|啊], [我] (同意|接受|确认|確認|确定|確定), (当然|當然)[可以], 就(这么办|這麼辦)[吧]
    (请|請) (办理|辦理|继续|繼續)[吧], (是|是的) [请|請] 取消[吧]
    (好|好的|行|可以|那) [就] [都] (退|退款|办|辦|办理|辦理)吧, 就退吧, 我 (说|說|刚才说|剛才說) 了是
  acknowledgement: ok, 好, 好的, 好啊, 好呀, 行, 可以, 可以的, (没问题|沒問題)
  besideYes: |
    [帮我|幫我|给我|給我|我要|麻烦|麻煩] 退款[吧], 退吧, [帮我|幫我] (办理|辦理)[退款][吧], [帮我|幫我] 取消[我的|这个|這個](订单|訂單|订阅|訂閱)[吧]
    (现在|現在|马上|馬上)[就](退款|办理|辦理)[吧], (两个|兩個)都要, [帮我|幫我] (换货|換貨|补发|補發|修改地址)[吧]
  beforeYes: (没错|沒錯), (就这些|就這些)
  afterYes: 另外, (还有|還有), (顺便|順便)
  no: |
    否, 不, 不是, 不了, [我] [先|暂时|暫時] (不要|不用|不需要|不必)[了], [我] (不同意|不接受|拒绝|拒絕), 不行, 不可以, [还是|還是] 算了[吧]
    [我] 不退了, (不要|不用|别|別)(退款|取消)[了]
  besideNo: 我[自己](留着|留著)[吧|用], (没事|沒事)[了], (保持原样|保持原樣)
  goodbye: (再见|再見), 拜拜, (就这些|就這些)[了], (没有|沒有|没|沒)(其他|别的|別的)[问题|問題|事]了, 祝(您|你)[生活]愉快
  courtesy: 请, 請, (麻烦|麻煩)(您|你), 你好, 您好, 哈喽, 哈囉, 嗨, 早上好, 下午好, 晚上好, 太好了
  thanks: "[非常] (谢谢|謝謝|感谢|感謝|多谢|多謝)[您|你][了|啦], (谢了|謝了), (您|你)的(帮助|幫助), 辛苦了, (麻烦|麻煩)[您|你]了"
  negation: 不, 没, 沒, 别, 別, 否, 勿, 未, 无, 無, 不要, 不用, (没有|沒有)
  reservation: |
    但, 但是, 可是, (不过|不過), 除非, 除了, 如果, 要是, 假如, 若, 只要, 只有, (的话|的話), 前提, (条件|條件)
    先, 之前, (之后|之後|以后|以後|稍后|稍後), (晚点|晚點), 明天, 下周, 下週, (下个月|下個月), 等, (再说|再說)
    可能, (也许|也許), 大概, (考虑|考慮), 想想, 商量, (随便|隨便), (还在|還在), (再见|再見), 吗, 嗎, 呢, (怎么|怎麼), (什么|什麼)
    (旧|舊|原来的|原來的|其他)地址, 一半, 部分, 只, (留着|留著), 多少, (手续费|手續費), (优惠券|優惠券), 代金券, (积分|積分), (现金|現金)
    (银行|銀行), (支付宝|支付寶), 微信, (另一张|另一張|其他|新的)卡, (拒绝|拒絕), (律师|律師), 人工
  harmless: (没错|沒錯), (没问题|沒問題), (没有|沒有|没|沒)(其他|别的|別的)了, (尺码|尺碼|尺寸|大小)不(合适|合適), 不合身, (邮箱|郵箱)地址
  instead: (改用|改成用)
  pause: "[但是|但|先] (等等|等一下|等下|稍等|慢着|慢著), 停, [但是|但|不过|不過] (现在不行|現在不行|明天再说|明天再說)"
  retraction: |
    算了, 不退了, 不想退, (不要|不用|别|別)退, (开玩笑|開玩笑), (发错|發錯|点错|點錯|说错|說錯)了, (改|改变|改變)主意, 反悔, 撤回, (当我没说|當我沒說), 才怪
    (取消|撤销|撤銷)[我的|这个|這個](退款|退货|退貨|申请|申請|换货|換貨), 前提是, 除非, (还是|還是)(留着|留著|不)
  question: (什么|什麼), (为什么|為什麼), (怎么|怎麼), 如何, 哪, (谁|誰), 多久, 能不能, 可不可以, 是不是, (有没有|有沒有), (请问|請問)
  newMatter: 另外, (还有|還有), (顺便|順便), (对了|對了), 此外, 而且, (再问|再問), (几天|幾天), 多久, (什么时候|什麼時候)
  things:
    refund: 退款, (退货|退貨), (退钱|退錢), 退吧
    charge: 扣款, (扣费|扣費)
    order: (订单|訂單)
    subscription: (订阅|訂閱), (会员|會員), 套餐, (续费|續費), (退订|退訂)
    cancellation: 取消
    exchange: (换货|換貨), (换|換), (补发|補發)
    address: 地址
    change: 更改, 修改, (变更|變更), 改成, (改为|改為), (换|換)
    resumption: (恢复|恢復|保留|继续|繼續)[我的](订阅|訂閱|会员|會員)
    unwanted: (这个|這個|东西|東西|商品)[我](用不上|不需要)了, 用不上了
    original: 原支付方式, 原路
    card: 信用卡, (借记卡|簽帳卡), visa, mastercard, amex
    paypal: paypal
    gift_card: (礼品卡|禮品卡)
    store_credit: (余额|餘額)
  act: 取消, 退, 把
  pronoun: 它, (这个|這個), (那个|那個), (这些|這些), 全部, 都, (两个|兩個), 款, (钱|錢), (货|貨), 吧, 商品
  destination: 退到, 退至, 寄到
  towards: (换成|換成), 改成, (改为|改為)
  currency: 元, (块钱|塊錢), 美元
  colour: (黑|白|灰|红|紅|橙|黄|黃|绿|綠|蓝|藍|紫|粉|棕)色
  size: (小|中|大)(号|號|码|碼)
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    人工[客服|服务|服務], 真人[客服], 客服[人员|人員], (工作人员|工作人員), (经理|經理), 主管, (负责人|負責人)
    不想(和|跟)(机器人|機器人)(说话|說話|聊|聊天)
  besidePerson: |
    是的, 我, 要, 想, 需要, (帮我|幫我|给我|給我), (转|轉)[接|到], 找, 接, 叫, (联系|聯繫|聯絡), (麻烦|麻煩), 和, 跟, (与|與), (你们|你們)[的], (一个|一個|一位), 一下
    (说话|說話|沟通|溝通|通话|通話|聊|聊聊|谈|談), 能, (吗|嗎), 吧, (怎么|怎麼), (现在|現在|马上|馬上)
  contact: 我的[电子|電子](邮箱|郵箱|信箱|邮件|郵件)[地址](是|为|為), (联系|聯繫|聯絡)我, (回复|回覆)(到|至)
  besideAddress: 是, 用, (这是|這是), 抱歉, [我的](邮箱|郵箱|信箱)
