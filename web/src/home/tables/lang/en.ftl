open-tables = Open tables
hosted-by = Hosted by { $owner }
wants-duel = Wants a duel
seated = { $seated } of { $most } seats

play-someone = Play someone
find-opponent = Find an opponent
duel = Duel
any-duel = Any, for the shortest wait
pairing-help = The match is rated, and each move has a clock. While you wait, your name is on the home page.
