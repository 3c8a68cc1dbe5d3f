name = Pearl
calling = Primary school teacher
