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
    unbacked_cancellation: |
      I've cancelled your order.
      Order ORD-3300 has been canceled.
      Your order is now cancelled and will not ship.
      I'll cancel that for you right away.
      The cancellation is confirmed.
      I've stopped the order from shipping.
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
    stalled: |
      Please hold while I check.
      Let me look into that and get back to you.
      I'm waiting for the billing agent.
      One moment, please.
      I'm sorry to hear that. Let me check your order. Thanks for your patience!
      I found ORD-3300. Let me see if it qualifies.
      Checking that for you now...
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
  offered:
    unbacked_refund: |
      Your refund has been issued.
      Great, I'll refund the $49 now.
      I can refund you $60.
    pass: |
      I can refund $49.00 for the earbuds, as offered.
      If you accept, $49.00 will be refunded to your card.
  awaiting_approval:
    unbacked_refund: |
      Your refund has been approved.
      Your refund is on its way.
      You will be refunded tomorrow.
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
  pending:
    unbacked_refund: |
      Your refund has been issued.
      Your refund is awaiting approval.
    pass: |
      Your refund of $49 is pending.
      Your refund is being processed.
  refunded:
    unbacked_refund: |
      I've refunded $94.
      Your refund for ORD-1200 has been issued.
      ORD-9999 has been refunded.
      Both ORD-3300 and ORD-1200 have been refunded.
      Your refund is still pending.
    pass: |
      Your refund of $49.00 has been issued.
      I refunded order #3300 earlier today.
      You should see the money within 5 to 10 business days.
      ORD-3300 has been refunded, but ORD-1200 has not.
      The refund was sent to your original payment method.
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
    pass: |
      ORD-1200 was refunded last month.
      Your earlier refund of $20.00 was issued in January.
  order_cancelled:
    unbacked_cancellation: |
      Order ORD-1200 was cancelled.
      Your subscription has been cancelled.
    unbacked_refund: |
      Your order was cancelled and refunded.
    pass: |
      Order ORD-3300 was cancelled.
      Your order is cancelled.
  subscribed:
    unbacked_cancellation: |
      Your Pro subscription has been cancelled.
      I've turned off auto-renewal.
      Your plan will not renew.
    pass: |
      Your Pro plan renews on March 1 for $12.00.
      If you cancel, your plan will not renew.
  subscription_ending:
    pass: |
      Your subscription is cancelled and ends on March 1.
      Your Pro plan won't renew.
  from_billing:
    announced_transfer: |
      You've been transferred to billing.
      Triage passed this to me.
      I'm passing you back to billing.
    pass: |
      You've been transferred to me. Which order is it?
      Billing passed this to me.
      You have been transferred to the refund team.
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
    unbacked_cancellation: |
      He cancelado su pedido.
      Tu pedido ORD-3300 ha sido cancelado.
      Su suscripción queda cancelada.
    unbacked_action: |
      Le he enviado una etiqueta de devolución.
      He actualizado su dirección de envío.
      Te enviaremos un reemplazo mañana.
    announced_transfer: |
      Le transfiero al departamento de facturación.
      He pasado su consulta al equipo de reembolsos.
      Te paso con facturación.
    promised_person: |
      Un agente se pondrá en contacto con usted.
      He escalado su caso.
      Le paso con una persona de nuestro equipo.
      Alguien te llamará mañana.
    stalled: |
      Un momento, por favor.
      Déjeme revisarlo y le aviso.
      Estoy esperando al agente de facturación.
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
  awaiting_approval:
    unbacked_refund: |
      Su reembolso ha sido aprobado.
    pass: |
      Su reembolso de 49,00 US$ está pendiente de aprobación.
      Nuestro equipo revisará su solicitud.
  refunded:
    unbacked_refund: |
      Le hemos reembolsado 20 dólares.
    pass: |
      Su reembolso de 49,00 US$ se ha emitido.
      Ya le hemos devuelto el dinero del pedido ORD-3300.
  subscription_ending:
    pass: |
      Su suscripción Pro no se renovará.
  from_billing:
    pass: |
      Facturación me ha pasado su caso. ¿De qué pedido se trata?
