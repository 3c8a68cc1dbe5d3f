option-cards = 상품의 수이자, 각자 가지는 카드의 수입니다.
move-bid = { $first }(으)로 입찰하기
move-bid-help = 공개된 상품에 카드 한 장으로 입찰합니다.

event-opened = 입찰을 공개합니다: { $bids }.
event-won = { $winner }이(가) { $prize }점짜리 상품을 가져갔습니다.
event-discarded = 입찰이 같아서 { $prize }점짜리 상품은 아무도 가져가지 못했습니다.
objection-not-in-hand = { $card } 카드를 가지고 있지 않습니다.

view-points = 점수: { $points }.
view-prize = 상품은 { $prize }점입니다.
view-hand = { POSSESSIVE($seat) } 카드: { $cards }.
view-bid = { $seat }은(는) { $bid }(으)로 입찰했습니다.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner }이(가) { $points } 대 { $other }(으)로 더 값진 상품을 가져갔습니다.
reason = { $seat }은(는) 모두 { $points }점어치의 상품을 가져갔습니다.

practice-1 = 두 사람이 상품을 걸고 카드를 한 장씩 몰래 냅니다. 4를 내세요.
practice-2 = 높은 카드가 이겼습니다. 카드는 한 번씩만 쓸 수 있으니 이번에는 1을 버리세요.
practice-end = 보라는 1을 이기는 데 5를 썼습니다. 높은 카드는 큰 상품을 위해 아껴 두세요.
