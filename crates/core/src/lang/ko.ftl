you = 나
your = 내
nobody = 없음
possessive = { $owner }의

two-with-and = { $first }과(와) { $last }
list-with-and = { $first }, { $last }
two-with-or = { $first } 또는 { $last }
list-with-or = { $first } 또는 { $last }
empty-list = 없음
nothing = 없음
seat-with-value = { $seat } { $value }

hours = { $count }시간
minutes = { $count }분
seconds = { $count }초

any-value = 아무거나
any-seat = 아무 플레이어
any-number = N
not-move = { $action }(-)지 않기

variant-standard = 기본
variant-fan = 팬 에디션
item-first = 선 플레이어가 됩니다.
option-fault = { $option }: { $cause }

paid-opening = 시작 자금으로
paid-prize = 상금으로
paid-gift = 선물로
paid-promised = 약속대로
paid-ruling = 진행자의 판정에 따라
paid-result-corrected = 결과 정정에 따라
paid-picked-after-all = 데스매치 상대로 지목되어
paid-avoided-death-match = 데스매치를 면한 상으로
paid-lost-death-match = 데스매치 결과에 따라
paid-left-season = 하차하면서
paid-lost-final = 결승전 결과에 따라
paid-final-bonus = 결승전 추가 상금으로
paid-guests-winnings = 게스트의 상금으로

unknown = { $typed }(이)라는 { $what }은(는) 없습니다.
unknown-nearest = 혹시 "{ $name }"인가요?
unknown-choices = { $known } 중에서 고르세요.

notice-chooses-opener = 가넷이 가장 많은 { $seat }이(가) 선 플레이어를 정합니다.
notice-starts = { $seat }이(가) 먼저 시작합니다.
notice-starts-by-lot = 추첨 결과 { $seat }이(가) 먼저 시작합니다.
notice-timed-out = { POSSESSIVE($seat) } 시간이 다 되어 딜러가 대신 행동합니다.
notice-resigned = { $seat }이(가) 기권했습니다.
notice-forfeits = { $seat }이(가) 세 번 연속 행동하지 않아 몰수패했습니다.
notice-forfeits-by-lot = 두 사람 모두 계속 행동하지 않아, 추첨으로 { $seat }이(가) 몰수패했습니다.
notice-no-show = { $seat }이(가) 체크인하지 않아 몰수패했습니다.
notice-no-show-by-lot = 두 사람 모두 체크인하지 않아, 추첨으로 { $seat }이(가) 몰수패했습니다.
notice-away = { $seat }이(가) 봇에게 자리를 맡겼습니다.
notice-back = { $seat }이(가) 자리로 돌아왔습니다.
notice-hands-left = 제한까지 { $left }판 남았습니다.
notice-moves-left = 제한까지 { $left }수 남았습니다.
notice-rounds-left = 제한까지 { $left }라운드 남았습니다.
notice-throws-left = 제한까지 { $left }번 더 던질 수 있습니다.
notice-turns-left = 제한까지 { $left }턴 남았습니다.
notice-rerun = 무승부여서 다시 대결합니다. 최대 { $most }게임 중 { $game }번째 게임입니다.
notice-offer-declined = { $to }이(가) { POSSESSIVE($from) } 제안을 거절했습니다.
notice-offer-withdrawn = { $from }이(가) { $to }에게 한 제안을 철회했습니다.
notice-offer-lapsed = { $from }이(가) { $to }에게 한 제안이 만료되었습니다.
notice-last-call = 모두 준비를 마쳤습니다. { $left } 안에 자유 시간이 끝납니다.
notice-limit = { $limit }이(가) 지나면 앞서 있는 쪽이 승리합니다.
notice-limit-near = 제한 시간까지 { $left } 남았습니다.
notice-extended = 진행자가 시간을 { $extra } 늘렸습니다.
notice-lot = 우열을 가릴 수 없어 추첨으로 정합니다.
notice-closed = 진행자가 이번 단계를 끝냈습니다.
result-capped = 매치가 정해진 한도에 도달했습니다.
result-ruled = 진행자가 결과를 판정했습니다.
result-no-winner = 승자가 없습니다.
result-winners = { $winners }이(가) 승리했습니다.
result-losers = 최하위는 { $losers }입니다.

