option-hand-cap = 이 라운드 수가 지나면 위기에 놓인 플레이어가 패배하고, 그런 사람이 없으면 카드가 더 많은 쪽이 승리합니다.
move-play = { $first } 내기
move-play-help = 손에 든 카드 한 장을 냅니다.
move-boost = { $first }에 부스트 { $second } 붙여 내기
move-boost-help = 카드에 +1이나 +2를 붙여 냅니다. 둘 다 쓰면 +3입니다.

event-played = 낸 카드: { $plays }. { WHO($winner) ->
    [nobody] 이번 라운드는 비겼습니다.
   *[other] { $winner }이(가) 이겼습니다.
}
event-endangered = { POSSESSIVE($seat) } 1이 위기 더미로 갔습니다. { $seat }은(는) 다음 두 라운드 중 한 번은 이겨야 합니다.
event-rescued = { $seat }이(가) 1을 구했습니다.
event-lost = { $seat }이(가) 1을 잃었습니다.
event-refilled = { $seat }이(가) 버린 카드를 다시 손에 들었습니다.
event-renewed = 두 사람의 부스트가 다시 채워졌습니다.

view-side = { POSSESSIVE($seat) } 손패: { $hand }. 버린 카드: { $discards }. 부스트: { $boosts }.
view-emergency = { $seat }은(는) { $chances }라운드 안에 이겨야 합니다. 위기 더미: { $cards }.

## Why the match ended as it did, and why each competitor placed where they did

cause-one-lost = { POSSESSIVE($loser) } 1이 진 뒤, 다음 두 라운드를 모두 이기지 못해 되찾지 못했습니다.
cause-no-cards = { $loser }에게 낼 카드가 남지 않았습니다.
reason =
    { $seat }은(는) 1을 { $is_beaten ->
        [true] 되찾지 못했고
       *[false] 지켰고
    }, 카드가 { $points }장 남았습니다.

practice-1 = 두 사람이 동시에 카드를 내고, 높은 쪽이 두 장을 모두 가져갑니다. 4를 내세요.
practice-2 = 1도 언젠가는 내야 하는데, 1은 5만 이깁니다. 보라가 5를 낼 것 같으니 1을 내세요.
practice-3 = 부스트는 한 라운드 동안 카드를 올려 줍니다. 보라의 가장 높은 카드는 4이니 3에 +2를 붙여 내세요.
practice-end = 내 1이 지면 다음 두 라운드 중 한 번은 이겨야 합니다. 그러지 못하면 패배합니다.
