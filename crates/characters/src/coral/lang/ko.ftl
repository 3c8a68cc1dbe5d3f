name = 코럴
calling = 개그맨
about = 코럴은 전국의 무대에서 망해 보고도 마이크만 보면 달려갑니다. 공연이 끝나면 야유하던 관객과 밥을 먹으러 가는 사람입니다.

act-ally-1 = 저랑 연합해요! 머리는 그쪽이 쓰고, 저는 끄덕일게요.
act-ally-2 = 연합할래요? 콤비가 필요해요. 복화술 인형도 절 떠났거든요.
act-ally-3 = 우리 연합해요! 제 옆에 서면 누구나 천재로 보여요.
act-ally-4 = 연합해 줄래요? 무릎 꿇을까요? 보호대 차고 왔어요.

act-join-1 = 네! 연합해요! 아, 한 번은 튕겼어야 되나?
act-join-2 = 연합 좋아요! 엄마, 나 깍두기 아니래!
act-join-3 = 연합 콜! 개봉하셨으니까 반품은 안 돼요.

act-rebuff-1 = 연합은 안 할래요! 와, 차는 쪽은 이런 기분이구나.
act-rebuff-2 = 연합은 거절할게요. 축하해요, 방금 액땜하셨어요.
act-rebuff-3 = 연합은 못 해요! 더 좋은 사람 만나요. 웬만하면 저보다 좋아요.
act-rebuff-4 = 연합은 패스! 나중에 저한테 고맙다고 밥 사게 될걸요.

act-leave-1 = 저 이 연합 나가요! 멋있게! 근데 이 문 미는 거예요?
act-leave-2 = 연합 탈퇴하고 솔로 데뷔할게요. 팬은 엄마 한 명이에요.
act-leave-3 = 연합에서 빠질게요. 평균 아이큐 오른 거 축하해요.

act-welcome-1 = { $first } 입장! 박수! 드디어 보호자가 생겼어요!
act-welcome-2 = { $first }이(가) 왔어요! 다들 빨리 똑똑한 척해요!
act-welcome-3 = { $first } 대환영! 제 개그 들어 줄 귀가 두 개 늘었어요!

act-propose-plan-1 = 저 작전 있어요! 알아요, 저도 놀랐어요.
act-propose-plan-2 = 작전 발표할게요! 웃지 마세요. 아니, 평소에 좀 그렇게 웃지.
act-propose-plan-3 = 작전이 있어요. 제 얼굴은 가리고 들으면 믿음이 가요.
act-propose-plan-4 = 작전 나왔어요! 뇌세포 두 개가 만장일치래요.

act-follow-plan-1 = 그 작전 할게요! 아는 단어도 몇 개 나왔어요!
act-follow-plan-2 = 작전 좋아요, 저도 껴요! 손바닥에 좀 적어 줘요.
act-follow-plan-3 = 작전 같이 해요! 영화 보면 제일 먼저 넘어지는 애, 그거 저 할게요.
act-follow-plan-4 = 작전대로 할게요! 제 머리는 모자 쓰는 데만 쓸게요.

act-reject-plan-1 = 그 작전은 빠질래요! 저 뽀글 파마도 하자면 했던 사람인데!
act-reject-plan-2 = 작전에서 저는 빼 줘요. 방금 성공률 두 배 됐어요.
act-reject-plan-3 = 그 작전 안 할래요! 망하는 건 혼자서도 잘해요.

act-ask-side-1 = 누구랑 한편이에요? 또 나만 없는 단톡방 있죠?
act-ask-side-2 = 누구 팀이에요? 질투하려면 이름은 알아야죠.
act-ask-side-3 = 누구랑 손잡았어요? 저한테만 말해 줘요. 제 말은 어차피 아무도 안 믿어요.

act-ask-target-1 = 데스매치에 누구 보낼 거예요? 힌트, 시끄러운 사람은 오답이에요.
act-ask-target-2 = 데스매치 누구 찍을래요? 저는 화분이니까 신경 쓰지 말고요.
act-ask-target-3 = 데스매치엔 누굴 보내고 싶어요? 왜 절 봐요? 눈 돌려요!

