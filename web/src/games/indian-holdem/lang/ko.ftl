kind = { $kind ->
    [pair] 페어
    [straight] 스트레이트
    [trips] 트리플
   *[nothing] 족보 없음
}
title = { $hand }번째 판
can-replace = { $seat }이(가) 공유 카드를 교체할 수 있습니다
shared = 공유 카드
replace = 교체하기
keep = 그대로 두기
penalty = 스트레이트나 트리플로 폴드하면 칩 { $penalty }개를 냅니다.
penalties = 스트레이트나 트리플로 폴드하면 칩 { $penalty }개, 내 카드가 든 페어로 폴드하면 { $pair }개를 냅니다.
