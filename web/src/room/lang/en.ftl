## BoardHost

board = Board
choose-who-starts = With the most garnets, { $seats } can choose who starts.
board-covered = The board is uncovered once everyone is ready.
starts = { $seat } { VERB($seat, "starts", "start") }

## Dock

tab = { $tab ->
   *[Feed] Feed
    [Host] Host
    [Talk] Talk
}
tabs = Feed and talk
waiting = to answer
enlarge = Enlarge
show-board = Show the board

## Fairness

seed-checking = Checking the seed…
seed-matches = The seed matches its hash
seed-differs = Warning: the seed does not match its hash
seed-and-hash = The seed and its hash
seed-hash = The seed's hash
seed-help = One secret seed decides every shuffle and lot. Its SHA-256 hash is shown from the start, and the seed at the end, so it cannot have been changed during play.
hash = Hash
seed = Seed

## status

status-remember = Remember this
status-reveal = The reveal
status-paused = Paused
status-player-away = Paused until its player is back
status-reading = Waiting for { $readers } to read the rules
status-booking = Booking
# A countdown stands beside it.
status-booked = Check-in opens in
status-check-in-now = Check in now
status-check-in = Check-in
status-playout = Playing out the orders
your-move = Your move
status-orders = Leave your orders
status-closing = Next closing
status-waiting = Waiting for the others
status-recap = Recap
status-briefing = Briefing
status-last-call = Last call
status-open-floor = Open floor
status-choices = Waiting for the choices
# Three or more.
status-waiting-for-many = Waiting for { $n } players
status-waiting-for = Waiting for { $seats }
status-host = The host has the floor
status-clock = Waiting for the clock

## Match

next-match-waiting = The next match is waiting
playing-out = Playing out the season…
sending = Sending…
secrets-shown = Secrets on show
hosting = Hosting
watching = Watching
still-done = Still done
done = I'm done
done-anyway = Finish anyway
go-on = Go on
skip = Skip
minded = A bot is playing your seat.
take-back = Take it back
not-competing = You are { $part ->
    [onlooker] an onlooker
    [partner] a partner
    [judge] a judge
   *[guest] a guest
} here: you can sway the result, but you are not competing.
# $words is the promised move, as the server words it.
you-promised = You promised { $to } that you would { $words }.
go-away = Let a bot play this match for me
starts-in = The match starts in { $clock }
lets-play = Let's play

## Menu

share = Share this room
move = Hand this seat over
add-device = Add a device
people = Mute or block
resign-rated = It counts as a rated loss.
records = Records
alerts = Alerts
music = Music and sound
portrait = Your portrait
resign-title = Resign?
resign-match = You will leave the match and lose it.
resign-season = You will quit the whole season.
resign-series = You will concede the whole series.
resign-game = You will lose this game.
cannot-be-undone = This cannot be undone.
room = Room { $code }
share-help = Anyone with this link can watch, or take a free seat before the start.
room-link = Room link
# $warning is move-warning, in bold.
keep-playing = Keep playing
resign-confirm = Yes, resign
switch-to = Switch to { $name }
stage-link = The stage, for a television
resign = Resign

## Records

standings-csv = Standings (CSV)
ledger-csv = Ledger (CSV)
results-markdown = Results (Markdown)
results-bbcode = Results (BBCode)

## Room

rules = Rules
menu = Menu
offline = You are offline. This page will catch up by itself.

## RoomPage

retrying = The server cannot be reached. This page will keep trying.
which-seat = Which seat?
unseated = You are now watching
unseated-why = The room's owner or a host has removed you, your seat was handed on or given up, or this device was signed out.
other-seats = This browser also has a seat here as { $names }.
stay-as = Stay as { $name }

skip-to-highlights = Highlights
