signal = { $signal ->
    [up] up
   *[down] down
}
king = king
electing = Who will be the first king?
talking = Talk now. The signals that you choose next last two rounds.
signalling = Everyone chooses a signal in secret.
splitting = { $king } { VERB($king, "splits", "split") } the court in two.
defying = Will anyone defy the king? Treason costs { $price ->
    [one] 1 garnet
   *[other] { $price } garnets
}.
crowning = { $king } { VERB($king, "names", "name") } the next king.
group = Group { $number }
court = The court
minorities-score = The minorities score
nobody-scores = Nobody scores
tap-king = Tap your choice of king
sealed = Sealed: { $choice }
elect = Vote for { $name }
pick-signal = Pick a signal
send-signal = Signal { $signal }
tap-to-split = Tap players to move them across
split = Split { $first } and { $second }
treason = Commit treason
treason-warning = You change group, for { $price ->
    [one] 1 garnet
   *[other] { $price } garnets
}. You can do it only once.
obey = Obey
tap-heir = Tap the next king
crown = Crown { $name }
treason-spent = treason spent
last-round = Last round, on the same signals
last-scorers = Last round's points went to { $seats }.
heirs = Still to be king: { $seats }.
