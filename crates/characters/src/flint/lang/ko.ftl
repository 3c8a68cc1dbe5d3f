name = 플린트
calling = 전직 형사
about = 플린트는 30년 동안 알리바이를 들어 온, 말수 적은 사람입니다. 낡은 수첩에는 줄을 그어 지운 이름이 없습니다.

act-ally-1 = 파트너가 필요하네. 나와 연합하겠나?
act-ally-2 = 내 등은 자네가, 자네 등은 내가. 어떤가.
act-ally-3 = 자주 하는 말은 아닐세. 연합하세.
act-ally-4 = 눈은 둘보다 넷이 낫지. 손잡겠나?

act-join-1 = 연합하지. 후회하게 만들진 말게.
act-join-2 = 좋네, 파트너. 운전은 내가 하지.
act-join-3 = 한편 하세. 껴안지는 말고.

act-rebuff-1 = 연합이라. 됐네.
act-rebuff-2 = 파트너는 딴 데서 찾게.
act-rebuff-3 = 연합은 안 하네. 문은 닫고 가게.
act-rebuff-4 = 얘긴 다 들었네. 손은 안 잡겠네.

act-leave-1 = 이 연합, 난 여기까질세.
act-leave-2 = 연합에서 나가네. 신분증은 책상에 뒀네.
act-leave-3 = 은퇴는 해 봐서 아네. 이 연합도 그만두지.

act-welcome-1 = { $first }이(가) 왔군. 잘됐네.
act-welcome-2 = { $first }, 우리 반에 잘 왔네. 이게 반가운 얼굴일세.
act-welcome-3 = { $first } 앉을 의자 하나 내오게. 환영하네.

act-propose-plan-1 = 작전이 있네. 한 번만 말하지.
act-propose-plan-2 = 앉게. 이렇게 하는 걸세.
act-propose-plan-3 = 가만 생각해 봤는데, 수가 하나 있네.
act-propose-plan-4 = 수사 회의 하세. 내 작전은 짧네.

act-follow-plan-1 = 작전에 빈틈은 없군. 함세.
act-follow-plan-2 = 내 몫은 하겠네.
act-follow-plan-3 = 더한 작전도 따라 봤네. 끼워 주게.
act-follow-plan-4 = 그 작전, 따르지. 내 자리만 일러 주게.

act-reject-plan-1 = 그 작전, 난 안 하네.
act-reject-plan-2 = 그 작전 명단에서 내 이름은 빼게.
act-reject-plan-3 = 그런 작전 많이 봤네. 난 빠지지.

act-ask-side-1 = 누구와 한패인가. 이름을 대게.
act-ask-side-2 = 공범이 누군가. 자네 편 말일세.
act-ask-side-3 = 누구와 손잡았나. 천천히 말해도 되네.

act-ask-target-1 = 데스매치. 누굴 보낼 텐가.
act-ask-target-2 = 데스매치에 보낼 이름, 하나만 대게.
act-ask-target-3 = 자네가 고른다 치세. 데스매치엔 누가 가나?

act-ask-backing-1 = 누굴 밀고 있나.
act-ask-backing-2 = 형식적인 질문일세. 누굴 밀 텐가?
act-ask-backing-3 = 미는 사람이 있겠지. 그게 누군가?

act-ask-secret-1 = 아는 대로 말해 보게. 처음부터.
act-ask-secret-2 = 뭔가 아는 얼굴이군. 털어놓게.
act-ask-secret-3 = 진술할 것 없나? 아는 것 말일세.

act-ask-why-1 = 뭘 했는진 아네. 왜 그랬나.
act-ask-why-2 = 동기가 뭔가.
act-ask-why-3 = 하나만 더 묻지. 이유가 뭐였나?

act-ask-plan-1 = 작전을 말해 보게. 천천히.
act-ask-plan-2 = 그래서 어쩔 셈인가.
act-ask-plan-3 = 보고 좀 받세. 작전이 뭔가?

act-ask-about-1 = { $first }. 자네 눈엔 어떤가.
act-ask-about-2 = { $first } 얘기 좀 해 보게. 본 대로.
act-ask-about-3 = 탐문 중일세. { $first }은(는) 어떤 사람인가?

act-allied-with-1 = { $first }과(와) 같이 움직이네.
act-allied-with-2 = { $first }과(와) 한 조일세. 적어 두게.
act-allied-with-3 = 내 편은 { $first }. 그뿐일세.

act-alone-1 = 혼자 움직이네.
act-alone-2 = 파트너는 없네. 조용해서 좋아.
act-alone-3 = 나하고 수첩, 둘뿐일세.

