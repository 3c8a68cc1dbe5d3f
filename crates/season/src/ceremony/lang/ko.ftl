variant-standard = 기본

move-spare = { $first }에게 생명의 징표 주기
move-spare-help = 단독 우승자가 한 명에게 생명의 징표를 더 줍니다.
move-nominate = 탈락후보로 { $first }에게 투표하기
move-nominate-help = 우승자가 데스매치에 보낼 사람에게 투표합니다.
move-pick = 데스매치 상대로 { $first }을(를) 지목하기
move-pick-help = 데스매치 상대를 지목합니다.

event-immune = 생명의 징표: { $seats }.
event-spared = { $by }이(가) { $seat }에게 생명의 징표를 주었습니다.
event-voted = { $by }이(가) { $seat }에게 투표했습니다.
event-level = 모두 동점이므로, 가넷이 가장 많은 { $seat }이(가) 데스매치를 면하고 탈락후보를 정합니다.
named-by-rule = 메인매치 규칙에 따라 { $seats }이(가) 데스매치에 나갑니다.
named-as-last = 최하위인 { $seats }이(가) 데스매치에 나갑니다.
named-by-vote = 투표 결과 { $seats }이(가) 데스매치에 나갑니다.
named-after-tied-vote = 표가 같아 추첨한 결과 { $seats }이(가) 데스매치에 나갑니다.
named-by-lot = 탈락후보를 정할 우승자가 없어 추첨한 결과 { $seats }이(가) 데스매치에 나갑니다.
named-by-pick = { $by }이(가) { $seats }을(를) 데스매치 상대로 지목했습니다.
named-without-choice = 다른 후보가 없어 { $seats }이(가) 데스매치에 나갑니다.

view = 생명의 징표: { $immune }. 지목 가능: { $exposed }. 데스매치 출전: { $named }.
