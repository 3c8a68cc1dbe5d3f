variant-s1e11 = 방송 버전
lives-incomplete = 게스트 { $guests }명 각각에 대해 대답을 { $subjects }개씩 입력하세요.
option-time = 1라운드 전에 게스트와 보내는 시간입니다.
option-break-time = 라운드 사이에 게스트와 보내는 시간입니다.
option-ask-time = 한 번 물어볼("ask") 때마다 줄어드는 시간입니다.
option-first-round = 1라운드에 각자 하는 질문 수입니다.
option-second-round = 2라운드에 각자 하는 질문 수입니다.
option-longest = 직접 쓰는 질문의 최대 글자 수입니다. 방송에서는 12자였습니다.
option-lives = 각 게스트가 열네 가지 주제에 차례로 할 대답입니다. 1부터 5까지의 번호로 씁니다.

move-ask-help = 게스트의 테이블에 가서 한 주제에 대해 묻습니다. 내 시간이 줄어듭니다.
move-ask = { $first }에게 { $second } 물어보기
move-visit-help = 게스트의 테이블에 앉습니다. 자유롭게 대화하거나 경쟁자가 묻지 못하게 막을 수 있습니다.
move-visit = { $first }의 테이블 방문하기
move-leave-help = 테이블에서 일어납니다.
move-leave = 테이블에서 일어나기
move-reply-help = 게스트 전용: 먼저 물어본 사람에게 그 주제의 다섯 가지 대답 중 하나를 합니다.
move-reply = { $first }번으로 대답하기
move-demur-help = 게스트 전용: 대답하지 않습니다.
move-demur = 말하지 않기
move-pose-help = 한 주제의 네 가지 질문 중 하나를 모든 게스트에게 합니다.
move-pose = { $first } { $second }번 질문하기
move-question-help = 직접 쓴 문장으로 질문합니다. 사람인 게스트만 알아듣습니다.
move-question = { $first } 질문하기
move-answer-help = 게스트 전용: 참가자의 질문에 예(yes), 아니요(no), 비밀(private) 중 하나로 답합니다.
move-answer = { $first }에게 { $second }(이)라고 답하기
move-strike-help = 진행자 전용: 참가자의 해당 번호 질문이 다른 질문을 말만 바꾼 것이라고 판정해 무효로 합니다.
move-strike = { $first }의 { $second }번 질문 무효 처리하기
move-restore-help = 진행자 전용: 무효 판정을 취소합니다.
move-restore = { $first }의 { $second }번 질문 복구하기

fact-heard-help = 게스트가 한 주제에 대해 나에게 한 대답입니다.
plan-name = 메모 공유
plan-pitch = ‘게스트 모두에게 다 물어볼 시간은 없어요. 처음 들은 답 몇 개를 서로 알려 주고 다 같이 점수를 올려요.’
fact-heard = { YOU($first, "당신", $first) }에게 { $second }에 대해 물었고 대답은 { $third }번이었습니다

event-briefed = 게스트에게만 알립니다. 테이블에 참가자가 두 명 있으면 아무 말도 하지 말고, 어떤 부탁도 들어주지 마세요. 말하고 싶지 않은 것은 비밀로 해도 됩니다.
event-opened = 게스트들이 테이블에 앉았습니다. { $time }번 물어볼 시간이 있습니다.
event-asked = { $from }이(가) { $guest }에게 { $subject }에 대해 물었습니다.
event-crowded = { $guest }은(는) 찾아온 사람들을 번갈아 보며 웃기만 합니다.
event-called = { $number }번째 질문입니다. 질문할 사람: { $askers }.
event-ruled = { $is_struck ->
    [true] 진행자가 { POSSESSIVE($seat) } { $number }번째 질문을 말만 바꾼 질문으로 판정했습니다. 승점은 없습니다.
   *[false] 진행자가 { POSSESSIVE($seat) } { $number }번째 질문을 유효로 판정했습니다.
}
event-scored = 승점: { $points }.
answered = { POSSESSIVE($seat) } 질문 "{ $question }"에 { $yes }명이 "예"라고 답했습니다.
answered-evenly = { POSSESSIVE($seat) } 질문 "{ $question }"에 { $yes }명이 "예"라고 답했습니다. 5 대 5입니다.
note = { $subject }에 대한 { POSSESSIVE($guest) } 대답: { $reply }.
note-withheld = { $subject }에 대한 { POSSESSIVE($guest) } 대답: 비밀.

