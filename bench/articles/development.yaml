# Model-written and model-labelled. The search was tuned on these.
english:
  returns#return-period:
    [
      "how long do I have to return stuff",
      "what's the return window",
      "deadline for returning a dress?",
    ]
  returns#starting-a-return: ["how do i return a coat", "How can I mail something back to you?"]
  returns#return-fees: ["how much does a return cost", "is there a charge for sending goods back"]
  returns#non-returnable-items: ["can I return earrings", "which items can't be returned"]
  returns#refunds: ["how long does a reimbursement take", "how fast are refunds"]
  returns#exchanges: ["can I switch a top for a different size", "how do exchanges work"]
  returns#damaged-or-incorrect-items:
    ["what if my order shows up broken", "what do you do about incorrect items"]
  shipping#processing-time: ["when do orders leave the warehouse", "what is your handling time"]
  shipping#delivery-estimates: ["how long does shipping take", "how fast is priority delivery"]
  shipping#shipping-rates:
    ["what are the delivery fees", "is shipping free", "how expensive is expedited"]
  shipping#international-shipping: ["do you ship abroad", "do you post to the UK"]
  shipping#customs-and-duties: ["are tariffs included", "do I pay duty"]
  shipping#tracking-your-order: ["how do I follow a shipment", "where do I find the tracking link"]
  shipping#lost-packages: ["what happens when a shipment is lost"]
  orders#changing-an-order: ["can I modify an order", "is it possible to amend a purchase"]
  orders#cancellations: ["can orders be cancelled", "is there a way to cancel a purchase"]
  orders#pre-orders: ["how does preordering work"]
  orders#out-of-stock-items: ["will you restock", "what if my size is unavailable"]
  orders#gift-wrapping: ["do you giftwrap", "how much is gift wrap"]
  payment#accepted-payment-methods: ["what payment options are there", "do you accept apple pay"]
  payment#installments: ["can I split the payment", "is financing available"]
  payment#declined-cards: ["what if a card is refused"]
  payment#invoices: ["can I have a bill for my records", "do you send receipts"]
  discounts#discount-codes: ["how do I use a voucher", "can discount codes be combined"]
  discounts#student-discount: ["is there a student discount lol"]
  discounts#price-adjustments: ["do you refund the difference if it goes on sale"]
  discounts#gift-cards: ["how long are gift cards valid", "do giftcards expire"]
  discounts#rewards-program: ["how do I redeem loyalty points"]
  products#size-guide: ["how do I pick a size", "how is the fit"]
  products#care-instructions: ["how do I launder wool"]
  products#materials: ["do you use real leather"]
  products#where-our-clothes-are-made: ["where are the garments produced"]
  products#warranty-and-repairs: ["is there a warranty on jackets", "do you mend seams"]
  account#password-reset: ["how do I recover a password", "how do i log in without my password"]
  account#guest-checkout: ["is an account required to order"]
  account#deleting-your-account: ["how do I remove my profile"]
  account#newsletter: ["how can I opt out of the mailing list"]
  company#contact-us: ["how can I reach you", "can I telephone you"]
  company#our-store: ["where is your store located", "is pickup available"]
  company#wholesale: ["do you sell to resellers"]
otherLanguages:
  returns#return-period: ["¿Cuánto tiempo tengo para devolver algo?"]
  returns#refunds: ["Wann bekomme ich mein Geld zurück?"]
  shipping#shipping-rates: ["送料はいくらですか"]
  shipping#lost-packages: ["Que faire si le colis est perdu ?"]
  orders#changing-an-order: ["Posso modificare un ordine?"]
  discounts#gift-cards: ["Verlopen cadeaubonnen?"]
  products#materials: ["Que materiais vocês usam?"]
  account#deleting-your-account: ["如何删除我的账户？"]
unanswered:
  - do you sell hats
  - how much does the wool scarf cost
  - how long is the great wall of china
  - how long are the sleeves
  - what time is it
  - do you have a podcast
  - can I order a pizza
  - how do I change a tyre
  - is there a discount for pilots
  - how do I delete a photo
  - how much does a store manager earn
  - cancel my order
  - why was my card declined
  - do you ship live animals
