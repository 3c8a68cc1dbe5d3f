name = Zircon
calling = Auctioneer