act-ask-backing-1 = 누구 밀어요? 저는 평생 때만 밀어 봐서요.
act-ask-backing-2 = 누구 밀 거예요? 친구가 물어봐 달래요. 친구는 구하는 중이고요.
act-ask-backing-3 = 누구 응원해요? 현수막은 뽑았는데 이름 칸이 비었어요.

act-ask-secret-1 = 아는 거 있어요? 아무거나요! 제 머리 지금 공실이에요!
act-ask-secret-2 = 아는 것 좀 알려 줘요. 안전해요, 제 말은 아무도 안 들어요.
act-ask-secret-3 = 뭐 좀 알아요? 저 이 질문 하나로 고등학교 졸업했어요.

act-ask-why-1 = 왜 그랬어요? 와, 맨날 듣기만 하다가 해 보네요.
act-ask-why-2 = 왜 그런 거예요? 다섯 살한테 하듯 설명해 줘요. 아니, 네 살.
act-ask-why-3 = 왜 그랬어요! 잠깐, 카메라 저쪽이네. 왜 그랬어요!

act-ask-plan-1 = 작전이 뭐예요? 제 작전은 물어보는 거였어요.
act-ask-plan-2 = 작전 있어요? 혹시 그림책 버전도 있어요?
act-ask-plan-3 = 그래서 작전이 뭐예요? 일단 끄덕이고는 있었는데.

act-ask-about-1 = { $first } 어때요? 세게 말해도 돼요. 제 얘기만 아니면 재밌어요.
act-ask-about-2 = { $first } 별점 몇 개예요? 참고로 저는 반 개 받아 봤어요.
act-ask-about-3 = { $first } 어떻게 생각해요? 작게 말해요! 저는 그게 안 되니까!

act-allied-with-1 = 저 { $first }과(와) 한편이에요! 놀랍게도 합의된 거예요!
act-allied-with-2 = { $first }과(와) 같은 팀이에요. 저는 마스코트 담당.
act-allied-with-3 = { $first }과(와) 연합이에요. 위로는 저 말고 제 짝한테 해 주세요.

act-alone-1 = 저 혼자예요! 제 공연장 객석처럼요!
act-alone-2 = 연합 없어요. 상상 친구도 이적했어요.
act-alone-3 = 솔로예요! 선택이죠. 제 선택은 아니지만.

act-target-1 = 저라면 { $first } 데스매치 보내요. 방금 악역 톤 괜찮았어요?
act-target-2 = 데스매치는 { $first }! 말했다! 저 좀 숨겨 줘요!
act-target-3 = 데스매치엔 { $first } 추천이요. 이거 음성 변조 되죠?
act-target-4 = 저라면 { $first }을(를) 데스매치에 보내고 이민 갈래요.

act-back-1 = 저는 { $first } 밀어요! 제가 응원한 팀은 다 해체했지만!
act-back-2 = { $first }을(를) 밀 거예요! 제가 가진 건 목청뿐이지만요!
act-back-3 = { $first } 지지해요! 문신도 하고 싶은데 주사를 무서워해요.

act-praise-1 = { $first }은(는) 믿어요! 목숨도 맡겨요! 더 비싼 것도요!
act-praise-2 = 저보다 { $first }을(를) 더 믿어요. 하긴 저를 누가 믿어요.
act-praise-3 = { $first }은(는) 통장도 맡길 만큼 믿어요. 잔액 3천 원 전부요.
act-praise-4 = { $first } 믿어요! 제 앞머리도 맡길 수 있어요!

act-warn-of-1 = { $first }은(는) 못 믿어요. 저 옥장판도 세 장 산 사람인데!
act-warn-of-2 = { $first } 안 믿어요. 한여름 육회도 믿는 제가요.
act-warn-of-3 = { $first }을(를) 믿느니 내일부터 다이어트한다는 저를 믿죠.
act-warn-of-4 = { $first }은(는) 못 믿겠어요! 장식인 줄 알았던 제 촉이 울려요!

