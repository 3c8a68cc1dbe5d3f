name = 베릴
calling = 아이돌 가수
