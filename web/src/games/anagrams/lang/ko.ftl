round = { $round }/{ $rounds }라운드: 기호 두 개와 { $vowel }, 답은 영어 단어
extra-round = 먼저 득점하면 승리: 기호 두 개와 { $vowel }
periodic-table = 주기율표
tap-an-element = 원소 고르기
seal = { $element }({ $symbol }) 제출
get-ready = { $element } 제출 완료. 준비하세요
sealed = 제출 완료

letters = 글자
your-word = 내 영어 단어
tap-or-type = 영어 단어 { $shortest }~{ $longest }글자
say-it = 답하기
only-these = 주어진 글자만 한 번씩 쓰세요.
no-word = 단어 없음
pass = 모르겠음
stuck = 모르겠음
warning = 답은 영어 단어입니다. 단어나 “단어 없음” 선언이 틀리면 상대가 득점합니다.

nobody-answered = 아무도 답하지 않았습니다
said-word = { $fault ->
    [short] { POSSESSIVE($seat) } 답 { $word }: 너무 짧습니다
    [letters] { POSSESSIVE($seat) } 답 { $word }: 만들 수 없습니다
    [unlisted] { POSSESSIVE($seat) } 답 { $word }: 없는 단어입니다
   *[none] { POSSESSIVE($seat) } 답 { $word }: 정답입니다
}
said-no-word = { $fault ->
    [overlooked] { POSSESSIVE($seat) } 답 “단어 없음”: 단어가 있었습니다
   *[none] { POSSESSIVE($seat) } 답 “단어 없음”: 정답입니다
}
scores = { YOU($seat, "내", $seat) } 득점
void = 무효
missed = 놓친 단어: { $words }
missed-words = 놓친 단어 { $count }개
earlier-rounds = 지난 라운드

element = { $symbol ->
    [H] 수소
    [He] 헬륨
    [Li] 리튬
    [Be] 베릴륨
    [B] 붕소
    [C] 탄소
    [N] 질소
    [O] 산소
    [F] 플루오린
    [Ne] 네온
    [Na] 나트륨
    [Mg] 마그네슘
    [Al] 알루미늄
    [Si] 규소
    [P] 인
    [S] 황
    [Cl] 염소
    [Ar] 아르곤
    [K] 칼륨
    [Ca] 칼슘
    [Sc] 스칸듐
    [Ti] 타이타늄
    [V] 바나듐
    [Cr] 크로뮴
    [Mn] 망가니즈
    [Fe] 철
    [Co] 코발트
    [Ni] 니켈
    [Cu] 구리
    [Zn] 아연
    [Ga] 갈륨
    [Ge] 저마늄
    [As] 비소
    [Se] 셀레늄
    [Br] 브로민
    [Kr] 크립톤
    [Rb] 루비듐
    [Sr] 스트론튬
    [Y] 이트륨
    [Zr] 지르코늄
    [Nb] 나이오븀
    [Mo] 몰리브데넘
    [Tc] 테크네튬
    [Ru] 루테늄
    [Rh] 로듐
    [Pd] 팔라듐
    [Ag] 은
    [Cd] 카드뮴
    [In] 인듐
    [Sn] 주석
    [Sb] 안티모니
    [Te] 텔루륨
    [I] 아이오딘
    [Xe] 제논
    [Cs] 세슘
    [Ba] 바륨
    [La] 란타넘
    [Ce] 세륨
    [Pr] 프라세오디뮴
    [Nd] 네오디뮴
    [Pm] 프로메튬
    [Sm] 사마륨
    [Eu] 유로퓸
    [Gd] 가돌리늄
    [Tb] 터븀
    [Dy] 디스프로슘
    [Ho] 홀뮴
    [Er] 어븀
    [Tm] 툴륨
    [Yb] 이터븀
    [Lu] 루테튬
    [Hf] 하프늄
    [Ta] 탄탈럼
    [W] 텅스텐
    [Re] 레늄
    [Os] 오스뮴
    [Ir] 이리듐
    [Pt] 백금
    [Au] 금
    [Hg] 수은
    [Tl] 탈륨
    [Pb] 납
    [Bi] 비스무트
    [Po] 폴로늄
    [At] 아스타틴
    [Rn] 라돈
    [Fr] 프랑슘
    [Ra] 라듐
    [Ac] 악티늄
    [Th] 토륨
    [Pa] 프로트악티늄
    [U] 우라늄
    [Np] 넵투늄
    [Pu] 플루토늄
    [Am] 아메리슘
    [Cm] 퀴륨
    [Bk] 버클륨
    [Cf] 캘리포늄
    [Es] 아인슈타이늄
    [Fm] 페르뮴
    [Md] 멘델레븀
    [No] 노벨륨
    [Lr] 로렌슘
    [Rf] 러더포듐
    [Db] 두브늄
    [Sg] 시보귬
    [Bh] 보륨
    [Hs] 하슘
    [Mt] 마이트너륨
    [Ds] 다름슈타튬
    [Rg] 뢴트게늄
    [Cn] 코페르니슘
    [Nh] 니호늄
    [Fl] 플레로븀
    [Mc] 모스코븀
    [Lv] 리버모륨
    [Ts] 테네신
   *[Og] 오가네손
}