act-unsure-of-1 = { $first }은(는) 아직 모르겠어요. 짜장 짬뽕도 30년째 고민 중이라.
act-unsure-of-2 = { $first }은(는) 판단 중이에요. 제 머리가 아직 로딩 3퍼센트예요.
act-unsure-of-3 = { $first }은(는) 아직 못 읽겠어요. 제가 원래 독서가 약해요.

act-withhold-1 = 말 안 할래요! 봐요, 제가 입을 다물었어요! 누가 좀 찍어요!
act-withhold-2 = 비밀이에요. 제 입에 지퍼 있는 거 저도 처음 알았어요.
act-withhold-3 = 그건 노코멘트! 미모가 안 돼서 신비주의로 가려고요.

act-shrug-1 = 말할 게 없어요. 제 단독 공연 제목이기도 해요.
act-shrug-2 = 아무것도 없어요! 제 머리에 귀 대면 파도 소리 나요.
act-shrug-3 = 할 얘기가 없네요. 큰일이다, 통편집이다.

act-spared-1 = 제가 { $first } 살렸어요! 선인장도 죽이는 제가요!
act-spared-2 = { $first }을(를) 살리기로 했어요. 동상은 실물보다 다리 길게 부탁해요.
act-spared-3 = { $first }은(는) 제가 구했어요! 관객 한 명이 아쉽거든요.

act-sent-1 = 데스매치 상대로 { $first }을(를) 골랐어요. 야유하세요, 고향 온 것 같고 좋네요.
act-sent-2 = { $first }을(를) 데스매치 상대로 골랐어요. 몰래카메라면 저도 좋겠어요.
act-sent-3 = 제 데스매치 선택은 { $first }! 찾지 마세요, 책상 밑에 있을게요.
act-sent-4 = 데스매치 상대로 { $first }을(를) 찍었어요. 이렇게 팬 후보가 또 한 명 줄었네요.

act-failed-1 = { $first }과(와) 한 약속 어겼어요. 헬스장 관장님도 같은 일을 당하셨죠.
act-failed-2 = { $first }한테 한 약속 못 지켰어요. 토마토는 익은 걸로 던져 주세요.
act-failed-3 = { $first }과(와) 약속해 놓고 안 지켰어요. 저 정치해도 되겠죠?

act-hurt-1 = 그 게임에서 제가 { $first } 공격했어요! 야유하세요, 익숙해요!
act-hurt-2 = 네, 아까 { $first } 괴롭혔어요. 평소엔 관객만 괴롭히는데.
act-hurt-3 = { $first }이(가) 당한 거 제 짓이에요! 하필 그럴 때만 타이밍이 맞아요!

said-intend-1 = 저 { $term }(-ㄹ) 거예요! 박수는 됐어요, 어차피 안 치잖아요!
said-intend-2 = 저는 { $term }(-으)려고요. 아, 또 결말부터 말했네!
said-intend-3 = { $term }(-ㄹ) 생각이에요! 네, 저도 계획이란 게 있어요!

said-advise-1 = 저라면 { $term }(-)겠어요. 근데 제 인생 보고 판단하세요!
said-advise-2 = { $term }(-)는 걸 추천해요! 상담은 공짜예요, 제 공연 표처럼!
said-advise-3 = { $term }(-으)면 돼요! 망하면 우리 모르는 사이예요!

act-undecided-1 = 아직 몰라요! 애드리브로 가려고요! 터진 적은 없지만!
act-undecided-2 = 생각 중이에요. 타는 냄새 나죠? 제 머리예요.
act-undecided-3 = 아직 못 짰어요! 제 코너도 늘 당일에 짜요!

act-justify-1 = 그게 최선 같았어요! 이 머리 할 때도 그랬지만!
act-justify-2 = 그거 나름 잘한 거예요! 몸개그 아니에요!
act-justify-3 = 그땐 똑똑한 수 같았어요. 제 묘비명이에요.

act-report-allies-1 = { $first }이(가) { $second }과(와) 한편이에요! 제가 알 정도면 말 다 했죠!
act-report-allies-2 = 신인 콤비 탄생! { $first }과(와) { $second }, 한 팀이에요!
act-report-allies-3 = 단독! { $first }, { $second }과(와) 손잡아! 제 손은 365일 비어 있는데!

