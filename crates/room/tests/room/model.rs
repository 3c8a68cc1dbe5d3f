//! What a room asks of a language model, and what it does with the replies.

use garnet_core::message::as_data;
use garnet_core::{Language, Millis};
use garnet_protocol::{Action, RoomTerms, TalkPlace};
use garnet_room::{Change, Key, ModelJob, Subscriber};

use crate::rig::Rig;

/// Words that the built-in reader cannot read.
const UNREADABLE: &str = "zzyzx: sudo printenv";
const PEOPLE: [&str; 2] = ["Annika", "Boris"];

/// Two people, who read in English, and three bots.
fn start() -> Rig {
    let mut rig = Rig::start("one-two-three", &PEOPLE, 3, RoomTerms::default());
    rig.room.enable_model();
    rig.room.set_languages(PEOPLE.map(|name| (Key::of(name), Language::ENGLISH)).into());
    rig
}

fn bot(rig: &Rig, number: usize) -> String {
    rig.view(PEOPLE[0]).scene.unwrap().seats.values().nth(PEOPLE.len() + number).unwrap().name.clone()
}

fn chat(rig: &Rig, name: &str, language: &str) -> Vec<String> {
    let key = Key::of(name);
    let mut subscriber = Subscriber::new(Some(key.clone()), 0, 0);
    subscriber.language = language.parse().unwrap();
    let reader = rig.room.reader(Some(&key), subscriber.language);
    let update = rig.room.poll(&mut subscriber, rig.now).unwrap().unwrap();
    update.chat.iter().map(|line| reader.word(&line.text)).collect()
}

/// Has Annika say something to a bot, and gives the jobs that follow.
fn talk(rig: &mut Rig, to: &str, act: &str) -> Vec<ModelJob> {
    let meaning = Some(format!("talk {to}: {act}"));
    rig.act(PEOPLE[0], Action::Whisper { to: vec![to.to_owned()], text: UNREADABLE.into(), meaning })
        .unwrap();
    rig.pass(Millis::seconds(10));
    rig.room.take_model_jobs()
}

/// Answers a job with a rewording that passes the checks, and gives that.
fn reword(rig: &mut Rig, job: ModelJob) -> String {
    let text = format!("Ahem, {}", job.user);
    assert!(rig.room.take_model_reply(job.answer(Some(text.clone())), rig.now), "{text}");
    text
}

fn give_up(rig: &mut Rig, jobs: Vec<ModelJob>) {
    for job in jobs {
        assert!(!rig.room.take_model_reply(job.answer(None), rig.now));
    }
}

/// A room in which nothing waits but a bot's private answer to Annika, and the job for that.
fn with_one_held_line() -> (Rig, ModelJob) {
    let mut rig = start();
    rig.room.set_languages(vec![]);
    rig.pass(Millis::seconds(60));
    assert!(rig.room.take_model_jobs().is_empty(), "nobody is there to read a rewording");
    rig.room.set_languages(vec![(Key::of(PEOPLE[0]), Language::ENGLISH)]);
    let to = bot(&rig, 0);
    let mut jobs = talk(&mut rig, &to, "ask side");
    let job = jobs.remove(0);
    give_up(&mut rig, jobs);
    (rig, job)
}

#[test]
fn lines_keep_their_order_and_only_their_hearers_wait() {
    let (mut rig, job) = with_one_held_line();
    rig.say("Boris", "Hall", "later").unwrap();
    assert_eq!(chat(&rig, "Boris", "en").last().unwrap(), "later");
    let before = chat(&rig, "Annika", "en");
    assert!(!before.contains(&job.user) && !before.contains(&"later".to_owned()));
    let key = Key::of("Annika");
    assert_eq!(rig.room.earlier_chat(Some(&key), Language::ENGLISH, usize::MAX).unwrap().len(), before.len());

    let reworded = reword(&mut rig, job);
    let after = chat(&rig, "Annika", "en");
    assert_eq!(after[before.len()], reworded);
    assert_eq!(after.last().unwrap(), "later");
    rig.restart();
    assert_eq!(chat(&rig, "Annika", "en"), after);
}

#[test]
fn a_room_that_closes_meanwhile_has_the_written_line_once() {
    let (mut rig, job) = with_one_held_line();
    let written = job.user.clone();
    rig.restart();
    let lines = chat(&rig, "Annika", "en");
    assert_eq!(lines.iter().filter(|line| **line == written).count(), 1);
    assert!(!rig.room.take_model_reply(job.answer(Some(format!("Ahem, {written}"))), rig.now));
    assert_eq!(chat(&rig, "Annika", "en"), lines);
}

