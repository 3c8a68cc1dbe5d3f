## Setting up, and payments

variant-aired = As aired, with guests
variant-open = Everyone competes
by-day-note = You can seal several firings. The first whose target is still employed is made.

practice-1 = You are the director, and must fire people to keep your job. You have heard of a clerk in HR. Go there.
practice-2 = Only Cy is here. You can fire anyone of a lower rank, so fire Cy.
practice-end = It worked, but trying it on the president or the heir gets you fired. Each job has its own way to win, so read your card.
