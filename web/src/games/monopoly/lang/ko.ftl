good = { $good ->
    [bomb] 폭탄
    [water] 물
    [oil] 석유
    [rice] 쌀
    [gold] 금
    [diamond] 다이아
    [coal] 석탄
    [steel] 철
    [wood] 나무
   *[silk] 비단
}
trade-flag = 교환?
wants = 구함
goods = 이번 매치의 자원
cornered = { $seat }이(가) { $good }을(를) 독점했습니다
traded = { $seat }이(가) { $other }에게서 { $cards }을(를) 받았습니다.
secret = 딜러는 모든 교환을 비밀로 합니다.
your-cards = 내 카드
claim = 내 주장
wish = 원하는 것
hint = 줄 카드와 제안할 상대를 고르세요.
terms = 카드 { $size }장
terms-with-pitch = 카드 { $size }장({ $claim }(이)라고 주장), { $wish } 요구
give = { $cards } 주기
pick = 카드 { $size }장을 고르세요
offer = 카드 { $size }장 제안
pick-some = 카드를 고르세요
void = 폭탄 제거
void-warning = 가넷 { $price }개가 들고 카드가 한 장 줄어듭니다. 아무에게도 알리지 않습니다.
