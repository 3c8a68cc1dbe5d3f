column = Column { $number }
line-is-person = Line { $line } is a person
with-alias = { $name }, as { $alias }
seat-people =
    { $n ->
        [0] Seat these people
        [one] Seat 1 person
       *[other] Seat { $n } people
    }
check-cast = Check the cast
names-column = Column of names
choose = Choose…
aliases-column = Column of aliases
no-column = None
untick = Untick any line that is a heading, or is not to be seated.
lines = Lines of the list
to-be-seated = To be seated

sample-names =
    Ann
    Bo = Fox
cast = Cast
cast-note = Anyone with the room's code can take a seat. List people here to give each an invitation of their own.
names = Names, one on each line
alias-note = “Bo = Fox” plays under the alias Fox. You check the names before anyone is seated.
add-to-cast = Add to the cast
from-file = Or a CSV file
you-play-too = You play too, so you will not be able to see secrets or give a seat to another person. To only host, give up your seat above.
to-play-too = To play as well, add your name, open your invitation, and take that seat.
other-host = Another host's name
invite = Invite

waiting-for = Waiting for
await-host = the host
await-clock = the clock
name-away = { $name } (away)
await-reading = { $names } to read the rules
await-move = a move from { $names }
await-done = { $names } to be done
next = Next
next-result = the result
next-items = the draw of items
next-first-game = the first game of the final
next-briefing = the briefing for the game that they choose
next-ceremony = the ceremony
next-recap = the recap, and then the ceremony
next-game = the next game, unless this one decides it
next-final = the final
next-champion = the champion
next-death-match = the death match: { $game }
next-episode = the next episode: { $game }
add-minutes = Add { $minutes } min
correct-result = Correct the result
enter-result = Enter the result
resume = Resume
pause = Pause
add-day = Add a day
add-round = Add a round
end-phase = End phase
to-everyone = To everyone
announce = Announce
ask-end-phase = End this phase?
end-phase-note = It ends as if its clock had run out. The referee moves for anyone who still has to.
end-it = End it

page =
    { $page ->
        [now] Now
        [seats] Seats
        [questions] Questions
        [secrets] Secrets
       *[room] Room
    }
placing = { $winners } won, { $losers } last
to-one = To { $name } only
bot = bot
away = away
invited = invited
muted = muted
console = Console
waiting = to answer
need-invitations = { $names } { VERB($names, "needs", "need") } an invitation from the Seats page. Links from before an import no longer work.
seats = Seats
reply = Reply
no-questions-for-player = Private questions go only to a host who does not play.
no-questions = Players can ask you about the rules in private, under Talk, then Host.
reverse = Reverse

name-host = { $name } (host)
invitation-for = For { $name }
open-invitations = Open invitations
invitations = Invitations
print = Print cards
scan = Scan this to take your place. It works once.
send-alone = Send it to them alone. It works once, for whoever opens it first.
personal-invitation = Personal invitation
take-seat = Take this seat myself

hosts = Hosts: { $names }
dismiss = Dismiss { $name }
stage = Stage
export = Export
delete = Delete
ask-export = Export this room?
ask-delete = Delete this room?
export-note = Another Garnet server can import the file. It has everything but the players' private rooms.
export-warning = That includes the secrets, so keep it from the players. They are told that you have it.
delete-warning = Its moves, talk and replay are erased for everyone. This cannot be undone.
save = Save the file
delete-it = Yes, delete it

result-of = The result of { $game }
ends-duel = This ends the match now.
ends-match = This ends the match now. Everyone else ranks in between.
won = Won
last = Last
reason = The reason, which everyone sees
correction-note = The season goes back to this match's recap, and goes on from the new result. Prizes that the game paid stay where they are: correct those under Seats.
correct-it = Correct it
end-match = End the match

# The name of one of the host's moves. $verb is its first word in the notation.
verb = { $verb }
your-moves = Your moves as the host
move = Move
secrets-off = To read sealed answers and other secrets, turn them on under Host, Secrets.

send = Send
# A field of one of the host's moves. $name is its slot in the notation, in lower case.
slot = { $name }

to-person-warning = You get a new invitation to the seat, with its garnets, secrets and open move. The old link stops working.
to-bot-warning = A bot takes the seat, with its garnets, secrets and open move. The old link stops working.
remove-warning = It is as if { $player } had resigned, and cannot be undone.
everyone-is-told = Everyone is told.
would-have = { $player } { VERB($player, "has", "have") } { $held }, and would have { $after }.
to-person = Hand to another person
to-bot = Hand to a bot
remove = Take out of the game
back = Back
garnets-change = Garnets to add, or with a minus to take
correct-garnets = Correct the garnets
unmute = Unmute
mute = Mute

no-secrets-for-player = A host who plays never sees the secrets.
hide-secrets = Hide the secrets
confession = Confession
no-secrets-yet = Nobody has been told a secret yet.
secrets-note = Roles, sealed choices, deals and confessions, but not private rooms. Keep this screen from the players, who are told that you are looking.
show-secrets = Show me the secrets
