wants-a-letter = wants a letter
locked-out = locked out
scores = { $seat } { VERB($seat, "scores", "score") }
void = Void
earlier-rounds = Earlier rounds

sentence = The sentence
type-it-here = Or type it here
type-the-sentence = Or type the sentence
answer = Answer
wrong = Not that. Try again after the next letter.
wrong-length = That is { $letters } letters of { $total }.
hint = A letter comes when the clock runs out, or when you both ask.
next-letter = Next letter
asked = Asked

worksheet = Worksheet
cell = { $isKnown ->
    [true] { $noise }: { $letter }, revealed
   *[false] { $noise }: { $letter }
}
blank = blank
letter-for = The letter for { $noise }
letter-for-any = The letter for a noise
rub-out = Rub out
