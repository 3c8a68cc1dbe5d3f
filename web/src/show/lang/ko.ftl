## The dealer

dealer = 딜러
dealer-welcome = 환영합니다. { $left }명 중 단 한 명만이 모든 가넷을 가져갑니다. 첫 메인매치는 ‘{ $game }’입니다. 우승하면 데스매치를 면합니다.
dealer-main = 남은 플레이어는 { $left }명입니다. 이번 메인매치는 ‘{ $game }’입니다. 우승자는 생명의 징표를 받고, 최하위자는 데스매치에 갑니다.
dealer-main-over = 메인매치가 끝났습니다. 곧 데스매치 상대를 정합니다. 협상할 마지막 기회입니다.
dealer-ceremony = { $step ->
    [spare] 단독 우승자는 한 명에게 생명의 징표를 줄 수 있습니다.
    [nominate] 단독 최하위자가 없으므로 우승자들이 투표로 정합니다.
   *[pick] 탈락후보는 징표가 없는 사람 중에서 상대를 지목합니다. 둘 중 한 명은 오늘 떠납니다.
}
dealer-death = 데스매치는 ‘{ $game }’입니다. 출전자는 { $players }입니다. 지는 사람은 탈락합니다.
dealer-eliminated = { WHO($seat) ->
    [you] 아쉽지만 여기까지입니다.
   *[other] 오늘의 탈락자는 { $seat }입니다.
} 이제 { $left }명이 남았습니다.
dealer-final = 결승 { $number }회전은 ‘{ $game }’입니다. 결승 진출자는 자리해 주십시오.

## Introductions

introductions = 플레이어 소개
introduction-count = 플레이어 소개 { $number }/{ $all }
a-contestant = 진짜 사람입니다. 무슨 수를 둘지 아무도 모릅니다.
skip-introductions = 모두 건너뛰기
next-contestant = 다음

## The ceremony

ceremony = 데스매치 상대 결정
choice-is = { $kind ->
    [spared] { $by }이(가) 생명의 징표를 줄 사람은…
    [token] { $by }이(가) 불멸의 징표를 씁니다! 대신 데스매치에 갈 사람은…
   *[named] { $by }이(가) 지목한 상대는…
}
vote-is = 투표가 끝났습니다. 데스매치에 갈 사람은…
named-is = 데스매치에 갈 사람은…
say-why = 이유 밝히기

## The end of an episode

last-words = 탈락 소감
your-last-words = 내 탈락 소감
say-last-words = 남기기
highlights = 하이라이트
flashback = 결정적 순간
moment = { $kind ->
    [betrayal] 배신
    [broken-promise] 깨진 약속
    [lie] 거짓말
    [deal] 거래
    [spare] 생명의 징표
    [vote] 투표
   *[pick] 지목
}
unseen = 비밀리에
wrongs = 내가 당한 일
talk-to = { $name }에게 말 걸기

## A season's story

no-story-yet = 끝난 시즌만 이야기를 볼 수 있습니다.
story-of = { $season } 이야기
story-opening = { $players }명이 모였고, 그중 한 명이 우승했습니다.
story-episode = { $n }회전
story-left = { $seat }이(가) 시즌을 떠났습니다.
story-final = 결승전
story-final-game = ‘{ $game }’에서 { $winner }이(가) 이겼습니다.
story-champion = 최종 우승 { $champion }, 상금 { $prize }
story-link = 이 이야기의 링크
back-to-result = 결과로 돌아가기
