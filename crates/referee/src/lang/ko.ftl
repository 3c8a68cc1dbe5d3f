house-move-ready = 준비 완료
house-move-ready-help = 시간이 더 필요 없다고 알립니다. 모두가 알리면 자유 시간이 끝납니다.
house-move-resign = 기권
house-move-resign-help = 매치에서 나가고 패배합니다.
house-move-give = { $second }에게 가넷 { $first }개 주기
house-move-give-help = 가넷을 줍니다. 자신의 데스매치 중에는 줄 수 없습니다.
house-move-first = { $first }을(를) 선 플레이어로 지정
house-move-first-help = 선택권이 있을 때 선 플레이어를 정합니다.
house-move-away = 봇에게 자리 맡기기
house-move-away-help = 도우미일 때, 이 매치가 끝날 때까지 봇에게 자리를 맡깁니다.
house-move-here = 자리로 돌아오기
house-move-here-help = 봇에게 맡긴 자리를 되찾습니다. 다른 행동을 해도 되찾습니다. 하루 단위 진행에서는 실시간 매치에 체크인합니다.

move-refusal-match-over = 매치가 끝났습니다.
move-refusal-no-such-seat = 그런 자리는 없습니다.
move-refusal-resigned = 이미 기권했습니다.
move-refusal-not-your-move = 지금은 차례가 아닙니다. { $awaited }을(를) 기다리고 있습니다.
move-refusal-opener-not-chosen = { $chooser }이(가) 먼저 "first 이름"으로 선 플레이어를 정해야 합니다.
move-refusal-no-garnets = 줄 수 있는 가넷이 없습니다.
move-refusal-house-move-closed = 지금은 "{ $verb }" 행동을 할 수 없습니다. { $help }
move-refusal-garnets-set-aside = { $refusal } 가넷 { $garnets }개는 답을 받거나 철회할 때까지 진행 중인 제안에 묶여 있습니다.
ruling-refusal-no-clock = 지금은 제한 시간이 없습니다.
ruling-refusal-not-started = 게임이 아직 시작되지 않았습니다.
ruling-refusal-nothing-to-rule-on = 지금은 판정할 것이 없습니다. 판정은 "ruling extend 30s", "ruling close", "ruling garnets -2 for 이름", "ruling winners = 이름, losers = 이름" 가운데 하나로 적습니다.
ruling-refusal-no-open-result = 지금은 판정할 수 있는 결과가 없습니다.

## Why a match ended, and why a competitor placed where they did, in the endings that all games share

cause-resigned = { $leavers }이(가) 기권했습니다.
cause-forfeit = { $leavers }이(가) 세 번 연속 행동하지 않아 몰수패했습니다.
cause-no-show = { $leavers }이(가) 체크인하지 않아 몰수패했습니다.
cause-forfeit-by-lot = 두 사람 모두 자리를 비워, 추첨으로 { $leavers }이(가) 몰수패했습니다.
cause-lot = 끝까지 승부가 나지 않아 추첨으로 { $winners }이(가) 승리했습니다.
cause-lot-at-limit = 매치가 한도에 도달했을 때 앞선 사람이 없어 추첨으로 { $winners }이(가) 승리했습니다.
cause-time-limit = 제한 시간이 끝났을 때 { $winners }이(가) 앞서 있었습니다.
cause-without-leavers = { $cause } 기권한 { $leavers }은(는) 제외한 결과입니다.
reason-resigned = { $seat }은(는) 기권해서 최하위가 되었습니다.
reason-forfeit = { $seat }은(는) 세 번 연속으로 제한 시간을 넘겼습니다.
reason-no-show = { $seat }은(는) 예약된 시간에 체크인하지 않았습니다.
reason-absent-by-lot =
    { $seat }은(는) 자리를 비웠고, 추첨에서 { $has_left ->
        [true] 졌습니다
       *[false] 이겼습니다
    }.
reason-stayed = { $seat }은(는) 매치에 남아 { $leavers }보다 앞섰습니다.
reason-lot =
    { $has_won ->
        [true] { $seat }은(는) 동률로 끝나 추첨에서 이겼습니다.
       *[false] { $seat }은(는) 동률로 끝나 추첨으로 순위가 정해졌습니다.
    }
