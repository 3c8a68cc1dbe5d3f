## Badge

badge = { $what } { $amount }건
unread = 안 읽은 메시지 { $amount }개
unread-in-brief = 안 읽음 { $amount }
mentioned = 나를 언급함
unread-with-mention = 안 읽은 메시지 { $amount }개, 나를 언급함

## Feed

feed = 소식
empty-feed = 아직 소식이 없습니다.
earlier-news = 이전 소식
deal = 거래
private = 비공개

## Ticker

just-said = 방금 나온 말
to-conversation = 대화 보기
speaker =
    { $kind ->
        [hall] { $from }:
        [private] { $from }의 귓속말:
       *[other] { $from } · { $place }:
    }
matter =
    { $kind ->
        [alliance] { $name }의 연합 제안
        [plan] { $name }의 작전 제안
        [due] { $name }에게 한 약속:
       *[offer] { $name }의 거래 제안
    }
answer =
    { $kind ->
        [due] 열기
       *[other] 답하기
    }