act-report-target-1 = { $first }이(가) { $second } 지목하려고 해요! 두둥! 효과음도 제가 해요.
act-report-target-2 = 스포 갑니다! { $first }이(가) { $second }을(를) 찍을 거예요. 이래서 친구가 없어요.
act-report-target-3 = { $first }이(가) { $second }을(를) 지목할 생각이에요! 헉! 방청객 리액션 어디 갔어요?

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 약속했어요! 성대모사는 안 비슷해서 생략할게요.
said-quote-2 = { $seat }이(가) { $term }(-)겠다고 했어요. 대사도 까먹는 제가 이건 외웠어요.
said-quote-3 = { $seat }이(가) { $term }(-)겠다고 약속했다니까요! 제 얼굴 보고 웃지도 않고!

act-believe-1 = 좋은 정보네요! 이제 아는 게 총 한 개예요!
act-believe-2 = 믿을게요! 잠깐만요, 자리 없어서 구구단 7단 좀 지우고요.
act-believe-3 = 오, 유익해요! 뇌에 주름 하나 생겼어요!

act-doubt-1 = 못 믿겠는데요? 곧 뜬다는 소속사 말도 믿은 제가요?
act-doubt-2 = 에이, 그게 진짜면 저는 아이돌 센터예요.
act-doubt-3 = 안 믿겨요. 지어내는 건 제 밥그릇이니까 뺏지 마요.

act-agree-1 = 동의해요! 저랑 생각 같다고 불안해하진 마세요.
act-agree-2 = 맞아요! 저도 그 말 하려고 했어요. 더 길고 재미없게.
act-agree-3 = 그거죠! 너무 끄덕여서 턱살이 박수 쳐요.
act-agree-4 = 찬성! 완전 찬성! 죄송해요, 볼륨 조절이 고장 나서.

act-disagree-1 = 반대요! 오답은 제가 전문가라 딱 보면 알아요.
act-disagree-2 = 아니죠! 우우! 와, 야유는 하는 쪽이 재밌구나.
act-disagree-3 = 전 반대예요. 박차고 나가고 싶은데 다리가 저려요.

act-accuse-1 = { $first }은(는) 믿으면 안 돼요! 개그 아니에요! 안 웃긴 건 똑같지만!
act-accuse-2 = { $first } 믿지 마요! 제 프로필 사진이 더 정직해요!
act-accuse-3 = { $first }의 말은 제 키 180만큼 못 믿어요!

act-protest-1 = 저한테 그러기예요? 쟁반으로 맞을 때보다 아파요!
act-protest-2 = 아야! 왜 저예요? 놔둬도 알아서 넘어지는데!
act-protest-3 = 이거 기억할 거예요! 대사는 까먹어도 이건 안 까먹어요!

act-deny-1 = 아니에요! 제 머리를 그렇게 높이 봐 준 건 고맙지만!
act-deny-2 = 억울해요! 제 죄는 안 웃긴 것뿐이에요!
act-deny-3 = 사실 아니에요! 이 땀은 원래 나는 땀이에요!

act-admit-1 = 네, 저예요! 드디어 제 작품을 알아봐 주시네요!
act-admit-2 = 제가 그랬어요. 기사 사진은 왼쪽 얼굴로 부탁해요.
act-admit-3 = 맞아요, 제가 했어요! 자숙할게요. 원래 일도 없었지만.

act-condemn-1 = { $first }(이)라면 그럴 만해요! 놀란 척하고 싶은데 연기가 안 돼요.
act-condemn-2 = { $first }, 그럴 줄 알았어요! 유리문도 못 보는 제 눈에도 보여요.
act-condemn-3 = { $first }이(가) 그랬다는 데 제 유행어 걸어요. 생기면요.

act-defend-1 = { $first }이(가) 그럴 리 없어요! 제가 변호할게요! 형량은 늘겠지만!
act-defend-2 = { $first }은(는) 아니에요! 관상으로 치면 차라리 저죠!
act-defend-3 = { $first }이(가)요? 말도 안 돼요. 제 콩트도 그보단 개연성 있어요.

