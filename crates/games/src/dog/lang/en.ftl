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

practice-1 = Each noise stands for one letter of an English sentence. Bo has asked for a letter. Ask too, and it comes at once.
practice-2 = A letter fills every place that has its noise. Ask for one more.
practice-3 = Only one noise is left. Be first with the whole sentence: answer GOOD DOG.
practice-end = Real sentences are longer, so try letters on the worksheet. After a wrong answer you must wait for the next letter.
