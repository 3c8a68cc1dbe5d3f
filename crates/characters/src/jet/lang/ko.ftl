name = 제트
calling = 마술사
