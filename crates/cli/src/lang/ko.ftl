play-greeting = 행동을 입력하세요. help, rules, exit도 입력할 수 있습니다.
play-talk = 대화하려면 "@이름"이나 "say" 뒤에 할 말을 입력하세요.
play-confirm = 이렇게 이해했습니다: “{ $words }” 확정하려면 입력하세요: { $typed }
play-unheard = 지금은 그곳에서 말할 수 없습니다.
play-too-late = 늦었습니다. 제한 시간이 끝났습니다.
play-clock = {"  "}남은 시간은 { $left }입니다.

script-fault = { $file }, { $line }번째 줄: { $cause }
line-refused = ! { $line }번째 줄이 거부되었습니다. { $reason }
private-line = {"  "}(비공개) { $text }
garnets = 가넷: { $held }.
garnets-of-seat = { $seat } { $garnets }개
match-over = 매치가 끝났습니다.
match-goes-on = 매치가 진행 중입니다.
match-waits = 매치가 진행 중이며, { $awaited }을(를) 기다리고 있습니다.
