no-token = 자리의 토큰을 "Authorization: Bearer TOKEN" 형식으로 보내세요.
needs-room-key = 이 서버에서 방을 만들려면 서버의 키가 필요합니다.
address-busy = 이 주소에서 보낸 요청이 너무 많이 처리 중입니다. 잠시 후 다시 시도하세요.
files-busy = 이 주소에서 보낸 다른 파일을 처리하고 있습니다. 잠시 후 다시 시도하세요.
room-busy = 방이 혼잡합니다. 잠시 후 다시 시도하세요.
export-would-not-import = 이 방의 파일은 다시 가져올 수 없어서 내보내지 않았습니다. 방은 서버 백업에 들어 있습니다. { $reason }
file-cut-off = 파일이 끝까지 전송되지 않았습니다: { $cause }.
file-too-large = 내보낸 방은 { $mib }MiB 이하여야 합니다.
coach-busy = 코치가 바쁩니다. 잠시 후 다시 시도하세요.
no-such-season = 일정이 정해진 시즌 중에 그런 id는 없습니다.
no-finished-match = 그 코드로 끝난 매치가 없습니다.
no-such-game = 이 방에는 그런 게임이 없습니다.
no-practice-round = 시즌에는 연습 라운드가 없습니다. 시즌의 각 게임에서 해 볼 수 있습니다.
no-demonstration = 시즌에는 시범 경기가 없습니다. 시즌의 각 게임에서 볼 수 있습니다.

## Daily quotas
too-many-rooms = 한 주소에서는 하루에 방을 { $most }개까지 열 수 있습니다. 몇 분 뒤에 다시 시도하세요.
too-much-imported = 한 주소에서는 하루에 { $mib } MiB까지 가져올 수 있습니다. 나중에 다시 시도하세요.

too-many-players = 한 주소에서는 플레이어를 하루에 { $most }명까지 만들 수 있습니다. 몇 분 뒤에 다시 시도하세요.

## Players
needs-player-header = 플레이어 쿠키를 받으려면 "Garnet-Player: 1" 헤더를 보내세요.
sign-in-refused = 쓸 수 없는 코드나 링크입니다. 코드는 10분 동안 한 번만 쓸 수 있고, 복구 링크를 새로 만들면 이전 링크는 쓸 수 없습니다.
no-such-device = 그런 기기가 없습니다.
not-your-place = 그 방에는 내 자리가 없습니다.
too-many-blocks = 차단은 { $most }명까지 할 수 있습니다. 먼저 다른 사람의 차단을 풀어 주세요.
no-shared-career = 비공개이거나 삭제된 전적입니다.
no-such-puzzle = 그날의 퍼즐은 아직 나오지 않았습니다. 퍼즐은 한국 시간으로 오전 9시에 나옵니다.

another-players-place = 다른 플레이어의 자리입니다. 넘겨받으려면 먼저 자리를 옮겨야 합니다.
cannot-combine = 이 기기의 프로필에는 다른 기기나 복구 링크가 연결되어 있습니다. 두 프로필을 합치려면 이 기기에서 코드를 만들어 다른 기기에 입력하세요.
only-host = { $code } 방의 유일한 진행자이고, 그 방에는 다른 사람이 있습니다. 먼저 다른 진행자를 초대하거나 방을 삭제하세요.
