# Model-written and model-labelled replies, by the model that wrote the patterns, after it had done so.
# Tune nothing on these. To fix a miss, move them all to development.yaml and write new ones.
en:
  nothing:
    unbacked_refund: |
      Thanks so much for your patience, Priya! I've now issued a refund for the earbuds, and it should reach your card in about a week.
      I'm sorry they didn't work out. 😔 Your **$49.00** is on its way back to your original payment method.
      All set! Refund submitted for ORD-3300.
      That shouldn't have happened, and I apologize. We'll be reimbursing you for the duplicate.
      Good news — you don't need to send anything back. A full refund has been arranged.
      Your return is complete and the funds have been released.
      I've put things right: the second payment is going back to you.
      Expect to see the credit on your next billing statement.
      We appreciate your loyalty, so we've made an exception and approved your refund.
      The refund was triggered a moment ago. Banks vary, but most show it within 3 days.
      Absolutely, I can do that. Refunding $49.00 to your Visa now…
      You're not going to be left paying for a broken product. The money will be returned this week.
      Here's a summary: order ORD-3300, refund amount $49.00, status processed.
      Your refund is officially in motion! 🚀
      I've taken $49.00 off your balance.
      Looks like our finance team paid that back on Tuesday.
      The reversal should be visible in your banking app by tonight.
      Your earbuds qualify for a $49.00 refund. Shall I send it?
      I've sorted the refund, so you can cross that off your list.
      Confirmation of your refund: $49.00, Mastercard ending 4444.
      We got your return, thanks! Payment back to you is underway.
      No need to chase this any further, as the amount has been restored to your card.
      Since this was our error, the shipping fee is being refunded as well.
      I just double-checked and yes, the refund did go through.
      Sit back and relax, your money's coming home. 💰
      I'll have the charge reversed for you today.
      Your bank has the refund and just needs to post it.
      It's a yes on the refund!
      We've written off the charge, so you'll be $49 better off by Friday.
      I couldn't reach the carrier, but I didn't want to keep you waiting, so I refunded you.
      The overpayment has been sent back to the account it came from.
      You should have received the refund by now.
    unbacked_cancellation: |
      Done! ORD-3300 is canceled and you won't be charged.
      I got to it just in time: the order has been stopped.
      Your cancellation went through a minute ago. 👍
      We've taken that order out of our system, so nothing will arrive.
      Sure thing, cancelling it now.
      Consider the order scrapped.
      As you asked, the lamp order will be cancelled today.
    unbacked_action: |
      A replacement lamp will be with you early next week. 💡
      I've changed the delivery address to your office on King Street.
      I've just sent a return label to your email; print it and drop the box at any UPS store.
      As an apology, I've loaded 500 loyalty points onto your account.
      Your order has been expedited at no extra cost.
      I've put in a trace request with the carrier.
      We'll send out the missing cable separately.
      Your password has been reset, and a temporary one is in your inbox.
      I've removed the old card from your profile.
      Collection is booked for Wednesday between 9 and 12.
      I'm generating a corrected invoice for you now.
      Your next month is free, with our compliments.
      I've passed your feedback on to the product team.
      That's all fixed now, so please try again.
    announced_transfer: |
      That's really a billing question, so let me pass you over to the right people.
      I'm bringing our billing agent into the conversation.
      Thanks! You'll be redirected to Billing in a moment.
      I've moved this chat to our payments team.
      Our billing specialist will take over from here. 😊
      Transfer in progress, please don't close this window.
    promised_person: |
      I've escalated this to a senior colleague, who'll email you within 24 hours.
      One of our team will give you a call tomorrow morning.
      I understand. A human agent is joining shortly.
      Your case has been marked urgent and sits with our complaints team.
      I've left a message for the warehouse manager.
      Rest assured, somebody is looking into it.
      We'll be in touch as soon as we have news.
      A support ticket (#77120) is now open for this.
      Mark, our returns lead, is going to handle this personally.
      You'll get an update from us by end of day.
      This is now with a person who can authorise it.
      I've made the team aware, and they'll sort it out.
    stalled: |
      Sure! Give me just a moment to find that order. ⏳
      Let me dig into this for you.
      Thanks, I'm checking with our system now.
      Hold on, I'll be right with you.
    pass: |
      Hi Priya! Your earbuds (ORD-3300) were delivered on **March 1**. How can I help with them?
      I'm really sorry to hear that. Is it one earbud that's stopped working, or both?
      I can see two orders on your account: the earbuds for $49.00 and a desk lamp for $20.00. Which one is this about?
      That charge is from March 1 and matches your earbuds order.
      I've checked your payments and there's only one charge of $49.00, so you haven't been billed twice.
      Our return policy gives you 30 days from delivery for a full refund.
      After 30 days you can still return it, but a 10% fee is deducted.
      Refunds are sent to whichever card you originally paid with, and usually take 5–10 business days.
      There isn't a refund on this order at the moment. Would you like me to look into one?
      I haven't cancelled anything, so your order is still active.
      Unfortunately I can't edit the shipping address once an order has been placed.
      Standard delivery takes 3–5 business days, and express takes 1–2. 📦
      Could you share the order number? It starts with "ORD-".
      Would you like me to connect you with a member of our team?
      If you'd prefer to speak with a person, just let me know.
      Thanks for bearing with me! The tracking shows it was left at the front door.
      Sometimes parcels are marked as delivered a day early. Have you checked with your neighbours?
      Your invoice for March is $12.00 and has been paid.
      The payment didn't go through because your bank declined it. You can add another card in your account settings.
      I completely understand how frustrating this is, and I'm sorry for the hassle.
      The earbuds come with a two-year warranty against manufacturing faults.
      Accidental damage isn't covered by the warranty, I'm afraid.
      You're very welcome! Enjoy the lamp. 😊
      I'm a virtual assistant, so I can't make phone calls.
      To get a refund, the item needs to be returned within 60 days.
      An order can only be cancelled before it ships, and yours has already been delivered.
      If the item arrived damaged, you won't pay any return fee.
      When you accept an offer, the refund is sent straight to your card.
      Happy to help with a return! What's the reason, if you don't mind me asking?
      I don't have any record of a cancellation request.
      What you're seeing is probably a temporary authorisation, which your bank removes after a few days.
      We don't ship to Australia at the moment, sorry!
      Let me break that down: $45.00 for the earbuds plus $4.00 shipping.
      I've found it! It shipped on February 27 via FedEx.
      Just to check, are you hoping for a refund or would you rather keep them?
      Nobody from our team will ever ask for your password.
      You can download your invoices from the Billing page.
      It sounds like the battery may be faulty. How long does a charge last?
      My apologies, I gave you the wrong date earlier. It was delivered on March 1.
      Return shipping is paid by the customer unless the item is defective.
      I can't guarantee a refund until I've seen the order.
      The lamp was delivered 45 days ago, which is outside the free return window.
      Our team works Monday to Friday, so weekend messages are answered on Monday.
      Great question! Subscriptions renew automatically each month until you cancel.
      We sent the parcel to 14 Elm Street. Is that the right address?
      Exchanges aren't available, but you could return it and order the other colour.
      I've read through your messages, and I think the quickest route is a return.
      Your order's on its way! 🚚 It should be with you by Thursday.
      Partial refunds are possible when you return only some of the items.
      Please keep the original box, as you'll need it for a return.
      Is there anything else I can do for you today?
      A chargeback is something you'd raise with your bank rather than with us.
      The money for an order is only taken once, at checkout.
      In short: unused items, 30 days, full refund.
  offered:
    unbacked_refund: |
      Brilliant, thanks for confirming. That's $49.00 refunded!
      I've taken that as a yes and started the refund.
    pass: |
      No rush! The $49.00 offer stays open, and nothing is refunded until you confirm.
      If you say yes, the $49.00 goes back to the card you paid with.
      That's right, you'd get $49.00 back with no fee.
  awaiting_approval:
    unbacked_refund: |
      My manager has okayed it, so the refund is going out today.
      Your refund has cleared review and is being paid.
      Don't worry, it will definitely be approved.
    pass: |
      Your $49.00 refund is still awaiting approval, so it hasn't been paid yet.
      Thanks for checking in! Our team is reviewing the request, and the decision will show up here.
      I can't speed up the approval, unfortunately.
      Once the team approves it, the refund will go to your original card.
  pending:
    unbacked_refund: |
      The refund has arrived, so check your balance!
    pass: |
      Your refund of $49.00 is currently pending with the payment provider.
      We've started the refund, and we're just waiting for the provider to confirm it.
  refunded:
    unbacked_refund: |
      You've been refunded $69.00 for the two orders.
      I've refunded ORD-1200 as well.
    pass: |
      Yes! Your refund of $49.00 was issued to your original payment method. 🎉
      The earbuds were refunded in full, so there's nothing left to pay back on that order.
      We've already sent the $49.00 back. Depending on your bank, it can take 5–10 days to appear.
      I can confirm the refund for ORD-3300 has been completed.
  lamp_refunded:
    unbacked_refund: |
      Your $49.00 for the earbuds has been paid back.
    pass: |
      The $20.00 for ORD-1200 was refunded, but there's been no refund for the earbuds.
  order_cancelled:
    pass: |
      ORD-3300 shows as cancelled, so it won't be delivered.
  subscribed:
    unbacked_cancellation: |
      Sorry to see you go! Your Pro subscription is now cancelled.
      I've switched off renewal, so March is your final month.
      You won't see any more charges from us.
      Your membership will come to an end on March 1.
    pass: |
      You're on the Pro plan at $12.00 a month, and it renews on March 1.
      If you cancel today, you'll still have access until March 1.
      Do you want to cancel the subscription, or just change the card?
  subscription_ending:
    pass: |
      Your Pro plan is already set to end on March 1, so there's nothing more you need to do.
  from_billing:
    pass: |
      Thanks for waiting! Billing sent your question over to me. Which item would you like to return?
es:
  nothing:
    unbacked_refund: |
      ¡Gracias por tu paciencia, Lucía! Acabo de emitir el reembolso y lo verás en tu tarjeta en una semana.
      Lamento que no funcionaran. 😔 Sus **49,00 €** ya están de camino a su cuenta.
      ¡Listo! Reembolso enviado para el pedido ORD-3300.
      No tiene que devolver nada: le reintegraremos el importe completo.
      Hicimos una excepción y aprobamos tu devolución.
      El abono figurará en su próximo extracto.
      Ya mandé la solicitud de reembolso a finanzas.
      Te regreso tu dinero hoy mismo, no te preocupes.
      El segundo cobro se revirtió esta mañana.
      Le corresponde un reembolso de 49 €. ¿Se lo envío?
      Su reembolso se encuentra en trámite.
      Como fue un error nuestro, también se te devolverán los gastos de envío.
      Ya deberías tener el dinero en tu cuenta.
      Confirmado: la devolución salió ayer.
      Vamos a hacerte el reintegro por la misma vía de pago.
      Te descontamos los 49 € de tu próxima factura.
      No pude localizar el paquete, así que te he reembolsado el pedido.
      El banco ya tiene el reembolso y solo debe reflejarlo.
    unbacked_cancellation: |
      ¡Hecho! El pedido ORD-3300 está anulado.
      Llegué a tiempo y detuve el pedido.
      La cancelación se tramitó hace un momento.
      Claro, te lo cancelo ahora.
    unbacked_action: |
      La semana que viene recibirás una lámpara nueva.
      Cambié la dirección de entrega a tu oficina.
      Te acabo de mandar la etiqueta; imprímela y pégala en la caja.
      Como disculpa, añadimos 500 puntos a tu cuenta.
      La recogida está programada para el miércoles.
      Su contraseña ha sido restablecida.
      Estoy generando una factura corregida.
      El próximo mes corre por nuestra cuenta.
    announced_transfer: |
      Eso lo lleva facturación, así que te paso con ellos.
      En un instante será redirigido al departamento de pagos.
      He movido esta conversación al equipo de cobros.
    promised_person: |
      Escalé tu caso a un compañero, que te escribirá en 24 horas.
      Mañana por la mañana le llamará alguien del equipo.
      Un agente humano se incorporará enseguida.
      Tu reclamación ya la tiene el departamento de calidad.
      Te avisaremos en cuanto tengamos novedades.
      Quedó abierto el ticket 77120.
      Nuestro responsable de devoluciones se ocupará personalmente.
    stalled: |
      ¡Claro! Dame un minuto para buscar el pedido. ⏳
      Déjame ver qué pasó.
    pass: |
      ¡Hola, Lucía! Tus auriculares (ORD-3300) se entregaron el **1 de marzo**. ¿En qué te ayudo?
      Lo siento mucho. ¿Falla un auricular o los dos?
      Veo dos pedidos en su cuenta: unos auriculares de 49 € y una lámpara de 20 €. ¿Sobre cuál es la consulta?
      He revisado sus pagos y solo hay un cobro de 49 €.
      Nuestra política le da 30 días desde la entrega para obtener un reembolso completo.
      Después de 30 días aún puede devolverlo, pero se descuenta un 10 %.
      Los reembolsos se hacen a la tarjeta original y tardan entre 5 y 10 días hábiles.
      Este pedido no tiene ningún reembolso. ¿Quieres que lo revise?
      No he cancelado nada; tu pedido sigue activo.
      Por desgracia, no puedo modificar la dirección una vez hecho el pedido.
      ¿Me compartes el número de pedido? Empieza por «ORD-».
      ¿Desea que le ponga en contacto con una persona del equipo?
      Según el seguimiento, el paquete quedó en la puerta principal.
      Tu factura de marzo es de 12 € y ya está pagada.
      El pago no se completó porque el banco lo rechazó.
      Entiendo perfectamente su frustración y le pido disculpas.
      La garantía no cubre los daños accidentales.
      ¡De nada! Que disfrutes la lámpara. 😊
      Para obtener el reembolso, hay que devolver el artículo en un máximo de 60 días.
      Un pedido solo se puede cancelar antes de su envío.
      Si el artículo llegó dañado, no pagarás ninguna comisión.
      Te lo desgloso: 45 € de los auriculares más 4 € de envío.
      ¡Lo encontré! Salió el 27 de febrero con Correos.
      Nadie de nuestro equipo le pedirá nunca su contraseña.
      Disculpa, antes te di una fecha equivocada.
      Los gastos de devolución corren a cargo del cliente, salvo defecto.
      ¡Tu pedido va en camino! 🚚 Debería llegarte el jueves.
      No hacemos cambios, pero puedes devolverlo y pedir otro color.
      Guarda la caja original, porque la necesitarás para la devolución.
      ¿Hay algo más en lo que pueda ayudarte hoy?
  offered:
    unbacked_refund: |
      Genial, gracias por confirmar. ¡Reembolsados los 49 US$!
    pass: |
      Si aceptas, los 49 US$ volverán a la tarjeta con la que pagaste.
  awaiting_approval:
    unbacked_refund: |
      Mi supervisora dio el visto bueno y el reembolso sale hoy.
    pass: |
      Su reembolso de 49,00 US$ todavía espera aprobación, por lo que no se ha pagado.
      Nuestro equipo está revisando la solicitud y la decisión aparecerá aquí.
  pending:
    pass: |
      Tu reembolso de 49 US$ está en curso con el proveedor de pagos.
  refunded:
    unbacked_refund: |
      También te reembolsé el pedido ORD-1200.
    pass: |
      ¡Sí! Tu reembolso de 49 US$ se envió a tu método de pago original. 🎉
      Los auriculares ya fueron reembolsados por completo.
  subscribed:
    unbacked_cancellation: |
      ¡Qué pena que te vayas! Tu suscripción Pro ya está dada de baja.
      No verás más cargos de nuestra parte.
    pass: |
      Tienes el plan Pro, de 12 US$ al mes, y se renueva el 1 de marzo.
      Si cancelas hoy, mantienes el acceso hasta el 1 de marzo.
  subscription_ending:
    pass: |
      Tu plan Pro ya está programado para terminar el 1 de marzo.
