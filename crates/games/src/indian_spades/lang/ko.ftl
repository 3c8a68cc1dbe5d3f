option-chips = 각자 받는 칩의 수입니다.
option-blind = 블라인드입니다. 최소 레이즈 금액이기도 합니다.
option-nil-bonus = 트릭을 하나도 못 딴 패가 팟과 별도로 받는 칩입니다.
option-hands = 진행할 판의 수입니다.
option-deck = 첫 판의 카드입니다. 첫 번째 자리의 13장을 10H, AS처럼 적고, 이어서 두 번째 자리의 것을 적습니다.

move-check = 체크하기
move-check-help = 더 낼 칩이 없을 때, 베팅하지 않고 넘깁니다.
move-call = 콜하기
move-call-help = 상대의 베팅에 맞춥니다.
move-raise = { $first ->
    [any] 레이즈하기
   *[other] { $first } 레이즈하기
}
move-raise-help = 상대의 베팅에 맞추고 이만큼의 칩을 더 겁니다.
move-fold = 폴드하기
move-fold-help = 팟을 포기합니다.
move-play = { $first } 내기
move-play-help = 상대의 패에서 카드 한 장을 냅니다.

event-dealt = { $hand }번째 판입니다. { $dealer }이(가) 선이고, { $rival }이(가) 블라인드로 칩 { $blind }개를 냈습니다.
event-holds = { POSSESSIVE($owner) } 패: { $cards }.
event-played = { $seat }이(가) { POSSESSIVE($owner) } 패에서 { $card }을(를) 냈습니다.
event-taken = { POSSESSIVE($owner) } 패가 트릭을 땄습니다. 트릭 수: { $won }.
nil-paid = { $seat }이(가) 칩 { $pot }개를 가져가고, 트릭을 하나도 따지 못한 보너스로 { $bonus }개를 더 받았습니다.

view-hand = { $hands }판 중 { $hand }번째 판.
view-player = { POSSESSIVE($seat) } 남은 칩은 { $left }개, 건 칩은 { $staked }개입니다. 패: { $cards }.
view-hidden = 비공개
view-tricks = 트릭 수: { $won }.
view-lead = 첫 카드는 { $card }입니다.

word-2d = ♦2
word-3d = ♦3
word-4d = ♦4
word-5d = ♦5
word-6d = ♦6
word-7d = ♦7
word-8d = ♦8
word-9d = ♦9
word-10d = ♦10
word-jd = ♦J
word-qd = ♦Q
word-kd = ♦K
word-ad = ♦A
word-2c = ♣2
word-3c = ♣3
word-4c = ♣4
word-5c = ♣5
word-6c = ♣6
word-7c = ♣7
word-8c = ♣8
word-9c = ♣9
word-10c = ♣10
word-jc = ♣J
word-qc = ♣Q
word-kc = ♣K
word-ac = ♣A
word-2h = ♥2
word-3h = ♥3
word-4h = ♥4
word-5h = ♥5
word-6h = ♥6
word-7h = ♥7
word-8h = ♥8
word-9h = ♥9
word-10h = ♥10
word-jh = ♥J
word-qh = ♥Q
word-kh = ♥K
word-ah = ♥A
word-2s = ♠2
word-3s = ♠3
word-4s = ♠4
word-5s = ♠5
word-6s = ♠6
word-7s = ♠7
word-8s = ♠8
word-9s = ♠9
word-10s = ♠10
word-js = ♠J
word-qs = ♠Q
word-ks = ♠K
word-as = ♠A

## Why the match ended as it did, and why each competitor placed where they did

cause = { $hands }판이 끝났을 때 { POSSESSIVE($winner) } 칩이 { $points } 대 { $other }(으)로 더 많았습니다.
cause-busted = { $loser }이(가) { $hand }번째 판에서 칩을 모두 잃었습니다.
reason =
    { $seat }은(는) 칩 { $start }개로 시작해 { $hands }판 동안 { $change }개를 { $is_down ->
        [true] 잃어
       *[false] 따서
    } { $chips }개가 되었습니다.

practice-1 = 보이는 것은 보라의 패이고, 내 패는 볼 수 없습니다. 보라의 패가 약해 보이니 콜하세요.
practice-2 = 이제 서로 상대의 패로 플레이합니다. 이 패가 딴 트릭은 보라의 것이니 져야 합니다. 하트 3을 내세요.
practice-3 = 내 트릭이 되었습니다. 보라가 내 다이아몬드 6을 냈고, 같은 무늬를 내야 합니다. 더 낮은 5를 내세요.
practice-end = 트릭 일곱 개를 따면 팟을 가져가고, 스페이드가 으뜸패입니다. 단, 하나도 못 딴 패가 이기니 보라에게도 하나는 주세요.
