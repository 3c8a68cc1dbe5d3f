variant-aired = As aired
option-talk-time = The time for talking before nominations.
option-nomination-time = The time for nominations.
option-periods = How many periods the campaign has. A poll comes between each and the next.
option-period-time = The length of each period.
option-chips = Each candidate's chips.
option-prize = The garnets that the holders of the winner's chips share.

move-stand = stand as a candidate
move-stand-help = Become a candidate, while nominations are open.
move-hand = hand { $first ->
    [one] 1 chip
    [any] any chips
   *[other] { $first } chips
} of { $second ->
    [any] any
   *[other] { WHO($second) ->
        [you] your
       *[other] { $second }'s
    }
} colour to { $third }
move-hand-help = Hand someone chips of a candidate's colour, such as "hand 3 of Ann to Bo".
move-poll = back { $first } in the poll
move-poll-help = Tell the pollster whom you favour. It binds you to nothing.
move-quit = quit the race
move-quit-help = Stop being a candidate. Your chips become worthless.
move-vote = vote for { $first }
move-vote-help = Cast your vote.
fact-holding = I hold { $first ->
    [one] 1 chip
   *[other] { $first } chips
} of { WHO($second) ->
    [you] your
   *[other] { $second }'s
} colour
fact-holding-help = You hold at least this many of a candidate's chips.
fact-voted = I have voted for { $first }
fact-voted-help = This is the vote that you have sealed.
plan-name = Voting Bloc
plan-pitch = I stand, and the rest of you stay out and vote for me, so none of you can come last. You each get some of my chips, which pay garnets if I win.

event-nominations = Nominations are open.
event-stood = { $seat } { VERB($seat, "stands", "stand") } for election.
event-drafted = There is no candidate, so { $seats } { VERB($seats, "is", "are") } drawn by lot.
event-opened =
    The campaign opens, with { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    } for each candidate: { $candidates }.
# $colour is the candidate whose chips they are.
event-handed = { $from } { VERB($from, "hands", "hand") } { $to } { $chips } of { POSSESSIVE($colour) } chips.
event-favoured = { $seat } { VERB($seat, "tells", "tell") } the pollster: { $candidate }.
event-quit = { $seat } { VERB($seat, "quits", "quit") } the race, and { YOU($seat, "your", "their") } chips are void.
event-polled = The poll says: { $support }.
event-ballot = The campaign is over. On the ballot: { $candidates }.
event-counted = The votes are counted: { $votes }.

objection-last-candidate = The last candidate cannot quit.

view-talk = Talk before nominations.
view-nominations = Nominations.
view-campaign = Campaign, period { $period } of { $periods }.
view-ballot = The ballot.
view-votes = Votes: { $votes }.
view-candidates = Candidates: { $candidates }.
view-poll = Last poll: { $support }.
view-holding = { $seat } { VERB($seat, "holds", "hold") } chips: { $chips }.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners } got the most votes: { $points } of { $ballots }.
reason =
    { $points ->
        [0] { $seat } stood, and got no votes.
       *[other] { $seat } stood, and got { $points ->
            [one] 1 vote
           *[other] { $points } votes
        } ({ $voters }){ $is_last ->
            [true] , the fewest of any candidate.
           *[false] .
        }
    }
reason-quit = { $seat } withdrew as a candidate, and so could neither win nor come last{ $chips ->
    [0] .
   *[other] , but held { $chips } of the winning chips, by which the prize is shared.
}
reason-did-not-stand = { $seat } did not stand, and so could neither win nor come last{ $chips ->
    [0] .
   *[other] , but held { $chips } of the winning chips, by which the prize is shared.
}

practice-1 = Bo is standing for election. Most votes wins, and the candidate with fewest loses. Stand too.
practice-2 = Cy has the deciding vote. Your chips pay their holder only if you win, so hand Cy 3 of them.
practice-3 = The ballot is secret, and chips bind nobody. Vote for yourself, and hope.
practice-end = Cy came through. In a real match, watch the polls, and quit in time if you look like coming last.