act-target-1 = { $first }. 데스매치. 내 생각은 그렇네.
act-target-2 = 나라면 { $first }을(를) 데스매치로 송치하겠네.
act-target-3 = 데스매치에 올릴 이름은 하나, { $first }일세.
act-target-4 = 내가 정한다면 데스매치엔 { $first }이(가) 가네.

act-back-1 = { $first }을(를) 미네.
act-back-2 = { $first }에게 힘을 싣겠네. 조용히.
act-back-3 = { $first } 지원은 내가 나가지.

act-praise-1 = { $first }은(는) 깨끗하네. 믿어도 돼.
act-praise-2 = { $first }은(는) 믿네. 몇 안 되지.
act-praise-3 = { $first }에게라면 등을 맡기겠네.
act-praise-4 = { $first } 말이면 조서도 필요 없네.

act-warn-of-1 = { $first }은(는) 안 믿네. 한 치도.
act-warn-of-2 = { $first }은(는) 못 믿네. 내 용의선상에 있어.
act-warn-of-3 = { $first }이(가) 비 온다고 하면, 난 나가서 확인하네.
act-warn-of-4 = { $first }을(를) 믿으라고? 늙었어도 물러 터지진 않았네.

act-unsure-of-1 = { $first }은(는) 아직 조사 중일세.
act-unsure-of-2 = { $first }(이)라. 말하긴 이르네.
act-unsure-of-3 = { $first }은(는) 흰지 검은지 아직 모르겠군.

act-withhold-1 = 묵비권을 쓰겠네.
act-withhold-2 = 질문은 내가 하네.
act-withhold-3 = 그건 수첩에만 적어 두지.

act-shrug-1 = 보고할 게 없네.
act-shrug-2 = 수첩이 비었네.
act-shrug-3 = 말할 게 없네. 털어 봐야 은단뿐이야.

act-spared-1 = { $first }은(는) 내가 살렸네. 호들갑은 말게.
act-spared-2 = { $first }은(는) 훈방일세. 내가 살리기로 했네.
act-spared-3 = { $first }을(를) 꺼내 줬네. 그뿐이야.

act-sent-1 = 데스매치엔 { $first }을(를) 적었네.
act-sent-2 = { $first }, 데스매치. 내가 서명했네.
act-sent-3 = { $first } 앞으로 데스매치 소환장을 보냈네.
act-sent-4 = 데스매치 상대로 { $first }을(를) 골랐네. 진술 끝일세.

act-failed-1 = { $first }에게 약속했네. 안 지켰고.
act-failed-2 = { $first }과(와) 한 약속을 깼네. 전과로 남기게.
act-failed-3 = { $first }에게 한 말을 어겼네. 변명은 없네.

act-hurt-1 = 그 게임에서 { $first }을(를) 친 건 날세.
act-hurt-2 = { $first }이(가) 당한 일, 내가 했네. 지문도 나올 걸세.
act-hurt-3 = { $first }에게 거칠게 했네. 알리바이는 없어.

said-intend-1 = { $term }(-ㄹ) 걸세. 소문내진 말게.
said-intend-2 = 다음 수순은 정했네. { $term }(-)겠네.
said-intend-3 = { $term }(-ㄹ) 생각이네. 내 감이 그래.

said-advise-1 = 늙은이 말 한번 듣게. { $term }(-)는 게 낫네.
said-advise-2 = 나라면 { $term }(-)겠네. 형사의 감일세.
said-advise-3 = { $term }(-)는 게 좋을 걸세. 그리고 표정들을 보게.

act-undecided-1 = 아직 못 정했네. 탐문 중일세.
act-undecided-2 = 잡히는 게 아직 없네.
act-undecided-3 = 단정하긴 이르네.

act-justify-1 = 제일 나은 단서를 쫓았을 뿐이네.
act-justify-2 = 현장 판단이었네.
act-justify-3 = 그때 아는 만큼 움직였네.

act-report-allies-1 = { $first }과(와) { $second }. 한패일세.
act-report-allies-2 = { $first } 뒤를 캐면 { $second }이(가) 나오네. 같은 편이야.
act-report-allies-3 = { $first }은(는) { $second }과(와) 손을 잡았네.

act-report-target-1 = { $first }이(가) { $second }을(를) 찍을 걸세. 계획적이지.
act-report-target-2 = { $first }이(가) 지목하려는 건 { $second }일세.
act-report-target-3 = 새겨듣게. { $first }은(는) { $second }을(를) 지목할 셈이야.

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 약속했네. 수첩에 있어.
said-quote-2 = { $term }(-)겠다더군. { $seat }이(가), 제 입으로.
said-quote-3 = { $seat }의 진술은 이랬네. { $term }(-)겠다고.

