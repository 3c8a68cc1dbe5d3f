colour = { $colour ->
    [red] 빨강
    [blue] 파랑
    [green] 초록
    [yellow] 노랑
   *[white] 하양
}
initial = { $colour ->
    [red] 빨
    [blue] 파
    [green] 초
    [yellow] 노
   *[white] 하
}
missing = { $colour }, 아직 없음
combination = 조합
points-left = 나눌 승점

done = 딜 성사
no-deal = 딜 무산
leads = { $seat }이(가) 리더입니다. { $points } 중 나눠 주고 남은 몫을 갖습니다.
some-points = { $points }점
the-points = 승점
hire = { $colours } 블록을 빌리거나 포기하세요.
wanted = 필요한 블록: { $colours }
talk = 라운드 전에 대화하세요. 모두 한 번씩 리더를 맡습니다.

leader = 리더
your-partner = 내 파트너
partner-of = { YOU($seat, "내", POSSESSIVE($seat)) } 파트너
guest = 게스트
terms = { $colour } { $points }점
asks = { $colour } { $points }점 요구
is-offered = { $colour } { $points }점 제안받음
undo = 취소
haggle-with = { $seat }과(와) 흥정하기
haggle = 흥정

price = 승점
pass = 패스
fold = 포기 (+{ $points }점)
bid = { $colour } { $points }점 제안
ask = { $colour } { $points }점 요구
accept = { $colour } { $points }점 수락

guest-note = 내 승점은 비밀 파트너에게 합산됩니다. 누가 짝인지는 파트너만 알고 있으며, 다른 사람도 파트너라고 주장할 수 있습니다.
tell = { $seat }에게 파트너라고 알리기
claimants = 내 파트너라고 주장하는 사람: { $seats }
