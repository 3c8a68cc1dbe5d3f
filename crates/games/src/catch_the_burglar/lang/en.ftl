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

remark-burglar = the burglar
remark-neighbour = with the burglar

view-tally = Gold: { $gold }.
view-secret = { $burglar } { VERB($burglar, "is", "are") } the burglar. Gold: { $gold }.
