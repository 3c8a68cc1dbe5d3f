name = Opal
calling = Radio host
