## The reader, and other people, inside a sentence. A capital is added where one starts it.

you = you
your = your
nobody = nobody
possessive = { $owner }'s

## Lists. In a longer one, $first has all but the last item, with commas between them.

two-with-and = { $first } and { $last }
list-with-and = { $first } and { $last }
two-with-or = { $first } or { $last }
list-with-or = { $first } or { $last }
empty-list = none
# No cards or other pieces at all.
nothing = nothing
# One entry of a list such as "Ann 3, Bo 0".
seat-with-value = { $seat } { $value }

## Lengths of time

hours = { $count }h
minutes = { $count }m
seconds = { $count }s

## Moves in words

# A slot that a promise leaves open. A move's message can give it the variant [any], to say "play any card against Bo".
any-value = anything
any-seat = anyone
any-number = any number
# A promise not to make a move.
not-move = not { $action }

## Setting up

variant-standard = Standard
variant-fan = The fan edition
item-first = You take the first turn.
option-fault = { $option }: { $cause }

## Why garnets moved. Each completes a sentence such as "Ann receives 2 garnets".

paid-opening = to start with
paid-prize = as a prize
paid-gift = as a gift
paid-promised = as promised
paid-ruling = by the host's ruling
paid-result-corrected = as the result is corrected
paid-picked-after-all = on being picked after all
paid-avoided-death-match = for avoiding the death match
paid-lost-death-match = after the death match
paid-left-season = on leaving
paid-lost-final = after the final
paid-final-bonus = for the final
paid-guests-winnings = as a guest's winnings

## A word that is none of those known. $what is the kind of thing, such as "move", which each `word-` below translates.

unknown = There is no { $what } { $typed }.
unknown-nearest = Did you mean "{ $name }"?
unknown-choices = Choose from { $known }.

## What the referee says in every game

notice-chooses-opener = { $seat } { VERB($seat, "has", "have") } the most garnets, and { VERB($seat, "chooses", "choose") } who starts.
notice-starts = { $seat } { VERB($seat, "starts", "start") }.
notice-starts-by-lot = { $seat } { VERB($seat, "starts", "start") }, by lot.
notice-timed-out = { $seat } { VERB($seat, "is", "are") } out of time, so the referee moves for { YOU($seat, "you", "them") }.
notice-resigned = { $seat } { VERB($seat, "resigns", "resign") }.
notice-forfeits = { $seat } { VERB($seat, "has", "have") } missed three moves in a row, and { VERB($seat, "forfeits", "forfeit") }.
notice-forfeits-by-lot = Both keep missing their moves. { $seat } { VERB($seat, "forfeits", "forfeit") }, by lot.
notice-no-show = { $seat } { VERB($seat, "has", "have") } not checked in, and { VERB($seat, "forfeits", "forfeit") }.
notice-no-show-by-lot = Neither has checked in. { $seat } { VERB($seat, "forfeits", "forfeit") }, by lot.
notice-away = { $seat } { VERB($seat, "leaves", "leave") } { YOU($seat, "your", "their") } seat to a bot.
notice-back = { $seat } { VERB($seat, "takes", "take") } { YOU($seat, "your", "their") } seat back.
notice-hands-left =
    The limit is { $left ->
        [one] 1 hand
       *[other] { $left } hands
    } away.
notice-moves-left =
    The limit is { $left ->
        [one] 1 move
       *[other] { $left } moves
    } away.
notice-rounds-left =
    The limit is { $left ->
        [one] 1 round
       *[other] { $left } rounds
    } away.
notice-throws-left =
    The limit is { $left ->
        [one] 1 throw
       *[other] { $left } throws
    } away.
notice-turns-left =
    The limit is { $left ->
        [one] 1 turn
       *[other] { $left } turns
    } away.
notice-rerun = It is a draw, so they play again: game { $game } of at most { $most }.
notice-offer-declined = { $to } { VERB($to, "declines", "decline") } { POSSESSIVE($from) } offer.
notice-offer-withdrawn = { $from } { VERB($from, "withdraws", "withdraw") } the offer to { $to }.
notice-offer-lapsed = { POSSESSIVE($from) } offer to { $to } lapses.
# The arguments of these four are lengths of time.
notice-last-call = Everyone has said that they are ready. The floor closes within { $left }.
notice-limit = After { $limit } of play, whoever is ahead wins.
notice-limit-near = The time limit is { $left } away.
notice-extended = The host adds { $extra } to the clock.
notice-lot = Nothing separates them, so it goes to lot.
notice-closed = The host ends the phase.
result-capped = The match has reached its limit.
result-ruled = The host gives the result.
result-no-winner = Nobody wins.
result-winners = { $winners } { VERB($winners, "wins", "win") }.
result-losers = { $losers } { VERB($losers, "is", "are") } last.

