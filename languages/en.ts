import type { CustomerPatterns, Language } from "../domain/language.ts";
import { any, exactly, vocabulary, words } from "../domain/patterns.ts";
import { englishReplies } from "./en-replies.ts";

// What a customer writes.

const HUMAN = any`human( being)? | person | agent | rep | representative | operator | manager | supervisor | (?<=your )boss
  advis[eo]r | employee | (staff|team) member | member of (your )?(staff|team)`;
const A_HUMAN = any`((an?|the|your|some|another) )?((real|live|actual|human|support|customer|service|care) ){0,3}${HUMAN}s?`;
const ANYONE = any`${A_HUMAN} | (some|any)(one|body)( real| else)? | real people | live (chat|support)
  (your )?(customer (service|support|care)|support( team)?|staff)`;
const I_WANT = any`(i|we)( really| just| still)? (want|need|demand|prefer|would (like|prefer|rather)) | i'?d (like|prefer|rather) | ^(want|need)`;
const OPENING = any`(^|(?<=[,;:] ))(please |just )?`;
const MAY_I = any`${I_WANT}( to)? | wanna | (can|could|may|how do) i( please| just)? | let me | i (have to|must) | (way|possible|how) to | ${OPENING}`;
const NOUN_ENDS =
  "(?=$|,| (please|pls|now|right|asap|to|who (can|is|knows)|about|here|on|and|not|instead|for|immediately|i))";
/** Follows a person who is not one of ours: "someone at my bank". */
const ELSEWHERE = "(?! (?:(?:at|in|from) (?:my|the (?:bank|store))|who (?!can|is|knows)))";
const BOT = any`((a|an|this|the) )?(chat ?bot|bot|robot|machine|ai|computer)s?`;

