## The characters

cast = 출연진
cast-about = 봇이 연기하는 열여섯 명입니다. 모두 가상의 인물이며 실제 출연자와는 관계가 없습니다. 어느 매치에서나 성격이 같고, 눈여겨보면 알 수 있는 버릇이 하나씩 있습니다. 표정에는 나를 어떻게 생각하는지가 드러납니다.
fiction = 봇 · 가상 인물
good-at = 강한 게임
bad-at = 약한 게임

## Choosing a portrait

remembered = 이 브라우저에서는 다음 방에서도 같은 얼굴을 씁니다.
only-here = 진행자가 있는 방에서는 가명을 쓸 수 있으므로, 고른 얼굴은 이 방에만 적용됩니다.
portrait = { $portrait ->
    [bandana] 반다나
    [beanie] 비니
    [beard] 턱수염
    [bob] 단발머리
    [braids] 땋은 머리
    [crop] 짧은 머리
    [curls] 곱슬머리
    [flat-top] 각진 머리
    [fringe] 앞머리와 안경
    [headscarf] 히잡
    [knots] 여러 갈래로 말아 올린 머리
    [long-hair] 긴 머리
    [mohawk] 모히칸
    [shaved] 민머리
    [turban] 터번
   *[waves] 웨이브 머리
}
