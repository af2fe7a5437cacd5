import type { Topic } from "../roster.ts";
import { examples } from "./examples.ts";

export const billingTopics: Record<string, Topic> = {
  charge: {
    about: "what a charge or a fee was for",
    reason: "billing_question",
    examples: examples(`
      What is this charge on my card? | Why was I charged more than I expected?
      I don't recognise this payment | there is an unknown transaction on my statement
      I never made this purchase | someone used my card without permission | unauthorised debit
      why did you take money from my account | what did I pay for | explain this charge
      you overcharged me | the amount charged is wrong | I was billed the wrong price
      why is there an extra fee | what is this additional dollar on my statement | hidden charges
      I got charged a fee for paying by card | where did this extra pound come from | service fee
      a direct debit I did not set up | strange payment showing in my banking app | I suspect fraud
      my payment is still pending | why does the transaction show as pending | when will it clear
      the card payment has not gone through yet | did you receive my payment | has my payment posted
      show my recent charges | list my transactions | payment history | how much did I pay last month
      I want to dispute a transaction | what the hell is this charge | billing question | billing issue
      the exchange rate on my payment was wrong | why was I charged tax | foreign currency fee
      money was deducted but no order was placed | amount debited from bank, what for
      there's a payment to a merchant I don't know | I see a withdrawal that is not mine
      why do I pay a surcharge | I was not told about these fees | that payment wasn't me
      I have a question about a charge | when was my card charged | suspicious activity on my card
      qué es este cargo en mi tarjeta | no reconozco este cobro | me cobraron de más
      por qué me han cobrado una comisión | mi pago sigue pendiente | quiero ver mis cargos
      hay un movimiento raro en mi extracto | de qué es este importe | no autoricé ese pago
    `),
  },
  duplicate_charge: {
    about: "being charged twice",
    reason: "duplicate_charge",
    examples: examples(`
      I was charged twice | There are two identical charges on my card
      double charge | you billed me twice this month | duplicate payment on my statement
      I paid two times for the same order | the same transaction appears more than once
      my card was debited twice for one purchase | why am I seeing the payment duplicated
      you double billed me | charged multiple times for one thing | the charge is repeated
      I got charged twice, refund the extra one | please refund the duplicate charge
      I was double charged and want my money back | money taken 2 times | I accidentally paid twice
      one order, two payments | you took the same amount again | three charges for a single item
      my subscription was charged twice | remove the second charge | a transaction shows several times
      me cobraron dos veces | tengo un cargo duplicado | cobro doble en mi tarjeta
      pagué dos veces el mismo pedido | aparece el mismo pago repetido | reembolsen el cobro duplicado
    `),
  },
  invoice: {
    about: "invoices, receipts and what is due",
    reason: "billing_question",
    examples: examples(`
      Can I get a copy of my invoice? | How much do I owe?
      invoice | send me the receipt | download my bill | where can I find my invoices
      I need a VAT invoice for my company | show me last month's bill | check invoice for March
      when is my bill due | what is the due date | is anything outstanding | what's my balance
      do I have unpaid invoices | my invoice is overdue | is the invoice paid | what is due
      why is my bill so high | there is a mistake on the invoice | explain my latest bill
      I want to pay my bill | how do I settle the invoice | what's the minimum I have to pay
      I'd like a quick look at my bills | email me the billing statement | proof of payment
      by when do I need to pay | tell me the total of my bill | I cannot locate the bill | get invoices
      put my company name on the invoice | tax receipt for my order | when is the next payment due
      help me pay the phone bill | how much is my bill this month | account statement please
      necesito mi factura | envíenme el recibo | cuánto debo | cuándo vence la factura
      tengo facturas pendientes | descargar la factura del mes pasado | hay un error en mi factura
    `),
  },
  failed_payment: {
    about: "payments that failed or were declined",
    reason: "billing_question",
    examples: examples(`
      My payment failed | Why was my card declined?
      card not working | the payment did not go through | transaction declined | payment error
      I can't pay | I am unable to complete the payment | my card keeps getting rejected
      it says payment unsuccessful | I get an error at checkout when I pay | trouble paying online
      you refused my card but I have funds | the bank denied the transaction | insufficient funds
      I want to report a payment problem | having an issue with payments | who do I tell about pay errors
      my renewal payment bounced | please retry the payment | why is my account past due
      my card wasn't accepted | tried to buy something and the card would not work | transfer failed
      the payment was reversed | my card payment got cancelled | why was my payment reverted
      pay not working, try many times | your damn checkout won't take my card | purchase was declined
      mi pago fue rechazado | no puedo pagar | me rechazaron la tarjeta | el pago ha fallado
      error al pagar | la tarjeta no funciona | tengo un problema con el pago
    `),
  },
  payment_method: {
    about: "cards and other ways to pay",
    reason: "billing_question",
    examples: examples(`
      How do I update my card? | Which payment methods do you accept?
      change my payment method | add a new credit card | remove my saved card | my card has expired
      can I pay with PayPal | do you take Apple Pay or Google Pay | is cash on delivery available
      can I pay in instalments | do you offer EMI or financing | what are the payment options
      do you accept Visa or Amex | can I pay by bank transfer | list the ways to pay | COD option
      use a different debit card | update my billing details | change my billing address
      set up automatic payments | which card do you have on file | show the accepted payment modes
      buy now and pay later | set up a direct debit | can I split the payment over two cards
      quiero cambiar mi tarjeta | qué métodos de pago aceptan | puedo pagar a plazos
      actualizar la forma de pago | aceptan transferencia | mi tarjeta ha caducado
    `),
  },
  subscription: {
    about: "a subscription's plan, price and renewal",
    reason: "subscription",
    examples: examples(`
      When does my subscription renew? | Which plan am I on?
      my subscription | how much is my membership | is my subscription still active
      upgrade my plan | I want to downgrade | switch to the annual plan | change my subscription tier
      why did the subscription price go up | when is my next billing date | does it renew automatically
      when does my free trial end | can I pause my membership | skip next month's box
      reactivate my subscription | what does the premium plan cost | subscription status | renewal date
      is there an early termination fee | what is the penalty for leaving the contract
      how much are the cancellation charges | what am I paying monthly | renew my membership
      cuándo se renueva mi suscripción | qué plan tengo | quiero cambiar de plan
      cuánto cuesta mi membresía | sigue activa mi suscripción
    `),
  },
  resume_subscription: {
    about: "undoing a subscription's cancellation",
    reason: "subscription",
    examples: examples(`
      I want to keep my subscription after all | Undo the cancellation of my plan
      resume my membership | reactivate my subscription | turn auto renewal back on | reinstate my plan
      quiero reactivar mi suscripción | quiero mantener mi plan
    `),
  },
  cancel_subscription: {
    about: "cancelling a subscription",
    reason: "subscription",
    examples: examples(`
      I want to cancel my subscription | Please stop my plan from renewing
      cancel my membership | cancel subscription | end my plan | terminate my contract
      turn off auto renewal | stop billing me every month | I don't want to renew | do not renew
      how do I cancel the premium plan | unsubscribe me from the paid plan | cancel my free trial
      stop the recurring payments | I no longer need the subscription | I'm quitting the membership
      cancel the damn subscription already | discontinue my monthly box | stop charging me
      quiero cancelar mi suscripción | darme de baja | cancelar la membresía | no quiero renovar
      anular mi plan | dejen de cobrarme cada mes | dar de baja la suscripción
    `),
  },
};
