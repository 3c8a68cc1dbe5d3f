name = 제이드
calling = 아나운서
