import type { Topic } from "../roster.ts";
import { examples } from "./examples.ts";

export const refundTopics: Record<string, Topic> = {
  return: {
    about: "returns, money back, and damaged or wrong goods",
    reason: "refund_request",
    examples: examples(`
      I want a refund for my order | The item arrived damaged and I would like to return it
      refund | refund please | I want my money back | give me my damn money back | return my order
      I'd like to return the jacket | can I get a refund | how do I request a refund | start a return
      I need to send this back | can I return these shoes | please reimburse me | refund my purchase
      I changed my mind about the lamp | I don't like it, take it back | I no longer want the item
      it doesn't fit | the shirt is too small, take it back | how can I return my mattress
      return it for store credit | put the refund on my gift card
      the earbuds are broken | it stopped working after a week | the product is defective | it's faulty
      the screen was cracked when I opened the box | the bottle leaked | the seal was torn
      my blender doesn't work | the headphones don't work any more | the speaker won't turn on
      you sent the wrong item | I received a different product | wrong colour delivered
      not what I ordered | it is not as described | a part is missing from the box | it came expired
      my order never arrived, I want a refund | the parcel is lost, refund me | terrible quality
      I want to make a warranty claim | it broke and is still under warranty, replace it
      I bought something by mistake and need it refunded | can this purchase be refunded
      refund two of the mugs | return everything except the kettle | I only want to return one item
      help me get compensation | I want to claim a reimbursement | how do I get my money returned
      product not good, want return | I am unhappy with what I bought and want to be paid back
      send me a return label | arrange a pickup for the return | I'm returning the watch
      refund this charge | I want a refund of my last payment | refund my subscription payment
      can you reverse the purchase and credit my card | I demand a full refund | need a rebate
      could you refund an item for me | I would like to ask for a partial refund | issue a refund
      quiero un reembolso | quiero devolver mi pedido | devuélvanme mi dinero | llegó roto
      el producto está dañado | me enviaron un artículo equivocado
      necesito hacer una devolución | los auriculares no funcionan | solicitar el reembolso de mi compra
      no me queda bien | vino defectuoso | puedo devolver la lámpara | reembólsame el pedido
    `),
  },
  exchange: {
    about: "exchanges, replacements, and changing an order's items",
    reason: "refund_request",
    examples: examples(`
      I want to exchange this for another size | Can you send a replacement?
      exchange | exchange my order | swap it for a larger one | the shirt is too small, I want to exchange it
      I need a replacement | replace the product | send me a new one | can I swap the colour
      I ordered the wrong size, please change it | change my order to the blue one | make it a medium instead
      I'd like the black version instead | switch the item to a different model | trade it for a smaller one
      quiero cambiarlo por otra talla | cambiar el color de mi pedido | envíenme un reemplazo
    `),
  },
  order_payment: {
    about: "paying an order another way",
    reason: "order_question",
    examples: examples(`
      Charge this order to my other card instead | I want to pay the order with my gift card instead
      switch the order to PayPal | move this order to a different card | I paid the order with the wrong card
      quiero pagar el pedido con otra tarjeta
    `),
  },
  cancel_order: {
    about: "cancelling an order, or part of one",
    reason: "order_cancellation",
    examples: examples(`
      Please cancel my order | I ordered by mistake, can you cancel it?
      cancel order | I want to cancel my purchase | how do I cancel an order | order cancellation
      stop my order before it ships | don't send it, I changed my mind | I no longer need this order
      cancel the shoes I just bought | can I still cancel | call off the delivery | void my order
      I can't afford it any more, cancel the purchase | I need help cancelling my last order
      it is taking too long, just cancel it | cancel and refund | I'm trying to cancel what I ordered
      I placed the order twice, cancel one | found it cheaper, please cancel | withdraw my order
      kindly do cancel my product | I don't want this order | problem canceling the order I made
      cancel the item | cancel the shipment | undo my purchase | cancel that transaction
      quiero cancelar mi pedido | anular la compra | cancela la orden por favor | no lo envíen
      pedí por error, quiero cancelarlo | ya no quiero el pedido | cómo cancelo un pedido
    `),
  },
  refund_status: {
    about: "the status of a refund",
    reason: "refund_status",
    examples: examples(`
      Where is my refund? | I still have not received my money back
      refund status | has my refund been processed | when will I get my refund | track my refund
      my refund is not showing on my statement | the refund hasn't arrived | refund not received
      any news on my reimbursement | I am waiting for a refund | was my refund approved
      how long until my refund reaches my card | I returned it weeks ago and no money yet
      I was promised a refund and can't see it | check the status of my return | my refund is missing
      did you get my return | did the refund go through | is the refund still pending
      the seller says it was refunded but nothing is in my account | why is my refund so slow
      any update on the compensation | money not credited back yet | I'm expecting a rebate, any updates
      order was cancelled, when does the money come back | have you refunded me yet
      how much was refunded | is anything wrong with my refund | what's happening with my refund
      dónde está mi reembolso | estado de mi devolución | cuándo recibiré mi dinero
      todavía no me han reembolsado | no veo el reembolso en mi cuenta | ya procesaron mi reembolso
    `),
  },
};
