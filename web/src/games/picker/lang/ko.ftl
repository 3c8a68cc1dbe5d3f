stage-agree = 합의
stage-ban = 안 되면 제외
stage-draw = 추첨
bans = 제외 { $n }번
pool = 후보 게임
banned-by = { $seat }이(가) 제외
proposed = 제안됨
minutes = { $n }분
once-more = 한 번 더 가능
left-out = 후보 아님
played = 이미 함
banning = 제외되지 않은 게임 중 하나를 추첨합니다.
proposes = { $seat }이(가) { $game }을(를) 제안했습니다.
proposes-instead = { $seat }이(가) 대신 { $game }을(를) 제안했습니다.
propose-a-game = 게임을 제안하세요. 둘 다 패스하면 몇 개씩 제외한 뒤 하나를 추첨합니다.
agreeing = 두 사람이 어떤 게임을 할지 합의합니다. 합의하지 못하면 몇 개씩 제외한 뒤 하나를 추첨합니다.
decline = 거절
pass = 패스
agree = { $game }에 동의
tap-game = { $verb ->
    [ban] 제외할 게임을 고르세요
   *[propose] 제안할 게임을 고르세요
}
confirm = { $verb ->
    [ban] { $game } 제외
   *[propose] { $game } 제안
}
repeats-left = { $n ->
    [0] 이미 한 게임은 더 이상 다시 할 수 없습니다.
   *[other] 합의하면 이미 한 게임을 { $n }개 더 다시 할 수 있습니다.
}
