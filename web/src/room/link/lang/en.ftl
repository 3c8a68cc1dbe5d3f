## LinkDialog

chat-app-advice = Did this open inside a chat app? Choose its { $command } first. A seat stays in the browser that takes it.
open-in-browser = Open in browser
unchecked = The link could not be checked
try-again = Try again
switch-title = Switch to { $name }?
switch-help = You are here as { $own }, and this link is for { $other }. This browser keeps both seats.
stay-as = Stay as { $name }
switch-to = Switch to { $name }
invitation-for = An invitation for { $name }
invited = You are invited
already-seated = You already have a seat here, as { $name }. Anyone else must open their invitation on their own device.
host-takes-seat = You host this room. While you also have a seat, you are not shown its secrets.
place-kept = A place has been kept for you. This link works once, so open it on the device that you will use.
accept = Take my place
spent = This link opens no seat
spent-help = A personal link works once. Make a new one from the Menu, on the device that has the seat.
already-here = That seat is already here
already-here-help = This browser holds { $name }'s seat. To move it, open the link on another device or in another browser.
move-other-title = Move { $name }'s seat here?
link-is-for = You are here as { $here }, and this link is for { $other }.
move-other-help = If you move it, { $other }'s other device can only watch, and everyone is told. This browser keeps { $own }'s seat too, and the Menu switches between them.
move-other = Move { $name }'s seat here
move-title = Move your seat here?
move-help = This device will take over as { $name }, and the other one will only be able to watch. Everyone is told.
move = Move my seat

## HandOver

hand-over-help = This is for somebody who is to play in your place. { $warning } whoever opens it takes your seat, and you can then only watch.
hand-over-warning = Show it to nobody else:
personal-link = Personal link
