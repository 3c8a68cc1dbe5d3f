left = { $n }개 남음
claim = “{ $n }개”
team = { $team ->
    [red] 빨강
   *[blue] 파랑
}
the-team = { $team } 팀
points = 승점 { $n }점
members = 팀원
takes-round = { $team } 팀 라운드 승리
tie = 무승부
round = { $n }라운드
locker = 내 보관함: 콩 { $n }개
locker-empty = 보관함이 비었습니다
beans = 콩
sealed = 제출: 콩 { $n }개
put-in = { $n }개 넣고 { $kept }개 남기기
rounds = 지난 라운드
round-won = { $team } 팀 승리. 진 팀은 { $n }개를 넣었습니다.
round-tied = { $n }개씩 넣어 비겼습니다.
you-gave = 나: { $n }

jar = { $team } 팀의 병: { $beans }
not-known = 비공개
