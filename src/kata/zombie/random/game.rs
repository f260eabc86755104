//! One random game: it plays each move through the adapter, and hands it to the referee.

use super::cast::{self, Entrant, Known, STRANGER};
use super::player::Player;
use crate::kata::breach::Ruling;
use crate::kata::dice::Dice;
use crate::kata::failure::Verdict;
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::random::RandomGame;
use crate::kata::rule::Rule;
use crate::kata::text::text;
use crate::kata::zombie::adapter::Iteration1;
use crate::kata::zombie::moves::{Answer, Handling, Move};
use crate::kata::zombie::pieces::Piece;
use crate::kata::zombie::referee::{Case, equipment_rule, has_room, judge_joining};
use crate::kata::zombie::rules;
use crate::kata::zombie::trial::Trial;
use crate::kata::zombie::view::View;

/// The zombies that careers are made on are numbered from here.
const FIRST_VICTIM: u32 = 7;

/// The rule under check, and the adapter as far as that rule's iteration knows it.
pub(super) struct Plan<A> {
    pub(super) rule: Rule,
    pub(super) look: fn(&A) -> View,
    pub(super) play: fn(&Move, &mut A) -> Answer,
    pub(super) kill: fn(&mut Trial<A>, &str, u32) -> Verdict,
    pub(super) pieces: Vec<Piece>,
}

pub(super) struct Game<'a, A> {
    plan: &'a Plan<A>,
    trial: Trial<'a, A>,
    /// `None` once the game cannot be judged any further.
    view: Option<View>,
    known: Known,
    player: Option<Player>,
    /// How many times `wound_zombie` has been called.
    blows: u32,
}

impl<'a, A: Iteration1> RandomGame<'a> for Game<'a, A> {
    type Setup = (&'a Plan<A>, Vec<Entrant>);
    type Move = Move;

    fn begin(log: &'a Log, (plan, cast): &Self::Setup) -> Verdict<Self> {
        let mut game = Self {
            plan,
            trial: Trial::new(log),
            view: Some(View::default()),
            known: Known::default(),
            player: None,
            blows: 0,
        };
        cast.iter().try_for_each(|entrant| game.admit(entrant))?;
        game.view
            .take_if(|it| it.survivors.is_empty() || it.zombies.is_empty());
        if cast.iter().all(|entrant| entrant.career == 0) {
            game.make(&Move::Start)?;
        } else if game.view.is_some() {
            // The examples tell what is wrong with a plain run of kills.
            game.view = game.start_with_careers(cast).ok();
        }
        Ok(game)
    }

    fn choose(&mut self, dice: &mut Dice) -> Option<Move> {
        let (Plan { rule, pieces, .. }, view) = (self.plan, self.view.as_ref()?);
        let player = self
            .player
            .get_or_insert_with(|| Player::new(dice, *rule, pieces, view));
        player.choose(dice, view, &self.known)
    }

    fn make(&mut self, made: &Move) -> Verdict {
        let is_playable = self.is_playable(made);
        let Some(before) = self.view.take_if(|_| is_playable) else {
            return Ok(());
        };
        let Some((answer, after)) = self.play(&before, made) else {
            return Ok(());
        };
        let ruling = Case {
            before: &before,
            made,
            answer,
            after: &after,
        }
        .judge();
        if after.zombies.len() > before.zombies.len() {
            self.known.meet(&after);
        }
        self.go_on(made, ruling, after)
    }

    fn simpler_setups((plan, cast): &Self::Setup) -> Vec<Self::Setup> {
        cast::simpler(cast)
            .into_iter()
            .map(|cast| (*plan, cast))
            .collect()
    }

    fn simpler_moves(made: &Move) -> Vec<Move> {
        match made {
            Move::Carry(survivor, Handling::Exchange { new, .. }) => {
                vec![Move::Carry(survivor.clone(), Handling::PickUp(new))]
            }
            _ => Vec::new(),
        }
    }
}

