stand-in-moves = 봇이 { $seat } 대신 행동했습니다: { $action }.
stand-in-negotiates = 봇이 { $seat } 대신 협상합니다.

heading-moves = 행동
heading-facts = 알려 줄 수 있는 정보
heading-variants = 버전
heading-options = 설정
heading-by-day = 하루 단위 진행
heading-day-moves = 하루 단위 진행의 행동
heading-house-moves = 모든 게임의 공통 행동
on-your-honour = {"**"}양심에 맡깁니다.** 메모나 풀이 프로그램을 쓰면 재미가 없어지는 게임이니 쓰지 마세요.
defined = `{ $term }`: { $help }
every-game =
    ## 모든 게임에 적용되는 자체 규정
    
    - 규칙에 어긋나는 행동은 이유와 함께 거부되며, 아무것도 바꾸지 않습니다.
    - 비공개로 제출한 선택은 모두가 제출하기 전까지 바꿀 수 있습니다.
    - 자유 시간은 모두가 준비를 마치면 끝납니다. 새 제안을 받으면 `ready`가 취소되지만, 모두가 한 번씩 준비를 마쳤다면 30초 안에 끝납니다.
    - 시간이 다 되면 패스할 수 있을 때는 딜러가 대신 패스하고, 그렇지 않으면 가넷이 들지 않는 행동을 대신 합니다.
    - 반드시 해야 하는 행동을 세 번 연속 놓치면 1대1 대결에서는 몰수패합니다. 두 사람 모두 행동하지 않으면 추첨으로 정합니다. 인원이 더 많은 게임에서는 다시 행동할 때까지 봇이 자리를 맡습니다.
    - 기권하면 최하위가 됩니다. 데스매치는 기권하는 즉시 끝납니다.
    - 교환이나 터치는 두 사람이 모두 동의해야 합니다. 제안은 철회할 수 있고, 이행할 수 없게 되면 만료됩니다.
    - 가넷은 0개 아래로 내려가지 않습니다. 구매하려면 값을 전부 치러야 하고, 페널티는 가진 만큼만 내며, 나눌 때는 나머지를 버립니다. 비밀리에 쓴 가넷은 매치가 끝날 때까지 다른 사람에게 보이지 않습니다.
    - 약속에 강제력은 없습니다. 지켜졌는지는 직접 확인할 수 있는 시점에 알려 주고, 끝나면 모두에게 공개합니다.
    - 게임에 다른 규정이 없으면 공동 우승자는 각자 상금 전액을 받습니다.

variant = `{ $id }`: { $name }. 인원은 { $roles }입니다.
variant-sets = { $settings } 설정이 적용됩니다.
variant-allowance = 따로 정하지 않으면 참가자마다 가넷 { $garnets }개를 가집니다(기보는 예외).
variant-garnets = 따로 정하지 않으면 참가자마다 가넷 { $garnets }개를 가집니다.
variant-item = 아이템 `{ $id }` (×{ $copies }): { $help }
competitors = 참가자 { $count }명
partners = 파트너 { $count }명
guests = 게스트 { $count }명
onlookers = 참관인 { $count }명
judges = 심판 { $count }명
role-up-to = { $most } 이하
role-range = { $most } 이하(최소 { $fewest }명)
role-even-range = { $most } 이하(최소 { $fewest }명, 짝수)

option-range = { $low }부터 { $high }까지입니다.
option-range-and-default = { $low }부터 { $high }까지이며, 기본값은 { $default }입니다.
option-default = 기본값은 `{ $default }`입니다.
option-secret = 기보에서, 또는 플레이하지 않는 진행자만 정할 수 있습니다.

day-live =
    진행 속도가 `daily`이면 이 게임은 플레이어들이 예약한 시간에 **실시간으로** 진행합니다.
    
    - 한 라운드 동안 모두가 다음 날 가능한 시간을 표시합니다. 참가자들에게 가장 잘 맞는 시간이 예약되며, 그때까지 게임판은 가려집니다.
    - 체크인은 예약 시간 15분 전부터 15분 후까지 할 수 있습니다. 참가자가 모두 체크인하면 매치가 시작됩니다.
    - 1대1 대결에서 체크인하지 않은 참가자는 몰수패하고, 둘 다 체크인하지 않으면 추첨으로 정합니다.
    - 다른 사람은 오지 않아도 됩니다. 없는 사람은 예약 행동대로 플레이하고, 맞는 예약 행동이 없으면 봇이 대신합니다.
