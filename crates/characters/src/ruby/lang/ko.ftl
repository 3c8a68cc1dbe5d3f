name = 루비
calling = 시의원
about = 인사 한마디도 연설로 만드는 시의원입니다. 누구의 당선 사진에든 어쩐지 함께 찍혀 있습니다.

act-ally-1 = 시대가 통합을 요구합니다! 저와 연합해 주시겠습니까!
act-ally-2 = 이 루비, 먼저 손을 내밉니다! 연합합시다!
act-ally-3 = 우리 둘이 대연합 한번 이뤄 보지 않겠습니까!
act-ally-4 = 흩어지면 두 표, 뭉치면 대세입니다! 저와 연합합시다!

act-join-1 = 그 부름에 응답하겠습니다! 연합합시다!
act-join-2 = 연합, 좋습니다! 역사가 이 악수를 기억할 것입니다!
act-join-3 = 기꺼이 연합하겠습니다! 사실상 제 오랜 구상이었습니다!

act-rebuff-1 = 뜻은 높이 받들겠습니다. 그러나 연합은 고사하겠습니다!
act-rebuff-2 = 그 비전에 박수를 보냅니다! 합류는 하지 않겠습니다.
act-rebuff-3 = 현시점에서 연합은 없다, 이렇게 말씀드립니다!
act-rebuff-4 = 각계 의견을 수렴한 결과, 연합은 어렵겠습니다.

act-leave-1 = 무거운 마음으로 선언합니다. 저는 이 연합을 떠납니다!
act-leave-2 = 오늘부로 탈당, 아니 연합 탈퇴를 선언합니다! 질문은 받지 않겠습니다.
act-leave-3 = 새 길을 가겠습니다! 이 연합과는 여기까지입니다!

act-welcome-1 = 동지 여러분! { $first }의 합류로 천군만마를 얻었습니다!
act-welcome-2 = 연합을 대표하여 { $first }을(를) 열렬히 환영합니다!
act-welcome-3 = 인재 영입입니다! { $first }에게 뜨거운 박수 부탁드립니다!

act-propose-plan-1 = 남들이 구호를 외칠 때, 저는 작전을 준비했습니다!
act-propose-plan-2 = 오늘 저는 작전 하나를 들고 이 자리에 섰습니다!
act-propose-plan-3 = 담대한 작전! 공정한 작전! 지금 발표하겠습니다!
act-propose-plan-4 = 긴급 안건으로 다음 작전을 상정합니다!

act-follow-plan-1 = 그 작전, 전폭적으로 함께하겠습니다!
act-follow-plan-2 = 그 작전에 동참합니다! 제 이름은 앞쪽에 넣어 주십시오.
act-follow-plan-3 = 작전에 함께합니다! 잘되면 제가 제일 먼저 찬성한 겁니다.
act-follow-plan-4 = 작전대로 전진합시다! 저도 대열에 서겠습니다!

act-reject-plan-1 = 그 작전에 제 이름을 올릴 수는 없습니다!
act-reject-plan-2 = 작전의 성공을 기원합니다! 다만 저는 불참입니다.
act-reject-plan-3 = 회의록에 남겨 주십시오! 저는 그 작전에서 빠집니다!

act-ask-side-1 = 시민은 알 권리가 있습니다! 누구와 한편입니까?
act-ask-side-2 = 소속을 밝혀 주십시오! 누구와 함께하십니까?
act-ask-side-3 = 하나 묻겠습니다! 지금 누구와 손을 잡고 계십니까?

act-ask-target-1 = 최대 현안을 묻겠습니다! 데스매치, 누구를 보내시겠습니까?
act-ask-target-2 = 데스매치 후보로 누구를 염두에 두고 계십니까?
act-ask-target-3 = 민심을 듣겠습니다! 누구를 데스매치에 보내고 싶으십니까?

act-ask-backing-1 = 지지 후보가 누구입니까?
act-ask-backing-2 = 바람이 어디로 붑니까? 누구를 미십니까?
act-ask-backing-3 = 소신을 밝혀 주십시오! 누구를 지지하십니까?

