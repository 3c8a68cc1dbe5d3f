## Setting up, and payments

variant-aired = As aired
by-day-note = You can seal several attacks. The first whose prey still lives is made.

practice-1 = You are the lion: you rank first, but must eat. Everyone's animal is secret, so peek at Cy's card.
practice-2 = Cy is the deer, whose home is the field. Everyone chooses a place in secret. Go to the field.
practice-3 = Cy is here, away from the rest of the herd. An attack kills any animal below you. Attack Cy.
practice-end = You have eaten. In a real match you may be any animal, so read your card: each has its own way to win.
