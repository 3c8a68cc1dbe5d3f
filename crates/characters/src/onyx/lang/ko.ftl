name = 오닉스
calling = 프로게이머
