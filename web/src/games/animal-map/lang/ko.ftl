animal = { $animal ->
    [bear] 곰
    [camel] 낙타
    [cat] 고양이
    [cow] 소
    [dog] 개
    [elephant] 코끼리
    [fox] 여우
    [frog] 개구리
    [horse] 말
    [lion] 사자
    [monkey] 원숭이
    [owl] 부엉이
    [penguin] 펭귄
    [pig] 돼지
    [rabbit] 토끼
   *[snake] 뱀
}
pair = { $letter }은(는) { $animal }
spoken-pair = { $letter }, { $animal }
progress = { $done }/{ $all }
letters-left = 남은 알파벳 { $letters }개
map = 지도
wrong = { $animal }이(가) 아닙니다.
question = { WHO($seat) ->
    [you] { $letter }은(는) 어떤 동물일까요?
   *[other] { $seat }이(가) { $letter }을(를) 맞힐 차례입니다.
}
next = 암기 완료
animals = 동물
