option-hand-cap = After this many hands a player in an emergency loses, or else most cards wins.
move-play = play { $first }
move-play-help = Play a card from your hand.
move-boost = play { $first } { $second }
move-boost-help = Play it with +1, +2, or +3 for both.

# $winner is nobody if the hand is tied.
event-played = The cards: { $plays }. { $winner } { VERB($winner, "wins", "win") } the hand.
event-endangered = { POSSESSIVE($seat) } 1 goes to the emergency pile. { $seat } must win one of the next two hands.
event-rescued = { $seat } { VERB($seat, "rescues", "rescue") } the 1.
event-lost = { POSSESSIVE($seat) } 1 is lost.
event-refilled = { $seat } { VERB($seat, "takes", "take") } back { YOU($seat, "your", "their") } discards.
event-renewed = Both players' boosts are renewed.

view-side = { $seat } { VERB($seat, "holds", "hold") } { $hand }. Discards: { $discards }. Boosts: { $boosts }.
view-emergency = { $seat } { VERB($seat, "has", "have") } { $chances ->
    [one] 1 hand
   *[other] { $chances } hands
} to rescue { $cards }.

## Why the match ended as it did, and why each competitor placed where they did

cause-one-lost = { POSSESSIVE($loser) } 1 was beaten, and { YOU($loser, "you", "they") } won neither of the next two hands to get it back.
cause-no-cards = { $loser } had no card left to play.
reason =
    { $seat } { $is_beaten ->
        [true] had not won back
       *[false] still had
    } { YOU($seat, "your", "their") } 1, and had { $points ->
        [one] 1 card
       *[other] { $points } cards
    } left.

practice-1 = You both play a card at once, and the higher takes both. Play your 4.
practice-2 = Your 1 must come out some time, and it beats only a 5. Bo looks ready to play the 5, so play your 1.
practice-3 = A boost lifts a card for one hand. Bo's best is now a 4, so play your 3 with the +2.
practice-end = If your 1 is beaten, you must win one of the next two hands, or you lose the match.
