variant-aired = 방송 버전
option-red = 빨강 팀에 들어갈 플레이어의 이름입니다. 정하지 않으면 팀을 추첨합니다.
option-beans = 각자 받는 콩의 수입니다. 인원이 적은 팀은 합계가 같아지도록 더 받습니다.
option-wins = 이기는 데 필요한 승점입니다.
option-round-time = 한 라운드의 길이입니다.
option-round-cap = 이 라운드까지 치르면 승점이 높은 팀이 이깁니다.
fault-red = 플레이어의 절반을 적으세요.

word-red = 빨강
word-blue = 파랑
word-red-team = 빨강 팀
word-blue-team = 파랑 팀
move-beans = { $first ->
    [any] 콩
   *[other] 콩 { $first }개
} 넣기
move-beans-help = 내 콩을 이만큼 병에 넣습니다. 0개도 됩니다.
fact-left = 콩이 { $first }개 남았습니다
fact-left-help = 콩이 이만큼 남았습니다.
fact-sealed = 이번에 콩을 { $first }개 넣습니다
fact-sealed-help = 이번 라운드에 이만큼을 비공개로 제출했습니다.
plan-name = 똑같이 내기
plan-pitch = ‘모두 같은 수의 콩을 넉넉히 넣어서 연달아 이겨요. 아무도 빼지 않으면 남는 콩도 같으니 함께 우승해요.’

event-teams = 빨강 팀: { $red }. 파랑 팀: { $blue }.
round-to-red = 빨강 팀이 이번 라운드에서 이겼습니다. 파랑 팀은 콩 { $beans }개를 넣었습니다.
round-to-blue = 파랑 팀이 이번 라운드에서 이겼습니다. 빨강 팀은 콩 { $beans }개를 넣었습니다.
round-tied = 두 팀 모두 콩 { $beans }개를 넣어 비겼습니다.
event-won = { $team } 팀이 승리했습니다.

view-team = { $team } 팀({ $members }): 승점 { $points }점.
view-locker = { $seat }의 콩은 { $beans }개입니다.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $team } 팀이 { $rounds } 대 { $other }(으)로 이겼고, 그 팀에서 { $winners }이(가) 콩을 가장 많이 남겼습니다.
cause-ahead = 콩이나 라운드가 다했을 때 { $team } 팀이 앞서 있었고, 그 팀에서 { $winners }이(가) 콩을 가장 많이 남겼습니다.
cause-more-beans = 동점으로 끝나 콩이 더 많이 남은 { $team } 팀이 이겼고, 그 팀에서 { $winners }이(가) 콩을 가장 많이 남겼습니다.
cause-lot = 승점도 남은 콩도 같아 추첨으로 { $team } 팀이 이겼고, 그 팀에서 { $winners }이(가) 콩을 가장 많이 남겼습니다.
reason =
    { $seat }은(는) { $place ->
        [first] 이긴 { $team } 팀에서 가장 많은
        [won] 이긴 { $team } 팀에서
        [lost] 진 { $team } 팀에서
       *[last] 진 { $team } 팀에서 가장 적은
    } 콩 { $kept }개를 남겼습니다(처음 { $allotted }개).

practice-1 = 나와 보라가 한 팀입니다. 병에 콩을 더 많이 넣은 팀이 승점을 얻습니다. 3개를 넣으세요.
practice-2 = 우리 팀이 승점을 얻었습니다. 하지만 우승자는 팀에서 콩을 가장 많이 남긴 사람이고, 내가 넣은 수는 아무도 모릅니다. 0개를 넣으세요.
practice-end = 보라의 콩으로 승점을 얻고 내 콩은 아꼈습니다. 하지만 둘 다 아끼면 팀이 집니다.
