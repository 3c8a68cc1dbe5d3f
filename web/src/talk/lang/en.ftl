## Badge

# $what is a label such as "waiting".
badge = { $amount } { $what }
unread = { $amount } unread
unread-with-mention = { $amount } unread, and you are mentioned

## Chat

rooms = Rooms
new-room = + Private room
members = Who is in it
open-room = Open the room
pick-members = Pick who is in it
chat = Chat
empty-confessional = Say what you really think. No player sees it until the season is over, and then everyone does.
empty-host = Ask { $hosts } about the rules, in private.
empty-private = Nobody else can tell that this room exists.
empty-chat = Nobody has spoken yet.
earlier-messages = Earlier messages
say-in-hall = Say something
say-to = To { $names } only
say-to-host = To the host only
# $place is a channel's name in lower case, such as "confessional".
say-in = In the { $place }
cannot-talk = You cannot talk here now.
host-cannot-talk = A host speaks by announcements.
spectator-cannot-talk = Spectators cannot talk to the players.

## ChatForm

mention = Mention
message = Message
send = Send

## Feed

feed = Feed
empty-feed = Nothing to report yet.
earlier-news = Earlier news
deal = Deal
private = Private

## ticker

# In place of a speaker's name, before a notice.
the-room = Room