act-believe-1 = 앞뒤가 맞는군. 적어 두지.
act-believe-2 = 흠. 쓸 만한 제보일세.
act-believe-3 = 그 말은 믿겠네. 드문 일이야.

act-doubt-1 = 소매치기도 그보단 잘 둘러대네.
act-doubt-2 = 얘기는 좋군. 증거는 있나?
act-doubt-3 = 글쎄. 앞뒤가 안 맞아.

act-agree-1 = 내가 보기에도 그렇네.
act-agree-2 = 음. 맞는 말일세.
act-agree-3 = 결론이 같군.
act-agree-4 = 토 달 것 없네.

act-disagree-1 = 아닐세. 잘못 짚었어.
act-disagree-2 = 헛다리일세.
act-disagree-3 = 난 달리 보네.

act-accuse-1 = { $first }은(는) 믿을 수 없네. 법정에서도 말하지.
act-accuse-2 = 기록해 두게. { $first }의 말은 못 쓰네.
act-accuse-3 = 사기꾼은 보면 아네. 지금 { $first }을(를) 보고 있지.

act-protest-1 = 자네 짓이군. 수첩에 적었네.
act-protest-2 = 나를 건드렸군. 난 오래 기억하네.
act-protest-3 = 누가 쳤는지 아네. 자네도 알 테고.

act-deny-1 = 그런 일 없네.
act-deny-2 = 거짓일세. 증인부터 다시 보게.
act-deny-3 = 아닐세. 생사람 잡지 말게.

act-admit-1 = 날세. 취조는 그만하게.
act-admit-2 = 자백하지. 내가 했네.
act-admit-3 = 내가 그랬네. 지장은 어디 찍나.

act-condemn-1 = { $first }(이)라. 그럴 법하군.
act-condemn-2 = 그 말 믿네. { $first }은(는) 그럴 상이야.
act-condemn-3 = { $first }(이)면 혐의는 충분하네.

act-defend-1 = { $first }은(는) 아닐세. 범인을 잘못 짚었어.
act-defend-2 = { $first }이(가) 그럴 위인은 아니네.
act-defend-3 = 내가 보기에 { $first }은(는) 무혐의일세.

act-apologise-1 = 내가 틀렸네. 미안하네.
act-apologise-2 = 내 잘못일세. 사과가 입에 안 붙는군.
act-apologise-3 = 미안하게 됐네. 면목이 없군.

act-forgive-1 = 됐네. 사건 종결일세.
act-forgive-2 = 없던 일로 하지. 다시 시작하세.
act-forgive-3 = 흠. 사과는 받겠네. 앉게.

act-resent-1 = 다들 잡히고 나면 미안하다더군. 안 되네.
act-resent-2 = 사과로 끝나면 경찰이 왜 있겠나.
act-resent-3 = 그 사과, 도로 넣어 두게.

act-thank-1 = 신세 졌네.
act-thank-2 = 고맙네. 사람이 됐군.
act-thank-3 = 고맙네. 수첩에 좋은 일 적기는 오랜만이야.

act-reassure-1 = 그럴 것 없네.
act-reassure-2 = 됐네. 별일 아닐세.
act-reassure-3 = 조서 쓸 일도 아니네. 넘어가세.

act-introduce-1 = 플린트일세. 은퇴했지. 거의.
act-introduce-2 = 반갑네. 얼굴은 익혀 두지.
act-introduce-3 = 플린트라고 하네. 긴장 풀게, 수갑은 반납했어.

act-greet-1 = 음. 왔나.
act-greet-2 = 자넨가.
act-greet-3 = 어서 오게. 앉지.
act-greet-4 = 별일 없나. 무슨 일로 왔나?

act-flatter-1 = 잘하는군. 수상할 만큼.
act-flatter-2 = 솜씨가 깔끔하네. 지문 하나 없어.
act-flatter-3 = 제법일세. 내 입에서 이 말이면 표창이야.

act-chat-1 = 묘한 게임일세. 다 범인 같아.
act-chat-2 = 음. 난초 키우는 것보단 낫군.
act-chat-3 = 잠복근무가 차라리 편했네.
act-chat-4 = 대단한 판일세. 커피만 빼고.

act-puzzled-1 = 못 알아듣겠군. 연합, 거래, 사람. 하나 고르게.
act-puzzled-2 = 다시, 쉽게. 연합인가, 거래인가, 누구 얘긴가?
act-puzzled-3 = 진술이 횡설수설이군. 연합이나 거래, 다른 사람 얘기만 하게.
act-puzzled-4 = 뭐라고? 난 연합, 거래, 사람 얘기밖에 모르네.

