ring = The ring
round = Round { $round }
# A caption under the length, which is in large type.
longest = is the longest chain.
goal = Exactly { $goal } wins.
asking = swap?
asked = asked
moved = moved
# These two follow a player's name, for a screen reader.
number-is = is { $number }
number-claimed = says { $number }
hint = Tap a player to tell them your number or to change seats. The ring shows what each has told you.
# What is on offer.
terms = to change seats
accept = Change seats
tell = Say I am { $number }
ask = Ask to swap
moved-already = Moved already
tell-all = Tell everyone that I am { $number }
history = Longest chains: { $lengths }. After each round every number goes up by one, { $highest } becomes X, and X becomes 1.
