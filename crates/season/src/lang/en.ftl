name-season-1 = Season 1
name-season-2 = Season 2
name-fan-season = The Fan Season
name-party = Your Own Season
name-series = Grudge Match
name-builder = Build a Season

summary-cast = { $episodes ->
    [one] { $players } players face 1 episode, and one leaves.
   *[other] { $players } players face { $episodes } episodes, and one leaves in each.
}
summary-token = An immunity token is hidden on the set.
summary-all-picked = The two in each death match choose their own game.
summary-some-picked = In some death matches, the two choose their own game.
summary-episode = Win the Main Match to be safe. Come last and you play a death match, against an opponent that you pick.
summary-final = { $bonus ->
    [0] The last two play a final for every garnet in the game.
   *[other] The last two play a final for every garnet in the game, and { $bonus } more.
}
summary-no-final = The richest of those who are left is the champion.
summary-builder = Choose the games and their order, set the house rules, and add games of your own.
summary-drawn = A season for one evening, with games drawn to fit the players and the time that you have.
summary-drawn-ending = With time to get down to two, they play a final. Otherwise the richest who is left is the champion.
summary-series = Two players settle it over several death matches: the best of three, or as many as you like.
summary-series-picker = Before each game, agree on what to play. If you cannot, ban some games each, and one of the rest is drawn.
summary-series-ending = The first to the agreed number of wins takes the series.

variant-standard = Standard
variant-shuffled = A shuffled season, for 13
variant-short = A short season, for 7
variant-from-start = From the start
variant-from-episode = From episode { $episode }, for { $players }
variant-every-duel = Every duel
variant-fan-duels = The fan edition's duels
option-minutes = How many minutes you have. The schedule is drawn to fit them, at the brisk tempo.
option-destroy-garnets = A death match's loser's garnets leave the game, and do not go to the winner.
option-wins = How many games you must win. Two is the best of three.
option-honour-games = Include the games that notes or a solver would spoil.
option-draw = Which of the final's items the eliminated draw, latest out first. 1 is void, 2 copy and 3 order, and each game's own follow.
option-real-token = The host hides a real token, gives the clues, and records the find.
option-hiding-place = Where the token is, such as "safe in library".
option-retries = A player who is alone with bots can play an episode again after going out in it. The record shows it.
option-plan = The season's file. A script has it on one line, as JSON.

season-begins = What you promise, tell and confess in this season is made public after the final.
next-main-match = Episode { $episode }, Main Match: { $game }.
next-death-match = Episode { $episode }, death match: { $game }.
next-series-game = Game { $number }: { $game }.
next-final-game = The final, game { $number }: { $game }.
items-begin = The final. The eliminated come back, to draw items and give them away.
quit = { $seat } { VERB($seat, "quits", "quit") } the season.
conceded = { $seat } { VERB($seat, "concedes", "concede") }.
absent = { $seat } { VERB($seat, "has", "have") } made no move for two episodes, and { VERB($seat, "is", "are") } taken to have quit.
eliminated = { $seat } { VERB($seat, "is", "are") } eliminated.
episode-retried = { $seat } { VERB($seat, "tries", "try") } episode { $episode } again, with a fresh deal.
series-won = { $champion } { VERB($champion, "wins", "win") } the series.
# $prize is in millions of won.
# Korean counts in hundreds of millions, so $hundreds and $rest are the same prize divided by 100.
crowned = { $champion } { VERB($champion, "is", "are") } the champion, and { VERB($champion, "wins", "win") } { $prize } million won.
view-champion = { WHO($champion) ->
    [you] You are the champion.
   *[other] The champion is { $champion }.
}
result-corrected = The host corrects the result. { $winners } won, and { $losers } { VERB($losers, "is", "are") } last.
cannot-refund = { $seat } { VERB($seat, "has", "have") } given { $garnets ->
    [one] 1 garnet
   *[other] { $garnets } garnets
} away since, and cannot hand them back.
predicted-right = { $seats } predicted the winner and { VERB($seats, "earns", "earn") } { $points ->
    [one] 1 prediction point
   *[other] { $points } prediction points
}.
predicted-wrong = { POSSESSIVE($seat) } prediction of the winner was wrong.
cannot-go-on = The season cannot go on. { $cause }
# A heading in the ledger.
between-matches = Between matches
season-refusal-over = The season is over.
season-refusal-same-result = That is the result already.

clue-given = A clue for { $seat }: { $clue }.
# A statement without its full stop.
clue = { $clue ->
    [west] the token is in the west wing
    [east] the token is in the east wing
    [window] the token's room has a window
    [windowless] the token's room has no window
    [downstairs] the token is downstairs
    [upstairs] the token is upstairs
    [wood] the token is by something wooden
    [metal] the token is by something metal
    [solid] the token is by something that does not open
    [opens] the token is in something that opens
    [floor] the token is by something that stands on the floor
   *[wall] the token is by something that hangs on the wall
}
unknown-hiding-place = Write it like "safe in library".

