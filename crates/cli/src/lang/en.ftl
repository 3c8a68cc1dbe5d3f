## garnet play. What is typed, such as "help", is in English in every language.

play-greeting = Type a move, or help, rules or exit.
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
