too-many-large-rooms = 서버에 큰 방이 너무 많이 열려 있습니다. 잠시 후 다시 시도하세요.
damaged = 저장된 내용이 손상되었습니다.
cannot-open = 이 방을 열 수 없습니다. { $why }
halted = Garnet의 오류로 이 매치가 멈췄습니다. 그전까지의 행동은 모두 저장되었으며, 서버를 다시 시작하면 매치가 다시 열립니다. 서버 운영자에게 알려 주세요.
deleted = 진행자나 서버 운영자가 이 방을 삭제했습니다.
too-many-connections = 이 방은 같은 방식으로 이미 { $most }곳에서 열려 있습니다.
