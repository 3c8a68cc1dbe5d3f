variant-main-match = 메인매치
variant-death-match = 데스매치
summary-invented = 진행자가 직접 만든 게임입니다.
summary-tools = 진행자는 비밀 쪽지를 보내고, 비공개 답변을 받고, 누구나 검증할 수 있는 추첨을 할 수 있습니다.
summary-result = 결과는 진행자가 입력합니다.

move-submit = 답으로 { $first } 제출하기
move-submit-help = 진행자의 질문에 대한 답을 비공개로 제출합니다.
move-abstain = 답하지 않기
move-abstain-help = 답을 내지 않습니다.
move-ask = { $first }분 동안 ‘{ $second }’ 물어보기
move-ask-help = 진행자가 제한 시간을 정해 비공개 답변 라운드를 엽니다. 답은 매치가 끝나면 모두에게 공개됩니다.
move-unseal = 답 공개하기
move-unseal-help = 진행자가 지난 라운드의 답을 모두에게 공개합니다.
move-note = { $first }에게 ‘{ $second }’ 쪽지 보내기
move-note-help = 진행자가 한 플레이어에게 비밀 쪽지를 보냅니다. 매치가 끝나면 모두에게 공개됩니다.
move-post = ‘{ $first }’ 공지하기
move-post-help = 진행자가 모두가 보는 게시판에 글을 올립니다.
move-draw = { $second }에서 { $first }개 추첨하기
move-draw-help = 진행자가 "players", "1 to 6" 또는 쉼표로 구분한 목록에서 공개 추첨을 합니다.
move-allot = { $first } 비밀 배분하기
move-allot-help = 진행자가 "늑대, 양, 양" 같은 목록에서 하나씩을 각 플레이어에게 몰래 나눠 줍니다.
move-award = { $second }에게 가넷 { $first }개 지급하기
move-award-help = 진행자가 상금을 줍니다.

event-asked = 진행자의 질문: { $question }
event-closed = 라운드가 마감되었습니다.
event-unsealed = 제출된 답: { $answers }.
answer = { $seat } “{ $answer }”
no-answer = { $seat } 답 없음
event-noted = 진행자가 { $seat }에게 보낸 쪽지: { $words }
event-posted = 진행자 공지: { $words }
event-drawn = { $items } 중 추첨 결과: { $results }.
event-allotted = 각 플레이어가 { $items } 중 하나를 몰래 받았습니다.
event-dealt = { $seat }이(가) 받은 것: { $item }.
event-committed = 다음 추첨의 해시 앞자리는 { $start }입니다.

view-note = { $seat }에게: { $words }
view-draw = 추첨 결과: { $results }.
view-waiting = 진행자가 진행할 차례입니다.

draw-refusal-item-count = 이 추첨에는 쉼표로 구분한 항목이 { $fewest }~{ $most }개 필요합니다.

how-it-is-run =
    ## 진행자가 만든 게임의 진행 방식

    진행자가 위의 규칙대로 게임을 진행하고, 딜러는 비밀과 시간을 관리합니다.

    - 진행자는 게시판에 글을 올리고 비밀 쪽지를 보낼 수 있습니다.
    - 라운드에서는 진행자의 질문에 대한 답을 비공개로 제출합니다. 제한 시간이 끝나거나 모두가 답하기 전까지는 바꿀 수 있습니다. 진행자가 공개하지 않는 한, 답은 진행자만 봅니다.
    - 매치가 끝나면 모든 쪽지와 답, 비밀 배분이 공개됩니다.
    - 추첨에는 해시를 미리 공개한 시드를 씁니다. N번째 항목의 순서는 시드, 공백, N을 이어 붙인 문자열의 SHA-256 값이 작은 순으로 정합니다. 시드가 공개되면 브라우저가 이를 검증합니다. 공개 추첨의 시드는 바로, 비밀 배분의 시드는 매치가 끝날 때 공개됩니다.
    - 상금 지급과 결과 입력은 진행자가 합니다.

    ## 자체 규정

    - 봇은 규칙을 이해하지 못하므로 답을 내지 않습니다.
    - 진행자가 7일 동안 아무것도 하지 않으면 매치는 전원 무승부로 끝납니다.

## Why the match ended as it did

cause-no-result = 진행자가 제때 결과를 정하지 않아 모두 동률로 끝났습니다.