objection-repeated-question = 이미 한 질문입니다.
objection-repeated-subject = { $value }에 대한 질문은 이미 했습니다.

view-points = 발표된 승점: { $points }.
view-table = { $seat }은(는) { POSSESSIVE($guest) } 테이블에 있습니다.
view-time = { $seat }은(는) { $time }번 더 물어볼 수 있습니다.
view-choice = ({ $number }) { $choice }
view-topic = { $subject }: { $questions }
view-fact = { $subject } { $reply }
view-life = { $guest }: { $facts }. 비밀로 하는 주제: { $private }.
view-question = { POSSESSIVE($seat) } 질문: { $question }

## Each subject's five replies and four questions. `lives.rs` says which replies mean yes, so keep each one's meaning.
## The site's catalogue for this game has the same two messages.

reply = { $subject ->
    [age] { $level ->
        [1] 20대
        [2] 30대
        [3] 40대
        [4] 50대
       *[5] 60대
    }
    [job] { $level ->
        [1] 학생
        [2] 교사
        [3] 사무원
        [4] 요리사
       *[5] 화가
    }
    [home] { $level ->
        [1] 도심 아파트
        [2] 도심 주택
        [3] 교외
        [4] 시골 마을
       *[5] 농장
    }
    [siblings] { $level ->
        [1] 없음
        [2] 1명
        [3] 2명
        [4] 3명
       *[5] 4명
    }
    [children] { $level ->
        [1] 없음
        [2] 1명
        [3] 2명
        [4] 3명
       *[5] 4명
    }
    [pets] { $level ->
        [1] 없음
        [2] 개
        [3] 고양이
        [4] 물고기
       *[5] 앵무새
    }
    [sleep] { $level ->
        [1] 10시 전
        [2] 11시 전
        [3] 12시 전
        [4] 1시 전
       *[5] 더 늦게
    }
    [coffee] { $level ->
        [1] 안 마심
        [2] 1잔
        [3] 2잔
        [4] 3잔
       *[5] 4잔
    }
    [sport] { $level ->
        [1] 안 함
        [2] 달리기
        [3] 수영
        [4] 축구
       *[5] 테니스
    }
    [travel] { $level ->
        [1] 없음
        [2] 한 번
        [3] 두 번
        [4] 매년
       *[5] 매달
    }
    [music] { $level ->
        [1] 안 함
        [2] 피아노
        [3] 기타
        [4] 바이올린
       *[5] 드럼
    }
    [cooking] { $level ->
        [1] 안 함
        [2] 매달
        [3] 매주
        [4] 거의 매일
       *[5] 매일
    }
    [commute] { $level ->
        [1] 도보
        [2] 자전거
        [3] 버스
        [4] 전철
       *[5] 자가용
    }
   *[reading] { $level ->
        [1] 안 읽음
        [2] 뉴스
        [3] 만화
        [4] 소설
       *[5] 역사
    }
}
question = { $subject ->
    [age] { $number ->
        [1] 30세 이상인가요?
        [2] 40세 이상인가요?
        [3] 50세 이상인가요?
       *[4] 30대나 40대인가요?
    }
    [job] { $number ->
        [1] 학교에서 하루를 보내나요?
        [2] 주로 책상에 앉아 일하거나 공부하나요?
        [3] 무언가를 만드는 직업인가요?
       *[4] 월급을 받나요?
    }
    [home] { $number ->
        [1] 아파트에 사나요?
        [2] 도심에 사나요?
        [3] 시골에 사나요?
       *[4] 교외나 시골 마을에 사나요?
    }
    [siblings] { $number ->
        [1] 외동인가요?
        [2] 형제자매가 딱 한 명 있나요?
        [3] 형제자매가 두 명 이상 있나요?
       *[4] 본인을 뺀 형제자매 수가 홀수인가요?
    }
    [children] { $number ->
        [1] 자녀가 있나요?
        [2] 자녀가 두 명 이상인가요?
        [3] 자녀가 한 명이나 두 명인가요?
       *[4] 자녀가 딱 한 명인가요?
    }
    [pets] { $number ->
        [1] 반려동물을 키우나요?
        [2] 개나 고양이처럼 털 있는 동물을 키우나요?
        [3] 개를 키우나요?
       *[4] 개가 아닌 반려동물을 키우나요?
    }
    [sleep] { $number ->
        [1] 10시 전에 자나요?
        [2] 11시 전에 자나요?
        [3] 자정 전에 자나요?
       *[4] 11시에서 1시 사이에 자나요?
    }
    [coffee] { $number ->
        [1] 커피를 마시나요?
        [2] 커피를 하루 두 잔 이상 마시나요?
        [3] 커피를 하루 세 잔 이상 마시나요?
       *[4] 커피를 하루 한두 잔 마시나요?
    }
    [sport] { $number ->
        [1] 운동을 하나요?
        [2] 구기 종목을 하나요?
        [3] 달리기나 수영을 하나요?
       *[4] 물 밖에서 하는 운동을 하나요?
    }
    [travel] { $number ->
        [1] 해외에 가 본 적이 있나요?
        [2] 해외에 두 번 이상 가 봤나요?
        [3] 해마다 해외에 가나요?
       *[4] 해외에 한두 번만 가 봤나요?
    }
    [music] { $number ->
        [1] 악기를 연주하나요?
        [2] 기타나 바이올린을 연주하나요?
        [3] 피아노나 기타를 연주하나요?
       *[4] 피아노가 아닌 악기를 연주하나요?
    }
    [cooking] { $number ->
        [1] 가끔이라도 요리를 하나요?
        [2] 일주일에 한 번 이상 요리하나요?
        [3] 요리하는 날이 안 하는 날보다 많나요?
       *[4] 매일 요리하나요?
    }
    [commute] { $number ->
        [1] 걷거나 자전거로 통근하나요?
        [2] 대중교통으로 통근하나요?
        [3] 자가용으로 통근하나요?
       *[4] 버스나 자가용으로 통근하나요?
    }
   *[reading] { $number ->
        [1] 취미로 글을 읽나요?
        [2] 주로 지어낸 이야기를 읽나요?
        [3] 주로 실제 사건을 다룬 글을 읽나요?
       *[4] 주로 만화나 소설, 역사책을 읽나요?
    }
}

