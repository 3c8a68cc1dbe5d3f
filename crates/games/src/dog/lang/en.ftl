option-wins = How many rounds you must win.
option-letter-time = The wait for each of the first four letters. The rest take half as long.
option-round-cap = The most rounds. By default, two more than are needed without a void one.
option-sentences = The host's own sentences in order, with a slash between them.
option-noises = The noises of A to Z, for every round.

move-answer-help = Say the sentence in English. If you are wrong, you must wait for the next letter.
move-answer = answer { $first }
move-pass-help = Ask for the next letter. It comes at once if your rival asks too, and you may still answer.
move-pass = pass

sentence-unfit = { $sentence } must have { $fewest } to { $most } letters from A to Z, and no digits.

event-posed = Round { $round }: { $noises }
event-shown = Letter { $place } is { $letter }, so that is what { $noise } means.
event-passed = { $seat } { VERB($seat, "asks", "ask") } for the next letter.
event-tried = { $seat } { VERB($seat, "answers", "answer") }: “{ $answer }”
event-wrong = { $seat } { VERB($seat, "is", "are") } wrong, and must wait for the next letter.
round-won = { $seat } { VERB($seat, "has", "have") } it: “{ $sentence }”
round-void = Every letter is out, so the round is void: “{ $sentence }”

objection-locked-out = You were wrong, and must wait for the next letter.

view-points = Points: { $points }.
view-known = So far: { $letters }
view-locked = Locked out: { $seats }.
view-sentence = The sentence is “{ $sentence }”

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $winner } { VERB($winner, "was", "were") } the first to decode { $points ->
        [one] 1 sentence
       *[other] { $points } sentences
    }.
reason =
    { $seat } decoded { $points } of { $rounds ->
        [one] 1 sentence
       *[other] { $rounds } sentences
    } first.
