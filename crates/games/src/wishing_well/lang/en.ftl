option-target = The score to hit at the start.
option-rounds = How many rounds a game has.
option-block = No wish can be repeated within a block of this many rounds.
move-add = add { $first }
move-add-help = Wish to add to your own score.
move-reduce = reduce { $first }
move-reduce-help = Wish to lower the target.
objection-repeated-wish = You have wished to { $aim ->
    [add] add
   *[reduce] reduce
} { $amount } too recently to wish it again.
objection-reduction-too-large = The target must stay above both scores, so it can fall by { $most } at most.

# $wishes lists each player's wish-made, and $scores is the message of that name.
event-opened = Round { $number }: { $wishes }. { $scores }
event-tie-broken = The scores are level, and { $winner } { VERB($winner, "was", "were") } the last to wish to { $aim ->
    [add] add
   *[reduce] reduce
} { $amount }.
wish-made = { $seat } { VERB($seat, "wishes", "wish") } to { $aim ->
    [add] add
   *[reduce] reduce
} { $amount } ({ $granted ->
    [true] granted
   *[false] not granted
})
scores = { $points }; the target is { $target }.

view-played = { $played } of { $rounds } rounds played: { $scores }
view-sealed = { $seat } { VERB($seat, "has", "have") } sealed: { $aim ->
    [add] add
   *[reduce] reduce
} { $amount }.

## Why the match ended as it did, and why each competitor placed where they did

cause-hit = { $winner } hit the target of { $target } exactly.
cause-passed = { $loser } went past the target of { $target } with { $points }, which loses at once.
cause-higher = Nobody reached the target of { $target }, so { $winner } won with the higher score, { $points } to { $other }.
cause-tie-break =
    The scores were level at { $points }, and the tie-break went to { $winner } as the last to wish to { $aim ->
        [add] add
       *[reduce] reduce
    } { $amount }.
reason =
    { $wishes ->
        [0] { $seat } had no wish to add granted, and so scored 0 against a target of { $target }.
       *[other] { $seat } scored { $points } from { $wishes ->
            [1] one granted wish
           *[other] granted wishes ({ $sum })
        }, { $is_past ->
            [true] which is past the
           *[false] against a
        } target of { $target }.
    }

practice-1 = You both seal a wish. If you both add, only the smaller wish is granted. Wish to add 30.
practice-2 = Bo was greedy, so only you scored. You cannot repeat a wish, so try adding 32.
practice-3 = Bo undercut you, and may now go big. Passing the target loses, so reduce it by 30.
practice-end = You pushed Bo over. You also win by hitting the target exactly, or with the higher score after the last round.
