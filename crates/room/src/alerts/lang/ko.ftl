## Pushes

your-move = 행동할 차례입니다
check-in = 매치에 체크인하세요
reminder = 행동할 시간이 { $time } 남았습니다
minutes = { $count }분
hours = { $count }시간

## Discord

webhook-set = 앞으로 { $game } 소식을 여기에 올립니다.
webhook-gone = 디스코드에서 이 방의 웹후크를 찾을 수 없어 더는 소식을 올리지 않습니다.
post-refused = 디스코드가 게시를 거부했습니다: { $reason }
reminder-with-mentions = { $mentions }, 행동할 시간이 { $time } 남았습니다.
duel = 대결: { $sides }.
against = { $first } 대 { $second }
