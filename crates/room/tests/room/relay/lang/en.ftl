option-turns = The turns in a match.
move-run = run
move-run-help = Hand the baton on.
event-password = The password is swordfish.
event-ran = { $seat } { VERB($seat, "runs", "run") }.
variant-only = Only
