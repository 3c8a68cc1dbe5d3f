## Places

rooms = 대화방
new-room = + 비밀 대화방
members = 참여자
open-room = 대화방 열기
pick-members = 참여자를 고르세요
chat = 채팅
empty-confessional = 속마음을 털어놓으세요. 시즌 중에는 어떤 플레이어도 볼 수 없고, 시즌이 끝나면 모두에게 공개됩니다.
empty-host = 규칙이 궁금하면 { $hosts }에게 비공개로 물어보세요.
empty-private = 다른 사람은 이 대화방이 있는지도 알 수 없습니다.
empty-chat = 아직 대화가 없습니다.
earlier-messages = 이전 메시지
say-in-hall = 메시지 입력
say-to = { $names }에게만
say-to-host = 진행자에게만
say-in = { $place }에서 말하기
cannot-talk = 지금은 여기서 대화할 수 없습니다.
host-cannot-talk = 진행자는 공지로 말합니다.
spectator-cannot-talk = 관전자는 플레이어와 대화할 수 없습니다.

## ChatForm

mention = 언급하기
message = 메시지
send = 전송

## Directory

people = 플레이어
how-to-talk = 얼굴을 누르면 둘만의 대화가 열립니다. 어떤 약속에도 강제력은 없습니다.
your-alliance = 내 연합
ally = 연합
eliminated = 탈락
cancel = 취소
matter-in-brief =
    { $kind ->
        [alliance] 연합 제안
        [plan] 작전 제안
        [due] 지킬 약속
       *[offer] 거래 제안
    }
feeling-in-brief =
    { $feeling ->
        [hostile] 적대
        [wary] 경계
        [warm] 호감
        [devoted] 깊은 신뢰
       *[neutral] 중립
    }

## Conversation

back-to-all = 대화 목록으로
profile = 프로필
feeling =
    { $feeling ->
        [hostile] 나를 적대하는 듯
        [wary] 나를 경계하는 듯
        [warm] 나에게 호감이 있는 듯
        [devoted] 나를 굳게 믿는 듯
       *[neutral] 아직 나를 지켜보는 듯
    }
kept = 지킨 약속 { $n }
broken = 배신 { $n }
with-allies = { $names }과(와) 함께
episode = { $n }회전
the-final = 결승전
empty-conversation = { $name }과(와) 둘만 볼 수 있는 대화입니다.
say-to-allies = 연합에게만

## Composer

suggested = 추천 대사
topics = 주제
more = 더 보기
all-topics = 주제 더 보기
something-else = 직접 만들기
confirm-to =
    { $act ->
        [offer] { $name }에게 이렇게 제안할까요?
        [promise] { $name }에게 이렇게 약속할까요?
        [tell] { $name }에게 이렇게 알려 줄까요?
       *[other] { $name }에게 정식으로 이렇게 말할까요?
    }
confirm-in =
    { $kind ->
        [alliance] 연합에게 정식으로 이렇게 말할까요?
       *[hall] 모두 앞에서 정식으로 이렇게 말할까요?
    }
confirm = 확정
just-say = 말만 하기

obstacle = { $why } 말만 전하려면 한 번 더 보내세요.
