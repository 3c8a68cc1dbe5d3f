variant-aired = As aired
option-rounds = How many rounds.
option-gold = What each player but the burglar starts with.
option-spare-exile = The burglar does not rob the player who is exiled that round.
option-prize = The garnets for each player in the winning village.
option-large = Who starts in the large village, by name. Otherwise it is drawn by lot.
option-burglar = The burglar, by name.
fault-large = Name at least half of the players, and leave at least two.
fault-burglar = Name one player.

move-exile = vote to exile { $first }
move-exile-help = Vote to send someone in your village to the other one. It can be yourself.
fact-burglar = I am the burglar
fact-burglar-help = You are the burglar.
fact-honest = I am not the burglar
fact-honest-help = You are not the burglar.
fact-voted = I have voted to exile { $first }
fact-voted-help = This is the vote that you have sealed.
plan-name = Vote as One
plan-pitch = The last three rounds decide it, so let's vote together in those. We throw the burglar out, and move our own people to the village that will be safe at the end.

event-settled = In the large village: { $large }. In the small: { $small }.
event-cast = { $seat } { VERB($seat, "is", "are") } { $is_burglar ->
    [true] the burglar
   *[false] honest
}.
event-exiled = Round { $round }: the large village exiles { $from_large }, and the small exiles { $from_small }.
event-tallied = The gold, without names: { $gold }.
event-unmasked = The burglar was { $burglar }. Gold: { $gold }.

view-tally = Gold: { $gold }.
view-secret = { $burglar } { VERB($burglar, "is", "are") } the burglar. Gold: { $gold }.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $gets_away ->
        [true] { $burglar } won as the burglar by ending up richest of all, and { $winners } by having the most gold in the other village.
       *[false] { $burglar } { VERB($burglar, "was", "were") } the burglar, so that village lost, and { $winners } had the most gold in the other one.
    }
reason-burglar =
    { $seat } { VERB($seat, "was", "were") } the burglar, and stole { $gold } gold{ $has_won ->
        [true] , which was more than anyone else had.
       *[false] , but had to end up richest of all to get away.
    }
reason-robbed =
    { $seat } ended in the burglar's village with { $gold } gold{ $is_last ->
        [true] , the least of its villagers.
       *[false] .
    }
reason-safe =
    { $seat } ended in the village without the burglar, with { $gold } gold{ $has_won ->
        [true] , the most there.
       *[false] .
    }

practice-1 = Somebody is a burglar. Each village votes one player out, and the two change places. Vote for Cy.
practice-2 = A burglar robs their own village, unless they are exiled. You suspect Bo, so vote for Bo and watch the gold.
practice-end = The tallies show where gold went missing. Work out who took it, and end the game in the other village.