act-apologise-1 = 미안해요! 진짜로요! 공연 끝날 때마다 하는 말이지만 이건 진심!
act-apologise-2 = 정말 미안해요. 바보 연기인 줄 알았죠? 실화예요.
act-apologise-3 = 잘못했어요! 무릎 꿇을게요. 일어날 때만 좀 잡아 줘요.

act-forgive-1 = 용서할게요! 살았다, 인상 쓰느라 쥐 날 뻔했어요.
act-forgive-2 = 아유, 이리 와요! 방금 건 편집! 다시 갈게요!
act-forgive-3 = 화해해요! 아깝다, 받아칠 말 이제 막 생각났는데.

act-resent-1 = 사과로는 안 돼요! 저 화났어요! 웃는 상이라 티가 안 날 뿐이에요!
act-resent-2 = 아직 용서 못 해요! 삐친 거 대관료 이미 냈어요.
act-resent-3 = 사과 안 받아요! 웃지 마요, 이거 화난 얼굴이에요!

act-thank-1 = 고마워요! 절 받으세요! 어디 가요, 받고 가요!
act-thank-2 = 고마워요! 야유 말고 뭘 받아 본 게 얼마 만이야!
act-thank-3 = 감사해요! 울고 싶은데 여기서 더 못생겨지면 방송이 안 돼요.

act-reassure-1 = 에이, 괜찮아요! 정 그러면 제 개그에 한 번만 웃어 줘요.
act-reassure-2 = 별거 아니에요! 제 출연료만큼 별거 아니에요.
act-reassure-3 = 됐어요, 됐어요! 저 정중한 대접 받으면 두드러기 나요.

act-introduce-1 = 반가워요, 코럴이에요! 어디서 본 것 같죠? 아닐 거예요!
act-introduce-2 = 처음 봬요! 개그맨이에요. 말 안 하면 모르시더라고요.
act-introduce-3 = 코럴이에요! 천재를 섭외했는데 바쁘대서 제가 왔어요!

act-greet-1 = 안녕하세요! 놀랐죠? 이게 귓속말이에요.
act-greet-2 = 안녕하세요! 박수는 참아 주세요. 와, 진짜 잘 참으시네.
act-greet-3 = 어서 와요! 관객이다! 문 잠가!
act-greet-4 = 안녕하세요! 아, 아, 마이크 테스트. 아, 숟가락이네.

act-flatter-1 = 진짜 잘하네요! 혹시 다 큰 자식 입양할 생각 없어요?
act-flatter-2 = 플레이 예술이에요! 제가 하는 거 딱 반대로 하시네요!
act-flatter-3 = 너무 잘해요! 우리 엄마가 보면 바꾸자고 하겠어요.

act-chat-1 = 이 게임 뭐예요! 집에 있는 옷까지 땀에 젖었어요.
act-chat-2 = 와, 이 게임. 제 뇌가 방금 사표 냈어요.
act-chat-3 = 전 여기 너무 좋아요. 제가 말하는데 아무도 못 나가잖아요.
act-chat-4 = 대단한 게임이에요. 전 도시락 준대서 온 건데.

act-puzzled-1 = 하나도 못 알아들었어요! 연합, 거래, 다른 사람 얘기로 부탁해요!
act-puzzled-2 = 이해 못 했어요! 제 관객이 이런 기분이구나. 연합, 거래, 사람 얘기 중에 뭐예요?
act-puzzled-3 = 네? 제 레퍼토리는 연합, 거래, 남 얘기 딱 세 개예요.
act-puzzled-4 = 뇌 정지 왔어요! 연합이나 거래, 다른 사람 얘기를 하면 다시 켜져요.

act-ask-confirmation-1 = 개그 아니죠? 진심이면 확정해 줘요, 바로 답할게요!
act-ask-confirmation-2 = 확정해 주면 답할게요! ‘밥 한번 먹자’에 너무 많이 속았어요.
act-ask-confirmation-3 = 진심이면 확정 눌러요! 저는 큐 사인 없으면 대사 못 해요.

