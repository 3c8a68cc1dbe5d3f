## Lobby

rematch-waits = The rematch starts as soon as { $absent } { VERB($absent, "joins", "join") }.
you-start = Start when everyone is here.
owner-starts = Waiting for { $owner } to start.
owner-invites = { $owner } invites you
room-invites = This room invites you
full = Every seat is taken
take-seat = Take a seat
watch-help = Stay on this page without a seat to watch.
room = Room { $code }
invitation-link = Invitation link
stage-link = Show it on a television
seats = Seats
you = you
bot = { $bot ->
    [random] random
    [genius] genius
   *[casual] casual
} bot
invited = invited
absent = not here
part = { $part ->
   *[competitor] competitor
    [partner] partner
    [guest] guest
    [onlooker] onlooker
    [judge] judge
}
promote = Move { $name } up
play-as = Play as
give-up-seat = Give up my seat
remove = Remove { $name }
next-bot = Next bot
add-bot = Add a bot
portrait = Your portrait
change-portrait = Change your portrait
about-character = About { $name }
fill = Fill to { $seats }
start = Start
how-to-play = How to play

## TermsForm

terms = Terms
change-schedule = Change the schedule
variant = Variant
clock = Clock
options = Options
options-changed = Options: { $changed }.

## WordsField

words-file-too-large = A word list is at most 32 MB.
words-crowded = Line { $line } has more than a word. Keep one on each line, with no definitions.
words-none = That file has no word of four or five letters. Use plain text.
words-too-many = That is too many words: 40,000 will fit.
words-choose = Choose a word list
words-in-use = Using your list ({ $n ->
    [one] 1 word
   *[other] { $n } words
}).
words-remove = Remove it

## OptionField

item = Item: { $item }
no-holder = Nobody
by-the-rules = By the rules
switch-off = no
switch-on = yes
option-is-secret = This fixes a secret: no host can then play, and players are told.
option-range = From { $low } to { $high }.

option-duration = Write it as 30s, 10m or 1h.

list = Let anyone join
list-help = It is listed on the home page while you have it open.
is-listed = This table is listed for anyone to join.

## Seeking

seeking = Looking for an opponent
seeking-help = The duel starts as soon as somebody comes. Keep this page open.
nobody-yet = Nobody has come yet. You can go on waiting, or play a bot now.
play-bot-instead = Play a bot instead
stop-looking = Stop looking

starts-at-once = This is a rated duel, and it starts as soon as you sit down.
