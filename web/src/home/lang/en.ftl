## GameCard

# The name of someone who has not given one.
default-name = Player
how-long = How long do you have?
for-hosts = For hosts · 3–16 players
or-longer = { $length } or more
build = Build
import = Import a room
play-alone = Play alone
play-bot = Play a bot
invite = Invite
rules = Rules
play-alone-title = Play { $game } alone
start = Start
season-waits = You can close the page at any time. The season waits for you.
invite-title = Invite to { $game }
open-room = Open a room
hosting-choice = I am the host
hosting-help = You take no seat, and can pause, add time and make corrections.

## Home

duels = Duels
duels-about = The death matches: you against one rival.
group-games = Group games
group-games-about = The Main Matches. Bots fill any empty seats.
seasons = Seasons
seasons-about = Many games, with garnets and grudges carried between them.
tagline = The games of The Genius, with a referee.
find-game = Find a game
shelves = Kinds of game
puzzle = Daily puzzle
cast = Meet the cast
search = Search
search-hint = A name, or a word such as “dice”
all-games = All { $n } games
suggested = Start here
suggested-about = Three that take a minute to learn.
why-first-duel = The best first duel.
why-first-bluff = For those who like to bluff.
why-first-group-game = A first taste of alliances.
players = Players
any = Any
length = Length
at-most-minutes = ≤ { $most } min
bots = Bots
room-code = Have a room code?
join = Join
none-found = No game has that in its name or its summary.
none-fits = No game fits both. Try a longer length, or another number of players.
# Each argument is a link.
footer = An unofficial fan project, not connected with the show or its makers. Set in Natanael Gama's Cinzel, Yanghee Ryu's Gowun Batang, Adobe's Source Sans and HanYang's Gothic A1. Portraits are from Pablo Stanley's Open Peeps (CC0). Pictures use Google's Noto Emoji (Apache 2.0), and icons by Lorc, Delapouite and others from { $icons } (CC BY 3.0). See the { $credits } and the { $licences }.
credits = credits
licences = scripts' licences

## WaysToPlay

play-now = Play now
play-now-about = The cast will bargain with you, and betray you.
play-season = Play a season
quick-duel = A quick duel
short-season = A half-hour season
shuffled-season = A shuffled season
play-friends = Play friends
play-friends-about = Send a link. Nobody needs an account.
two-of-us = Two of us
more-of-us = Three or more
host = Host
host-about = Run the show, with a stage for the television.
host-evening = Host an evening
plan-season = Plan a season
plan-season-about = Your games and rules

## MyMatches

in-lobby = In the lobby
finished = Finished
hosting = Hosting
your-move = Your move
in-play = In play
won = You won
lost = You lost
# Which of several seats in one room. A comma and the company follow it.
as = as { $name }
with = with { $names }
# $more is two or more.
with-many = with { $first } and { $more } others
alone = nobody else yet
room = Room { $code }
remove-room = Remove room { $code }
my-matches = My matches
seat-gone = Your seat was moved or given up.
room-missing = The server cannot find it.
older-matches = Show older matches
remove-room-title = Remove room { $code }?
remove-room-warning = This browser will forget your seat in it, for good. Keep it if the server is restarting, or was started with the wrong data: the seat works again once the room is back.
keep = Keep it
remove = Remove it

my-page = My page
ladder = Ladder
find-rival = Find a rival
find-rival-about = Rated duels, against a stranger or the cast.
play-someone = Play someone
play-someone-about =
    { $waiting ->
        [0] Whoever comes
       *[other] { $waiting } waiting now
    }
climb = Climb a ladder
climb-about = From easy to genius
