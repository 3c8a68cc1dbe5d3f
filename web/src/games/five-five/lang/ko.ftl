meet = 만남
round = { $round }라운드
break = 휴식
subjects = 주제
used = 사용함
guests = 게스트
competitors = 참가자
points = { $points }점

meeting = 참가자들이 게스트를 만나고 있습니다.
tap-a-guest = 게스트를 눌러 { $subject }에 대해 물어보세요. { $left }번 남음
ask = 묻기
time-used = 시간을 모두 썼습니다.
crowded = { $guest }은(는) 찾아온 사람들을 번갈아 보며 웃기만 합니다.
chat = { $guest }과(와) 대화
leave = { POSSESSIVE($guest) } 테이블 떠나기
dealt = 게스트들의 { $subject } 설정

asking = 질문 { $number }/{ $total }: 정확히 다섯 명의 “예”를 노리세요.
tie-break = 연장전 질문
answering = 게스트들이 답하고 있습니다.
questions-about = { $subject }에 대한 질문
pose = 게스트에게 질문하기
subject-used = 이미 쓴 주제입니다. 다른 주제를 고르세요.
sealed = 제출한 질문: { $question }
own-words = 직접 써서 질문하기
your-question = 내 질문
bots-will-not-understand = 게스트 중 { $bots }명은 봇입니다. 봇은 알아듣지 못하므로 “아니요”로 답한 것으로 칩니다.
ask-this = 질문하기
asked = { $name }의 질문, 최신순
struck = { $question } (무효)

you-are-a-guest = 게스트로 참여합니다.
guest-instructions = 비밀 지침: 테이블에 참가자가 두 명 있으면 아무 말도 하지 말고, 어떤 부탁도 들어주지 마세요. 말하고 싶지 않은 것은 비밀로 해도 됩니다. 실제 자기 이야기로 답해도 되고, 아래 인물 설정대로 답해도 됩니다.
asks-about = { $seat }이(가) { $subject }에 대해 묻습니다
demur = 말하지 않기
answer = { $answer ->
    [yes] 예
    [no] 아니요
   *[private] 비밀
}
kept-private = 비밀

## The subjects. The game's catalogue in crates/games has the same replies and questions.

subject = { $subject ->
    [age] 나이
    [job] 직업
    [home] 집
    [siblings] 형제자매
    [children] 자녀
    [pets] 반려동물
    [sleep] 취침
    [coffee] 커피
    [sport] 운동
    [travel] 여행
    [music] 음악
    [cooking] 요리
    [commute] 통근
   *[reading] 독서
}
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
