nothing-yet = The host's notes, questions and draws will appear here.
players = Players
garnets = { $n ->
    [one] 1 garnet
   *[other] { $n } garnets
}
round = Round { $n }
sealed-round = Round { $n } · sealed
sealed = sealed
your-answer = Your answer
another-answer = Another answer
seal = Seal
sealed-answer = Sealed: { $answer }
abstain = No answer
abstained = You have given no answer.
no-answer = no answer
from-host = From the host
to-everyone = To everyone
note-to = Private note to { $seat }

next-hash = The next draw's hash
dealt = Dealt in secret
drawn = Drawn
checking = Checking the draw…
fair = Checked: the draw was fair
unfair = Warning: the draw does not match its seed
how-to-check = How to check it
check-later = You can check this at the end
drawn-from = From
hash = Hash
seed = Seed
method = The hash is the seed's SHA-256, and was on the board before the draw. Item N is ranked by the SHA-256 of the seed, a space and N, lowest first.
