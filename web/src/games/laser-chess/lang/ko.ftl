kind = { $kind ->
    [laser] 레이저
    [king] 왕
    [splitter] 스플리터
    [square] 네모기사
   *[triangle] 세모기사
}
heading = { $heading ->
    [north] 북쪽
    [east] 동쪽
    [south] 남쪽
   *[west] 서쪽
}
slant = { $slant ->
    [north] 북동쪽
    [east] 남동쪽
    [south] 남서쪽
   *[west] 북서쪽
}
squares = 장기판
piece = { $square }: { YOU($owner, "내", POSSESSIVE($owner)) } { $kind }
facing-piece = { $square }: { YOU($owner, "내", POSSESSIVE($owner)) } { $kind }, { $facing } 방향
hollow = 테두리만 있는 말
gold = 금색 말
struck = { POSSESSIVE($owner) } { $kind }이(가) 맞았습니다
mirrors = 밝은 면이 거울입니다.
one-beam = 수를 둔 쪽의 레이저만 발사됩니다.
both-beams = 양쪽 레이저가 발사됩니다.
turn = { $side ->
    [left] 왼쪽으로 회전
   *[right] 오른쪽으로 회전
}
move-and-fire = { $from }→{ $to } 이동 후 발사
turn-and-fire = { $square } 회전 후 발사
choose-move = 갈 칸이나 회전을 고르세요
choose-piece = 말을 고르세요
