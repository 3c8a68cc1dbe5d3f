introduction = Before the final, each eliminated player gives an item to a finalist. Its words are addressed to whoever gets it.
void = Void
void-help = Cancel one of your rival's items.
copy = Copy
copy-help = Take a second copy of one of your items.
order = Order
order-help = Choose which game comes first.
item = { $copies ->
    [0] { $number }. { $title } (void)
    [2] { $number }. { $title } ×2
   *[other] { $number }. { $title }
}
from = from { $seat }
drawn-by = drawn by { $seat }
give = Give to { $name }
choose-opener = Choose which game opens the final.
tap-to-void = Tap a rival's item to void
tap-to-copy = Tap one of your items to copy
void-item = Void this item
copy-item = Copy this item
items-of = { POSSESSIVE($seat) } items
not-given = Drawn, and not yet given
