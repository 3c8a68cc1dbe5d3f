name = 앰버
calling = 식당 사장
