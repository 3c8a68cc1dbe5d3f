## Lobby

rematch-waits = { $absent }이(가) 들어오면 바로 재대결이 시작됩니다.
you-start = 모두 모이면 시작하세요.
owner-starts = { $owner }이(가) 시작하기를 기다리고 있습니다.
owner-invites = { $owner }이(가) 초대했습니다
room-invites = 이 방에 초대합니다
full = 빈자리가 없습니다
take-seat = 자리에 앉기
watch-help = 자리에 앉지 않고 이 페이지에 있으면 관전할 수 있습니다.
room = 방 코드 { $code }
invitation-link = 초대 링크
stage-link = TV에 띄우기
seats = 자리
you = 나
bot = { $bot ->
    [random] 무작위
    [genius] 지니어스
   *[casual] 보통
} 봇
invited = 초대됨
absent = 접속 안 함
part = { $part ->
   *[competitor] 참가자
    [partner] 파트너
    [guest] 게스트
    [onlooker] 참관인
    [judge] 심판
}
promote = { $name } 위로 옮기기
give-up-seat = 내 자리 비우기
remove = { $name } 내보내기
next-bot = 추가할 봇
add-bot = 봇 추가
fill = { $seats }명까지 채우기
start = 시작
how-to-play = 게임 방법

## TermsForm

terms = 게임 설정
change-schedule = 일정 바꾸기
variant = 버전
clock = 제한 시간
options = 세부 설정
options-changed = 세부 설정: { $changed }

## WordsField

words-file-too-large = 단어 목록은 32MB까지 쓸 수 있습니다.
words-crowded = { $line }번째 줄에 단어가 둘 이상 있습니다. 뜻풀이 없이 한 줄에 하나씩 적어 주세요.
words-none = 이 파일에는 네 글자나 다섯 글자 영어 단어가 없습니다. 일반 텍스트 파일을 쓰세요.
words-too-many = 단어가 너무 많습니다. 40,000개까지 쓸 수 있습니다.
words-choose = 단어 목록 선택
words-in-use = 올린 목록의 단어 { $n }개를 사용합니다.
words-remove = 지우기

## OptionField

