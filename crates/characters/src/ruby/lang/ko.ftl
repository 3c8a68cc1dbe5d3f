name = 루비
calling = 시의원
