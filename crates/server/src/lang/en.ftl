## Requests that are well formed. The words "column" and "skip" are typed as they are.

server-refusal-spectator = Spectators can only watch.
server-refusal-bad-new-token = A new token is 64 random hex digits.
server-refusal-unknown-push-service = This server does not send to that browser's push service.
server-refusal-bad-push-keys = These are not the keys of a push subscription.
server-refusal-push-not-encrypted = The push cannot be encrypted: { $value }.
server-refusal-bad-webhook = A Discord webhook's address looks like https://discord.com/api/webhooks/ID/TOKEN.
server-refusal-bad-post = The post is not a valid request: { $value }.
server-refusal-column-without-skip = Give both column and skip. Leave skip empty if every line is a person.
server-refusal-bad-skipped-line = In skip, { $typed } is not a line's number.
server-refusal-not-text = Line { $line } is not UTF-8 text. Save the file as UTF-8, or as "CSV UTF-8".
server-refusal-imported-match-too-large = One match of an exported room is at most { $mib } MiB packed.
server-refusal-imported-room-too-large = An imported room takes at most { $mib } MiB on disk, plus { $growth } times its file.

## Any request. Each $cause is in English, from a library.

no-room = There is no room with that code.
unavailable = The server could not save or load that. Try again.
stopping = The server is stopping. Play goes on when it is back.
disk-full = The server's disk is full, so that was not done. The clocks stand still until there is room.
request-unreadable = The request cannot be read: { $cause }
unknown-host = This server is not known by that name. Start it with --origin to add one.
foreign-origin = Requests from another site's pages are refused.
too-many-requests = Slow down: the limit is { $most } requests a second.
too-many-changes = Slow down: the limit is { $most } changes a second.
nothing-here = There is nothing at this address.

## Sockets. A "hello" is typed as it is.

no-hello = Start with a hello.
second-hello = You have already said hello.
frame-not-text = Send JSON as text.
frame-unreadable = That could not be read: { $cause }.
frame-unknown = That is not a message of this API: { $cause }.
frame-too-long = A message has at most { $most } bytes.
too-many-messages = Slow down: the limit is { $most } messages a second.

## Space
no-space-for-room = This server has no space for a new room. The rooms that it has go on.
room-too-large = This server is short of space, so a room of over { $mb } MB must wait until there is more.

## Players
signed-out = This device is not signed in as a player.
