option-wins = 이겨야 하는 라운드 수입니다.
option-letter-time = 처음 네 글자가 하나씩 공개되는 간격입니다. 나머지는 그 절반 간격으로 공개됩니다.
option-round-cap = 최대 라운드 수입니다. 기본값은 필요한 승수의 두 배에 1을 더한 수입니다.
option-sentences = 진행자가 직접 내는 영어 문장입니다. 순서대로 빗금(/)으로 구분합니다.
option-noises = A부터 Z까지에 대응하는 소리입니다. 모든 라운드에 쓰입니다.

move-answer-help = 문장을 영어로 답합니다. 틀리면 다음 글자가 나올 때까지 기다려야 합니다.
move-answer = { $first }(이)라고 답하기
move-pass-help = 다음 글자를 요청합니다. 상대도 요청하면 바로 공개되며, 요청한 뒤에도 답할 수 있습니다.
move-pass = 다음 글자 요청하기

sentence-unfit = { $sentence }: 문장은 숫자 없이 A부터 Z까지의 알파벳 { $fewest }~{ $most }자로 써야 합니다.

event-posed = { $round }라운드: { $noises }
event-shown = { $place }번째 글자는 { $letter }입니다. 즉, { $noise } 소리는 { $letter }입니다.
event-passed = { $seat }이(가) 다음 글자를 요청했습니다.
event-tried = { POSSESSIVE($seat) } 답: “{ $answer }”
event-wrong = { $seat }이(가) 틀렸습니다. 다음 글자가 나올 때까지 기다려야 합니다.
round-won = { $seat }이(가) 맞혔습니다: “{ $sentence }”
round-void = 모든 글자가 공개되어 이번 라운드는 무효입니다: “{ $sentence }”

objection-locked-out = 오답을 냈으므로 다음 글자가 나올 때까지 기다려야 합니다.

view-points = 승점: { $points }.
view-known = 지금까지: { $letters }
view-locked = 답변 불가: { $seats }.
view-sentence = 정답 문장: “{ $sentence }”

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner }이(가) 먼저 문장 { $points }개를 해독했습니다.
reason = { $seat }은(는) 문장 { $rounds }개 중 { $points }개를 먼저 해독했습니다.

practice-1 = 소리 하나가 영어 문장의 알파벳 하나입니다. 보라가 다음 글자를 요청했습니다. 나도 요청하면 바로 공개됩니다.
practice-2 = 공개된 글자는 같은 소리가 있는 자리를 모두 채웁니다. 한 글자 더 요청하세요.
practice-3 = 남은 소리는 하나뿐입니다. 문장 전체를 먼저 맞히세요. 답은 GOOD DOG입니다.
practice-end = 실제 문장은 더 기니 풀이판에 글자를 넣어 보세요. 틀리면 다음 글자가 나올 때까지 기다려야 합니다.
