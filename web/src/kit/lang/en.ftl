## BagPicker

# $kind is a piece, such as a card's number.
one-more-of = One more { $kind }
one-fewer-of = One fewer { $kind }

## Bets

fold = Fold
call = Call { $owed }
check = Check
all-in = All in: +{ $by }
raise-by = Raise by { $by }
raise = Raise
raise-amount = Chips to raise by

## Card

hidden-card = Hidden card
card = Card { $value }

## Chips

# $label says whose they are.
chips = { $label }: { $amount ->
    [one] 1 chip
   *[other] { $amount } chips
}

## Clock

time-left = Time left
# $minutes is two digits, or empty from ten hours up.
clock-hours = { $hours }h{ $minutes }

## Dialog

close = Close

## Floor

players = Players
score = Score
asked = asked

## Forehead

# $name is a name, or the label for the reader.
card-held-by = Card held by { $name }

## Garnets

garnets = { $amount ->
    [one] 1 garnet
   *[other] { $amount } garnets
}

## HeadsUp

pot-tied = A tie. The pot carries over
takes-pot = { $seat } { VERB($seat, "takes", "take") } { $pot }
takes-pot-and-penalty = { $seat } { VERB($seat, "takes", "take") } { $pot } + { $penalty }
folds = { $folder } { VERB($folder, "folds", "fold") }.
# $offence is the card or hand that was held, such as "a 10".
folds-with-penalty = { $folder } { VERB($folder, "folds", "fold") } { $offence }.
carried-over = { $carried ->
    [one] 1 chip
   *[other] { $carried } chips
} carried over
opens = { $seat } { VERB($seat, "opens", "open") }
last-bet = { $bet ->
    [check] { $seat } { VERB($seat, "checks", "check") }
    [call] { $seat } { VERB($seat, "calls", "call") }
    [fold] { $seat } { VERB($seat, "folds", "fold") }
   *[raise] { $seat } { VERB($seat, "raises", "raise") } by { $by }
}
stack = { POSSESSIVE($seat) } stack
stake = { POSSESSIVE($seat) } stake
pot = Pot
in-deck = { $cards } in deck

## Helpers

# Whose side a partner is on.
backs = for { $seat }

## Offer

their-offer = { $name } offers
your-offer = You offered { $name }
new-offer = Deal with { $name }
decline = Decline
withdraw = Withdraw

## Person

resigned = resigned
has-promised = has promised you something
deciding = deciding
done = done

## Seat

to-move = to move
you = you
bot = bot
away = away
items-held = { $n ->
    [one] item
   *[other] items
}: { $items }

## Stages

stages = Stages
rounds = Rounds
round = Round

## Stepper

slider = { $label } slider
one-less = One less
one-more = One more

## Sure

# $move is the label of a button, such as "Quit the race".
are-you-sure = { $move }?

## table

you-as-title = You
you-in-list = you

## items

# $spelled is the item's id with spaces. Other languages select on $id.
item = { $spelled }
