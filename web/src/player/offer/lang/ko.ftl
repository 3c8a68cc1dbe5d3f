offer = 내 자리와 전적은 지금 이 브라우저로만 열 수 있습니다. 복구 링크가 있으면 기기를 잃어버려도 되찾을 수 있습니다.
not-now = 나중에
get-link = 복구 링크 받기
recovery-title = 내 복구 링크
recovery-link = 복구 링크
recovery-help = 나에게 보내 두거나 저장하세요. 어느 기기에서든 이 링크로 내 플레이어를 연결할 수 있습니다.
recovery-warning = 이 링크를 가진 사람은 내 자리에서 플레이할 수 있습니다. 지금 한 번만 보여 드리며, 이전 링크는 더 이상 쓸 수 없습니다.
recovery-file = Garnet 플레이어를 되찾으려면 이 링크를 여세요. 남에게 알려 주지 마세요.
save-file = 파일로 저장
rating =
    { $pool ->
        [people] 사람 상대 레이팅
       *[bots] 봇 상대 레이팅
    }
rung-won = { $rung }단계 통과! 도장 깨기로
back-to-ladder = 도장 깨기로 돌아가기
hint-does-not-count = 힌트를 쓴 승리는 도장 깨기에 반영되지 않습니다.
