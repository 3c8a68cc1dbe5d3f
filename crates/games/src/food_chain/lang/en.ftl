## Setting up, and payments

variant-aired = As aired
by-day-note = You can seal several attacks. The first whose prey still lives is made.