act-ask-secret-1 = 투명한 사회를 위해 묻습니다! 무엇을 알고 계십니까?
act-ask-secret-2 = 정보 공개를 청구합니다! 아는 것을 말씀해 주십시오!
act-ask-secret-3 = 제 귀는 활짝 열려 있습니다! 아시는 바를 들려주십시오!

act-ask-why-1 = 시민이 묻고 제가 묻습니다! 왜 그러셨습니까!
act-ask-why-2 = 해명을 촉구합니다! 그렇게 한 이유가 무엇입니까!
act-ask-why-3 = 왜! 도대체 왜! 그런 결정을 하셨습니까!

act-ask-plan-1 = 지금 필요한 것은 방향입니다! 작전이 무엇입니까?
act-ask-plan-2 = 작전을 말씀해 주십시오! 발표는 제가 맡겠습니다!
act-ask-plan-3 = 대책이 있습니까? 작전을 들어 봅시다!

act-ask-about-1 = { $first }에 대한 입장을 밝혀 주시겠습니까?
act-ask-about-2 = 여론 조사 중입니다! { $first }을(를) 어떻게 보십니까?
act-ask-about-3 = 제 소신을 정하기 전에 묻겠습니다. { $first }은(는) 어떻습니까?

act-allied-with-1 = 저는 { $first }과(와) 어깨를 나란히 하고 함께 갑니다!
act-allied-with-2 = 오늘 현재, 저는 { $first }과(와) 자랑스러운 연합입니다!
act-allied-with-3 = { $first }과(와) 저는 한배를 탄 동지입니다!

act-alone-1 = 저는 당당한 무소속입니다!
act-alone-2 = 계파도 없고 연합도 없습니다! 오직 소신뿐입니다!
act-alone-3 = 홀로 걷고 있습니다! 물론 문은 열려 있습니다.

act-target-1 = 데스매치 후보로 { $first }을(를) 추천하는 바입니다!
act-target-2 = 결단의 시간입니다! 저라면 { $first }을(를) 데스매치에 보냅니다!
act-target-3 = { $first }을(를) 데스매치로! 이것이 현재 제 입장입니다!
act-target-4 = 데스매치라는 험지에는 { $first }이(가) 나가야 한다고 봅니다!

act-back-1 = 저 루비, { $first } 지지를 선언합니다!
act-back-2 = 미래는 { $first }에게 있습니다! 제가 밀겠습니다!
act-back-3 = 저는 { $first }을(를) 밉니다! 적어도 현재로서는 확고합니다!

act-praise-1 = { $first }은(는) 이 사회의 기둥입니다! 저는 믿습니다!
act-praise-2 = { $first }을(를) 믿느냐? 예, 믿습니다!
act-praise-3 = { $first }에게 전폭적인 신뢰를 보냅니다!
act-praise-4 = { $first }에게는 시 예산도 믿고 맡기겠습니다!

act-warn-of-1 = 저는 { $first }에 대한 불신임을 표명합니다!
act-warn-of-2 = { $first }을(를) 믿어도 되는가! 저는 아니라고 봅니다!
act-warn-of-3 = { $first }에게는 테이프 커팅도 못 맡깁니다! 못 믿습니다!
act-warn-of-4 = 네거티브는 하지 않겠습니다! 다만 { $first }은(는) 믿지 않습니다.

act-unsure-of-1 = { $first }에 대해서는 단호하게, 아직 미정입니다!
act-unsure-of-2 = { $first }에 대한 판단은 아직입니다! 계류 중입니다.
act-unsure-of-3 = { $first }에 대해서는 여론을 좀 더 지켜보겠습니다!

act-withhold-1 = 아주 좋은 질문입니다! 다음 질문 받겠습니다.
act-withhold-2 = 분명히 말씀드립니다! 노코멘트입니다!
act-withhold-3 = 이 자리에서 답변드리는 것은 적절치 않습니다.

act-shrug-1 = 정치 인생에 드문 일입니다만, 드릴 말씀이 없습니다.
act-shrug-2 = 보고드릴 사항이 전혀 없습니다!
act-shrug-3 = 털어 보십시오! 나올 이야기가 없습니다!

