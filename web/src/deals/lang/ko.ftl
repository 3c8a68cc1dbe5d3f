you-promised = { $to }에게 한 약속
their-proposal =
    { $kind ->
        [alliance] { $them }의 연합 제안
        [plan] { $them }의 작전 제안
       *[offer] { $them }의 거래 제안
    }
your-proposal =
    { $kind ->
        [alliance] { $them }에게 보낸 연합 제안
        [plan] { $them }에게 보낸 작전 제안
       *[offer] { $them }에게 보낸 제안
    }
accept =
    { $kind ->
        [alliance] 연합하기
        [plan] 함께하기
       *[offer] 수락
    }
refuse = 거절
retract = 철회
settle = 지키기

promises = 약속
promises-kept = 지킨 약속 { $n }건
betrayals = 배신 { $n }회
promised-you = { $from }에게 받은 약속
for-this-game = { $promise } (이번 게임이 끝날 때까지)
unaffordable = { $promise } (아직 가넷이 부족합니다)

your-side = 내 편
your-alliance = 내 연합: { $name }
your-plan = 작전: { $name }
plan-members = 리더: { $leader }. 참여: { $members }.
your-part = 내가 할 일:
betrayed = 배신
confront = { $traitor }에게 따지기
not-now = 나중에

what-to-say = 할 말의 종류
kind =
    { $kind ->
        [promise] 약속
        [tell] 정보
        [give] 선물
       *[offer] 요청·제안
    }
send =
    { $kind ->
        [promise] 약속하기
        [tell] 말하기
        [give] 가넷 { $n }개 주기
       *[offer] 제안하기
    }
cancel = 취소
clear = 지우기
nothing = 없음
do-nothing = 없음
garnets = 가넷
you-will = 내가 할 일
claim = 할 말(거짓도 가능):
pay-now = 지금 가넷 { $amount }개 주기
pay-after = 매치가 끝난 뒤 가넷 { $amount }개 주기
pay-by-the-end = 매치가 끝나기 전에 가넷 { $amount }개 주기
they-will = { $them }이(가) 할 일

not = { $action }(-)지 않기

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
        [seat] 아무 플레이어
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
