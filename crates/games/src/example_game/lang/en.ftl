option-cards = How many prizes there are, and how many cards each player has.
move-bid = bid { $first }
move-bid-help = Bid one of your cards for the prize that is showing.

event-opened = The bids are opened: { $bids }.
event-won = { $winner } { VERB($winner, "wins", "win") } the prize of { $prize }.
event-discarded = The bids are equal, so nobody wins the prize of { $prize }.
objection-not-in-hand = You do not hold the { $card }.

view-points = Points: { $points }.
view-prize = The prize is { $prize }.
view-hand = { $seat } { VERB($seat, "holds", "hold") } { $cards }.
view-bid = { $seat } { VERB($seat, "has", "have") } bid { $bid }.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner } won the more valuable prizes, by { $points } to { $other }.
reason = { $seat } won prizes worth { $points } in all.

practice-1 = You both bid one card for the prize, in secret. Bid your 4.
practice-2 = The higher bid won. Each card is bid only once, so get rid of your 1 now.
practice-end = Bo spent a 5 to beat a 1. Keep your high cards for the big prizes.