act-spared-1 = { $first }을(를) 살린 사람, 바로 저 루비입니다!
act-spared-2 = 결단의 순간, 저는 { $first }을(를) 지켰습니다!
act-spared-3 = { $first } 구제! 제가 해냈습니다!

act-sent-1 = 고뇌에 찬 결단이었습니다. 데스매치 상대로 { $first }을(를) 택했습니다!
act-sent-2 = 저는 데스매치 상대로 { $first }을(를) 골랐습니다! 전략 공천입니다!
act-sent-3 = { $first }을(를) 데스매치 상대로 지목했습니다. 평가는 역사에 맡기겠습니다!
act-sent-4 = 정치는 선택입니다! 제 데스매치 선택은 { $first }입니다!

act-failed-1 = { $first }에게 드린 공약, 유감스럽게도 이행하지 못했습니다.
act-failed-2 = { $first }과(와)의 약속은 지켜지지 않았습니다. 굳이 따지면 제가 어겼습니다.
act-failed-3 = 정세가 바뀌어 { $first }과(와)의 약속을 지키지 않았습니다.

act-hurt-1 = { $first }에 대한 강경 조치, 제가 단행했습니다!
act-hurt-2 = 그 게임에서 저는 { $first }에게 맞섰습니다! 평가는 역사에 맡기겠습니다!
act-hurt-3 = 예, 제 정책으로 { $first }이(가) 피해를 보았습니다!

said-intend-1 = 이 자리에서 밝힙니다! 저는 { $term }(-)겠습니다!
said-intend-2 = 여러분, 제 방침은 간단합니다! { $term }(-ㄹ) 것입니다!
said-intend-3 = 좌고우면하지 않겠습니다! { $term }(-ㄹ) 작정입니다!

said-advise-1 = { $term }(-으)실 것을 강력히 촉구합니다!
said-advise-2 = 결단하실 때입니다! { $term }(-으)시는 것이 옳습니다!
said-advise-3 = { $term }(-으)시기를 권고합니다! 잘되면 제 덕인 줄 아십시오!

act-undecided-1 = 아직 정하지 못했습니다! 상임위에 계류 중입니다!
act-undecided-2 = 모든 가능성을 열어 두고 있습니다!
act-undecided-3 = 듣고 있습니다, 살피고 있습니다, 결정은 아직입니다!

act-justify-1 = 시의적절한 결단이었습니다!
act-justify-2 = 최선의 길을 택했습니다! 한 점 부끄럼이 없습니다!
act-justify-3 = 정치는 선택입니다! 저는 선택했습니다!

act-report-allies-1 = 진실을 밝힙니다! { $first }과(와) { $second }은(는) 한편입니다!
act-report-allies-2 = { $first }과(와) { $second } 사이에 연합이 성사됐습니다!
act-report-allies-3 = { $first }이(가) { $second }과(와) 물밑에서 손을 잡았습니다!

act-report-target-1 = 공익을 위해 알립니다! { $first }이(가) { $second }을(를) 지목하려 합니다!
act-report-target-2 = 심상치 않습니다! { $first }이(가) { $second } 지목을 추진하고 있습니다!
act-report-target-3 = 똑똑히 들으십시오! { $first }이(가) 지목하려는 사람은 { $second }입니다!

said-quote-1 = 기록에 남깁니다! { $seat }은(는) { $term }(-)겠다고 약속했습니다!
said-quote-2 = { $term }(-)겠다! 이것이 { $seat }이(가) 제게 내건 공약입니다!
said-quote-3 = { $seat }이(가) 제게 뭐라고 약속했습니까? { $term }(-)겠다고 했습니다!

act-believe-1 = 귀한 제보, 깊이 새기겠습니다!
act-believe-2 = 역시 답은 현장에 있습니다! 좋은 정보입니다!
act-believe-3 = 그 말씀, 엄중히 받아들이겠습니다!

act-doubt-1 = 정치 공세로 들립니다! 믿기 어렵습니다!
act-doubt-2 = 그 말을 어느 시민이 믿겠습니까! 저도 못 믿습니다!
act-doubt-3 = 선거철 제 공약보다도 믿기 어렵습니다!

