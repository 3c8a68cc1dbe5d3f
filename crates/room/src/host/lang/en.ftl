## Invitations

invitation-taken = { POSSESSIVE($name) } invitation has been taken up.
host-joined = { $host } { VERB($host, "is", "are") } now a host.

## Orders

dismissed = { $host } { VERB($host, "relieves", "relieve") } { $name } as a host.
announced = { $host } { VERB($host, "announces", "announce") }: { $text }
paused = { $host } { VERB($host, "pauses", "pause") } the game.
resumed = { $host } { VERB($host, "lets", "let") } the game go on.
muted = { $host } { VERB($host, "mutes", "mute") } { $name }.
unmuted = { $host } { VERB($host, "unmutes", "unmute") } { $name }.
seat-to-bot = { $host } { VERB($host, "hands", "hand") } { POSSESSIVE($name) } seat to a bot.
seat-to-person = { $host } { VERB($host, "hands", "hand") } { POSSESSIVE($name) } seat to someone else.
removed = { $host } { VERB($host, "takes", "take") } { $name } out of the game.
secrets-shown = { $host } can now see the secrets.
secrets-hidden = { $host } no longer { VERB($host, "sees", "see") } the secrets.

## Corrections. $reason is what the host typed, or else "reversal".

garnets-given = { $host } { VERB($host, "gives", "give") } { $name } { $garnets ->
    [one] 1 garnet
   *[other] { $garnets } garnets
}: { $reason }
garnets-taken = { $host } { VERB($host, "takes", "take") } { $garnets ->
    [one] 1 garnet
   *[other] { $garnets } garnets
} from { $name }: { $reason }
result-corrected = { $host } { VERB($host, "corrects", "correct") } the result of { $game }: { $reason }
reversal = it reverses “{ $reason }”
