option-target = 목표 점수입니다.
option-rounds = 각자 수를 더하는 횟수입니다.
option-two-legs = 선을 바꿔 두 번 겨룹니다. 목표와의 차이를 합해 더 작은 쪽이 승리합니다.
move-add = { $first } 더하기
move-add-help = 이 수를 합계와 내 점수에 더합니다. 첫 수도 같은 방식으로 적습니다.

event-added = { $seat }이(가) { $amount }을(를) 더해 합계가 { $total }이(가) 되었습니다.
event-erred = { $mistake ->
    [repeated] { $seat }이(가) { $amount }을(를) 불렀지만, 이미 더한 적이 있는 수입니다.
    [composite] { $seat }이(가) { $amount }을(를) 불렀지만, { $total }은(는) 소수가 아닙니다.
   *[too-high] { $seat }이(가) { $amount }을(를) 불렀지만, 첫 수는 목표보다 클 수 없습니다.
} { $is_fatal ->
    [true] 두 번째 실수입니다.
   *[false] 재도전 기회를 썼습니다.
}
event-swapped = 1차전이 끝났습니다. 점수: { $scores }. 2차전은 { $opener }이(가) 먼저 시작합니다.

view-first-leg = 1차전: { $scores }.
view-total = { $moves }수 중 { $made }수를 두었고, 합계는 { $total }입니다. 더한 수: { $amounts }.
view-scores = 목표는 { $target }입니다. 점수: { $scores }. 재도전 기회가 남은 사람: { $mulligans }.

## Why the match ended as it did, and why each competitor placed where they did

cause-mistake =
    { $seat }이(가) 두 번째 실수로 졌습니다: { $mistake ->
        [repeated] { $amount }은(는) 이미 더한 수입니다.
        [too-high] 첫 수 { $amount }은(는) 목표보다 큽니다.
       *[composite] { $total ->
            [1] 1은 소수가 아닙니다.
           *[other] { $amount }을(를) 더한 합계 { $total }은(는) { $factors }이므로 소수가 아닙니다.
        }
    }
cause-nearer =
    { $winner }이(가) { $target }에 더 가까웠습니다({ $is_two_legs ->
        [true] 두 판의 차이 합
       *[false] 차이
    } { $near } 대 { $far }).
cause-higher = 두 사람 모두 { $target }과(와)의 차이가 { $near }(으)로 같아, 점수가 더 높은 { $winner }이(가) 이겼습니다.
cause-second = 두 사람의 점수가 { $points }(으)로 같고 차이도 같아, 후 플레이어인 { $winner }이(가) 이겼습니다.
reason-mistakes =
    { $has_erred ->
        [true] { $seat }은(는) 두 번 실수했고, 재도전은 한 번뿐입니다.
       *[false] { $seat }은(는) 두 번째 실수를 하지 않아 이겼습니다.
    }
reason = { POSSESSIVE($seat) } 점수는 { $points }({ $sum })이고, { $target }과(와)의 차이는 { $distance }입니다.
reason-legs = { POSSESSIVE($seat) } 두 판 점수는 { $first }과(와) { $points }이고, { $target }과(와)의 차이 합은 { $distance }입니다.

practice-1 = 번갈아 가며 합계에 수를 더하고, 합계는 항상 소수여야 합니다. 7로 시작하세요.
practice-2 = 보라가 11을 만들었습니다. 실수하면 어떻게 되는지 보겠습니다. 10을 더하세요. 21은 소수가 아닙니다.
practice-3 = 재도전 기회를 썼습니다. 한 번 더 실수하면 패배합니다. 이번에는 12를 더해 23을 만드세요.
practice-end = 더한 수는 내 점수가 되고, 점수가 9001에 더 가까운 쪽이 승리합니다. 그러니 훨씬 큰 수가 필요합니다.
