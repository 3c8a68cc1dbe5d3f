variant-aired = As aired
option-zombies = How many start as zombies. Otherwise two, or one among six players or fewer.
option-periods = How many periods.
option-period-time = The length of each period.
option-cure-time = How long after a bite a cure still works.
option-cure-price = The garnets that a further cure costs.
option-zombie-prize = The garnets for each first zombie, if nobody is left human.
option-touch-once = Two players may touch only once in the whole game, not once a period.
option-first-zombies = The first zombies, by name.
fault-too-few-humans = Leave at least two humans.
by-day-note = A cure works on any bite of the same period, one at the same closing too.

move-touch = touch { $first }
move-touch-help = Hold out your hand to someone. You touch once they hold out theirs.
move-decline = decline to touch { $first }
move-decline-help = Refuse the hand that someone holds out.
move-withdraw = withdraw the hand held out to { $first }
move-withdraw-help = Take your hand back from someone.
move-cure = take a cure
move-cure-help = Take one of your cures, in secret. You are not told whether you needed it.
move-buy = buy a cure
move-buy-help = Buy another cure, in secret.
fact-zombie = I began as a zombie
fact-zombie-help = You began as a zombie.
fact-human = I began as a human
fact-human-help = You began as a human.
fact-cures = I have { $first ->
    [one] 1 cure
   *[other] { $first } cures
}
fact-cures-help = You have this many cures.
plan-name = Closed Circle
plan-pitch = Every period we all touch each other and keep away from the rest, so the points pile up. Take your cure after the touches, in case one of us is a zombie.
paid-for-cure = for a cure

event-began = Hidden among you: { $zombies ->
    [one] 1 zombie
   *[other] { $zombies } zombies
}.
event-cast = { $seat } { VERB($seat, "begins", "begin") } as a { $is_zombie ->
    [true] zombie
   *[false] human
}.
event-reached = { $from } { VERB($from, "holds", "hold") } out a hand to { $to }.
event-touched = { $from } and { $to } touch.
event-cured = { $seat } { VERB($seat, "takes", "take") } a cure.
event-counted = After period { $period }: { $humans ->
    [one] 1 human
   *[other] { $humans } humans
} and { $zombies ->
    [one] 1 zombie
   *[other] { $zombies } zombies
}.
event-unmasked = It began with { $first }. Zombies at the end: { $zombies }.

objection-already-touched = You two have already touched.
objection-no-cure = You have no cure. One costs { $price ->
    [one] 1 garnet
   *[other] { $price } garnets
}.

view-period = Period { $period } of { $periods }. Touches: { $pairs }.
view-pair = { $first }–{ $second }
view-census = Then { $zombies ->
    [one] 1 zombie
   *[other] { $zombies } zombies
}.
view-cures = Cures: { $cures }.
view-fate = Now a { $is_zombie ->
    [true] zombie
   *[false] human
}, with { $points ->
    [one] 1 point
   *[other] { $points } points
}.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners } had the most points, { $points }, of those who were still human at the end. Zombies place between the best humans and the worst.
cause-no-humans =
    { WHO($winners) ->
        [nobody] No human was left at the end, and no first zombie either, so nobody won.
       *[many] No human was left at the end, so { $winners } won for having begun as { WHO($winners) ->
            [many] zombies
           *[one] a zombie
        }.
    }
reason-first =
    { $seat } began as a zombie, and { $has_won ->
        [true] won because no human was left.
       *[false] could win only if no human was left.
    }
reason-human =
    { $seat } stayed human, and scored { $points } by touching other humans{ $is_last ->
        [true] , the fewest of any human.
       *[false] .
    }
reason-cured =
    { $seat } { VERB($seat, "was", "were") } bitten by { $biter } in period { $period }, but took a cure in time, and scored { $points }{ $is_last ->
        [true] , the fewest of any human.
       *[false] .
    }
reason-bitten =
    { $seat } became a zombie by touching { $biter } in period { $period }, and { $took_cure ->
        [true] took a cure too late.
       *[false] took no cure after it.
    }
reason-untouched = { $seat } became a zombie by touching nobody in period { $period }.

practice-1 = You are human, and must touch somebody in every period. Two humans who touch both score. Hold out your hand to Bo.
practice-2 = Di holds out a hand. It is another point if Di is human, and a bite if not. Risk it.
practice-3 = Nobody tells you if you are bitten, and a cure works only soon afterwards. Di seemed too keen, so take yours.
practice-end = Di was the zombie, so the cure saved you. In a real match you get only the count. The human with most points wins.
