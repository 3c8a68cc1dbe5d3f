option-free-questions = Players may also ask in their own words.
option-turn-cap = After this many turns each, most places confirmed by guesses wins.

move-password-help = Choose four letters or digits. They may repeat.
move-password = choose the password { $first }
move-ask-help = Ask the referee, such as "first is a letter", "second > M", "third in A 7 Q" or "fourth from A to F".
move-ask = ask { $first }
move-guess-help = Spend your turn on a guess, and learn which places are right.
move-guess = guess { $first }
move-question-help = Ask your rival in your own words.
move-question = ask “{ $first }”
move-answer-help = Answer such a question, truthfully.
move-answer = answer { $first }
move-answer-range-help = The same, if it is a range question.
move-answer-range = answer { $first } as range
move-decline-help = Turn it down. Your rival keeps the turn.
move-decline = decline
move-correct-help = As the host: reverse the latest answer that this player gave.
move-correct = correct { $first }

event-declined = { $seat } will take only a question that the referee can check.
# $exchange is the question and its new answer, in whole sentences.
event-corrected = The host corrects an answer. { $exchange }
event-doubled = { POSSESSIVE($seat) } twelfth turn is two questions.

objection-asked-second-range = Your last question was about a range. This time name at most three characters, and not a run.
objection-answered-second-range = Their last question was about a range, so decline this one.

# $marked is the guess with a dot in each wrong place.
exchange-guess = { $seat } { VERB($seat, "guesses", "guess") } { $guess }. Right: { $marked }.
exchange-free = { $seat } { VERB($seat, "asks", "ask") }: “{ $question }”
# $question is a statement, such as "the first character is above M".
exchange-checked = { $seat } { VERB($seat, "asks", "ask") }: is it true that { $question }?
exchange-answer = { $is_yes ->
    [true] Yes.
   *[false] No.
}
view-password = { POSSESSIVE($seat) } password is { $password }.
view-turn = Turn { $turn }. Barred from a range question: { $barred }.

## Why the match ended as it did, and why each competitor placed where they did

reason =
    { POSSESSIVE($seat) } guesses got { $points } of the 4 places right in { POSSESSIVE($rival) } password, { $password }{ $is_piecemeal ->
        [true] , but never all in one guess.
       *[false] .
    }

practice-1 = Choose a password of four letters or digits for Bo to crack. Use K9Z2 for now.
practice-2 = In a turn, ask the referee about Bo's password. Letters count as above the digits. Ask the question that is ready.
practice-3 = You can spend a turn on a guess instead, and learn which places are right. Guess CAR7.
practice-end = Three places are right. The first to guess all four wins. You cannot ask two range questions in a row.