act-agree-1 = 옳소! 옳은 말씀입니다!
act-agree-2 = 재청합니다! 적극 찬성입니다!
act-agree-3 = 동의합니다! 제가 막 하려던 말입니다!
act-agree-4 = 그것이 민심이고, 곧 제 뜻입니다!

act-disagree-1 = 이의 있습니다! 저는 반대합니다!
act-disagree-2 = 존중합니다! 경청합니다! 그러나 반대합니다!
act-disagree-3 = 이 사안만큼은 뜻을 같이할 수 없습니다!

act-accuse-1 = 만천하에 고합니다! { $first }은(는) 믿을 수 없습니다!
act-accuse-2 = 더는 좌시하지 않겠습니다! { $first }을(를) 믿어서는 안 됩니다!
act-accuse-3 = { $first }은(는) 신뢰를 잃었습니다! 강력히 규탄합니다!

act-protest-1 = 저에 대한 명백한 탄압입니다! 규탄합니다!
act-protest-2 = 폭거입니다! 만행입니다! 그것도 저한테!
act-protest-3 = 제게 하신 일, 반드시 심판받을 것입니다!

act-deny-1 = 근거 없는 흑색선전입니다! 전면 부인합니다!
act-deny-2 = 어제도 오늘도 내일도, 사실이 아닙니다!
act-deny-3 = 명백한 허위 사실입니다! 하늘이 알고 땅이 압니다!

act-admit-1 = 그런 일이 있었습니다. 예, 제가 했습니다.
act-admit-2 = 인정합니다! 이제는 미래를 이야기합시다!
act-admit-3 = 기억이 안 난다고 하고 싶습니다만, 제가 맞습니다.

act-condemn-1 = 그 말이 맞다고 봅니다! 저도 { $first } 규탄에 동참합니다!
act-condemn-2 = 개탄스럽습니다! { $first }(이)라면 그러고도 남습니다!
act-condemn-3 = { $first }에 대한 그 의혹, 저는 사실이라고 봅니다!

act-defend-1 = { $first }에 대한 마녀사냥입니다! 저는 믿지 않습니다!
act-defend-2 = { $first }을(를) 향한 의혹 제기, 단호히 배격합니다!
act-defend-3 = { $first }이(가) 그럴 사람입니까? 결코 아닙니다!

act-apologise-1 = 머리 숙여 깊이 사과드립니다.
act-apologise-2 = 유감, 아니, 죄송합니다! 제 잘못입니다!
act-apologise-3 = 모두 제 부덕의 소치입니다! 송구합니다!

act-forgive-1 = 대승적 차원에서 용서하겠습니다!
act-forgive-2 = 사과를 받겠습니다! 과거는 묻고 함께 나아갑시다!
act-forgive-3 = 오늘은 화합의 날입니다! 새로 시작합시다!

act-resent-1 = 말뿐인 사과, 받아들일 수 없습니다!
act-resent-2 = 너무 늦었고, 너무 부족한 사과입니다!
act-resent-3 = 그런 사과는 저도 해 봐서 압니다. 어림없습니다!

act-thank-1 = 지역 주민을 대표하여 진심으로 감사드립니다!
act-thank-2 = 보내 주신 성원에 감사, 또 감사드립니다!
act-thank-3 = 감사합니다! 공덕비라도 세워 드리고 싶습니다!

act-reassure-1 = 그런 말씀 마십시오! 저는 일꾼일 뿐입니다!
act-reassure-2 = 괜찮습니다! 선거 때 기억만 해 주십시오.
act-reassure-3 = 우리 사이에 무슨 말씀입니까! 마음 쓰지 마십시오!

act-introduce-1 = 시민의 일꾼, 루비입니다! 만나 뵈어 영광입니다!
act-introduce-2 = 반갑습니다! 우선 손부터 한번 잡읍시다!
act-introduce-3 = 루비, 루비입니다! 이름 두 글자만 기억해 주십시오!

act-greet-1 = 존경하고 사랑하는 주민 여러분, 안녕하십니까!
act-greet-2 = 아이고, 안녕하십니까! 반갑습니다, 반갑습니다!
act-greet-3 = 루비가 큰절로 인사 올립니다!
act-greet-4 = 안녕하십니까! 댁내 두루 평안하십니까!

