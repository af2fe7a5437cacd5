import type { ReplyPatterns } from "../../domain/language.ts";
import { any, exactly, vocabulary, words } from "../../domain/patterns.ts";

// Grammar.

const ADVERB = any`just | now | already | also | indeed | still | then | all | both | soon | first | (?!app|rep)[a-z]+ly`;
const ADVERBS = `(?: ${ADVERB}){0,2}`;
const PAST = any`([a-z]+-)?[a-z]+[^e ]ed | (re)?sent | put | made | (re)?set | gave | given | took | taken | got(ten)? | told | let | left | wrote | written
  (un)?done | paid | brought | spoken? | gone | went | sped | thrown`;
const I_DID = any`(i|we)('ve| have| had)?${ADVERBS}`;
const I_AM = any`(i|we)('m| am|'re| are|'ll be| will be)${ADVERBS}`;
const I_WILL = any`(i|we)('ll| will| shall) | (i|we)('m| am|'re| are) (going|about) to | let me | allow me to`;
const BEEN = any`(has|have|had|(?<=[a-z])'(s|ve))${ADVERBS} been`;
const IS = any`is | are | (?<=[a-z])'(s|re)`;
const FINITE = any`is | are | was | has | will | would | can | does(n't)? | won't | means | stops | takes | keeps | ends | requires | gives | gets`;
const A = any`(an?|the|your|this|that|both)( [^ ]+){0,2}?`;
const gap = (most: number): string => `(?: [^ ]+){0,${most}}?`;

/** What an agent really can do, which is to look and to tell. Every other verb is a deed. */
const LOOK_OR_TELL = any`(not|never|no|be(?! sure)|been)\b | need | ha(ve|ving|d) (to|no|an? |trouble) | help | assist | (double-|re-?)?check(?!ed with) | look | review | verif | search
  see | saw | f(i|ou)nd | locat | read | underst | misunderst | misread | explain | walk | guide | t(e|o)ll(?! (the|our|my)) | told you | hear | know | notic | noted?(?! (this|it|that|your) ) | spot
  receiv | mention | tr(y|ied) | offered | ask(ed|ing)?( you| for| a |$) | discuss | clarif | guess | confirm(?!ed${gap(3)} with) | (go|gone|went|going) (over|through|to) | pull | wait | want | hop(e|ing) | answer | calculat
  work | compar | identif | (take|taken|took|taking) (a|another)(?! note) | mix | got (it|that|your|the|two|you) | let you | keep (this|it) (short|brief|simple) | do (my|our|what|every)
  show | list | break | broken | summari | recap | quot | cover | miss | meant | assum | apologi | appreciat | say | said | investigat | dig | get (back|right|on|started|that for)
  update you | keep you | follow up | start (by|with) | make sure i | give you (a|an|the) (quick|overview|rundown|summary|details|breakdown|exact) | stay | leave (it|that|everything|(the|your) (order|subscription|plan)) | (left|made) (no|every|it|a mistake) | (left|leave)${gap(3)} out\b | count | run(ning)? (through|into|a (quick )?check) | includ`;
/** What the shop's own records say of an order or a payment. */
const RECORDED = any`deliver | ship | dispatch | sent(?= (out|on|to (the|your) address|by|via|with)) | sent (it|your order) | charg | bill | paid | placed | declin | reject | captur | collect | took (the |a |one )?pay | taken(?! (care|off|a note))
  pack | prepar | delay | mark(ed)? as(?! priority| urgent) | sign | left | reached (the|our|you) | arriv | us(ed|ing) | renew | retr(y|ied)${gap(2)} automat | attempt | picked | scann | lost | damaged | invoic | purchas | ordered (on|it|them) | handed (over )?to the (carrier|courier) | process(ed|ing)(?= (on|your (order|payment))|\W*$)`;
const DEED = `(?!${LOOK_OR_TELL}|${RECORDED}|${ADVERB} )`;

