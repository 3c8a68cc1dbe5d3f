prize = Prize: { $prize }
your-cards = Your cards
choose = Choose a card
bid = Bid the { $card }
