# $action is a move in plain words.
stand-in-moves = A bot moves for { $seat }: { $action }.
stand-in-negotiates = A bot negotiates for { $seat }.

## The parts of a rule page that every game has, in Markdown. Whatever is in backticks is typed in English.

heading-moves = Moves
heading-facts = Facts that you can tell
heading-variants = Variants
heading-options = Options
heading-by-day = By the day
heading-day-moves = Moves by the day
heading-house-moves = Moves in every game
on-your-honour = {"**"}On your honour.** Notes or a solver would spoil this game, so play without them.
defined = `{ $term }`: { $help }
every-game =
    ## House rulings for every game
    
    - A move against the rules is refused with its reason, and changes nothing.
    - A sealed choice can be changed until everyone's is in.
    - An open phase ends once everyone is ready. A new offer to you takes back your `ready`; but once everyone has said it, the phase ends within 30 seconds.
    - When your time runs out, the referee passes for you if that is allowed, and otherwise makes a move that costs no garnets.
    - Miss three compulsory moves in a row and you forfeit a duel. If neither player is moving, it goes to lot. In a larger game a bot minds your seat until you move again.
    - Whoever resigns comes last. A resignation ends a death match.
    - A trade, swap or touch needs both players to agree. An offer can be withdrawn, and lapses once it cannot be honoured.
    - Nobody's garnets go below zero. A purchase needs its full price, a penalty takes what there is, and shares round down. Secret spending shows in nobody else's view until the match ends.
    - No promise is enforced. You learn whether one was kept once you could have seen it, and everyone learns at the end.
    - Joint winners each get the whole prize, unless the game says otherwise.

## Variants. $roles lists the seats, as in "2 competitors and up to 9 guests".

variant = `{ $id }`: { $name }. For { $roles }.
variant-sets = It sets { $settings }.
variant-allowance =
    Outside a script, each competitor has { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } unless you say otherwise.
variant-garnets =
    Each competitor has { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } unless you say otherwise.
variant-item = Item `{ $id }` (×{ $copies }): { $help }
competitors =
    { $count ->
        [one] 1 competitor
       *[other] { $count } competitors
    }
partners =
    { $count ->
        [one] 1 partner
       *[other] { $count } partners
    }
guests =
    { $count ->
        [one] 1 guest
       *[other] { $count } guests
    }
onlookers =
    { $count ->
        [one] 1 onlooker
       *[other] { $count } onlookers
    }
judges =
    { $count ->
        [one] 1 judge
       *[other] { $count } judges
    }
# $most is one of the five messages above.
role-up-to = up to { $most }
role-range = { $fewest } to { $most }
role-even-range = an even number of { $fewest } to { $most }

## Options

option-range = From { $low } to { $high }.
option-range-and-default = From { $low } to { $high }; { $default } by default.
option-default = By default, `{ $default }`.
option-secret = For a script, or a host who does not play.

## Play by the day

day-live =
    At the `daily` tempo this game is played **live**, at an hour that its players book.
    
    - For one round, everyone marks the hours of the next day at which they are free. The hour that suits the competitors best is booked. The board stays covered until then.
    - Check-in opens 15 minutes before that hour, and closes 15 minutes after it. The match begins once every competitor is in.
    - In a duel, a competitor who has not checked in forfeits, and if neither has, it goes to lot.
    - Nobody else has to come. Whoever is not there plays by their standing orders, and where none fits, a bot plays for them.
day-rounds =
    At the `daily` tempo this game is played **in rounds**, which close at fixed hours.
    
    - Each turn and each sealed choice takes one round. An open floor takes one for every 15 minutes of its clock, and the game's own time stands still until its last closing.
    - A move that would end the phase is sealed until the closing, and can be changed.
    - If you make no move in a round, the first of your standing orders that fits is made at the closing. After four silent rounds in a row, a bot minds your seat.
day-first-come = - Being first wins nothing: each { $verbs } is sealed. At the closing the players are drawn in an order, and each one's moves are made as they sealed them. A move that can no longer be made is dropped.
day-first-come-and-later = - Being first wins nothing: each { $verbs } is sealed. At the closing the players are drawn in an order, and each one's moves are made as they sealed them. Every { $later } comes after those. A move that can no longer be made is dropped.
day-floor-offers = - An offer arrives at the closing, and can be taken up at the next, so the floor has at least two rounds. Two players who seal matching moves agree at once.
day-floor-skipped = - The time for talk gets no round of its own, since you can talk in every round.
day-conditions = - An order can end with a condition, such as `if { $example } is 1`, or with `under` or `over`. It can measure:

## Faults in a set-up

later-revision = This match used revision { $played } of { $game }, and this Garnet has only { $revision }. Upgrade it.

word-list-crowded-line = Line { $number } has more than a word: { $line }. Keep one word on each line, with no definitions.

## Why a script, or one of its lines, cannot be read. $typed and $key are in quotation marks.

script-too-large = A script is at most { $megabytes } MB.
header-error-not-key-and-value = { $typed } is not "KEY: VALUE". Moves go below a line of ---.
header-error-move-in-header = This looks like a move. Put a line of --- above the first move.
header-error-repeated-key = { $key } is already set on line { $earlier_line }.
header-error-too-many-keys = A header has at most { $most } lines.
header-error-missing-key = The header needs a line such as "{ $example }".
header-error-no-value = { $key } has no value.
header-error-bad-revision = A revision is a whole number.
line-error-too-long = A line has at most { $longest } bytes.
line-error-begins-with-time = This line begins with a time, as a chat's export does. Write it as "NAME: MOVE".
line-error-not-an-input = { $typed } is neither "NAME: MOVE" nor a wait such as "wait 10s".
line-error-bad-ruling = A ruling is "ruling extend 30s", "ruling close", "ruling garnets -2 for NAME" or "ruling winners = NAMES, losers = NAMES".
