wish = { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
}
denied-wish = { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
}, 실패
sealed-wish = 비공개 소원
no-wish = 아직 소원 없음
target = 목표는 { $target }입니다
granted = 성공
denied = 실패
wishing = 비는 중…
sealed = 제출 완료
rounds = 라운드
rounds-of-rerun = { $game }번째 게임의 라운드
rows = 윗줄: { $far } · 아랫줄: { YOU($near, "나", $near) }

aim = 소원의 종류
aim-add = + 내 점수
aim-reduce = ↓ 목표
amount = 크기
seal = 제출: { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
}
change = 변경: { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
}
is-sealed = 제출 완료: { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
}
repeated = 최근에 빈 소원은 다시 빌 수 없습니다. 다른 숫자를 고르세요.
would-reduce = 이루어지면 목표가 { $target }(으)로 낮아집니다.
would-have = 이루어지면 { $total }점이 됩니다.
would-hit = 이루어지면 { $total }점으로 목표에 정확히 닿습니다.
would-lose = 이루어지면 { $total }점이 되어 패배합니다.
