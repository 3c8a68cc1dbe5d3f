## Invitations

invitation-taken = { POSSESSIVE($name) } 초대가 수락되었습니다.
host-joined = { $host }이(가) 진행자가 되었습니다.

## Orders

dismissed = { $host }이(가) { $name }을(를) 진행자에서 해임했습니다.
announced = { POSSESSIVE($host) } 공지: { $text }
paused = { $host }이(가) 게임을 일시 정지했습니다.
resumed = { $host }이(가) 게임을 재개했습니다.
muted = { $host }이(가) { POSSESSIVE($name) } 채팅을 금지했습니다.
unmuted = { $host }이(가) { POSSESSIVE($name) } 채팅 금지를 풀었습니다.
seat-to-bot = { $host }이(가) { POSSESSIVE($name) } 자리를 봇에게 넘겼습니다.
seat-to-person = { $host }이(가) { POSSESSIVE($name) } 자리를 다른 사람에게 넘겼습니다.
removed = { $host }이(가) { $name }을(를) 게임에서 제외했습니다.
secrets-shown = 이제 { $host }이(가) 비밀을 볼 수 있습니다.
secrets-hidden = 이제 { $host }은(는) 비밀을 보지 않습니다.

## Corrections. $reason is what the host typed, or else "reversal".

garnets-given = { $host }이(가) { $name }에게 가넷 { $garnets }개를 주었습니다. 사유: { $reason }
garnets-taken = { $host }이(가) { POSSESSIVE($name) } 가넷 { $garnets }개를 회수했습니다. 사유: { $reason }
result-corrected = { $host }이(가) { $game } 결과를 정정했습니다. 사유: { $reason }
reversal = “{ $reason }” 정정 취소
