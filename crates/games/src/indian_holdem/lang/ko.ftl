variant-standard = 각자 칩 20개
variant-s2e7 = 가넷 하나에 칩 5개
variant-s2e10 = 가넷 하나에 칩 2개
variant-s2e12 = 결승전 (아이템)
item-replace = 베팅 전에 공유 카드 두 장을 한 번 교체할 수 있습니다.
option-penalty = 스트레이트나 트리플을 들고 폴드했을 때 내는 칩의 수입니다.
option-pair-penalty = 페어를 들고 폴드했을 때 내는 칩의 수입니다. 공유 카드 두 장만으로 된 페어는 제외합니다.
option-straights-wrap = 9-10-1과 10-1-2도 스트레이트로 인정합니다.
option-deck = 첫 덱의 카드 40장을 순서대로 적습니다. 판마다 첫 번째 자리, 두 번째 자리, 공유 카드 두 장 순으로 나눕니다.
bad-deck = 덱에는 1부터 10까지의 카드가 네 장씩 있어야 합니다.

reshuffled = 카드 40장을 모두 다시 섞었습니다.
hand-kind = { $kind ->
    [pair] 페어
    [straight] 스트레이트
    [trips] 트리플
   *[nothing] 족보 없음
}
showdown = { $hands }. { $payout }
had = { POSSESSIVE($seat) } 카드 { $card }({ $kind })
offence = { $kind } 폴드
view-hand = { $hand }번째 판, 팟 { $pot }. 공유 카드: { $left }, { $right }.

word-replace = 공유 카드 교체

## Why the match ended as it did, and why each competitor placed where they did

cause-better-hand =
    { $loser }이(가) { $hand }번째 판에서 { $low ->
        [straight] 스트레이트로
        [pair] 페어로
       *[nothing] 족보 없이
    } { POSSESSIVE($winner) } { $high ->
        [trips] 트리플
        [straight] 스트레이트
       *[pair] 페어
    }에 져 마지막 칩을 잃었습니다.

practice-1 = 보라의 카드는 보이지만 내 카드는 볼 수 없습니다. 보라의 2는 공유 카드 5, 9와 아무 조합도 안 되니 내가 유리합니다. 2개를 레이즈하세요.
practice-2 = 내 패는 페어였습니다. 이번에는 보라의 8이 6, 7과 스트레이트가 됩니다. 더 걸지 말고 체크하세요.
practice-3 = 보라가 레이즈했습니다. 저 스트레이트는 이기기 어렵습니다. 폴드하세요.
practice-end = 기본 베팅만 잃었습니다. 하지만 스트레이트나 트리플을 들고 폴드하면 10개를 더 냅니다. 칩을 모두 따면 승리합니다.