transfer = { $from }이(가) { $reason } { $to }에게 가넷 { $garnets }개를 주었습니다.
transfer-to-bank = { $from }이(가) { $reason } 가넷 { $garnets }개를 냈습니다.
transfer-from-bank = { $to }이(가) { $reason } 가넷 { $garnets }개를 받았습니다.
transfer-within-bank = 은행이 { $reason } 가넷 { $garnets }개를 따로 두었습니다.

read-error-too-long = 행동은 { $longest }자까지 적을 수 있습니다.
read-error-empty = 행동이 비어 있습니다.
read-error-malformed = { $cause } "{ $usage }" 형식으로 적으세요.
slot-error-extra-word = { $typed }은(는) 필요 없는 단어입니다.
slot-error-missing-slot = { $value } 값이 빠졌습니다.
slot-error-missing-keyword = "{ $value }"이(가) 빠졌습니다.
slot-error-wrong-keyword = { $typed } 자리에는 "{ $expected }"이(가) 와야 합니다.
value-error-not-a-number = { $typed }은(는) 정수가 아닙니다.
value-error-too-large = { $typed }은(는) 너무 큽니다.
value-error-out-of-range = { $value }은(는) 범위를 벗어납니다.
value-error-not-a-code =
    { $has_letters ->
        [true] { $typed }은(는) 영문자나 숫자 네 자리가 아닙니다.
       *[false] { $typed }은(는) 네 자리 숫자가 아닙니다.
    }
not-offered-value = "{ $usage }"의 { $slot }에 올 수 있는 값은 { $choices }입니다.
not-offered-verb = 지금은 "{ $verb }" 행동을 할 수 없습니다. 할 수 있는 행동은 { $open }입니다.
not-offered-nothing = 지금은 "{ $verb }" 행동을 할 수 없습니다.

choices-range = { $low }~{ $high }
choices-copies = { $value }(×{ $count })
choices-several = { $kinds } 중 { $amount }개
choices-several-different = { $kinds } 중 서로 다른 { $amount }개
choices-text = { $longest }자 이내의 글

name-empty = 이름을 입력하세요.
name-too-long = 이름은 { $longest }자까지 쓸 수 있습니다.
name-has-punctuation = { $name }은(는) 쓸 수 없습니다. 이름은 #으로 시작하거나 쉼표, 콜론, =를 포함할 수 없습니다.
name-is-any = "any"는 약속에 쓰이는 단어입니다. 다른 이름을 고르세요.
name-is-nothing = "nothing"은 행동에 쓰이는 단어입니다. 다른 이름을 고르세요.
name-taken = { $name }은(는) 이미 사용 중인 이름입니다.
name-looks-taken = { $name }은(는) { $other }과(와) 너무 비슷해서 쓸 수 없습니다.
names-run-together = 이름을 나열하면 { $first }과(와) { $second }이(가) { $long }처럼 읽힙니다. 다른 이름을 고르세요.

seats-exactly = 이 게임은 { $most }명이 합니다. 지금은 { $seats }명입니다.
seats-range = 이 게임은 { $fewest }~{ $most }명이 합니다. 지금은 { $seats }명입니다.
seats-even-range = 이 게임은 { $fewest }~{ $most }명의 짝수 인원이 합니다. 지금은 { $seats }명입니다.
garnets-for-each-seat = 가넷은 { $seats }명분을 적어야 합니다. 지금은 { $given }명분입니다.
garnets-too-many = 시작 가넷은 한 사람당 { $most }개까지입니다.
item-for-helper = { $seat }은(는) 참가자가 아니어서 아이템을 가질 수 없습니다.
items-too-many = { POSSESSIVE($seat) } 아이템이 게임에 있는 것보다 많습니다.
cannot-back = { $helper }은(는) { POSSESSIVE($side) } 편이 될 수 없습니다. 도우미만 참가자의 편을 들 수 있습니다.
not-a-pair = { $typed }은(는) 이름 = 값 형식으로 적으세요.
option-out-of-range = { $low }부터 { $high }까지여야 합니다.
option-length-out-of-range = 1초(1s)부터 24시간(24h)까지여야 합니다.
option-not-a-competitor = { $seat }은(는) 참가자가 아닙니다.
option-named-twice = { $seat }이(가) 두 번 적혀 있습니다.
option-needs-different = 서로 다른 값 { $count }개가 필요합니다.
not-a-length-of-time = { $typed }은(는) 시간이 아닙니다. 10s, 5m, 1h처럼 적으세요.
length-of-time-too-long = 시간은 1년을 넘을 수 없습니다.
checkpoint-unreadable = 체크포인트를 읽을 수 없습니다: { $cause }.

