## Calendars

calendar-error-unknown-zone = { $zone } 시간대는 없습니다. Asia/Seoul처럼 적으세요.
calendar-error-bad-time = 올바른 시각이 아닙니다: { $time }. 21:00처럼 적으세요.
calendar-error-closings-too-near = 두 마감 사이는 { $hours }시간 이상이어야 합니다.
calendar-error-wrong-number-of-closings = 마감은 하루에 한 번이나 두 번으로 정하세요.
date = { $month }월 { $day }일 { $weekday ->
    [1] 월요일
    [2] 화요일
    [3] 수요일
    [4] 목요일
    [5] 금요일
    [6] 토요일
   *[7] 일요일
} { $time } ({ $zone })
date-out-of-range = 9999년 이후의 어느 날 ({ $zone })
date-booked = 매치가 { $date }에 열립니다.
date-extended = 진행자가 { $date }까지 시간을 늘렸습니다.
date-put-off = 진행이 중단되었던 탓에 { $date }까지 연기되었습니다.

## Chat and the feed

channel-hall = 전체
channel-confessional = 인터뷰
channel-host = 진행자
channel-private = 비밀 대화
speaker-host = 진행자: { $host }
shown-once = 한 번만 공개된 내용입니다.

## The room's notices

secrets-fixed = 원래는 운에 맡기는 것을 진행자가 미리 정했습니다: { $options }.
seat-moved = { POSSESSIVE($name) } 자리가 다른 기기로 옮겨졌습니다.
host-moved = { $host }이(가) 다른 기기에서 진행합니다.
room-exported = { $host }이(가) 비밀을 포함한 게임 전체를 파일로 내보냈습니다.
room-imported = { $host }이(가) 파일에서 이 방을 가져왔습니다. 파일에는 비밀도 담겨 있습니다.

channel-alliance = 연합

link-reissued = 서버 운영자가 { POSSESSIVE($name) } 새 링크를 만들었습니다. 이전 링크는 더 이상 쓸 수 없습니다.

## What a chat app shows for a link
preview-invitation = { $game } 한판 함께해요
preview-playing = 진행 중: { $game }
preview-result = { $game } 우승: { $winners }

## Leaving a match that is under way
removed-by-owner = { $owner }이(가) { $name }을(를) 내보냈습니다. 봇이 그 자리를 맡습니다.
left-for-good = { $name }이(가) 떠났습니다. 봇이 그 자리를 맡습니다.
