name = 아게이트
calling = 바둑 기사
