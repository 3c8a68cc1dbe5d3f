offered-by = { $from }의 거래 제안
your-offer = { $to }에게 보낸 제안
you-to = { $to }에게 제안
your-promise = { $to }에게 한 약속
you-promised = { $to }에게 한 약속
refuse = 거절
accept = 수락
retract = 철회
settle = 지키기

deal-with = 거래 상대
to-answer = 답변 대기
nobody-in-reach = 지금은 거래할 수 있는 상대가 없습니다.
promises = 약속
how-to-deal = 약속, 비밀, 가넷을 주고받을 상대를 고르세요. 약속에 강제력은 없지만, 누가 약속을 지켰는지는 마지막에 모두에게 공개됩니다.
promises-kept = 지킨 약속 { $n }건
betrayals = 배신 { $n }회
promised-you = { $from }에게 받은 약속
unaffordable = { $promise } (아직 가넷이 부족합니다)

nothing = 없음
do-nothing = 없음
garnets = 가넷
in-this-game = 이번 게임에서
between-matches = 매치 사이에
facts = 정보
you-will = 내가 할 일
claim = 할 말(거짓도 가능):
say-it = 말하기
pay-now = 지금 가넷 { $amount }개 지급
pay-after = 매치가 끝난 뒤 가넷 { $amount }개 지급
pay-by-the-end = 매치가 끝나기 전에 가넷 { $amount }개 지급
they-will = { $them }이(가) 할 일
tell-secret = 알려 주기: { $secret }
promise = 약속하기
ask = 요청하기
offer = 제안하기
kind =
    { $kind ->
        [tell] 정보
        [give] 선물
       *[offer] 제안
    }
give = 가넷 { $n }개 주기

not = { $action } 안 함

which-form = { $heading }: 종류
blank =
    { $name ->
        [seat] 플레이어
        [seats] 플레이어
        [candidate] 후보
        [guest] 게스트
        [garnets] 가넷
        [chips] 칩
        [card] 카드
        [cards] 카드
        [horse] 말
        [horses] 말
        [colour] 색
        [place] 위치
        [number] 숫자
        [round] 라운드
        [points] 점수
        [amount] 수량
        [count] 수량
        [role] 역할
        [words] 내용
        [text] 내용
        [answer] 답
        [beans] 콩
        [item] 아이템
        [game] 게임
       *[other] 값
    }
me = 나
any = 아무거나
any-in-sentence =
    { $kind ->
        [seat] 아무나
        [number] N
       *[other] 아무거나
    }

behind-the-scenes = 비하인드
the-match = 이번 매치
the-final = 결승전
episode = { $n }회전
lied = { $from }이(가) { $to }에게 한 거짓말
kept = { $from }이(가) { $to }과(와)의 약속을 지킴
broke = { $from }이(가) { $to }과(와)의 약속을 어김
confessed = { $from }의 인터뷰
truest = { $players }이(가) 약속을 가장 많이 지켰습니다({ $n }건).
falsest = { $players }이(가) 가장 많이 배신했습니다({ $n }회).
confessions = 인터뷰 { $n }건
