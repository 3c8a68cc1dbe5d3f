open-tables = 공개 방
hosted-by = { $owner } 진행
wants-duel = 대결 상대 구함
seated = { $seated }/{ $most }명

play-someone = 상대 찾기
find-opponent = 찾기 시작
duel = 게임
any-duel = 상관없음(빠른 매칭)
pairing-help = 레이팅에 반영되고 차례마다 제한 시간이 있습니다. 기다리는 동안 내 이름이 첫 화면에 표시됩니다.
