## garnet play. What is typed, such as "help", is in English in every language.

play-greeting = Type a move, or help, rules or exit.
play-talk = To talk, type "@NAME" or "say", and then your own words.
# $words is what the player seems to mean, in their own voice. $typed is a move.
play-confirm = That reads as: “{ $words }” To commit to it, type: { $typed }
play-unheard = You cannot talk there now.
play-too-late = Too late: the clock ran out.
play-clock = {"  "}{ $left } on the clock.

## garnet referee

script-fault = { $file }, line { $line }: { $cause }
line-refused = ! Line { $line } is refused. { $reason }
private-line = {"  "}(private) { $text }
garnets = Garnets: { $held }.
garnets-of-seat = { $seat } { $garnets }
match-over = The match is over.
match-goes-on = The match goes on.
match-waits = The match goes on, waiting for { $awaited }.
