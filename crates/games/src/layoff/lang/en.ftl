## Setting up, and payments

variant-aired = As aired, with guests
variant-open = Everyone competes
by-day-note = You can seal several firings. The first whose target is still employed is made.