## Payments. $reason is one of the `paid-` messages, here or in a game's own catalogue.

transfer =
    { $from } { VERB($from, "hands", "hand") } { $to } { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } { $reason }.
transfer-to-bank =
    { $from } { VERB($from, "pays", "pay") } { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } { $reason }.
transfer-from-bank =
    { $to } { VERB($to, "receives", "receive") } { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } { $reason }.
transfer-within-bank =
    The bank sets aside { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } { $reason }.

## Why a typed move cannot be read or made. $typed is in quotation marks, and $usage is a move's form, as in "play TILE".

read-error-too-long = A move has at most { $longest } characters.
read-error-empty = The move is missing.
read-error-malformed = { $cause } Write it as "{ $usage }".
slot-error-extra-word = { $typed } is one word too many.
slot-error-missing-slot = { $value } is missing.
slot-error-missing-keyword = "{ $value }" is missing.
slot-error-wrong-keyword = Expected "{ $expected }", not { $typed }.
value-error-not-a-number = { $typed } is not a whole number.
value-error-too-large = { $typed } is too large.
value-error-out-of-range = { $value } is out of range.
value-error-not-a-code =
    { $has_letters ->
        [true] { $typed } is not four letters or digits.
       *[false] { $typed } is not four digits.
    }
not-offered-value = In "{ $usage }", { $slot } must be { $choices }.
not-offered-verb = You cannot use "{ $verb }" now. You can { $open }.
not-offered-nothing = You cannot use "{ $verb }" now.

## What a move's slot can hold

choices-range = { $low } to { $high }
choices-copies = { $value } (×{ $count })
choices-several = { $amount } of { $kinds }
choices-several-different = { $amount } different ones of { $kinds }
choices-text = up to { $longest } characters

## Names, which are in quotation marks

name-empty = A name cannot be empty.
name-too-long = A name has at most { $longest } characters.
name-has-punctuation = The name { $name } cannot start with # or contain a comma, colon or =.
name-is-any = The name "any" has a meaning in promises. Choose another.
name-is-nothing = The name "nothing" has a meaning in moves. Choose another.
name-taken = The name { $name } is taken.
name-looks-taken = The name { $name } is taken: it looks like { $other }.
names-run-together = In a list of names, { $first } and { $second } would read as { $long }. Choose another name.

## Faults in a set-up

seats-exactly = This game takes { $most } seats, not { $seats }.
seats-range = This game takes { $fewest } to { $most } seats, not { $seats }.
seats-even-range = This game takes an even number of { $fewest } to { $most } seats, not { $seats }.
garnets-for-each-seat = Give garnets for each of the { $seats } seats, not for { $given }.
garnets-too-many = A seat starts with at most { $most } garnets.
item-for-helper = { $seat } { VERB($seat, "is", "are") } not a competitor, and cannot hold an item.
items-too-many = { $seat } { VERB($seat, "holds", "hold") } more items than the game has.
cannot-back = { $helper } cannot back { $side }: a helper backs a competitor.
not-a-pair = Write { $typed } as NAME = VALUE.
option-out-of-range = It must be from { $low } to { $high }.
option-length-out-of-range = It must be from 1s to 24h.
option-not-a-competitor = { $seat } { VERB($seat, "is", "are") } not a competitor.
option-named-twice = { $seat } { VERB($seat, "is", "are") } named twice.
option-needs-different = It needs { $count } different ones.
not-a-length-of-time = { $typed } is not a length of time. Write it like 10s, 5m or 1h.
length-of-time-too-long = A length of time is at most a year.
checkpoint-unreadable = The checkpoint cannot be read: { $cause }.

## Why a host's ruling is refused

bad-placing-not-a-competitor = Only its competitors can win or lose a match.
bad-placing-wins-and-loses = Nobody can both win and lose.
bad-placing-not-a-duels-result = This match has one winner and one loser.
bad-placing-no-loser = Somebody must be last.
bad-correction-no-such-seat = There is no such seat.
bad-correction-too-many = A ruling cannot take a seat past { $most } garnets.

## The options that every game has

option-first = Who starts. Otherwise the richer competitor chooses, and equal garnets go to lot.
option-garnets = Each seat's garnets in seat order, or such as "5 each" for every competitor.
option-items = Who holds each item, such as "Ann = chips, Bo = boost".
option-backs = Whose side each helper is on, such as "Cy = Ann". Otherwise they take sides in turn.
option-wait-for-deadline = Sealed rounds that have a clock run to its end, even when all choices are in.
option-live = At the daily tempo, play it in one booked sitting, and not in rounds.
option-time-limit = Ends the match after this much play, such as 10m. Whoever is ahead then wins.

