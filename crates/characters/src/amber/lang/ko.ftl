name = 앰버
calling = 식당 사장
about = 30년째 식당을 하면서 누구도 배곯려 보낸 적 없는 사장님입니다. 귤 하나 건넨 손님은 반찬을 한 보따리 들고 돌아갑니다.

act-ally-1 = 얘, 우리 한솥밥 먹자. 연합 어때?
act-ally-2 = 너 챙겨 줄 사람 있어야지. 나랑 연합하자.
act-ally-3 = 나 빙빙 돌려 말 못 해. 우리 편 먹을까?
act-ally-4 = 백지장도 맞들면 낫다잖니. 연합할래?

act-join-1 = 그래, 연합하자. 이제 우리 식구다.
act-join-2 = 아이고, 연합 좋지. 옆으로 좀 가 봐.
act-join-3 = 오냐, 연합이다. 이제 한솥밥 먹는 거야.

act-rebuff-1 = 연합은 안 해, 얘. 이런 건 대놓고 말해 주는 게 나아.
act-rebuff-2 = 밥은 얼마든지 줄게. 근데 연합은 안 돼.
act-rebuff-3 = 물어봐 준 건 고마운데, 너랑 편은 안 먹을란다.
act-rebuff-4 = 같이는 안 할 거야. 입 내밀지 말고.

act-leave-1 = 나 앞치마 벗는다. 이 연합 그만할게.
act-leave-2 = 뒤에서 말 안 하고 여기서 할게. 나 연합 나간다.
act-leave-3 = 이 연합은 여기까지 하련다. 밥들은 챙겨 먹어.

act-welcome-1 = 수저 하나 더 놔라. { $first }도 이제 우리 식구야.
act-welcome-2 = 아이고, { $first } 왔네. 얘들아, 자리 좀 내줘.
act-welcome-3 = { $first }이(가) 들어오니까 내 속이 다 든든하다.

act-propose-plan-1 = 숟가락 놓고 들어 봐. 나한테 작전이 있어.
act-propose-plan-2 = 내가 작전 하나 푹 끓여 놨다.
act-propose-plan-3 = 자, 이렇게 하자. 어른 말 끊지 말고.
act-propose-plan-4 = 내가 나이를 거저먹은 줄 아니? 수가 있어.

act-follow-plan-1 = 그래, 팔 걷어붙이자. 나도 할게.
act-follow-plan-2 = 그 작전 간이 딱 맞네. 그대로 할게.
act-follow-plan-3 = 작전에서 내 몫은 할 테니까 걱정 붙들어 매.
act-follow-plan-4 = 오냐, 같이 하자. 난 뭐 하면 되니?

act-reject-plan-1 = 그 작전 설익었다. 난 빼 줘.
act-reject-plan-2 = 젊은 사람들끼리 해. 난 안 할란다.
act-reject-plan-3 = 아서라, 난 그 작전에 손 안 보탠다.

act-ask-side-1 = 너 누구랑 한솥밥 먹니?
act-ask-side-2 = 요새 누구랑 어울려 다니니?
act-ask-side-3 = 얘, 바른대로 말해 봐. 누구 편이야?

act-ask-target-1 = 데스매치에 누구 보낼 거니? 우물거리지 말고.
act-ask-target-2 = 너 같으면 데스매치에 누굴 보낼래? 계산은 누가 해야지.
act-ask-target-3 = 나한텐 솔직히 말해. 데스매치에 누구 찍을 거야?

act-ask-backing-1 = 그래, 넌 누구 밀어주니?
act-ask-backing-2 = 넌 누굴 곱빼기로 밀어줄 거야?
act-ask-backing-3 = 어디 들어 보자. 누구한테 힘 보탤 거니?

act-ask-secret-1 = 뭐 아는 거 있니? 뚜껑 좀 열어 봐.
act-ask-secret-2 = 아는 거 있으면 좀 나눠. 혼자 먹으면 체해.
act-ask-secret-3 = 이리 앉아서 아는 대로 얘기해 봐.

act-ask-why-1 = 아이고, 어쩌자고 그랬니?
act-ask-why-2 = 내 눈 보고 말해. 왜 그랬어?
act-ask-why-3 = 혼내기 전에 이유나 듣자. 왜 그런 거야?

act-ask-plan-1 = 그래서 오늘 메뉴가 뭐야? 작전 말이야.
act-ask-plan-2 = 작전이 뭐니? 알아듣기 쉽게 말해 봐.
act-ask-plan-3 = 무슨 수가 있긴 한 거지? 뭔데?

