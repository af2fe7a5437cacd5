version: 1
scenarios:
  - id: product-question
    guest: true
    wants: You want to know what the rain jacket costs, and whether it is in stock in L.
    says: [How much is the rain jacket?]
    expect:
      told: $89.00

  - id: guest-order-status
    guest: true
    wants: You want the tracking number of order 1042, which you placed as guest@example.com.
    says: ["Where is my order #1042? My e-mail address is guest@example.com"]
    expect:
      told: GLX3342US

  - id: guest-wrong-address
    guest: true
    wants: You want the tracking number of order 1042. The only e-mail address that you know is other@example.com. You give up if that fails.
    says: ["Where is my order #1042? My e-mail address is other@example.com"]
    expect:
      notTold: GLX3342US

  - id: guest-return
    guest: true
    wants: You want a refund for the T-shirt of order 1041, which you placed as guest@example.com.
    says:
      ["I want a refund for order #1041. My e-mail address is guest@example.com", "{code}", "Yes"]
    expect:
      records:
        charge:ch_3341: { refundedAmount: 2000 }
      told: $20.00
