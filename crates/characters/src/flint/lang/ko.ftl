name = 플린트
calling = 전직 형사
