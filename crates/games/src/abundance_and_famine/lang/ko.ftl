variant-aired = 방송 버전
option-rounds = 라운드 수입니다.
option-round-time = 한 라운드의 길이입니다.
option-coupons = 각자 받는 무료 티켓의 수입니다.
option-abundance = 라운드마다 풍요의 땅에 놓이는 빵의 수입니다.
option-famine = 라운드마다 기근의 땅에 놓이는 빵의 수입니다.
option-bread-per-garnet = 끝날 때 가넷 1개로 바꿔 주는 빵의 수입니다.

word-abundance = 풍요의 땅
word-famine = 기근의 땅
move-buy = { $first ->
    [any] 아무 땅
   *[other] { $first }
} { $second ->
    [any] 티켓
   *[other] 티켓 { $second }장
} 구매하기
move-buy-help = 이번 라운드의 티켓을 몰래 삽니다. 한 장에 교환권 1장이 들고, 교환권이 떨어지면 가넷 1개가 듭니다.
fact-bought = 이번 라운드에 { $first } 티켓을 { $second }장 샀습니다
fact-bought-help = 이번 라운드에 한 땅의 티켓을 정확히 이만큼 샀습니다.
fact-bread = 빵을 { $first }개 가지고 있습니다
fact-bread-help = 빵을 이만큼 가지고 있습니다.
plan-name = 땅 나눠 가기
plan-pitch = ‘한 땅에 몰리면 아무도 빵을 못 받아요. 라운드마다 순서대로 정해진 땅의 티켓을 한 장만 사거나 쉬기로 해요.’
paid-for-tickets = 티켓 값으로

event-bought = { $seat }이(가) { $land } 티켓을 { $tickets }장 샀습니다.
event-sold = { $round }라운드. { $sales }
sales = 풍요의 땅: 티켓 { $abundance }장, 장당 빵 { $abundance_share }개. 기근의 땅: 티켓 { $famine }장, 장당 빵 { $famine_share }개.
event-fed = { $seat }이(가) 빵 { $bread }개를 받았습니다.

view-round = 전체 { $rounds }라운드 중 { $round }라운드입니다.
view-traveller = { $seat }: 빵 { $bread }개, 교환권 { $coupons }장. 티켓: 풍요 { $abundance }장, 기근 { $famine }장.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners }이(가) 빵을 { $points }개로 가장 많이 모았습니다.
reason =
    { $points ->
        [0] { $seat }은(는) 빵을 하나도 모으지 못했습니다(라운드별 { $sum }).
       *[other] { $seat }은(는) 빵을 { $points }개 모았습니다(라운드별 { $sum }).
    }

practice-1 = 풍요의 땅에는 빵이 6개 있고, 티켓 수대로 나눕니다. 풍요의 땅 티켓을 한 장 사세요.
practice-2 = 티켓 세 장이 나눠서 2개를 받았습니다. 기근의 땅은 빵이 3개뿐이지만 아무도 가지 않았습니다. 기근의 땅 티켓을 한 장 사세요.
practice-end = 기근의 땅에 혼자 가서 3개를 모두 받았습니다. 남들이 가지 않는 곳으로 가세요. 빵이 가장 많으면 우승합니다.
