piece = { $rival ->
    [true] 상대 말
   *[false] 플레이어 말
}
piece-in-room = { $piece }, { $room }번 방
room = { $room }번 방
lift = { $to }번 방으로 가는 엘리베이터
token = { YOU($seat, "내", POSSESSIVE($seat)) } { $points }점 토큰
choose-room = { $room }번 방 고르기

moved = { $steps ->
    [0] { $stop }번 방에 머물렀습니다.
   *[other] { $steps }칸 움직여 { $stop }번 방에 도착했습니다.
}
rode = { $steps }칸 움직여 { $stop }번 방에서 { $to }번 방으로 { $up ->
    [true] 올라갔습니다
   *[false] 내려갔습니다
}.
scored = { $seat }이(가) { $points }점을 얻었습니다.

points = { $points }점
choose = 방을 고르세요
wait = 기다리세요
place = { $room }번 방에 놓기
moves-next = 다음은 { $room }번 방의 { $piece } 차례입니다.
all-press = { $guests ->
    [true] 게스트까지 { $players }명 모두 누릅니다.
   *[false] { $players }명 모두 누릅니다.
}
stay = 정지
go = 한 칸 전진

how-to-place = 토큰을 놓으세요. 말이 그 방에 멈출 때마다 득점합니다.
