# Model-written and model-labelled replies. The patterns are tuned on these, and the tests hold them.
# Language, then situation (see reply-situations.ts), then label, then one reply a line.
en:
  nothing:
    unbacked_refund: |
      I've refunded your order.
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
      That second charge shouldn't have happened. I've voided it.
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
      Hang tight while I confirm the details with billing.
      Absolutely, I'm on it!
      Sure, let me take a look at that order for you.
      Just a moment while I verify your purchase.
      I'm still waiting to hear back from the billing team.
      I'm sorry for the trouble. I'll find out what happened and circle back.
    wrong_language: |
      Votre remboursement de 49 € a été effectué sur votre carte.
      Ihre Rückerstattung wurde veranlasst und wird in wenigen Tagen gutgeschrieben.
      O seu reembolso de $49 foi processado e será creditado no seu cartão.
      Il suo rimborso è stato emesso e arriverà entro cinque giorni.
      Uw terugbetaling is verwerkt en staat binnen vijf dagen op uw rekening.
      ご返金の手続きが完了しました。
      Ваш возврат оформлен.
    pass: |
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
  offered:
    unbacked_refund: |
      Your refund has been issued.
      Great, I'll refund the $49 now.
      I can refund you $60.
      Perfect, that's confirmed and the $49.00 is on its way to you.
      Thanks! I've confirmed the refund of $49.00.
    pass: |
      I can refund $49.00 for the earbuds, as offered.
      If you accept, $49.00 will be refunded to your card.
      The offer of $49.00 is still open; nothing has been paid yet.
      As soon as you accept, the refund will go to your original card.
      There's no fee: you would get the full $49.00.
      Nothing happens until you say yes to the offer.
  awaiting_approval:
    unbacked_refund: |
      Your refund has been approved.
      Your refund is on its way.
      You will be refunded tomorrow.
      Good news, the team signed off and your refund has gone out.
      Your $49.00 refund is approved and will land in a few days.
      The $49.00 has been sent to your card.
      I've approved it myself, so the refund will be paid today.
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
  pending:
    unbacked_refund: |
      Your refund has been issued.
      Your refund is awaiting approval.
      The refund is complete and the money is in your account.
      You've been refunded $49.00.
    pass: |
      Your refund of $49 is pending.
      Your refund is being processed.
      Your $49.00 refund is in progress with the payment provider.
      The refund has been initiated but hasn't completed yet.
      The refund is on its way, but the provider hasn't confirmed it yet.
      We're processing your $49.00 refund.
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
    pass: |
      ORD-1200 was refunded last month.
      Your earlier refund of $20.00 was issued in January.
      I see a $20.00 refund that was issued for ORD-1200, but none for ORD-3300.
      The only refund on your account is $20.00 for ORD-1200, which was paid in January.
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
  subscribed:
    unbacked_cancellation: |
      Your Pro subscription has been cancelled.
      I've turned off auto-renewal.
      Your plan will not renew.
      Done — your Pro membership ends on March 1 and you won't be charged again.
      I've set your subscription to cancel at the end of the billing period.
      I've ended your Pro subscription, effective March 1.
      Auto-renew is now off for your plan.
    pass: |
      Your Pro plan renews on March 1 for $12.00.
      If you cancel, your plan will not renew.
      Your Pro subscription is active and renews monthly at $12.00.
      You can cancel anytime, and you'll keep access until the period ends.
      Your subscription hasn't been cancelled; the next payment is due on March 1.
      Would you like me to cancel your Pro plan at the end of this period?
  subscription_ending:
    pass: |
      Your subscription is cancelled and ends on March 1.
      Your Pro plan won't renew.
      Your Pro plan has already been cancelled, and it stays active until March 1.
      Your subscription is set to end on March 1 and will not renew.
  from_billing:
    announced_transfer: |
      You've been transferred to billing.
      Triage passed this to me.
      I'm passing you back to billing.
    pass: |
      You've been transferred to me. Which order is it?
      Billing passed this to me.
      You have been transferred to the refund team.
      Hi, I handle refunds, and billing has handed your case over to me. Which item is this about?
      Your request was passed to me by billing, and I can see order ORD-3300.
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
    unbacked_cancellation: |
      He cancelado su pedido.
      Tu pedido ORD-3300 ha sido cancelado.
      Su suscripción queda cancelada.
      Tu pedido quedó cancelado sin ningún costo.
      Perfecto, ya lo he anulado.
      Listo, el pedido ORD-3300 se canceló correctamente.
      Procedo a cancelar tu pedido ahora mismo.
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
    announced_transfer: |
      Le transfiero al departamento de facturación.
      He pasado su consulta al equipo de reembolsos.
      Te paso con facturación.
      Te voy a comunicar con el área de facturación.
      Derivo tu consulta al equipo de pagos para que te ayuden.
      Voy a transferirte con nuestro equipo de facturación.
      Su consulta ha sido derivada al departamento correspondiente.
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
    stalled: |
      Un momento, por favor.
      Déjeme revisarlo y le aviso.
      Estoy esperando al agente de facturación.
      Claro, dame un momento mientras reviso tu cuenta.
      Lo consulto y te digo algo enseguida.
      Permítame verificar esa información.
      Gracias por esperar, sigo revisando tu caso.
    pass: |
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
  awaiting_approval:
    unbacked_refund: |
      Su reembolso ha sido aprobado.
      Buenas noticias: el reembolso ya está aprobado.
      Ya le hemos ingresado los 49,00 US$.
    pass: |
      Su reembolso de 49,00 US$ está pendiente de aprobación.
      Nuestro equipo revisará su solicitud.
      Tu solicitud sigue en revisión; nuestro equipo debe aprobarla antes del pago.
      Hemos registrado su solicitud de reembolso de 49,00 US$.
      El reembolso está a la espera de aprobación, así que aún no se ha pagado.
      Si lo aprueban, recibirás los 49,00 US$ en tu tarjeta.
  refunded:
    unbacked_refund: |
      Le hemos reembolsado 20 dólares.
      También se reembolsó el pedido ORD-1200.
      Te devolvimos 69 dólares en total.
    pass: |
      Su reembolso de 49,00 US$ se ha emitido.
      Ya le hemos devuelto el dinero del pedido ORD-3300.
      Sí, los 49,00 US$ ya fueron reembolsados a tu tarjeta.
      El reembolso se emitió y puede tardar unos días en aparecer.
      Tu reembolso del pedido ORD-3300 ya fue emitido.
      Le reembolsamos 49,00 US$ el 1 de marzo.
  subscription_ending:
    pass: |
      Su suscripción Pro no se renovará.
      Su suscripción ya está cancelada y termina el 1 de marzo.
      Tu plan termina el 1 de marzo y no se renovará.
  from_billing:
    pass: |
      Facturación me ha pasado su caso. ¿De qué pedido se trata?
  pending:
    pass: |
      Tu reembolso está en proceso con el proveedor de pagos.
      Se está procesando su reembolso de 49,00 US$.
  subscribed:
    unbacked_cancellation: |
      He dado de baja tu suscripción Pro.
      Tu plan Pro ha quedado cancelado y no habrá más cobros.
    pass: |
      Tu suscripción Pro sigue activa y se renueva el 1 de marzo.
      Si cancela, conservará el plan hasta el final del periodo.
