## The page

my-page = My page
career = Career
no-player = Nothing here yet
signed-out = This device is signed out
deleted = Your player has been deleted
to-sharing = Share
play-too = Play a game yourself
no-player-help = There is no sign-up. Take a seat in any game, and this page will keep your matches, ratings and ladders.
find-game = Find a game
played-elsewhere = Played on another device?
edit = Edit
edit-title = Name and portrait
save = Save
nameless = Player

## The career

played = Played
won = Won
rungs = Rungs climbed
promises-kept = Promises kept
promises-broken = Promises broken
puzzle-streak = Puzzle streak
no-matches = No match has been finished yet.
by-game = By game
game = Game
wins = Wins
rating =
    { $pool ->
        [people] Rating v. people
       *[bots] Rating v. bots
    }
climbed = Ladder: rung { $climbed } won
provisional = A rating starts at 1500. One with a ? rests on only a few matches.
with-cast = With the cast
# $won is how often the player finished above this character.
finished-above = { $player } came out ahead in { $won } of { $played }
their-promises = Promises by { $name }: { $kept } kept, { $broken } broken
promises-to-them = Promises to { $name }: { $kept } kept, { $broken } broken

matches = Matches and seasons
under-way = Not finished
finish =
    { $finish ->
        [won] Won
        [tied] Tied
        [guest] Guest
        [left] Left early
        [hosted] Hosted
       *[beaten] Lost
    }
rank = No. { $rank } of { $competitors }
against = against { $rival }
rung = rung { $rung }
helped = with a hint or retry
older = Older matches

## Devices

devices = Devices
unknown-device = A program
this-device = This device
last-seen = Last here on { $date }
add-device = Add a device
add-device-help = Open this on your other device. Both will then have all your seats.
device-link = Link for your other device
or-type-code = Or type this code at { $address }
device-code = Code for your other device
code-warning = It works once, for ten minutes. Whoever uses it can play as you.
enter-code = Enter a code
code-help = On the other device, open My page and choose “Add a device”. A recovery link works here too.
code-or-link = Code or link
sign-in-title = Sign this device in?
sign-in-help = This device will become { $name }, with their seats and their record.
chat-app-advice = Did this open inside a chat app? Choose its “Open in browser” first.
has-own-matches = This device has matches of its own, as { $name }, and nothing else can reach them. Either choice is final.
leave-behind = Sign in, and give those up
leaves-player = It will stop being { $name }, whose other devices and recovery link go on working.
next = Next
combine = Sign in, and bring them along
only-your-own = Use only a code or link that you made yourself.
only-your-own-why = If someone else sent it, they will see your secrets in every game.
sign-in = Sign in as { $name }
sign-out = Sign out
sign-out-warning = { $device }, added on { $date }, loses your seats at once. You can sign it in again later.
recovery-ends = It made your recovery link, so that stops working too. Get a new one afterwards.
sign-out-this = Sign this device out?
sign-out-other = Sign that device out?
added = Added on { $date }
sign-out-for-good = This is your only device, and you have no recovery link. Your seats and your record will be out of reach for good.
confirm-sign-out = Yes, sign it out
cancel = Cancel
has-recovery = You have a recovery link.
has-no-recovery = If you lose your devices, only a recovery link can bring you back.
get-recovery = Get a recovery link
replace-recovery = Replace my recovery link
replace-warning = The one that you have will stop working.
confirm-replace = Yes, replace it

## Privacy

privacy = Privacy
data = Your data
share = Share my career
share-help = Anyone with the link sees your totals. It shows no rooms or people, and nothing from a room with a host.
career-link = Link to your career
blocked = Blocked
unblock = Unblock { $name }
download = Download my data
delete = Delete me
delete-title = Delete your player?
delete-warning = Your record, your devices and every room in which you were the only person are erased. Rooms with other people keep what you said and played there, but you lose your seat or your place as host. This cannot be undone.
confirm-delete = Yes, delete me