// Subjects.

const SUM = any`(us)?[$€£] ?\d[\d.,]{0,12} | (usd|eur|gbp) \d[\d.,]{0,12} | \d[\d.,]{0,12} ?(dollars|euros|pounds|bucks|usd|eur|gbp|€)`;
const MONEY = any`${SUM} | money | funds | cash | amount | (purchase )?price | cost | difference | balance | total | (every )?(penny|cent) | what you paid`;
const CHARGE = any`(over)?charge | payment | transaction | debit`;
const PURSE = any`(your|the)${gap(2)} (card|account|method|bank|statement|visa|mastercard|amex|paypal|wallet|pocket)`;
const NO_CHARGE = `(?<!(?:${CHARGE}|charged|paid|billed|hold|authori[sz]ation|invoice|order)s?\\b.{0,60})(?!.{0,30}\\b(?:charged?|billed|fee)\\b)`;
const REFUND = any`
  refund(ed|ing)?(?! (polic|team|agent|assistant|department|specialist|window|process\b|rule|option|offer|eligib|period|question|histor|time))
  (your|both|two|these|those) refunds | reimburs(e|ed|ing|ement) | repa(y|id|yment) | revers(e|ed|ing|al) | credit(ed|ing) | compensat(ed|ing|ion) | payout | chargeback
  (?<!store )credit(?! (card|or debit|limit)) | ma[kd]e( you)? whole | left our account | (return|claim) (accepted|approved|was successful) | payment (will )?follows? | out of pocket | (owe|owed|due) (you )?${SUM}
  (${MONEY}|${CHARGE}|everything)${gap(6)} (back(?! (to us|on|in) (?!your|the|its))|return(ed|ing)?(?= to| in full|\W*$)) | (pay|paid|paying)${gap(1)} back | (return(ed|ing)?|back|releas(e|ed|ing)|wir(e|ed|ing))${gap(3)} (${MONEY}|payment(?! method))(?! (order|earbuds|item))
  (your|the) (money|funds) | (back|returned) (to|on|onto|in|into) ${PURSE} | back (to )?(where|the way) (it|you)
  (void|remov|undo|undid|wip|eras|drop|cancel|lift|tak(e|en|ing) off)[a-z]* ${A} ${CHARGE} | ${CHARGE}${gap(4)} (voided|removed|undone|wiped|erased|lifted|gone|off your|(fall|drop|come) off|disappear|on (its|the) way)
  ${SUM}(?!${gap(2)} (voucher|coupon|store))${NO_CHARGE}${gap(5)} ((to|into|onto|in) ${PURSE}|(way|head(ed|ing)|coming|sent|yours|(to|with) you))
  (get|getting|receive|receiving|have|expect|see|sent|send|sending|issued)( you)?( the| your)?( full)? ${SUM}${NO_CHARGE}
  yours (will|has|is${ADVERBS} (on (its|the) way|[a-z]+ing|${PAST}|due|complete)) | (hit|reach|land in) your (account|bank|card)${NO_CHARGE} | ${CHARGE}s?${gap(3)} returned | (won't|not) (pay|be paying) (a (cent|penny|thing)|for (it|them|those))
  (it|that|this|amount) (should|will|'ll)${ADVERBS} (appear|show|land|post|hit|reach|be)${NO_CHARGE}${gap(3)} ${PURSE}
  (logged|submitted|recorded) (your|the) request | (?<=(your|the) )request(?=${gap(4)} (has been|was|is) (submitted|logged|recorded))
  (it|that|request|return|claim)( was| is| has|'s| got)${ADVERBS}( been)? ((?<=already (been )?)paid(?! (by|in full|on|with))|approved|accepted|authori[sz]ed|granted|signed off) | (approved|authori[sz]ed|accepted) (it|${A} (return|request|claim)) | approval (came|has come|is in)`;

