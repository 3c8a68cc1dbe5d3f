name = Jet
calling = Magician