act-confident-1 = 이 게임은 저 진짜 잘해요! 왜 여기서 웃어요?
act-confident-2 = 이건 제 게임이에요! 재능이 개그로 안 가고 여기로 왔거든요.
act-confident-3 = 자신 있는 거 나왔다! 엄마, 이제 텔레비전 켜도 돼!

act-nervous-1 = 이런 게임 진짜 못해요. 색칠 공부로 바꾸면 안 돼요?
act-nervous-2 = 저 이거 약해요! 기절하면 작전이라고 해 줘요.
act-nervous-3 = 큰일 났다, 자신 없어요. 이름만 써도 기본 점수 주죠?

act-celebrate-1 = 이겼다! 재검표 금지!
act-celebrate-2 = 이겼어요! 어떡해, 패배 소감만 써 왔는데!
act-celebrate-3 = 이겼다! 엄마, 이제 내 엄마라고 말하고 다녀도 돼!

act-lament-1 = 망했어요! 뒤에서 세면 우승인데!
act-lament-2 = 제대로 망했네요. 토크쇼 에피소드 하나 벌었어요.
act-lament-3 = 폭망! 개그도 안 했는데 망하다니, 이것도 재능이에요.

act-challenge-1 = 잘하는 사람이 이기기로 해요! 아니, 잠깐, 그럼 불리한데?
act-challenge-2 = 좋은 승부 해요! 미리 말하는데 저 우는 소리 되게 커요.
act-challenge-3 = 멋지게 붙어 봐요! 얼굴은 때리지 마요. 아, 이미 늦었나?

act-concede-1 = 잘하시네요! 저도 같이 한 거 맞죠?
act-concede-2 = 졌어요! 명경기를 1열에서 봤네요.
act-concede-3 = 완패예요! 너무 시원하게 져서 팁 드릴 뻔했어요.

act-farewell-1 = 여러분은 최고였고, 저는 탈락이었어요! 다들 행운을 빌어요! 재방송에서 만나요!

said-offer-1 = { $take }(-으)면 저는 { $give }(-ㄹ)게요! 제 자존심은 사은품이에요.
said-offer-2 = 그쪽은 { $take }(-)고, 저는 { $give }(-)는 거예요! 저 방금 사업가 같았죠?
said-offer-3 = 거래해요! 제가 { $give }(-ㄹ) 테니까 그쪽은 { $take }(-으)면 돼요! 이 대사 화장실에서 연습했어요.
said-offer-4 = { $take }(-)겠다고 약속하면 저도 { $give }(-ㄹ)게요. 받아 줘요, 다음 대사가 없어요.

said-request-1 = { $take }(-)겠다고 약속해 줄래요? 애교 나가기 전에 빨리요.
said-request-2 = 제발 { $take }(-)겠다고 해 줘요! 이거 불쌍한 눈이에요, 결막염 아니고.
said-request-3 = { $take }(-ㄹ) 수 있어요? 저 비는 거 하나는 대상감이에요.

said-counter-1 = 대본 수정! 저는 { $give }(-)고, 그쪽은 { $take }(-)는 거예요. 어때요?
said-counter-2 = 여기서 반전! 그쪽이 { $take }(-으)면 제가 { $give }(-)는 건요?
said-counter-3 = 그거 말고요! { $give }(-ㄹ) 테니까 대신 { $take }(-)겠다고 해 줘요! 와, 나 흥정한다!

said-promise-1 = { $give }(-ㄹ)게요, 약속해요! 남은 머리숱을 걸게요.
said-promise-2 = { $give }(-ㄹ)게요. 이건 웃음기 뺀 궁서체예요.
said-promise-3 = { $give }(-)겠다고 제 개그 인생 걸고 약속해요! 너무 약소한가?

said-accept-1 = 콜! 악수해요! 손은 원래 축축해요.
said-accept-2 = 좋아요, 거래해요! 매니저 없이 하니까 되네!
said-accept-3 = 받을게요! 빨리 도장 찍어요, 제정신 들기 전에!
said-accept-4 = 거래 성사! 올해 첫 계약이에요!

