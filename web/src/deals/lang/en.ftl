offered-by = { $from } offers a deal
your-offer = Your offer to { $to }
you-to = You, to { $to }
your-promise = Your promise to { $to }
you-promised = You promised { $to }
refuse = No
accept = Deal
retract = Take back
settle = Do it

deal-with = Deal with
to-answer = to answer
nobody-in-reach = There is nobody that you can deal with now.
promises = Promises
how-to-deal = Pick someone to trade promises, secrets or garnets with. No promise is enforced, but everyone learns at the end who kept their word.
promises-kept =
    { $n ->
        [one] 1 promise
       *[other] { $n } promises
    } kept
betrayals =
    { $n ->
        [one] 1 betrayal
       *[other] { $n } betrayals
    }
promised-you = { $from } promised you
unaffordable = { $promise } (you cannot pay it yet)

nothing = nothing
do-nothing = do nothing
garnets = Garnets
in-this-game = In this game
between-matches = Between matches
facts = Facts
you-will = You will
claim = Say, true or not:
say-it = Say it
# In these three, $amount is a blank that is filled later, so it cannot select a plural.
pay-now = pay { $amount } garnets now
pay-after = pay { $amount } garnets after the match
pay-by-the-end = pay { $amount } garnets by the end of the match
# The heading of one side of a deal. A move in plain words follows it.
they-will = { $them } will
tell-secret = Tell: { $secret }
promise = Promise
ask = Ask
offer = Offer
kind =
    { $kind ->
        [tell] Tell
        [give] Give
       *[offer] Offer
    }
give =
    Give { $n ->
        [one] 1 garnet
       *[other] { $n } garnets
    }

# A promise not to make a move. $action is the move in plain words.
not = not { $action }

which-form = { $heading }: what
# What a blank holds. $name is its slot in the notation, in lower case, such as seat or chips.
blank = { $name }
me = me
any = any
# $kind is seat, number, word or text.
any-in-sentence = any

behind-the-scenes = Behind the scenes
the-match = The match
the-final = The final
episode = Episode { $n }
# These four are followed by a colon, and then by what was said.
lied = { $from } lied to { $to }
kept = { $from } kept a promise to { $to }
broke = { $from } broke a promise to { $to }
confessed = { $from } confessed
truest = { $players } kept the most promises: { $n }.
falsest = { $players } had the most betrayals: { $n }.
confessions =
    { $n ->
        [one] 1 confession
       *[other] { $n } confessions
    }
