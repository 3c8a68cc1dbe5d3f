## Terms. Each completes "Ann will". $action is a move in plain words.

term-nothing = do nothing
term-garnets =
    pay { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } now
term-debt =
    pay { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } by the end of the match
term-debt-in-season =
    pay { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } after the match
# In a spoken offer, where it can follow a bare "you" or "I".
term-agree-not-to = agree not to { $action }
term-at-ceremony = { $action } at episode { $episode }'s ceremony
bargain = { $from } will { $give }, and { $to } will { $take }
bargain-one-sided = { $seat } will { $term }

## An offer in its proposer's own voice. The pronouns stand where a move names one of the two.

offer-asks = Will you { $take }?
offer-gives = I will { $give }.
offer-swaps = I will { $give }, if you will { $take }.

## News. $what is a term or a fact, and $terms is a bargain.

fact-told = { $from } { VERB($from, "tells", "tell") } { $to }: { $what }.
promise-given = { $from } { VERB($from, "promises", "promise") } { $to }: { $what }.
deal-offered = { $from } { VERB($from, "offers", "offer") } { $to } a deal: { $terms }.
deal-struck = { $to } { VERB($to, "agrees", "agree") } with { $from }: { $terms }.
deal-unpaid = { $from } can no longer pay { $to }, so the deal is off.
deal-refused = { $to } { VERB($to, "refuses", "refuse") } { POSSESSIVE($from) } deal.
deal-refused-with-remark = { $to } { VERB($to, "refuses", "refuse") } { POSSESSIVE($from) } deal: “{ $remark }”
deal-retracted = { $from } { VERB($from, "takes", "take") } back the offer to { $to }.
deal-lapsed = { POSSESSIVE($from) } deal for { $to } lapses.
promise-kept = { $from } kept a promise to { $to }: { $what }.
promise-broken = { $from } broke a promise to { $to }: { $what }.
promise-excused = { $from } { VERB($from, "was", "were") } let off a promise to { $to }: { $what }.
promise-lapsed = { POSSESSIVE($from) } promise to { $to } never fell due: { $what }.
other-side-excused = So { $from } { VERB($from, "is", "are") } let off a promise: { $what }.
fact-true = { $from } told { $to } the truth: { $what }.
fact-false = { $from } told { $to } a falsehood: { $what }.

## What a bot says as it refuses. Scripts hold the English, and an old one is translated only if that is unchanged.

remark-does-not-lend = I don't lend.
remark-has-dealt-enough = Enough deals.
remark-promised-elsewhere = I've given my word elsewhere.
remark-was-betrayed = You crossed me before.
remark-holds-grudge = Not after what you did.
remark-wants-garnets =
    For that I want { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } now.
remark-nearly-enough = Make it a little sweeter.
remark-not-its-choice = That choice will not be mine.
remark-no-use = There's nothing in it for me.

## Refusals. The quoted moves are typed in English in every language.

deal-refusal-out-of-reach = You cannot talk to { $name } now.
deal-refusal-too-many = A seat can give at most { $most } promises, offers and facts in a match.
deal-refusal-not-a-promise = Promise a move, or such as "2 garnets later".
deal-refusal-no-promise-in-deal = A deal needs a promise. To hand garnets over, use "give".
deal-refusal-not-promisable = "{ $verb }" cannot be promised now.
deal-refusal-number-too-low = In "{ $usage }", { $slot } must be at least { $low }.
deal-refusal-number-out-of-range = In "{ $usage }", { $slot } must be from { $low } to { $high }.
deal-refusal-impossible-fact = That could not be so in this game.
deal-refusal-short-of-garnets =
    You can hand over { $purse ->
        [one] 1 garnet
       *[other] { $purse } garnets
    } now. You can promise garnets for later.
deal-refusal-remark-too-long = A remark has at most { $longest } characters.
deal-refusal-no-offer-from = { $name } has no offer open to you.
deal-refusal-no-offer-to = You have no offer open to { $name }.

## Alliances and plans. $name and $own are their names.

