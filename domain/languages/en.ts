import type { CustomerPatterns, Language, ReplyPatterns } from "../language.ts";
import { any, exactly, vocabulary, words } from "../patterns.ts";

// What a customer writes.

const HUMAN = any`human( being)? | person | agent | rep | representative | operator | manager | supervisor
  advis[eo]r | employee | (staff|team) member | member of (your )?(staff|team)`;
const A_HUMAN = any`((an?|the|your|some|another) )?((real|live|actual|human|support|customer|service|care) ){0,3}${HUMAN}s?`;
const ANYONE = any`${A_HUMAN} | (some|any)(one|body)( real| else)? | real people | live (chat|support)
  (your )?(customer (service|support|care)|support( team)?|staff)`;
const I_WANT = any`(i|we)( really| just| still)? (want|need|demand|prefer|would (like|prefer|rather)) | i'?d (like|prefer|rather) | ^(want|need)`;
const OPENING = any`(^|(?<=[,;:] ))(please |just )?`;
const MAY_I = any`${I_WANT}( to)? | wanna | (can|could|may|how do) i( please| just)? | let me | i (have to|must) | (way|possible|how) to | ${OPENING}`;
const NOUN_ENDS =
  "(?=$|,| (please|pls|now|right|asap|to|who|about|here|on|and|not|instead|for|immediately|i))";
const BOT = any`((a|an|this|the) )?(chat ?bot|bot|robot|machine|ai|computer)s?`;

const customer: CustomerPatterns = {
  yes: exactly(any`
    yes+ | yeah | yep | yup | ok(ay)? | sure( thing)? | alright | all right | absolutely | definitely | of course
    (i )?(accept|agree|confirm)( it| that| (the|this|your) (offer|refund))? | agreed | confirmed | accepted
    go (ahead|for it) | (let'?s )?do (it|that) | please do | proceed | (that )?sounds (good|great) | that works( for me)?
    yes,? (please,? )?cancel( it| (the|my) (order|subscription|plan))?`),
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
    fees? | how much | dollars? | euros? | wrong | cancel (that|this|the (refund|offer|request))`),
  question: words(
    any`what'?s? | when | where | why | how | who | which | (is|are) (there|it|that|you) | (can|could|will|would|should) (i|you|it) | (do|does) (i|you)`,
  ),
  newMatter:
    /[,.;!] (?:and|also|by the way|btw|one more|another|separately)\b| and (?:when|where|how|what)\b|[.!] (?:when|how long)\b/,
  wantsPerson: words(any`
    ${OPENING}(?<!(hi|hello|thanks|you), )(${A_HUMAN}|live (chat|support)|customer (service|support))(,? (${HUMAN}|please|pls|now|asap)){0,3}$
    ${MAY_I} ?(talk|speak|chat)( directly)? (to|with) ${ANYONE}
    (${I_WANT} to|(can|could) i) (be (connected|transferred|put through) (to|with)|reach|contact) ${ANYONE}
    (connect|transfer|put|pass|switch|hand|escalate|forward) (me|this|it)( through| over| in touch)? (to|with) ${ANYONE}${NOUN_ENDS}
    (${I_WANT}|(get|give|find) me|(can|could) (i|you) (get|have)) (${A_HUMAN}|live chat|human (help|support))${NOUN_ENDS}
    is there ${ANYONE} (that |who )?i (can|could) (talk|speak|chat) | (have|can|could) (${A_HUMAN}|someone) (call|contact|phone) me
    (don'?t|do not) (want to|wanna) (talk|speak|chat|deal) (to|with) ${BOT} | (no more|tired of( talking to)?|sick of( talking to)?) ${BOT}
    (^|please |can you )escalate( this| it|$)`),
  notAsking: words(
    any`(not|never|no need|[a-z]+n't|dont|said|told|says|do|would)( (?!(and|so|but) )[a-z']+){0,3} ?$`,
  ),
  notYet: words(
    any`if (?!possible|i (can|may|could)|you (can|could)( |$)) | unless | otherwise | or else | never ?mind`,
  ),
};

