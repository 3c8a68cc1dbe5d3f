order-left = { $seat }이(가) 예약 행동을 남겼습니다: { $order }.
begins-without = { $absent } 없이 매치를 시작합니다.

sealed = { $seat }이(가) 마감 때 실행할 행동을 제출했습니다: { $action }.
sealed-by-stand-in = { $seat } 대신 마감 때 실행할 행동을 제출했습니다: { $action }.
sealed-replaced = { $seat }이(가) 제출한 행동이 나중에 낸 것으로 바뀌었습니다: { $action }.
sealed-dropped = 앞선 제안에 답이 없어 { $seat }이(가) 제출한 행동이 취소되었습니다: { $action }.
sealed-no-longer-possible = { $seat }이(가) 제출한 행동은 이제 할 수 없습니다: { $action }.
sealed-replaces-offer = { $seat }이(가) 제출한 행동이 이전 라운드의 제안을 대신합니다: { $action }.

day-refusal-too-many-sealed = 한 마감에 행동은 { $most }개까지 제출할 수 있습니다.
day-refusal-too-many-orders = 예약 행동은 { $most }개까지 남길 수 있습니다.
day-refusal-check-in-not-open = 체크인은 예약 시간 { $minutes }분 전부터 할 수 있습니다.
day-refusal-not-begun = 매치가 아직 시작되지 않았습니다.
