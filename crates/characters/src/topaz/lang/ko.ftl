name = 토파즈
calling = 주식 트레이더
