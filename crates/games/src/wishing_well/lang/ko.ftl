option-target = 처음의 목표 점수입니다.
option-rounds = 한 게임의 라운드 수입니다.
option-block = 이 라운드 수만큼의 구간 안에서는 같은 소원을 다시 빌 수 없습니다.
move-add = { $first } 더하기
move-add-help = 내 점수를 올리는 소원을 빕니다.
move-reduce = 목표 { $first } 낮추기
move-reduce-help = 목표 점수를 낮추는 소원을 빕니다.
objection-repeated-wish = { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
} 소원은 최근에 빌어서 아직 다시 빌 수 없습니다.
objection-reduction-too-large = 목표는 두 사람의 점수보다 높아야 하므로 최대 { $most }만큼만 낮출 수 있습니다.

event-opened = { $number }라운드: { $wishes }. { $scores }
event-tie-broken = 동점이지만, { $winner }이(가) { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
} 소원을 더 나중에 빌었습니다.
wish-made = { POSSESSIVE($seat) } 소원은 { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
}({ $granted ->
    [true] 성공
   *[false] 실패
})
scores = 점수는 { $points }, 목표는 { $target }입니다.

view-played = { $rounds }라운드 중 { $played }라운드가 끝났습니다. { $scores }
view-sealed = { POSSESSIVE($seat) } 비공개 제출: { $amount } { $aim ->
    [add] 더하기
   *[reduce] 낮추기
}.
