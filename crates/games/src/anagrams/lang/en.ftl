option-rounds = How many rounds there are. More than half of them wins.
option-round-time = A round in which nobody answers is void after this long.
option-words = Your own word list, in place of the built-in one.

move-element-help = Choose an element with a two-letter symbol, by its symbol or its name.
move-element = choose the element { $first }
move-word-help = Give a word of four or five of the letters. A wrong one gives your rival the point.
move-word = give the word { $first }
move-none-help = Say that the letters make no word. If they do, your rival gets the point.
move-none = say that there is no word
move-pass-help = Say that you are stuck. You may still answer, and the round is void if your rival is stuck too.
move-pass = pass

list-empty = The list has no word of four or five letters.

event-opened = { $first } { VERB($first, "names", "name") } { $first_element } and { $second } { VERB($second, "names", "name") } { $second_element }. The letters are { $letters }.
event-passed = { $seat } { VERB($seat, "is", "are") } stuck.
call-right = { $seat } { VERB($seat, "says", "say") } { $word }, and { VERB($seat, "is", "are") } right.
call-short = { $seat } { VERB($seat, "says", "say") } { $word }, which is too short.
call-letters = { $seat } { VERB($seat, "says", "say") } { $word }, which the letters do not make.
call-unlisted = { $seat } { VERB($seat, "says", "say") } { $word }, which is not in the word list.
call-none-right = { $seat } { VERB($seat, "says", "say") } that there is no word, and { VERB($seat, "is", "are") } right.
call-overlooked = { $seat } { VERB($seat, "says", "say") } that there is no word, but there is.
call-scores = { $seat } { VERB($seat, "scores", "score") }.
round-void = Nobody answers, so the round is void.
round-missed = Missed: { $words }.

objection-element-used = { $value } was named in an earlier round.
objection-symbol-not-two-letters = The symbol of { $name } is { $symbol }, and you need one of two letters.
objection-not-one-word = Give one word, in letters only.

view-standing = Round { $round }. Points: { $points }.
view-letters = The letters are { $letters }.
view-vowel = The vowel is { $vowel }. Used: { $used }.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner } won more rounds of the race for a word, by { $points } to { $other }.
reason = { $seat } scored { $points }: { $right } for right answers, and { $mistakes } for { POSSESSIVE($rival) } wrong ones.

practice-1 = Your element's symbol, Bo's and the vowel A will make five letters. Choose Ti.
practice-2 = Bo chose Ra. Now race to make a word of four or five of the letters. Spell TIARA.
practice-end = The first answer ends the round, and a wrong one gives the point away. If there is no word, say so.
