## BagPicker

one-more-of = { $kind } 하나 더하기
one-fewer-of = { $kind } 하나 빼기

## Bets

fold = 폴드
call = 콜 { $owed }
check = 체크
all-in = 올인 +{ $by }
raise-by = 레이즈 +{ $by }
raise = 레이즈
raise-amount = 레이즈할 칩 수

## Card

hidden-card = 뒷면 카드
card = 카드 { $value }

## Chips

chips = { $label }: 칩 { $amount }개

## Clock

time-left = 남은 시간
clock-hours = { $hours }시간{ $minutes }

## Dialog

close = 닫기

## Floor

players = 플레이어
score = 점수
asked = 제안함

## Forehead

card-held-by = 카드 주인: { $name }

## Garnets

garnets = 가넷 { $amount }개

## HeadsUp

pot-tied = 무승부입니다. 팟은 이월됩니다
takes-pot = { $seat }이(가) 칩 { $pot }개를 가져갑니다
takes-pot-and-penalty = { $seat }이(가) 칩 { $pot } + { $penalty }개를 가져갑니다
folds = { $folder }이(가) 폴드했습니다.
folds-with-penalty = { $folder }이(가) { $offence }을(를) 들고 폴드했습니다.
carried-over = 칩 { $carried }개 이월
opens = { $seat }부터 베팅합니다
last-bet = { $bet ->
    [check] { $seat }이(가) 체크했습니다
    [call] { $seat }이(가) 콜했습니다
    [fold] { $seat }이(가) 폴드했습니다
   *[raise] { $seat }이(가) 칩 { $by }개를 레이즈했습니다
}
stack = { POSSESSIVE($seat) } 보유 칩
stake = { POSSESSIVE($seat) } 베팅
pot = 팟
in-deck = 덱 { $cards }장

## Helpers

backs = { YOU($seat, "내", $seat) } 편

## Offer

their-offer = { $name }의 제안
your-offer = { $name }에게 한 제안
new-offer = { $name }과(와) 거래
decline = 거절
withdraw = 철회

## Person

resigned = 기권
has-promised = 나에게 약속함
deciding = 고민 중
done = 준비 완료

## Seat

to-move = 차례
you = 나
bot = 봇
away = 자리 비움
items-held = 아이템: { $items }

## Stages

stages = 단계
rounds = 라운드
round = 라운드

## Stepper

slider = { $label } 슬라이더
one-less = 하나 빼기
one-more = 하나 더하기

## Sure

are-you-sure = { $move }(-)겠습니까?

## table

you-as-title = 나
you-in-list = 나

## items

item = { $id ->
    [boost] 부스트
    [chips] 추가 칩
    [count] 합 개수 확인
    [double] { $game ->
        [truth-detector] 더블 턴
       *[other] 더블
    }
    [first] 선 플레이어
    [head-start] 한 칸 앞서기
    [peek] 엿보기
    [redraw] 패 바꾸기
    [replace] 공유 카드 교체
    [shield] 페널티 면제
    [trade] 추가 교환
    [triple] 트리플
    [zero-swap] 0 카드 교체
   *[other] { $spelled }
}