bad-placing-not-a-competitor = 참가자만 승자나 패자가 될 수 있습니다.
bad-placing-wins-and-loses = 한 사람이 승자이면서 패자일 수는 없습니다.
bad-placing-not-a-duels-result = 이 매치는 승자와 패자가 한 명씩입니다.
bad-placing-no-loser = 최하위가 있어야 합니다.
bad-correction-no-such-seat = 그런 자리는 없습니다.
bad-correction-too-many = 판정으로도 한 사람의 가넷을 { $most }개보다 많게 할 수는 없습니다.

word-answer = 답
word-bot = 봇
word-choice = 선택지
word-comparison = 비교 조건
word-game = 게임
word-house-rule = 하우스 룰
word-item = 아이템
word-keyword = 키워드
word-measure = 값
word-move = 행동
word-option = 설정
word-player = 플레이어
word-record = 기록
word-seat = 플레이어
word-set-of-clues = 단서 묶음
word-tempo = 진행 속도
word-variant = 버전

option-first = 선 플레이어입니다. 정하지 않으면 가넷이 많은 참가자가 고르고, 가넷이 같으면 추첨합니다.
option-garnets = 자리 순서대로 적은 가넷 수입니다. "5 each"처럼 적으면 모든 참가자에게 똑같이 줍니다.
option-items = 누가 어떤 아이템을 가지는지 "Ann = chips, Bo = boost"처럼 적습니다.
option-backs = 각 도우미가 누구의 편인지 "Cy = Ann"처럼 적습니다. 정하지 않으면 번갈아 편을 듭니다.
option-wait-for-deadline = 제한 시간이 있는 비공개 라운드는 모두 제출해도 시간이 끝날 때까지 기다립니다.
option-live = 하루 단위 진행에서 라운드로 나누지 않고, 시간을 예약해 한 번에 진행합니다.
option-time-limit = 정한 시간이 지나면 매치를 끝냅니다. 그때 앞서 있는 쪽이 승리합니다.
word-place = 장소
word-role = 역할
word-green-room = 출연자 대기실
word-lounge = 라운지

