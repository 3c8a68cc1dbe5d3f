how-to-play = How to play
example = An example, played by bots
this-time = This time.

secrets-on-show = Secrets on show
offline = Offline
join = Join
scan = Scan to take a seat.
feed = Feed
hall = Said in the hall
paused = Paused

page-title = Stage · Garnet
sound = Sound
full-screen = Full screen
audience-view = Audience view
unreachable = The server cannot be reached. This page will keep trying.
ask-to-show = Show the secrets on this screen?
secrets-warning = Do this only where no player can see it. The players are told that you can see the secrets.
show-secrets = Show them
