sparing = { $seat }이(가) 남은 생명의 징표를 줄 사람을 고릅니다.
picking = { $seat }이(가) 데스매치 상대를 지목합니다.
vote = 데스매치에 보낼 사람에게 투표하세요.
voting = { $hasGuests ->
    [true] 게스트를 포함한 우승자들이 탈락후보를 정합니다.
   *[false] 우승자들이 탈락후보를 정합니다.
}
garnets = 가넷 { $n }개
death-match = 데스매치
named = 데스매치 출전자
tally = 투표 결과
votes-for = { $seat } { $n }표:
exposed = 지목 가능
came-last = { $isTied ->
    [true] 공동 최하위
   *[false] 최하위
}
immune = 생명의 징표
won = 우승
spared = 징표 받음
tap-player = 플레이어를 고르세요
sealed = 비공개 제출: { $name }
confirm = { $step ->
    [spare] { $name }에게 징표 주기
    [nominate] { $name }에게 투표
   *[pick] { $name } 지목
}
