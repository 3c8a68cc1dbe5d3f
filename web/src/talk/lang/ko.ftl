## Badge

badge = { $what } { $amount }건
unread = 안 읽은 메시지 { $amount }개
unread-with-mention = 안 읽은 메시지 { $amount }개, 나를 언급함

## Chat

rooms = 대화방
new-room = + 비밀 대화방
members = 참여자
open-room = 대화방 열기
pick-members = 참여자를 고르세요
chat = 채팅
empty-confessional = 속마음을 털어놓으세요. 시즌 중에는 어떤 플레이어도 볼 수 없고, 시즌이 끝나면 모두에게 공개됩니다.
empty-host = 규칙이 궁금하면 { $hosts }에게 비공개로 물어보세요.
empty-private = 다른 사람은 이 대화방이 있는지도 알 수 없습니다.
empty-chat = 아직 대화가 없습니다.
earlier-messages = 이전 메시지
say-in-hall = 메시지 입력
say-to = { $names }에게만
say-to-host = 진행자에게만
say-in = { $place }에서 말하기
cannot-talk = 지금은 여기서 대화할 수 없습니다.
host-cannot-talk = 진행자는 공지로 말합니다.
spectator-cannot-talk = 관전자는 플레이어와 대화할 수 없습니다.

## ChatForm

mention = 언급하기
message = 메시지
send = 전송

## Feed

feed = 소식
empty-feed = 아직 소식이 없습니다.
earlier-news = 이전 소식
deal = 거래
private = 비공개

## ticker

the-room = 알림