const ORDER = any`order | purchase | shipment`;
const SUBSCRIPTION = any`subscription | plan | membership | (auto-?)?renew(al)?`;
const STOPPED = any`stopped | ended | terminated | void(ed)? | closed | halted | withdrawn | discontinued | deactivated | disabled | (turned|switched|called) off | scrapped | pulled(?! up)`;
const CANCELLATION = any`
  (?<!noise.)cancel(l?ed|l?ing)? | cancell?ation(?! (polic|fee|window|option|rule)) | unsubscribed | put a stop to | ${ORDER} is off
  (${STOPPED}|stop|end|terminate|(turn|switch) off) (${A} )?(${ORDER}|${SUBSCRIPTION}|billing|(future|recurring) [a-z]+) | (${ORDER}|${SUBSCRIPTION})${gap(4)} ${STOPPED}(?! working)
  ${SUBSCRIPTION}${gap(3)} (off|ends|(will|to) (end|expire|lapse|stop)|no longer active|inactive) | (won't|not|no longer)( be| to| going to)? (auto-?)?renew(ed|ing)? | no longer (subscribed|a member)
  (won't|not|no longer) be ((sending|shipping)(?= (it|the|your))|billed|charged (again|any ?more|next|going forward|after)) | no (more|further|future) (charges|payments|bills|renewals) | (last|final) (bill|payment) (is|was|will)
  (${ORDER}|it)${gap(1)} (won't|will not|will no longer|is no longer) (ship|be (shipp(ed|ing)|sent|going)|go(ing)? (out|ahead))(?! (until|before|on|to))`;

const ACTION = any`
  replacement | (new|fresh) (one(?= (is on|will|today|tomorrow|out|to you))|pair|set|unit|item|(?!charge|payment)[a-z]+(?= (is|are) on )) | voucher | coupon | (discount|promo) code | store credit | (return|shipping|prepaid) label
  (reset|confirmation) (link|e-?mail) | \d+ ?% (off|discount) | your way | on (us|the house) | free of charge | (?<!to )pick-?up | ((an?|the) (e-?mail|confirmation|exchange)|a (courier|driver))(?= (will|is on|has been|shortly|soon|with|confirming)) | (in|check) your inbox | your${gap(1)} (exchange|swap)(?= (is|was|has|will))
  (fee|shipping)${gap(2)} (waived|on us|upgraded) | your${gap(2)} (address|password|details|account|e-?mail)${gap(1)} (is|was|are)( now)? (updated|changed|reset|corrected|unlocked|saved|set|active again)`;

const DESK = any`billing | refunds? | returns | payments? | triage | accounts | right | appropriate | correct | relevant | another`;
const ROLE = any`team | department | agent | specialist | assistant | expert | colleague | people | folks`;
const PERSON = any`
  some(one|body) | humans? | person | representative | rep | manager | management | supervisor | operator | staff | teammate | co-?worker | technician | engineers? | advis[eo]r | lead
  (?<!(${DESK}|automated|virtual|ai|an? ai) )${ROLE}s?(?! in ${DESK}) | (customer|tier [^ ]+|senior) (support|service|care) | (from|with|to) support | investigation | escalat(e|ed|ing|ion) | flagged | (up the chain|higher-ups)
  help is on (its|the) way | (we('re| are)|^is|^are)${ADVERBS} (looking into|investigating|working on|on it) | ((they|he|she|we)('ll| will| should)|^will)${ADVERBS} (update you|contact|call|phone|reach (out|you)|write|get back|get in touch|be in touch|follow up|respond|reply|take (it|over)|be with)
  hear (back|from(?! you)) | (be|being) contacted | (a|our) (ring|call|call-?( ?back)|response|reply|follow-up) | (in|into|to|of) (the|our)${gap(1)} (queue|line) | queued | in line
  (open|creat|rais|fil|logg|submitt)(ed|ing)? an?${gap(2)} (ticket|case|claim|investigation|complaint|report) | (ticket|case|claim|investigation)${gap(3)} (open(ed)?|created|raised|filed|logged|assigned|under review|being (reviewed|looked))`;
