## LinkDialog

chat-app-advice = 메신저 앱 안에서 열렸나요? 먼저 { $command } 메뉴를 선택하세요. 자리는 처음 앉은 브라우저에 저장됩니다.
open-in-browser = 다른 브라우저로 열기
unchecked = 링크를 확인하지 못했습니다
try-again = 다시 시도
switch-title = { $name }(으)로 전환할까요?
switch-help = 지금은 { $own }(으)로 접속해 있고, 이 링크는 { $other }의 것입니다. 두 자리 모두 이 브라우저에 남습니다.
stay-as = { $name }(으)로 계속
switch-to = { $name }(으)로 전환
invitation-for = { $name }에게 온 초대장
invited = 초대를 받았습니다
already-seated = 이미 { $name }(으)로 이 방에 앉아 있습니다. 다른 사람은 각자 자기 기기에서 초대장을 열어야 합니다.
host-takes-seat = 이 방의 진행자입니다. 자리에 앉아 있는 동안에는 비밀 정보를 볼 수 없습니다.
place-kept = 자리가 준비되어 있습니다. 이 링크는 한 번만 쓸 수 있으니 실제로 사용할 기기에서 여세요.
accept = 내 자리에 앉기
spent = 쓸 수 없는 링크입니다
spent-help = 개인 링크는 한 번만 쓸 수 있습니다. 자리가 있는 기기의 메뉴에서 새로 만드세요.
already-here = 이미 여기에 있는 자리입니다
already-here-help = { $name }의 자리는 이 브라우저에 있습니다. 옮기려면 다른 기기나 다른 브라우저에서 링크를 여세요.
move-other-title = { $name }의 자리를 여기로 옮길까요?
link-is-for = 지금은 { $here } 자리로 접속해 있고, 이 링크는 { $other }의 것입니다.
move-other-help = 옮기면 { $other }의 기존 기기에서는 관전만 할 수 있고, 이 사실이 모두에게 알려집니다. { $own }의 자리도 이 브라우저에 남으며, 메뉴에서 전환할 수 있습니다.
move-other = { $name }의 자리 옮기기
move-title = 자리를 여기로 옮길까요?
move-help = 이 기기가 { $name }의 자리를 이어받고, 기존 기기에서는 관전만 할 수 있습니다. 이 사실은 모두에게 알려집니다.
move = 내 자리 옮기기

## HandOver

hand-over-help = 나 대신 플레이할 사람에게 보내는 링크입니다. { $warning } 링크를 여는 사람이 자리를 가져가고, 나는 관전만 할 수 있습니다.
hand-over-warning = 다른 사람에게는 보여 주지 마세요.
personal-link = 개인 링크
