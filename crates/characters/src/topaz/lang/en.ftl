name = Topaz
calling = Stock trader
