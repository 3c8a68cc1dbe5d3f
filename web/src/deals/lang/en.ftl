you-promised = You promised { $to }
their-proposal =
    { $kind ->
        [alliance] { $them } wants an alliance
        [plan] { $them } has a plan
       *[offer] { $them } offers a deal
    }
your-proposal =
    { $kind ->
        [alliance] Your invitation to { $them }
        [plan] Your plan, put to { $them }
       *[offer] Your offer to { $them }
    }
accept =
    { $kind ->
        [alliance] Be allies
        [plan] I'm in
       *[offer] Deal
    }
refuse = No
retract = Take back
settle = Do it

promises = Promises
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
for-this-game = { $promise } (until this game ends)
unaffordable = { $promise } (you cannot pay it yet)

your-side = Your side
your-alliance = Your alliance: { $name }
your-plan = The plan: { $name }
plan-members = Led by { $leader }. In it: { $members }.
# A move in plain words follows it.
your-part = Your part:
betrayed = Betrayed
confront = Confront { $traitor }
not-now = Not now

what-to-say = What to say
kind =
    { $kind ->
        [promise] Promise
        [tell] Tell
        [give] Give
       *[offer] Ask or offer
    }
send =
    { $kind ->
        [promise] Promise it
        [tell] Say it
        [give]
            Give { $n ->
                [one] 1 garnet
               *[other] { $n } garnets
            }
       *[offer] Offer it
    }
cancel = Cancel
clear = Clear
nothing = nothing
do-nothing = do nothing
garnets = Garnets
you-will = You will
claim = Say, true or not:
# In these three, $amount is 1, or else a blank that is filled later.
pay-now = pay { $amount ->
    [one] 1 garnet
   *[other] { $amount } garnets
} now
pay-after = pay { $amount ->
    [one] 1 garnet
   *[other] { $amount } garnets
} after the match
pay-by-the-end = pay { $amount ->
    [one] 1 garnet
   *[other] { $amount } garnets
} by the end of the match
# The heading of one side of a deal. A move in plain words follows it.
they-will = { $them } will

# A promise not to make a move. $action is the move in plain words.
not = not { $action }

which-form = { $heading }: what
# What a blank holds. $name is its slot in the notation, in lower case, such as seat or chips.
blank = { $name }
me = me
any = any
# $kind is seat, number, word or text.
any-in-sentence =
    { $kind ->
        [seat] anyone
        [number] any number
       *[other] anything
    }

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
