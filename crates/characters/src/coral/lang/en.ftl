name = Coral
calling = Comedian