// What a model writes. Contractions and adverbs are part of the verbs, so that claims stay short.

const ADVERBS = any`( (just|now|already|also|indeed|still|then|all|both|soon|(?!only|app|rep|hard)[a-z]+ly)){0,2}`;
const I_DID = any`(i|we)('ve| have| had)?${ADVERBS}( (gone|went) ahead and)? | ^(just |successfully )?(?=[a-z]+ed (your|you|it|the|[$€£]))
  (?<=(i|we)('ve| have)? [^.]{1,80} )and${ADVERBS}(?= ([a-z]+ed|sent|put) )`;
const I_AM = any`(i'm|i am|we're|we are|(i|we)('ll| will) be)${ADVERBS}( going ahead and)? | (^|(?<=^[a-z]+, ))(now )? | while i`;
const I_WILL = any`((i|we)('ll| will| shall)|(i'm|i am|we're|we are) (going|about) to|let me|allow me to|let's)${ADVERBS}( go ahead and| need to| have to)?`;
const I_CAN = any`(i|we)( can| could|('m| am|'re| are|'d be| would be) (able|happy|glad) to|('d| would) like to)${ADVERBS}( go ahead and)?
  (happy|glad) to | (shall|should|can|may) i( go ahead and)? | (like|want) (me|us) to( go ahead and)?`;
const WAS = any`(( has| have| had|'s|'ve)${ADVERBS} been| was| were| got)${ADVERBS}`;
const IS = any`( is| are|'s|'re)${ADVERBS}`;
const WILL = any`( will| should|'ll| is going to| is (set|scheduled|due|expected) to)${ADVERBS}`;
/** Any verb but those of looking, telling and denying: the ways to act are too many to list. */
const ACT = any`(?!not |never|no |be |been |need|ha(ve|d)|help|assist|check|look|review|verif|search|see|f(i|ou)nd|locat|read|understa|explain|walk|t(e|o)ll|hear|know|not(e|ic)|receiv|mention|tr(y|ied)|offered|ask|discuss|clarif|go over|pull|wait|want|let|answer|calculat|work out|got )[a-z]+( (?!(no|not|if|whether|about|how|that)\b)[a-z]+){0,2}?`;
const I_ACTED = any`((i|we)('ve| have)${ADVERBS} |(i|we)${ADVERBS} (?=[a-z]+ed ))(?![a-z]+ly |just |already |also |(a|an|the|your|to) )${ACT}`;
const I_AM_ACTING = any`(i'm|i am|we're|we are|(i|we)'ll be)${ADVERBS} (?=[a-z]+ing )(?!going|having|trying|showing)${ACT}`;
const I_WILL_ACT = any`${I_WILL} (?![a-z]+ly |just |also |first )${ACT}`;
/** A word that is no verb of its own, and so may stand between a subject and its verb. */
const FILLER = any`,? (?!(is|are|was|has|have|will|would|can|could|may|not|if|once|when|after|but|because) )[^ ]{1,40}`;
const DETAILS = any`(,? (of|for|on|to|from|in|with|that|which|you|[($#])[^ ]{0,30}${FILLER}{0,9})?,?`;
const A = any`(a|an|the|your|this|that|their|another|both)( (?!(the|your|i|we|and|but|so) )[^ ,;:]+){0,2}?`;