move-favour = give the item to { $first }
move-favour-help = As an eliminated player, give the item that you drew to a finalist.
move-void = void { $first }
move-void-help = Cancel one of your rival's items, by its number.
move-copy = copy { $first }
move-copy-help = Take a second copy of one of your items for a game.
move-begin = begin with { $first }
move-begin-help = Choose which game opens the final: 1 or 3.
event-gave = { $seat } { VERB($seat, "gives", "give") } { $finalist } item { $number } ({ $what }).
event-voided = { $seat } { VERB($seat, "voids", "void") } item { $number }.
event-copied = { $seat } { VERB($seat, "copies", "copy") } item { $number }.
event-ordered = { $seat } { VERB($seat, "opens", "open") } the final with { $game }.
# These four name an item, as $what.
item-void = void one of the rival's items
item-copy = copy another item
item-order = choose the order of the games
item-in-game = { $item }, in { $game }
numbered-game = ({ $number }) { $game }
final-games = The games: { $games }.
item-drawn = Item { $number }: { $what }; drawn by { $seat }.
item-held = { $copies ->
    [0] Item { $number }: { $what }; held by { $seat }, and void.
    [1] Item { $number }: { $what }; held by { $seat }.
   *[other] Item { $number }: { $what }; held by { $seat }, twice.
}

start-error-no-games-fit = No games in this season fit that many players.
start-error-only-honour-games = honour-games: The picker has no other games.
start-error-too-few-helpers = This game needs { $needed } helpers, and there are { $available }.
# An option that fixes a secret, such as "Deck in Indian Poker".
secret-in-game = { $option } in { $game }
schedule-verdict = { $name }: { $players } players, { $episodes ->
    [one] 1 episode
   *[other] { $episodes } episodes
}{ $has_final ->
    [true] {" "}and a final
   *[false] {""}
}, about { $minutes } minutes, or { $days } days at two closings a day.

fault-on-line = line { $line }: { $fault }
fault-in-episode = Episode { $episode }: { $fault }
# $cause here and $message below are a library's own words, which are in English.
bad-toml = { $is_typeset ->
    [true] The file cannot be read: { $cause }. Use straight quotation marks and plain spaces.
   *[false] The file cannot be read: { $cause }.
}
fault-cause-bad-format = The file cannot be read: { $message }
fault-cause-file-too-large = A season's file is at most { $most_kib } KiB.
fault-cause-too-large = { $key } is at most { $most }.
fault-cause-name-length = A name has from 1 to { $most } characters.
fault-cause-seat-count = A season has { $fewest } to { $most } seats.
fault-cause-no-episodes = A season needs an episode.
fault-cause-too-few-seats = One leaves in each episode, so { $episodes ->
    [one] 1 episode needs
   *[other] { $episodes } episodes need
} { $seats } seats or more.
fault-cause-wrong-seats-for-final = To leave two for the final, { $episodes ->
    [one] 1 episode needs
   *[other] { $episodes } episodes need
} { $seats } seats.
fault-cause-final-length = A final has one game or three.
fault-cause-final-partly-picked = In a final, every game is picked or none is.
fault-cause-picker-size = The picker has from 1 to { $most } games.
fault-cause-no-picker = A game called "picker" needs a [picker].
# It lets this catalogue translate the word "house rule" in $value.
fault-cause-unknown-house-rule = { $value }
fault-cause-house-rule-not-a-switch = A house rule is true or false.
fault-cause-bad-game-id = A game's id has up to { $most } small letters, digits and hyphens.
fault-cause-reserved-game-id = That id is taken. Choose another.
fault-cause-rules-too-long = Rules have at most { $most } characters.
fault-cause-not-a-main-match = { $game } is not a Main Match.
fault-cause-not-a-death-match = { $game } is not a death match.
fault-cause-too-few-eliminated = This game needs { $needed } eliminated players as helpers, and there are { $available }.
fault-cause-names-a-player = { $option }: A schedule cannot name a player, who may be out by then.

## The sections of a season's rule page, in Markdown

rules-episodes =
    ## An episode

    Everyone plays the Main Match. Its winners are immune, and a sole winner makes one more player immune. Its loser goes to the death match, and picks an opponent from those who are not immune. Whoever loses the death match leaves, and hands their garnets to the winner.

    A briefing comes before each match, and a recap with its secrets after it. Both end once everyone is ready. You can give garnets away at any time, except in your own death match.

    ## Deals, and life after elimination

    Promise anything: a move, a vote, the spare immunity. Nothing is enforced, but bots remember. Every promise, lie and confession is made public after the final.

    Once you are out, you learn only what is public. You fill guests' seats, and predict each winner in the briefing: 3 points for a Main Match, and 1 for a duel. While you are still in, you can predict the death matches of others.

    ## The final

    The eliminated come back for a briefing, in which the finalists can win them over. Each then draws an item and gives it to a finalist. Most items help in one game. One voids a rival's item, one copies an item of your own, and one chooses which game comes first. They are played in that order.

    The first to win two games of three takes every garnet that is left and any bonus, at a million won each.

    ## House rulings

    - Where a game's own page says who is safe or who plays the death match, that comes first.
    - The spare immunity cannot go to a sole loser, or leave fewer than two players exposed. Joint winners have no spare.
    - If a game sends more players to the death match than its game can take, they count as tied for last.
    - On a tie for last, the winners vote among the tied. With no winner it goes to lot.
    - If immunity leaves fewer than two exposed, winners lose it, poorest first. If everyone ties, the richest is immune and chooses.
    - Guests' seats go first to the season's own guests, and then to the eliminated, latest first. What a guest wins goes to the player whom they back.
    - Resigning quits the season, and so does making no move for two episodes. A bot plays your next Main Match, and you leave in place of its death match. Your garnets leave the game, and you give no item. If you resign in your own death match, you just lose it.
    - A season that starts late gives each player the garnets that are usual by then, and guests draw the items of those who would have gone.
    - The second game of the final keeps its place. A short final is one game.
    - Without a final, the richest survivor is the champion. A tie goes to most Main Matches won, and then to lot.