alliance-formed = { $members } have formed an alliance: { $name }.
alliance-joined = { $host } { VERB($host, "brings", "bring") } { $newcomer } into { $name }, which is now { $members }.
invitation-lapsed = { POSSESSIVE($from) } invitation to { $to } has lapsed.
alliance-filled-up = The alliance has filled up, so { $newcomer } cannot join.
alliance-left =
    { $is_over ->
        [true] { $seat } { VERB($seat, "leaves", "leave") } { $name }, and that ends it.
       *[false] { $seat } { VERB($seat, "leaves", "leave") } { $name }.
    }
alliance-ended = The alliance { $name } is over.
alliance-betrayed-by-choice = { $traitor } betrayed { $name } by naming { $victims } for the death match. The alliance is over.
alliance-betrayed-by-spare = { $traitor } betrayed { $name } by sparing an outsider and not { $victims }. The alliance is over.
proposal-alliance =
    { $has_ceremony ->
        [true] { $members } would be { $name }. Allies do not pick or vote against each other, and a spare immunity goes to an ally.
       *[false] { $members } would be { $name }. Allies have a room of their own, and play for each other.
    }
proposal-to-admit = { $from } { VERB($from, "asks", "ask") } to join your alliance, { $own }.
proposal-to-change-sides = { $name }: { $members }. To join them you would leave { $own }, and your allies would be told.
proposal-plan = { $name }, with { $members }. { $pitch }
plan-joined = { $seat } { VERB($seat, "joins", "join") } the plan, { $name }. In it: { $members }.
duty-to-avoid = do not { $action }
plan-closed = It is too late for { $seat } to join the plan.
plan-broken = { $from } broke from the plan, which was to { $what }.
alliance-night-owls = the Night Owls
alliance-back-row = the Back Row
alliance-long-game = the Long Game
alliance-quiet-ones = the Quiet Ones
alliance-corner-table = the Corner Table
alliance-dark-horses = the Dark Horses
alliance-inner-circle = the Inner Circle
alliance-late-shift = the Late Shift
alliance-cool-heads = the Cool Heads
alliance-wild-cards = the Wild Cards
alliance-lifeboat = the Lifeboat
alliance-brains-trust = the Brains Trust
alliance-tea-club = the Tea Club
alliance-foxes = the Foxes
alliance-last-train = the Last Train
alliance-high-rollers = the High Rollers

## The groups of things that a player can choose to say. Each is a short button.

topic-together = Team up
topic-ask = Ask
topic-offer = Offer
topic-promise = Promise
topic-tell = Tell
topic-target = Name a target
topic-alarm = Warn
topic-accuse = Accuse
topic-vouch = Vouch for
topic-manners = Be nice
option-gift =
    Take { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, as a gift.

## Why a speech act is refused

talk-refusal-too-much = A seat can make at most { $most } speech acts in a match.
talk-refusal-closed = You cannot speak there now.
talk-refusal-needs-hearer = Say that to one player, as in "talk Bo: ally".
talk-refusal-needs-others = That must be about somebody else.
talk-refusal-is-out = { $name } cannot be sent to a death match.
talk-refusal-name-too-long = An alliance's name has at most { $longest } characters.
talk-refusal-no-alliance = You are in no alliance.
talk-refusal-no-alliances-now = An alliance is between players who are still in, while more than two are.
talk-refusal-already-allies = { $name } is already your ally.
talk-refusal-alliance-full = An alliance has at most { $most } members.
talk-refusal-no-proposal = { $name } has no such invitation open to you.
talk-refusal-no-plan = You have no plan to invite them to now.
talk-refusal-has-plan = You are already following a plan.

## Flashbacks. $by did it to $on.

story-spared = { $by } gave { $on } the spare immunity.
story-picked = { $by } picked { $on } for the death match.
story-voted = { $voters } voted { $on } into the death match.
# $most and $next are the votes for $on, and for whoever came next.
story-close-vote = { $on } { VERB($on, "was", "were") } voted into the death match, { $most } to { $next }. { $by } could have turned it.
story-deal = { $from } kept a deal with { $to }: { $terms }.
