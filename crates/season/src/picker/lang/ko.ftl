move-propose = { $first }번 게임 제안하기
move-propose-help = 게임 선택에서 번호로 게임을 제안합니다. 상대와 같은 게임을 제안하면 합의가 됩니다.
move-ban = { $first }번 게임 제외하기
move-ban-help = 게임 하나를 추첨에서 제외합니다.
move-pass = 패스하기
move-pass-help = 제안이나 제외를 하지 않고 넘깁니다.

event-proposed = { $seat }이(가) { $game }을(를) 제안했습니다.
event-agreed = { $seat }이(가) { $game }에 동의했습니다.
event-passed = { $seat }이(가) 패스했습니다.
event-disagreed = 합의하지 못했으므로, 각자 게임을 { $bans }개까지 제외할 수 있습니다.
event-banned = { $seat }이(가) { $game }을(를) 제외했습니다.
event-drawn = { $among ->
    [1] 남은 게임은 { $game }뿐입니다.
   *[other] 남은 { $among }개 중에서 { $game }이(가) 뽑혔습니다.
}

view-game = { $number }. { $game }
view-banned-game = { $number }. { $game } ({ $seat }이(가) 제외)
view-replay = { $number }. { $game } (다시 하기)
view-replays-left = 남은 다시 하기: { $replays }번.