rules-by-day =
    ## By the day

    At the `daily` tempo each match takes the form that its own page gives, and nothing waits for a host.

    - A Main Match has no briefing of its own. Its recap takes one round.
    - The ceremony takes one round, in which you leave orders for each choice that could fall to you. Leave several: the first that can be carried out is. Where none fits, a bot chooses for you.
    - While a token is in play, a death match has one round of briefing. Searches are sealed until its closing, so a token that is found can be played from the next episode.
    - The picker and its duel are one sitting, unless the token's round comes between them. So is the whole final, after a round for each step of its items.
    - After four silent rounds in one match, a bot minds your seat until you are back. After two silent episodes you have quit.

rules-token =
    ## The hidden token

    An immunity token is hidden in a house of eight rooms, by one of the eight things in each. Each Main Match's winners get a true clue that halves the places, unless the game keeps it for some of them. The clue changes with the episode, so clues are worth trading. A lie about the token comes out only after the final.

    Once an episode, in a briefing, you can search one place in secret. Whoever has the token can give it away in secret too.

    If you are named for a death match, play it in that match's briefing, and choose who goes in your place. It cannot be someone immune, though a spare immunity gives way if nobody else is left. The token works once, up to episode { $until }, and the clues then stop.

    As a house ruling, it leaves the game with a holder who is eliminated. With the option `real-token`, the host hides a real object and records the find, as `ruling found by Ann`.

# The list of games follows it.
rules-picker =
    ## The picker

    The two players choose their own game from the pool. Player 1 goes first, here and in the game.

    1. Take turns to propose a game, or to pass. If your rival proposes the same one, you play it.
    2. After two passes in a row, or three turns each, you ban games in turn: three each while the pool has ten entries or more, two while it has seven, and one while it has four.
    3. One of the games that are left is drawn.

    A game that has been played leaves the pool. The pool also holds { $replays ->
        [one] 1 replay slot
       *[other] { $replays } replay slots
    }, each of which lets you agree on a game that has been played once.

    ### House rulings

    - A replay slot counts as an entry, and cannot be banned. The last game in the draw cannot be banned either.
    - A replay is drawn only when no fresh game is left. No game is played a third time until the pool is empty, and it then starts afresh.
    - In a death match, Player 1 is the Main Match's loser. In a final or a series, it is whoever lost the last game. Before the first, it is the player with fewer garnets, or else the first seat.
    - In a series, resigning during a game loses that game. Between games, it concedes the series.
    - A final whose games are picked has no items.

    ### The pool
rules-fan-pool = The variant `fan` has only the first { $games }.

## Why the season or the series ended as it did, and why each contestant placed where they did

cause-won-final =
    { $champion } beat { $rivals } in the { $is_series ->
        [true] series
       *[false] final
    }, by { $wins ->
        [one] 1 game
       *[other] { $wins } games
    } to { $losses }.
cause-last-left = { $champion } { VERB($champion, "was", "were") } the last one left.
cause-richest =
    With no final, { $champion } won as the richest of those who were left, with { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }.
cause-most-main-matches =
    { $champion } tied as the richest of those who were left, with { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, and had won more Main Matches.
cause-champion-by-lot = The richest of those who were left had also won as many Main Matches, so a lot gave { $champion } the season.
reason-eliminated = { $seat } lost at { $game } to { $rival }, in the death match of episode { $episode }.
reason-quit-in = { $seat } quit, and left in episode { $episode }.
reason-quit = { $seat } quit before the end.
reason-final =
    { $wins ->
        [0] { $seat } won no game of the { $is_series ->
            [true] series
           *[false] final
        }.
       *[other] { $seat } won { $wins ->
            [one] 1 game
           *[other] { $wins } games
        } of the { $is_series ->
            [true] series
           *[false] final
        } ({ $games }).
    }
reason-survived =
    { $seat } lasted to the end with { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, and won { $wins ->
        [one] 1 Main Match
       *[other] { $wins } Main Matches
    }.
reason-stayed = { $seat } { VERB($seat, "was", "were") } still in when the others had gone.
