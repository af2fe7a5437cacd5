# The help pages of an imaginary clothes shop, model-written. They have no keywords, as imported pages have none.
returns: |
  # Return policy
  ## Return period
  Items may be returned within 45 days of delivery, unworn and with their tags attached.
  ## Starting a return
  Open the returns portal, enter your order number and print the prepaid label. Hand the package in at any post office.
  ## Return fees
  We deduct $6 from your refund for the label. Returns for store credit are free.
  ## Non-returnable items
  Underwear, swimwear, earrings and anything marked final sale cannot be returned.
  ## Refunds
  Once we have inspected your return, the refund is issued to your original payment method. Banks need up to 10 business days to post it.
  ## Exchanges
  To exchange an item for a different size or color, choose Exchange in the portal. The replacement ships as soon as the carrier scans your return.
  ## Damaged or incorrect items
  If your order arrives damaged, or we sent the wrong item, send us a photo within 7 days and we will replace it.
shipping: |
  # Shipping policy
  ## Processing time
  Orders placed before 1 pm Eastern leave our warehouse the same business day.
  ## Delivery estimates
  Standard delivery takes 4 to 6 business days, and expedited delivery takes 2.
  ## Shipping rates
  Standard shipping is $7, and free on orders over $80. Expedited shipping is $18.
  ## International shipping
  We ship to Canada, the United Kingdom, Australia and the European Union.
  ## Customs and duties
  Import duties and taxes are paid by the recipient, and are not included in our prices.
  ## Tracking your order
  You will receive a tracking link by email when your order has shipped.
  ## Lost packages
  If tracking shows delivered and you cannot find the package, check with your neighbors, then contact us so that we can open a claim with the carrier.
  ## PO boxes and military addresses
  We deliver to PO boxes and APO or FPO addresses by standard shipping only.
orders: |
  # Orders
  ## Changing an order
  The items and the address on an order can be changed within one hour of placing it.
  ## Cancellations
  An order can be canceled until it has been packed. You will be refunded in full.
  ## Pre-orders
  Pre-ordered items are charged at checkout and ship on the date shown on the product page.
  ## Out of stock items
  Choose Notify me on the product page, and we will email you when your size is restocked.
  ## Gift wrapping
  For $5 we wrap your order in recycled paper and add a handwritten note. Prices are left off the packing slip.
payment: |
  # Payment
  ## Accepted payment methods
  We accept Visa, Mastercard, American Express, PayPal and Apple Pay.
  ## Installments
  With Klarna, a purchase over $50 can be split into four interest-free payments.
  ## Declined cards
  If your card is declined, check that the billing address matches your bank's records, or try another card.
  ## Sales tax
  Sales tax is calculated at checkout, according to the state that we deliver to.
  ## Invoices
  An invoice is attached to your shipping confirmation, and can be downloaded from your order history.
discounts: |
  # Discounts and gift cards
  ## Discount codes
  Enter your code at checkout. Only one code can be used per order, and codes do not apply to sale items.
  ## Student discount
  Students and teachers get 15% off after verifying their status.
  ## Price adjustments
  If an item is marked down within 14 days of your purchase, we refund the difference.
  ## Gift cards
  Gift cards are sent by email and never expire. The remaining balance is shown at checkout.
  ## Rewards program
  Members earn one point for each dollar spent. 200 points can be redeemed for $10 off.
products: |
  # Our clothes
  ## Size guide
  Our clothes fit true to size. If you are between sizes, choose the larger. Each product page has a chart of measurements.
  ## Care instructions
  Wash wool by hand in cold water and dry it flat. Cotton can be machine washed at 30 degrees.
  ## Materials
  We use organic cotton, recycled polyester and merino wool. We use no leather or fur.
  ## Where our clothes are made
  Everything is sewn in two audited factories in Portugal, which pay a living wage.
  ## Warranty and repairs
  Seams and zippers are guaranteed for two years. We repair manufacturing defects at no charge.
account: |
  # Your account
  ## Password reset
  Choose Forgot password on the login page, and we will email you a link.
  ## Guest checkout
  You do not need an account to place an order.
  ## Deleting your account
  Write to privacy@fernhill.example, and we will delete your account and personal data within 30 days.
  ## Newsletter
  To unsubscribe from marketing emails, use the link at the bottom of any of them.
company: |
  # About Fernhill
  ## Contact us
  Email hello@fernhill.example or call 555-0142, Monday to Friday from 9 am to 6 pm Eastern.
  ## Our store
  Visit us at 12 Mill Street, Portland. Online orders can be picked up there.
  ## Wholesale
  Retailers and companies that order 50 pieces or more can apply for trade pricing.
