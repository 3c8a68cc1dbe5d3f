## Badge

# $what is a label such as "to answer".
badge = { $amount } { $what }
unread = { $amount } unread
# These two are written on a badge, which has room for about twelve letters.
unread-in-brief = { $amount } unread
mentioned = Mentions you
unread-with-mention = { $amount } unread, and you are mentioned

## Feed

feed = Feed
empty-feed = Nothing to report yet.
earlier-news = Earlier news
deal = Deal
private = Private

## Ticker

just-said = Just said
to-conversation = Show the conversation
# Before a line of talk. $place is the name of its channel.
speaker =
    { $kind ->
        [hall] { $from }:
        [private] { $from }, in private:
       *[other] { $from } · { $place }:
    }
# Before the terms of something that waits for the player.
matter =
    { $kind ->
        [alliance] { $name } wants an alliance.
        [plan] { $name } has a plan.
        [due] You promised { $name }:
       *[offer] { $name } offers a deal.
    }
answer =
    { $kind ->
        [due] Open
       *[other] Answer
    }
