variant-aired = 방송 버전
option-talk-time = 후보 등록 전에 대화하는 시간입니다.
option-nomination-time = 후보 등록 시간입니다.
option-periods = 유세의 라운드 수입니다. 라운드 사이마다 여론 조사를 합니다.
option-period-time = 각 라운드의 길이입니다.
option-chips = 후보마다 받는 칩의 수입니다.
option-prize = 당선자의 칩을 가진 사람들이 나눠 받는 가넷입니다.

move-stand = 출마하기
move-stand-help = 후보 등록 시간에 후보로 나섭니다.
move-hand = { $third }에게 { $second ->
    [any] 색깔 상관없이
   *[other] { $second }의
} { $first ->
    [any] 칩
   *[other] 칩 { $first }개
} 주기
move-hand-help = 특정 후보의 칩을 다른 사람에게 줍니다. 예: "hand 3 of Ann to Bo".
move-poll = 여론 조사에서 { $first }을(를) 지지하기
move-poll-help = 여론 조사에서 지지하는 후보를 답합니다. 구속력은 없습니다.
move-quit = 후보 사퇴하기
move-quit-help = 후보에서 사퇴합니다. 내 색깔의 칩은 가치가 없어집니다.
move-vote = { $first }에게 투표하기
move-vote-help = 투표합니다.
fact-holding = { YOU($second, "당신", $second) }의 칩을 { $first }개 가지고 있습니다
fact-holding-help = 특정 후보의 칩을 적어도 이만큼 가지고 있습니다.
fact-voted = { YOU($first, "당신", $first) }에게 투표했습니다
fact-voted-help = 누구에게 투표했는지 알립니다.
plan-name = 표 몰아주기
plan-pitch = ‘저만 출마하고 여러분은 저를 찍어 주세요. 출마하지 않으면 꼴찌가 될 일도 없어요. 제 칩을 나눠 드릴 테니, 제가 당선되면 가넷으로 받으세요.’

event-nominations = 후보 등록이 시작되었습니다.
event-stood = { $seat }이(가) 출마했습니다.
event-drafted = 후보가 없어 추첨으로 { $seats }을(를) 뽑았습니다.
event-opened = 유세가 시작되었습니다. 후보는 { $candidates }이며, 각자 칩 { $chips }개를 받습니다.
event-handed = { $from }이(가) { $to }에게 { $colour }의 칩 { $chips }개를 주었습니다.
event-favoured = { $seat }이(가) 여론 조사에서 { $candidate }을(를) 지지했습니다.
event-quit = { $seat }이(가) 사퇴했습니다. 이 후보의 칩은 무효가 되었습니다.
event-polled = 여론 조사 결과: { $support }.
event-ballot = 유세가 끝났습니다. 최종 후보: { $candidates }.
event-counted = 개표 결과: { $votes }.

objection-last-candidate = 마지막 남은 후보는 사퇴할 수 없습니다.

view-talk = 후보 등록 전 대화 시간입니다.
view-nominations = 후보 등록 중입니다.
view-campaign = 유세 { $period }/{ $periods }라운드입니다.
view-ballot = 투표 중입니다.
view-votes = 득표: { $votes }.
view-candidates = 후보: { $candidates }.
view-poll = 최근 여론 조사: { $support }.
view-holding = { $seat }이(가) 가진 칩: { $chips }.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners }이(가) { $ballots }표 중 { $points }표로 가장 많은 표를 얻었습니다.
reason =
    { $seat }은(는) 출마해 { $points ->
        [0] 한 표도 얻지 못했습니다.
       *[other] { $is_last ->
            [true] 후보 중 가장 적은 { $points }표
           *[false] { $points }표
        }를 얻었습니다({ $voters }).
    }
reason-quit = { $seat }은(는) 후보에서 사퇴해 우승자도 최하위도 되지 { $chips ->
    [0] 않았습니다.
   *[other] 않았고, 상금을 나누는 기준인 당선자의 칩을 { $chips }개 가졌습니다.
}
reason-did-not-stand = { $seat }은(는) 출마하지 않아 우승자도 최하위도 되지 { $chips ->
    [0] 않았습니다.
   *[other] 않았고, 상금을 나누는 기준인 당선자의 칩을 { $chips }개 가졌습니다.
}

practice-1 = 보라가 출마했습니다. 최다 득표자는 우승하고 최소 득표 후보는 패배합니다. 나도 출마하세요.
practice-2 = 시우의 표가 승부를 가릅니다. 내 칩은 내가 당선되어야 가넷이 됩니다. 시우에게 3개를 건네세요.
practice-3 = 투표는 비밀이고, 칩을 받았다고 꼭 찍어 주는 것은 아닙니다. 나에게 투표하세요.
practice-end = 시우가 표를 주었습니다. 실제 매치에서는 여론 조사를 살피고, 꼴찌가 될 것 같으면 늦기 전에 사퇴하세요.