day-rounds =
    진행 속도가 `daily`이면 이 게임은 정해진 시각에 마감되는 **라운드 단위로** 진행합니다.
    
    - 차례 한 번, 비공개 선택 한 번에 한 라운드가 걸립니다. 자유 시간은 15분마다 한 라운드가 걸리며, 마지막 마감까지 게임 속 시간은 멈춰 있습니다.
    - 단계를 끝내는 행동은 마감까지 비공개로 보관되며, 바꿀 수 있습니다.
    - 한 라운드 동안 행동하지 않으면 마감 때 예약 행동 가운데 가능한 첫 번째 것이 실행됩니다. 네 라운드 연속 행동하지 않으면 봇이 자리를 맡습니다.
day-first-come = - 먼저 해도 이득이 없습니다. { $verbs } 행동은 모두 비공개로 제출됩니다. 마감 때 플레이어 순서를 추첨하고, 각자 제출한 순서대로 실행합니다. 할 수 없게 된 행동은 취소됩니다.
day-first-come-and-later = - 먼저 해도 이득이 없습니다. { $verbs } 행동은 모두 비공개로 제출됩니다. 마감 때 플레이어 순서를 추첨하고, 각자 제출한 순서대로 실행합니다. { $later } 행동은 그다음에 실행합니다. 할 수 없게 된 행동은 취소됩니다.
day-floor-offers = - 제안은 마감 때 전달되고 다음 마감에 수락할 수 있으므로, 자유 시간은 최소 두 라운드입니다. 두 사람이 서로 맞는 행동을 제출하면 바로 성사됩니다.
day-floor-skipped = - 어느 라운드에서나 대화할 수 있으므로, 대화 시간에는 따로 라운드를 두지 않습니다.
day-conditions = - 예약 행동 끝에 `if { $example } is 1` 같은 조건을 붙일 수 있고, `under`나 `over`도 쓸 수 있습니다. 조건에 쓸 수 있는 값은 다음과 같습니다.

later-revision = 이 매치는 { $game }의 규칙 { $played }판으로 진행되었는데, 이 Garnet에는 { $revision }판까지만 있습니다. 업그레이드하세요.

word-list-crowded-line = { $number }번째 줄에 단어 말고 다른 내용이 있습니다: { $line }. 뜻풀이 없이 한 줄에 한 단어만 적으세요.

script-too-large = 기보는 { $megabytes }MB를 넘을 수 없습니다.
header-error-not-key-and-value = { $typed }은(는) "키: 값" 형식이 아닙니다. 행동은 --- 줄 아래에 적습니다.
header-error-move-in-header = 행동으로 보입니다. 첫 행동 위에 --- 줄을 넣으세요.
header-error-repeated-key = { $key }은(는) { $earlier_line }번째 줄에서 이미 정했습니다.
header-error-too-many-keys = 머리말은 { $most }줄까지 쓸 수 있습니다.
header-error-missing-key = 머리말에 "{ $example }" 같은 줄이 필요합니다.
header-error-no-value = { $key }에 값이 없습니다.
header-error-bad-revision = revision은 정수여야 합니다.
line-error-too-long = 한 줄은 { $longest }바이트를 넘을 수 없습니다.
line-error-begins-with-time = 채팅 내보내기처럼 시각으로 시작하는 줄입니다. "이름: 행동" 형식으로 적으세요.
line-error-not-an-input = { $typed }은(는) "이름: 행동"도 아니고 "wait 10s" 같은 대기도 아닙니다.
line-error-bad-ruling = 판정은 "ruling extend 30s", "ruling close", "ruling garnets -2 for 이름", "ruling winners = 이름, losers = 이름" 가운데 하나로 적습니다.

# The players in a practice round. The games' prompts use the same names.
word-ann = 지민
word-bo = 보라
word-cy = 시우
word-di = 다희
word-ed = 은수
word-flo = 유리
word-gus = 준호
word-hal = 한결
word-ivy = 아리
word-jo = 재희
word-kit = 기태
word-lu = 루미
