signal = { $signal ->
    [up] 위
   *[down] 아래
}
king = 왕
electing = 첫 번째 왕은 누가 될까요?
talking = 지금 대화하세요. 이제 고를 신호는 두 라운드 동안 유지됩니다.
signalling = 모두 비공개로 신호를 고릅니다.
splitting = { $king }이(가) 구역을 둘로 나눕니다.
defying = 반역할 사람이 있을까요? 반역에는 가넷 { $price }개가 듭니다.
crowning = { $king }이(가) 다음 왕을 지명합니다.
group = { $number ->
    [1] A구역
   *[other] B구역
}
court = 전체 플레이어
minorities-score = 소수가 득점합니다
nobody-scores = 득점자가 없습니다
tap-king = 왕으로 뽑을 사람을 고르세요
sealed = 제출 완료: { $choice }
elect = { $name }에게 투표
pick-signal = 신호를 고르세요
send-signal = { $signal }(으)로 확정
tap-to-split = 플레이어를 눌러 구역을 옮기세요
split = { $first }명과 { $second }명으로 나누기
treason = 반역하기
treason-warning = 가넷 { $price }개를 내고 구역을 옮깁니다. 한 번만 할 수 있습니다.
obey = 따르기
tap-heir = 다음 왕을 고르세요
crown = { $name }에게 왕위 넘기기
treason-spent = 반역 사용함
last-round = 지난 라운드 (같은 신호)
last-scorers = 지난 라운드 득점자: { $seats }.
heirs = 아직 왕이 되지 않은 사람: { $seats }.
