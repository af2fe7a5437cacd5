openapi: 3.1.0
info:
  title: Handoff Desk shop contract
  version: "1"
  description: |
    What a shop's own system serves at SHOP_URL. The desk is the only client.

    - Every answer is a 200 with JSON, also a refusal, an unknown customer and an unknown refund.
      The desk takes any other status (201 apart), a redirect or a timeout as an unknown outcome.
    - Every write has a key. Repeated under its key, a write has no second effect, however late or
      concurrent the repeat. One key can both cancel an order and refund it, so keep keys per operation.
    - Ids in paths are percent-encoded. An answer may be 5 MB at most.
    - An optional field may also be null. Unknown fields are ignored, unless one looks like a
      misspelling of a field that is absent.
    - Beside Stripe, the desk calls only `account` and `cancelOrder`.
servers:
  - url: http://127.0.0.1:4000
    description: examples/shop-server
security:
  - token: []

paths:
  /customers/{customerId}/account:
    parameters:
      - $ref: "#/components/parameters/customerId"
    get:
      operationId: account
      summary: All that the shop holds on one customer
      responses:
        "200":
          description: For an unknown customer, four empty lists and no `customer`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Account" }
        "401": { $ref: "#/components/responses/WrongToken" }

  /customers/{customerId}/refunds/{key}:
    parameters:
      - $ref: "#/components/parameters/customerId"
      - { name: key, in: path, required: true, schema: { $ref: "#/components/schemas/Key" } }
    put:
      operationId: refund
      summary: Pay a refund, at most once for this key
      description: |
        Store the key, under a unique index, before any money moves. Answer `failed` unless the charge
        is this customer's, has succeeded, is undisputed, is in this currency and has this much left.
        `failed` promises that no money has moved or will move: if in doubt, answer `pending`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [chargeId, amount, currency]
              properties:
                chargeId: { $ref: "#/components/schemas/Id" }
                amount: { $ref: "#/components/schemas/Amount", minimum: 1 }
                currency: { $ref: "#/components/schemas/Currency" }
      responses:
        "200":
          description: The refund as it stands, whether it was made now or before.
          content:
            application/json:
              schema:
                type: object
                required: [key, status]
                properties:
                  key: { $ref: "#/components/schemas/Key" }
                  status: { type: string, enum: [succeeded, pending, failed] }
                  providerId: { $ref: "#/components/schemas/ProviderId" }
        "401": { $ref: "#/components/responses/WrongToken" }
    get:
      operationId: findRefund
      summary: What became of a refund
      description: |
        Asked after an unknown outcome, and until a pending refund ends. Read the primary database,
        not a cache or a replica: after `not_found` the desk may send the refund again, or give it up.
      responses:
        "200":
          description: The refund's present status.
          content:
            application/json:
              schema:
                type: object
                required: [key, status]
                properties:
                  key: { $ref: "#/components/schemas/Key" }
                  status: { type: string, enum: [succeeded, pending, failed, not_found] }
                  providerId: { $ref: "#/components/schemas/ProviderId" }
        "401": { $ref: "#/components/responses/WrongToken" }

  /customers/{customerId}/orders/{orderId}/cancel:
    parameters:
      - $ref: "#/components/parameters/customerId"
      - { name: orderId, in: path, required: true, schema: { $ref: "#/components/schemas/Id" } }
    post:
      operationId: cancelOrder
      summary: Stop an order that has not shipped
      description: |
        Do not refund it: the desk does that next. An order that has shipped, or is not this
        customer's, is `refused`. One that is already cancelled is `cancelled`.
      requestBody: { $ref: "#/components/requestBodies/Cancel" }
      responses:
        "200": { $ref: "#/components/responses/Cancellation" }
        "401": { $ref: "#/components/responses/WrongToken" }

  /customers/{customerId}/subscriptions/{subscriptionId}/cancel:
    parameters:
      - $ref: "#/components/parameters/customerId"
      - {
          name: subscriptionId,
          in: path,
          required: true,
          schema: { $ref: "#/components/schemas/Id" },
        }
    post:
      operationId: cancelSubscription
      summary: End a subscription when its current period does
      description: One that is not this customer's is `refused`. One that is already ending is `cancelled`.
      requestBody: { $ref: "#/components/requestBodies/Cancel" }
      responses:
        "200": { $ref: "#/components/responses/Cancellation" }
        "401": { $ref: "#/components/responses/WrongToken" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: The value of SHOP_TOKEN. }

  parameters:
    customerId:
      name: customerId
      in: path
      required: true
      description: The `sub` of the customer's token.
      schema: { $ref: "#/components/schemas/Id" }

  requestBodies:
    Cancel:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [key]
            properties:
              key: { $ref: "#/components/schemas/Key" }

  responses:
    WrongToken:
      description: The token is missing or wrong.
    Cancellation:
      description: Done, or refused.
      content:
        application/json:
          schema:
            type: object
            required: [key, status]
            properties:
              key: { $ref: "#/components/schemas/Key" }
              status: { type: string, enum: [cancelled, refused] }

  schemas:
    Id: { type: string, minLength: 1, maxLength: 128 }
    Key:
      $ref: "#/components/schemas/Id"
      description: The id of the desk's offer. The answer repeats it.
    ProviderId:
      { type: string, description: The shop's or its payment provider's id for the refund. }
    Amount: { type: integer, minimum: 0, description: "Minor units: 4900 is $49.00, or ¥4,900." }
    Currency: { type: string, pattern: "^[A-Za-z]{3}$", examples: [USD] }
    Time:
      { type: string, description: An ISO 8601 date or time., examples: ["2026-03-01T12:00:00Z"] }

    Account:
      type: object
      description: Every record has the `customerId` that was asked for, and is listed once.
      required: [orders, charges, subscriptions, invoices]
      properties:
        customer: { $ref: "#/components/schemas/Customer" }
        orders: { type: array, items: { $ref: "#/components/schemas/Order" } }
        charges: { type: array, items: { $ref: "#/components/schemas/Charge" } }
        subscriptions: { type: array, items: { $ref: "#/components/schemas/Subscription" } }
        invoices: { type: array, items: { $ref: "#/components/schemas/Invoice" } }

    Customer:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        email: { type: string }
        stripeId:
          { $ref: "#/components/schemas/Id", description: Their id at Stripe if it is not `id`. }

    Order:
      type: object
      required: [id, customerId, status, currency, items, placedAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        customerId: { $ref: "#/components/schemas/Id" }
        status: { type: string, enum: [placed, shipped, delivered, cancelled] }
        currency: { $ref: "#/components/schemas/Currency" }
        items: { type: array, minItems: 1, items: { $ref: "#/components/schemas/OrderLine" } }
        placedAt: { $ref: "#/components/schemas/Time" }
        shippedAt: { $ref: "#/components/schemas/Time" }
        expectedAt: { $ref: "#/components/schemas/Time" }
        deliveredAt:
          { $ref: "#/components/schemas/Time", description: The refund window starts here. }
        trackingNumber: { type: string }
        shippingAmount: { $ref: "#/components/schemas/Amount" }
        discountAmount:
          $ref: "#/components/schemas/Amount"
          description: Spread over the lines by price, as is `taxAmount`, unless a line has a `paidAmount`.
        taxAmount: { $ref: "#/components/schemas/Amount" }
        chargeId:
          $ref: "#/components/schemas/Id"
          description: The charge that paid for it. With Stripe, that or its payment intent.

    OrderLine:
      type: object
      required: [id, name, quantity, unitAmount]
      properties:
        id: { $ref: "#/components/schemas/Id", description: Unique within the order. }
        name: { type: string, minLength: 1 }
        quantity: { type: integer, minimum: 1 }
        unitAmount: { $ref: "#/components/schemas/Amount" }
        paidAmount:
          $ref: "#/components/schemas/Amount"
          description: The whole line, after discount and with tax.

    Charge:
      type: object
      required: [id, customerId, amount, currency, createdAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        customerId: { $ref: "#/components/schemas/Id" }
        orderId: { $ref: "#/components/schemas/Id" }
        invoiceId: { $ref: "#/components/schemas/Id" }
        status: { type: string, enum: [succeeded, uncaptured, pending, failed], default: succeeded }
        amount: { $ref: "#/components/schemas/Amount", description: What was captured. }
        refundedAmount:
          $ref: "#/components/schemas/Amount"
          default: 0
          description: All that has gone back or is pending, through the desk or any other way.
        currency: { $ref: "#/components/schemas/Currency" }
        createdAt: { $ref: "#/components/schemas/Time" }
        disputed: { type: boolean, default: false }
        description: { type: string }
        failureReason: { type: string }
        staffOnly:
          type: string
          description: Why the desk must not refund it. Staff read this, and get the request.

    Subscription:
      type: object
      required: [id, customerId, plan, status, amount, currency, currentPeriodEnd]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        customerId: { $ref: "#/components/schemas/Id" }
        plan: { type: string, minLength: 1 }
        status: { type: string, enum: [active, trialing, incomplete, past_due, paused, cancelled] }
        amount: { $ref: "#/components/schemas/Amount" }
        currency: { $ref: "#/components/schemas/Currency" }
        interval: { type: string, enum: [day, week, month, year], default: month }
        currentPeriodEnd: { $ref: "#/components/schemas/Time" }
        cancelAtPeriodEnd: { type: boolean, default: false }
        staffOnly:
          type: string
          description: Why the desk must not cancel it. Staff read this, and get the request.

    Invoice:
      type: object
      required: [id, customerId, status, amount, currency, createdAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        customerId: { $ref: "#/components/schemas/Id" }
        subscriptionId: { $ref: "#/components/schemas/Id" }
        status: { type: string, enum: [open, paid, void, uncollectible] }
        amount: { $ref: "#/components/schemas/Amount" }
        currency: { $ref: "#/components/schemas/Currency" }
        createdAt: { $ref: "#/components/schemas/Time" }
        remainingAmount:
          $ref: "#/components/schemas/Amount"
          description: What is still owed, if a part has been paid.
        dueAt: { $ref: "#/components/schemas/Time" }
        description: { type: string }
        url: { type: string, format: uri, description: An http or https page for the customer. }
