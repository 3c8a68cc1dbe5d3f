## How a player has done

scored = { $score }점
out-in-episode = { $episode }회전 탈락
champion = 우승
runner-up = 준우승
still-in = 생존

## Spreadsheets

heading-place = 순위
heading-name = 이름
heading-garnets = 가넷
heading-status = 상태
heading-numbered-episode = { $number }회전
heading-episode = 회전
heading-during = 게임
heading-from = 보낸 쪽
heading-to = 받은 쪽
heading-reason = 사유
bank = (은행)
reason-with-hosts = { $reason }: { $hosts }
mark-won = 우승
mark-spared = 생명의 징표 받음
mark-token = 불멸의 징표 사용
mark-safe = 생존
mark-named = 데스매치 출전
mark-survived = 데스매치 승리
mark-eliminated = 탈락
mark-quit = 기권

## Posts for a forum

standing = { $name } (가넷 { $garnets }개)
standing-with-status = { $name } ({ $status }, 가넷 { $garnets }개)
standing-with-place = { $place }위: { $standing }
episode-title = { $number }회전: { $game }
final-title = 결승전
final-game = { $game }: { $winner } 승리
point-won = 우승: { $names }
point-spared = 생명의 징표: { $names }
point-token = 불멸의 징표 사용: { $names }
point-named = 데스매치 출전: { $names }
point-survived = { $game } 승리: { $names }
point-eliminated = 탈락: { $names }
point-quit = 기권: { $names }
