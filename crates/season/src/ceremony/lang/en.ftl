variant-standard = Standard

move-spare = give { $first } the spare immunity
move-spare-help = As the sole winner, make one more player immune.
move-nominate = vote to send { $first } to the death match
move-nominate-help = As a winner, vote for who goes to the death match.
move-pick = pick { $first } as a death match opponent
move-pick-help = Choose your opponent for the death match.

event-immune = Immune: { $seats }.
event-spared = { $by } { VERB($by, "gives", "give") } the spare immunity to { $seat }.
event-voted = { $by } { VERB($by, "votes", "vote") } for { $seat }.
event-level = Everyone tied, so the richest, { $seat }, { VERB($seat, "is safe and chooses", "are safe and choose") }.
named-by-rule = { $seats } will play the death match, by the Main Match's own rule.
named-as-last = { $seats } will play the death match, for coming last.
named-by-vote = { $seats } will play the death match, by the vote.
named-after-tied-vote = { $seats } will play the death match, by lot after a tied vote.
named-by-lot = { $seats } will play the death match, by lot, as there is no winner to choose.
named-by-pick = { $seats } will play the death match, picked by { $by }.
named-without-choice = { $seats } will play the death match, as nobody else can.

view = Immune: { $immune }. Exposed: { $exposed }. In the death match: { $named }.
