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