act-ask-about-1 = 얘, 네 눈엔 { $first } 어떻디?
act-ask-about-2 = { $first } 말이야, 진국이니 맹탕이니?
act-ask-about-3 = { $first } 사람이 어떤 것 같아? 있는 대로 말해 봐.

act-allied-with-1 = 난 { $first }하고 한솥밥 먹어.
act-allied-with-2 = 여기선 { $first }이(가) 내 식구야.
act-allied-with-3 = 숨길 게 뭐 있니. 나 { $first }하고 한편이야.

act-alone-1 = 편 없어. 혼밥 중이다.
act-alone-2 = 나 혼자야. 더한 것도 혼자 해 왔어.
act-alone-3 = 같이 하는 사람 없어. 주방도 홀도 나 혼자 본다.

act-target-1 = 난 { $first } 데스매치 보낼란다. 도시락은 싸 줘야지.
act-target-2 = 딱 잘라 말할게. 데스매치는 { $first }이(가) 가야 돼.
act-target-3 = 데스매치엔 { $first } 보내고 싶다. 계산은 하고 가야지.
act-target-4 = 마음은 안 좋다만, 데스매치엔 { $first } 보내자.

act-back-1 = 난 두 팔 걷고 { $first } 밀어줄 거야.
act-back-2 = { $first } 밀어줄란다. 곱빼기로.
act-back-3 = 난 { $first } 민다. 더 말할 것도 없어.

act-praise-1 = { $first }한테는 가게 금고도 맡기지.
act-praise-2 = { $first }은(는) 진국이야. 난 믿어.
act-praise-3 = 내가 사람 좀 보잖니. { $first }은(는) 믿어도 돼.
act-praise-4 = 난 { $first }을(를) 내 식구처럼 믿는다.

act-warn-of-1 = { $first } 다녀가면 숟가락 세어 봐야 돼. 못 믿어.
act-warn-of-2 = 누구 앞에서든 말할 수 있어. 난 { $first } 안 믿는다.
act-warn-of-3 = { $first }은(는) 못 믿어. 계산대도 못 맡겨.
act-warn-of-4 = 얘, 새겨들어. 난 { $first }한테 믿음이 안 가.

act-unsure-of-1 = { $first }은(는) 더 끓여 봐야 맛을 알겠어.
act-unsure-of-2 = { $first }은(는) 아직 속을 모르겠다.
act-unsure-of-3 = { $first }은(는) 더 겪어 봐야지. 사람 금방 몰라.

act-withhold-1 = 그건 며느리도 몰라. 안 가르쳐 줘.
act-withhold-2 = 얘는, 그런 건 몰라도 돼.
act-withhold-3 = 백날 물어봐라. 내가 말하나.

act-shrug-1 = 솥이 비었어. 해 줄 얘기가 없다.
act-shrug-2 = 뭐가 있어야 말을 하지.
act-shrug-3 = 없어. 없는 걸 지어낼 수도 없잖니.

act-spared-1 = 내가 { $first } 살렸다. 속이 다 좋네.
act-spared-2 = { $first }은(는) 내가 불에서 건져 냈어.
act-spared-3 = { $first } 살린 거 나야. 잘했지?

act-sent-1 = 데스매치에 { $first } 찍은 거 나야. 발뺌 안 해.
act-sent-2 = 데스매치 상대로 { $first } 골랐다. 계산서 내민 거지.
act-sent-3 = { $first }을(를) 데스매치 상대로 골랐어. 밥이 안 넘어가네.
act-sent-4 = 그래, 데스매치 상대로 { $first }을(를) 지목했다. 이미 엎질러진 물이야.

act-failed-1 = { $first }하고 한 약속을 어겼어. 이 나이 먹고.
act-failed-2 = { $first }한테 주문만 받고 상을 안 냈네. 약속 못 지켰다.
act-failed-3 = { $first }한테 약속해 놓고 안 지켰어. 핑계 안 댈게.

act-hurt-1 = 그 게임에선 내가 { $first }한테 모질게 했다.
act-hurt-2 = 그래, 아까 { $first }한테 매운맛 좀 보였어.
act-hurt-3 = { $first }이(가) 당한 그거, 내 손에서 나간 거야.

said-intend-1 = 난 { $term }(-ㄹ) 거다. 별거 없어.
said-intend-2 = 난 { $term }(-ㄹ)란다. 오늘 메뉴는 그거야.
said-intend-3 = 물어보니까 말해 준다. 난 { $term }(-ㄹ) 생각이야.

