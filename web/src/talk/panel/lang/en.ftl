## Places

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

## Directory

people = People
how-to-talk = Tap a face to talk in private. Nothing that you agree is enforced.
your-alliance = Your alliance
ally = Ally
eliminated = Out
cancel = Cancel
# These two go under a face, in the space of about ten letters.
matter-in-brief =
    { $kind ->
        [alliance] Invitation
        [plan] A plan
        [due] You owe
       *[offer] An offer
    }
feeling-in-brief =
    { $feeling ->
        [hostile] Hostile
        [wary] Wary
        [warm] Warm
        [devoted] Devoted
       *[neutral] Neutral
    }

## Conversation

back-to-all = Back to everyone
profile = Profile
feeling =
    { $feeling ->
        [hostile] Seems hostile to you
        [wary] Seems wary of you
        [warm] Seems to like you
        [devoted] Seems devoted to you
       *[neutral] Seems undecided about you
    }
# Promises that they have kept, and promises that they have broken or lies that they have told.
kept = { $n } kept
broken = { $n } broken
with-allies = With { $names }
episode = Episode { $n }
the-final = The final
empty-conversation = Only you and { $name } can read this.
say-to-allies = To your allies only

## Composer

suggested = Suggested
topics = Topics
more = More
all-topics = More topics
something-else = Something else
# Above the words that would bind the player.
confirm-to =
    { $act ->
        [offer] Offer { $name } this?
        [promise] Promise { $name } this?
        [tell] Tell { $name } this?
       *[other] Say this to { $name }, and mean it?
    }
confirm-in =
    { $kind ->
        [alliance] Say this to your allies, and mean it?
       *[hall] Say this in front of everyone, and mean it?
    }
confirm = Confirm
just-say = Just say the words

obstacle = { $why } Send it again to just say it.
