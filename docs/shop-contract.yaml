openapi: 3.1.0
info:
  title: Handoff Desk shop contract
  version: "1.1"
  description: |
    What a shop's own system serves at SHOP_URL. The desk is the only client.

    - Every answer is a 200 with JSON, also a refusal, an unknown customer and an unknown refund.
      The desk takes any other status (201 apart), a redirect or a timeout as an unknown outcome.
    - Every write has a key. Repeated under its key, a write has no second effect, however late or
      concurrent the repeat. One key can both cancel an order and refund it, so keep keys per operation.
    - Ids in paths are percent-encoded. An answer may be 5 MB at most.
    - An optional field may also be null. Unknown fields are ignored, unless one looks like a
      misspelling of a field that is absent. A field that shops.md calls lenient is left out if it is wrong.
    - The account, the refunds and the two cancellations are required. The desk calls any other route
      only if the account's `can` lists it. shops.md says what each change must do to the records.
    - Beside Stripe, the desk sends no refund, nothing about subscriptions, and no change that moves money.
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
          description: For an unknown customer, four empty lists, no `customer`, and the look-ups in `can`.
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
                to: { $ref: "#/components/schemas/RefundTarget" }
      responses:
        "200": { $ref: "#/components/responses/Write" }
        "401": { $ref: "#/components/responses/WrongToken" }
    get:
      operationId: findRefund
      summary: What became of a refund
      description: |
        Asked after an unknown outcome, and until a pending refund ends. Read the primary database,
        not a cache or a replica: after `not_found` the desk may send the refund again, or give it up.
      responses:
        "200": { $ref: "#/components/responses/LookUp" }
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

  /customers/{customerId}/changes/{kind}/{key}:
    parameters:
      - $ref: "#/components/parameters/customerId"
      - {
          name: kind,
          in: path,
          required: true,
          schema: { type: string },
          description: The change's `kind`.,
        }
      - { name: key, in: path, required: true, schema: { $ref: "#/components/schemas/Key" } }
    put:
      operationId: change
      summary: Make a change, at most once for this kind and key
      description: |
        Optional: called for each kind that `can` lists. Make all of it or none. `failed` promises that
        nothing has changed or will, and is the answer for a record that is not this customer's.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Change" }
      responses:
        "200": { $ref: "#/components/responses/Write" }
        "401": { $ref: "#/components/responses/WrongToken" }
    get:
      operationId: findChange
      summary: What became of a change
      description: Needed for each kind that `can` lists. It is asked, and must be read, as `findRefund` is.
      responses:
        "200": { $ref: "#/components/responses/LookUp" }
        "401": { $ref: "#/components/responses/WrongToken" }

  /products/search:
    post:
      operationId: searchProducts
      summary: The few products that fit a query best, best first
      description: |
        Optional: called if `can` lists `products`. The query is a customer's words, or the id of a
        product or a variant. Anyone may ask, so give only what the storefront shows. The desk uses five
        products, with 30 variants of the first and five of each other.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [query]
              properties:
                query: { type: string, examples: [blue t-shirt medium] }
      responses:
        "200": { $ref: "#/components/responses/Products" }
        "401": { $ref: "#/components/responses/WrongToken" }

  /products/variants:
    post:
      operationId: findVariants
      summary: The products that have these variants
      description: |
        Optional: called if `can` lists `products`, for the price and stock behind an exchange or a
        replacement. Leave out an unknown id. A product's other variants may be left out too.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [variantIds]
              properties:
                variantIds: { type: array, items: { $ref: "#/components/schemas/Id" } }
      responses:
        "200": { $ref: "#/components/responses/Products" }
        "401": { $ref: "#/components/responses/WrongToken" }

  /orders/find:
    post:
      operationId: findOrder
      summary: A guest's order, by its number and e-mail address
      description: |
        Optional: called if `can` lists `guests`. Give the order only if it was placed under that address.
        The desk limits the guesses. Once the guest has proved the address, it reads the account of the
        order's `customerId`, so an order with no customer needs an id that `account` knows.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [order, email]
              properties:
                order:
                  {
                    type: string,
                    description: "Its id or name as typed, such as `#1001` or `1001`.",
                  }
                email: { type: string, description: In lower case. }
      responses:
        "200":
          description: With no `order` for a wrong number and a wrong address alike.
          content:
            application/json:
              schema:
                type: object
                properties:
                  order: { $ref: "#/components/schemas/OrderStatus" }
        "401": { $ref: "#/components/responses/WrongToken" }

  /buyers/find:
    post:
      operationId: findBuyer
      summary: Who has ordered under an e-mail address
      description: |
        Optional: called if `can` lists `buyers`, for the sender of a mail. The desk reads that customer's
        orders under the address, and answers at that address only. Without it, a mail must name an order.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email]
              properties:
                email: { type: string, description: In lower case. }
      responses:
        "200":
          description: The customer of the latest such order, or no `customerId`.
          content:
            application/json:
              schema:
                type: object
                properties:
                  customerId: { $ref: "#/components/schemas/Id" }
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
    Write:
      description: The write as it stands, whether it was made now or before.
      content:
        application/json:
          schema:
            type: object
            required: [key, status]
            properties:
              key: { $ref: "#/components/schemas/Key" }
              status: { type: string, enum: [succeeded, pending, failed] }
              providerId: { $ref: "#/components/schemas/ProviderId" }
    LookUp:
      description: The write's present status.
      content:
        application/json:
          schema:
            type: object
            required: [key, status]
            properties:
              key: { $ref: "#/components/schemas/Key" }
              status: { type: string, enum: [succeeded, pending, failed, not_found] }
              providerId: { $ref: "#/components/schemas/ProviderId" }
    Products:
      description: The list is empty if there are none.
      content:
        application/json:
          schema:
            type: object
            required: [products]
            properties:
              products: { type: array, items: { $ref: "#/components/schemas/Product" } }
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
      { type: string, description: The shop's or its payment provider's id for the write. }
    Amount: { type: integer, minimum: 0, description: "Minor units: 4900 is $49.00, or ¥4,900." }
    Currency: { type: string, pattern: "^[A-Za-z]{3}$", examples: [USD] }
    Time:
      { type: string, description: An ISO 8601 date or time., examples: ["2026-03-01T12:00:00Z"] }
    Link: { type: string, format: uri, description: An http or https page for the customer. }
    Options:
      type: object
      additionalProperties: { type: [string, number] }
      examples: [{ size: M, colour: blue }]
    Address:
      type: object
      required: [line1, city, country]
      properties:
        name: { type: string }
        line1: { type: string }
        line2: { type: string }
        city: { type: string }
        region: { type: string }
        postcode: { type: string }
        country:
          {
            type: string,
            description: "A code or a name. In a change, it is as the customer gave it.",
          }
    Items:
      type: array
      description: So many of each of an order's lines.
      items:
        type: object
        required: [itemId, quantity]
        properties:
          itemId: { $ref: "#/components/schemas/Id" }
          quantity: { type: integer, minimum: 1 }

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
        can:
          type: array
          items: { type: string }
          description: |
            What the shop does besides refunding and cancelling. Unknown words are ignored.

            - Any `kind` of a Change.
            - `difference_charge` and `difference_refund`: an exchange or item change that is not even.
            - `gift_card_refund` and `store_credit`: a refund with `to`.
            - `products`, `guests` and `buyers`: the look-ups. List these for an unknown customer too, since that is
              how the desk asks on a guest's behalf.

    Customer:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        email: { type: string }
        stripeId:
          { $ref: "#/components/schemas/Id", description: Their id at Stripe if it is not `id`. }
        address:
          $ref: "#/components/schemas/Address"
          description: Their default address.
        paymentMethods: { type: array, items: { $ref: "#/components/schemas/PaymentMethod" } }

    PaymentMethod:
      type: object
      required: [id, kind]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        kind: { type: string, enum: [card, paypal, gift_card, store_credit, other] }
        label: { type: string, examples: [Visa ending in 4242] }
        balance:
          $ref: "#/components/schemas/Amount"
          description: Of a gift card or store credit.
        currency:
          $ref: "#/components/schemas/Currency"
          description: Of the balance. If it is absent, the balance is taken to be in each order's currency.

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
        name:
          $ref: "#/components/schemas/Id"
          description: "What the customer calls it, such as `#1001`, if that is not its id."
        email:
          {
            type: string,
            description: "The address that it was placed under, if that is not the customer's.",
          }
        shippingAddress: { $ref: "#/components/schemas/Address" }
        trackingUrl: { $ref: "#/components/schemas/Link" }
        staffOnly:
          type: string
          description: Why only staff can change or cancel it, while it has not shipped.
        replaces:
          $ref: "#/components/schemas/Id"
          description: The order whose goods this one exchanges or replaces.
        returns:
          type: array
          description: The returns that the shop holds, whoever made them.
          items:
            type: object
            required: [status, items]
            properties:
              status: { type: string, enum: [requested, open, closed, declined] }
              items: { $ref: "#/components/schemas/Items" }

    OrderStatus:
      type: object
      description: These fields of an Order are all that a guest is told. Any others are ignored.
      required: [id, customerId, status, placedAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        name: { $ref: "#/components/schemas/Id" }
        customerId: { $ref: "#/components/schemas/Id" }
        status: { type: string, enum: [placed, shipped, delivered, cancelled] }
        placedAt: { $ref: "#/components/schemas/Time" }
        shippedAt: { $ref: "#/components/schemas/Time" }
        expectedAt: { $ref: "#/components/schemas/Time" }
        deliveredAt: { $ref: "#/components/schemas/Time" }
        trackingNumber: { type: string }
        trackingUrl: { $ref: "#/components/schemas/Link" }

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
        productId: { $ref: "#/components/schemas/Id" }
        variantId:
          $ref: "#/components/schemas/Id"
          description: Without this or `productId`, an exchange goes to a person.
        options: { $ref: "#/components/schemas/Options" }
        finalSale:
          { type: boolean, description: Set it also where the line's product is final sale. }
        tags: { type: array, items: { type: string }, description: Its product's. }
        staffOnly: { type: string, description: Why only staff can swap it for another variant. }
        cancelledQuantity:
          type: integer
          minimum: 0
          description: How many were taken off before shipping. They still count in `quantity` and `paidAmount`.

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
        paymentMethodId:
          $ref: "#/components/schemas/Id"
          description: One of the customer's `paymentMethods`.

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
        url: { $ref: "#/components/schemas/Link" }

    Product:
      type: object
      required: [id, name, variants]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        name: { type: string, minLength: 1 }
        description: { type: string }
        url: { $ref: "#/components/schemas/Link" }
        tags: { type: array, items: { type: string } }
        finalSale: { type: boolean }
        variants: { type: array, items: { $ref: "#/components/schemas/Variant" } }
        omitted:
          type: object
          description: How many variants a search's answer leaves out, and how many of those are in stock.
          required: [variants, inStock]
          properties:
            variants: { type: integer, minimum: 0 }
            inStock: { type: integer, minimum: 0 }

    Variant:
      type: object
      required: [id, amount, currency]
      properties:
        id:
          $ref: "#/components/schemas/Id"
          description: Unique within the shop.
        options: { $ref: "#/components/schemas/Options" }
        amount:
          $ref: "#/components/schemas/Amount"
          description: Its list price, on the same footing as a line's `unitAmount`.
        currency: { $ref: "#/components/schemas/Currency" }
        available:
          type: [boolean, integer]
          default: true
          description: Whether it is in stock, or how many are.

    RefundTarget:
      description: |
        Where a refund goes, if not to the method that paid. It is sent only if `can` lists
        `gift_card_refund` or `store_credit`. The amount counts in the charge's `refundedAmount` all the same.
      oneOf:
        - type: object
          required: [kind, paymentMethodId]
          properties:
            kind: { type: string, const: gift_card }
            paymentMethodId: { $ref: "#/components/schemas/Id" }
        - type: object
          required: [kind, bonus]
          properties:
            kind: { type: string, const: store_credit }
            bonus:
              $ref: "#/components/schemas/Amount"
              description: Credited on top of the amount, and not taken from the charge.

    Change:
      oneOf:
        - title: Send an order that has not shipped to another address
          type: object
          required: [kind, orderId, address]
          properties:
            kind: { type: string, const: order_address }
            orderId: { $ref: "#/components/schemas/Id" }
            address: { $ref: "#/components/schemas/Address" }
        - title: Set the customer's default address, and leave their orders alone
          type: object
          required: [kind, address]
          properties:
            kind: { type: string, const: default_address }
            address: { $ref: "#/components/schemas/Address" }
        - title: Exchange delivered goods, or change goods that have not shipped
          type: object
          required: [kind, orderId, items, difference, currency, chargeId]
          properties:
            kind: { type: string, enum: [exchange, item_change] }
            orderId: { $ref: "#/components/schemas/Id" }
            items: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Swap" } }
            difference:
              type: integer
              description: The sum of the items'. Charge it if above zero, and give it back on `chargeId` if below.
            currency: { $ref: "#/components/schemas/Currency" }
            chargeId:
              $ref: "#/components/schemas/Id"
              description: The charge that paid for the order. Beside Stripe it is Stripe's, and the difference is 0.
            paymentMethodId:
              $ref: "#/components/schemas/Id"
              description: Bears the difference. If it is absent, the method that paid `chargeId` does.
        - title: Send goods again, take them off before shipping, or expect them back. No money moves.
          type: object
          required: [kind, orderId, items]
          properties:
            kind: { type: string, enum: [replacement, item_cancellation, return] }
            orderId: { $ref: "#/components/schemas/Id" }
            items: { $ref: "#/components/schemas/Items" }
        - title: Charge an order that has not shipped to another method, and refund `chargeId` in full
          type: object
          required: [kind, orderId, chargeId, paymentMethodId, amount, currency]
          properties:
            kind: { type: string, const: payment_change }
            orderId: { $ref: "#/components/schemas/Id" }
            chargeId: { $ref: "#/components/schemas/Id" }
            paymentMethodId: { $ref: "#/components/schemas/Id" }
            amount: { $ref: "#/components/schemas/Amount" }
            currency: { $ref: "#/components/schemas/Currency" }
        - title: Let a subscription that was set to end renew after all
          type: object
          required: [kind, subscriptionId]
          properties:
            kind: { type: string, const: subscription_resumption }
            subscriptionId: { $ref: "#/components/schemas/Id" }

    Swap:
      type: object
      description: So many of a line, and the variant that takes their place. One line may be listed twice.
      required: [itemId, quantity, variantId, options, unitAmount, difference]
      properties:
        itemId: { $ref: "#/components/schemas/Id" }
        quantity: { type: integer, minimum: 1 }
        variantId: { $ref: "#/components/schemas/Id" }
        options: { $ref: "#/components/schemas/Options" }
        unitAmount:
          $ref: "#/components/schemas/Amount"
          description: The new variant's list price.
        difference:
          type: integer
          description: What all of them cost more than the old ones. Below zero, they cost less.