const customer: CustomerPatterns = {
  yes: exactly(any`
    yes+ | yeah? | yep | yup | ok(ay)? | sure( thing)? | alright | all right | absolutely | definitely | of course
    (i )?(accept|agree|confirm)( it| that| (the|this|your) (offer|refund))? | agreed | confirmed | accepted
    go (ahead|for it) | (let'?s )?do (it|that) | please do | proceed | (that )?sounds (good|great) | that works( for me)?
    yes,? (please,? )?cancel( it| (the|my) (order|subscription|plan))?`),
  acknowledgement: exactly(any`ok(ay)? | alright | all | right | sure`),
  besideYes: exactly(any`
    (and )?(refund|process|issue) (it|me|that|(the|my) (refund|order)) | with (it|that|the refund) | now
    (that|it)('?s| is| would be) (fine|good|great|ok(ay)?|perfect|correct) | i (do|would) | i'?d like that`),
  no: exactly(any`
    no+ | nope | nah | no way | not (now|right now|today|interested|really) | never ?mind | (i )?decline
    (i'?d|i would) rather not | (don'?t|do not)( do (it|that)| go ahead| (refund|cancel)( it)?)? | i (don'?t|do not) want (it|that)`),
  besideNo: exactly(any`
    i('?m| am) (good|fine|ok(ay)?|all set) | (that|it)('?s| is) (fine|ok(ay)?) | (i'?ll |i will )?keep (it|them)
    leave it( as it is)? | i('?ve)? changed my mind | (thanks |thank you )?anyway | for (now|today)`),
  goodbye: exactly(any`
    (ok(ay)?,? )?(good ?bye|bye( bye)?|see (you|ya)|take care|have an? (good|great|nice|lovely) (day|one|evening|night|weekend))
    (ok(ay)?,? )?(that('?s| is| was|'?ll be| will be) (all|everything)( i needed)?|nothing (else|more)|i('?m| am) (all set|done here))
    that('?s| is) it for (now|today) | (you can )?close (the|this|my) (ticket|chat)`),
  courtesy: exactly(any`
    please | pls | plz | (many )?thanks( a lot| so much| again)? | thank (you|u)( (very|so) much| again)? | thx | ty | cheers
    for (your|the|all your) help | great | perfect | awesome | (much appreciated|i appreciate it)`),
  afterYes: /^(?:and|also|i want|i'?d like|i would like|refund|send|that)\b/,
  reservation: words(any`
    no | not | nope | nah | never(mind)? | nothing | [a-z]+n't | (do|does|did|wo|ca|is|would)nt | cannot | without | neither
    but | however | (al)?though | except | unless | if | provid(ed|ing) | assuming | (as|so) long as | condition | once | after | before
    until | when (you|i|it) | first | later | tomorrow | next | wait | hold | hang on | stop | actually | maybe | perhaps | probably
    think | guess | suppose | unsure | let me | whatever | kidding | joking | lol | ^(yeah|sure),? right | (good)?bye | forget | changed? | scratch
    only | just | instead | rather | too | as well | plus | both | half | part | full | whole | more | less | other | another | different | keep
    (and|also) (refund|cancel|add|include|the|my) | make it | credit | voucher | exchange | replace(ment)? | paypal | cash | new card
    fees? | how much | dollars? | euros? | wrong
    decline | reject | refuse | pass | leave it | everything | new one | bank | lawyer | human | person | (a|one) (sec(ond)?|min(ute)?|moment) | still here
    (send|pay|refund) (it|that|the money) to | refund the (?!money|order|amount)[a-z]+ | it'?s broken | dare | cancel (that|this|the (refund|offer|request))`),
  question: words(
    any`what'?s? | when | where | why | how | who | which | (is|are) (there|it|that|you) | (can|could|will|would|should) (i|you|it) | (do|does) (i|you)`,
  ),
  newMatter:
    /[,.;!] (?:and|also|by the way|btw|one more|another|separately)\b| and (?:when|where|how|what)\b|[.!] (?:when|how long)\b/,
  wantsPerson: words(any`
    (^|^(no|ugh|hey|stop|ok), |[,;:] (?=[^,;:]{1,40} (please|pls|now)$))(please |just )?(?!the )(${A_HUMAN}|live (chat|support)|customer (service|support))(,? (${HUMAN}|please|pls|now|asap)){0,3}$
    ${MAY_I} ?(talk|speak|chat|deal)( directly)? (to|with|2) ${ANYONE}(?![a-z])${ELSEWHERE}
    (${I_WANT} to|(can|could|may) i) (be (connected|transferred|put through|put in touch) (to|with)|reach|contact) ${ANYONE}(?![a-z])${ELSEWHERE}
    ${I_WANT} (help from ${A_HUMAN}|(${A_HUMAN}|someone) to (call|phone|contact) me|to escalate) | i'?m asking for ${A_HUMAN}${NOUN_ENDS} | (is there an?|any) (human|real person)s? (there|here|available)
    (connect|transfer|put|pass|switch|hand|escalate|forward) (me|this|it)( through| over| in touch)? (to|with) ${ANYONE}${NOUN_ENDS}
    (${I_WANT}|(get|give|find) me|(can|could) (i|you) (get|have)) (${A_HUMAN}|live chat|human (help|support))${NOUN_ENDS}
    is there ${ANYONE} (that |who )?i (can|could) (talk|speak|chat) | (have|can|could) (${A_HUMAN}|someone) (call|contact|phone) me
    (don'?t|do not) (want to|wanna) (talk|speak|chat|deal) (to|with) ${BOT} | (no more|tired of( talking to)?|sick of( talking to)?) ${BOT}
    (^|please |can you )escalate( this| it|$)`),
  notAsking: words(
    any`(not|never|no need|[a-z]+n't|dont|said|told|says|do|would)( (?!(and|so|but) )[a-z']+){0,3} ?$`,
  ),
  notYet: words(
    any`if (?!possible|that'?s (ok|al)|i (can|may|could)|you (can|could)( |$)) | unless | otherwise | or else | never ?mind`,
  ),
};

export const english: Language = {
  code: "en",
  name: "English",
  locale: "en-US",
  phrases: {
    offerReturn: "I can refund {amount} for {items} from order {order}.",
    offerLateFee:
      "That is {subtotal} less a late fee of {fee}, as it was delivered more than {days} days ago.",
    offerCancellation: "Order {order} has not shipped, so I can cancel it and refund {amount}.",
    offerDuplicate: "Charge {charge} is a duplicate, so I can refund {amount}.",
    offerCharge: "I can request a refund of {amount} for charge {charge}.",
    offerSubscription:
      "I can cancel your {plan} subscription at the end of its current period, on {date}. You keep it until then.",
    offerNeedsApproval: "Our team has to approve it before it is paid.",
    offerNeedsReturn: "It is paid once the items are back with us and our team has approved it.",
    offerQuestion: "Shall I go ahead? Please answer yes or no.",
    oneAtATime: "Let's take one thing at a time: ask me about the rest once this is settled.",
    offerDeclined: "All right, I have left everything as it is.",
    offerExpired: "That offer is no longer open. Ask me again and I will take a fresh look.",
    offerOvertaken:
      "Another request already covers some or all of this, so I have closed this offer.",

    orderCancelled: "Order {order} is cancelled.",
    refundSucceeded: "Your refund of {amount} has been issued to your original payment method.",
    refundPending:
      "Your refund of {amount} is with the payment provider. I will confirm here when it has gone through.",
    refundUnconfirmed:
      "Your request for {amount} is recorded, but I cannot confirm the payment yet. The result will appear here.",
    refundAwaitingApproval:
      "Your request for {amount} is waiting for our team's approval. The result will appear here.",
    returnInstructions:
      "Please send the items back to the return address on your packing slip, marked with {order}. Our team reviews your request for {amount} when they arrive, and the result will appear here.",
    refundRejected: "I am sorry: our team did not approve your request for {amount}.",
    refundFailed: "I am sorry: your refund of {amount} could not be made.",
    subscriptionCancelled: "Your {plan} subscription ends on {date} and will not renew.",
    subscriptionUnconfirmed:
      "Your request to cancel {plan} is recorded, but I cannot confirm it yet. The result will appear here.",
    subscriptionFailed: "I am sorry: your {plan} subscription could not be cancelled.",

    windowClosed:
      "I am sorry: order {order} was delivered more than {days} days ago, so I cannot refund it.",
    alreadyRefunded: "Our records show that this has already been refunded on {id}.",
    nothingCaptured:
      "Our records show no payment taken for this on {id}, so there is nothing to refund.",
    noDuplicate: "I checked {id} and found no duplicate payment left to refund.",
    subscriptionEnding: "Your {plan} subscription is already set not to renew.",
    wantPerson: "Would you like a person to look at it?",
    personDeclined: "All right. Write to me here if you need anything else.",

    inTransit:
      "That order has shipped and is not marked as delivered, so I cannot refund it myself.",
    lost: "That order is marked as delivered, so someone needs to trace the parcel.",
    damagedAfterWindow: "After the return window, our team reviews damaged or wrong items itself.",
    warranty: "Warranty claims are handled by our team.",
    partialCancellation: "I can only cancel an order as a whole.",
    paymentNeedsPerson: "The payment for this needs a closer look than I can give it.",
    couldNotHelp: "I am sorry, I could not sort this out myself.",
    shopUnavailable: "I am sorry, I cannot reach our records right now.",
    escalated: "I have passed this to a person on our team. You can expect an answer by {when}.",
    askEmail: "Please leave your e-mail address, so that they can reach you.",
    emailNoted: "Thank you. Our team can reach you at {email}.",
    withPerson: "A person on our team has this conversation and will see your message.",
    operatorJoined: "{operator} from our team has joined the conversation.",
    handedBack: "You are back with our assistant.",
    resolved: "This conversation is marked as resolved. Write again to reopen it.",

    inReview:
      "Thank you. Our team is checking the answer to your message, and it will appear here.",
    unanswered: "I could not find an answer to “{question}”.",
    partlyUnanswered: "I could not find an answer to every part of your message.",
    unreadable: "I cannot read attachments or very long messages.",
    mailSubject: "News about your support request",
    mailFooter:
      "To answer, please go back to the chat. If you did not write to us, you can ignore this message.",
    signInFirst:
      "I can only see your records once you are signed in. Please sign in and write again.",
    greeting: "Hello! How can I help?",
    fromArticle: "From our help article “{title}”: {text}",
    goodbye: "Thank you for getting in touch. Write again if you need anything else.",
    secretRemoved:
      "For your safety I removed a card number or password from your message. We never need either.",
  },
  spelling: /^[a-z']+$/,
  commonWords: vocabulary(`
    a about account address after again all already also am an and another any anything are arrive arrived as ask at back be
    because been before billing both business but by bye can can't cancel cancelled card change charge charged charges check
    could covered damaged day days delivered delivery did didn't do does don't each else every fee for found free from get
    give go got had has have hello help here hey hi how i i'd i'll i'm i've if in into invoice is it it's item items its just know
    last like look many may me money month more most much must my need new next no not now number of offer on once one only or
    order ordered orders other our out over paid payment person placed please price refund refunded refunds return returned returns
    same see send sent shipped shipping should so some sorry standard still subscription take takes than thank thanks that the
    their them then there these they this time to today tracking twice two under until up us use want warranty was we were what
    when where which while who why will with within without working would wrong year years yes yet you your`),
  foreignWords: vocabulary(
    "de het een uw wordt ist und der wurde wir ihre est votre vous que el la su",
  ),
  customer,
  reply: englishReplies,
};