option-title = { $key ->
    [abundance] 풍요의 땅 빵
    [animals] 동물 배치
    [ante-rises-every] 기본 베팅 인상 주기
    [ask-time] 질문당 소요 시간
    [backs] 도우미의 편
    [beans] 콩 개수
    [bell] 종 간격
    [belts] 벨트 배치
    [bid-time] 입찰 시간
    [bill-cap] 법안 수 제한
    [blind] 블라인드
    [block] 블록
    [blocks] 블록 색
    [boards] 문제판
    [bomb-prize] 폭탄 독점 상금
    [bread-per-garnet] 가넷당 빵
    [break-time] 휴식 시간
    [build-time] 덱 구성 시간
    [burglar] 도둑
    [calls] 선언 횟수
    [capture-throws-again] 잡으면 한 번 더
    [cards] 카드 수
    [chain] 스트레이트 길이
    [chain-pick] 릴레이 지목
    [chips] 칩 개수
    [chips-per-garnet] 가넷당 칩
    [clues] 단서
    [colours] 칩 색
    [combinations] 조합
    [copies] 카드별 장수
    [coupons] 교환권
    [cubes] 큐브 순서
    [cure-price] 치료제 가격
    [cure-time] 치료 가능 시간
    [dark-time] 암전 시간
    [deck] 덱 순서
    [deposit] 보증금
    [destroy-garnets] 패자 가넷 소멸
    [retries] 재도전
    [diagonal] 대각선 이동
    [doubles] 2점 토큰
    [draw] 아이템 추첨
    [draws] 추첨 결과
    [famine] 기근의 땅 빵
    [first] 선 플레이어
    [first-round] 1라운드 질문 수
    [first-zombies] 최초 좀비
    [free-questions] 자유 질문
    [garnets] 가넷
    [gold] 처음 가진 금
    [grid] 그림 배치
    [hand-cap] 판 수 제한
    [handicap] 핸디캡
    [hands] 판 수
    [hiding-place] 숨긴 장소
    [honour-games] 양심에 맡기는 게임
    [items] 아이템
    [large] 큰 마을 주민
    [later-clues] 추가 단서
    [layout] 말 배치
    [least-chips] 최소 칩
    [least-garnets] 최소 가넷
    [length] 글자 수
    [letter-time] 글자 공개 간격
    [letters] 글자
    [limit] 베팅 한도
    [live] 실시간 진행
    [lives] 게스트의 답
    [longest] 질문 최대 길이
    [look] 패 엿보기
    [market-time] 거래 시간
    [mines] 지뢰 위치
    [minutes] 전체 시간(분)
    [moves] 말의 이동
    [needs-quattro] 콰트로 필수
    [nil-bonus] 0트릭 보너스
    [noises] 소리
    [nomination-time] 후보 등록 시간
    [numbers] 숫자
    [one-beam] 자기 레이저만 발사
    [one-buyer] 단서 한 번만 판매
    [order] 순서
    [pair-penalty] 페어 폴드 페널티
    [pair-time] 공개 시간
    [partners] 파트너
    [penalty] 페널티
    [period-time] 라운드 시간
    [periods] 라운드 수
    [personal] 개인 법안
    [pictures] 그림
    [plan] 시즌 파일
    [price] 가격
    [price-rise] 가격 인상 폭
    [prize] 상금
    [quick-gyul] 합 직후 결
    [rank-unfinished] 미완성자 순위
    [real-token] 실물 징표
    [red] 빨강 팀
    [redraws] 패 바꾸기 횟수
    [reshuffles] 다시 섞기 횟수
    [right-to-left] 오른쪽부터 채우기
    [ring] 앉는 순서
    [roles] 역할
    [round-cap] 라운드 수 제한
    [round-time] 라운드 시간
    [rounds] 라운드 수
    [second-prize] 2위 상금
    [second-round] 2라운드 질문 수
    [seed] 시드
    [sentences] 문장
    [silent-turns] 연속 넘김 제한
    [singles] 1점 토큰
    [spare-exile] 추방자 보호
    [split-pot] 배당 나누기
    [stake] 거는 가넷
    [start] 출발 칸
    [steps] 턴당 이동 수
    [straights-wrap] 순환 스트레이트
    [table] 역할표
    [talk-time] 대화 시간
    [target] 목표 점수
    [throw-cap] 던지기 제한
    [throws] 던지는 횟수
    [tiles] 타일 수
    [time] 시간
    [time-limit] 매치 제한 시간
    [top] 맨 위 카드
    [touch-once] 같은 상대와 한 번만 터치
    [trades] 교환 횟수
    [treason] 반역 비용
    [treasure] 보물 위치
    [turn-cap] 턴 수 제한
    [turn-time] 차례당 시간
    [turns] 턴 수
    [two-legs] 선후 바꿔 두 판
    [upward-fatal] 상위 공격 시 아웃
    [void-price] 폭탄 제거 비용
    [wagers] 참관인 베팅
    [wait-for-deadline] 마감까지 대기
    [wins] 필요 승수
    [words] 단어 목록
    [wrap] 끝 숫자와 1 연결
    [zero-loses] 0 보유 시 패배
    [zombie-prize] 최초 좀비 상금
    [zombies] 최초 좀비 수
   *[other] { $spelled }
}

## Why the match ended as it did, and why each competitor placed where they did

cause-ahead-at-cap = 매치가 정해진 한도에 도달했을 때 { $winners }이(가) 앞서 있었습니다.
cause-ruled = 진행자가 결과를 정했습니다.
reason-ruled-winner = 진행자가 { $person }을(를) 승자로 정했습니다.
reason-ruled-last = 진행자가 { $person }을(를) 최하위로 정했습니다.
reason-ruled-between = 진행자는 { $person }을(를) 승자로도 최하위로도 정하지 않았습니다.
reason-unsettled = { POSSESSIVE($seat) } 결과가 나오기 전에 매치가 중단되었습니다.

word-speaker = 저
word-hearer = 그쪽
word-reader = 나
word-reader-themselves = 자신