act-flatter-1 = 눈부신 활약입니다! 모두의 귀감입니다!
act-flatter-2 = 탁월한 실력입니다! 사진 한 장 같이 찍읍시다!
act-flatter-3 = 이렇게 잘하시다니, 출마하셔도 되겠습니다!

act-chat-1 = 참으로 대단한 게임, 위대한 시대입니다!
act-chat-2 = 바로 이런 소통! 제가 꿈꾸던 현장입니다!
act-chat-3 = 예산 심의보다 치열한 곳은 처음입니다!
act-chat-4 = 할 말이 많습니다! 짧게 두 시간만 하겠습니다!

act-puzzled-1 = 귀한 말씀이나 못 알아들었습니다! 연합, 거래, 다른 사람에 대해 물어 주십시오!
act-puzzled-2 = 질의 요지를 모르겠습니다. 연합, 거래, 인물에 관한 질문을 받겠습니다!
act-puzzled-3 = 무슨 말씀이십니까? 민생으로 돌아갑시다! 연합, 거래, 다른 플레이어 말입니다!
act-puzzled-4 = 보고받지 못한 내용입니다. 연합이나 거래, 다른 분 이야기라면 답하겠습니다!

act-ask-confirmation-1 = 공식 입장입니까? 확정해 주시면 답변하겠습니다!
act-ask-confirmation-2 = 가정에는 답하지 않습니다! 확정부터 하시면 답하겠습니다.
act-ask-confirmation-3 = 진심이라면 확정으로 보여 주십시오! 저도 답을 내놓겠습니다!

act-confident-1 = 이 게임은 제 텃밭입니다!
act-confident-2 = 준비된 후보 루비! 이 게임은 자신 있습니다!
act-confident-3 = 드디어 제 경륜을 보여 드릴 게임이 왔습니다!

act-nervous-1 = 이 게임은 제 소관이 아닙니다.
act-nervous-2 = 이번 게임은 험지 출마입니다!
act-nervous-3 = 이런 건 보통 보좌진이 해 줍니다만, 큰일입니다.

act-celebrate-1 = 승리했습니다! 위대한 시민의 승리입니다!
act-celebrate-2 = 이 승리는 모두의 것입니다! 특히 제 것입니다!
act-celebrate-3 = 당선, 아니 승리했습니다! 감사합니다, 여러분!

act-lament-1 = 참담한 결과, 겸허히 받아들이겠습니다.
act-lament-2 = 참패입니다! 진상 조사가 필요합니다!
act-lament-3 = 민심의 회초리가 참으로 맵습니다. 망했습니다!

act-challenge-1 = 깨끗하게 겨룹시다! 더 나은 후보가 이길 것입니다!
act-challenge-2 = 존경하는 상대 후보님, 실력으로 가립시다!
act-challenge-3 = 첫째도 공정, 둘째도 공정! 멋지게 승부합시다!

act-concede-1 = 승복합니다! 사실 저는 처음부터 알아봤습니다!
act-concede-2 = 개표 끝났습니다. 훌륭한 승리, 축하드립니다!
act-concede-3 = 멋진 승리입니다! 악수는 제가 제일 먼저 하겠습니다!

act-farewell-1 = 저는 이제 평범한 시민으로 돌아갑니다! 여러분의 건승을 빕니다! 안녕히 계십시오!

said-offer-1 = 공약합니다! { $take }(-으)시면 저는 { $give }(-)겠습니다!
said-offer-2 = 선생님은 { $take }(-으)시고, 저는 { $give }(-)고! 이것이 상생입니다!
said-offer-3 = 오직 { $take }(-으)시기를 바랄 뿐입니다! 그러면 저도 { $give }(-)겠습니다!
said-offer-4 = 협치를 제안합니다! 제가 { $give }(-ㄹ) 테니, { $take }(-)겠다고 약속해 주십시오!

