name = Flint
calling = Retired detective
