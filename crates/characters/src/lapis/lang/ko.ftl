name = 라피스
calling = 변호사
