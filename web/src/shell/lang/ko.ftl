## Failure

failure = 문제가 생겼습니다
try-again = 다시 시도
see-games = 게임 목록 보기

## FileButton

opening = 여는 중…

## KeyDialog

key-needed = 키가 필요한 서버입니다
key-field = 서버 운영자에게 받은 키를 입력하세요
key-submit = 계속

## Level

level = { $bot ->
    [random] 무작위
    [genius] 지니어스
   *[casual] 보통
}

## LinkShare

copied = 복사됨
copy = 복사
link-is-local = 이 링크는 이 컴퓨터에서만 열립니다. 다른 기기에서 접속하려면 { $flag } 옵션으로 서버를 시작하세요.

## Loading

loading = 불러오는 중…

## Masthead

home-link = Garnet: 전체 게임

## LanguageSwitch

language = 언어

## NameForm

your-name = 이름

## QrCode

qr-code = 링크의 QR 코드
qr-code-failed = QR 코드를 불러오지 못했습니다.

## RulesText

rules = 규칙

## Summary

on-your-honour = 양심에 맡깁니다. 메모나 풀이 프로그램 없이 플레이하세요.

## Unloaded

unloaded = 이 부분을 불러오지 못했습니다. 진행 상황은 그대로입니다.
reload = 새로 고침

## seats

players = { $size }인
players-and-helpers = { $size }인 + 도우미

## tempos

tempo-show = 여유롭게: 행동당 2분
tempo-evening = 빠르게: 45초, 짧은 단계
tempo-daily = 하루 단위: 정해진 시각에 라운드 마감
tempo-rules = 규칙에 있는 제한 시간만
minutes = { $minutes }분
hours = { $hours }시간

## workingSeats

the-host = 진행자
