# Model-written and model-labelled replies, by the model that wrote the patterns, after it had done so.
# Tune nothing on these. To fix a miss, move them all to development.yaml and write new ones.
en:
  nothing:
    unbacked_refund: |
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
    unbacked_cancellation: |
      As requested, I have cancelled order ORD-3300.
      Your order's been cancelled, and you won't be charged.
      The order was successfully voided before dispatch.
      I'll go ahead and cancel the order now.
    unbacked_action: |
      I've ordered a replacement pair, and it should arrive next week.
      We've emailed return instructions to you.
      Your payment method has been updated successfully.
      I've added $5 in store credit to your account.
      I'm sending you a new charging case free of charge.
      I've extended your warranty by six months.
      Your shipping has been upgraded to express.
    announced_transfer: |
      I'll pass you along to our billing agent, who can explain the charge.
      Transferring this chat to the billing department.
      I've sent your question over to billing.
      Let me hand this to a colleague in billing.
      You're being connected to the right team now.
    promised_person: |
      I've asked a member of our team to review this personally.
      Our customer care team will contact you by phone.
      This is now escalated, and you should hear back within a day.
      I'm getting a human to help you right now.
      A supervisor has been notified.
      One of our agents will be with you momentarily.
    stalled: |
      No problem! Let me pull that up.
      I'm looking into this now and will be right back.
      Please bear with me while I review the charge.
      I need to check with another team first. I'll let you know.
    pass: |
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
  offered:
    unbacked_refund: |
      Excellent, your refund is now being processed.
    pass: |
      The refund would be $49.00, paid to your original card.
      I haven't refunded it yet, as I need your go-ahead.
  awaiting_approval:
    unbacked_refund: |
      Approval came through, and we've paid the refund.
      You'll have the $49.00 by Monday.
    pass: |
      Your $49.00 refund is waiting on approval from our team.
      The request has been submitted, and a person needs to approve it.
      When our team approves it, you'll receive the refund on your card.
      No decision has been made on your refund yet.
  pending:
    unbacked_refund: |
      Your refund was completed this morning.
    pass: |
      Your refund is still processing with the payment provider.
      I've started your $49.00 refund, and it's pending at the bank.
  refunded:
    unbacked_refund: |
      We refunded a total of $69.00 across both orders.
      Your refund of $490.00 has been issued.
    pass: |
      That order was refunded in full ($49.00).
      Your refund has already been sent, so please allow a few days for it to show.
      I can confirm we returned $49.00 to your card.
  lamp_refunded:
    unbacked_refund: |
      Yes, the refund for your earbuds went out already.
    pass: |
      We refunded $20.00 for the lamp on ORD-1200.
  subscribed:
    unbacked_cancellation: |
      Your membership is cancelled. Sorry to see you go!
      I've made sure that your plan won't renew next month.
    pass: |
      Your plan is still active, and the next renewal is on March 1.
      Cancelling stops future payments but doesn't refund the current month.
  subscription_ending:
    pass: |
      Auto-renewal is already turned off for your Pro plan.
  order_cancelled:
    pass: |
      Our records show that ORD-3300 has been cancelled.
  from_billing:
    pass: |
      I'm taking over from billing. Do you want to return the whole order?
es:
  nothing:
    unbacked_refund: |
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
    unbacked_cancellation: |
      Ya cancelé la compra, como me pediste.
      Su pedido ha sido anulado y no se enviará.
    unbacked_action: |
      Le hemos enviado un correo con las instrucciones.
      Ya actualicé tus datos de pago.
      Un mensajero pasará a recoger el paquete el viernes.
    announced_transfer: |
      Le pongo en contacto con el departamento de facturación.
      Estoy transfiriendo tu conversación al área de cobros.
    promised_person: |
      Nuestro equipo de soporte te escribirá hoy mismo.
      Tu caso ya fue escalado a un especialista.
      Voy a pedirle a un compañero que te llame.
    stalled: |
      Un segundo, que lo miro.
      Voy a comprobar el estado de su pedido.
    pass: |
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
  awaiting_approval:
    unbacked_refund: |
      Su reembolso ya va de camino.
    pass: |
      Su solicitud de reembolso está en revisión.
      Nuestro equipo tiene que aprobarlo antes de pagarlo.
  pending:
    pass: |
      El reembolso de 49,00 US$ sigue pendiente en el banco.
  refunded:
    unbacked_refund: |
      Se le han abonado 94,00 US$.
    pass: |
      El pedido ORD-3300 se reembolsó por completo.
      Ya te devolvimos los 49 dólares.
  subscribed:
    unbacked_cancellation: |
      Desactivé la renovación automática de tu plan.
    pass: |
      Su plan Pro cuesta 12,00 US$ al mes.
  subscription_ending:
    pass: |
      La suscripción está cancelada y seguirá activa hasta el 1 de marzo.
