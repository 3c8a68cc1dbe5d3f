variant-wagers = Chosen partners, and wagers
variant-chosen = Chosen partners
variant-guests = Guests as partners
option-stake = The garnets that each partner stakes.
option-wagers = Onlookers may wager a garnet on the result.
option-capture-throws-again = A capture earns another throw.
option-throw-cap = After this many throws, the competitor with the fewest steps left wins.
fault-unpaired = Each competitor needs one partner.
gauge-ours = 1 if the throw is for your own side, and 0 if it is for the other.

move-partner = take { $first } as partner
move-partner-help = Choose your partner.
move-wager = wager on { $first }
move-wager-help = As an onlooker, wager a garnet on a competitor, to win two.
move-abstain = make no wager
move-abstain-help = Make no wager.
move-throw = throw { $first ->
    [any] either side
   *[other] the { $first } side
}
move-throw-help = Choose your stick for this throw: blank or marked.
move-go = move { $first } by { $second }
move-go-help = Spend a throw on your piece at a station, such as "move start by 3" or "move 7 by back".
move-cut = cut { $first } by { $second }
move-cut-help = The same, by the short way from station 5, station 10 or the centre.
fact-threw = my stick shows its { $first } side
fact-threw-help = This is the stick that you have sealed.
paid-stake = as a partner's stake
paid-wager = as a wager

event-partnered = { $seat } { VERB($seat, "takes", "take") } { $partner } as a partner.
event-wagered = Wagers on { $on }: { $backers }.
# $blank are the players who chose a blank stick, and $blanks is how many they are.
event-thrown = { POSSESSIVE($seat) } throw is { $blanks ->
    [0] 5, and another throw
    [1] one back
    [4] 4, and another throw
   *[other] { $blanks }
}. Blank: { $blank }.
event-moved = { $seat } { VERB($seat, "moves", "move") } from { $from } to { $to }.
event-moved-home = { $seat } { VERB($seat, "moves", "move") } from { $from } to home.
event-captured = { $seat } { VERB($seat, "sends", "send") } { $pieces } of { POSSESSIVE($victim) } pieces back to the start.
event-wasted = { $seat } { VERB($seat, "has", "have") } no piece to move, and the throw is lost.

objection-no-such-throw = Your throws are: { $throws }.
objection-no-piece-can-move = No piece of yours can move from { $value }.
objection-back-needs-move = A piece on the board goes back, with "move".
objection-no-short-way = A short way starts only at 5, 10 or the centre.

view-choosing = The competitors are choosing partners.
view-competitor = { $seat }: { $places }.
view-partner = { $seat } (for { $side }): { $places }.
# In place of the station of a piece that has finished.
view-home = home
view-turn = It is { POSSESSIVE($seat) } turn. Throws in hand: { $throws }.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner } { VERB($winner, "was", "were") } the first to bring both pieces round the board and home.
reason =
    { $points ->
        [2] { $seat } brought both pieces home.
        [1] { $seat } brought one piece home, and the other had { $steps ->
            [one] 1 step
           *[other] { $steps } steps
        } to go.
       *[other] { $seat } brought neither piece home, and the two had { $steps } steps to go between them.
    }

practice-1 = All four players choose a stick in secret, and the blanks set the move. You expect two blanks from the others. Add a third.
practice-2 = Three blanks move 3. Bring a piece onto the board.
practice-3 = You choose in the others' throws too. A third blank would let Di land on you, and send you back. Choose marked.
practice-end = You are safe. Agree on sticks with your partner, and get both your pieces home before your rival does.
