## NextGame

next-game = 다 같이 다른 게임 하기
needs-more = { $n }명 더 필요

## Ranking

last = { $isJoint ->
    [true] 공동 최하위
   *[false] 최하위
}
place = { $isJoint ->
    [true] 공동 { $place }위
   *[false] { $place }위
}
immune = 생명의 징표
payment = { $reason } 가넷 { $sign }{ $n }

## Result

ending-capped = 매치가 정해진 한도에 도달했습니다.
ending-lot = 끝까지 동점이어서 추첨으로 정했습니다.
ending-resigned = 기권으로 끝났습니다.
ending-ruled = 진행자가 결과를 정했습니다.
ending-absent = { WHO($seats) ->
    [nobody] 불참으로 몰수 처리되었습니다.
   *[one] { $seats }이(가) 불참해 몰수패했습니다.
}
ending-forfeit = 세 번 연속 행동하지 않아 몰수패로 끝났습니다.
nobody-wins = 승자 없음
wins = { WHO($seats) ->
    [you] 승리했습니다
    [many] { $seats } 공동{"\u00A0"}우승
   *[one] { $seats } 승리
}
all-tie = 전원 무승부
joint-winners = { $n }명 공동 우승
among-winners = 나도 우승했습니다.
came-joint-last = 내 순위: 공동 최하위
came-last = 내 순위: 최하위
came = 내 순위: { $of }명 중 { $sharing ->
    [1] { $place }위
   *[other] 공동 { $place }위
}
result = 결과
eliminated = { $seat }이(가) 탈락했습니다.
tally = 누적 승수
next-match-waiting = 다음 매치가 기다리고 있습니다.
join-next = 다음 매치 참가
rematch = 재대결
watch-next = 다음 매치 관전
replay = 다시 보기
all-games = 전체 게임
another-game = 다른 게임
download-script = 기보 내려받기
script = 기보

## Replay

step-of = 장면 { $at } / { $of }
pause = 일시 정지
play = 재생
back-to-result = 결과로 돌아가기
back = 뒤로
previous-step = 이전 장면
step = 장면
next-step = 다음 장면
chapters = 매치로 이동
opening = 오프닝
ask-coach = 코치에게 묻기
coach-other = { $name } 플레이 분석

story = 시즌 이야기

not-ranked = { $seats }은(는) 참가자가 아니어서 순위에 들지 않습니다.
