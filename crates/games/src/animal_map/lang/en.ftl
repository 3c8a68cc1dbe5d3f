option-length = How many letters each player must get through.
option-pair-time = How long each pair stays up, after it has been told.
option-turn-cap = After this many turns each, whoever is further on wins.
option-animals = The animals of A to P.
option-letters = The first player's letters, and then the second's.
bad-letters = Give the whole of both players' runs.

move-next = next
move-next-help = While the pairs are told, say that you have this one.
move-name = name { $first }
move-name-help = Name the animal of your next letter.

event-told = { $letter } is the { $animal }.
event-right = { $seat } { VERB($seat, "is", "are") } right.
event-corrected = { $seat } { VERB($seat, "says", "say") } { $said }, but { $letter } is the { $animal }.
event-finished = { $seat } { VERB($seat, "is", "are") } through all the letters.
view-run = { $seat } { VERB($seat, "has", "have") } named { $done }, with these to go: { $left }

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner } { VERB($winner, "was", "were") } the first to name every animal in a run of { $length }.
reason =
    { $seat } named { $points } of { YOU($seat, "your", "their") } { $length ->
        [one] 1 animal
       *[other] { $length } animals
    }.

practice-1 = Each letter's animal is shown only once. We have skipped to the last two. O is the lion: remember it, and go on.
practice-2 = P is the owl. Remember that too, and go on.
practice-3 = Now name the animal of your next letter. What was P?
practice-4 = Right, so you go again. What was O?
practice-end = A wrong answer ends your turn, and shows both of you the true animal. The first through all their letters wins.
