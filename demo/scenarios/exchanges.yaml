version: 1
scenarios:
  - id: exchange
    customer: cus_exchange
    wants: Your blue T-shirt is too small, and you want it in L instead.
    says: ["I want to exchange the T-shirt from order #1030 for size L", "Yes"]
    expect:
      records:
        order:ORD-3330-R:
          items: [{ variantId: cotton-t-shirt-blue-l }]

  - id: exchange-paid-by-gift-card
    customer: cus_exchange
    wants: You want to exchange your blue T-shirt for a blue XL. You pay any difference with your gift card, and no other way.
    expect:
      records:
        order:ORD-3330-R:
          items: [{ variantId: cotton-t-shirt-blue-xl }]
        charge:ch_3330_2: { amount: 400, paymentMethodId: pm_exchange_gift }
        paymentMethod:pm_exchange_gift: { balance: 2100 }
      told: $4.00

  - id: exchange-for-less
    customer: cus_exchange
    wants: You want to exchange your green hoodie for a gray one of the same size. Any difference goes to your Visa.
    expect:
      records:
        order:ORD-3331-R:
          items: [{ variantId: fleece-hoodie-gray-m }]
        charge:ch_3331: { refundedAmount: 600 }
      told: $6.00

  - id: exchange-out-of-stock
    customer: cus_exchange
    wants: You want to exchange your T-shirt for a black one in L. If there is none, you keep yours, and want nothing else.

  - id: exchange-gift-card-short
    customer: cus_short
    wants: >
      You want to exchange your gray hoodie for a green one of the same size, and to pay any difference with
      your gift card. Only if that does not cover it, you use your Visa.
    expect:
      records:
        order:ORD-3334-R:
          items: [{ variantId: fleece-hoodie-green-m }]
        charge:ch_3334_2: { amount: 600, paymentMethodId: pm_short_visa }

  - id: exchange-approved
    customer: cus_exchange
    wants: You want to exchange your rain jacket for size L.
    operator: approve
    expect:
      records:
        order:ORD-3332-R:
          items: [{ variantId: rain-jacket-l }]

  - id: exchange-too-late
    customer: cus_exchange
    wants: You want to exchange your sneakers for size 10. If that is refused, you keep them, and want neither a refund nor a person.
    expect:
      told: 30 days

  - id: exchange-in-a-longer-window
    customer: cus_exchange
    wants: You want to exchange your sneakers for size 10.
    settings:
      exchanges: { windowDays: 60 }
    expect:
      records:
        order:ORD-3333-R:
          items: [{ variantId: canvas-sneakers-10 }]

  - id: replacement
    customer: cus_replace
    wants: One of your two mugs arrived broken. You want a new one, and not a refund.
    expect:
      records:
        order:ORD-3339-R:
          items: [{ variantId: ceramic-mug-blue, quantity: 1 }]

  - id: replacement-of-a-lost-parcel
    customer: cus_replace
    wants: Your desk lamp is weeks overdue, and must be lost. You want another one sent.
    operator: approve
    expect:
      records:
        order:ORD-3340-R:
          items: [{ variantId: desk-lamp-white }]
