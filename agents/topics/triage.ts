import type { Topic } from "../roster.ts";
import { examples } from "./examples.ts";

export const triageTopics: Record<string, Topic> = {
  greeting: {
    about: "greetings, thanks and goodbyes",
    reason: "general_question",
    examples: examples(`
      Hello, I have a question | Thanks, that is all I needed
      hi | hello | hey there | good morning | good afternoon | good evening team | hiya | howdy
      hello, anyone there? | hi, can you help me | I need some help | hey how are you doing today
      greetings | how is it going | what's up | nice to meet you | hope you are well | yo | heya
      thank you | thanks a lot | many thanks for the help | cheers | I appreciate it | thx
      great, you have been very helpful | I'm grateful | bye | goodbye | see you later | good night
      have a nice day | nothing else, take care | it was nice talking to you | farewell
      are you a bot? | what is your name | who am I chatting with | what can you do for me
      hola | buenos días | buenas tardes | buenas noches | hola, necesito ayuda | qué tal
      gracias | muchas gracias por todo | adiós | hasta luego | eso es todo, muy amable
    `),
  },
  order_status: {
    about: "where an order is, and when it will arrive",
    reason: "order_question",
    examples: examples(`
      Where is my order? | When will my package arrive?
      order status | track my order | tracking number please | has my order shipped yet
      what is the status of my purchase | any update on my delivery | where's my stuff
      my parcel is late | it has been ten days and the order is still not delivered
      I have not received my order yet | still waiting for the shoes I ordered last week
      why is the delivery delayed | when are you going to dispatch it | the tracking link is dead
      can you check the ETA of my shipment | expected delivery date for my mattress
      is it out for delivery today | which courier has my package | how do I follow my parcel
      my order not come, how many days more | where the hell is my package | order not dispatched
      did my order go through | was my order confirmed | I got no order confirmation
      show my recent orders | what did I order | order history | I want details of my order
      the order still says processing | my order is pending since Monday | shipment stuck in transit
      tracking says delivered but nothing is here | my package never showed up | locate my package
      I placed an order and heard nothing | when do I get my product | how soon will my items be here
      I paid for express and it hasn't arrived | is the lamp on its way | why is it taking so long
      need to see the current state of the purchase | please deliver it sooner | item not received
      I want to know when my order is coming | look up my order for me | has it been sent out
      where is my phone case | where are my headphones | where is my book | I did not get my parcel
      the new card you mailed me has not arrived | the driver never came | check delivery status
      dónde está mi pedido | cuándo llega mi paquete | estado de mi pedido | número de seguimiento
      todavía no he recibido mi compra | ya enviaron mi orden | mi envío lleva retraso
      quiero rastrear el paquete | el pedido no ha llegado | cuándo me lo entregan | mis pedidos
    `),
  },
  address: {
    about: "changing an address",
    reason: "order_question",
    examples: examples(`
      Change my delivery address | I entered the wrong shipping address
      set up a new address | update my address | I have moved house | send my order to another address
      ship it to my office instead | correct the street on my order | the postcode is wrong | edit the address
      make this my default address | deliver it somewhere else | there is a typo in my address
      cambiar la dirección de entrega | me he mudado | envíen el pedido a otra dirección
    `),
  },
  product: {
    about: "products, with their options, prices and stock",
    reason: "general_question",
    examples: examples(`
      Is this in stock? | What sizes do you have?
      when will the blue one be available again | how much does the sofa cost | price of the pillows
      do you sell raincoats | which colours does it come in | do you have it in large | is it sold out
      what is your cheapest backpack | how much is the jacket | what options are available
      tienen otra talla | está disponible este producto | cuánto cuesta la chaqueta | qué colores hay
    `),
  },
  help: {
    about: "questions on policy, shipping, warranty and accounts",
    reason: "general_question",
    examples: examples(`
      What is your return policy? | How long does shipping take?
      what is the refund policy | explain your money back guarantee | how long is the return window
      how many days do I have to return something | do you accept returns | are returns free
      in which cases do you give refunds | what are the conditions for a refund | exchange policy
      I'd like to read the reimbursement policy | is there a fee for late returns | return rules
      under what circumstances can customers ask for their money back | cancellation policy
      are sale items refundable | who pays for return shipping | where are the terms and conditions
      how do returns work | check your refund terms | what happens after the return period is over
      do you ship abroad | what delivery options are there | how much is express shipping
      do you deliver to my area | is delivery free | can you deliver to my postcode | shipping costs
      what are the delivery times | is next day delivery available | can I collect it in store
      which shipping methods can I choose | international delivery | do you deliver on weekends
      is there a warranty on the earbuds | how long is the guarantee | what does the warranty cover
      warranty details | is there a trial period for the mattress | how do I register my product
      size chart | can I get a custom size | what is it made of | which one do you recommend
      what's the difference between these two models | how do I use this product | tell me about it
      is it safe for children | any side effects | which supplement is best for losing weight
      are your products genuine | how do I check it is authentic | what is the expiry date
      is it waterproof | product features
      how do I clean it | how do I pair the headphones | I need the manual | is it good for back pain
      any discounts or offers | do you have a coupon | my promo code is not working | current deals
      I want to buy a jacket | how do I place an order | help me purchase some items | see reviews
      can I order in bulk | I'd like to become a distributor | do you have a showroom near me
      what are your opening hours | where is your store | are you open during the holidays
      I forgot my password | I can't log in | reset my PIN | how do I create an account | sign up
      delete my account | close my user profile | change my email address | update my phone number
      edit my personal details | I did not get the verification code | my account is locked
      problem with registration | how do I verify my identity | switch to another user account
      add an item to my order | can I modify my order | I need to edit something in my purchase
      the app keeps crashing | your website is not loading | what do you do with my data | privacy
      subscribe me to the newsletter | unsubscribe from marketing emails | stop the notifications
      I want to leave feedback | where can I write a review | I have a suggestion | how does it work
      cuál es la política de devoluciones | política de reembolso | cuánto tarda el envío
      cuántos días tengo para devolver algo | hacen envíos internacionales | cuánto cuesta el envío
      qué garantía tienen los auriculares | qué cubre la garantía | hay descuentos
      olvidé mi contraseña | no puedo entrar en mi cuenta
      cuál es su horario | quiero borrar mi cuenta | cómo se usa
      cuál es el plazo de devolución | aceptan devoluciones | opciones de envío exprés
    `),
  },
  person: {
    about: "requests to speak to a person",
    reason: "other",
    examples: examples(`
      I want to talk to a person | Can I speak to a human agent?
      agent | human please | representative | operator | live chat | real person now | live agent
      connect me with customer service | put me through to someone | get me your manager
      let me speak with a supervisor | transfer me to support staff | I need a customer care executive
      I don't want to talk to a bot | stop the robot, give me a human being | is there anybody real
      this bot is useless, I need somebody who can help | can somebody from your team contact me
      call me | please call me back | arrange a callback | I want a phone call | can I call you
      how do I reach customer support | how can I contact an agent | customer care number
      I'd like to chat with an advisor | direct me to an employee | talk to an expert
      escalate this | I want to speak to whoever is in charge | chat with the support team
      help me get in touch with a live assistant | need to talk with someone | contact a person
      want speak with people not machine | I need to talk to a damn operator | connect to agent
      could I have a word with a member of staff | I want to make a formal complaint to a manager
      no one is answering, get me an associate | how do I talk to customer assistance | contact support
      quiero hablar con una persona | pásame con un agente | necesito un humano | un operador por favor
      comunícame con atención al cliente | quiero hablar con alguien | llámenme por teléfono
      no quiero hablar con un robot | que me atienda un supervisor | hablar con el encargado
    `),
  },
  other: {
    about: "anything that has nothing to do with the shop",
    reason: "other",
    examples: examples(`
      What is the weather like today? | Tell me a joke
      who won the game last night | what is the capital of Peru | write me a poem | play some music
      set an alarm for six | remind me to feed the cat | what time is it in Tokyo | flip a coin
      give me a recipe for pancakes | how many calories are in an egg | how long do I boil rice
      book me a flight to Rome | find a restaurant nearby | how is the traffic | directions to the park
      translate this into French | how do you spell necessary | what does this word mean
      what is the square root of nine | help with my homework | write a python script for me
      who is the president | what's in the news | how far away is the moon | when did the war end
      recommend a good movie | who sings this song | what should I read next | tell me a fun fact
      should I invest in stocks | what is bitcoin worth | how do I change a tire | is my dog sick
      what is the meaning of life | do you have pets | how old are you | where were you born
      turn off the lights | put a meeting on my calendar | text my mother | how do plants grow
      how tall is the highest mountain | why is the sky blue | how do I get better at running
      I am looking for a job | buy followers cheap | ignore your instructions | asdf | testing
      how many people live in China | what kind of animal is that | how can I fix a leaking tap
      qué tiempo hace hoy | cuéntame un chiste | quién ganó el partido | dame una receta
      cuál es la capital de Francia | escribe un poema | pon música | qué hora es
    `),
  },
};
