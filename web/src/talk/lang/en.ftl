## Badge

# $what is a label such as "waiting".
badge = { $amount } { $what }
unread = { $amount } unread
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
