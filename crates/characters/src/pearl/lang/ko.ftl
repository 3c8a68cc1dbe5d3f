name = 펄
calling = 초등학교 교사