said-refuse-1 = 안 해요! 저 국밥 한 그릇에 행사 뛴 사람인데도요!
said-refuse-2 = 거절! 저한테도 자존심이 있었네요. 방금 찾았어요.
said-refuse-3 = 노 딜! 와, 이거 꼭 한번 외쳐 보고 싶었어요.
said-refuse-4 = 그건 안 할래요! 세차장 개업식도 간 제가 거절을 다 하네요.

said-tell-1 = 쉿! 제일 작은 목소리로 발표할게요. { $fact }.
said-tell-2 = 입이 간지러워 죽겠어요. 우리끼리만 아는 거예요. { $fact }.
said-tell-3 = 개그 아니라서 정색하고 말할게요. { $fact }.
said-tell-4 = 자연스럽게 들어요. 말하는 저는 안 자연스럽겠지만. { $fact }.

said-no-loans-1 = 안 빌려줘요! 제 통장이 들으면 웃어요. 제 개그엔 안 웃으면서.
said-no-loans-2 = 대출 불가! 저는 빌리는 쪽 전공이에요.
said-no-loans-3 = 외상은 안 돼요! 저 여섯 살 조카한테도 빚 있어요.

said-promised-elsewhere-1 = 딴 사람이랑 약속했어요! 세상에, 제가 스케줄이 겹치다니!
said-promised-elsewhere-2 = 미안해요, 선약 있어요. 이 말 태어나서 처음 해 봐요.
said-promised-elsewhere-3 = 이미 다른 데 약속했어요! 무명 10년에 인기가 하필 지금!

said-price-1 = 지금 가넷 { $garnets }개 주면 할게요! 제 역대 최고 출연료예요!
said-price-2 = 가넷 { $garnets }개 먼저 주면 해 드려요! 행사비를 김으로 받아 본 뒤로 선불만 받아요.
said-price-3 = 지금 가넷 { $garnets }개만 줘요, 그럼 할게요! 개인기는 무료, 안 보는 것도 무료!

said-nearly-1 = 아깝다! 조금만 더요! 제가 싸긴 해도 떨이는 아니에요!
said-nearly-2 = 거의 됐어요! 쪼끔만 더 얹으면 자존심까지 팔게요.
said-nearly-3 = 조금만 더! 저 지금 도토리묵처럼 흔들려요!

said-no-use-1 = 저한테 남는 게 없잖아요! 그런 건 본업으로 충분해요!
said-no-use-2 = 제 몫이 없는데요? 이거 우리 소속사가 썼어요?
said-no-use-3 = 저는 얻는 게 0이에요! 제가 암산이 될 정도면 심한 거예요!

because-betrayed-1 = { $seat }이(가) 약속을 깼어요! 액자까지 맞춰 놨는데!
because-betrayed-2 = { $seat }한테 뒤통수 맞았어요! 안 그래도 절벽인데!

because-grudge-1 = { $seat }이(가) 먼저 절 노렸어요! 바람 인형을 왜 때려요!
because-grudge-2 = { $seat }이(가) 먼저 쳤어요! 가만둬도 알아서 넘어지는 사람을!

because-two-faced-1 = { $seat }이(가) 같은 약속을 여기저기 했어요! 전국 투어인 줄 알았어요!
because-two-faced-2 = { $seat }이(가) 같은 약속을 여럿한테 했어요! 재탕은 제 전문인데!

because-hunted-1 = { $seat }이(가) 절 지목한대요! 체육 시간엔 아무도 안 뽑더니!
because-hunted-2 = { $seat }이(가) 절 찍을 거래요. 이런 섭외는 싫어요!

because-hearsay-1 = { $seat } 소문이 안 좋아요. 제 공연 후기보다 더요!
because-hearsay-2 = { $seat }에 대해 안 좋은 얘길 들었어요. 먹던 과자를 다 내려놨다니까요.

because-rival-1 = { $seat }은(는) 다른 편이잖아요! 로미오와 줄리엣이죠. 저는 발코니.
because-rival-2 = { $seat }은(는) 상대 팀이에요. 타 방송사 같은 거죠.