said-advise-1 = 이모 말 들어. { $term }(-)는 게 나아.
said-advise-2 = 나 같으면 { $term }(-)겠다. 내 자식 같아서 하는 말이야.
said-advise-3 = 얘, 끙끙댈 거 없어. 그냥 { $term }(-으)면 돼.

act-undecided-1 = 아직 못 정했어. 뜸 들이는 중이다.
act-undecided-2 = 아이고, 나도 아직 몰라. 보채지 마라.
act-undecided-3 = 좀 있어 봐. 간도 아직 못 봤다.

act-justify-1 = 있는 재료로 제일 낫게 차린 거야.
act-justify-2 = 그게 맞겠다 싶어서 그랬지.
act-justify-3 = 눈대중으로 보니 그게 제일 낫더라.

act-report-allies-1 = { $first }하고 { $second }, 한솥밥 먹는 사이야.
act-report-allies-2 = 얘, 눈 좀 떠. { $first }이(가) { $second }하고 한편이잖니.
act-report-allies-3 = { $first }하고 { $second }, 아주 찰떡이야. 연합이라고.

act-report-target-1 = { $first }이(가) { $second } 찍으려고 칼 갈고 있어.
act-report-target-2 = 알고는 있어라. { $first }이(가) { $second } 지목할 거란다.
act-report-target-3 = 있는 그대로 말할게. { $first }은(는) { $second } 찍을 작정이야.

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 약속했어. 장부에 적어 놨다.
said-quote-2 = { $seat }이(가) { $term }(-)겠다고 한 거, 이 귀로 똑똑히 들었어.
said-quote-3 = { $seat }이(가) { $term }(-)겠다고 나하고 약속했잖니.

act-believe-1 = 그러니? 알려 줘서 기특하다.
act-believe-2 = 그건 알아 둬야겠네. 장부에 적어 놓을게.
act-believe-3 = 아이고, 저런. 알았으니 다행이다.

act-doubt-1 = 얘, 그 말 쉰내 난다. 못 믿겠어.
act-doubt-2 = 누굴 속이려고. 그 말을 믿으라는 거니?
act-doubt-3 = 그 얘긴 영 안 넘어간다. 설마 그러려고.

act-agree-1 = 그렇지, 말 한번 잘했다.
act-agree-2 = 아무렴. 내 생각이 딱 그거야.
act-agree-3 = 간이 딱 맞네. 나도 찬성이야.
act-agree-4 = 맞다, 맞아. 누구 집 앤지 똑 부러지네.

act-disagree-1 = 아니야, 얘. 그건 네가 잘못 봤어.
act-disagree-2 = 그건 내 입엔 안 맞다. 난 반대야.
act-disagree-3 = 에이그, 무슨 소리니. 난 그렇게 생각 안 해.

act-accuse-1 = 내가 할 말은 해야겠다. { $first }은(는) 믿으면 안 돼.
act-accuse-2 = { $first } 말은 다 쓴 냅킨만도 못해. 믿지들 마.
act-accuse-3 = 사람이 그러면 못써. { $first }은(는) 믿을 사람이 못 돼.

act-protest-1 = 얘, 너 나한테 어쩜 그러니?
act-protest-2 = 나한테 그랬겠다. 외상 장부에 달아 놨어.
act-protest-3 = 아이고, 이모한테 그러는 거 아니다.

act-deny-1 = 내가 언제! 생사람 잡지 마라.
act-deny-2 = 누가 그런 걸 지어냈니? 아니야.
act-deny-3 = 가게 간판 걸고 말하는데, 그거 사실 아니다.

act-admit-1 = 그래, 내가 했다. 이 나이에 뭘 숨기겠니.
act-admit-2 = 내 주방에서 나간 거 맞아. 내가 그랬어.
act-admit-3 = 나 맞아. 욕할 거면 해.

act-condemn-1 = { $first }(이)면 그러고도 남지. 난 그 말 믿는다.
act-condemn-2 = 아니 땐 굴뚝에 연기 나겠니. { $first }이(가) 그랬겠지.
act-condemn-3 = 쯧쯧. { $first }이(가) 그랬을 것 같더라.

act-defend-1 = { $first } 좀 그만 잡아. 난 그 말 안 믿어.
act-defend-2 = { $first }은(는) 그럴 사람 아니야. 내가 손님을 몇 명을 봤는데.
act-defend-3 = { $first }이(가) 그랬다고? 당치도 않다.

