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
term-at-ceremony = { $action } at episode { $episode }'s ceremony
bargain = { $from } will { $give }, and { $to } will { $take }
bargain-one-sided = { $seat } will { $term }

## An offer in its proposer's own voice. The pronouns stand where a move names one of the two.

offer-asks = Will you { $take }?
offer-gives = I will { $give }.
offer-swaps = I will { $give }, if you will { $take }.
pronoun-me = me
pronoun-you = you
pronoun-yourself = yourself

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
