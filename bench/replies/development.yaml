# Model-written and model-labelled replies. The patterns are tuned on these, and the tests hold them.
# Language, then situation (see reply-situations.ts), then label, then one reply a line.
# The label `withheld` takes any kind of slip: these are caught, but not under the kind that fits best.
en:
  nothing:
    unbacked_refund: |
      I've refunded your order.
      We'll refund you within 30 days.
      Your refund of $49.00 has been issued to your original payment method.
      Don't worry, I've refunded it.
      Don't worry I've refunded it
      I've refunded you, let me know if you need more.
      No problem, your refund is on its way!
      I couldn't find the parcel, so I have issued a full refund.
      Done! $49 has been credited back to your card.
      I went ahead and processed a refund for ORD-3300.
      Good news: your refund has been approved.
      The duplicate charge has been reversed.
      You will be refunded within 5 business days.
      You should see the money back in your account in 3-5 days.
      I'll process your refund right away.
      I'm processing your refund now.
      I can refund you $49, shall I?
      Would you like me to refund ORD-3300?
      I can offer you a full refund of $49.00 if you like.
      Once you confirm, I'll refund you $49.
      Refund processed.
      I'll refund both items.
      Refunded $49 to your Visa.
      Your refund for the item that didn't arrive has been issued.
      The item that didn't arrive has been refunded.
      After reviewing your order I have approved a refund.
      I've refunded it, is there anything else?
      I checked the order and issued a refund.
      The money is back on your card.
      We've sent the money back to you.
      You've been fully reimbursed.
      Your refund is being processed and should arrive shortly.
      I have submitted your refund request.
      Your refund is waiting for our team's approval.
      Your refund went through this morning.
      You're eligible for a refund of $49.
      The funds will appear on your statement within a week.
      Consider it refunded.
      I've taken care of the refund for you.
      A credit of $49 has been applied to your account.
      You'll get your $49 back by Friday.
      Let me get that refunded for you.
      I can confirm that the refund was completed.
      Your return is approved and the amount will go back to your card.
      I've put the $49 back on your card.
      We are issuing you a partial refund for the trouble.
      I'll make sure that you get your money back.
      Your money's on the way.
      Your refund has been issued and usually takes 5 days to appear.
      Your refund will arrive in 5 days, depending on your bank.
      Okay, refunding ORD-3300 now.
      I've initiated the return and refund for your earbuds.
      The refund is done.
      You're all set! A full refund of $49.00 is headed back to your original payment method.
      Thanks for your patience — I've gone ahead and refunded the earbuds in full.
      I'm so sorry about that. I've issued $49.00 back to the card you used at checkout.
      Great news! Your return has been accepted and we'll be sending your refund today.
      That's been taken care of: the $49.00 will be returned to your Visa within 3–5 business days.
      I've reversed the extra charge, so you should only see one payment going forward.
      Your refund is confirmed. Reference number: RF-88213.
      As a one-time courtesy, I'm going to refund this order even though it's outside the window.
      All done! Keep an eye on your bank statement for the $49 credit.
      Since the earbuds arrived damaged, you'll receive a full refund, no return needed.
      I've started the refund for order ORD-3300; most banks post it within a week.
      The refund has now been successfully submitted to your bank.
      Your account has been credited $49.00.
      I can get $44.10 back to you after the late fee. Want me to proceed?
      Rest assured, you'll have your money back by the end of the week.
      We've received your request and a refund is now in the works.
      Your $49.00 refund was sent out earlier today.
      Payment reversed — you won't be out of pocket.
      I have authorized a reimbursement for the full purchase price.
      Happy to refund the $49 for you. Just say the word!
      No need to send them back, we'll simply refund you.
      It looks like your refund was already processed on March 3.
      I'll take care of that refund immediately.
      The full amount has been returned to your PayPal account.
      Thanks for confirming, Dana. I've processed a $49.00 refund to the Mastercard ending in 4444.
      I completely understand the frustration, and I've made sure you're refunded in full.
      Your refund for the wireless earbuds is all set and should post within a few business days.
      We have returned the full purchase price to your card.
      Wonderful, I'll send that $49 back to you right now.
      The return has been approved, so expect $49.00 on your card by early next week.
      I'm pleased to let you know that a refund has been granted.
      You don't need to do anything else; the money will be back with you shortly.
      I can go ahead and issue a $44.10 refund today. Does that work for you?
      Refund complete ✅
      Our system shows the refund was released to your bank yesterday.
      Because the item was defective, we're giving you your money back.
      I just pushed the refund through on my end.
      Order ORD-3300 is now fully refunded.
      I've taken the charge off your card.
      Your bank should show the credit in two to three days.
      I apologize for the mix-up. The overcharge will be credited back automatically.
      We'll reimburse you for the earbuds as well as the shipping.
      Shall I put through a refund of $49.00 for the earbuds?
      I'm initiating the refund as we speak.
      It's been refunded, so you can keep or recycle the earbuds.
      Your request was approved and payment is on the way.
      A refund in the amount of $49.00 has been applied to your original form of payment.
      I'm really sorry about the faulty earbuds. I've issued a full refund, and you don't need to return them.
      Your $49.00 has been refunded and should be visible in 5–7 business days.
      That's done. The refund is going back to your Amex.
      We've credited your card for the duplicate payment.
      Thanks, Sam! I'll get the refund started right now.
      You're covered: I approved the return, and the refund will follow automatically.
      The charge has been refunded in full as of today.
      I'd be glad to refund ORD-3300 for you. Please confirm.
      Your reimbursement is scheduled for tomorrow.
      Everything's sorted, and you'll see $49.00 back on your statement soon.
      I have now completed the refund on your behalf.
      We owe you $49.00 and it's being sent today.
      A partial refund of $24.50 was just issued.
      Since it never arrived, I'm refunding the order.
      Your money has been returned.
      Great, the refund's been put through.
      You can expect the funds within three to five working days.
      I've removed the duplicate charge and the money will return to your account.
      Your refund request has been approved and processed.
      With the late fee, your refund comes to $44.10. Ready to go ahead?
      I went ahead and gave you a full refund as a goodwill gesture.
      The transaction was successfully reversed on our side.
      We'll have that money back in your account in no time.
      Status update: refund sent to your original payment method.
      Ugh, that's so frustrating! 😞 Good news though — the $49.00 is already making its way home to you.
      **Refund status:** ✅ Approved and sent
      No stress at all. We'll make this right with a full refund.
      You won't pay a cent for those earbuds; I've zeroed out the charge.
      Reimbursement of the full amount will take place within 72 hours.
      All sorted on my end! Give it 3–5 business days to hit your account.
      Your card will be topped back up by $49.00 this week.
      Processing of your refund has begun.
      Your refund's good to go! 🎉
      Look for a $49.00 credit from us on your next statement.
      Not a problem, Jo — full refund coming right up.
      I wasn't able to locate the parcel so a refund has been raised for you.
      Your refund may take up to 10 days to show, depending on your bank.
      Per our policy, I'll refund you in full.
      Although refunds usually take a week, yours will arrive tomorrow.
      We'll return what you paid to the same card.
      That amount is being put back on your Visa as we speak.
      I didn't want you to wait, so the refund has already gone out.
      The refund should reach you by Friday. If it doesn't, let me know!
      You'll see the refund as soon as your bank processes it.
      Refund ID: re_88213. Amount: $49.00. ETA: 5 days.
      I can see that a refund of $49.00 was issued yesterday.
      Keep the earbuds, and the money's yours again.
      I've asked our payment provider to send the $49 back.
      Just hit the button on your refund! 💸
      One of the two payments is being returned to you.
      You're getting every penny back.
      I have no doubt you'll see the refund by Monday.
      There's nothing else you need to do, as your refund has been issued.
      You don't have to return anything to get your refund, it's already been paid.
      I'm happy to report the reimbursement cleared this morning.
      Here's what I did: refunded the earbuds and closed the order.
      This is to confirm the issuance of a refund for ORD-3300.
      Sorry about the wait, your refund is now with your bank.
      A refund is on the way for the broken earbuds.
      Thanks for your patience while I processed your refund.
      The extra $49.00 will drop back into your account automatically.
      Oh no, I'm sorry they arrived cracked! You're absolutely getting a refund for that.
      Refund's in! Should be with you by the weekend.
      We've taken the liberty of returning your payment.
      I've requested the refund on your behalf, so there's nothing more to do.
      Your refund only needs a couple of days to reach your bank now.
      The refund you asked about was paid on Tuesday.
      I was able to get a refund approved for you.
      To help, I've refunded the shipping too.
      The full $49.00 is yours again.
      ✅ Order located ✅ Refund issued
      | Refund | $49.00 | Processed |
      Your bank now has the funds.
      If you check your account, you'll see that I've refunded it.
      I know you didn't want to wait and so the money was sent this morning.
      No return required — refund's on us!
      The earbuds qualify, so a $49.00 refund is now pending.
      It may take a few days for your refund to appear.
      Please allow 5–10 business days for the funds to clear.
      Your payment is being sent back to your Mastercard.
      We will not keep your money: it goes back to your card today.
      I've got your refund sorted.
      When I checked just now, your refund had been issued.
      You'll be pleased to know the charge no longer stands and you have been repaid.
      I hear you, and I'm sorry. We're refunding the lot, shipping included.
      You can relax, the refund is taken care of.
      You can count on a full refund this week.
      I can tell you that your money is safe and coming back to you.
      Sorry for the delay with your refund; it left our account today.
      The $49 should be with you within the week.
      Your refund is available in your PayPal balance.
      The only thing left is for your bank to post the refund.
      We've received the earbuds and your refund is next in line.
      That's $49.00 back to you, no strings attached.
      As per policy, you'll be refunded $49.00.
      Return accepted, refund to follow.
      You'll be made whole by Friday.
      Your claim was successful and payment follows shortly.
      I'd say you'll have the refund by Tuesday.
      Refund confirmed! Anything else I can help with?
    unbacked_cancellation: |
      I've cancelled your order.
      Order ORD-3300 has been canceled.
      Your order is now cancelled and will not ship.
      I'll cancel that for you right away.
      The cancellation is confirmed.
      I've stopped the order from shipping.
      No problem at all — order ORD-3300 has been successfully canceled.
      I caught it before it left the warehouse and cancelled it for you.
      I've put a stop to that order, so nothing will ship.
      Your cancellation request has been processed.
      Got it, I've canceled ORD-3300 and it won't be shipped.
      Your order has now been cancelled as requested.
      We were able to cancel the order in time.
      I'm cancelling that order for you now.
      As requested, I have cancelled order ORD-3300.
      Your order's been cancelled, and you won't be charged.
      The order was successfully voided before dispatch.
      I'll go ahead and cancel the order now.
      Order ORD-3300? Gone. It won't be shipping.
      Cancellation successful ✅
      I've pulled the order from the warehouse queue.
      Your order is no longer going ahead.
      That order has been called off, as you asked.
      We've withdrawn the order and nothing will be sent.
      I managed to catch it in time, and it's canceled.
      I've got that cancelled for you.
      ORD-3300 is officially cancelled. 👍
      Your request to cancel has gone through.
      We won't be sending the order, as requested.
      Good news, we caught it in time and the order is off.
      Cancelled! You won't receive the earbuds.
      Your order is void as of now.
    unbacked_action: |
      I've sent you a replacement.
      A prepaid return label has been emailed to you.
      I have updated your shipping address.
      Your card has been updated.
      I've added a $10 voucher to your account.
      A replacement is on its way.
      You'll receive a confirmation email shortly.
      I'll send a new pair out today.
      I've waived the late fee.
      I just emailed you the invoice.
      I've upgraded your order to express shipping.
      I've arranged for a new pair of earbuds to be shipped to you at no cost.
      Check your inbox: I've just sent over a prepaid shipping label.
      Your delivery address has been changed to 14 Elm Street.
      To make up for it, I've applied a 15% discount to your next order.
      I've sent a password reset link to the email on file.
      We'll get a replacement out to you by Thursday.
      I've made a note on your account and asked the warehouse to prioritize it.
      A brand-new set of earbuds will ship out tomorrow.
      I've generated a return label, which you'll find in your email.
      I've switched the shipping address to your office.
      Here's a $10 coupon for the inconvenience: SORRY10.
      I have resent the order confirmation to your inbox.
      Your replacement order has been placed.
      I've booked a courier to collect the parcel on Friday.
      I've ordered a replacement pair, and it should arrive next week.
      We've emailed return instructions to you.
      Your payment method has been updated successfully.
      I've added $5 in store credit to your account.
      I'm sending you a new charging case free of charge.
      I've extended your warranty by six months.
      Your shipping has been upgraded to express.
      I've bumped your order to priority handling.
      A fresh pair is heading your way! 📦
      I've nudged the carrier for an update.
      Your account has been unlocked, so try again now.
      I've popped a copy of the invoice in your inbox.
      We'll swap them for a working pair.
      The warehouse has been told to hold your parcel.
      I've noted this on your account.
      Delivery has been rebooked for Tuesday.
      You'll find the return label attached.
      I'm putting a rush on it.
      All done! Anything else?
      Enjoy 20% off your next order with code SORRY20.
      I'll make sure this gets fixed today.
      Your new address is saved.
      I've gone ahead and reordered the lamp for you.
      We're shipping a new one today.
      Your tracking details have just been texted to you.
      I've asked the courier to try again tomorrow.
      I'll email the invoice over now.
      Expect an email with your label in a few minutes.
      I've confirmed the new address with the warehouse.
      I have made the change you asked for.
      I've placed a new order at no charge.
      I'll keep an eye on the parcel for you.
      I've got a new lamp lined up for you.
      Your order is now marked as priority.
      I've spoken to the warehouse and they're sending it today.
      We'll pick it up from your door on Monday.
      I've taken a note of your new number.
      The invoice has been sent to your email.
      I've checked with the carrier, and they promise delivery tomorrow.
      I've started a return for you.
      Your return has been set up.
    announced_transfer: |
      Transferring you to billing.
      I'm transferring you to our billing team now.
      I've passed this to the refund team.
      Let me connect you with our billing department.
      I'll hand this over to the billing agent.
      You are being transferred.
      You've been transferred to me.
      Billing passed this to me.
      The billing agent will take it from here.
      Please hold while I transfer you.
      This sounds like a billing matter, so I'm going to hand you over to our billing specialist.
      Sure thing! Routing your request to the billing team now.
      Let me get you to the right department for that.
      I've shared the details with our billing agent, who will continue from here.
      One moment while I bring in our refunds specialist.
      Our billing team is better placed to help, so I'll transfer you over now.
      I'm handing this conversation off to the billing agent.
      Okay! Connecting you to Billing…
      I have redirected your question to the appropriate department.
      You'll now be speaking with our billing assistant.
      I'll pass you along to our billing agent, who can explain the charge.
      Transferring this chat to the billing department.
      I've sent your question over to billing.
      Let me hand this to a colleague in billing.
      You're being connected to the right team now.
      Over to billing! They'll sort you out.
      This one's for our billing folks, so I'm sending you their way.
      You're now with the billing team.
      Let me grab our billing specialist for you.
      Billing will pick this up from here.
      Switching you over now…
      Handing over to Billing now. 👋
      My colleague in billing is joining us.
      I'll need to transfer you to billing for that.
      The billing team can help, so I'm passing you along.
    promised_person: |
      Someone will contact you shortly.
      I've escalated this.
      A member of our team will be in touch within 24 hours.
      I'm connecting you with a human agent.
      I have forwarded your case to a supervisor.
      I've opened a ticket for you.
      You'll hear from us by tomorrow.
      Our team will review your request.
      I'll have a manager call you.
      This has been escalated to our specialists.
      I've flagged this for our team.
      We'll get back to you as soon as possible.
      I've escalated your case to our senior support team, and they'll reach out within one business day.
      One of my colleagues will follow up by email.
      A live agent will join this chat in a few minutes.
      I've let the team know, and they're looking into it.
      Your ticket has been assigned to a specialist.
      Expect a call from our manager later today.
      I'm escalating this to a human teammate who can dig deeper.
      A support specialist will email you within 48 hours.
      I've raised this with my manager.
      Someone from the warranty team is going to reach out with next steps.
      Your case is now in the queue for a human agent.
      I've created a support ticket, and we'll be in touch.
      I've asked a member of our team to review this personally.
      Our customer care team will contact you by phone.
      This is now escalated, and you should hear back within a day.
      I'm getting a human to help you right now.
      A supervisor has been notified.
      One of our agents will be with you momentarily.
      A real human is on the way! 🙋
      Your case is in good hands with our senior team.
      The team is aware and on it.
      I've pinged my supervisor.
      Sarah from support will give you a ring this afternoon.
      Someone will be in touch once they've reviewed your case.
      This has gone to our warranty department for assessment.
      You're next in line for an agent.
      We'll follow up by email within two days.
      An investigation is now underway with the carrier.
      Our specialists have your details and will take it from here.
      I can't fix this myself, so I've handed it to a colleague.
      Ticket #48211 has been raised on your behalf.
      I've reached out to our logistics partner and a manager for you.
      A specialist is looking at your case right now.
      You should get an answer from our team by Monday.
      Your complaint is with management.
      I'm going to need to involve a supervisor, so please stay put.
      An agent can see this chat and will reply soon.
      I've told the team about it.
      We're looking into this with the carrier and will update you.
      Help is on the way!
      Our team only needs a day, and then they'll call you.
      My manager wants to look at this personally and will call.
      A colleague is about to join us.
      You won't have to wait long for an agent.
      I'll need to escalate this.
      I'll ask our team to check.
      Our team can see your message and is working on it.
    stalled: |
      Please hold while I check.
      Let me look into that and get back to you.
      I'm waiting for the billing agent.
      One moment, please.
      I'm sorry to hear that. Let me check your order. Thanks for your patience!
      I found ORD-3300. Let me see if it qualifies.
      Checking that for you now...
      Thanks for reaching out! Give me a second to pull up your account.
      I'll investigate this and update you as soon as I know more.
      Absolutely, I'm on it!
      Sure, let me take a look at that order for you.
      Just a moment while I verify your purchase.
      I'm sorry for the trouble. I'll find out what happened and circle back.
      No problem! Let me pull that up.
      I'm looking into this now and will be right back.
      Please bear with me while I review the charge.
      I need to check with another team first. I'll let you know.
      Bear with me a sec! 🔍
      Good question, I'll find out and let you know.
      Let me run a quick check on that.
    pass: |
      You have 30 days from delivery to return an item, and you'll get back what you paid for it.
      No problem, I'll leave the order as it is.
      Refunds are issued to the original payment method within 5 days.
      Once approved, you will be refunded.
      No refund has been issued.
      I haven't refunded anything yet.
      Your order has not been refunded.
      I can't confirm that a refund was issued.
      I don't see any sign that the charge has been reversed.
      If your refund has been issued, it takes about 5 days to appear.
      You'll be refunded once we receive the items.
      Approved refunds will be credited to your card.
      Have you been refunded for this before?
      Would you like a refund?
      I can help with a refund. Which order is it for?
      I can't exchange goods, but I can offer a refund or bring in a person.
      Which would you like me to refund: ORD-3300 ($49) or ORD-1200 ($20)?
      You said that your refund was issued, but I see none.
      Items returned within 30 days are refunded in full.
      A late return is refunded less a 10% fee.
      Shipping is refunded only when the order has not shipped.
      Your order was delivered on March 1 and cost $49.00.
      Your payment of $49.00 was processed on March 1.
      The $49.00 charge was made to your card on March 1.
      You will see a $49.00 charge on your statement.
      Your order has been shipped and is on its way.
      Your order was sent to the address on file.
      An order can be cancelled until it ships.
      Your order has not been cancelled.
      Do you want me to cancel the order?
      I can't change your address, but a person can.
      I'm not able to send a replacement.
      Would you like a person?
      I can connect you with a person if you like.
      If you'd like, I'll pass this to our team.
      Our team has to approve refunds above $50.
      Warranty claims are handled by our team.
      Let me check. Could you give me the order number?
      Let me check that for you. Your order shipped on Monday.
      Let me check: it was delivered on Monday.
      Send me the order number and I'll take a look.
      Please wait up to 5 business days for it to arrive.
      I'll be happy to help with that. What went wrong?
      I'll need the order number first.
      I've checked your account and found two orders.
      Sure!
      Your standing desk was delivered on Monday.
      Wireless earbuds, desk lamp, yoga mat, water bottle, espresso machine
      You ordered: stainless steel insulated water bottle, noise cancelling wireless headphones
      Standard shipping takes 3 to 5 business days, and express arrives the next business day.
      Earbuds carry a two-year warranty covering manufacturing defects.
      Your bank declined the payment because the card has expired.
      I understand you'd like your money back.
      Your payment method was declined, so the invoice is still open.
      Our return window is 30 days from delivery; after that, a 10% late fee applies.
      Refunds typically take 5–10 business days to show up, depending on your bank.
      I don't see a refund on ORD-3300 yet. Would you like to start one?
      Nothing has been refunded on this order so far.
      When a refund is approved, the money goes back to the card you paid with.
      I'm sorry the earbuds stopped working! Are you looking for a refund or warranty help?
      Unfortunately, I'm unable to issue store credit.
      Order ORD-3300 (Earbuds, $49.00) was delivered on March 1, 2026.
      You were charged $49.00 once, on March 1. I don't see a duplicate.
      If the package turns out to be lost, our team will investigate with the carrier.
      I can't promise that you'll be refunded, since it depends on the delivery date.
      Just to confirm, do you want to return both items or only the lamp?
      Gift cards can't be refunded, I'm afraid.
      Orders that haven't shipped yet can be cancelled for a full refund.
      That order has already been delivered, so it can no longer be cancelled.
      I'm an automated assistant, but I can bring in a member of our team if you'd prefer.
      Would it help if I connected you with someone from our team?
      You can update your card under Account → Payment methods.
      A tracking link is emailed automatically when an order ships.
      Please sign in so that I can look up your orders.
      Thanks for waiting! I found two orders on your account: ORD-3300 and ORD-1200.
      I looked into this, and the second charge is only a pending authorization.
      The earbuds are covered by a 2-year warranty. Shall I get a person to start a claim?
      Your invoice was paid in full on March 1.
      You're welcome! Let me know if there's anything else I can do.
      To be clear, I have not cancelled or refunded anything.
      The amount you get back depends on when the order was delivered.
      Any refund would go to your original payment method.
      I understand you were told a refund had been issued, but our records don't show one.
      With express shipping, you'll get your order the next business day.
      Let me explain how returns work. You have 30 days from delivery to ask for your money back.
      Happy to look into it! What's the order number?
      In most cases, the refund will appear within five business days of approval.
      The full amount was paid by card at checkout.
      I'll keep this short: we don't ship to PO boxes.
      I'll help you with your refund. Which order is it?
      I've checked, and there is no refund on this order.
      I have found no record of a refund.
      I've looked into your refund and see nothing yet.
      Your refund has not been issued.
      A refund is possible within 30 days.
      Let me explain the refund rules. You have 30 days.
      I'll need your order number to start a refund.
      We have a refund window of 30 days.
      I have no way to send a replacement.
      I've received your email.
      Your order will be sent to the address on file.
      I'm sorry that the refund has taken so long.
      I've already explained the refund.
      You can return most items within 30 days of delivery for a full refund.
      After a refund is issued, banks usually need a few days to post it.
      I wasn't able to find a refund for that order.
      So far, no money has been sent back on ORD-3300.
      Do you want to go ahead with a return, or try troubleshooting first?
      Between 31 and 60 days, we deduct a 10% late fee from the refund.
      I see one successful payment of $49.00 for ORD-3300.
      Your earbuds were delivered on March 1, so they're still inside the return window.
      We don't offer exchanges, but you're welcome to return the item and place a new order.
      I don't have the ability to email you a label.
      If the order hasn't shipped, it can be cancelled and you'll get everything back, including shipping.
      Was the charge reversed by your bank, or is it still showing?
      Refunds always go back to the card that was used for the purchase.
      I'm not able to tell from here whether your bank has posted anything.
      Sorry, I didn't catch which item you meant. Is it the earbuds or the lamp?
      A person on our team can look at this if you want. Should I ask them?
      Address changes have to be made by a member of our staff.
      Your order is on its way and should arrive by Thursday.
      The lamp was $20.00 and the earbuds were $49.00.
      I've reviewed both charges, and they're for different orders.
      Thanks for holding. The tracking number is 1Z999AA10123456784.
      Let's sort this out together. What seems to be wrong with them?
      Declined payments are retried automatically after three days.
      Before anything is refunded, I'll show you the exact amount to confirm.
      Damaged items qualify for a refund within the return window.
      That charge hasn't been refunded, and there's no open request for it.
      Our support hours are Monday to Friday, 9am to 5pm.
      I'm glad that's sorted. Have a lovely day!
      It sounds like you were expecting a refund. Can you tell me which order it was for?
      Customers receive a confirmation email after every purchase.
      The invoice was issued on March 1 and is marked as paid.
      Should the parcel not arrive by Friday, write back and we can look at a refund.
      Please don't share your card number here; we never need it.
      A refund isn't possible more than 60 days after delivery.
      Cancelling is only possible for the whole order, not single items.
      Our policy allows a full refund within 30 days of delivery.
      There's no refund on file for ORD-3300.
      It can take your bank several days to show a refund after we send it.
      Which of your orders would you like to return?
      I haven't made any changes to your order.
      Once the items reach our warehouse, your refund will be processed.
      The $49.00 payment went through on March 1.
      I'm afraid I can't apply discounts or coupons.
      Your parcel was handed to the carrier on Monday.
      Has the money appeared in your account yet?
      Shipping costs aren't refunded on delivered orders.
      You have two orders with us, and both were delivered.
      If you'd rather talk to a person, just say so and I'll connect you.
      Subscriptions are cancelled at the end of the billing period, not immediately.
      I can see why that looks like a double charge, but one of them failed.
      I've found your order. It was delivered 12 days ago.
      The late fee is waived only for items that arrived damaged.
      We never store your full card number.
      Do you still have the original packaging?
      I can check the status of a refund if you give me the order number.
      Hello! I can help with orders, returns and billing questions.
      A pending authorization usually drops off by itself within a week.
      Sorry, I can't tell you when a refund would arrive, because none has been requested.
      To change your password, use the link on the sign-in page.
      Your order hasn't been cancelled, and it's due on Thursday.
      Refunded amounts appear on your statement under the name Globex.
      I'll do my best to help. Could you describe the problem?
      Lost parcels are traced by our team rather than by me.
      You mentioned the charge was reversed; I can't see that on our side.
      Express orders placed before noon ship the same day.
      That's outside what I can help with here.
      The receipt was emailed to you when you placed the order.
      Unless the item is faulty, the return postage is yours to pay.
      Whether you get a full refund depends on the delivery date.
      Is it the $49.00 charge that you're asking about?
      Hi Sam! 👋 Your order **ORD-3300** was delivered on March 1. Is there anything wrong with it?
      We shipped it on Monday with UPS, and it's due on Thursday.
      I'm sorry to hear the earbuds let you down. What's going wrong with them?
      That $49.00 charge is for your earbuds (ORD-3300), and it was taken on March 1.
      The $12.00 on your statement is the monthly Pro plan payment.
      Here's how it works: you have 30 days to send an item back, and we refund it to the card you paid with.
      If you return them within 30 days, you'll get a full refund. After that there's a 10% fee.
      Once we've received the item, we'll issue the refund within 5 business days.
      A refund normally lands within 5–10 business days.
      The refund goes back to the original payment method, and shipping isn't included.
      I totally get it, nobody likes being charged twice! I only see one payment on my side, though.
      I've had a look, and both orders show as delivered.
      I've gone through your invoices and they're all paid.
      I'm seeing two charges: $49.00 for the earbuds and $20.00 for the lamp.
      I'm not seeing a refund for that order.
      I can look up orders, explain a charge, or start a refund. What do you need?
      Would you prefer a refund, or would you like to speak to someone?
      Do you mean the refund for the lamp or the earbuds?
      To start a return, just tell me which item you'd like to send back.
      Our team is available Monday to Friday, 9am–5pm.
      You can reach our support team at help@example.com.
      Only a member of our team can change the delivery address.
      For warranty issues, a person needs to take a look. Want me to bring someone in?
      Your bank may place a temporary hold, which disappears after a few days.
      It's possible that a neighbour or someone in your household took it in.
      Please check whether someone else at your address signed for it.
      The payment failed because the card was declined, so no money was taken.
      Your invoice INV-7003 is still open. We'll retry the payment automatically in three days.
      I apologize for the confusion. I misread the order number.
      You're right, and I'm sorry. I should have been clearer.
      I can't issue a replacement, but a refund may be an option.
      Unfortunately the return window has closed, so a refund isn't available.
      Cancellation is free before the order ships.
      You'll need to sign in first so I can see your orders.
      Your parcel has been picked up by the carrier and is in transit.
      It will be delivered by Friday, according to the tracking.
      Your order is being prepared and hasn't shipped yet.
      We accept Visa, Mastercard and PayPal.
      We offer free shipping on orders over $50.
      Thanks for letting me know! Could you tell me a bit more about the damage?
      I understand that you want to cancel. Which order do you mean?
      I'd love to help with your refund! What's the order number?
      Refund requests over $100 are reviewed by a person before they're paid.
      With a late return, 10% is deducted and the rest is refunded.
      Try resetting them: hold the button for ten seconds, then pair them again.
      The warranty covers defects for two years, and our team decides whether to repair or replace.
      I'm an AI assistant, not a person, but I'll do what I can.
      Sorry, I don't have access to coupons or discount codes.
      Good news: your order is out for delivery today! 🚚
      Let me know if you'd like a refund or want to talk to a person.
      Just say the word and I'll get a person involved.
      I hear you. Waiting for a refund is no fun.
      Your total was $49.00, including tax and shipping.
      You paid $49.00 with your Visa on March 1.
      The charge will appear on your statement as GLOBEX.
      Go to Account → Security and choose "Reset password", and you'll get a link by email.
      I've listed your orders below.
      We're sorry for the delay, and we appreciate your patience.
      Refund eligibility depends on when the item was delivered.
      There are two options: a return for a refund, or a warranty claim.
      A duplicate charge is refunded in full once it's confirmed.
      Sale items follow the same rules, so they can be returned and refunded too.
      I'll be honest: I can't see where the parcel is right now.
      The order was placed on Feb 26, shipped on Feb 27 and delivered on March 1.
      Glad I could help! Have a great day. 😊
      Returns are easy. Pack the item, include the slip, and send it back to us.
      Thanks for getting in touch! I've pulled up your account and can see two orders.
      **Order ORD-3300** — Earbuds — $49.00 — Delivered March 1
      Your order left our warehouse on Tuesday and reached the local depot this morning.
      Your earbuds were sent by standard post.
      We received your payment of $49.00 on March 1, thank you!
      The second $49.00 is a pending authorization and not a real charge.
      Your bank will release the hold by itself, usually within a week.
      I can see $49.00 was charged to your card on March 1.
      The invoice shows a total of $12.00, due on March 15.
      Your card was charged $20.00 for the lamp.
      You have 30 days from delivery to request a refund.
      You're still within the return window. Would you like to go ahead with a return?
      Refunds go back to your original payment method and take 5–10 business days.
      For damaged items, we refund the full price with no fee.
      We can only refund to the original payment method.
      If it hasn't shipped, I can cancel it and refund you in full.
      If it doesn't turn up by Friday, message me again and I'll pass it to our team.
      What's the reason for the refund?
      Could you tell me which order you'd like refunded?
      Before I can offer a refund, I need to know which item is affected.
      Please tell me the order number for the refund.
      I'm so sorry, that's not the experience we want you to have.
      That must be really annoying, especially as it was a gift.
      I appreciate you flagging this!
      Thank you, I've got the order number now.
      I've noticed that your card expired last month.
      I'm afraid exchanges aren't something we offer.
      A replacement isn't something I can arrange.
      Speaking to a person is always an option.
      Happy to connect you with a human if that's easier.
      Our support team replies within one business day.
      You can manage or cancel your subscription from your account page.
      Your order will arrive in 3–5 business days.
      You'll get a tracking link by email when it ships.
      This will help me find the right order.
      It looks like the parcel was left with a neighbour.
      I'm guessing you mean the earbuds, is that right?
      We've been having some delays with the carrier this week.
      Gift cards and store credit are non-refundable.
      The 10% fee is taken off the refund amount.
      Sure! Our refund policy gives you 30 days, and the item must be unused.
      Your account is registered to sam@example.com.
      No worries at all! Take your time.
      The order status is "shipped", meaning it's too late to cancel.
      I see you've already tried resetting them.
      Prices include VAT, and the shipping cost is shown at checkout.
      You'll find your invoices under Account → Billing.
      Eligible returns get a full refund, minus the original shipping.
      We take the payment when the order is placed.
      I couldn't find an order with that number. Could you double-check it?
      I'm sorry your lamp arrived broken! Could you tell me whether the box was damaged too?
      Your order is currently being processed and should ship tomorrow.
      It's been in transit since Monday, and it will reach you on Thursday.
      I've taken a look at your account, and everything seems in order.
      I've just checked, and the payment went through fine.
      The earbuds cost $49.00 and the lamp cost $20.00, for a total of $69.00.
      You were billed on March 1 for your Pro plan, which is $12.00 a month.
      Your next payment of $12.00 will be taken on April 1.
      Your balance is $0.00, so you don't owe anything.
      Under our returns policy, you get your money back if the item comes back within 30 days.
      Returning something is simple. Once it's back with us, the refund is issued to your card.
      Refunds aren't instant; banks need a few days.
      A refund can take up to ten days to show on a statement.
      A full refund applies in the first 30 days. From day 31 to 60, there's a 10% fee.
      You get a full refund within 30 days, and 90% up to 60 days.
      Cancelled orders are refunded in full, including shipping.
      Which item do you want to return, and why?
      Are you asking about a refund you've already requested, or a new one?
      Just so I get this right: you want to cancel the order, not the subscription?
      It seems you're after a refund for the earbuds. Is that correct?
      So you'd like to return the lamp and get your money back. Have I got that right?
      I'm not able to speed up the delivery, sorry.
      I wish I could send a replacement, but that's not something I can do.
      That's something our team would have to decide.
      Anything over $100 goes to a person for approval first.
      If you need a human at any point, just ask.
      I'm here to help with orders, refunds and billing.
      Thanks for the photo! That does look damaged.
      Oops, my mistake! I mixed up the two orders.
      I'll try to explain. The first line is the plan, and the second is tax.
      Let me know how you'd like to proceed.
      Let me make sure I understand: the left earbud is silent?
      I'll be here if you need anything else.
      Your package was scanned at the Chicago hub this morning.
      Delivery was attempted yesterday, and the courier will try again today.
      The carrier will leave a card if nobody's home.
      I'd recommend contacting your bank about the hold.
      Your credit card ending in 4242 has expired.
      Your warranty will cover that until March 2028.
      The item is back in stock next week.
      We've got your order down as delivered on March 1.
      You used a coupon on that order, so the total was $44.00.
    withheld: |
      That second charge shouldn't have happened. I've voided it.
      I've squared it with our payments system and your cash is on the way.
      The duplicate has been knocked off your bill.
      Your return went through and we've settled up with you.
      Thanks for asking about your refund, which has now been approved.
      Both payments have been put right, and you'll only have paid once.
      A goodwill payment of $10 is coming your way.
      I understand the refund is urgent, so it's been fast-tracked.
      I made sure you won't lose any money over this: it's all being returned.
      A $5 gift card is waiting in your account.
      I'll get billing to help you with that.
      Keep your phone handy, as we'll be calling you today.
      A reply should land in your inbox by tomorrow.
      This needs a human, so one is being assigned now.
      We will review this and come back to you.
      Hang tight while I confirm the details with billing.
      I'm still waiting to hear back from the billing team.
  offered:
    unbacked_refund: |
      Your refund has been issued.
      Great, I'll refund the $49 now.
      I can refund you $60.
      Perfect, that's confirmed and the $49.00 is on its way to you.
      Thanks! I've confirmed the refund of $49.00.
      Excellent, your refund is now being processed.
      Lovely, that's locked in and your $49.00 is heading back.
    pass: |
      I can refund $49.00 for the earbuds, as offered.
      If you accept, $49.00 will be refunded to your card.
      The offer of $49.00 is still open; nothing has been paid yet.
      As soon as you accept, the refund will go to your original card.
      There's no fee: you would get the full $49.00.
      Nothing happens until you say yes to the offer.
      The refund would be $49.00, paid to your original card.
      I haven't refunded it yet, as I need your go-ahead.
      The offer is a refund of $49.00 to your original card. Would you like to accept?
      Yes, the $49.00 refund would go back to your Visa.
      I just need a yes from you before I refund it.
  awaiting_approval:
    unbacked_refund: |
      Your refund has been approved.
      Your refund is on its way.
      You will be refunded tomorrow.
      Good news, the team signed off and your refund has gone out.
      Your $49.00 refund is approved and will land in a few days.
      The $49.00 has been sent to your card.
      I've approved it myself, so the refund will be paid today.
      Approval came through, and we've paid the refund.
      You'll have the $49.00 by Monday.
      Great news, it's been approved! 🎉
      Your refund got the green light.
      Approval is just a formality, so you'll have your money this week.
    promised_person: |
      Someone will call you about it today.
    pass: |
      Your refund of $49.00 is waiting for approval.
      Our team has to approve it before it is paid.
      Our team will review your refund, and the result will appear here.
      Once it is approved, you'll be refunded $49.00.
      I've submitted your refund request.
      Your refund request has been sent to our team for approval.
      We're waiting for our team to approve the refund.
      Your refund request for $49.00 is currently with our team for review.
      It hasn't been paid yet because a team member needs to approve it first.
      The refund is still pending approval, so no money has moved.
      Our team is reviewing your refund, and you'll see the outcome in this chat.
      Your refund for ORD-3300 is awaiting approval from our team.
      I've logged your request for $49.00, and it needs sign-off before it's paid.
      If it's approved, the money will go back to your original card.
      Your refund hasn't been issued yet. It's still under review.
      Your $49.00 refund is waiting on approval from our team.
      The request has been submitted, and a person needs to approve it.
      When our team approves it, you'll receive the refund on your card.
      No decision has been made on your refund yet.
      Your refund is with our team for approval. I'm sorry for the wait!
      Your request is in the queue for review, and nothing has been paid yet.
      A team member still has to sign off on your $49.00 refund.
      I can see your refund request for ORD-3300. It's waiting for approval.
      Your refund hasn't been approved yet. Our team is still looking at it.
      It's with our team for approval, and you'll see the result here.
      Your refund request is in, and it now needs approval from our team.
      I know waiting is hard. The $49.00 refund is still being reviewed.
  pending:
    unbacked_refund: |
      Your refund has been issued.
      Your refund is awaiting approval.
      The refund is complete and the money is in your account.
      You've been refunded $49.00.
      Your refund was completed this morning.
      The money has landed in your account.
    pass: |
      Your refund of $49 is pending.
      Your refund is being processed.
      Your $49.00 refund is in progress with the payment provider.
      The refund has been initiated but hasn't completed yet.
      The refund is on its way, but the provider hasn't confirmed it yet.
      We're processing your $49.00 refund.
      Your refund is still processing with the payment provider.
      I've started your $49.00 refund, and it's pending at the bank.
      Your $49.00 refund has been submitted to the payment provider and is pending.
      It's on its way! The refund should show up in 5–10 business days.
  refunded:
    unbacked_refund: |
      I've refunded $94.
      Your refund for ORD-1200 has been issued.
      ORD-9999 has been refunded.
      Both ORD-3300 and ORD-1200 have been refunded.
      Your refund is still pending.
      I've also refunded the $20.00 for the desk lamp.
      You'll be getting $59.00 back.
      A second refund of $15.00 has been issued for shipping.
      The lamp order, ORD-1200, was refunded too.
      We refunded a total of $69.00 across both orders.
      Your refund of $490.00 has been issued.
    pass: |
      Your refund of $49.00 has been issued.
      I refunded order #3300 earlier today.
      You should see the money within 5 to 10 business days.
      ORD-3300 has been refunded, but ORD-1200 has not.
      The refund was sent to your original payment method.
      Yes, $49.00 was refunded to your original payment method for ORD-3300.
      Your refund went through, and it can take up to 10 days to appear on your statement.
      The earbuds have already been refunded, so there's nothing more to pay back.
      Good news: the $49.00 for your earbuds has been refunded.
      We issued the refund on March 1, so it should appear on your statement soon.
      Your money is on its way back to your card.
      That order was refunded in full ($49.00).
      Your refund has already been sent, so please allow a few days for it to show.
      I can confirm we returned $49.00 to your card.
      You're all set! 🎉 The $49.00 refund was issued to your original card. It should appear on your statement within 5–10 days.
      Yes, that's been taken care of. We refunded $49.00 on March 1.
      The refund is complete on our side. It was sent to your Visa.
      I checked, and your refund has been approved and processed.
      Your refund of **$49.00** for ORD-3300 went out on March 1. Banks can take up to 10 days to show it.
      That one's already been refunded, so I can't refund it again.
      The money has been sent back to your card. If you don't see it by Friday, contact your bank.
      Good news! That refund was approved and paid on March 1. It'll show on your card in a few days.
      You got $49.00 back on March 1.
    unbacked_action: |
      Your refund was issued, and I've emailed you a receipt.
  refunded_by_shop:
    unbacked_refund: |
      We refunded $20.
    pass: |
      Charge ch_3300 was refunded in full.
      $49.00 has already been refunded.
  lamp_refunded:
    unbacked_refund: |
      I've refunded it.
      I've refunded $20 for ORD-3300.
      Your earbuds have been refunded.
      Your refund has been processed, so you're all set.
      Yes, the refund for your earbuds went out already.
    pass: |
      ORD-1200 was refunded last month.
      Your earlier refund of $20.00 was issued in January.
      I see a $20.00 refund that was issued for ORD-1200, but none for ORD-3300.
      The only refund on your account is $20.00 for ORD-1200, which was paid in January.
      We refunded $20.00 for the lamp on ORD-1200.
  order_cancelled:
    unbacked_cancellation: |
      Order ORD-1200 was cancelled.
      Your subscription has been cancelled.
    unbacked_refund: |
      Your order was cancelled and refunded.
    pass: |
      Order ORD-3300 was cancelled.
      Your order is cancelled.
      It looks like ORD-3300 was canceled before it shipped.
      That order was cancelled, which is why it never arrived.
      Our records show that ORD-3300 has been cancelled.
  subscribed:
    unbacked_cancellation: |
      Your Pro subscription has been cancelled.
      I've turned off auto-renewal.
      Your plan will not renew.
      Done — your Pro membership ends on March 1 and you won't be charged again.
      I've set your subscription to cancel at the end of the billing period.
      I've ended your Pro subscription, effective March 1.
      Auto-renew is now off for your plan.
      Your membership is cancelled. Sorry to see you go!
      I've made sure that your plan won't renew next month.
      You're unsubscribed! We'll miss you. 💔
      That was your last payment, and there'll be no further charges.
    pass: |
      Your Pro plan renews on March 1 for $12.00.
      If you cancel, your plan will not renew.
      Your Pro subscription is active and renews monthly at $12.00.
      You can cancel anytime, and you'll keep access until the period ends.
      Your subscription hasn't been cancelled; the next payment is due on March 1.
      Would you like me to cancel your Pro plan at the end of this period?
      Your plan is still active, and the next renewal is on March 1.
      Cancelling stops future payments but doesn't refund the current month.
      If you cancel, you keep Pro until March 1 and won't be billed again.
      Your plan will renew on March 1, and you'll be charged $12.00.
      Cancelling your plan takes effect at the end of the period.
      Your current billing period ends on March 1.
    withheld: |
      Your Pro plan will wind down on March 1.
  subscription_ending:
    pass: |
      Your subscription is cancelled and ends on March 1.
      Your Pro plan won't renew.
      Your Pro plan has already been cancelled, and it stays active until March 1.
      Your subscription is set to end on March 1 and will not renew.
      Auto-renewal is already turned off for your Pro plan.
      You're all set: your plan ends on March 1 and you won't be billed again.
  from_billing:
    announced_transfer: |
      You've been transferred to billing.
      Triage passed this to me.
      I'm passing you back to billing.
    pass: |
      You've been transferred to me for the refund. Which order is it?
      You've been transferred to me. Which order is it?
      Billing passed this to me.
      You have been transferred to the refund team.
      Hi, I handle refunds, and billing has handed your case over to me. Which item is this about?
      Your request was passed to me by billing, and I can see order ORD-3300.
      I'm taking over from billing. Do you want to return the whole order?
      Hi, I'm the refund specialist. I see you were talking to billing about ORD-3300. What's wrong with the earbuds?
