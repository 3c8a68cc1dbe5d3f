name = Jade
calling = News announcer
