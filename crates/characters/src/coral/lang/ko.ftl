name = 코럴
calling = 개그맨
