sealed = { $seat }이(가) 비공개로 제출했습니다: { $action }.
sealed-by-stand-in = { $seat } 대신 비공개로 제출했습니다: { $action }.

deal-promise-help = 누군가에게 약속합니다. 조건에는 "vote Bo" 같은 행동(정하지 않을 부분은 "any"), "not"을 붙인 행동, 또는 "2 garnets later"를 적습니다. 약속에 강제력은 없습니다.
deal-offer-help = 내 조건과 상대의 조건을 맞바꾸자고 제안합니다. 즉시 지급하는 "2 garnets"나 "nothing"도 조건이 됩니다. 상대가 같은 내용을 거꾸로 제안하면 거래가 성사됩니다.
deal-refuse-help = 받은 거래를 거절합니다. 콜론 뒤에 짧은 말을 덧붙일 수 있습니다.
deal-retract-help = 내가 제안한 거래를 철회합니다.
deal-tell-help = 누군가에게 정보를 알려 줍니다. 같은 형식으로 거짓말도 할 수 있습니다.

day-move-available = 가능한 시간 { $first }
day-move-available-help = 일정 투표에서 가능한 때를 마감 후 몇 시간 뒤인지로 알립니다: "available 3 4 15".
day-move-unseal = { $first }번 제출 취소
day-move-unseal-help = 비공개로 제출한 행동 하나를 취소합니다. 번호는 1부터 셉니다.
day-move-revoke = { $first }번 예약 행동 취소
day-move-revoke-help = 예약 행동 하나를 취소합니다. 번호는 1부터 셉니다.
order-help = 예약 행동을 남깁니다. 자리에 없을 때 그 행동이 가능하면 대신 실행됩니다. 추첨에 맡길 부분은 "any"로 적습니다. 먼저 남긴 것부터 시도합니다.
order-if-under = { $gauge }이(가) { $number } 미만이면 { $action }
order-if-equal = { $gauge }이(가) { $number }(이)면 { $action }
order-if-over = { $gauge }이(가) { $number }보다 크면 { $action }

command-error-malformed = "{ $usage }" 형식으로 적으세요.
command-error-not-at-table = 이 매치에 참여하고 있지 않습니다.
command-error-not-begun = 매치가 아직 시작되지 않았습니다. 행동을 미리 남기려면 "always" 뒤에 행동을 적으세요.
command-error-bad-amount = 조건에는 가넷을 1개부터 { $most }개까지 걸 수 있습니다.
command-error-nothing-to-tell = 지금은 알려 줄 정보가 없습니다.
command-error-nothing-to-order = 여기서는 예약할 수 있는 행동이 없습니다.
command-error-negative-order = 하지 않을 행동은 예약할 수 없습니다.
command-error-no-gauges = 이 게임의 예약 행동에는 조건을 붙일 수 없습니다.
command-error-bad-condition = 조건은 값의 이름, under·is·over 가운데 하나, 정수 순으로 적으세요.
command-error-no-deals = 이 매치에는 거래가 없습니다.
command-error-not-by-the-day = 이 매치는 하루 단위로 진행하지 않습니다.

command-error-nothing-quoted = 쌍점 뒤에 행동을 적으세요. 예: "quote Bo: vote Ann", "intend: vote Ann".