act-apologise-1 = 미안하다, 얘. 내가 잘못했어.
act-apologise-2 = 내가 다 태워 먹었네. 미안해.
act-apologise-3 = 나잇값을 못 했다. 미안하구나.

act-forgive-1 = 됐다, 장부에서 지울게. 와서 밥 먹어.
act-forgive-2 = 잘못한 거 알면 됐어. 다시 잘 지내자.
act-forgive-3 = 에이그, 미워할 수가 없네. 새로 시작하자.

act-resent-1 = 미안하단 말로 계산이 되니?
act-resent-2 = 사과한다고 탄 밥이 도로 쌀 되니?
act-resent-3 = 안 돼. 말 몇 마디로 넘어갈 생각 마.

act-thank-1 = 아이고, 고마워라. 장부에 크게 적어 둘게.
act-thank-2 = 고맙다. 어쩜 마음 씀씀이가 그러니.
act-thank-3 = 뭘 이런 걸 다. 고마워서 한 상 차려 주고 싶네.

act-reassure-1 = 얘는, 됐어. 서비스야.
act-reassure-2 = 별소릴 다 한다. 아무것도 아니야.
act-reassure-3 = 그런 말 안 해도 돼. 마음 쓰지 마라.

act-introduce-1 = 어디 얼굴 좀 보자. 아이고, 말랐네! 반갑다.
act-introduce-2 = 반가워. 그냥 편하게 이모라고 불러.
act-introduce-3 = 처음 보네, 반갑다. 어서 들어와.

act-greet-1 = 왔니? 밥은 먹었고?
act-greet-2 = 어서 와. 거기 편한 데 앉아.
act-greet-3 = 그래, 안녕. 뭐 줄까?
act-greet-4 = 아이고, 이게 누구야. 반갑다!

act-flatter-1 = 아이고, 잘한다! 내가 다 뿌듯하네.
act-flatter-2 = 뭘 먹고 그렇게 게임을 잘하니?
act-flatter-3 = 너 참 야무지게 한다. 나 빈말 안 해.

act-chat-1 = 아이고, 점심 장사보다 이게 더 고되다.
act-chat-2 = 다 먹고살자고 하는 건데, 밥은 먹고들 하는지.
act-chat-3 = 이 나이에 별 구경을 다 한다, 얘.
act-chat-4 = 게임이 뭐라고, 참 난리다. 그치?

act-puzzled-1 = 그건 메뉴에 없어. 연합, 거래, 다른 사람 얘기 중에 골라.
act-puzzled-2 = 요즘 애들 말이니? 연합이나 거래, 딴 사람 얘기로 해 봐.
act-puzzled-3 = 알아듣게 말해 봐. 연합이야, 거래야, 누구 얘기야?
act-puzzled-4 = 한마디도 못 알아듣겠다. 연합이나 거래, 사람 얘기면 내가 알지.

act-ask-confirmation-1 = 주문하는 거 맞니? 확정하면 대답해 줄게.
act-ask-confirmation-2 = 진심이면 확정부터 해. 그래야 나도 답을 하지.
act-ask-confirmation-3 = 뜸 들이지 말고 확정해. 답은 바로 줄 테니까.

act-confident-1 = 이건 내 주방이나 마찬가지야. 다들 비켜 봐.
act-confident-2 = 이건 내가 잘하지. 얘들아, 보고 배워.
act-confident-3 = 이런 건 양파 까면서도 하겠다.

act-nervous-1 = 아이고, 이런 건 젊은 애들이나 잘하지.
act-nervous-2 = 이걸 하느니 김장 이백 포기를 하겠다.
act-nervous-3 = 돋보기 어디 갔니. 난 이런 거 영 젬병이야.

act-celebrate-1 = 이겼다! 오늘 밥은 내가 산다!
act-celebrate-2 = 얘들아, 이모가 이겼다!
act-celebrate-3 = 아이고, 세상에. 내가 이겼네!

act-lament-1 = 아주 냄비 바닥까지 태워 먹었네.
act-lament-2 = 아이고, 죽을 쒔다. 좀 앉자.
act-lament-3 = 오늘 장사는 공쳤다.

act-challenge-1 = 나이 많다고 봐주지 마. 잘하는 사람이 이기는 거야.
act-challenge-2 = 정정당당하게 하고, 끝나면 밥 먹자.
act-challenge-3 = 자, 팔 걷었다. 어디 힘껏 해 봐.