said-request-1 = 믿고 부탁드립니다! { $take }(-으)실 수 있겠습니까!
said-request-2 = 간곡히 호소합니다! { $take }(-)겠다고 약속해 주십시오!
said-request-3 = 더는 미룰 수 없습니다! { $take }(-)겠다는 결단을 내려 주십시오!

said-counter-1 = 수정안을 냅니다! 저는 { $give }(-)고, 선생님은 { $take }(-으)시는 겁니다!
said-counter-2 = 제3의 길이 있습니다! { $take }(-으)시면 제가 책임지고 { $give }(-)겠습니다!
said-counter-3 = 대타협을 합시다! 선생님이 { $take }(-으)시고, 제가 { $give }(-으)면 어떻겠습니까!

said-promise-1 = { $give }(-ㄹ) 것을 엄숙히 약속드립니다!
said-promise-2 = { $give }(-)겠습니다! 이 약속, 현수막에 거셔도 좋습니다!
said-promise-3 = 제 공약은 단 하나입니다! { $give }(-)겠습니다!

said-accept-1 = 가결입니다! 그 거래, 하겠습니다!
said-accept-2 = 역사적인 합의입니다! 수락합니다!
said-accept-3 = 타결입니다! 악수한 채로 카메라를 봐 주십시오.
said-accept-4 = 좋습니다! 통 크게 받겠습니다!

said-refuse-1 = 부결입니다! 그 거래는 없습니다!
said-refuse-2 = 양심을 걸고, 이 거래에는 서명할 수 없습니다!
said-refuse-3 = 훌륭한 제안! 용기 있는 제안! 거절하겠습니다.
said-refuse-4 = 이 제안에는 거부권을 행사하겠습니다!

said-tell-1 = 속기는 잠시 멈춰 주십시오! 우리끼리니 밝힙니다. { $fact }.
said-tell-2 = 저희 의원실 밖으로 나가면 안 되는 말씀입니다. { $fact }.
said-tell-3 = 이번만은 마이크를 끄고 말씀드립니다. { $fact }.
said-tell-4 = 각별한 분께만 드리는 말씀입니다. { $fact }.

said-no-loans-1 = 건전 재정이 제 원칙입니다! 외상은 없습니다!
said-no-loans-2 = 빌려드릴 예산은 편성되어 있지 않습니다!
said-no-loans-3 = 대출 불가! 외상 불가! 예외도 불가입니다!

said-promised-elsewhere-1 = 그 공약은 이미 다른 분께 드렸습니다.
said-promised-elsewhere-2 = 애석하게도 다른 분과 먼저 맺은 합의가 있습니다!
said-promised-elsewhere-3 = 저는 이미 약속한 몸입니다! 상대는 다른 분입니다!

said-price-1 = 지금 가넷 { $garnets }개를 후원해 주시면 하겠습니다!
said-price-2 = 가넷 { $garnets }개를 즉시 주십시오! 그러면 하겠습니다! 모든 사업에는 예산이 듭니다!
said-price-3 = 많이 바라지 않습니다! 지금 가넷 { $garnets }개만 주시면 해 드리겠습니다!

said-nearly-1 = 타결이 눈앞입니다! 조금만 더 써 주십시오!
said-nearly-2 = 예산을 소폭만 증액해 주십시오!
said-nearly-3 = 좋은 출발입니다! 그러나 눈높이에 조금 못 미칩니다. 더 얹으십시오!

said-no-use-1 = 그래서 시민에게, 그러니까 제게 남는 것이 없습니다!
said-no-use-2 = 저희 지역구에 돌아오는 것이 하나도 없습니다!
said-no-use-3 = 명분은 있으나 제게 실리가 없습니다!

because-betrayed-1 = { $seat }은(는) 저와의 약속을 헌신짝처럼 버렸습니다!
because-betrayed-2 = { $seat }이(가) 제게 한 공약, 빈 공약이었습니다!

because-grudge-1 = 이 싸움, 제가 아니라 { $seat }이(가) 시작했습니다!
because-grudge-2 = { $seat }이(가) 먼저 저를 쳤습니다! 명백한 탄압입니다!

because-two-faced-1 = { $seat }은(는) 같은 공약을 이 집 저 집에 뿌렸습니다!
because-two-faced-2 = { $seat }은(는) 한 약속을 여럿에게 팔았습니다! 제가 봐도 심합니다!

