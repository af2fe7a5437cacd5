# Model-written and model-labelled, before the search was changed. Do not tune on these, or read their misses.
english:
  returns#return-period:
    [
      "whats the cutoff for sending things back",
      "how many days do i get to return a jacket",
      "Is it too late to return something after a month?",
    ]
  returns#starting-a-return:
    [
      "how do I send a sweater back",
      "where do i get a return label",
      "What are the steps to make a return?",
    ]
  returns#return-fees:
    [
      "do i have to pay to return something",
      "are returns free",
      "Who covers the postage on returns?",
    ]
  returns#non-returnable-items:
    [
      "can I return a bikini",
      "Are final sale things returnable?",
      "is there anything you won't take back",
    ]
  returns#refunds:
    [
      "how long until I get my money back",
      "When do refunds show up on a card?",
      "how are refunds paid out",
    ]
  returns#exchanges:
    [
      "can i swap for a bigger size",
      "Do you do exchanges?",
      "how do I trade a shirt for another colour",
    ]
  returns#damaged-or-incorrect-items:
    [
      "what if something arrives ripped",
      "What happens if you send the wrong thing?",
      "what do I do about a faulty item in the box",
    ]
  shipping#processing-time: ["how soon do orders get dispatched", "Do you ship same day?"]
  shipping#delivery-estimates:
    [
      "how long does delivery usually take",
      "how quick is express shipping",
      "How many days for a parcel to arrive?",
    ]
  shipping#shipping-rates:
    [
      "how much is postage",
      "whats the minimum spend for free shipping",
      "What do you charge for delivery?",
    ]
  shipping#international-shipping:
    ["do you deliver overseas", "Can you ship to Canada?", "which countries do you send to"]
  shipping#customs-and-duties: ["will I be hit with import charges", "Who pays customs?"]
  shipping#tracking-your-order: ["how can i track a parcel", "Do I get a tracking number?"]
  shipping#lost-packages:
    ["what if a parcel goes missing", "What happens if a package is stolen from the porch?"]
  shipping#po-boxes-and-military-addresses:
    ["do you ship to a P.O. box", "can you deliver to an army base"]
  orders#changing-an-order:
    ["can I edit an order after paying", "How do I update the delivery address on an order?"]
  orders#cancellations: ["how do i cancel an order", "What's the cancellation policy?"]
  orders#pre-orders: ["when do preorders ship", "Am I billed straight away for a pre-order?"]
  orders#out-of-stock-items: ["do sold out things come back", "How do I find out about restocks?"]
  orders#gift-wrapping: ["can you wrap it as a present", "Can I add a gift message?"]
  payment#accepted-payment-methods: ["do you take amex", "what ways can I pay", "Is PayPal ok?"]
  payment#installments: ["can i pay in instalments", "do you have buy now pay later"]
  payment#declined-cards: ["what should I do if a card gets rejected", "payment won't go through"]
  payment#sales-tax: ["do you charge tax", "Is VAT added at checkout?"]
  payment#invoices: ["where can I get a receipt", "How do I download an invoice?"]
  discounts#discount-codes: ["can I stack two coupons", "where do i put a promo code"]
  discounts#student-discount: ["any deals for students", "Do teachers get money off?"]
  discounts#price-adjustments:
    ["what if the price drops right after I buy", "Do you do price adjustments?"]
  discounts#gift-cards: ["do gift certificates run out", "how can I check a gift card balance"]
  discounts#rewards-program: ["is there a loyalty scheme", "How do points work?"]
  products#size-guide: ["do your clothes run small", "where's the sizing chart"]
  products#care-instructions:
    ["how should I clean a wool jumper", "Can cotton go in the washing machine?"]
  products#materials: ["what fabrics do you use", "are your products vegan"]
  products#where-our-clothes-are-made: ["where do you manufacture", "Are your workers paid fairly?"]
  products#warranty-and-repairs: ["can you fix a broken zip", "how long is the guarantee"]
  account#password-reset: ["i forgot my password", "can't sign in, how do I get back in"]
  account#guest-checkout: ["do I have to register to buy", "Can I check out as a guest?"]
  account#deleting-your-account: ["how do I close my account", "how can I get my data erased"]
  account#newsletter: ["how do i stop the promo emails", "How do I unsubscribe?"]
  company#contact-us: ["whats your phone number", "What hours is customer service open?"]
  company#our-store: ["do you have a physical shop", "can I collect an order in person"]
  company#wholesale: ["do you do bulk orders", "Can my boutique stock your brand?"]
otherLanguages:
  returns#return-period: ["Wie lange kann ich Artikel zurückgeben?", "返品は何日以内ですか"]
  returns#return-fees: ["Les retours sont-ils gratuits ?"]
  returns#exchanges: ["¿Puedo cambiar una camisa por otra talla?"]
  returns#damaged-or-incorrect-items: ["Cosa faccio se l'articolo arriva danneggiato?"]
  shipping#delivery-estimates: ["Hoe lang duurt de bezorging?", "配送需要几天？"]
  shipping#shipping-rates: ["Was kostet der Versand?"]
  shipping#international-shipping: ["Livrez-vous à l'étranger ?"]
  shipping#customs-and-duties: ["Quem paga as taxas alfandegárias?"]
  orders#cancellations: ["注文をキャンセルできますか"]
  orders#gift-wrapping: ["Faites-vous des emballages cadeaux ?"]
  payment#accepted-payment-methods: ["Welche Zahlungsarten gibt es?"]
  payment#installments: ["¿Se puede pagar a plazos?"]
  discounts#student-discount: ["C'è uno sconto per studenti?"]
  products#care-instructions: ["Wie wasche ich Wolle?"]
  products#size-guide: ["尺码怎么选？"]
  account#password-reset: ["Esqueci a minha senha"]
  account#newsletter: ["Hoe meld ik me af voor de nieuwsbrief?"]
  company#our-store: ["¿Tienen tienda física?"]
unanswered:
  - are you hiring
  - do you sell shoes
  - how long has the company been around
  - how much is the blue raincoat
  - do you have an app
  - can I order by fax
  - is there a size limit on photo uploads
  - how long do items stay in the cart
  - do you work with influencers
  - what is the best gift for a teenager
  - can I pay a parking ticket here
  - do you offer tailoring
  - how do I leave a review
  - who owns the company
  - how do I change the website language
  - where is my order
  - I want to return my jacket
  - my refund hasn't arrived
  - how long is a flight to Portugal
  - is the packaging plastic free
