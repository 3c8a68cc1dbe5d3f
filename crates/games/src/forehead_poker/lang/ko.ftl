move-check = 체크하기
move-check-help = 맞춰야 할 베팅이 없을 때, 베팅하지 않고 넘깁니다.
move-call = 콜하기
move-call-help = 상대의 베팅에 맞추고 카드를 공개합니다.
move-raise = { $first ->
    [any] 레이즈하기
   *[other] { $first } 레이즈하기
}
move-raise-help = 상대의 베팅에 맞추고 칩을 이만큼 더 겁니다.
move-fold = 폴드하기
move-fold-help = 팟을 포기합니다.
event-holds = { POSSESSIVE($seat) } 카드는 { $card }입니다.
event-shown = { $showdown } 칩: { $stacks }.

move-boost = 부스트 사용하기
move-boost-help = 아이템을 써서 이번 판의 내 카드에 2를 더합니다.
move-advise = { $first }에게 { $second }, { $third }에게 { $fourth } 조언하기
move-advise-help = 조언자로서 각 플레이어에게 베팅이나 폴드를 권합니다.
move-abstain = 조언 생략하기
move-abstain-help = 조언자로서 이번 판에는 아무 말도 하지 않습니다.
event-polled = { $seat }이(가) 받은 조언: { $poll }.
event-boosted = { $seat }이(가) 카드에 2를 더했습니다.
word-bet = 베팅
word-fold = 폴드

move-replace = 공유 카드 교체하기
move-replace-help = 아이템을 써서 공유 카드 두 장을 새로 받습니다.
move-keep = 공유 카드 유지하기
move-keep-help = 아이템을 아끼고 베팅으로 넘어갑니다.
event-shared = 공유 카드는 { $left }과(와) { $right }입니다.
event-replaced = { $seat }이(가) 공유 카드를 교체했습니다.

## Why the match ended as it did, and why each competitor placed where they did

cause-folded =
    { $loser }이(가) { $hand }번째 판에서 { $is_penalised ->
        [true] 강한 패를 폴드한 벌칙으로
       *[false] 폴드해
    } 마지막 칩을 잃었습니다.
cause-higher-card = { $loser }이(가) { $hand }번째 판에서 { $low }(으)로 { POSSESSIVE($winner) } { $high }에 져 마지막 칩을 잃었습니다.
reason = { $seat }은(는) { $hands }판 뒤 칩 { $all }개 중 { $chips }개를 가졌습니다.
