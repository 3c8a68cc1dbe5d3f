## The dealer

dealer = The dealer
# $left is how many players are still in.
dealer-welcome = Welcome. { $left } of you have come, and one will take every garnet. We begin with “{ $game }”. Win it, and you are safe.
dealer-main = { $left } players are left. The Main Match is “{ $game }”. Its winners are safe, and its loser faces the death match.
dealer-main-over = The Main Match is over. The ceremony comes next, so this is your last chance to bargain.
dealer-ceremony = { $step ->
    [spare] A sole winner may make one more player safe.
    [nominate] No one player came last, so the winners must vote.
   *[pick] The loser may pick anyone who is not immune. One of the two will leave tonight.
}
dealer-death = The death match is “{ $game }”, between { $players }. Whoever loses it leaves the season.
dealer-eliminated = { $seat } must now leave us. { $left } players remain.
dealer-final = Game { $number } of the final is “{ $game }”. Finalists, take your places.

## Introductions

introductions = Introductions
introduction-count = The cast, { $number } of { $all }
a-contestant = A real person, and so capable of anything.
skip-introductions = Skip all
next-contestant = Next

## The ceremony

ceremony = The ceremony
# A face and a name follow each of these three.
choice-is = { $kind ->
    [spared] { $by } { VERB($by, "gives", "give") } the spare immunity to…
    [token] { $by } { VERB($by, "plays", "play") } the hidden token! The death match takes instead…
   *[named] { $by } { VERB($by, "picks", "pick") }…
}
vote-is = The votes are in. The death match takes…
named-is = The death match takes…
say-why = Tell them why

## The end of an episode

last-words = Last words
your-last-words = Your last words
say-last-words = Say it
highlights = Highlights
flashback = How it came to this
moment = { $kind ->
    [betrayal] The betrayal
    [broken-promise] The broken promise
    [lie] The lie
    [deal] The deal
    [spare] The spare
    [vote] The vote
   *[pick] The pick
}
unseen = Behind closed doors
wrongs = You were wronged
talk-to = Talk to { $name }

## A season's story

no-story-yet = Only a finished season has a story.
story-of = { $season }: the story
story-opening = { $players } players came, and one of them won.
story-episode = Episode { $n }
story-left = { $seat } left the season.
story-final = The final
story-final-game = { $winner } won “{ $game }”.
story-champion = { $champion } won { $prize }
story-link = Link to this story
back-to-result = Back to the result
