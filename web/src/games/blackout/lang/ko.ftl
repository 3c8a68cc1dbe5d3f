is-caught = 잡힘
next-points = 다음 +{ $points }
polling = 우승 후보는 누구일까요? 상위 두 명이 팀을 꾸립니다.
pick-sealed = 다음 팀원 선택이 제출되었습니다.
picking = { $seat }이(가) 팀원을 고릅니다.
huddle = 다음 수비: { $seats }.
dark = 불이 꺼졌습니다.
in-chair = “누군가 건넘”은 선언을 한 번 써서 건넌 사람을 모두 잡습니다. 틀리면 자유 통과를 내줍니다.
freeing = 선언이 틀렸습니다. 공격 팀이 자유 통과할 사람을 고릅니다.
your-team = 우리 팀
team-of = { $name } 팀
calls-left = 선언 { $calls }번 남음
said-somebody = 선언함
said-nobody = 선언 안 함
crossers = 건넌 사람
unpicked = 아직 뽑히지 않은 사람
caught = 잡혔습니다
across = 들키지 않고 건넜습니다
false-call = 선언이 틀렸습니다
nobody-crossed = 아무도 안 건넘
team-plan = 우리 팀 작전
plan = { WHO($seats) ->
    [nobody] 아무도 건너지 않기
   *[many] { $seats } 건너기
}
tip = { $from }의 귀띔: “{ $words }”
plan-hint = 건널 팀원을 골라 제안한 뒤 “준비 완료”를 누르세요.
send-plan = 제안: { $names } 건너기
send-empty-plan = 제안: 아무도 건너지 않기
stay = 머물기
call = 누군가 건넘
cross = 건너기
tap-player = 플레이어를 고르세요
sealed = 제출 완료: { $name }
choose = { $name } 선택
vote = { $name }에게 투표
