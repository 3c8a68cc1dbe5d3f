## Any request

room-error-unknown-token = This token holds no seat in this room.
room-error-needs-seat = That needs a seat.
room-error-needs-host = Only a host can do that.
room-error-needs-owner = Only the room's owner or a host can do that.
room-error-bad-request-id = An id has from 1 to { $most } bytes.
room-error-bad-discord-id = A Discord user ID has 17 to 20 digits. It is not your user name.
room-error-unknown-portrait = There is no such portrait. Choose one of these: { $known }.
room-error-portrait-taken = Somebody else in the room has that portrait.
room-error-not-started = The match has not started.
room-error-already-started = The match has already started.
room-error-finished = The match is over.
room-error-nothing-to-report = There is no record before the start.
room-error-no-season-file = This room has no file of its own.
room-error-lost-race = { $winner } { VERB($winner, "was", "were") } { $margin } quicker, allowing for both connections. { $cause }
room-error-in-cast-list = Line { $line }: { $cause }
room-error-stored-inputs-missing = Some stored moves are missing.
room-error-stored-input-refused = A stored move is no longer legal: input { $number }.

## Moves

move-error-paused = The host has paused the game.
move-error-not-begun = The match begins once everyone has sent "begin".
move-error-put-off = The match has been put off until { $until }.
move-error-late = That came too late: the match has moved on.
move-error-too-many-moves = A seat can make at most { $most } moves in a match.

## Chat

chat-error-bad-length = A message has from 1 to { $most } characters.
chat-error-too-many-lines = A seat can say at most { $most } lines in a room.
chat-error-muted = A host has muted you. You can still write to the host.
chat-error-no-acts-there = Speech acts are made to one player, in the hall, to your alliance or in the confessional.
chat-error-not-talk = That move is no deal, speech act or gift that you can make now.
chat-error-channel-closed = You cannot speak there now.
chat-error-whisper-in-lobby = Private rooms open once the match starts.
chat-error-whisper-to-nobody = A private room needs someone else.
chat-error-no-shared-channel = You cannot all talk together now.

## The coach

coach-error-not-practice = Hints are only for practice against bots.
coach-error-not-under-way = The match is not under way.
coach-error-no-advice = There is nothing that the genius bot would do now.
coach-error-rules-changed = The rules have changed since this match, so it cannot be coached.
coach-error-unknown-player = Nobody of that name played in this match.

## The lobby

lobby-error-too-late-to-join = The match has already started. You can watch it.
lobby-error-full = Every seat is taken.
lobby-error-too-many-seats = This game has { $most ->
    [one] 1 seat
   *[other] { $most } seats
} at most.
lobby-error-game-too-small = { $game } has too few seats for { $people } people.
lobby-error-too-few-players = Waiting for { $missing ->
    [one] 1 more player
   *[other] { $missing } more players
}.
lobby-error-rematch-before-the-end = Finish this match first.
lobby-error-secret-without-host = A room without a host does not take "{ $option }", which fixes a secret.
lobby-error-secret-with-playing-host = A secret has been fixed, so no host can play.
lobby-error-needs-host-without-seat = A game of your own, or a real token, needs a host who does not play.
lobby-error-still-setting-up = The hosts are still setting up.

## A host's orders

host-error-would-see-secrets = A host who plays cannot do that, since it would open other players' secrets.
host-error-extension-too-long = Add at most { $most } hours at a time.
host-error-too-many-hosts = A room has at most { $most } hosts.
host-error-cannot-dismiss = You can dismiss only a host who came after you.
host-error-invitation-spent = This invitation has been used or withdrawn. Ask the host for a new one.
host-error-already-in-room = This browser already has a place in the room. Open the link on its own device.
host-error-bad-reason = Give a reason. { $cause }
host-error-too-many-corrections = A room has at most { $most } corrections.
host-error-empty-correction = A correction moves at least one garnet.
host-error-garnets-in-play = Take these garnets once this match is over.
host-error-result-stands = That result stands, because the next match has started.
host-error-nothing-to-reverse = There is no such correction to reverse.
host-error-garnets-spent = That gave { $name } { $given }, and { YOU($name, "you", "they") } now have only { $held ->
    [one] 1 garnet
   *[other] { $held } garnets
}. Reverse any later correction first.
host-error-corrected-again = That result has been corrected again. Reverse the later correction first.
host-error-nothing-to-export = There is nothing to export before the start.
host-error-export-while-playing = A host who plays cannot export until the end, since the file holds the secrets.

## Importing a room. A "damaged-part" or a "size-limit" is a noun for the sentences before it.

import-error-unreadable = This is not a file that Garnet exported, or it has been damaged.
import-error-newer-version = This file is from a newer Garnet. Upgrade this server to open it.
import-error-wrong-digest = This file has been edited since it was exported. Import the file as Garnet wrote it.
import-error-damaged = This file has been edited or damaged: its { $part } cannot be right.
import-error-file-too-large = An exported room is at most { $gib } GiB unpacked.
import-error-value-too-large = A scene, checkpoint or script in an exported room has at most { $mib } MiB and { $values } values.
import-error-over-limit = An exported room has at most { $mib } MiB for its { $part }.
import-error-too-many-inputs = An exported room has at most { $most } moves and waits.
import-error-too-many-segments = An exported room has at most { $most } checkpoints.
import-error-too-many-lines = An exported room has at most { $most } lines of chat.
damaged-part-setup = set-up
damaged-part-cast = cast
damaged-part-hosts = hosts
damaged-part-corrections = corrections
damaged-part-moves = moves
damaged-part-input = input { $value }
damaged-part-checkpoint = checkpoint
damaged-part-events = events
damaged-part-chat = chat
damaged-part-result = result
damaged-part-ledger = ledger
damaged-part-replay = replay
size-limit-play = moves and events
size-limit-archive = final record
size-limit-replay = replay

## Ladders and strangers
lobby-error-no-ladder = Only a death match without a host has a ladder.
lobby-error-no-such-rung = A ladder's rungs go from 1 to { $rungs }.
lobby-error-not-for-pairing = Two strangers can be paired only for a death match that needs no other players.
lobby-error-not-open-to-you = You cannot join this table.
room-error-not-another-person = Choose another person in this room.
room-error-cannot-remove-rival = A duellist cannot be removed once the duel has started. You can mute them.
room-error-block-with-hosts = A room with hosts can have aliases, so nobody can be blocked from it. Mute them, or tell a host.

lobby-error-no-rematch = The other player is not available for a rematch.
