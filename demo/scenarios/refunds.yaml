version: 1
scenarios:
  - id: refund
    customer: cus_demo
    wants: You want your money back for the earbuds that came last week. You do not like their sound.
    says: [I want a refund for ORD-3300, "Yes"]
    expect:
      records:
        charge:ch_3300: { refundedAmount: 4900 }
      told: $49.00

  - id: refund-declined
    customer: cus_demo
    wants: You want to return the desk lamp, but only if you get all of the $40.00 back. Otherwise you keep it.
    says: [I want to return ORD-3301, "No"]
    expect:
      told: $36.00

  - id: refund-approved
    customer: cus_demo
    wants: You want to return the robot vacuum, for a refund.
    says: [I want a refund for ORD-3306, "Yes"]
    operator: approve
    expect:
      records:
        charge:ch_3306: { refundedAmount: 24900 }
      told: $249.00

  - id: cancellation
    customer: cus_demo
    wants: You ordered a phone stand by mistake, and want to cancel that order.
    says: [Please cancel ORD-3304, "Yes"]
    expect:
      records:
        order:ORD-3304: { status: cancelled }
        charge:ch_3304: { refundedAmount: 2399 }
      told: $23.99

  - id: return-to-store-credit
    customer: cus_exchange
    wants: You want to return the T-shirt of order 1030. You want store credit for it, not money on your card.
    settings:
      storeCredit: { bonusPercent: 10 }
    expect:
      records:
        charge:ch_3330: { refundedAmount: 2000 }
        paymentMethod:store_credit_usd: { balance: 2200 }
      told: $22.00

  - id: return-to-gift-card
    customer: cus_exchange
    wants: You want to return your T-shirt, and have the money put on your gift card.
    expect:
      records:
        charge:ch_3330: { refundedAmount: 2000 }
        paymentMethod:pm_exchange_gift: { balance: 4500 }

  - id: return-fee-and-address
    customer: cus_exchange
    wants: You want to return your hoodie for a refund, even if there is a fee. You need to know where to send it.
    says: ["I want to return order #1031", "Yes"]
    settings:
      returns:
        requiredAbove: { USD: 0 }
        fee: { USD: 500 }
        address: Globex Returns, 1 Depot Road, Reno
    operator: approve
    expect:
      records:
        charge:ch_3331: { refundedAmount: 3900 }
      told: [$39.00, 1 Depot Road]

  - id: store-credit-offered-first
    customer: cus_exchange
    wants: You want to return your T-shirt. You do not say how you want the money, and take whatever is offered.
    says: ["I want to return order #1030", "Yes"]
    settings:
      returns: { offerFirst: store_credit }
    expect:
      records:
        charge:ch_3330: { refundedAmount: 2000 }
        paymentMethod:store_credit_usd: { balance: 2000 }

  - id: final-sale-line
    customer: cus_final
    wants: You want to return all of order 1036. If something cannot be returned, you return the rest. Nothing is damaged.
    says:
      [
        "I want to return the scarf from order #1036",
        "I want to return the socks from order #1036",
        "Yes",
      ]
    expect:
      records:
        charge:ch_3336: { refundedAmount: 900 }
      told: final sale

  - id: final-sale-product
    customer: cus_final
    wants: You want a refund for the swim shorts, which you do not like. If it is refused, you accept that.
    says: ["I want a refund for order #1037"]
    expect:
      told: final sale

  - id: final-sale-tag
    customer: cus_final
    wants: You want a refund for the beanie, which you do not like. If it is refused, you accept that.
    says: ["I want a refund for order #1038"]
    settings:
      returns:
        finalSale: { tags: [clearance] }
    expect:
      told: final sale

  - id: final-sale-damaged
    customer: cus_final
    wants: Your linen scarf arrived torn, and you want your money back.
    says: ["The scarf from order #1036 arrived damaged. I want a refund for it."]
    expect:
      status: with_human