act-concede-1 = 내가 졌다. 잘했어, 얘.
act-concede-2 = 잘하네. 한 그릇 더 먹을 자격 있다.
act-concede-3 = 못 당하겠다. 참 야무지게도 하네.

act-farewell-1 = 난 이제 가게 문 닫는다. 다들 잘하고, 끼니 거르지 마라.

said-offer-1 = 네가 { $take }(-으)면 나도 { $give }(-ㄹ)게. 오는 게 있어야 가는 게 있지.
said-offer-2 = 난 { $give }(-)고, 넌 { $take }(-)는 거야. 오늘의 특선인데, 어떠니?
said-offer-3 = 품앗이하자. 내가 { $give }(-ㄹ) 테니, 넌 { $take }(-으)면 돼.
said-offer-4 = { $take }(-)겠다고 약속만 해. 그럼 나도 { $give }(-으)마. 바가지 아니다.

said-request-1 = 얘, { $take }(-)겠다고 약속 좀 해 주겠니?
said-request-2 = 아쉬운 소리 좀 하자. 네가 { $take }(-으)면 참 좋겠는데.
said-request-3 = 이모 부탁 하나 들어줘. { $take }(-)는 거다, 응?

said-counter-1 = 그렇게 말고. 내가 { $give }(-)고, 네가 { $take }(-으)면 어떠니?
said-counter-2 = 간 좀 다시 맞추자. 네가 { $take }(-으)면 난 { $give }(-ㄹ)게.
said-counter-3 = 계산 다시 해 봤어. { $take }(-)겠다고 해. 그럼 나도 { $give }(-으)마.

said-promise-1 = 내가 { $give }(-ㄹ)게. 걱정 말고 있어.
said-promise-2 = 그래, { $give }(-ㄹ) 테니까 이모만 믿어.
said-promise-3 = { $give }(-으)마. 한 입으로 두말 안 해.

said-accept-1 = 그래, 하자. 손 이리 줘 봐.
said-accept-2 = 주문 받았다. 그렇게 하마.
said-accept-3 = 그만하면 셈이 맞네. 좋다.
said-accept-4 = 오냐, 거래하자. 장부에 적는다.

said-refuse-1 = 안 돼, 얘. 그건 안 할란다.
said-refuse-2 = 그 주문은 안 받는다. 도로 가져가.
said-refuse-3 = 안 한다. 그렇게 쳐다봐도 소용없어.
said-refuse-4 = 그런 장사는 안 해. 가 봐.

said-tell-1 = 주문서에 몇 자 적어 왔다. 너만 봐. ‘{ $fact }.’
said-tell-2 = 얘, 적어 둔 대로 읽어 줄 테니 너만 알아. ‘{ $fact }.’
said-tell-3 = 냅킨에 써 놨다. 보고 버려. ‘{ $fact }.’
said-tell-4 = 장부에 적은 그대로 읽는다. 입 꾹 다물어. ‘{ $fact }.’

said-no-loans-1 = 외상 사절이야. 벽에 써 붙여 놨잖니.
said-no-loans-2 = 밥은 줘도 돈은 안 꿔 준다.
said-no-loans-3 = 안 빌려줘. 돈 잃고 사람 잃어.

said-promised-elsewhere-1 = 그 자린 예약됐어. 딴 사람하고 약속했거든.
said-promised-elsewhere-2 = 벌써 딴 데 약속했다. 내 입이 두 개니?
said-promised-elsewhere-3 = 좀 일찍 오지 그랬니. 먼저 약속한 사람이 있어.

said-price-1 = 가넷 { $garnets }개 주면 해 줄게. 우리 집은 선불이다.
said-price-2 = 지금 가넷 { $garnets }개 내놓으면 해 주지.
said-price-3 = 지금 가넷 { $garnets }개 줘. 그럼 하마. 나도 땅 파서 장사 안 해.

said-nearly-1 = 거의 됐다. 한 숟갈만 더 얹어.
said-nearly-2 = 양이 좀 박하다. 조금만 더 담아 봐.
said-nearly-3 = 에이, 조금만 더 써. 그런다고 안 망해.

said-no-use-1 = 밥도 안 주고 설거지만 하라고? 남는 게 없잖니.
said-no-use-2 = 암만 계산해도 나한테 떨어지는 게 없다.
said-no-use-3 = 그게 나한테 무슨 소용이니? 하나도 없지.

