kind = { $kind ->
    [pair] a pair
    [straight] a straight
    [trips] three of a kind
   *[nothing] nothing
}
title = Hand { $hand }
can-replace = { $seat } can replace the shared cards
shared = Shared cards
replace = Replace them
keep = Keep them
penalty = Folding a straight or three of a kind costs { $penalty }.
penalties = Folding a straight or three of a kind costs { $penalty }, and a pair of your own { $pair }.
