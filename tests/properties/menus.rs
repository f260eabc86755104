//! The platformer's menus under random play, with a host that is slow, fails and answers out of
//! order.

use std::collections::HashSet;
use std::mem::discriminant;

use kata_games::platformer::{
    Action, Answer, Campaign, Chapter, Choice, Game, GameAction, GameEvent, HostError, Input,
    Options, Percent, Progress, Request, Screen,
};
use kata_games::{Checksum, Play};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

const LEVELS: [&str; 3] = ["gate", "bridge", "keep"];

#[derive(Clone, Debug)]
enum Step {
    /// Any entry of the current menu but Quit, which would end most games early.
    Choose(Index),
    /// Any open request, not always the oldest.
    Answer(Index, Result<(), HostError>),
    /// Long enough to reach the door.
    Run,
    /// An action that may make no sense at this moment.
    Try(GameAction),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let result = prop_oneof![
        6 => Just(Ok(())),
        1 => Just(Err(HostError::Corrupt)),
        1 => Just(Err(HostError::Other("the disk is full".into()))),
    ];
    let options = (0..3_u8)
        .prop_map(|volume| Options::new().with_music_volume(Percent::new(volume).unwrap()));
    let strays = vec![
        GameAction::Choose(Choice::Continue),
        GameAction::Choose(Choice::Resume),
        GameAction::Choose(Choice::RestartLevel),
        GameAction::Choose(Choice::Next),
        GameAction::Choose(Choice::Dismiss),
        GameAction::Choose(Choice::Chapter("moon".into())),
        GameAction::Answer(Answer::Level("moon".into(), Err(HostError::Newer))),
    ];
    let tick = |bits| GameAction::World(Action::Tick(Input::from_bits(bits)));
    let step = prop_oneof![
        60 => any::<Index>().prop_map(Step::Choose),
        60 => (any::<Index>(), result).prop_map(|(which, result)| Step::Answer(which, result)),
        30 => Just(Step::Run),
        30 => any::<u8>().prop_map(tick).prop_map(Step::Try),
        15 => Just(Step::Try(GameAction::TogglePause)),
        30 => options.prop_map(|options| Step::Try(GameAction::SetOptions(options))),
        15 => prop::sample::select(strays).prop_map(Step::Try),
        1 => Just(Step::Try(GameAction::Quit)),
    ];
    prop::collection::vec(step, 0..150)
}

/// A game, and a host that learns of requests only from events.
#[derive(Clone)]
struct Session {
    game: Game,
    heard: Vec<Request>,
    progress: Progress,
    options: Options,
}

impl Session {
    fn new() -> Self {
        let game = Game::new(Campaign::new(LEVELS.map(|name| Chapter::new(name, name))).unwrap());
        Self {
            heard: game.requests().to_vec(),
            game,
            progress: Progress::new(),
            options: Options::new(),
        }
    }

    fn take(&mut self, step: &Step) {
        match step {
            Step::Choose(which) => {
                let mut choices = self.game.choices();
                choices.retain(|choice| *choice != Choice::Quit);
                if !choices.is_empty() {
                    self.play(&GameAction::Choose(which.get(&choices).clone()));
                }
            }
            Step::Answer(which, result) if !self.heard.is_empty() => {
                self.answer(which.index(self.heard.len()), result.clone());
            }
            Step::Run if self.game.screen() == Screen::Playing => {
                (0..12).for_each(|_| self.play(&GameAction::World(Action::Tick(Input::RIGHT))));
            }
            Step::Answer(..) | Step::Run => {}
            Step::Try(action) => self.play(action),
        }
    }

