stage-talk = Talk
stage-stand = Stand
stage-campaign = Campaign 1
stage-vote = Vote
before-nominations = Nominations open when everyone is done talking.
who-else = Who else will stand?
nobody-stood = Nobody has stood yet.
votes = The votes
poll = Support in poll { $n }
last-poll = The last poll. Only the vote is left.
no-poll = No poll yet
your-vote = your vote
favoured = favoured
candidates = Candidates
voters = Voters
has-quit = quit
stand = Stand for election
stand-warning = You get chips to buy votes with. The candidate with the fewest votes loses, but you can quit before the ballot.
tap-to-vote = Tap a candidate to vote
sealed = Your vote for { YOU($seat, "yourself", $seat) } is sealed
vote-for-yourself = Vote for yourself
vote-for = Vote for { $name }
favour = Favour in the poll
hand-out = Hand out chips…
no-chips = You hold no chips
hint = Tap a candidate to favour them in the poll, or to hand out their chips.
hint-without-poll = Tap a candidate to hand out their chips.
quit = Quit the race
quit-warning = You can then neither win nor lose, and your chips are worthless to everyone.
hand-out-title = Hand out { POSSESSIVE($seat) } chips
to-whom = To whom
chips = Chips
hand = Hand { $name } { $n ->
    [one] 1 chip
   *[other] { $n } chips
}
choose-recipient = Choose who gets them

# These two are read aloud after a number.
support-unit = in support
chips-unit = of their chips held
