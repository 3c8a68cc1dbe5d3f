offer = 참가 중인 게임과 전적은 지금 이 브라우저에서만 이용할 수 있습니다. 복구 링크가 있으면 기기를 잃어버려도 되찾을 수 있습니다.
not-now = 나중에
get-link = 복구 링크 받기
recovery-title = 내 복구 링크
recovery-link = 복구 링크
recovery-help = 나에게 보내 두거나 저장하세요. 어느 기기에서든 이 링크로 내 프로필을 불러올 수 있습니다.
recovery-warning = 이 링크만 있으면 누구나 내 프로필로 접속할 수 있습니다. 지금 한 번만 보여 드립니다.
recovery-file = Garnet 프로필을 되찾으려면 이 링크를 여세요. 남에게 알려 주지 마세요.
save-file = 파일로 저장
rating =
    { $pool ->
        [people] 사람 상대 레이팅
       *[bots] 봇 상대 레이팅
    }
rung-won = { $rung }단계 통과! 도장 깨기로
back-to-ladder = 도장 깨기로 돌아가기
hint-does-not-count = 힌트를 쓴 승리는 도장 깨기에 반영되지 않습니다.

provisional = 처음에는 레이팅이 크게 움직이고, 매치를 할수록 안정됩니다.
