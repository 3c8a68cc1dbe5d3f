## Calendars

calendar-error-unknown-zone = There is no time zone { $zone }. Write it like Asia/Seoul.
calendar-error-bad-time = { $time } is not a time of day. Write it like 21:00.
calendar-error-closings-too-near = Put the two closings at least { $hours } hours apart.
calendar-error-wrong-number-of-closings = Give one closing a day, or two.
# $weekday is 1 for Monday, $time is like 21:00, and $zone is like Asia/Seoul.
date = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
} { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} at { $time } ({ $zone })
date-out-of-range = a day after the year 9999 ({ $zone })
date-booked = The match is booked for { $date }.
date-extended = The host gives more time, until { $date }.
date-put-off = Play was stopped, so this is put off until { $date }.

## Chat and the feed

channel-hall = Hall
channel-confessional = Confessional
channel-host = Host
channel-private = Private
speaker-host = Host: { $host }
shown-once = This was shown only once.

## The room's notices

secrets-fixed = The hosts have fixed what is usually left to chance: { $options }.
seat-moved = { POSSESSIVE($name) } seat has moved to another device.
host-moved = { $host } { VERB($host, "is", "are") } hosting from another device.
room-exported = { $host } { VERB($host, "has", "have") } exported the game to a file, with its secrets.
room-imported = { $host } { VERB($host, "has", "have") } brought this room from a file, which holds its secrets.

channel-alliance = Alliance

link-reissued = The server's operator has made a new link for { $name }. The old one no longer works.

## What a chat app shows for a link
preview-invitation = Come and play { $game }
preview-playing = Now playing: { $game }
preview-result = { $winners } won { $game }

## Leaving a match that is under way
removed-by-owner = { $owner } { VERB($owner, "removes", "remove") } { $name }, and a bot takes the seat.
left-for-good = { $name } { VERB($name, "has", "have") } left, and a bot takes the seat.
