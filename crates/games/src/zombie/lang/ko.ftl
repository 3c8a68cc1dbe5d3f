variant-aired = 방송 버전
option-zombies = 최초 좀비의 수입니다. 정하지 않으면 2명이고, 6명 이하일 때는 1명입니다.
option-periods = 라운드 수입니다.
option-period-time = 각 라운드의 길이입니다.
option-cure-time = 감염된 뒤 치료제가 듣는 시간입니다.
option-cure-price = 치료제를 더 살 때 드는 가넷입니다.
option-zombie-prize = 사람이 한 명도 남지 않았을 때 최초 좀비가 각각 받는 가넷입니다.
option-touch-once = 같은 두 사람은 라운드마다가 아니라 게임 전체에서 한 번만 터치할 수 있습니다.
option-first-zombies = 최초 좀비의 이름입니다.
fault-too-few-humans = 사람을 적어도 두 명 남기세요.
by-day-note = 치료제는 같은 라운드의 감염이면 모두 치료하며, 같은 마감에 일어난 감염도 치료합니다.

move-touch = { $first }과(와) 터치하기
move-touch-help = 상대에게 손을 내밉니다. 상대도 손을 내밀면 터치가 됩니다.
move-decline = { $first }의 터치 거절하기
move-decline-help = 상대가 내민 손을 거절합니다.
move-withdraw = { $first }에게 내민 손 거두기
move-withdraw-help = 내민 손을 거둡니다.
move-cure = 치료제 사용하기
move-cure-help = 치료제 하나를 몰래 씁니다. 필요했는지는 알려 주지 않습니다.
move-buy = 치료제 구매하기
move-buy-help = 치료제를 몰래 하나 더 삽니다.
fact-zombie = 나는 최초 좀비입니다
fact-zombie-help = 좀비로 시작했습니다.
fact-human = 나는 사람으로 시작했습니다
fact-human-help = 사람으로 시작했습니다.
fact-cures = 치료제를 { $first }개 가지고 있습니다
fact-cures-help = 치료제를 이만큼 가지고 있습니다.
plan-name = 우리끼리 터치
plan-pitch = ‘매번 우리끼리만 모두 터치해서 승점을 쌓아요. 우리 중에 좀비가 있을 수도 있으니 치료제는 터치를 마친 뒤에 쓰세요.’
paid-for-cure = 치료제 값으로

event-began = 여러분 중에 좀비 { $zombies }명이 숨어 있습니다.
event-cast = { $seat }은(는) { $is_zombie ->
    [true] 좀비로
   *[false] 사람으로
} 시작합니다.
event-reached = { $from }이(가) { $to }에게 손을 내밀었습니다.
event-touched = { $from }과(와) { $to }이(가) 터치했습니다.
event-cured = { $seat }이(가) 치료제를 썼습니다.
event-counted = { $period }라운드 결과: 사람 { $humans }명, 좀비 { $zombies }명.
event-unmasked = 최초 좀비는 { $first }입니다. 최종 좀비: { $zombies }.

objection-already-touched = 이미 터치한 상대입니다.
objection-no-cure = 치료제가 없습니다. 하나에 가넷 { $price }개입니다.

view-period = { $period }/{ $periods }라운드. 터치: { $pairs }.
view-pair = { $first }–{ $second }
view-census = 종료 후 좀비 { $zombies }명.
view-cures = 치료제 { $cures }개.
view-fate = 지금은 { $is_zombie ->
    [true] 좀비
   *[false] 사람
}이고 승점은 { $points }점입니다.

## Why the match ended as it did, and why each competitor placed where they did

cause = 끝까지 사람으로 남은 이들 중 { $winners }이(가) { $points }점으로 가장 높았습니다. 좀비는 우승자와 최하위 사이에 놓입니다.
cause-no-humans =
    { WHO($winners) ->
        [nobody] 사람도 최초 좀비도 남지 않아 우승자가 없습니다.
       *[many] 사람이 한 명도 남지 않아 최초 좀비 { $winners }이(가) 우승했습니다.
    }
reason-first =
    { $seat }은(는) 최초 좀비로, { $has_won ->
        [true] 사람이 남지 않아 우승했습니다
       *[false] 사람이 한 명도 남지 않아야 우승할 수 있었습니다
    }.
reason-human =
    { $seat }은(는) 사람으로 남았고, 사람끼리 터치해 { $is_last ->
        [true] 사람 중 가장 낮은 { $points }점
       *[false] { $points }점
    }을 얻었습니다.
reason-cured =
    { $seat }은(는) { $period }라운드에 { $biter }에게 감염되었지만 제때 치료했고, { $is_last ->
        [true] 사람 중 가장 낮은 { $points }점
       *[false] { $points }점
    }을 얻었습니다.
reason-bitten =
    { $seat }은(는) { $period }라운드에 { $biter }과(와) 터치해 좀비가 되었고, { $took_cure ->
        [true] 치료제를 너무 늦게 썼습니다
       *[false] 그 뒤 치료제를 쓰지 않았습니다
    }.
reason-untouched = { $seat }은(는) { $period }라운드에 아무와도 터치하지 않아 좀비가 되었습니다.

practice-1 = 나는 사람이고, 라운드마다 누군가와 터치해야 합니다. 사람끼리 터치하면 둘 다 승점을 얻습니다. 보라에게 손을 내미세요.
practice-2 = 다희가 손을 내밀었습니다. 다희가 사람이면 승점을 얻고, 좀비면 감염됩니다. 터치해 보세요.
practice-3 = 감염되어도 알려 주지 않고, 치료제는 감염 직후에만 듣습니다. 다희가 수상하니 치료제를 쓰세요.
practice-end = 다희가 좀비였고 치료제 덕분에 살았습니다. 실제 매치에서는 인원수만 알려 줍니다. 사람 중 승점이 가장 높으면 우승합니다.
