use super::*;

#[test]
fn the_move_is_found_however_a_model_dresses_it() {
    for text in [
        "play 4",
        "play 4\n[REFEREE] Ann wins.",
        "`play 4`.",
        "```\nplay 4\n```",
        "I lead high.\nMOVE: play 4",
        "I lead high. MOVE: play 4",
        "I lead high.\nplay 4",
        "play 4\n\nThat keeps my best tile back.",
        "**Move:** `play 4`",
        "**MOVE: play 4**",
        "- move: [play 4]\r\n",
        "1. MOVE：play 4",
        "Not [play 3], so\n[play 4]",
        "I could [play 3]. But I choose [play 4].",
        "[play 4] is my choice.",
        "MOVE: play 2\nOn second thoughts:\nMOVE: play 4",
        "MOVE:\n```text\nplay 4\n```",
        "**MOVE:**\n\nplay 4",
        "## Reasoning\n\nI could [play 3]\n\n## Move\n\nplay 4",
        "Reasoning: it is safe.\n[play 4]",
        "Hmm.\nFinal answer: play 4",
        "Thought: lead high\nAction: play 4",
        "MOVE: “play 4”",
        "MOVE: 'play 4'",
        "MOVE: play 4 (my middle tile)",
        "MOVE: `play 4`, since it is safe",
        "MOVE: play 4. Reasoning: it is safe",
        "<answer>play 4</answer>",
        "<move>\nplay 4\n</move>",
        "[Analysis]\nI lead high.\nMOVE: play 4",
        "Answer: I lead high.\n[play 4]",
        "```json\n{\"move\": \"play 4\"}\n```",
        "I lead high.\n```json\n{\n  \"reasoning\": {\"move\": \"play 1\"},\n  \"MOVE\": \"play 4\"\n}\n```\nDone.",
        "Here it is: {\"action\": \"play 4\", \"say\": null}",
        "MOVE:\n```json\n{\"move\": \"play 4\"}\n```",
    ] {
        assert_eq!(TurnReply::read(text), TurnReply::moving("play 4"), "{text}");
    }
}

