name = Beryl
calling = Idol singer
