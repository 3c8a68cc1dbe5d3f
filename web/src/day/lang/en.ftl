close-at = Rounds close at
twice-a-day = Twice a day
once-a-day = Once a day, which takes about twice as long
time-zone = In the time zone
close-early = Close a round early once everyone is done
look-in = Look in once before each closing. Duels and some other games are played live, at an hour that their players book.
own-hours = That is { $hours }, your time.

your-order = Your order
condition = Condition
when = When
always = whenever it fits
comparison = Comparison
is-under = is under
is-over = is over
number = Number
leave-order = Leave this order
is-exactly = is
standing-orders = Standing orders
# $name is what a game measures, in its notation. A comparison and a number follow in fields of their own.
if-gauge = if { $name }

hint-pick = If you are the one to pick an opponent for the death match, whom do you want? Leave a second order in case the first is immune. Without one, a bot picks for you.
hint-orders = It is all played out at the closing, by everyone’s orders. If you could have a choice to make, leave one now, and a second in case the first is gone. Otherwise a bot chooses for you.
hint-helper = You need not come. Leave orders for your part, and a bot plays whatever they do not cover.
hint-duellist = Orders do not check you in. You still have to come, or you forfeit.
hint = Secret moves to make for you when you are not there. The first that fits is made.
sealed = Sealed for the closing
sealed-note = Secret, and not made until then.
closing-of = Closing { $number } of { $of }: { $time }, your time
goes-on = Play goes on { $time }, your time
closes = Closes { $time }, your time

take-back-move = Take back: { $move }
take-back = Take back

miss-as-helper = A competitor who misses it forfeits. You need not come.
miss-as-spectator = A competitor who misses it forfeits.
check-in-hours = Check-in is on this page, from { $opens } to { $ends }, your time.
check-in-lasts = Check-in lasts until every competitor is in, or the clock runs out.
miss-in-crowd = Whoever misses it plays by their standing orders.
miss-as-duellist = If you miss it, you forfeit.
booking = Booking
booked-for = Booked for
check-in = Check in
checked-in = ✓ Checked in
not-here = Not here yet

when-free = When are you free?
players-booking = The players are booking their match
any-hour = Any hour will do
as-last-time = As last time
poll-for-spectator = { $players } will play live. The poll closes { $time }, your time.
live-without-you = { $players } will play live, and you need not come.
live = This match is played live.
tap-hours = Tap every hour at which you could start, in your own time. Answer by { $time }.
free = { $n } free
hours-sent = Your hours are in. You can change that until the poll closes.
any-hour-sent = Any hour will do for you. You can change that until the poll closes.
still-to-answer = Still to answer: { $players }.
send-hours =
    { $n ->
        [one] Send this hour
       *[other] Send these { $n } hours
    }
