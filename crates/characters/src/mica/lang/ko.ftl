name = 마이카
calling = 간호사