act-ask-confirmation-1 = 진심인가? 확정하게. 답은 그다음일세.
act-ask-confirmation-2 = 서명 없는 진술이군. 확정하면 답하지.
act-ask-confirmation-3 = 확정부터 하게. 그래야 대답하네.

act-confident-1 = 이 게임은 내 관할일세.
act-confident-2 = 이런 건 내 전문이지.
act-confident-3 = 이건 좀 하네. 미리 말해 두지.

act-nervous-1 = 이 게임은 내 관할이 아닐세.
act-nervous-2 = 이런 건 젊은 사람들이나 잘하지.
act-nervous-3 = 흠. 이런 덴 영 소질이 없네.

act-celebrate-1 = 이겼군. 수사 종료일세.
act-celebrate-2 = 내가 이겼네. 웃는 건 집에 가서 하지.
act-celebrate-3 = 이겼네. 아직 녹슬진 않았군.

act-lament-1 = 그르쳤군.
act-lament-2 = 참혹한 현장일세. 피해자는 나고.
act-lament-3 = 일진이 사납군.

act-challenge-1 = 자네와 나. 나은 쪽이 이기겠지.
act-challenge-2 = 깨끗하게 붙어 보세.
act-challenge-3 = 자, 누가 위인지 보세.

act-concede-1 = 내가 잡혔군. 잘했네.
act-concede-2 = 졌네. 솜씨 좋군.
act-concede-3 = 완패일세. 깨끗이 인정하지.

act-farewell-1 = 먼저 퇴근하네. 다들 잘해 보게. 문단속 잊지 말고.

said-offer-1 = 자네는 { $take }(-)고, 나는 { $give }(-)는 걸세. 어떤가.
said-offer-2 = 조건일세. 자네가 { $take }(-으)면 나도 { $give }(-)겠네.
said-offer-3 = { $take }(-)겠다고 약속하게. 그럼 난 { $give }(-)겠네.
said-offer-4 = 내가 { $give }(-)겠네. 대신 자네는 { $take }(-으)면 되네. 생각해 보게.

said-request-1 = { $take }(-ㄹ) 수 있겠나?
said-request-2 = 하나만 부탁하지. { $take }(-)겠다고 약속해 주게.
said-request-3 = 자네가 { $take }(-으)면 좋겠네. 협조 좀 해 주게.

said-counter-1 = 아니, 이렇게 하세. 자네는 { $take }(-)고, 나는 { $give }(-)고.
said-counter-2 = 내 조건은 다르네. 자네가 { $take }(-)겠다면 나도 { $give }(-)겠네.
said-counter-3 = 고쳐 쓰세. 내가 { $give }(-)고, 자네가 { $take }(-)는 걸세.

said-promise-1 = { $give }(-)겠네. 약속하지.
said-promise-2 = 내가 { $give }(-)겠네. 적어 두게.
said-promise-3 = 한 번만 말하네. { $give }(-ㄹ) 테니 그리 알게.

said-accept-1 = 그러지. 지켜보겠네.
said-accept-2 = 됐네. 거래 성립일세.
said-accept-3 = 그만하면 됐군. 받겠네.
said-accept-4 = 좋네. 합의 보세.

said-refuse-1 = 안 하네. 더 할 말 없네.
said-refuse-2 = 마음에 안 드는군. 거래는 없네.
said-refuse-3 = 기각일세.
said-refuse-4 = 더 좋은 것도 물려 봤네. 안 받아.

said-tell-1 = 내 진술서일세. 읽고 태우게. ‘{ $fact }.’
said-tell-2 = 수첩에 적은 대로 읽겠네. ‘{ $fact }.’
said-tell-3 = 가까이 오게. 보고서 한 줄 읽어 주지. ‘{ $fact }.’
said-tell-4 = 쪽지로 주겠네. 자네만 보게. ‘{ $fact }.’

said-no-loans-1 = 안 빌려주네. 끝이 안 좋은 걸 많이 봤어.
said-no-loans-2 = 연금 생활자한테 외상은 없네.
said-no-loans-3 = 사건 절반이 빌려준 돈에서 났네. 안 돼.

said-promised-elsewhere-1 = 선약이 있네.
said-promised-elsewhere-2 = 늦었군. 딴 사람과 약속했네.
said-promised-elsewhere-3 = 그건 이미 남과 약속했네.

said-price-1 = 지금 가넷 { $garnets }개를 주게. 그럼 하지.
said-price-2 = 가넷 { $garnets }개부터 올려놓게. 그러면 해 주겠네.
said-price-3 = 선불로 가넷 { $garnets }개 주면 하겠네. 보이는 데 두게.