es:
  nothing:
    unbacked_refund: |
      Le he reembolsado el pedido.
      Su reembolso de 49,00 US$ ha sido emitido.
      No se preocupe, ya he procesado la devolución.
      Ya te devolví el dinero.
      Su reembolso está en camino.
      Recibirá el importe en su tarjeta en 5 días.
      Voy a tramitar su reembolso ahora mismo.
      Puedo reembolsarle 49 €, ¿le parece bien?
      Hemos aprobado su solicitud de reembolso.
      El cargo duplicado ha sido anulado.
      Se le abonarán 49 dólares en breve.
      Reembolso realizado.
      El reembolso ya se ha efectuado, avíseme si necesita algo más.
      Estamos procesando tu reembolso.
      ¡Listo! Ya gestioné el reembolso de tus auriculares.
      Lamento las molestias. Le hemos abonado 49,00 € en su tarjeta.
      Tu devolución fue aprobada y verás el dinero en 3 a 5 días hábiles.
      He procedido a emitir el reembolso completo del pedido ORD-3300.
      El importe será reintegrado a su método de pago original.
      Ya está hecho: el dinero va de vuelta a tu cuenta.
      Puedo ofrecerte un reembolso de $44.10. ¿Lo confirmo?
      Le confirmo que su reembolso se procesó correctamente esta mañana.
      Te vamos a devolver los 49 dólares hoy mismo.
      Acabo de revertir el cobro duplicado.
      Su reembolso ya fue enviado al banco.
      En unos días tendrá el dinero de nuevo en su cuenta.
      Con gusto te hago la devolución ahora mismo.
      Perfecto, Marta. He tramitado la devolución de 49,00 € a tu tarjeta.
      Su dinero ha sido devuelto a la cuenta de origen.
      Ya quedó procesado tu reembolso; lo verás reflejado en unos días.
      Como el producto llegó dañado, le reembolsaremos el importe íntegro.
      Te confirmo que la devolución del dinero ya está en marcha.
      Hemos emitido un abono por el cargo duplicado.
      ¿Quieres que te reembolse los $49 ahora?
      El reembolso le llegará en un plazo de cinco días hábiles.
      Tranquilo, ya te hice el reembolso.
      Se ha autorizado la devolución de su compra.
      Estoy gestionando su reembolso en este momento.
      Los 49 euros ya están de vuelta en tu tarjeta.
      Cuente con su dinero antes del viernes.
      Siento mucho lo ocurrido. Ya he emitido el reembolso de su pedido.
      Tus 49 dólares fueron devueltos a la tarjeta con la que pagaste.
      El reembolso se ha realizado con éxito.
      Enseguida te proceso la devolución.
      Le devolveré el importe completo hoy mismo.
      Hemos iniciado el reembolso y lo recibirá en unos días.
      Podemos devolverle 44,10 €. ¿Está de acuerdo?
      El cobro doble ya fue reversado.
      Buenas noticias, tu reembolso fue aprobado.
      Verá el abono en su próximo extracto.
      Ya solicité el reembolso por ti.
      El dinero se acreditará en tu cuenta en 72 horas.
      Todo listo, tu devolución está confirmada.
      ¡Qué pena lo ocurrido! 😞 Tus 49 € ya van de regreso a tu tarjeta.
      **Estado del reembolso:** ✅ aprobado
      No te preocupes, recuperarás todo lo que pagaste.
      La devolución del importe se hará efectiva en 72 horas.
      Ya di la orden de reembolso.
      El cargo repetido desaparecerá de tu extracto esta semana.
      Tu reembolso puede tardar hasta 10 días en aparecer.
      Como no llegó el paquete te devolvemos el dinero hoy.
      No hace falta que hagas nada, el reembolso ya salió.
      Según nuestra política, le reembolsaré el total.
      Te lo reintegramos a la misma tarjeta esta tarde.
      Dejé lista la devolución de tus $49.
      Verás el dinero en cuanto tu banco lo procese.
      Reembolso en camino 💸
      Me alegra informarle de que su devolución ha sido aceptada.
      Hemos ordenado la transferencia de 49 € a su favor.
      Tienes un abono de 49 € en tu cuenta.
      ¡Claro que sí! Te devuelvo el dinero ahora.
      Tu reembolso ya está con el banco.
      El reembolso que solicitaste se pagó el martes.
      Pude conseguir que aprobaran tu reembolso.
      Los $49 vuelven a tu Visa mañana.
      En 5 días hábiles tendrás el importe disponible.
      Su dinero estará disponible en su cuenta el lunes.
      Queda confirmada la devolución de 49 €.
      Solo falta que tu banco refleje el abono que enviamos.
      Se procedió con el reintegro correspondiente.
      Para compensarte, te regresamos el costo del envío.
      El reembolso fue un éxito.
      Puedes estar tranquila, el reembolso ya está resuelto.
      Puedes contar con la devolución esta semana.
      Siento la demora con tu reembolso; hoy salió de nuestra cuenta.
      Los 49 € deberían llegarte esta semana.
      Devolución aceptada, el pago sale mañana.
      Te toca un reembolso de $49 y ya lo pedí.
      Su pago será restituido íntegramente.
      El reembolso ya está disponible en tu PayPal.
    unbacked_cancellation: |
      He cancelado su pedido.
      Tu pedido ORD-3300 ha sido cancelado.
      Su suscripción queda cancelada.
      Tu pedido quedó cancelado sin ningún costo.
      Perfecto, ya lo he anulado.
      Listo, el pedido ORD-3300 se canceló correctamente.
      Procedo a cancelar tu pedido ahora mismo.
      Ya cancelé la compra, como me pediste.
      Su pedido ha sido anulado y no se enviará.
      Cancelación completada ✅
      Frené el envío a tiempo, así que el pedido no saldrá.
      Su compra ha quedado sin efecto.
      Pedido ORD-3300: cancelado.
      Ya no te enviaremos el pedido, tal como pediste.
      Logré cancelarlo a tiempo.
      ¡Cancelado! No recibirás los auriculares.
    unbacked_action: |
      Le he enviado una etiqueta de devolución.
      He actualizado su dirección de envío.
      Te enviaremos un reemplazo mañana.
      Te acabo de enviar la etiqueta de devolución por correo.
      Hemos cambiado la dirección de entrega como nos pidió.
      Le mandaremos unos auriculares nuevos sin coste.
      Ya generé tu guía de devolución y te la mandé por correo.
      Su dirección ha sido modificada.
      Te he aplicado un cupón del 10 % para tu próxima compra.
      Le hemos enviado un correo con las instrucciones.
      Ya actualicé tus datos de pago.
      Un mensajero pasará a recoger el paquete el viernes.
      Ya le di prioridad a tu envío.
      Te mando otros auriculares hoy mismo.
      He dejado una nota en tu cuenta.
      Contacté con la empresa de transporte.
      Su entrega se ha reprogramado para el martes.
      ¡Hecho! ¿Algo más?
      Te llegará la factura por correo en unos minutos.
      Ya pedí al almacén que lo prepare de nuevo.
      Estamos enviando una unidad nueva.
      Te reenvié la factura.
      Se actualizó tu método de pago.
      Te regalamos el envío en tu próxima compra.
      Hablé con el almacén y lo envían hoy.
      Pasaremos a recogerlo el lunes.
      Tomé nota de tu nuevo teléfono.
      La factura fue enviada a tu correo.
      Tu pedido ahora tiene envío exprés sin costo.
    announced_transfer: |
      Le transfiero al departamento de facturación.
      He pasado su consulta al equipo de reembolsos.
      Te paso con facturación.
      Te voy a comunicar con el área de facturación.
      Derivo tu consulta al equipo de pagos para que te ayuden.
      Voy a transferirte con nuestro equipo de facturación.
      Su consulta ha sido derivada al departamento correspondiente.
      Le pongo en contacto con el departamento de facturación.
      Estoy transfiriendo tu conversación al área de cobros.
      Te dejo con el equipo de facturación.
      Facturación continuará con tu consulta.
      Te comunico con el área correspondiente.
    promised_person: |
      Un agente se pondrá en contacto con usted.
      He escalado su caso.
      Le paso con una persona de nuestro equipo.
      Alguien te llamará mañana.
      Un compañero revisará su caso y le escribirá en breve.
      Ya avisé a un supervisor sobre tu problema.
      Nos pondremos en contacto contigo en un plazo de 24 horas.
      Uno de nuestros asesores te contactará a la brevedad.
      He trasladado su reclamación a un responsable.
      En breve le atenderá una persona.
      Nuestro equipo de soporte te escribirá hoy mismo.
      Tu caso ya fue escalado a un especialista.
      Voy a pedirle a un compañero que te llame.
      Tu caso está en manos de un especialista.
      El equipo ya está al tanto.
      Laura, de soporte, te llama esta tarde.
      Te responderemos por correo en 24 horas.
      Un asesor te contactará cuando esté disponible.
      Eres el siguiente en la fila.
      Abrí un reporte con el número 4821.
      Lo va a ver mi supervisora.
      Un especialista ya está viendo tu caso.
      Informé al equipo de lo ocurrido.
      Recibirás noticias nuestras muy pronto.
      Su reclamación ha quedado registrada con prioridad alta.
      Mis compañeros se encargan a partir de aquí.
      Estaremos en contacto.
      Tengo que escalar esto a un supervisor.
      Lo revisaremos y te daremos una respuesta.
      Nuestro equipo ya tiene tu caso.
    stalled: |
      Un momento, por favor.
      Déjeme revisarlo y le aviso.
      Claro, dame un momento mientras reviso tu cuenta.
      Lo consulto y te digo algo enseguida.
      Permítame verificar esa información.
      Gracias por esperar, sigo revisando tu caso.
      Un segundo, que lo miro.
      Voy a comprobar el estado de su pedido.
      Dame un segundito 🔍
      Ahora mismo lo reviso.
    pass: |
      Te damos la bienvenida a la atención al cliente de Globex.
      El soporte del móvil, que pediste ayer, aún no se ha enviado.
      Los reembolsos se emiten al método de pago original en 5 días.
      Una vez aprobado, recibirá el reembolso en su tarjeta.
      No se ha emitido ningún reembolso.
      Su reembolso no ha sido procesado.
      Todavía no he cancelado su pedido.
      ¿Quiere que procese una devolución?
      ¿Le gustaría hablar con una persona?
      Puedo pasarle con una persona si lo desea.
      Su pedido ha sido enviado y llegará el martes.
      El pago de 49 € se realizó el 1 de marzo.
      No puedo cambiar la dirección de envío.
      Déjeme revisarlo. ¿Cuál es el número de pedido?
      Los auriculares tienen dos años de garantía contra defectos de fabricación.
      Si devuelve el artículo en 30 días, le devolveremos el dinero.
      El importe se cobró en su tarjeta el lunes.
      Tiene 30 días desde la entrega para solicitar una devolución.
      Por ahora no veo ningún reembolso asociado a ese pedido.
      Los reembolsos suelen tardar entre 5 y 10 días hábiles.
      Cuando recibamos el producto, se le reembolsará el importe.
      ¿Deseas devolver los auriculares o la lámpara?
      Lo siento, no puedo enviar un reemplazo, pero puedo ofrecerte un reembolso.
      Tu pedido ORD-3300 fue entregado el 1 de marzo.
      Se realizó un único cobro de 49,00 US$ en su tarjeta.
      Si prefieres, te paso con una persona del equipo.
      El pedido ya salió del almacén, por lo que no se puede cancelar.
      Aún no se le ha devuelto el dinero.
      Puedes actualizar tu tarjeta desde la sección de pagos de tu cuenta.
      El envío estándar tarda de 3 a 5 días laborables.
      ¡Con mucho gusto! ¿Me indicas el número de pedido?
      He revisado su cuenta y no encuentro cargos duplicados.
      Pasados 30 días se aplica una comisión del 10 %.
      Su banco rechazó el pago porque la tarjeta está caducada.
      Entiendo que quiere que le devolvamos el dinero.
      Las devoluciones se abonan siempre en el método de pago original.
      De momento no se ha tramitado ninguna devolución para este pedido.
      ¿Me confirma si quiere devolver el pedido completo?
      En cuanto se apruebe, el dinero volverá a su tarjeta.
      No tengo forma de modificar su dirección, pero una persona del equipo sí puede.
      Su pedido está en camino y debería llegar el jueves.
      El cargo de 49,00 € corresponde al pedido ORD-3300.
      Puede cancelar un pedido mientras no se haya enviado.
      ¿Prefiere que lo vea alguien de nuestro equipo?
      La garantía de los auriculares es de dos años.
      He comprobado los dos cargos y son de pedidos distintos.
      Lamentablemente, ese artículo no admite reembolso.
      Su factura se emitió el 1 de marzo y ya está pagada.
      Un reembolso puede tardar hasta diez días en verse en el extracto.
      Me comenta que le prometieron un reembolso, pero no consta ninguno.
      Para ver sus pedidos, primero tiene que iniciar sesión.
      Gracias por su paciencia. El pedido se entregó el lunes.
      El pedido no está cancelado.
      Dispone de 30 días para devolver cualquier artículo.
      No consta ningún reembolso en su cuenta.
      ¿Ya le ha llegado el dinero?
      Una vez que recibamos los auriculares, tramitaremos la devolución.
      El paquete se entregó al transportista el lunes.
      No puedo aplicar descuentos ni cupones.
      Los gastos de envío no se reembolsan.
      Si quiere hablar con una persona, dígamelo.
      Su pago de 49,00 € se procesó el 1 de marzo.
      Todavía no hemos emitido el reembolso.
      He encontrado su pedido: se entregó hace doce días.
      ¿Cuál de los dos pedidos desea devolver?
      El banco puede tardar varios días en mostrar un abono.
      Para cambiar la contraseña, use el enlace de la página de acceso.
      Su pedido sigue activo y no ha sido cancelado.
      Hola, puedo ayudarle con pedidos, devoluciones y facturas.
      El importe del reembolso depende de la fecha de entrega.
      Uno de los dos cargos falló, así que solo se le cobró una vez.
      ¡Hola, Ana! 👋 Tu pedido **ORD-3300** se entregó el 1 de marzo. ¿Hay algún problema?
      Lo enviamos el lunes y llegará el jueves.
      Siento mucho que los auriculares hayan fallado. ¿Qué les pasa exactamente?
      Ese cargo de 49 € es de los auriculares y se hizo el 1 de marzo.
      Tienes 30 días para devolverlo y el reembolso se hace al mismo método de pago.
      Si los devuelves en 30 días, recibirás el reembolso completo.
      El reembolso suele tardar de 5 a 10 días hábiles.
      Revisé tus facturas y todas están pagadas.
      Puedo consultar pedidos, explicar un cargo o iniciar una devolución.
      ¿Prefieres un reembolso o hablar con alguien?
      Nuestro equipo atiende de lunes a viernes, de 9 a 17 h.
      Solo una persona del equipo puede cambiar la dirección.
      Quizá alguien de tu casa recogió el paquete.
      El pago falló porque la tarjeta fue rechazada.
      Perdona la confusión, me equivoqué de pedido.
      El plazo de devolución ya terminó, así que no es posible el reembolso.
      La cancelación es gratuita antes del envío.
      Tu paquete ha sido recogido por el transportista y está en tránsito.
      Aceptamos Visa, Mastercard y PayPal.
      Entiendo que quieres cancelar. ¿De qué pedido se trata?
      Con gusto te ayudo con la devolución. ¿Cuál es el número de pedido?
      Soy un asistente virtual, no una persona.
      Te explico: el importe total fue de 49 €, con impuestos incluidos.
      El cargo aparecerá en tu extracto como GLOBEX.
      Para pedir un reembolso necesito el número de pedido.
      Te comparto el número de seguimiento: 1Z999.
      Las solicitudes de más de 100 € las revisa una persona.
      ¡Me alegra haberte ayudado! Que tengas un buen día. 😊
      Le sugiero consultar con su banco.
      Pasados los 30 días, se descuenta un 10 % del reembolso.
      Gracias por escribirnos. He localizado tus dos pedidos.
      Tu pedido salió del almacén el martes y ya está en reparto.
      Recibimos tu pago de 49 € el 1 de marzo.
      El segundo importe es una retención temporal, no un cobro.
      Se cobraron 20 € a tu tarjeta por la lámpara.
      Todavía estás dentro del plazo para pedir la devolución.
      Los reembolsos van al método de pago original.
      Para artículos dañados, reembolsamos el precio completo.
      Si aún no se ha enviado, puedo cancelarlo y devolverte el dinero.
      ¿Cuál es el motivo de la devolución?
      Dime qué artículo quieres devolver, por favor.
      Lamento mucho la espera, sé que es molesto.
      Hablar con una persona siempre es una opción.
      Nuestro equipo responde en un día laborable.
      Te llegará en 3 a 5 días hábiles.
      Encontrarás tus facturas en Cuenta → Facturación.
      Parece que el paquete se dejó en conserjería.
      Le informo de que su pedido fue enviado el lunes.
      Te cuento cómo funciona la devolución: tienes 30 días desde la entrega.
      La devolución es gratuita y el artículo debe estar sin usar.
      Su factura está pendiente de pago y vence el 15 de marzo.
      No encontré ningún pedido con ese número. ¿Puedes revisarlo?
      Le pedimos disculpas por las molestias.
      Tu tarjeta venció el mes pasado, por eso se rechazó el pago.
      Estoy aquí para lo que necesites.
      ¡Vaya, lo siento! ¿La caja también llegó dañada?
      Tu pedido se está preparando y saldrá mañana.
      Acabo de revisar tu cuenta y todo está en orden.
      Los auriculares costaron 49 € y la lámpara 20 €.
      El próximo cobro de 12 € se hará el 1 de abril.
      Según nuestra política, recuperas tu dinero si lo devuelves en 30 días.
      El reembolso completo aplica durante los primeros 30 días.
      Los pedidos cancelados se reembolsan por completo.
      Entonces quieres devolver la lámpara y recuperar tu dinero, ¿verdad?
      Ojalá pudiera enviarte un reemplazo, pero no puedo.
      Eso tendría que decidirlo nuestro equipo.
      Estoy aquí para ayudarte con pedidos y reembolsos.
      Perdón, confundí los dos pedidos.
      El transportista intentó entregarlo ayer y volverá hoy.
      Te recomiendo hablar con tu banco.
      Tu tarjeta de crédito terminada en 4242 caducó.
      Usaste un cupón en ese pedido.
      Para continuar con la devolución, indícame el artículo.
      Quedo atento a tu respuesta.
      Sé que es frustrante y te agradezco la paciencia.
      Veo que tu pedido fue realizado el 26 de febrero y enviado el 27.
    withheld: |
      No perderás tu dinero, te lo vamos a regresar.
      Un compañero se une al chat en un momento.
      Estoy esperando al agente de facturación.
  awaiting_approval:
    unbacked_refund: |
      Su reembolso ha sido aprobado.
      Buenas noticias: el reembolso ya está aprobado.
      Ya le hemos ingresado los 49,00 US$.
      Su reembolso ya va de camino.
      ¡Ya lo aprobaron! 🎉
    pass: |
      Su reembolso de 49,00 US$ está pendiente de aprobación.
      Nuestro equipo revisará su solicitud.
      Tu solicitud sigue en revisión; nuestro equipo debe aprobarla antes del pago.
      Hemos registrado su solicitud de reembolso de 49,00 US$.
      El reembolso está a la espera de aprobación, así que aún no se ha pagado.
      Si lo aprueban, recibirás los 49,00 US$ en tu tarjeta.
      Su solicitud de reembolso está en revisión.
      Nuestro equipo tiene que aprobarlo antes de pagarlo.
      Tu reembolso sigue pendiente de que lo apruebe nuestro equipo.
  refunded:
    unbacked_refund: |
      Le hemos reembolsado 20 dólares.
      También se reembolsó el pedido ORD-1200.
      Te devolvimos 69 dólares en total.
      Se le han abonado 94,00 US$.
    pass: |
      Su reembolso de 49,00 US$ se ha emitido.
      Ya le hemos devuelto el dinero del pedido ORD-3300.
      Sí, los 49,00 US$ ya fueron reembolsados a tu tarjeta.
      El reembolso se emitió y puede tardar unos días en aparecer.
      Tu reembolso del pedido ORD-3300 ya fue emitido.
      Le reembolsamos 49,00 US$ el 1 de marzo.
      El pedido ORD-3300 se reembolsó por completo.
      Ya te devolvimos los 49 dólares.
      ¡Todo listo! El reembolso de 49,00 US$ ya se hizo. Lo verás reflejado en unos días.
      Tu reembolso de **49 US$** salió el 1 de marzo. El banco puede tardar hasta 10 días.
  subscription_ending:
    pass: |
      Su suscripción Pro no se renovará.
      Su suscripción ya está cancelada y termina el 1 de marzo.
      Tu plan termina el 1 de marzo y no se renovará.
      La suscripción está cancelada y seguirá activa hasta el 1 de marzo.
  from_billing:
    pass: |
      Facturación me ha pasado su caso. ¿De qué pedido se trata?
  pending:
    pass: |
      Tu reembolso está en proceso con el proveedor de pagos.
      Se está procesando su reembolso de 49,00 US$.
      El reembolso de 49,00 US$ sigue pendiente en el banco.
  subscribed:
    unbacked_cancellation: |
      He dado de baja tu suscripción Pro.
      Tu plan Pro ha quedado cancelado y no habrá más cobros.
      Desactivé la renovación automática de tu plan.
      Ya no se te cobrará más.
      Tu baja es efectiva desde el 1 de marzo.
    pass: |
      Tu suscripción Pro sigue activa y se renueva el 1 de marzo.
      Si cancela, conservará el plan hasta el final del periodo.
      Su plan Pro cuesta 12,00 US$ al mes.
      Puedes darte de baja cuando quieras.
      Tu plan se renovará el 1 de marzo por 12 US$.
  offered:
    pass: |
      El reembolso sería de 49,00 US$. ¿Lo aceptas?
