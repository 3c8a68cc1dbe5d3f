name = Agate
calling = Baduk player