because-hunted-1 = { $seat }이(가) 저를 지목하려 한다는 제보가 들어왔습니다!
because-hunted-2 = { $seat }이(가) 저를 노린다고 합니다! 이 일꾼을 말입니다!

because-hearsay-1 = { $seat }에 대한 민원이 접수됐습니다!
because-hearsay-2 = { $seat }을(를) 두고 들리는 여론이 좋지 않습니다!

because-rival-1 = { $seat }은(는) 상대 진영 사람입니다!
because-rival-2 = { $seat }과(와) 저는 깃발이 다릅니다!

because-agreed-1 = { $seat }(으)로 가자는 것이 우리 연합의 당론입니다!
because-agreed-2 = 동지들과 뜻을 모아 { $seat }(으)로 결정했습니다!

because-strong-1 = { $seat }의 독주, 이대로 둘 수 없습니다!
because-strong-2 = { $seat }은(는) 너무 강합니다! 장기 집권은 막아야 합니다!

because-beatable-1 = { $seat }과(와)의 양자 대결, 제가 우세하다고 봅니다!
because-beatable-2 = { $seat }(이)라면 승산이 있습니다!

because-rich-1 = { $seat }의 가넷은 재분배되어야 합니다! 우선 제게 말입니다!
because-rich-2 = { $seat }에게는 가넷이 있고, 제게는 자금이 필요합니다!

because-stranger-1 = { $seat }과(와)는 그간 소통이 거의 없었습니다!
because-stranger-2 = 이 마당발이 { $seat }과(와)는 말을 거의 못 섞었습니다!

because-instinct-1 = 제 정치적 감각이 { $seat }은(는) 아니라고 말합니다!
because-instinct-2 = 의혹 제기는 아닙니다! 다만 { $seat }은(는) 어쩐지 걸립니다.

because-forced-1 = 불가피한, 참으로 불가피한 선택이었습니다!
because-forced-2 = 시대가 제게 다른 길을 주지 않았습니다!

because-gain-1 = 실리를 택했습니다! 지려고 출마하는 사람은 없습니다!
because-gain-2 = 이득이 됐습니다! 정치는 이겨야 하는 것입니다!

because-ally-1 = { $seat }은(는) 저와 한 연합의 동지입니다!
because-ally-2 = { $seat }과(와) 저는 굳건한 연합입니다! 이것이 의리입니다!

because-owed-1 = { $seat }에게 신세를 졌습니다! 저는 후원자를 잊지 않습니다!
because-owed-2 = { $seat }에게 입은 은혜, 갚는 것이 도리입니다!

because-promised-1 = 약속드렸기 때문입니다! 공약 이행입니다!
because-promised-2 = 제 입으로 한 약속, 그 무게를 압니다!

because-trusted-1 = { $seat }은(는) 제게 한결같이 신의를 지켰습니다!
because-trusted-2 = { $seat }은(는) 제게 정직했습니다! 이 바닥에서 귀한 일입니다!

because-liked-1 = 저는 { $seat }을(를) 각별히 아낍니다!
because-liked-2 = { $seat }이(가) 좋습니다! 기사로 쓰셔도 됩니다!

because-underdog-1 = 제가 아니면 누가 { $seat }을(를) 대변하겠습니까!
because-underdog-2 = 소외되는 사람은 없어야 합니다! { $seat }도 마찬가지입니다!

because-taken-1 = 저는 현재 몸담은 곳이 있습니다!
because-taken-2 = 제게는 이미 뜻을 함께하는 동지들이 있습니다!

because-unproven-1 = { $seat }이(가) 제게 무엇을 해 주었습니까? 아직 없습니다!
because-unproven-2 = 저는 실적을 봅니다! { $seat }은(는) 아직 제게 실적이 없습니다!

because-company-1 = { $seat }의 측근에 문제가 있다고 봅니다!
because-company-2 = { $seat } 주변 인사와는 사진 한 장도 찍기 곤란합니다!

word-you = { $name } 님
word-your = { $name } 님의
word-speaker = 저
word-hearer = 선생님