option = { $key ->
    [abundance] 풍요의 땅 빵
    [animals] 동물 배치
    [ante-rises-every] 기본 베팅 인상 주기
    [ask-time] 질문당 소요 시간
    [backs] 도우미의 편
    [beans] 콩 개수
    [bell] 종 간격
    [belts] 벨트 배치
    [bid-time] 입찰 시간
    [bill-cap] 법안 수 제한
    [blind] 블라인드
    [block] 블록
    [blocks] 블록 색
    [boards] 문제판
    [bomb-prize] 폭탄 독점 상금
    [bread-per-garnet] 가넷당 빵
    [break-time] 휴식 시간
    [build-time] 덱 구성 시간
    [burglar] 도둑
    [calls] 선언 횟수
    [capture-throws-again] 잡으면 한 번 더
    [cards] 카드 수
    [chain] 스트레이트 길이
    [chain-pick] 릴레이 지목
    [chips] 칩 개수
    [chips-per-garnet] 가넷당 칩
    [clues] 단서
    [colours] 칩 색
    [combinations] 조합
    [copies] 카드별 장수
    [coupons] 교환권
    [cubes] 큐브 순서
    [cure-price] 치료제 가격
    [cure-time] 치료 가능 시간
    [dark-time] 암전 시간
    [deck] 덱 순서
    [deposit] 보증금
    [destroy-garnets] 패자 가넷 소멸
    [diagonal] 대각선 이동
    [doubles] 2점 토큰
    [draw] 아이템 추첨
    [draws] 추첨 결과
    [famine] 기근의 땅 빵
    [first] 선 플레이어
    [first-round] 1라운드 질문 수
    [first-zombies] 최초 좀비
    [free-questions] 자유 질문
    [garnets] 가넷
    [gold] 처음 가진 금
    [grid] 그림 배치
    [hand-cap] 판 수 제한
    [handicap] 핸디캡
    [hands] 판 수
    [hiding-place] 숨긴 장소
    [honour-games] 양심에 맡기는 게임
    [items] 아이템
    [large] 큰 마을 주민
    [later-clues] 추가 단서
    [layout] 말 배치
    [least-chips] 최소 칩
    [least-garnets] 최소 가넷
    [length] 글자 수
    [letter-time] 글자 공개 간격
    [letters] 글자
    [limit] 베팅 한도
    [live] 실시간 진행
    [lives] 게스트의 답
    [longest] 질문 최대 길이
    [look] 패 엿보기
    [market-time] 거래 시간
    [mines] 지뢰 위치
    [minutes] 전체 시간(분)
    [moves] 말의 이동
    [needs-quattro] 콰트로 필수
    [nil-bonus] 0트릭 보너스
    [noises] 소리
    [nomination-time] 후보 등록 시간
    [numbers] 숫자
    [one-beam] 자기 레이저만 발사
    [one-buyer] 단서 한 번만 판매
    [order] 순서
    [pair-penalty] 페어 폴드 페널티
    [pair-time] 공개 시간
    [partners] 파트너
    [penalty] 페널티
    [period-time] 라운드 시간
    [periods] 라운드 수
    [personal] 개인 법안
    [pictures] 그림
    [plan] 시즌 파일
    [price] 가격
    [price-rise] 가격 인상 폭
    [prize] 상금
    [quick-gyul] 합 직후 결
    [rank-unfinished] 미완성자 순위
    [real-token] 실물 징표
    [red] 빨강 팀
    [redraws] 패 바꾸기 횟수
    [reshuffles] 다시 섞기 횟수
    [right-to-left] 오른쪽부터 채우기
    [ring] 앉는 순서
    [roles] 역할
    [round-cap] 라운드 수 제한
    [round-time] 라운드 시간
    [rounds] 라운드 수
    [second-prize] 2위 상금
    [second-round] 2라운드 질문 수
    [seed] 시드
    [sentences] 문장
    [silent-turns] 연속 넘김 제한
    [singles] 1점 토큰
    [spare-exile] 추방자 보호
    [split-pot] 배당 나누기
    [stake] 거는 가넷
    [start] 출발 칸
    [steps] 턴당 이동 수
    [straights-wrap] 순환 스트레이트
    [table] 역할표
    [talk-time] 대화 시간
    [target] 목표 점수
    [throw-cap] 던지기 제한
    [throws] 던지는 횟수
    [tiles] 타일 수
    [time] 시간
    [time-limit] 매치 제한 시간
    [top] 맨 위 카드
    [touch-once] 같은 상대와 한 번만 터치
    [trades] 교환 횟수
    [treason] 반역 비용
    [treasure] 보물 위치
    [turn-cap] 턴 수 제한
    [turn-time] 차례당 시간
    [turns] 턴 수
    [two-legs] 선후 바꿔 두 판
    [upward-fatal] 상위 공격 시 아웃
    [void-price] 폭탄 제거 비용
    [wagers] 참관인 베팅
    [wait-for-deadline] 마감까지 대기
    [wins] 필요 승수
    [words] 단어 목록
    [wrap] 끝 숫자와 1 연결
    [zero-loses] 0 보유 시 패배
    [zombie-prize] 최초 좀비 상금
    [zombies] 최초 좀비 수
   *[other] { $spelled }
}
item = 아이템: { $item }
no-holder = 없음
by-the-rules = 규칙대로
switch-off = 끔
switch-on = 켬
option-is-secret = 비밀 정보를 미리 정하는 설정입니다. 진행자는 플레이할 수 없게 되고, 플레이어에게도 알려집니다.
option-range = 범위는 { $low }~{ $high }입니다.
