needs-https = 알림은 HTTPS로 접속한 사이트에서만 받을 수 있습니다.
unsupported = 이 브라우저는 알림을 지원하지 않습니다. iPhone에서는 Garnet을 홈 화면에 추가해 연 다음, 메뉴의 ‘다른 기기로 옮기기’에 있는 링크를 방 코드 칸에 붙여 넣으세요.
blocked = 알림이 차단되어 있습니다. 사이트 설정에서 허용해 주세요.

sound = 내 차례가 되면 소리로 알림
stop-notifying = 이 기기 알림 끄기
notify = 이 기기로 알림 받기
notify-note = 페이지를 보고 있지 않을 때 할 일이 생기거나, 긴 제한 시간이 끝나 갈 때 알려 드립니다.
discord = 디스코드
stop-posting = 디스코드 게시 중지
webhook = 웹후크 URL
connect = 연결
webhook-note = 결과와 진행자의 공지가 게시됩니다. URL은 채널 설정의 ‘연동’에 있습니다. 포럼 채널에는 이 방의 스레드가 따로 만들어집니다.
stop-mentioning = 멘션 그만 받기
user-id = 내 디스코드 사용자 ID
mention = 멘션 받기
mention-note = 긴 제한 시간이 끝나 갈 때만 멘션합니다. 개발자 모드를 켜면 프로필에 ‘사용자 ID 복사하기’가 나타납니다.

not-wanted = 지금은 할 일이 없습니다.
private = 비공개
since = 그동안 있었던 일
dismiss = 확인
you-play-live = { $time }에 실시간 매치가 있습니다. 시간이 되면 여기에서 체크인하세요.
others-play-live = 매치는 { $time }에 열립니다. 참석하지 않아도 됩니다.
other-news = 그 밖의 소식 ({ $n })
wanted =
    { $task ->
        [poll] 가능한 시각을 알려 주세요.
        [check-in] 체크인하세요.
        [orders] 행동을 예약하세요.
       *[other] 할 일이 있습니다.
    }
wanted-by =
    { $task ->
        [poll] { $deadline }까지 가능한 시각을 알려 주세요.
        [check-in] { $deadline }까지 체크인하세요.
        [orders] { $deadline }까지 행동을 예약하세요.
       *[other] { $deadline }까지 할 일이 있습니다.
    }