impl<A: Iteration1> Game<'_, A> {
    fn admit(&mut self, &Entrant { side, name, .. }: &Entrant) -> Verdict {
        let Some(before) = self.view.take() else {
            return Ok(());
        };
        let made = &Move::Join(side, name.into());
        let answer = if before.has(name) {
            Answer::Accepted(self.trial.try_to_join(side, name))
        } else {
            self.trial.make(made)
        };
        let after = View::of_names(&self.trial.game);
        self.known.meet(&after);
        let ruling = judge_joining(
            &Case {
                before: &before,
                made,
                answer,
                after: &after,
            },
            side,
            name,
        );
        self.go_on(made, ruling, after)
    }

    fn start_with_careers(&mut self, cast: &[Entrant]) -> Verdict<View> {
        let victims: u32 = cast.iter().map(|entrant| entrant.career).sum();
        self.trial
            .gather_zombies(FIRST_VICTIM, FIRST_VICTIM + victims - 1)?;
        self.trial.make(&Move::Start);
        self.trial.first_victim = FIRST_VICTIM;
        for entrant in cast {
            (self.plan.kill)(&mut self.trial, entrant.name, entrant.career)?;
        }
        Ok((self.plan.look)(&self.trial.game))
    }

    /// Shrinking leaves moves of those who never came. And `wound_zombie` is promised a living survivor.
    fn is_playable(&self, made: &Move) -> bool {
        let is_among = |known: &[String], name| known.iter().any(|it| it == name);
        let is_alive = |name| {
            self.view
                .as_ref()
                .is_some_and(|it| it.survivor(name).is_some())
        };
        made.zombie()
            .is_none_or(|name| name == STRANGER || is_among(&self.known.zombies, name))
            && match made {
                Move::Wound { survivor, .. } => is_alive(survivor),
                _ => made
                    .survivor()
                    .is_none_or(|name| is_among(&self.known.survivors, name)),
            }
    }

    /// Gives `None` if the adapter is of no more use, through no fault against the rules.
    fn play(&mut self, before: &View, made: &Move) -> Option<(Answer, View)> {
        let Plan { look, play, .. } = self.plan;
        let Trial { game, log, .. } = &mut self.trial;
        if must_be_accepted(before, made) {
            log.note(made.as_made());
            self.blows += u32::from(matches!(made, Move::Wound { .. }));
            let answer = match made {
                // An adapter that picks up a piece for each blow runs out of room.
                Move::Wound { .. } if self.blows > 2 => refusable(|| play(made, game))?,
                _ => play(made, game),
            };
            return Some((answer, look(game)));
        }

        let survivor = made
            .survivor()
            .filter(|name| before.survivor(name).is_none());
        let zombie = made.zombie().filter(|name| before.zombie(name).is_none());
        log.note(made.as_tried());
        match survivor.or(zombie).map(str::escape_debug) {
            _ if zombie == Some(STRANGER) => log.note(text!(
                "({STRANGER} is not in the game.)",
                "({STRANGER} no está en la partida)."
            )),
            Some(name) => log.note(text!("({name} is already dead.)", "({name} ya murió).")),
            None => {}
        }
        if let Some(answer) = refusable(|| play(made, game)) {
            return Some((answer, look(game)));
        }
        // An adapter that moves its game out for each move loses it to a panic.
        let after = refusable(|| look(game))?;
        let is_lost = after.survivors.is_empty() && after.zombies.is_empty();
        (!is_lost).then_some((Answer::Nothing, after))
    }

    /// A breach ends the game, whether or not this check answers for it.
    fn go_on(&mut self, made: &Move, ruling: Ruling, after: View) -> Verdict {
        if let Err(breach) = ruling {
            let hosts = [equipment_rule(made), rules::Z3_1, rules::Z5_3, rules::Z5_6];
            return breach.verdict_for(self.plan.rule, &hosts);
        }
        self.view = Some(after);
        Ok(())
    }
}

/// If so, a panic is a fault. If not, it is a refusal.
fn must_be_accepted(view: &View, made: &Move) -> bool {
    let Some(survivor) = made.survivor().and_then(|name| view.survivor(name)) else {
        return matches!(made, Move::Start);
    };
    let is_open = !view.is_over && made.zombie().is_none_or(|name| view.zombie(name).is_some());
    is_open
        && match *made {
            Move::Attack { piece, .. } => survivor.holds(piece.name) && piece.wounds > 0,
            Move::Carry(_, Handling::PickUp(piece)) => {
                has_room(survivor) && survivor.count(piece) == 0
            }
            Move::Carry(_, Handling::Exchange { old, new }) => {
                survivor.count(old) > 0 && survivor.count(new) == 0
            }
            Move::Carry(_, Handling::TakeInHand(_)) => false,
            _ => true,
        }
}