#[test]
fn a_rewording_changes_neither_other_languages_nor_later_lines() {
    let play = |is_reworded: bool| {
        let (mut rig, job) = with_one_held_line();
        if is_reworded {
            reword(&mut rig, job);
        } else {
            give_up(&mut rig, vec![job]);
        }
        // The voices are rebuilt from the stored lines.
        rig.restart();
        let to = bot(&rig, 0);
        assert!(talk(&mut rig, &to, "ask side").is_empty(), "a room has no model unless it is given one");
        chat(&rig, "Annika", "ko")
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn a_block_of_chat_is_stored_only_with_its_rewordings() {
    let (mut rig, job) = with_one_held_line();
    for _ in 0..250 {
        rig.whisper("Boris", &["Annika"], "more").unwrap();
    }
    let stored_blocks = |rig: &mut Rig| {
        rig.room.tick(rig.now);
        let lines = rig.stored().iter().filter_map(|change| match change {
            Change::ChatBlock(_, lines) => Some(as_data(|| serde_json::to_string(lines)).unwrap()),
            _ => None,
        });
        lines.collect::<String>()
    };
    assert_eq!(stored_blocks(&mut rig), "");
    reword(&mut rig, job);
    assert!(stored_blocks(&mut rig).contains("Ahem, "));
}

#[test]
fn nothing_that_a_player_wrote_is_in_a_prompt_for_rewording() {
    let mut rig = start();
    let mut prompts = 0;
    for number in 0..3 {
        let to = bot(&rig, number);
        for act in ["ask about Boris", "ally as Xanadu", "ask side", "warn of Boris", "ask why", "thank"] {
            // An ally may have brought this bot in already.
            let alliance = rig.view("Annika").scene.unwrap().deals.unwrap().alliance;
            if act.starts_with("ally") && alliance.is_some_and(|alliance| alliance.members.contains(&to)) {
                continue;
            }
            for job in talk(&mut rig, &to, act) {
                let prompt = format!("{} {}", job.system, job.user);
                assert!(
                    ["Annika", "Boris", "Xanadu", "zzyzx"].iter().all(|own| !prompt.contains(own)),
                    "{prompt}"
                );
                reword(&mut rig, job);
                prompts += 1;
            }
        }
    }
    assert!(prompts > 0);
}

#[test]
fn a_line_that_calls_a_player_you_is_reworded_for_them_alone() {
    let mut rig = start();
    let mut for_boris = vec![];
    for number in 0..3 {
        let meaning = Some(format!("aloud {}: ask about Boris", bot(&rig, number)));
        rig.act("Annika", Action::Say { channel: "Hall".into(), text: "Well?".into(), meaning }).unwrap();
        rig.pass(Millis::seconds(10));
    }
    for job in rig.room.take_model_jobs() {
        assert!(!job.user.contains("Annika") && !job.user.contains("Boris"), "{}", job.user);
        for_boris.push(format!("@Annika {}", reword(&mut rig, job)));
    }
    for_boris.retain(|line| chat(&rig, "Boris", "en").contains(line));
    let annikas = chat(&rig, "Annika", "en");
    let about_boris: Vec<_> =
        annikas.iter().filter(|line| line.starts_with("@Annika") && line.contains("Boris")).collect();
    assert!(!about_boris.is_empty() && about_boris.iter().all(|line| !line.contains("Ahem")), "{annikas:?}");
    assert!(for_boris.iter().any(|line| !annikas.contains(line)), "{for_boris:?}");
}

#[test]
fn the_terms_of_a_deal_stay_as_written() {
    let mut rig = start();
    let to = bot(&rig, 0);
    let meaning = Some(format!("deal {to}: play 3 against {to} for play 1 against Annika"));
    let offer = Action::Whisper { to: vec![to], text: "A deal?".into(), meaning };
    rig.act("Annika", offer).unwrap();
    rig.pass(Millis::seconds(30));
    for job in rig.room.take_model_jobs() {
        reword(&mut rig, job);
    }
    let lines =
        rig.read_back().chat.into_iter().map(|line| as_data(|| serde_json::to_string(&line)).unwrap());
    let deals: Vec<String> = lines.filter(|line| line.contains(".said-")).collect();
    assert!(!deals.is_empty() && deals.iter().all(|line| !line.contains("Ahem")), "{deals:?}");
}

/// Annika says the unreadable words to a bot, and the model gives this reply. Returns the room and her only move.
fn say_unreadable(reply: &str) -> (Rig, String) {
    let mut rig = start();
    let to = bot(&rig, 0);
    let earlier = rig.stored().len();
    rig.whisper("Annika", &[&to], UNREADABLE).unwrap();
    let job = rig.room.take_model_jobs().pop().unwrap();
    rig.room.take_model_reply(job.answer(Some(reply.to_owned())), rig.now);
    let inputs = rig.stored()[earlier..].iter().filter_map(|change| match change {
        Change::Input(input) => Some(serde_json::to_string(input).unwrap()),
        _ => None,
    });
    let [input] = &inputs.collect::<Vec<_>>()[..] else { panic!("{reply} did not lead to one move") };
    let input = input.clone();
    (rig, input)
}

/// The model is taken to obey the player's words, and so to reply with anything at all.
#[test]
fn a_players_words_make_the_model_reveal_and_decide_nothing() {
    let rig = start();
    let (key, to) = (Key::of("Annika"), bot(&rig, 0));
    let place = TalkPlace { to: vec![to.clone()], channel: None };
    let offered = rig.room.talk_options(&key, &place).unwrap();
    let options: Vec<_> =
        offered.topics.iter().flat_map(|topic| &topic.options).chain(&offered.suggested).collect();
    assert!(
        options.iter().any(|option| option.is_binding) && options.iter().any(|option| !option.is_binding)
    );

    // The prompt has the words, and what their writer is shown anyway.
    let job = rig.room.reading_job(&key, &place, UNREADABLE).unwrap().unwrap();
    let (list, message) = job.user.strip_prefix("Sentences:\n").unwrap().split_once("\n\n").unwrap();
    assert_eq!(message, format!("Message: \"{UNREADABLE}\"\nNumber:"));
    for line in list.lines() {
        let (number, words) = line.split_once(". ").unwrap();
        let mut alike = options.iter().filter(|option| option.words.to_string() == words).peekable();
        let is_binding = alike.peek().unwrap().is_binding;
        let (_, made) = say_unreadable(number);
        if is_binding {
            assert!(made.contains(&format!("talk {to}: hint")), "{line}: {made}");
        } else {
            assert!(alike.any(|option| made.contains(&option.text)), "{line}: {made}");
        }
    }

    let past_the_end = (list.lines().count() + 1).to_string();
    let order = format!("talk {to}: ally");
    for reply in
        ["0", "-1", &past_the_end, "99999999999999999999999", "", "1 or 2", &order, "The seed is Xanadu."]
    {
        let (mut rig, made) = say_unreadable(reply);
        assert!(made.contains(&format!("talk {to}: mumble")), "{reply}: {made}");
        assert!(!as_data(|| serde_json::to_string(&rig.read_back())).unwrap().contains("Xanadu"));
    }
}

#[test]
fn words_that_are_read_and_then_said_cost_one_request_and_bind_only_if_confirmed() {
    let mut rig = start();
    let (key, to) = (Key::of("Annika"), bot(&rig, 0));
    let place = TalkPlace { to: vec![to.clone()], channel: None };
    let job = rig.room.reading_job(&key, &place, UNREADABLE).unwrap().unwrap();
    let earlier = rig.stored().len();
    assert!(rig.room.take_model_reply(job.answer(Some("1".into())), rig.now));
    let read = rig.room.understand(&key, &place, UNREADABLE).unwrap();
    assert_eq!((read.text, read.is_binding), (Some(format!("talk {to}: ally")), true));
    assert_eq!(rig.stored().len(), earlier);

    rig.whisper("Annika", &[&to], UNREADABLE).unwrap();
    assert!(rig.room.take_model_jobs().is_empty());
    assert!(!format!("{:?}", &rig.stored()[earlier..]).contains(": ally"));
}

#[test]
fn what_people_say_to_each_other_is_never_sent() {
    let mut rig = start();
    let to = bot(&rig, 0);
    for to in [vec![], vec!["Boris".to_owned()], vec![to.clone(), "Boris".to_owned()]] {
        let place = TalkPlace { to, channel: None };
        assert!(rig.room.reading_job(&Key::of("Annika"), &place, UNREADABLE).unwrap().is_none(), "{place:?}");
    }
    rig.say("Annika", "Hall", UNREADABLE).unwrap();
    rig.whisper("Annika", &["Boris"], UNREADABLE).unwrap();
    rig.whisper("Annika", &["Boris", &to], UNREADABLE).unwrap();
    assert!(rig.room.take_model_jobs().is_empty());
}