said-nearly-1 = 거의 됐네. 조금 더.
said-nearly-2 = 조금 더 쓰게. 반대쪽 주머니도 뒤져 보고.
said-nearly-3 = 약간 모자라군. 더 얹게.

said-no-use-1 = 내게 남는 게 없군.
said-no-use-2 = 자네 동기는 알겠네. 내 몫은 어딨나.
said-no-use-3 = 그래서 난 뭘 얻나. 없잖은가.

because-betrayed-1 = { $seat }은(는) 내게 한 말을 어겼네.
because-betrayed-2 = { $seat }에게 속았네. 날짜도 적어 뒀지.

because-grudge-1 = 먼저 친 건 { $seat }일세.
because-grudge-2 = { $seat }이(가) 먼저 날 노렸네. 정당방위야.

because-two-faced-1 = { $seat }은(는) 같은 약속을 여럿에게 했네. 그걸 사기라 하지.
because-two-faced-2 = 약속은 하나, 받은 사람은 여럿. { $seat }의 수법일세.

because-hunted-1 = { $seat }이(가) 날 찍는다는 첩보가 있네.
because-hunted-2 = { $seat }의 명단에 내가 있다더군.

because-hearsay-1 = { $seat } 얘기가 돌더군. 좋은 건 없었네.
because-hearsay-2 = { $seat }에 대한 제보가 들어왔네. 안 좋은 쪽으로.

because-rival-1 = { $seat }은(는) 저쪽 패일세.
because-rival-2 = { $seat }과(와)는 선 자리가 반대네.

because-agreed-1 = 우리 편에서 정했네. { $seat }(으)로.
because-agreed-2 = 우리 반 회의 결과가 { $seat }일세.

because-strong-1 = { $seat }은(는) 풀어 두기엔 너무 세네.
because-strong-2 = { $seat }은(는) 너무 자주 이겨. 위험하네.

because-beatable-1 = { $seat }(이)라면 잡을 수 있을 것 같네.
because-beatable-2 = { $seat }을(를) 재 봤네. 해 볼 만하더군.

because-rich-1 = { $seat }에겐 가넷이 있고, 내 연금은 적네.
because-rich-2 = { $seat }의 가넷이 탐나네. 제일 흔한 동기지.

because-stranger-1 = { $seat }과(와)는 말 섞은 일이 드무네.
because-stranger-2 = { $seat }과(와)는 얘길 안 해 봐서 수첩이 백지일세.

because-instinct-1 = { $seat }은(는) 어딘가 걸리네. 물증은 없어.
because-instinct-2 = { $seat }만 보면 무릎이 쑤시네. 형사의 감일세.

because-forced-1 = 문이 하나뿐이었네.
because-forced-2 = 딴 수가 없었네. 다 뒤져 봤어.

because-gain-1 = 득이 됐네. 놀러 온 게 아닐세.
because-gain-2 = 이기는 데 필요했네. 동기는 그뿐이야.

because-ally-1 = { $seat }은(는) 내 파트너일세.
because-ally-2 = { $seat }과(와)는 한솥밥 먹는 사이네.

because-owed-1 = { $seat }에게 빚이 있네. 셈은 해야지.
because-owed-2 = { $seat }에게 신세를 졌네.

because-promised-1 = 한다고 했으니까.
because-promised-2 = 약속을 했네. 그거면 됐지.

because-trusted-1 = { $seat }은(는) 내게 늘 정직했네. 전과가 없어.
because-trusted-2 = { $seat }은(는) 날 속인 적이 없네. 확인해 봤지.

because-liked-1 = { $seat }이(가) 마음에 드네. 소문내진 말게.
because-liked-2 = { $seat }은(는) 같이 있어도 안 피곤하더군.

because-underdog-1 = { $seat } 뒤도 누군가는 봐줘야지.
because-underdog-2 = { $seat }은(는) 기댈 데가 마땅찮네. 그냥은 못 지나가.

because-taken-1 = 난 이미 식구가 있네.
because-taken-2 = 같이 가는 사람들이 있네. 차가 꽉 찼어.

because-unproven-1 = { $seat }은(는) 아직 보여 준 게 없네.
because-unproven-2 = { $seat }이(가) 내게 도움이 된다는 증거가 아직 없네.

because-company-1 = { $seat }의 주변 인물이 걸리네.
because-company-2 = { $seat }이(가) 누구와 다니는지 봤네. 마음에 안 들어.

word-you = { $name } 씨
word-your = { $name } 씨의
word-speaker = 나
word-hearer = 자네
