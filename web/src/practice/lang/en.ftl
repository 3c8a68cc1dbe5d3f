offer = Try a practice round
offer-note = Under a minute, and nothing counts
title = Practice: { $game }
step = Practice { $step } of { $steps } · You are { $learner }
finished = Practice over
leave = Leave the practice
# A button that makes the learner's move for them.
show-me = Show me
# A button that cuts short the pause at somebody else's move.
go-on = Go on
enter = Type
other-move = You could do that in a real match. This time, follow the pointer.
again = Again
done = Got it
