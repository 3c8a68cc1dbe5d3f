variant-s2e12 = The final, with items
item-shield = Once, escape the penalty for an answer.
item-double = Once, ask two questions in one turn.
option-free-questions = Players may also ask in their own words.
option-turn-cap = After this many turns each, whoever has narrowed the password down further wins.

move-password-help = Choose your four digits. They may repeat.
move-password = choose the password { $first }
move-ask-help = Ask what the referee can check, such as "first > 4", "sum is even" or "contains 7 and not second is 0".
move-ask = ask { $first }
move-answer-help = Answer it yes or no, with a lie.
move-answer = answer { $first }
move-guess-help = Spend your turn on a guess.
move-guess = guess { $first }
move-show-help = As a penalty, name a digit that is not in your password.
move-show = show { $first }
move-question-help = Ask a person in your own words.
move-question = ask “{ $first }”
move-reply-help = Answer such a question, with a lie.
move-reply = reply { $first }
move-decline-help = Refuse to answer, and pay the penalty.
move-decline = decline
move-accept-help = Let a reply stand.
move-accept = accept
move-challenge-help = Say that a reply was true, evasive or beside the point.
move-challenge = challenge
move-concede-help = Agree with a challenge, and pay the penalty.
move-concede = concede
move-deny-help = Stand by your reply.
move-deny = deny
move-shield-help = Use your item in place of a penalty.
move-shield = use the shield
move-double-help = Use your item, and ask two questions in this turn.
move-double = ask two questions
move-penalise-help = As the host, between turns: give a player the penalty.
move-penalise = penalise { $first }

event-doubled = { $seat } will ask two questions.
# $question is a statement, such as "the first digit is above 4".
event-asked = { $seat } { VERB($seat, "asks", "ask") }: is it true that { $question }?
event-questioned = { $seat } { VERB($seat, "asks", "ask") }: “{ $question }”
event-answered = { $seat } { VERB($seat, "answers", "answer") }: “{ $answer }”
event-declined = { $seat } { VERB($seat, "gives", "give") } no answer.
event-challenged = { $seat } { VERB($seat, "challenges", "challenge") } the answer.
event-denied = { $seat } { VERB($seat, "stands", "stand") } by it.
event-slipped = { $seat } { VERB($seat, "has", "have") } not answered with a lie, and must give up a digit.
event-paid = { POSSESSIVE($seat) } password has no { $digit }.
event-shielded = { $seat } { VERB($seat, "uses", "use") } an item, and { VERB($seat, "gives", "give") } nothing away.
event-guessed = { $seat } { VERB($seat, "guesses", "guess") } { $guess }: { $is_right ->
    [true] right
   *[false] wrong
}.

objection-free-question-to-bot = A bot takes only questions that the referee can check. Use "ask".

exchange-guess = { $seat } guessed { $guess }.
exchange-open = { $seat } { VERB($seat, "asks", "ask") }: { $question }?
exchange-answered = { $seat } asked: { $question }? Answer: { $answer }.
exchange-slipped = { $seat } asked: { $question }? Answer: { $answer } (the truth).
view-password = { POSSESSIVE($seat) } password: { $password }. Shown not to be in it: { $excluded }.
view-secret-password = { POSSESSIVE($seat) } password: secret. Shown not to be in it: { $excluded }.

## Why the match ended as it did, and why each competitor placed where they did

reason-guessed =
    { $seat } found the password with { $questions ->
        [one] 1 question
       *[other] { $questions } questions
    } and { $guesses ->
        [one] 1 guess
       *[other] { $guesses } guesses
    }.
reason-narrowed =
    { $seat } had not guessed { POSSESSIVE($rival) } { $password }, and the answers so far left { $left ->
        [one] 1 possible password
       *[other] { $left } possible passwords
    }.

practice-1 = Choose a password of four digits for Bo to crack. Use 2719 for now.
practice-2 = In a turn, ask about Bo's password. Every answer must be a lie. Ask the question that is ready.
practice-3 = Bo said no, so the first digit is above 4. Now Bo asks whether yours has a 7. It has, so lie: say no.
practice-end = Tell the truth by mistake, and you must name a digit that you do not have. The first to guess the password wins.
