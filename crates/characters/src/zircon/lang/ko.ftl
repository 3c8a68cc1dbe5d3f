name = 지르콘
calling = 경매사