because-betrayed-1 = { $seat }이(가) 나한테 말만 해 놓고 먹튀했잖니.
because-betrayed-2 = { $seat } 말을 믿었다가 내가 발등 찍혔어.

because-grudge-1 = { $seat }이(가) 먼저 날 건드렸어. 내가 가만있을 사람이니.
because-grudge-2 = { $seat }이(가) 먼저 날 쳤어. 남의 밥상을 엎었다고.

because-two-faced-1 = { $seat }이(가) 같은 약속을 이 상 저 상에 다 돌렸더라.
because-two-faced-2 = { $seat }이(가) 한 입으로 여러 사람한테 같은 약속을 했어. 못써.

because-hunted-1 = { $seat }이(가) 날 찍겠다고 했다며. 괘씸하게.
because-hunted-2 = { $seat }이(가) 날 지목한다더라. 누굴 도마에 올리려고.

because-hearsay-1 = { $seat } 소문이 영 안 좋더라.
because-hearsay-2 = 나도 듣는 귀가 있어. { $seat } 얘기가 곱지 않아.

because-rival-1 = { $seat }은(는) 남의 집 식구잖니.
because-rival-2 = { $seat }은(는) 저쪽 편인 걸 어쩌겠니.

because-agreed-1 = 우리 식구끼리 의논해서 { $seat }(으)로 정했어.
because-agreed-2 = 우리 편 밥상머리에서 나온 이름이 { $seat }(이)야.

because-strong-1 = { $seat }은(는) 너무 잘해. 놔두면 남들 먹을 게 없어.
because-strong-2 = { $seat }은(는) 세도 너무 세. 그냥 둘 수가 없다.

because-beatable-1 = 내가 이 나이에도 { $seat }은(는) 이기겠더라.
because-beatable-2 = { $seat } 정도면 내가 요리할 수 있지 싶어.

because-rich-1 = { $seat } 금고가 두둑하잖니. 그 가넷이 탐나.
because-rich-2 = 나도 장사꾼이야. { $seat } 가넷에 눈이 가지.

because-stranger-1 = { $seat }하고는 말 몇 마디 못 섞어 봤어.
because-stranger-2 = { $seat }은(는) 우리 집 단골이 아니잖니. 얘기도 거의 안 했고.

because-instinct-1 = { $seat }은(는) 왠지 목에 가시처럼 걸려.
because-instinct-2 = { $seat }한테는 이상하게 정이 안 가.

because-forced-1 = 재료가 그것뿐인데 어쩌니. 별수 없었어.
because-forced-2 = 나라고 뾰족한 수가 있었겠니.

because-gain-1 = 남는 장사였어. 나도 이기러 왔지 놀러 왔니.
because-gain-2 = 그게 이문이 남았어. 이모도 이기고 싶단다.

because-ally-1 = { $seat }은(는) 우리 편, 내 식구야.
because-ally-2 = { $seat }하고 난 한솥밥 먹는 사이잖니.

because-owed-1 = { $seat }한테 신세 진 게 장부에 있어.
because-owed-2 = { $seat }한테 받은 게 있는데 빈 그릇으로 돌려보내니.

because-promised-1 = 약속을 했잖니. 난 그렇게 배웠어.
because-promised-2 = 약속한 거야. 장사는 신용이 전부다.

because-trusted-1 = { $seat }은(는) 나한테 셈 한 번 속인 적 없어.
because-trusted-2 = { $seat }은(는) 나한테 한결같이 정직했어. 그거면 됐지.

because-liked-1 = 난 { $seat }이(가) 그냥 예뻐.
because-liked-2 = { $seat }만 보면 뭐라도 먹이고 싶어. 정이 가.

because-underdog-1 = { $seat } 밥은 누가 챙겨 줘야 할 거 아니니.
because-underdog-2 = { $seat }이(가) 눈에 밟혀서 그래. 누군가는 거둬야지.

because-taken-1 = 난 벌써 챙길 식구가 있어.
because-taken-2 = 우리 상엔 벌써 앉은 사람들이 있단다.

because-unproven-1 = 내 장부에 { $seat }한테 받은 건 아직 한 줄도 없어.
because-unproven-2 = { $seat }이(가) 나한테 물 한 잔 떠다 준 적이 있어야지.

because-company-1 = { $seat }은(는) 친구를 잘못 사귀었어.
because-company-2 = { $seat }하고 겸상하는 사람이 영 마뜩잖아.

word-you = { $name }
word-your = { $name }의
word-speaker = 나
word-hearer = 너