word-yes = 예
word-no = 아니요
word-private = 비밀
word-table = 테이블
word-competitors = 참가자
word-age = 나이
word-job = 직업
word-home = 집
word-siblings = 형제자매
word-children = 자녀
word-pets = 반려동물
word-sleep = 취침
word-coffee = 커피
word-sport = 운동
word-travel = 여행
word-music = 음악
word-cooking = 요리
word-commute = 통근
word-reading = 독서

stock-question = { $number ->
    [1] 행복한가요?
    [2] 결혼했나요?
    [3] 키가 큰가요?
    [4] 배가 고픈가요?
    [5] 피곤한가요?
    [6] 운이 좋은가요?
    [7] 낯을 가리나요?
    [8] 정리를 잘하나요?
    [9] 참을성이 많은가요?
    [10] 시간을 잘 지키나요?
    [11] 용감한가요?
    [12] 알뜰한가요?
    [13] 호기심이 많은가요?
   *[14] 긴장되나요?
}

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $is_tie_break ->
        [true] { $winners }이(가) { $points }점으로 공동 선두가 된 뒤 연장전에서 이겼습니다.
       *[false] { $winners }이(가) 게스트를 5 대 5로 가른 질문이 { $points }개로 가장 많았습니다.
    }
reason =
    { $seat }은(는) 정확히 다섯 명이 “예”라고 답한 질문으로 { $points }점을 { $is_tie_break ->
        [true] 얻고 연장전에서 { $more }점을 더했
       *[false] 얻었
    }{ $is_condemned ->
        [true] 지만, 셋 중 우승자만 안전합니다
       *[false] 습니다
    }(질문별 “예”: { $counts }).

practice-1 = 게스트 중 정확히 다섯 명이 "예"라고 답하는 질문을 하면 득점합니다. 먼저 게스트를 알아보세요. 시우에게 나이를 물어보세요.
practice-2 = 물어볼 때마다 내 시간이 줄어듭니다. 다희에게도 물어보세요.
practice-3 = 시간이 끝났습니다. 만나 본 사람의 절반이 40세 이상이니, 열 명 모두에게 40세 이상인지 질문하세요.
practice-end = 정확히 다섯 명이 "예"라고 답했습니다. 주제는 한 번씩만 쓸 수 있으니 여러 주제를 알아 두세요.