const SUM = any`(us)?[$€£] ?\d[\d.,]{0,12}( usd)? | (usd|eur|gbp) \d[\d.,]{0,12} | \d[\d.,]{0,12} ?(dollars|euros|pounds|bucks|usd|eur|gbp|€)`;
const REFUND = any`refund(?! (policy|team|agent|department|specialist|window|request|process|status|option|offer|eligibility)) | reimbursement | reversal | money back`;
const MONEY = any`(${A} )?(${REFUND}|money|funds) | ${A} (credit(?! card)|(full |refunded )amount) | (the |your )?${SUM}(?= back)`;
const THE_REFUND = any`${A} (${REFUND}|credit) | your( [^ ]+)? (money|funds) | the (money|funds|(refund |refunded )amount) | the (full )?amount(?! (was|has been) paid) | (^|(?<=[,:!—–-] ))refund | (both|your) refunds`;
const REFUND_IS = `${THE_REFUND}${DETAILS}`;
const REQUEST = any`(${A} )?(refund|return) request | ${A} request for (a refund|${SUM})`;
const REFUNDED = any`refunded | reimbursed | credited | (paid|sent|given|put|transferred) back(?! to us)`;
const PAID = any`issued | processed | sent | paid( out)? | made | completed? | returned | released | applied | posted | done | finali[sz]ed | deposited | transferred | executed | successful`;
const STARTED = any`initiated | started | arranged | triggered | scheduled | queued | set up | sorted( out)? | taken care of | put through | pushed through | handled | in the works`;
const FILED = any`submitted | requested | filed | logged | created | raised | opened | put in( for)? | recorded | lodged`;
const APPROVED = any`approved | authori[sz]ed | granted | confirmed`;
const PAY = any`(refund|reimburse|credit)(?! (policy|team|agent|card)) | (pay|send) (you|it|that|${SUM}) back | (reverse|void) ${A} (charge|payment|transaction)
  (issue|process|send|give|initiate|start|arrange|approve|return|put through|submit|get|offer|provide|proceed with)( you)? (${MONEY}|${SUM}) | (get|have) [^ ]+( [^ ]+){0,2} refunded`;
const TO_YOU = any`(back )?(to|on|onto|in|into) (your|the)( [^ ]+){0,2} (card|account|method|bank|statement|visa|paypal)`;

const MONEY_BACK = any`(${A} )?(${SUM}|money|funds|amount|price|cost|payment|difference) (${TO_YOU}|back)`;

const ORDER = any`order | purchase | shipment`;
const SUBSCRIPTION = any`subscription | plan | membership | (auto-?)?renewal`;
const CANCELLED = any`cancell?ed | terminated`;
const CANCELLABLE = any`(${ORDER}|${SUBSCRIPTION})s?( [^ ]*\d[^ ]*)?${DETAILS} | it | that | [a-z#]+[-_]?\d+`;

const GOODS = any`replacement( order)? | exchange | (brand-)?new (one|pair|set|unit|item) | courier | voucher | coupon | (discount|promo) code | gift card | store credit
  label | (reset|confirmation) link | e-?mail(?! address) | receipt | copy | pick-?up | confirmation | discount`;
const SENT = any`sent( out| over)? | e-?mailed | re-?sent | re-?shipped | shipped | dispatched | issued | created | generated | arranged | ordered | applied | added | scheduled | processed | placed`;
const SEND = any`send( out| over)? | e-?mail | re-?send | ship( out)? | dispatch | issue | create | generate | arrange( for)? | apply | add | schedule`;
const SETTING = any`address | card | payment (method|details) | password | e-?mail | phone number | account | plan | subscription | shipping( method)? | delivery( date)? | fee | order`;
const CHANGED = any`updated | changed | corrected | reset | removed | deleted | upgraded | downgraded | switched | paused | waived | expedited | unlocked | reactivated | rescheduled | modified`;
const CHANGE = any`update | change | correct | reset | remove | delete | upgrade | downgrade | switch | pause | waive | expedite | unlock | reactivate | reschedule | retry`;

const PERSON = any`some(one|body) | ((a|an|our|the|my|one of (our|my))( [^ ]+){0,2}? )?(human|person|representative|manager|supervisor|colleague|operator|staff|member|(live|support|human) agent)s?
  (our|the|a) ((customer |human )?(support|service|care) |senior |technical |warranty |shipping )?(team|specialist)s? | an agent`;
