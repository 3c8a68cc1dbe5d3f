destroy-garnets = A death match's loser's garnets leave the game
honour-games = The picker includes games that notes or a solver would spoil
real-token = The host hides a real token, and records the find
my-game = My game { $number }
days =
    { $whole ->
        [one] 1 day
       *[other] { $whole } days
    }
days-and-a-half =
    { $whole ->
        [0] ½ day
       *[other] { $whole }½ days
    }

until-episode = Until episode { $n }
set-aside =
    { $n ->
        [one] Set aside: 1 episode. Add players to bring it back.
       *[other] Set aside: { $n } episodes. Add players to bring them back.
    }
name = Name
players = Players
garnets-each = Garnets each
clock = Clock
token = Hidden immunity token
no-token = None

length-live =
    { $episodes ->
        [one] 1 episode
       *[other] { $episodes } episodes
    }, about { $duration } at the brisk clock
length-by-day =
    { $episodes ->
        [one] 1 episode
       *[other] { $episodes } episodes
    }, up to { $days } at two closings a day
to-mend =
    { $n ->
        [one] 1 thing
       *[other] { $n } things
    } to mend.
start-from-button = Start from…
save = Save the file
back-to-room = Back to the room
play = Play it
start-from = Start from
replaces = This replaces the schedule that you have here.
short-season = A short season
six-weeks = Six weeks by the day
saved-file = A saved file
as-host = I am the host, with a cast and a console
as-player = I play, with friends
alone = I play alone, against bots
bots = Bots
open-room = Open a room

episode = Episode { $n }
player-count = { $n } players
final-game = Game { $n }
earlier = Earlier
later = Later
remove = Remove
main-match = Main Match
death-match = Death match
add-player = Add a player, and a first episode
add-episode = Add an episode
final = The final
final-games = Games
no-final = None: the richest wins
one-game = One
best-of-three = The best of three
bonus = Garnets added to the prize

picker = The picker
pool = The games that players pick from
replays = How many of them can be played twice
remove-picker = No match is picked: remove this
own-games = Games of your own
own-games-note = You run these as the host, without a seat. You can send private notes, open rounds of sealed answers and make draws, and then you enter the result.
own-name = The game's name
own-rules = Its rules, in plain text or Markdown
remove-own = No episode plays { $game }: remove it

minutes = { $n } min
live = live
in-rounds = in rounds
fitting = These fit the cast
unfitting = These do not
other-choices = Or
players-pick = The players pick
new-game = A new game of my own
options = Options
write-rules = Write its rules under “Games of your own”, below.
