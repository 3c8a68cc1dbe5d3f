name = 오팔
calling = 라디오 DJ