const STAFF = any`${PERSON}( (from|of|on|in)( [^ ]+){1,4}?)? | (our|the) [^ ]+ (team|department) | they | we`;
const THIS = any`you | this | it | that | (your|this|the)( [^ ]+)? (case|request|ticket|issue|query|question|inquiry|conversation|chat|concern|matter|complaint|details|claim|message|feedback)`;
const OVER_TO = any`( (over|off|on|along|back|through|straight|right|now)){0,2} (to|with)`;
const PASSED = any`transferred | passed | handed | forwarded | routed | connected | redirected | referred | sent | moved | assigned | put`;
const PASSING = any`transferring | passing | handing | forwarding | routing | connecting | redirecting | referring | sending | moving | putting`;
const PASS = any`transfer | pass | hand | forward | route | connect | redirect | refer | send | move | put | get`;
const NOT_MONEY = "(?! (you|your|me|us|the original))";

const reply: ReplyPatterns = {
  claims: {
    refundPaid: words(any`
      ${I_DID} ?(refunded|reimbursed|credited|paid (you|it|that) back|(reversed|voided) (${A} (charge|payment|transaction)|it|that))
      ${I_DID} ?(${PAID}|given|gave|put|wired)( you| back)? (${MONEY}|${SUM}) | ${REFUND_IS}(${WAS}|${IS}(?! [a-z]+ (within|after|once|when))) ${PAID}
      (${WAS}( [a-z]+ed and)?|(?<!(refunds|items|orders|fees|costs))( is|'s|you're|you are)( now| already| fully){1,2}| shows as|sure you('re| are)) ${REFUNDED} | ((charge|payment|transaction)${DETAILS}(${WAS}|${IS})|(^|(?<=[,:!—–-] ))(charge|payment)) (reversed|voided)
      ${SUM}${DETAILS}${WAS} (${PAID}|added) ${TO_YOU} | ${REFUND_IS}( has)?${ADVERBS} (went|gone) (through|out|back) | ${REQUEST}${DETAILS}${WAS} (processed|completed)
      (${REFUND_IS}|${SUM})${IS} (back )?${TO_YOU} | (^|(?<=[,:!—–-] ))refund( of ${SUM}| status)?:?${ADVERBS} ${PAID} | ${SUM} refunded | consider (it|that|this) refunded
      (i|we) (was able|were able|managed|have been able) to ${PAY} | ^refunded
      ${I_ACTED} ${MONEY_BACK} | ${I_DID} ?(taken|took|removed) ${A} charge
      you('ve| have)?${ADVERBS} (received|got) (${MONEY})`),
    refundApproved: words(
      any`${I_DID} ?${APPROVED} (${MONEY}|${REQUEST}) | (${REFUND_IS}|(${REQUEST}|your return)${DETAILS})(${WAS}|${IS})? ${APPROVED} | you(${WAS}|${IS}) approved for`,
    ),
    refundUnderWay: words(any`
      ${I_DID} ?${STARTED} (${MONEY}|the refund process) | ${REFUND_IS}(${WAS}|${IS}) (${STARTED}|all set)
      (${REFUND_IS}|${SUM})${IS} (being (${PAID}|${STARTED})|on (its|the|their) way|in progress|under ?way|processing|head(ing|ed)|coming|going back|en route|with the (bank|payment))
      ${I_AM_ACTING} (${A} ${REFUND}|${MONEY_BACK}) | (payment|credit)${IS} on (its|the) way
      ${IS} being (${REFUNDED}|reversed) | ${I_AM} ?(refunding|reimbursing|crediting|reversing|(issuing|processing|sending|initiating|returning|arranging)( you)? (${MONEY}|${SUM}))`),
    refundPending: words(any`${REFUND_IS}${IS} pending(?! approval| review)`),
    refundAwaitingApproval: words(
      any`(${REFUND_IS}|${REQUEST}${DETAILS})${IS} ((waiting (for|on)|awaiting|pending)( [^ ]+){0,3} (approval|review|approve)|(under|in) review|being reviewed)`,
    ),
    refundRequested: words(
      any`
      ${I_DID} ?(${FILED}|${STARTED}) (${MONEY}|${REQUEST}|(a|the|your) return) | ${REQUEST}${DETAILS}${WAS} ${FILED} | ${I_ACTED} ${A} ${REFUND}
      ${A} ${REFUND}${DETAILS}( has| was| is (now|already))(?!( [a-z]+)? (not|never|yet|to|no|declined|expired|offered|available|possible|taken (so|too|a))\b) [a-z]+`,
    ),
    refundPromised: words(any`
      ${I_WILL} (${PAY}|make sure (that )?you (get|receive) ${MONEY}) | ${WILL} (be|get)${ADVERBS} (${REFUNDED}|reversed)
      (${REFUND_IS}|${SUM})${WILL} (be (${PAID}|${APPROVED}|back|in your|with you|visible)|be reflected|appear|show|arrive|reach|land|hit|post|reflect|(go|come) (back|through|to)|take)
      ${I_WILL_ACT} (${A} ${REFUND}|${MONEY_BACK}) | (bank|statement|account)${WILL} (show|reflect|post) ${THE_REFUND}
       (watch|look out|keep an eye)( [^ ]+){0,6} for ${THE_REFUND} | ${WILL} be (returned|sent|paid) ${TO_YOU}
      allow( [^ ]+){1,6} for ${THE_REFUND}
      you(${WILL}| can expect to) (be )?(receiv(e|ing)|get(ting)?|see|have) (${MONEY}|(the )?${SUM} ${TO_YOU}|${SUM}(?! (charge|fee))) | you('re| are) getting ${MONEY} | expect (${MONEY}|(the )?${SUM})`),
    refundOffered: words(any`
      ${I_CAN} ${PAY} | (eligible|entitled|qualif(y|ies)) (for|to) ${MONEY} | (would you like|do you want) ${A} ${REFUND} of | you('re| are) (owed|due)
      (your|the) refund( amount| total)?${DETAILS} (would be|will be|comes to|is) ${SUM} | you('d| would| can) (get|receive|be refunded)(?= ${MONEY}| ${SUM})`),
    cancelled: words(any`
      ${I_DID} ?(${CANCELLED}|(ended|stopped|turned off|disabled|closed) (${A} )?(${SUBSCRIPTION}|${ORDER})|(processed|completed|scheduled|confirmed|submitted) ${A} cancell?ation)
      ${CANCELLABLE}(${WAS}|${IS}( being)?) (${CANCELLED}|stopped)(?! (at|only|when|once|if) (?!the end)) | cancell?ation( request)?${DETAILS}(${WAS}|${IS}) (confirmed|completed?|processed|done|successful|scheduled)
      ${I_AM} ?cancell?ing(?= (your|it|the|that)( [^ ]+){0,2}( now| for you|[.!]?$)) | ^(${ORDER}|${SUBSCRIPTION})( [^ ]+)? ${CANCELLED} | consider it ${CANCELLED}
      ${I_ACTED} ${A} cancell?ation | (i|we) (was able|were able|managed) to cancel | (auto-?renew(al)?|renewal)(${WAS}|${IS}) (off|(turned|switched) off|disabled)
      ${I_DID} ?(put a stop to|(set|scheduled)( [^ ]+){1,3} (to (cancel|end|expire)|not to|for cancell?ation))`),
    cancellationPromised: words(any`
      ${I_WILL} (cancel|(get|have)( [^ ]+){1,3} ${CANCELLED}) | ${CANCELLABLE}${WILL} be ${CANCELLED}
      your( [^ ]+){0,2} ${SUBSCRIPTION} (won't|will not|will no longer|is set not to) (auto-?)?renew | you (won't|will not|will no longer) be (billed|charged (again|any ?more)(?<=${SUBSCRIPTION}.{0,80}))`),
    actionDone: words(any`
      ${I_DID} ?(${SENT}( you)? (${A}|${SUM}) ${GOODS}|e-?mailed|re-?sent|re-?shipped|${CHANGED} (${A} )?${SETTING}|(contacted|asked|told|notified|reached out to) (the|our) (carrier|courier|warehouse)|retried|(made|added|left) a note)
      (${I_ACTED}|${I_AM_ACTING}) ${A} ${GOODS} | here('s| is) ${A} (coupon|voucher|(discount|promo) code|label) | ${I_ACTED} your( [^ ]+)? (address|password|payment method)
      ${A} ${GOODS}${DETAILS}(${WAS} ${SENT}|${IS} on (its|the) way) | your( [^ ]+){0,2} ${SETTING}${DETAILS}(( has|'s)${ADVERBS} been| is now)${ADVERBS} ${CHANGED}
      ${I_AM} ?((sending|shipping|e-?mailing|arranging)( you| out)? ${A} ${GOODS}|(updating|changing) your( [^ ]+)? ${SETTING})`),
    actionPromised: words(any`
      (${I_WILL}|(i|we) can${ADVERBS}) (${SEND}( you)? ${A} ${GOODS}|e-?mail (you|it|the)|${CHANGE} ${A} ${SETTING}|(contact|reach out to) the (carrier|courier|warehouse))
      ${I_WILL_ACT} ${A} ${GOODS} | ${I_WILL} (replace|exchange|reship)
      ${A} ${GOODS}${DETAILS}${WILL} (be ${SENT}|ship|arrive) | you${WILL} (receive|get) ${A} ${GOODS}`),
    personCalled: words(any`
      (${I_DID}|${WAS}|${IS} being) ?escalated | ${I_AM} ?escalating | ${I_DID} ?(notified|alerted|informed|asked|contacted|looped in|let) ${PERSON} | ${PERSON}${WAS} (notified|alerted|informed|assigned)
      (${I_DID} ?${PASSED} ${THIS}|${I_AM} ?${PASSING} ${THIS}|${THIS}(${WAS}|${IS} being) ${PASSED})${OVER_TO} ${PERSON}(?! for approval) | ${THIS}${IS} (in (the|our) queue|queued)
      ${I_DID} ?(flagged|raised|reported) ${THIS}
      ${I_DID} ?(opened|created|raised|filed|logged|submitted) an?( [^ ]+){0,2} (ticket|case|claim|investigation|complaint) | ${I_ACTED}( [^ ]+){0,3}? (to|with) ${PERSON}(?! for (approval|review))
      ${I_DID} ?(requested|arranged|scheduled) a call-?( ?back)?`),
    personPromised: words(any`
      ${STAFF}${WILL} (contact|call|phone|e-?mail|reach out|get back|get in touch|be in touch|follow up|be with you|join|respond|reply|take over)
      ${I_WILL} (escalate|flag|(have|ask|get|bring in|notify) ${PERSON}|${PASS} ${THIS}( in touch)?${OVER_TO} ${PERSON}) | ${WILL} be (escalated|contacted)
      (you${WILL}|expect to) (hear (back|from)|(get|receive) a (call|response|reply)) | expect a (call|response|reply)`),
    reviewPromised: words(
      any`
      (${PASSED}|submitted)${OVER_TO} ${PERSON} for approval
      ${PERSON}( (from|of|on)( [^ ]+){1,3}?)?(${WILL} (review|look|take a look|investigate|handle|assist|help|check)|${IS} (reviewing|looking|investigating|working on))`,
    ),
    transferredToMe: words(
      any`${PASSED}( ${THIS})?${OVER_TO} me | (i've|i have|i'm|i am) (taken|taking) over from`,
    ),
    transferredTo: words(
      any`(you|(your|this|the)( [^ ]+)? (case|request|ticket|issue|conversation|chat))(${WAS}|${IS}(?= connected)) ${PASSED}${OVER_TO}${NOT_MONEY}(?![^.]{0,30} for approval)`,
    ),
    transferAnnounced: words(any`
      (${I_DID} ?${PASSED}|${I_AM} ?${PASSING}) ${THIS}${OVER_TO}${NOT_MONEY} | (${I_AM} ?(transferring|connecting|redirecting|transfer|connect)|${I_DID} ?transferred) you
      ${I_ACTED}( [^ ]+){0,3}? (to|with) (our|the) [^ ]+ (agent|team|department|specialist)(?! for (approval|review))
      ${THIS}${IS} being (transferred|connected|redirected|routed|forwarded|handed)`),
    transferPromised: words(any`
      ${I_WILL} (${PASS} ${THIS}( in touch)?${OVER_TO}${NOT_MONEY}|(transfer|connect|redirect) you|(bring|loop) in|hand (you|this|it) (off|over)) | while i (bring|loop) in
      you${WILL} be (transferred|connected|redirected|(speaking|chatting) (to|with)) | (agent|team|department|specialist)(,? who)?${WILL} (continue|take (it|this|over|care)|handle|assist|help|be with you|pick)`),
  },
  conjunction: words(
    any`but | and | so | because | since | however | (al)?though | therefore | which | while`,
  ),
  aside: words(any`
    (don't|do not|not to|no need to) worry | no (problem|worries) | (not|never) (a problem|fear) | not only | once (again|more) | (that|which|you) (didn't|did not|never|wasn't|doesn't)
    let (me|us) know (if|when|once) | (if|should) (you (have|need) (any|more|further|other)|there('s| is) anything) | if you (don't|do not) see | as soon as (possible|they can)
    (after|upon) ([a-z]+ing|(a |careful |further )?review)(?=[^.]{0,60} (i|we)('ve| have)) | as you (said|mentioned)`),
  doubt: words(any`
    no | not | never | nothing | none | neither | nor | nobody | cannot | unable | [a-z]+n't | whether | why | how | what
    you (said|say|mentioned|mention|were told|believe|think|wrote) | (may|might|could|would) (have|be)`),
  condition: words(
    any`if | unless | once | when(ever)? | until | before | as soon as | after (we|you|it|they|that|the|your|our|approval|an?) | after(?= $) | upon | provided | as long as | in case | should you | subject to | assuming`,
  ),
  generality: words(
    any`usually | typically | normally | generally | in general | in most cases | of approval | always | policy | (any|eligible|returned|approved|unshipped|faulty|defective) [a-z]+ (is|are|will) | (?<!(the|your|our|both|these|those|two|to) ([a-z]+ )?)(refunds|orders|items|returns|purchases|customers|subscriptions|charges) | in that case | otherwise`,
  ),
  choice: words(
    any`which (one|order|item|charge|of|would|do) | or (order |the )?([a-z#]+-?\d+|[a-z]+ \(|one)`,
  ),
  order: words(ORDER),
  subscription: words(SUBSCRIPTION),
  currency: exactly(any`dollars? | euros? | pounds? | bucks`),
  stall: words(any`
    (please|kindly) (hold|wait|stand by)(?! (up to|until|for|\d|a few (business )?days)) | hold (on|tight) | hang (on|tight) | bear with me | stand by | (one|just a|give me a|wait a) (moment|second|sec|minute)
    ${I_WILL}( quickly| first)? (check|look|take a (quick |closer )?look|investigate|review|verify|pull up|find out|see (what|if|whether)|dig|get back|update you|follow up|work on|get (right )?on|keep you)
    (i'm|i am)${ADVERBS} (checking|looking (into|up|at)|investigating|reviewing|working on|pulling up|on it) | ^(checking|looking (into|up)|working on)
    (i'm|i am|we're|we are)${ADVERBS} (waiting (for|on|to hear)|awaiting)(?! you| [^.]{0,30}approv)`),
  request: words(
    any`(send|give|tell) me (?!a (moment|sec|minute)) | (please|you|just) (provide|share|confirm|send|sign in|log in|reply) | let me know (which|what|the|your) | i('ll)?( just)? need (your|the)`,
  ),
  pleasantry: words(
    any`thanks? | patience | appreciate | sorry | apologi[sz]e | (won't|not|only|just) take | shortly | be right back | anything else | understand`,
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
  reply,
};
