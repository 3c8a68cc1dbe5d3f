needs-https = Notifications need the site to be served over HTTPS.
unsupported = This browser has no notifications. On an iPhone, add Garnet to the Home Screen and open it there. Then paste your link from Menu, Move to another device, as the room code.
blocked = Notifications are blocked. Allow them in this site's settings.

sound = A sound when it is my move
stop-notifying = Stop notifying this device
notify = Notify this device
notify-note = When you are wanted and the page is closed or hidden, and before a long clock runs out.
discord = Discord
stop-posting = Stop posting to Discord
webhook = Webhook URL
connect = Connect
webhook-note = Results and a host's announcements are posted there. Find it in the channel's settings, under Integrations. In a forum, the room gets a thread of its own.
stop-mentioning = Stop mentioning me
user-id = Your Discord user ID
mention = Mention me
mention-note = Only before a long clock runs out on you. With Developer Mode on, your profile has Copy User ID.

not-wanted = Nothing is wanted of you now.
private = Private
since = Since you last looked
dismiss = Got it
you-play-live = You play live on { $time }. Check in here when it is time.
others-play-live = The match is on { $time }. You need not come.
other-news = Other news ({ $n })
wanted =
    { $task ->
        [poll] Say when you are free.
        [check-in] Check in.
        [orders] Leave your orders.
       *[other] You are wanted.
    }
wanted-by =
    { $task ->
        [poll] Say when you are free, by { $deadline }.
        [check-in] Check in, by { $deadline }.
        [orders] Leave your orders, by { $deadline }.
       *[other] You are wanted, by { $deadline }.
    }
