## Requests that are well formed. The words "column" and "skip" are typed as they are.

server-refusal-spectator = 관전자는 보기만 할 수 있습니다.
server-refusal-bad-new-token = 새 토큰은 무작위 16진수 64자리여야 합니다.
server-refusal-unknown-push-service = 이 서버는 해당 브라우저의 푸시 서비스로 알림을 보내지 않습니다.
server-refusal-bad-push-keys = 올바른 푸시 구독 키가 아닙니다.
server-refusal-push-not-encrypted = 푸시를 암호화할 수 없습니다: { $value }.
server-refusal-bad-webhook = 디스코드 웹후크 주소는 https://discord.com/api/webhooks/ID/TOKEN 형식입니다.
server-refusal-bad-post = 게시 요청이 올바르지 않습니다: { $value }.
server-refusal-column-without-skip = column과 skip을 함께 지정하세요. 모든 줄이 사람이면 skip을 비워 두세요.
server-refusal-bad-skipped-line = skip에 줄 번호가 아닌 값이 있습니다: { $typed }.
server-refusal-not-text = { $line }번째 줄이 UTF-8 텍스트가 아닙니다. 파일을 UTF-8이나 "CSV UTF-8"로 저장하세요.
server-refusal-imported-match-too-large = 내보낸 방의 매치 하나는 압축했을 때 { $mib }MiB 이하여야 합니다.
server-refusal-imported-room-too-large = 가져온 방이 디스크에서 차지하는 용량은 파일 크기의 { $growth }배에 { $mib }MiB를 더한 값 이하여야 합니다.

## Any request. Each $cause is in English, from a library.

no-room = 그 코드의 방이 없습니다.
unavailable = 서버에서 저장하거나 불러오지 못했습니다. 다시 시도하세요.
stopping = 서버가 종료되고 있습니다. 서버가 다시 켜지면 게임이 이어집니다.
disk-full = 서버의 디스크가 가득 차서 처리하지 못했습니다. 공간이 생길 때까지 시간은 흐르지 않습니다.
request-unreadable = 요청을 읽을 수 없습니다: { $cause }
unknown-host = 이 서버는 그 이름으로 접속할 수 없습니다. 이름을 추가하려면 --origin 옵션으로 서버를 시작하세요.
foreign-origin = 다른 사이트의 페이지에서 보낸 요청은 받지 않습니다.
too-many-requests = 너무 빠릅니다. 요청은 1초에 { $most }번까지 보낼 수 있습니다.
too-many-changes = 너무 빠릅니다. 변경은 1초에 { $most }번까지 할 수 있습니다.
nothing-here = 이 주소에는 아무것도 없습니다.

## Sockets. A "hello" is typed as it is.

no-hello = 먼저 hello를 보내세요.
second-hello = hello는 이미 보냈습니다.
frame-not-text = JSON은 텍스트로 보내세요.
frame-unreadable = 읽을 수 없습니다: { $cause }.
frame-unknown = 이 API의 메시지가 아닙니다: { $cause }.
frame-too-long = 메시지는 { $most }바이트 이하여야 합니다.
too-many-messages = 너무 빠릅니다. 메시지는 1초에 { $most }개까지 보낼 수 있습니다.

## Space
no-space-for-room = 이 서버에는 새 방을 열 공간이 없습니다. 이미 있는 방은 계속 이용할 수 있습니다.
room-too-large = 서버의 공간이 부족해, { $mb } MB가 넘는 방은 공간이 생길 때까지 기다려야 합니다.

## Players
signed-out = 이 기기에 연결된 프로필이 없습니다.
