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

## Why the match ended as it did, and why each competitor placed where they did

cause-hit = { $winner }이(가) 목표 { $target }에 정확히 맞췄습니다.
cause-passed = { $loser }이(가) { $points }점으로 목표 { $target }을(를) 넘겨 바로 패배했습니다.
cause-higher = 아무도 목표 { $target }에 닿지 못해, { $points } 대 { $other }(으)로 점수가 높은 { $winner }이(가) 이겼습니다.
cause-tie-break =
    { $points }점으로 동점이어서, { $amount } { $aim ->
        [add] 더하기
       *[reduce] 낮추기
    } 소원을 더 나중에 빈 { $winner }이(가) 이겼습니다.
reason =
    { $seat }은(는) { $wishes ->
        [0] 더하기 소원이 한 번도 이루어지지 않아 0점이고, 목표는 { $target }입니다.
       *[other] 이루어진 소원({ $sum })으로 { $points }점을 { $is_past ->
            [true] 얻어 목표 { $target }을(를) 넘겼습니다
           *[false] 얻었고, 목표는 { $target }입니다
        }.
    }

practice-1 = 두 사람이 소원을 몰래 제출합니다. 둘 다 더하기를 빌면 작은 쪽만 이루어집니다. 30 더하기를 비세요.
practice-2 = 보라가 욕심을 부려 나만 득점했습니다. 같은 소원은 반복할 수 없으니 32 더하기를 비세요.
practice-3 = 보라가 더 작게 빌었습니다. 이번에는 크게 나올 것 같습니다. 목표를 넘기면 패배하니 목표를 30 낮추세요.
practice-end = 보라가 목표를 넘겼습니다. 목표에 정확히 맞추거나, 마지막 라운드 뒤 점수가 더 높아도 승리합니다.