    fn answer(&mut self, index: usize, result: Result<(), HostError>) {
        let answer = match self.heard.remove(index) {
            Request::LoadProgress => Answer::Progress(result.map(|()| None)),
            Request::LoadOptions => Answer::Options(result.map(|()| None)),
            Request::LoadLevel(id) => Answer::Level(id, result.map(|()| "@D\n##".parse().unwrap())),
            Request::SaveProgress(progress) => {
                Answer::ProgressSaved(result.map(|()| self.progress = progress))
            }
            Request::SaveOptions(options) => {
                Answer::OptionsSaved(result.map(|()| self.options = options))
            }
        };
        let action = GameAction::Answer(answer);
        assert!(self.game.is_over() || self.game.check(&action).is_ok());
        self.play(&action);
    }

    fn answer_all(&mut self, result: &Result<(), HostError>) {
        for _ in 0..20 {
            if !self.heard.is_empty() {
                self.answer(0, result.clone());
            }
        }
        assert_eq!(self.heard, [], "the requests never end");
    }

    /// Plays an action, and checks what must hold of every one.
    fn play(&mut self, action: &GameAction) {
        let before = self.game.clone();
        let result = self.game.apply(action);
        assert_eq!(before.check(action), result);
        if let GameAction::World(Action::Tick(held)) = action {
            let mut ticked = before.clone();
            ticked.tick(*held);
            assert_eq!(ticked, self.game, "`tick` and `apply` differ");
        }
        if result.is_err() {
            assert_eq!((&self.game, self.game.events()), (&before, before.events()));
            return;
        }
        self.hear_requests();
        let game = &self.game;
        let announced = game.events().last() == Some(&GameEvent::ScreenChanged(game.screen()));
        assert_eq!(announced, game.screen() != before.screen());
        assert_eq!(game.checksum() == before.checksum(), *game == before);
        let merged = game
            .progress()
            .clone()
            .with_merged(before.progress().clone());
        assert_eq!(&merged, game.progress(), "progress was lost");
    }

    fn hear_requests(&mut self) {
        for event in self.game.events() {
            if let GameEvent::Requested(request) = event {
                let clashes = |open: &Request| match request {
                    Request::LoadLevel(_) => open == request,
                    _ => discriminant(open) == discriminant(request),
                };
                assert!(
                    !self.heard.iter().any(clashes),
                    "{request:?} is asked twice"
                );
                self.heard.push(request.clone());
            }
        }
        assert!(self.game.is_over() || self.heard == self.game.requests());
    }

    /// Quits through the menus alone.
    fn leave(&mut self, result: &Result<(), HostError>) {
        use Choice::{Back, Dismiss, Next, Quit};
        for _ in 0..20 {
            self.answer_all(result);
            let way_out = [Quit, Dismiss, Back, Next]
                .into_iter()
                .find(|choice| self.game.is_available(choice));
            self.play(&way_out.map_or(GameAction::TogglePause, GameAction::Choose));
        }
    }
}

fn after(steps: &[Step]) -> Session {
    let mut session = Session::new();
    for step in steps {
        session.take(step);
    }
    session
}

/// Without this, the tests below could pass by never leaving the main menu.
#[test]
fn random_play_reaches_every_screen() {
    let mut runner = TestRunner::new(crate::seeded(1));
    let mut screens = HashSet::new();
    for _ in 0..30 {
        let mut session = Session::new();
        let steps = steps().new_tree(&mut runner).unwrap().current();
        for step in steps.into_iter().chain([Step::Try(GameAction::Quit)]) {
            session.take(&step);
            screens.insert(session.game.screen());
        }
    }
    assert_eq!(screens.len(), 11, "{screens:?}");
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn he_can_always_quit_even_if_everything_fails(steps in steps()) {
        let mut session = after(&steps);
        session.leave(&Err(HostError::Corrupt));
        prop_assert!(session.game.is_over());
    }

    #[test]
    fn quitting_with_a_working_store_leaves_everything_saved(mut steps in steps()) {
        steps.retain(|step| !matches!(step, Step::Try(GameAction::Quit)));
        let mut session = after(&steps);
        session.leave(&Ok(()));
        prop_assert!(session.game.is_over());
        prop_assert_eq!(&session.progress, session.game.progress());
        prop_assert_eq!(&session.options, session.game.options());
    }
}
