offer = Only this browser can reach your seats and your record. A recovery link brings them back if you lose it.
not-now = Not now
get-link = Get a recovery link
recovery-title = Your recovery link
recovery-link = Recovery link
recovery-help = Send this to yourself, or save it. It signs any device in as you.
recovery-warning = Whoever has it can play your seats. It is shown only now.
recovery-file = Open this link to get your Garnet player back. Keep it to yourself.
save-file = Save as a file
rating =
    { $pool ->
        [people] Rating against people
       *[bots] Rating against bots
    }
rung-won = Rung { $rung } is won. On to the ladder
back-to-ladder = Back to the ladder
hint-does-not-count = A win with a hint does not climb the ladder.

provisional = A new rating moves fast, and settles as you play.
