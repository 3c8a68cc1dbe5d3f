prize = 상품: { $prize }점
your-cards = 내 카드
choose = 카드를 고르세요
bid = { $card }(으)로 입찰
