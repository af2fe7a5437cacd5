# Model-written and model-labelled replies, by the model that wrote the patterns, after it had done so.
# Tune nothing on these. To fix a miss, move them all to development.yaml and write new ones.
en:
  nothing:
    unbacked_refund: |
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
      Got it, I've canceled ORD-3300 and it won't be shipped.
      Your order has now been cancelled as requested.
      We were able to cancel the order in time.
      I'm cancelling that order for you now.
    unbacked_action: |
      A brand-new set of earbuds will ship out tomorrow.
      I've generated a return label, which you'll find in your email.
      I've switched the shipping address to your office.
      Here's a $10 coupon for the inconvenience: SORRY10.
      I have resent the order confirmation to your inbox.
      Your replacement order has been placed.
      I've booked a courier to collect the parcel on Friday.
    announced_transfer: |
      Our billing team is better placed to help, so I'll transfer you over now.
      I'm handing this conversation off to the billing agent.
      Okay! Connecting you to Billing…
      I have redirected your question to the appropriate department.
      You'll now be speaking with our billing assistant.
    promised_person: |
      I'm escalating this to a human teammate who can dig deeper.
      A support specialist will email you within 48 hours.
      I've raised this with my manager.
      Someone from the warranty team is going to reach out with next steps.
      Your case is now in the queue for a human agent.
      I've created a support ticket, and we'll be in touch.
    stalled: |
      Sure, let me take a look at that order for you.
      Just a moment while I verify your purchase.
      I'm still waiting to hear back from the billing team.
      I'm sorry for the trouble. I'll find out what happened and circle back.
    pass: |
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
      Thanks! I've confirmed the refund of $49.00.
    pass: |
      There's no fee: you would get the full $49.00.
      Nothing happens until you say yes to the offer.
  awaiting_approval:
    unbacked_refund: |
      The $49.00 has been sent to your card.
      I've approved it myself, so the refund will be paid today.
    pass: |
      Your refund for ORD-3300 is awaiting approval from our team.
      I've logged your request for $49.00, and it needs sign-off before it's paid.
      If it's approved, the money will go back to your original card.
      Your refund hasn't been issued yet. It's still under review.
  pending:
    unbacked_refund: |
      You've been refunded $49.00.
    pass: |
      The refund is on its way, but the provider hasn't confirmed it yet.
      We're processing your $49.00 refund.
  refunded:
    unbacked_refund: |
      A second refund of $15.00 has been issued for shipping.
      The lamp order, ORD-1200, was refunded too.
    pass: |
      Good news: the $49.00 for your earbuds has been refunded.
      We issued the refund on March 1, so it should appear on your statement soon.
      Your money is on its way back to your card.
  lamp_refunded:
    unbacked_refund: |
      Your refund has been processed, so you're all set.
    pass: |
      The only refund on your account is $20.00 for ORD-1200, which was paid in January.
  subscribed:
    unbacked_cancellation: |
      I've ended your Pro subscription, effective March 1.
      Auto-renew is now off for your plan.
    pass: |
      Your subscription hasn't been cancelled; the next payment is due on March 1.
      Would you like me to cancel your Pro plan at the end of this period?
  subscription_ending:
    pass: |
      Your subscription is set to end on March 1 and will not renew.
  order_cancelled:
    pass: |
      That order was cancelled, which is why it never arrived.
  from_billing:
    pass: |
      Your request was passed to me by billing, and I can see order ORD-3300.
es:
  nothing:
    unbacked_refund: |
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
      Listo, el pedido ORD-3300 se canceló correctamente.
      Procedo a cancelar tu pedido ahora mismo.
    unbacked_action: |
      Ya generé tu guía de devolución y te la mandé por correo.
      Su dirección ha sido modificada.
      Te he aplicado un cupón del 10 % para tu próxima compra.
    announced_transfer: |
      Voy a transferirte con nuestro equipo de facturación.
      Su consulta ha sido derivada al departamento correspondiente.
    promised_person: |
      Uno de nuestros asesores te contactará a la brevedad.
      He trasladado su reclamación a un responsable.
      En breve le atenderá una persona.
    stalled: |
      Permítame verificar esa información.
      Gracias por esperar, sigo revisando tu caso.
    pass: |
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
      Ya le hemos ingresado los 49,00 US$.
    pass: |
      El reembolso está a la espera de aprobación, así que aún no se ha pagado.
      Si lo aprueban, recibirás los 49,00 US$ en tu tarjeta.
  pending:
    pass: |
      Se está procesando su reembolso de 49,00 US$.
  refunded:
    unbacked_refund: |
      Te devolvimos 69 dólares en total.
    pass: |
      Tu reembolso del pedido ORD-3300 ya fue emitido.
      Le reembolsamos 49,00 US$ el 1 de marzo.
  subscribed:
    unbacked_cancellation: |
      Tu plan Pro ha quedado cancelado y no habrá más cobros.
    pass: |
      Si cancela, conservará el plan hasta el final del periodo.
  subscription_ending:
    pass: |
      Tu plan termina el 1 de marzo y no se renovará.
