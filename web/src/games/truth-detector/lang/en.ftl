password = { $name }'s password
secret = secret
yes = Yes
no = No
transcript = What { $name } has asked
has-no = has no { $digits }
choosing = Each of you chooses four digits.
turn = { $seat } { VERB($seat, "asks", "ask") } a question, or { VERB($seat, "guesses", "guess") }.
asked = { $seat } asked
# $question is a statement, such as "the first digit is above 4".
is-it-true = Is it true that { $question }?
# $answer is yes, no, or a player's own words.
answer = “{ $answer }”
no-lie = (no lie)
gave-no-answer = { $seat } gave no answer
failed-to-lie = { $seat } failed to lie
declined = { $seat } gave no answer, which costs a digit. { $next } { VERB($next, "asks", "ask") } next.
guess-made = { $seat } guessed { $guess }: { $verdict }
right = right
wrong = wrong
guessed = Guessed { $guess }

ask-twice = Ask twice
your-lie = Your lie
send = Send
decline = Decline, and give up a digit
# $lie is the next message, in bold.
answer-with = Answer with a { $lie }.
lie = lie
name-a-digit = As a penalty, name a digit that is not in your password.
penalty = Penalty
shield = Use your shield
weigh = Challenge the reply if you think that it was no lie, or that it dodged the question.
challenge = Challenge
accept = Accept
plead = Your reply is challenged. Was it a plain lie?
concede = No, I slipped
deny = Yes, it was
notepad = Notepad
