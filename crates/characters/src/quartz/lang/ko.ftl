name = 쿼츠
calling = 수학자
