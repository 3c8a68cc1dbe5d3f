variant-standard = 각자 칩 20개
variant-s1e6 = 가넷으로 칩 구매
variant-s1e9 = 가넷이 곧 칩 (조언자)
variant-s1e12 = 결승전 (아이템)
item-boost = 판 도중에 한 번, 내 카드에 2를 더할 수 있습니다.
option-penalty = 10을 들고 폴드했을 때 내는 칩의 수입니다.
option-deck = 첫 덱의 카드 20장을 순서대로 적습니다. 판마다 첫 번째 자리, 두 번째 자리 순으로 나눠 줍니다.
bad-deck = 덱에는 1부터 10까지의 카드가 두 장씩 있어야 합니다.

reshuffled = 카드 20장을 모두 다시 섞었습니다.
poll = 베팅 { $bet }명, 폴드 { $fold }명
showdown = { $cards }. { $payout }
had = { POSSESSIVE($seat) } 카드 { $card }
had-boosted = { POSSESSIVE($seat) } 카드 { $card } + { $bonus }
offence = 10 폴드
view-hand = { $hand }번째 판, 팟 { $pot }.

word-advisers = 조언자
word-boost = 부스트

practice-1 = 보라의 카드는 보이지만 내 카드는 볼 수 없습니다. 2는 거의 모든 카드에 지니 2개를 레이즈하세요.
practice-2 = 내 7이 팟을 가져왔습니다. 이번에는 보라가 9입니다. 더 걸지 말고 체크하세요.
practice-3 = 내 카드를 본 보라가 레이즈했습니다. 내 카드가 낮은 것 같으니 폴드하세요.
practice-end = 기본 베팅만 잃었습니다. 하지만 10을 들고 폴드하면 칩 10개를 더 내고, 상대가 허세를 부릴 수도 있습니다. 칩을 모두 따면 승리합니다.
