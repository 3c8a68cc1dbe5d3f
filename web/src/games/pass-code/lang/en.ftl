password = { $name }'s password
secret = secret
yes = Yes
no = No
transcript = What { $name } has asked
choosing = Each of you chooses four letters or digits
turn = Turn { $turn }
doubled-turn = Turn { $turn }: two questions for { $seat }
# $question is a statement, such as "the first character is above M".
question = { $question }?
guessed = Guessed { $guess }
mark = { $character }, { $isRight ->
    [true] right
   *[false] wrong
}
notepad = Notepad

declined = { $seat } declined that question. Build one, or guess.
no-range = Your last question was about a range, so now ask “is” or “is one of”, or guess.
answer-truthfully = Answer { $seat } truthfully.
decline-a-range = Their last question was about a range. Decline this one if it is too.
is-range = It is a range: before or after, a run, or over three characters
decline = Decline
