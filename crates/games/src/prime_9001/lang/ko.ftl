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
remark-no-mulligan = 재도전 기회 소진
remark-away = 목표와의 차이 { $distances }

view-first-leg = 1차전: { $scores }.
view-total = { $moves }수 중 { $made }수를 두었고, 합계는 { $total }입니다. 더한 수: { $amounts }.
view-scores = 목표는 { $target }입니다. 점수: { $scores }. 재도전 기회가 남은 사람: { $mulligans }.
