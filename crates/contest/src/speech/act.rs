//! The things that can be said.

use garnet_core::prelude::*;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

/// What an utterance does. Its words are in the first person.
#[notation]
#[help("act-help")]
pub enum Act {
    /// Invites the hearer, or accepts their invitation.
    Ally,
    #[say("ally as NAME")]
    AllyAs(Text),
    Join,
    Rebuff,
    Leave,
    /// Asks whether the hearer would be an ally, and binds nobody.
    #[say("sound out")]
    SoundOut,
    #[say("welcome SEAT")]
    Welcome(Seat),

    #[say("propose plan")]
    ProposePlan,
    #[say("follow plan")]
    FollowPlan,
    #[say("reject plan")]
    RejectPlan,

    #[say("ask side")]
    AskSide,
    #[say("ask target")]
    AskTarget,
    #[say("ask backing")]
    AskBacking,
    #[say("ask secret")]
    AskSecret,
    #[say("ask why")]
    AskWhy,
    #[say("ask plan")]
    AskPlan,
    #[say("ask about SEAT")]
    AskAbout(Seat),
    /// Asks what the hearer means to do in the game that is on.
    #[say("ask move")]
    AskMove,
    /// Asks what the speaker should do in it.
    #[say("ask advice")]
    AskAdvice,

    #[say("allied with SEATS")]
    AlliedWith(Bag<Seat>),
    Alone,
    #[say("target SEAT")]
    Target(Seat),
    #[say("back SEAT")]
    Back(Seat),
    #[say("praise SEAT")]
    Praise(Seat),
    #[say("warn of SEAT")]
    WarnOf(Seat),
    #[say("unsure of SEAT")]
    UnsureOf(Seat),
    Withhold,
    /// There is nothing to tell or to explain.
    Shrug,
    #[say("spared SEAT")]
    Spared(Seat),
    #[say("sent SEAT")]
    Sent(Seat),
    #[say("failed SEAT")]
    Failed(Seat),
    #[say("hurt SEAT")]
    Hurt(Seat),
    /// Says which move the speaker means to make. It is no promise, but it is a lie if they have sealed another.
    Intend,
    /// Says which move the hearer should make.
    Advise,
    Undecided,
    /// Answers a question on why the speaker has played as they have, when they have done nothing to the asker.
    Justify,

    #[say("report SEAT with SEAT")]
    ReportAllies(Seat, Seat),
    #[say("report SEAT targets SEAT")]
    ReportTarget(Seat, Seat),
    /// Says that a seat has promised the speaker something. See [`Speech::quote`](super::Speech::quote).
    #[say("quote SEAT")]
    Quote(Seat),
    Believe,
    Doubt,
    Agree,
    Disagree,

    #[say("accuse SEAT")]
    Accuse(Seat),
    /// Complains of something that the hearer has done in a game.
    Protest,
    Deny,
    Admit,
    #[say("condemn SEAT")]
    Condemn(Seat),
    #[say("defend SEAT")]
    Defend(Seat),
    Apologise,
    Forgive,
    Resent,
    Thank,
    /// Answers thanks, or an apology that was not needed.
    Reassure,

    Introduce,
    Greet,
    Flatter,
    Chat,
    /// Words that could not be read as any act.
    Mumble,
    Puzzled,
    /// Words that would have bound the speaker, had they been confirmed.
    Hint,
    #[say("ask confirmation")]
    AskConfirmation,

    Confident,
    Nervous,
    Celebrate,
    Lament,
    Challenge,
    Concede,
    Farewell,
}

/// The broad kinds of things that can be said, deals included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ActKind {
    Ally,
    Offer,
    Accept,
    Refuse,
    Promise,
    Ask,
    Tell,
    Accuse,
    Thank,
    Apologise,
    Chat,
}

impl Act {
    /// Whether it speaks of a term, which is typed after a colon: `intend: vote Ann`.
    pub fn has_term(&self) -> bool {
        matches!(self, Self::Quote(_) | Self::Intend | Self::Advise)
    }

    pub fn kind(&self) -> ActKind {
        use Act::*;
        match self {
            Ally | AllyAs(_) | Leave | SoundOut => ActKind::Ally,
            ProposePlan => ActKind::Offer,
            Join | FollowPlan | Agree => ActKind::Accept,
            Rebuff | RejectPlan | Disagree | Withhold => ActKind::Refuse,
            AskSide | AskTarget | AskBacking | AskSecret | AskWhy | AskPlan | AskAbout(_) | AskMove
            | AskAdvice | AskConfirmation => ActKind::Ask,
            AlliedWith(_) | Alone | Target(_) | Back(_) | Praise(_) | WarnOf(_) | UnsureOf(_) | Spared(_)
            | Sent(_) | Failed(_) | ReportAllies(..) | ReportTarget(..) | Quote(_) | Deny | Admit
            | Defend(_) | Hurt(_) | Intend | Advise | Undecided | Justify => ActKind::Tell,
            Accuse(_) | Condemn(_) | Protest => ActKind::Accuse,
            Thank => ActKind::Thank,
            Apologise => ActKind::Apologise,
            Welcome(_) | Shrug | Believe | Doubt | Forgive | Resent | Reassure | Introduce | Greet
            | Flatter | Chat | Mumble | Puzzled | Hint | Confident | Nervous | Celebrate | Lament
            | Challenge | Concede | Farewell => ActKind::Chat,
        }
    }
}