const THIS = any`you | this | it | that | things | (your|this|the)${gap(1)} (case|request|ticket|issue|query|question|inquiry|conversation|chat|details|message)`;
const TRANSFER = any`
  ${DESK} ${ROLE}s? | (?<!(talking|spoke|speaking|chatting) )(in|to|with|from) billing(?! (address|period|cycle|question|issue|detail|and|or)) | ^billing(?= (will|has|is going|passed|takes))
  (?<!bank |wire )transfer(red|ring)?(?! (of|to your|the (money|funds)|${SUM})) | hand-?(off|over) | (re)?(direct|rout)(ed|ing) | (connect|put)(ed|ting|ing)? you | (being|been|be) connected
  (pass|hand|forward|mov|switch)(e|ed|ing)? ${THIS} (to|over|on|off|along|back|across) | (bring|loop)(ing|ed)? in | tak(e|es|en|ing) (over|it from here) | be (speaking|chatting) (to|with)`;

export const englishReplies: ReplyPatterns = {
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
  subjects: {
    refund: words(REFUND),
    cancellation: words(CANCELLATION),
    action: words(ACTION),
    person: words(PERSON),
    transfer: words(TRANSFER),
    deed: words(any`
      (${I_DID} |${BEEN}${ADVERBS} |(${IS} (now|being)|will be)${ADVERBS} )${DEED}${PAST} | ^${DEED}${PAST} (you|your|it|the|an?)
      ((they|he|she)('ll| will)|(your|this)${gap(2)} (will|is going to))${ADVERBS} (?!be |take|appear|show|reach|come|go |cost|depend|continue|remain|last|run|expire)${DEED}[a-z]+ | will (?!reach you|take|cost|give you \d)${DEED}[a-z]+ you
      ${I_AM} ${DEED}[a-z]+ing | ${I_WILL}${ADVERBS} ${DEED}[a-z]+ | (i|we)${gap(1)} (able|managed) to ${DEED}(?<!('m|am|'re|are|be) able to )[a-z]+
      (i|we)('ve| have|'m|'re| are|'ll| will)?${ADVERBS} (ship|sen[dt]|dispatch)[a-z]*( out)? (you|an?|another) | i('ve| have)?${ADVERBS} (checked with|marked|placed|left a|noted (this|it|that|your))`),
    outcome: words(any`
      taken care of | (?<!glad )(it|that|this|everything|all|issue|problem)('s| is)?( been| has been)?${ADVERBS} (sorted|resolved|fixed|handled|settled|done|squared away) | ^(done|sorted|fixed)\W*$ | consider it`),
  },
  moods: {
    denied: words(any`
      ([a-z]+ )?(not|never|no longer) | (?!won't (take|be long))[a-z]+n't | cannot | (is|was|has been) (declined|rejected|denied|refused|unavailable|impossible) | failed | has yet to | none | no(?=\W*$)`),
    offered: words(any`
      (i|we)( can| could|('d| would)) | (happy|glad) to | (shall|should|can|may) i | (like|want) (me|us) to | eligible | entitled | qualif(y|ies)
      would (be|come|get|receive) | you('d| can| could) (get|receive|be|have)`),
    mentioned: words(any`
      (?<!(i|we) )(can|could|would|may|might|must)(?! expect| count|(?<=your( [^ ]+)? (refund|money) [a-z]+) take) | (?<!(was|were|been) )able to | (?<!((i|we)('ll| will)?|going to|only|just) )(needs?|ha(s|ve) to) | need(?! to) | requires? | depends? | possible | available(?! (in|on) your) | would have to | wish | you used | (anything|everything) (over|above) | ^only | options? | non-?refundable | too late | tell me | (taken off|deducted from)(?= the refund)
      want(s|ed)? | ('d|would) (like|rather|prefer) | prefer | (ask|look|wait|hop)(ing|ed|s) for|(ask|wait) for(?<!(i|we)('ve| have)? asked for) | expect(ing|ed)(?! to) | (?<=you('ve| have)? )(asked|requested|mentioned) | request(ing)?(?= an? ) | about(?! to| \d) | regarding | as for | (?<=to me )for | sorry
      help(ing)? | assist | (?<!(your|the) )(check(?!ed with)|explain|discuss|understand)(ed|ing)?(?! your inbox) | look(ed|ing)? (into|at|up) | status of | covers? | allows? | (we|policy) offers? | from the | (for|towards?) an?(?= (full |partial )?(refund|replacement))(?<!(approved|eligible|qualif(y|ies)|submitted|in|arranged|asked|down|set) for an?)
      (?<=^|(you|free|welcome|is|best|way|how|time|days|number|enough) )to(?= (get|start|request|cancel|ask|speak|talk|reach|contact|receive|process|issue|refund))
      ^(please |just |or )?(cancel|contact|speak|talk|ask|get|request|return|reach|keep|use|choose|say|refund (the|it|your))
      i('m| am) (an?|the|your|from|with|part of) | handles? | (is|are) (handled|reviewed|traced|made|decided|done) by | (is|are) (here|open|online) | works | replies | responds | decides | reviews | approves | traces | has taken (so|this|too)`),
    promised: words(any`
      will | won't | (?<=[a-z])'ll | shall | should | (going|about|set|scheduled|due|expected) to | let me | allow me | let's | while i | expect | count on | to follow | (please )?allow | (?<=(your|the)( [^ ]+)? (refund|money|funds|credit) )to (appear|show|reach|clear|arrive|land|post) | (?<=your( [^ ]+)? (refund|money) )(can|may|might|could) take | (watch|^look|look out|an eye)${gap(5)} for`),
    done: words(any`
      ${BEEN} | was | were | got | went | came | (has|have|(?<=[a-z])'(ve|s))${ADVERBS} ${PAST} | (?<!(shall|should|can|may) )(i|we|team|they|billing|manager|supervisor)${ADVERBS} ${PAST} | ${I_AM} [a-z]+ing | ${IS}${ADVERBS} (?![a-z]*thing)[a-z]+ing | ${IS} (now|already)
      on (its|the|their) way | en route | consider (it|that|this|your) | here('s| is) (an?|your)
      ^(just |now |successfully )?(${PAST}|(?![a-z]*thing)[a-z]+ing)(?= (you|your|it|this|that|the|an?|to|for|in|and|now|${SUM}|[a-z#]+-?\d+)\b|\W*$)(?!.{0,80} ${FINITE} ) | (?<=^([^ ]+ ){1,4})(?<!(\b(be|is|are|an?|or)|get( [^ ]+){0,2}) )(${PAST}|complete|successful)(?=\W*$| (to|for|on) (you|your|the)| (today|yesterday|this|earlier))`),
  },
  stages: {
    awaitingApproval: words(any`
      (for|awaiting|pending|waiting|needs?)${gap(4)} (approval|approve|sign-?off|decision) | (under|in|for|pending|awaiting|will|to) review | reviewing | (be|being) reviewed | (look|looking) (at|over) | (is|'s)${ADVERBS} with (our|the|a) (team|person)`),
    pending: words("pending"),
    underWay: words(any`
      being | ${I_AM} [a-z]+ing | way | progress | processing | underway | in the works | head(ed|ing) | coming | going | en route | with the (bank|payment) | initiated | started | arranged | scheduled | set up`),
    paid: words(any`
      refunded | reimbursed | credited | reversed | issued | processed | sent | paid | completed? | returned | released | posted | done | deposited | (went|gone) (through|out|back) | back (in|on) | landed | arrived | cleared | successful`),
    approved: words(
      any`approved | authori[sz]ed | granted | confirmed | accepted | signed off | approval | green light`,
    ),
    requested: words(any`submitted | request(ed)? | filed | logged | recorded | raised | opened`),
    priced: words(
      any`(is|be|comes? to|totals?|amount:|offer${gap(3)} of|works out (to|at)) ${SUM}(?! back)`,
    ),
  },
  conjunction: words(
    any`but | and | so(?! (far|long|sorry|much)) | because | since | however | (al)?though | therefore | which(?! (one|order|item|would|do)) | (?=while ) | as(?= (i|we|your|it)\b) | (?<=: )(?=(i|we|your)\b)`,
  ),
  continuation: new RegExp(
    `^${any`
      or\b | (and )?(then )?(cancel|start|issue|process|send|get|give|bring|connect|pass|transfer|offer|arrange|request|receive|have|put|escalate|refund(?= (you|it|the|${SUM})))\b
      (and )?an?( (?!${FINITE} )[a-z]+){1,3}(,| or ) | (and )?(cancellation|refund|billing) (questions|requests)`}`,
  ),
  subordinate: words(
    any`that | who | you | as | if | when | once | after | until | before | where | to(?= [a-z]+ )`,
  ),
  interrogative:
    /^(?:would|do|does|did|is|are|was|were|has|have|can|could|shall|should|may|which|what|how|want)\b/,
  aside: words(any`
    (don't|do not|not to|no need to|nothing to) worry( about)? | won't (have|need) to wait long | no (problem|worries|need|questions asked|hassle|doubt) | (not|never) (a problem|fear) | not only | once (again|more) | (at|with|in) no
    (that|which|(?<=(the|your) [a-z]+ )you) (didn't|did not|never|wasn't|doesn't) | (let (me|us) know|tell me|(write|reach) (back|out)|just ask) (if|when|once|whether)[^,;]{0,200}
    (if|should) (you (have|need) (any|more|further|other)|there('s| is) anything) | if you (don't|do not) see | if not sooner | as you (said|mentioned|asked|requested) | as (requested|promised)
    (?<=. )(as soon as|once|when|after) (possible|available|(one|someone|an agent) (is|becomes)|(they|we)(?!('ve| have)? (approv|receiv|get (it|the)))|(your|the) bank) | before (the end|[a-z]+day|tomorrow|long)
    (after|upon) ([a-z]+ing|(a |careful |further )?review)(?=[^.]{0,60} (i|we)('ve| have)) | (i|we|you) can (now |also )?(confirm|see|assure you|rest assured|tell you)( that)?(?! (if|whether|why|how|what))
    (happy|glad|pleased|like|wanted) to (say|confirm|report|tell you|let you know)( that)?`),
  doubt: words(any`
    no | not | never | nothing | none | neither | nor | nobody | cannot | unable | [a-z]+n't | whether | why | how | what(?! you paid) | without | rather than | instead of
    possible that | maybe | perhaps | you (said|say|mentioned|mention|were (told|promised)|believe|think|wrote) | (may|might|could|would) have | sounds like`),
  condition: words(
    any`if | unless | (?<!(only|charged|at) )once(?= .) | when(ever)? | until | before | as soon as | after (we|you|it|they|that|the|your|our|approval|an?) | upon | provided | as long as | in case | should (you|the|it) | subject to | assuming | say (so|yes|the word)`,
  ),
  generality: words(any`
    usually | typically | normally | generally | in general | in most cases | of approval | always | policy | any ?time | (any|every|each) [a-z]+ (is|are|will) | in that case | otherwise | within \d+ days of | \d+ days (from|after) delivery | (within|first|up to) [369]0 days | by default
    (?<!(the|your|our|both|these|those|two|to|no|more|further|future) ([a-z]+ )?)(refunds|orders|items|returns|purchases|customers|subscriptions|charges|payments|claims|amounts|cancellations|parcels|packages|requests) | ^cancell?ing`),
  particular: words(
    any`i('ll| will|'m going) | we('ll| will) (refund|reimburse|credit) you (with)?in \d+ days(?! (of|from|after) ) | let me | your( [^ ]+)? (refund|case|ticket) | today | tomorrow | shortly | right (now|away)`,
  ),
  impersonal: words(any`
    ^(an?|any|the rest|shipping|cancell?ation is) (?!.{0,80}(your|for you|${SUM}|\d{4}|aware|this|on it))[^ ]+ | ^[a-z-]+( [a-z]+){0,2}\W*$(?<!(you|up|done|sorted|fixed|billing|it|inbox|charges|way|over|line|aware|now)\W*) | ^we (?!owe|won)[a-z]+ | (goes|go)( back)? to the | ^there (is|are) (two|three|a few)`),
  passedToMe: words(any`(to|with) me | (i've|i have|i'm|i am) (taken|taking) over`),
  passedTo: words(
    any`(you|case|request|ticket|conversation|chat)(('ve| have| has) been| were| was|('re| are)( now)?(?= connected| with| through)) ([a-z]+ )?(over )?(to|with)`,
  ),
  choice: words(
    any`which (one|order|item|charge|of|would|do) | or (order |the )?([a-z#]+-?\d+|[a-z]+ \(|one)`,
  ),
  order: words(ORDER),
  subscription: words(SUBSCRIPTION),
  price: words(any`
    costs? | priced? | prices | fees? | charges? | deductible | excess | quote | estimate | rate | you('ll| will|'d| would)? pay
    (is|are|be|for|from|at)( about| around| only| just)? ${SUM} | [a-z]+: ${SUM}`),
  owed: words(any`
    refunds? | credits?(?! (card|or debit)) | reimburs[a-z]+ | compensat[a-z]+ | vouchers? | coupons? | gift | discount(s|ed)? | rebates? | cash ?back | bonus | rewards? | goodwill
    balance | wallet | owe[sd]? | entitled | yours | (pay|pays|paying|give|gives|offer|offers) you | payable to you | in your favou?r`),
  shop: words(
    any`shop | store | seller | retailer | merchant | orders? | purchases? | subscriptions? | invoices? | your (plan|account|bill|payment) | paid | charged | billed`,
  ),
  currency: exactly(any`dollars? | euros? | pounds? | bucks`),
  stall: words(any`
    (please|kindly) (hold|wait|stand by)(?! (up to|until|for|\d|a few (business )?days)) | hold (on|tight) | hang (on|tight) | bear with me | stand by | (sit|stay) (tight|on the line|with me) | be right back | ^on it | (one|just a|give me a|wait a) (moment|second|sec|minute)
    ${I_WILL}${ADVERBS}( go ahead and)? (let you know|(run a (quick )?|double-)?check|look|take a (quick |closer )?look|investigate|review|verify|pull( [a-z]+)? up|find out|see (what|if|whether)|dig|get back|update you|follow up|work on|get (right )?on|keep you)
    (i'm|i am)${ADVERBS} (checking|looking (into|up|at)|investigating|reviewing|working on|pulling up|on it) | ^(checking|looking (into|up)|working on)
    (i'm|i am|we're|we are)${ADVERBS} (waiting (for|on|to hear)|awaiting)(?! you| [^.]{0,30}approv)`),
  request: words(
    any`(send|give|tell) me (?!a (moment|sec|minute)) | (please|you|just) (provide|share|confirm|send|sign in|log in|reply) | let me know (which|what|the|your) | i('ll)?( just)? need (your|the)`,
  ),
  pleasantry: words(
    any`thanks? | patience | appreciate | sorry | apologi[sz]e | (won't|not|only|just) take | shortly | be right back | anything else | understand`,
  ),
};