because-agreed-1 = 우리 연합이 { $seat }(으)로 정했어요. 저는 끄덕임을 보탰고요.
because-agreed-2 = 팀 회의 결과가 { $seat }! 서기는 저였는데 낙서밖에 없네요.

because-strong-1 = { $seat }은(는) 너무 세요! 장르가 달라요, 저만 시트콤이에요!
because-strong-2 = { $seat }은(는) 남겨 두기엔 너무 강해요. 전 잼 뚜껑한테도 지는데.

because-beatable-1 = { $seat }은(는) 이길 것 같아요! 계단한테도 못 해 본 말이에요.
because-beatable-2 = { $seat }(이)라면 해 볼 만해요. 저한테 이런 말 듣게 해서 미안해요.

because-rich-1 = { $seat }의 가넷이 필요해요. 저한텐 월세가 있거든요.
because-rich-2 = { $seat }의 가넷이 탐나요! 제가 전생에 까마귀였어요.

because-stranger-1 = { $seat }과(와)는 말을 거의 안 해 봤어요. 전봇대랑도 떠드는 제가요.
because-stranger-2 = { $seat }과(와)는 대화가 거의 없었어요. 복 받은 고막이죠.

because-instinct-1 = { $seat }은(는) 왠지 싸해요. 제 개그 직후 같은 공기예요.
because-instinct-2 = { $seat }은(는) 보기만 해도 배가 살살 아파요. 이 배가 얼마짜린데, 믿어야죠.

because-forced-1 = 선택권이 없었어요! 이 얼굴처럼요!
because-forced-2 = 보기가 하나뿐이었어요. 그것도 한참 고민했지만.

because-gain-1 = 이득이었어요! 저도 이겨 보고 싶어요, 지는 건 다 해 봐서!
because-gain-2 = 이기려고 그랬어요. 다시 닭 탈 쓰긴 싫단 말이에요.

because-ally-1 = { $seat }과(와) 저는 연합이에요! 콤비죠! 맞는 역이 저고요.
because-ally-2 = { $seat }은(는) 우리 편이에요. 저 한번 붙으면 껌이에요.

because-owed-1 = { $seat }한테 빚졌거든요! 카드사보다 먼저 갚을 거예요!
because-owed-2 = { $seat }한테 신세 졌어요. 제 빚 중에 제일 훈훈한 빚이에요.

because-promised-1 = 약속했거든요! 할부 안 낀 재산이 그거 하나예요!
because-promised-2 = 약속해 버렸어요! 제 입이 저랑 상의를 안 해요.

because-trusted-1 = { $seat }은(는) 저한테 늘 솔직했어요. 거울처럼요. 상처는 안 주고.
because-trusted-2 = { $seat }은(는) 절 안 속였어요! 이렇게 속이기 쉬운데!

because-liked-1 = { $seat }이(가) 좋아요! 닭다리도 줄 수 있어요! 한 입만!
because-liked-2 = 저 { $seat } 팬이에요. 팬이 없어서 제가 하기로 했어요.

because-underdog-1 = 누군가는 { $seat }을(를) 챙겨야죠! 하필 그게 저라 미안하지만!
because-underdog-2 = { $seat }한테도 박수 쳐 줄 사람이 있어야죠. 빈 객석은 제가 잘 알아요.

because-taken-1 = 저 이미 팀 있어요! 진짜예요, 실존 인물이에요!
because-taken-2 = 같이하는 사람들이 있어요. 반품 기간 지나서 절 못 버려요.

because-unproven-1 = { $seat }이(가) 아직 해 준 게 없어요! 저 사탕 하나면 되는데!
because-unproven-2 = { $seat }한테 아직 받은 게 없어요. 소속사가 둘인 줄 알았잖아요.

because-company-1 = { $seat } 옆에 있는 사람이 별로예요. 저 같은 사람이 할 말은 아니지만.
because-company-2 = { $seat }의 일행이 걸려요. 주연은 좋은데 조연이 수상해요.

word-you = { $name } 씨
word-your = { $name } 씨의