# The short name of any game's option, on a form. One that is not listed gets its key with spaces, as $spelled.
option-title = { $key ->
    [abundance] Abundance
    [animals] Animals
    [ante-rises-every] Ante rises every
    [ask-time] Ask time
    [backs] Backs
    [beans] Beans
    [bell] Bell
    [belts] Belts
    [bid-time] Bid time
    [bill-cap] Bill cap
    [blind] Blind
    [block] Block
    [blocks] Blocks
    [boards] Boards
    [bomb-prize] Bomb prize
    [bread-per-garnet] Bread per garnet
    [break-time] Break time
    [build-time] Build time
    [burglar] Burglar
    [calls] Calls
    [capture-throws-again] Capture throws again
    [cards] Cards
    [chain] Chain
    [chain-pick] Chain pick
    [chips] Chips
    [chips-per-garnet] Chips per garnet
    [clues] Clues
    [colours] Colours
    [combinations] Combinations
    [copies] Copies
    [coupons] Coupons
    [cubes] Cubes
    [cure-price] Cure price
    [cure-time] Cure time
    [dark-time] Dark time
    [deck] Deck
    [deposit] Deposit
    [destroy-garnets] Destroy garnets
    [retries] Retries
    [diagonal] Diagonal
    [doubles] Doubles
    [draw] Draw
    [draws] Draws
    [famine] Famine
    [first] First
    [first-round] First round
    [first-zombies] First zombies
    [free-questions] Free questions
    [garnets] Garnets
    [gold] Gold
    [grid] Grid
    [hand-cap] Hand cap
    [handicap] Handicap
    [hands] Hands
    [hiding-place] Hiding place
    [honour-games] Honour games
    [items] Items
    [large] Large
    [later-clues] Later clues
    [layout] Layout
    [least-chips] Least chips
    [least-garnets] Least garnets
    [length] Length
    [letter-time] Letter time
    [letters] Letters
    [limit] Limit
    [live] Live
    [lives] Lives
    [longest] Longest
    [look] Look
    [market-time] Market time
    [mines] Mines
    [minutes] Minutes
    [moves] Moves
    [needs-quattro] Needs quattro
    [nil-bonus] Nil bonus
    [noises] Noises
    [nomination-time] Nomination time
    [numbers] Numbers
    [one-beam] One beam
    [one-buyer] One buyer
    [order] Order
    [pair-penalty] Pair penalty
    [pair-time] Pair time
    [partners] Partners
    [penalty] Penalty
    [period-time] Period time
    [periods] Periods
    [personal] Personal
    [pictures] Pictures
    [plan] Plan
    [price] Price
    [price-rise] Price rise
    [prize] Prize
    [quick-gyul] Quick gyul
    [rank-unfinished] Rank unfinished
    [real-token] Real token
    [red] Red
    [redraws] Redraws
    [reshuffles] Reshuffles
    [right-to-left] Right to left
    [ring] Ring
    [roles] Roles
    [round-cap] Round cap
    [round-time] Round time
    [rounds] Rounds
    [second-prize] Second prize
    [second-round] Second round
    [seed] Seed
    [sentences] Sentences
    [silent-turns] Silent turns
    [singles] Singles
    [spare-exile] Spare exile
    [split-pot] Split pot
    [stake] Stake
    [start] Start
    [steps] Steps
    [straights-wrap] Straights wrap
    [table] Table
    [talk-time] Talk time
    [target] Target
    [throw-cap] Throw cap
    [throws] Throws
    [tiles] Tiles
    [time] Time
    [time-limit] Time limit
    [top] Top
    [touch-once] Touch once
    [trades] Trades
    [treason] Treason
    [treasure] Treasure
    [turn-cap] Turn cap
    [turn-time] Turn time
    [turns] Turns
    [two-legs] Two legs
    [upward-fatal] Upward fatal
    [void-price] Void price
    [wagers] Wagers
    [wait-for-deadline] Wait for deadline
    [wins] Wins
    [words] Words
    [wrap] Wrap
    [zero-loses] Zero loses
    [zombie-prize] Zombie prize
    [zombies] Zombies
   *[other] { $spelled }
}

## Why the match ended as it did, and why each competitor placed where they did

cause-ahead-at-cap = The match reached its limit, and { $winners } { VERB($winners, "was", "were") } ahead.
cause-ruled = The host gave the result.
reason-ruled-winner = The host named { $person } as a winner.
reason-ruled-last = The host placed { $person } last.
reason-ruled-between = The host placed { $person } neither first nor last.
reason-unsettled = The match was stopped before { $seat } had a result.

# The people in a promised move: as it is spoken, and then as it is listed for one of them.
word-speaker = me
word-hearer = you
word-reader = you
word-reader-themselves = yourself
