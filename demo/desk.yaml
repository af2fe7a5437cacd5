# Each value here is the default, so keep only what you change.

# shopName: Globex
# voice: Be brief, and never use exclamation marks.
# checkModel: same # the second reader; OPENAI_CHECK_MODEL wins over it
# firstLanguage: en # used until the customer writes in another

# The only languages that the desk may use. With [], it uses any.
languages: []

# In draft mode, each reply and offer waits in the console for an operator. Start there.
mode: live
topology: handoff # or single, supervisor
routing: model # or router-first
showPhotos: false # whether customers' photos are sent to the model

# Amounts are in minor units: 5000 is $50.00. docs/policy.md explains these.
refunds:
  windowDays: 30
  lateWindowDays: 60
  lateFeePercent: 10
  approvalAbove: { USD: 5000 }
  autoPerCustomer: 3
  dailyCap: { USD: 200000 }

returns:
  requiredAbove: {} # goods come back above approvalAbove, unless you set another limit here
  waitForGoods: true
  photoRequired: false # for damaged goods
  # address: Globex Returns, 1 Depot Way, Springfield
  # instructions: Use the original box.
  fee: {}
  offerFirst: refund # or exchange, store_credit
  finalSale: { products: [], tags: [] }

# exchanges: { windowDays: 30 }
storeCredit: { bonusPercent: 0 }
actions: {} # such as { replacement: approval, payment_change: off }

# The most that each role may refund or approve, in minor units, and how long a sign-in lasts.
staff:
  limits:
    agent: { USD: 10000 }
    lead: { USD: 100000 }
    admin: unlimited
  sessionHours: 12

# When your team answers. Customers who are passed to a person are told a time from this.
hours:
  timeZone: UTC
  days: [mon, tue, wed, thu, fri]
  open: "09:00"
  close: "17:00"
  answerWithinMinutes: 240

limits:
  hopsPerTurn: 5
  bounces: 3
  modelCallsPerTurn: 10
  tokensPerTicket: 200000
  modelTimeoutMs: 20000
  turnTimeoutMs: 60000
  messagesPerMinute: 20
  messageChars: 8000

widget:
  color: "#4f46e5"
  origins: [] # the sites that may embed it, such as https://shop.example
