variant-main-match = Main Match
variant-death-match = Death match
summary-invented = This game is the host's own invention.
summary-tools = The host can send you private notes, ask for sealed answers, and make draws that you can check.
summary-result = The host enters the result.

move-submit = the answer { $first }
move-submit-help = Seal your answer to the host's question.
move-abstain = abstain
move-abstain-help = Give no answer.
move-ask = ask for { $first ->
    [one] 1 minute
    [any] any time
   *[other] { $first } minutes
} { $second }
move-ask-help = As the host: open a round of sealed answers, with a deadline. Everyone sees them once the match ends.
move-unseal = unseal
move-unseal-help = As the host: show everyone the last round's answers.
move-note = note { $first } { $second }
move-note-help = As the host: send one player a private note. Everyone sees it once the match ends.
move-post = post { $first }
move-post-help = As the host: put something on the board for everyone.
move-draw = draw { $first } from { $second }
move-draw-help = As the host: draw in public from "players", "1 to 6" or a list with commas.
move-allot = allot { $first }
move-allot-help = As the host: deal each player one of a list in secret, such as "wolf, sheep, sheep".
move-award = award { $first } to { $second }
move-award-help = As the host: pay a prize.

event-asked = The host asks: { $question }
event-closed = The round is closed.
# $answers is a list of `answer` and `no-answer`.
event-unsealed = The answers: { $answers }.
answer = { $seat } “{ $answer }”
no-answer = { $seat } gave none
event-noted = The host's note to { $seat }: { $words }
event-posted = The host posts: { $words }
event-drawn = Drawn from { $items }: { $results }.
event-allotted = Each player is dealt one of { $items }, in secret.
event-dealt = { $seat } { VERB($seat, "is", "are") } dealt: { $item }.
event-committed = The next draw's hash begins { $start }.

view-note = To { $seat }: { $words }
view-draw = Drawn: { $results }.
view-waiting = The host has the floor.

draw-refusal-item-count = This draw needs from { $fewest } to { $most } items, with commas between them.

# In Markdown. It follows the rules that the host has written.
how-it-is-run =
    ## How a host's game is run

    The host runs this game by its rules above, and the referee keeps the secrets and the time.

    - The host can post on the board, and send you private notes.
    - In a round, you seal an answer to the host's question. You can change it until the deadline, or until everyone has answered. Only the host reads the answers, unless they unseal them.
    - When the match ends, everyone sees every note, answer and secret deal.
    - A draw is made from a seed whose hash is on the board beforehand. Item N is ranked by the SHA-256 of the seed, a space and N, lowest first. Your browser checks this once the seed is shown: at once for a public draw, and at the end for a secret one.
    - The host pays any prizes, and enters the result.

    ## House rulings

    - Bots do not understand the rules, and give no answers.
    - If the host does nothing for seven days, the match ends as a tie between everyone.

## Why the match ended as it did

cause-no-result = The host gave no result in time, so everyone finished level.