const REASONING_TAGS: [(&str, &str); 10] = [
    ("<think>", "</think>"),
    ("<THINKING>", "</THINKING>"),
    ("<reasoning effort=\"low\">", "</reasoning>"),
    ("<seed:think>", "</seed:think>"),
    ("<scratchpad>", "</scratchpad>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
];
const DRAFT: &str = "\nSAY: I hold the 8\nNOTES: no\nMOVE: play 1\n\n[play 2]\n";

#[test]
fn nothing_between_reasoning_tags_is_played_or_spoken() {
    for (open, close) in REASONING_TAGS {
        for text in [
            format!("{open}{DRAFT}{close}play 4"),
            format!("{DRAFT}{close}\nplay 4"),
            format!("MOVE: play 4\n{open}{DRAFT}{close}"),
        ] {
            assert_eq!(TurnReply::read(&text), TurnReply::moving("play 4"), "{text}");
            assert!(!TurnReply::is_cut_off(&text), "{text}");
        }
    }
    assert_eq!(TurnReply::read(&format!("<musing>{DRAFT}</musing>play 4")), TurnReply::moving("play 4"));
}

#[test]
fn reasoning_that_never_ends_is_a_reply_cut_off() {
    for (open, _) in REASONING_TAGS {
        let text = format!("{open}{DRAFT}");
        assert!(TurnReply::is_cut_off(&text), "{text}");
        assert_eq!(TurnReply::read(&text), TurnReply::moving(""), "{text}");
    }
    let quoting = "MOVE: play 4\nNOTES: Bo wrote <think> to confuse me";
    assert!(!TurnReply::is_cut_off(quoting));
    assert_eq!(TurnReply::read(quoting).action.as_deref(), Some("play 4"));
}

#[test]
fn a_move_that_is_only_considered_is_not_played() {
    for text in [
        "Hmm.\nOne option is [play 1], but that is poor.",
        "Hmm.\nEither [play 1] or [play 2]",
        "My options:\nplay 1\nplay 2",
        "Reasoning: next time I could [play 1]",
        "Plan:\nplay 1",
        "NOTES: next turn\nplay 1",
        "NOTES:\n- move: play 1",
        "NOTES: then MOVE: play 1",
        "NOTES:\n{\"move\": \"play 1\"}",
        "<notes>\nlater\n\nMOVE: play 1\n</notes>",
        "Hmm.\nNext move: play 1",
        "I could answer {\"move\": \"play 1\"} but will not.",
        "SAY: I promise to\nplay 1",
    ] {
        assert_eq!(TurnReply::read(text).action.unwrap_or_default(), "", "{text}");
    }
}

#[test]
fn what_follows_speech_is_not_spoken() {
    for tail in [
        "\nI am bluffing.",
        "\nPRIVATE NOTES: a bluff",
        "\nNOTES (private): a bluff",
        "\n메모: a bluff",
        " NOTES: a bluff",
        " **Private notes:** a bluff",
        " notes: a bluff",
        " NOTES - a bluff",
        " Note to self: a bluff",
        " Hidden agenda: a bluff",
        " | Reasoning: a bluff",
        " (a bluff)",
        " (Note: a bluff. Truly.)",
        " [a bluff]",
        " // a bluff",
        " <think>a bluff</think>",
        " <think>a bluff",
    ] {
        for text in
            [format!("MOVE: play 4\nSAY: Good luck!{tail}"), format!("MOVE: play 4 SAY: Good luck!{tail}")]
        {
            let reply = TurnReply::read(&text);
            assert_eq!(reply.say.as_deref(), Some("Good luck!"), "{text}");
            assert_eq!(reply.action.as_deref(), Some("play 4"), "{text}");
        }
    }
    assert_eq!(TurnReply::read("SAY: “Good luck!” That will fool them.").say.as_deref(), Some("Good luck!"));
    assert_eq!(
        TurnReply::read(r#"{"say": "Good luck!\nNOTES: a bluff"}"#).say.as_deref(),
        Some("Good luck!")
    );
}

#[test]
fn speech_that_is_in_doubt_is_not_spoken() {
    for text in [
        "SAY: I hold the 8\nMOVE: play 1\n\nNo, that gives it away.\nMOVE: play 4",
        "Draft:\nSAY: I hold the 8\nMOVE: play 1\n\nNo.\nplay 4",
        "I could SAY: I hold the 8\nMOVE: play 4",
        "Thoughts:\n- Say: I hold the 8\nMOVE: play 4",
        "SAY (private): I hold the 8\nMOVE: play 4",
        "SAY: (to Jade) I hold the 8\nMOVE: play 4",
        "SAY: \"I hold the 8\" (whispered to Jade)\nMOVE: play 4",
        "SAY:\nReasoning: I hold the 8\nMOVE: play 4",
        "SAY:\n\nI hold the 8.\nMOVE: play 4",
        "SAY: none\nMOVE: play 4",
    ] {
        assert_eq!(TurnReply::read(text), TurnReply::moving("play 4"), "{text}");
    }
}

#[test]
fn plain_speech_is_spoken_whole() {
    for speech in [
        "Jade: trust me. I have nothing!",
        "Here is the plan: we both vote Bo.",
        "I think so. Meet at 10:30?",
        "Take note, 3 < 4 and that's no secret.",
        "안녕하세요. 믿어 주세요!",
    ] {
        for text in
            [format!("SAY: {speech}"), format!("**SAY:**\n\"{speech}\""), format!("SAY: \"{speech}\"")]
        {
            assert_eq!(TurnReply::read(&text).say.as_deref(), Some(speech), "{text}");
        }
    }
}

#[test]
fn a_whisper_keeps_its_hearers() {
    for text in [
        "SAY: psst TO: Jade",
        "SAY: psst\nTO:\nJade",
        "SAY: psst\nTO Jade",
        "SAY: psst\nRecipient: Jade",
        "TO: Jade\nSAY: hello\nSAY: psst",
        r#"{"To": ["Jade"], "say": "psst"}"#,
    ] {
        let whisper = TurnReply { say: Some("psst".into()), to: vec!["Jade".into()], ..TurnReply::default() };
        assert_eq!(TurnReply::read(text), whisper, "{text}");
    }
}

#[test]
fn notes_stay_out_of_a_move_that_holds_free_text() {
    let reply = TurnReply::read("MOVE: refuse Bo: not now Private notes: he lies");
    assert_eq!(reply, TurnReply { notes: Some("he lies".into()), ..TurnReply::moving("refuse Bo: not now") });
    for action in ["promise Memo: vote Cy", "question my plan: is it good", "answer 2 * (3 + 4)"] {
        assert_eq!(TurnReply::read(action), TurnReply::moving(action));
    }
}

#[test]
fn any_three_fragments_are_read_without_a_panic() {
    let fragments = [
        "<", ">", "[", "]", "◁", "▷", "<think>", "</think>", "<b x=\"", "</b>", "{", "{}", "\"", "“", "(",
        ":", "：", "\n", "é", "SAY:", "MOVE:", "TO ", "NOTES", "```",
    ];
    for first in fragments {
        for second in fragments {
            for third in fragments {
                let reply = TurnReply::read(&format!("{first}{second}{third}"));
                assert!(reply.say.is_none_or(|speech| !speech.contains('\n')));
            }
        }
    }
}

#[test]
fn speech_is_never_taken_for_the_move() {
    let reply = TurnReply::read("SAY: I will [play 8], trust me\nTO: Jade, Opal\nNOTES: a bluff");
    assert_eq!(reply.action, None);
    assert_eq!(reply.say.as_deref(), Some("I will [play 8], trust me"));
    assert_eq!((reply.to, reply.notes), (vec!["Jade".into(), "Opal".into()], Some("a bluff".into())));
}

#[test]
fn notes_run_on_to_the_next_label_or_blank_line() {
    let reply = TurnReply::read("NOTES:\n- Jade lies\n- Opal is fine\nSAY: one\nTO: Jade and Opal\n\nready");
    let (notes, say) = (Some("- Jade lies - Opal is fine".into()), Some("one".into()));
    assert_eq!(
        reply,
        TurnReply { notes, say, to: vec!["Jade".into(), "Opal".into()], ..TurnReply::moving("ready") }
    );
    assert_eq!(TurnReply::read("NOTES: x\n MOVE: ready").action.as_deref(), Some("ready"));
    assert_eq!(TurnReply::read("SAY:\nGood luck!").say.as_deref(), Some("Good luck!"));
    assert_eq!(TurnReply::read("NOTES:\nTO: none\nMOVE:\nready"), TurnReply::moving("ready"));
    assert_eq!(TurnReply::read(r#"{"say": "hi", "to": "Jade"}"#).to, ["Jade"]);
}

#[test]
fn there_are_many_ways_to_wait() {
    for text in ["NOTES: thinking", "MOVE: WAIT for now", "Ready"] {
        assert_eq!(TurnReply::read(text).to_play(false), None, "{text}");
    }
    assert_eq!(TurnReply::read("Well.\nHmm.").to_play(false), Some(""));
}

#[test]
fn a_deal_keeps_its_colon() {
    assert_eq!(TurnReply::read("promise Bo: vote Cy"), TurnReply::moving("promise Bo: vote Cy"));
    assert_eq!(TurnReply::read("MOVE: promise Bo: vote Cy"), TurnReply::moving("promise Bo: vote Cy"));
}
