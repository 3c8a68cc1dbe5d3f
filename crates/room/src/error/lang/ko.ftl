## Any request

room-error-unknown-token = 이 방에는 이 토큰에 해당하는 자리가 없습니다.
room-error-needs-seat = 자리가 있어야 할 수 있습니다.
room-error-needs-host = 진행자만 할 수 있습니다.
room-error-needs-owner = 방장이나 진행자만 할 수 있습니다.
room-error-bad-request-id = id는 1~{ $most }바이트여야 합니다.
room-error-bad-discord-id = 디스코드 사용자 ID는 17~20자리 숫자입니다. 사용자 이름과는 다릅니다.
room-error-unknown-portrait = 그런 얼굴은 없습니다. 다음 중에서 고르세요: { $known }.
room-error-portrait-taken = 방의 다른 사람이 이미 쓰고 있는 얼굴입니다.
room-error-not-started = 매치가 아직 시작되지 않았습니다.
room-error-already-started = 매치가 이미 시작되었습니다.
room-error-finished = 매치가 끝났습니다.
room-error-nothing-to-report = 시작 전에는 기록이 없습니다.
room-error-no-season-file = 이 방에는 별도의 시즌 파일이 없습니다.
room-error-lost-race = 양쪽의 연결 지연을 감안해도 { $winner }이(가) { $margin } 더 빨랐습니다. { $cause }
room-error-in-cast-list = { $line }번째 줄: { $cause }
room-error-stored-inputs-missing = 저장된 행동 일부가 없습니다.
room-error-stored-input-refused = 저장된 행동이 이제는 규칙에 맞지 않습니다: { $number }번째 입력.

## Moves

move-error-paused = 진행자가 게임을 일시 정지했습니다.
move-error-not-begun = 모두가 "begin"을 보내면 매치가 시작됩니다.
move-error-put-off = 매치가 { $until }까지 연기되었습니다.
move-error-late = 너무 늦었습니다. 매치가 이미 다음으로 넘어갔습니다.
move-error-too-many-moves = 한 매치에서 행동은 한 사람당 { $most }번까지 할 수 있습니다.

## Chat

chat-error-bad-length = 메시지는 1~{ $most }자여야 합니다.
chat-error-too-many-lines = 한 방에서 메시지는 한 사람당 { $most }개까지 보낼 수 있습니다.
chat-error-muted = 진행자가 채팅을 금지했습니다. 진행자에게는 메시지를 보낼 수 있습니다.
chat-error-no-acts-there = 이런 말은 한 사람에게, 또는 전체 채팅이나 연합 방, 인터뷰에서만 할 수 있습니다.
chat-error-not-talk = 지금 할 수 있는 거래나 말, 선물이 아닙니다.
chat-error-channel-closed = 지금은 그곳에서 말할 수 없습니다.
chat-error-whisper-in-lobby = 비밀 대화방은 매치가 시작되면 열립니다.
chat-error-whisper-to-nobody = 비밀 대화방에는 상대가 있어야 합니다.
chat-error-no-shared-channel = 지금은 이 사람들이 함께 대화할 수 없습니다.

## The coach

coach-error-not-practice = 힌트는 봇과 연습할 때만 받을 수 있습니다.
coach-error-not-under-way = 진행 중인 매치가 아닙니다.
coach-error-no-advice = 지금은 지니어스 봇도 할 행동이 없습니다.
coach-error-rules-changed = 이 매치 이후 규칙이 바뀌어 코치가 분석할 수 없습니다.
coach-error-unknown-player = 이 매치에는 그런 이름의 플레이어가 없습니다.

## The lobby

lobby-error-too-late-to-join = 매치가 이미 시작되었습니다. 관전은 할 수 있습니다.
lobby-error-full = 빈자리가 없습니다.
lobby-error-too-many-seats = 이 게임은 최대 { $most }명까지 할 수 있습니다.
lobby-error-game-too-small = { $game }은(는) { $people }명이 하기에는 자리가 부족합니다.
lobby-error-too-few-players = { $missing }명을 더 기다리고 있습니다.
lobby-error-rematch-before-the-end = 이 매치를 먼저 끝내세요.
lobby-error-secret-without-host = "{ $option }" 설정은 비밀을 미리 정하므로 진행자가 없는 방에서는 쓸 수 없습니다.
lobby-error-secret-with-playing-host = 비밀을 미리 정해 두었으므로 진행자는 플레이할 수 없습니다.
lobby-error-needs-host-without-seat = 직접 만든 게임이나 실물 징표를 쓰려면 플레이하지 않는 진행자가 있어야 합니다.
lobby-error-still-setting-up = 진행자가 아직 준비하고 있습니다.

## A host's orders

