close-at = 라운드 마감 시각
twice-a-day = 하루 두 번
once-a-day = 하루 한 번(기간이 약 두 배)
time-zone = 기준 시간대
close-early = 모두 마치면 라운드를 일찍 마감
look-in = 매번 마감 전에 한 번씩 들러 주세요. 1대1 대결과 일부 게임은 플레이어들이 정한 시각에 실시간으로 진행합니다.
own-hours = 내 시간대로는 { $hours }입니다.

your-order = 예약할 행동
condition = 조건
when = 실행 조건
always = 가능하면 항상
comparison = 비교
is-under = 다음 값 미만
is-over = 다음 값 초과
number = 값
leave-order = 예약하기
is-exactly = 다음 값과 같음
standing-orders = 예약 행동
if-gauge =
    { $name ->
        [chips] 내 칩이
        [cost] 비용이
        [piece] 움직일 말이
        [token] 토큰까지 거리가
        [ours] 우리 편 차례 여부가
       *[other] { $name }이(가)
    }

hint-pick = 데스매치 상대를 지목하게 된다면 누구를 고를까요? 그 사람이 생명의 징표를 가질 경우에 대비해 2순위도 예약하세요. 예약이 없으면 봇이 대신 지목합니다.
hint-orders = 마감 때 모두의 예약 행동에 따라 한꺼번에 진행됩니다. 선택할 일이 생길 수 있다면 지금 예약하고, 1순위가 안 될 때를 대비해 2순위도 남기세요. 예약이 없으면 봇이 대신 선택합니다.
hint-helper = 참석하지 않아도 됩니다. 맡은 역할의 행동을 예약해 두면, 나머지는 봇이 대신합니다.
hint-duellist = 행동을 예약해도 체크인은 되지 않습니다. 직접 오지 않으면 몰수패입니다.
hint = 자리에 없을 때 대신 실행할 행동을 비공개로 예약합니다. 조건에 맞는 첫 번째 행동이 실행됩니다.
sealed = 마감 때 실행할 행동
sealed-note = 비공개이며, 마감 전에는 실행되지 않습니다.
closing-of = 마감 { $number }/{ $of }: { $time } (내 시간대)
goes-on = { $time } 재개 (내 시간대)
closes = { $time } 마감 (내 시간대)

take-back-move = 취소: { $move }
take-back = 취소

miss-as-helper = 체크인하지 않은 참가자는 몰수패합니다. 도우미는 오지 않아도 됩니다.
miss-as-spectator = 체크인하지 않은 참가자는 몰수패합니다.
check-in-hours = 체크인은 내 시간대로 { $opens }부터 { $ends }까지 이 페이지에서 합니다.
check-in-lasts = 체크인은 참가자가 모두 모이거나 시간이 다 되면 끝납니다.
miss-in-crowd = 체크인하지 않은 사람은 예약 행동대로 플레이합니다.
miss-as-duellist = 체크인하지 않으면 몰수패합니다.
booking = 매치 일정
booked-for = 예정 시각
check-in = 체크인
checked-in = ✓ 체크인 완료
not-here = 아직 안 옴

when-free = 언제 시간이 되나요?
players-booking = 플레이어들이 매치 시각을 정하고 있습니다
any-hour = 아무 때나 가능
as-last-time = 지난번과 같이
poll-for-spectator = { $players }이(가) 실시간으로 플레이합니다. 일정 투표는 내 시간대로 { $time }에 마감됩니다.
live-without-you = { $players }이(가) 실시간으로 플레이합니다. 이 매치에는 참석하지 않아도 됩니다.
live = 이 매치는 실시간으로 진행합니다.
tap-hours = 시작할 수 있는 시각을 내 시간대 기준으로 모두 골라 { $time }까지 보내 주세요.
free = { $n }명 가능
hours-sent = 가능한 시각을 보냈습니다. 투표 마감 전까지 바꿀 수 있습니다.
any-hour-sent = 아무 때나 가능하다고 답했습니다. 투표 마감 전까지 바꿀 수 있습니다.
still-to-answer = 아직 답하지 않은 사람: { $players }
send-hours = 고른 시각 { $n }개 보내기
