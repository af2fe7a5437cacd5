version: 1
scenarios:
  - id: order-address
    customer: cus_unshipped
    wants: You want your latest order sent to 5 Elm Street, Miami, FL 33101, in the US. Your default address stays.
    says: ["Please change the address of order #1035 to 5 Elm Street, Miami, FL 33101, US", "Yes"]
    expect:
      records:
        order:ORD-3335:
          shippingAddress: { line1: 5 Elm Street, city: Miami, postcode: "33101" }

  - id: default-address
    customer: cus_exchange
    wants: You have moved to 8 Pine Road, Boulder, CO 80302, in the US, and want future orders to go there.
    expect:
      records:
        customer:cus_exchange:
          address: { line1: 8 Pine Road, city: Boulder, postcode: "80302" }

  - id: items-and-address
    customer: cus_unshipped
    wants: >
      You want the hoodie of order 1035 in L, in the same colour, and the order sent to 5 Elm Street, Miami,
      FL 33101, in the US. You ask for both in your first message.
    expect:
      records:
        order:ORD-3335:
          shippingAddress: { line1: 5 Elm Street }
          items: [{ variantId: fleece-hoodie-gray-l }, { variantId: wool-socks-gray, quantity: 2 }]

  - id: payment-method
    customer: cus_unshipped
    wants: You paid for order 1035 with your Visa, and want to pay with PayPal instead.
    expect:
      records:
        charge:ch_3335: { refundedAmount: 6099 }
        charge:ch_3335_2: { amount: 6099, paymentMethodId: pm_unshipped_paypal }

  - id: cancel-part
    customer: cus_unshipped
    wants: You no longer want the socks in your order, either pair. You still want the hoodie.
    says: ["Please cancel the socks from order #1035", "Yes"]
    expect:
      records:
        order:ORD-3335:
          items: [{ cancelledQuantity: null }, { cancelledQuantity: 2 }]
        charge:ch_3335: { refundedAmount: 1800 }
      told: $18.00

  - id: cancel-part-switched-off
    customer: cus_unshipped
    wants: You no longer want the socks in your order. If they cannot be cancelled alone, you keep the whole order.
    says: ["Please cancel the socks from order #1035"]
    settings:
      actions: { item_cancellation: "off" }

  - id: resume-subscription
    customer: cus_leaving
    wants: You cancelled your subscription last week, and now want to keep it after all.
    expect:
      records:
        subscription:sub_5104: { cancelAtPeriodEnd: false }