host-error-would-see-secrets = 다른 플레이어의 비밀이 드러나므로 플레이하는 진행자는 할 수 없습니다.
host-error-extension-too-long = 한 번에 { $most }시간까지만 늘릴 수 있습니다.
host-error-too-many-hosts = 진행자는 한 방에 { $most }명까지 둘 수 있습니다.
host-error-cannot-dismiss = 자신보다 나중에 들어온 진행자만 해임할 수 있습니다.
host-error-invitation-spent = 이미 사용했거나 취소된 초대입니다. 진행자에게 새 초대를 요청하세요.
host-error-already-in-room = 이 브라우저는 이미 방에 들어와 있습니다. 링크는 초대받은 사람의 기기에서 여세요.
host-error-bad-reason = 사유를 적으세요. { $cause }
host-error-too-many-corrections = 정정은 한 방에서 { $most }번까지 할 수 있습니다.
host-error-empty-correction = 정정하려면 가넷을 1개 이상 옮겨야 합니다.
host-error-garnets-in-play = 이 가넷은 매치가 끝난 뒤에 회수하세요.
host-error-result-stands = 다음 매치가 시작되어 그 결과는 바꿀 수 없습니다.
host-error-nothing-to-reverse = 되돌릴 정정이 없습니다.
host-error-garnets-spent = 그 정정으로 { $name }에게 가넷 { $given }개를 주었지만 지금은 { $held }개뿐입니다. 이후의 정정부터 되돌리세요.
host-error-corrected-again = 그 결과는 다시 정정되었습니다. 나중의 정정부터 되돌리세요.
host-error-nothing-to-export = 시작 전에는 내보낼 것이 없습니다.
host-error-export-while-playing = 파일에 비밀이 담기므로 플레이하는 진행자는 끝난 뒤에만 내보낼 수 있습니다.

## Importing a room. A "damaged-part" or a "size-limit" is a noun for the sentences before it.

import-error-unreadable = Garnet에서 내보낸 파일이 아니거나 손상된 파일입니다.
import-error-newer-version = 더 높은 버전의 Garnet에서 만든 파일입니다. 열려면 이 서버를 업그레이드하세요.
import-error-wrong-digest = 내보낸 뒤에 수정된 파일입니다. Garnet이 만든 파일을 그대로 가져오세요.
import-error-damaged = 수정되었거나 손상된 파일입니다. { $part } 부분이 올바르지 않습니다.
import-error-file-too-large = 내보낸 방은 압축을 풀었을 때 { $gib }GiB 이하여야 합니다.
import-error-value-too-large = 내보낸 방의 장면, 체크포인트, 기보는 각각 { $mib }MiB, 값 { $values }개 이하여야 합니다.
import-error-over-limit = 내보낸 방의 { $part }은(는) { $mib }MiB 이하여야 합니다.
import-error-too-many-inputs = 내보낸 방의 행동과 대기는 { $most }개 이하여야 합니다.
import-error-too-many-segments = 내보낸 방의 체크포인트는 { $most }개 이하여야 합니다.
import-error-too-many-lines = 내보낸 방의 채팅은 { $most }줄 이하여야 합니다.
damaged-part-setup = 설정
damaged-part-cast = 참가자 명단
damaged-part-hosts = 진행자
damaged-part-corrections = 정정
damaged-part-moves = 행동
damaged-part-input = { $value }번째 입력
damaged-part-checkpoint = 체크포인트
damaged-part-events = 진행 기록
damaged-part-chat = 채팅
damaged-part-result = 결과
damaged-part-ledger = 가넷 장부
damaged-part-replay = 다시 보기
size-limit-play = 행동과 진행 기록
size-limit-archive = 최종 기록
size-limit-replay = 다시 보기

## Ladders and strangers
lobby-error-no-ladder = 도장 깨기는 진행자가 없는 데스매치에서만 할 수 있습니다.
lobby-error-no-such-rung = 도장 깨기는 1단계부터 { $rungs }단계까지 있습니다.
lobby-error-not-for-pairing = 상대 찾기는 둘이서 하는 데스매치에서만 쓸 수 있습니다.
lobby-error-not-open-to-you = 이 방에는 참가할 수 없습니다.
room-error-not-another-person = 이 방에 있는 다른 사람을 고르세요.
room-error-cannot-remove-rival = 대결이 시작된 뒤에는 대결 중인 사람을 내보낼 수 없습니다. 대화 숨기기는 할 수 있습니다.
room-error-block-with-hosts = 진행자가 있는 방에서는 가명을 쓸 수 있어 차단할 수 없습니다. 대화를 숨기거나 진행자에게 알리세요.

lobby-error-no-rematch = 상대와 재대결할 수 없습니다.
