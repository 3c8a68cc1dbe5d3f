no-token = Send your seat's token as "Authorization: Bearer TOKEN".
needs-room-key = Opening a room on this server needs its key.
address-busy = Too many requests from your address are under way. Try again in a moment.
files-busy = Other files from your address are under way. Try again in a moment.
room-busy = This room is busy. Try again in a moment.
# $reason is a whole sentence.
export-would-not-import = This room's file would not import, so it was not exported. A backup of the server has the room. { $reason }
# $cause is in English, from a library.
file-cut-off = The file did not all arrive: { $cause }.
file-too-large = The limit for an exported room is { $mib } MiB.
coach-busy = The coach is busy. Try again in a moment.
no-such-season = No season with a fixed schedule has that id.
no-finished-match = There is no finished match with that code.
no-such-game = This room has no such game.
no-practice-round = A season has no practice round, but each of its games has.
no-demonstration = A season has no demonstration, but each of its games has.

## Daily quotas
too-many-rooms = One address can open { $most } rooms a day. Try again in a few minutes.
too-much-imported = One address can import { $mib } MiB a day. Try again later.

too-many-players = One address can make { $most } players a day. Try again in a few minutes.

## Players
needs-player-header = Send the header "Garnet-Player: 1" to be given a player's cookie.
sign-in-refused = That code or link does not work. A code lasts ten minutes and works once, and a new recovery link replaces the old one.
no-such-device = You have no such device.
not-your-place = You have no such place in that room.
too-many-blocks = You can block { $most } people. Unblock someone first.
no-shared-career = This career is private, or its player has gone.
no-such-puzzle = That day has no puzzle yet. Each comes at midnight UTC.

another-players-place = That seat is another player's. To take it over, transfer it first.
cannot-combine = This device's player has another device or a recovery link. To combine the two, make the code here and type it on the other device.
only-host = You are the only host of room { $code }, and other people are in it. Invite another host there, or delete the room, first.
