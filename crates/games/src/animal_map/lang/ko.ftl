option-length = 각자 맞혀야 하는 알파벳의 수입니다.
option-pair-time = 짝을 하나 알려 준 뒤 화면에 남겨 두는 시간입니다.
option-turn-cap = 각자 이 턴 수를 마치면 더 앞선 쪽이 승리합니다.
option-animals = A부터 P까지의 동물입니다.
option-letters = 선 플레이어의 알파벳을 적고, 이어서 후 플레이어의 것을 적습니다.
bad-letters = 두 플레이어의 알파벳을 빠짐없이 적으세요.

move-next = 다음으로 넘기기
move-next-help = 짝을 알려 주는 동안, 이번 짝을 외웠다고 알립니다.
move-name = { $first } 말하기
move-name-help = 이번에 맞힐 알파벳의 동물을 말합니다.

event-told = { $letter }은(는) { $animal }입니다.
event-right = { $seat }이(가) 맞혔습니다.
event-corrected = { $seat }이(가) { $said }(이)라고 했지만, { $letter }은(는) { $animal }입니다.
event-finished = { $seat }이(가) 알파벳을 모두 맞혔습니다.
view-run = { $seat }은(는) { $done }개를 맞혔습니다. 남은 알파벳: { $left }

word-bear = 곰
word-camel = 낙타
word-cat = 고양이
word-cow = 소
word-dog = 개
word-elephant = 코끼리
word-fox = 여우
word-frog = 개구리
word-horse = 말
word-lion = 사자
word-monkey = 원숭이
word-owl = 부엉이
word-penguin = 펭귄
word-pig = 돼지
word-rabbit = 토끼
word-snake = 뱀

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner }이(가) 동물 { $length }마리를 먼저 모두 맞혔습니다.
reason = { $seat }은(는) 동물 { $length }마리 중 { $points }마리를 맞혔습니다.

practice-1 = 알파벳의 짝은 한 번만 보여 줍니다. 연습에서는 마지막 두 개만 봅니다. O는 사자입니다. 기억하고 넘어가세요.
practice-2 = P는 부엉이입니다. 이것도 기억하고 넘어가세요.
practice-3 = 이제 내 다음 알파벳의 동물을 말합니다. P는 무엇이었나요?
practice-4 = 맞혔으니 계속합니다. O는 무엇이었나요?
practice-end = 틀리면 차례가 끝나고 두 사람 모두에게 정답을 보여 줍니다. 먼저 끝까지 맞히면 승리합니다.
