//! The game tree's screen: one path of open nodes, and the recursion under the last of them.

use super::{Effect, Screen, State};
use crate::count::stepper::Stepper;
use crate::count::{Tally, play};
use crate::job::{Answer, Task};
use crate::notation::{link_value, read_columns, write_columns, write_link};
use crate::page::record::Letter;
use crate::rules::{Game, Position};

#[derive(Clone, Debug)]
pub enum TreeAction {
    /// Opens the nodes along these moves from the root, and closes all others.
    Open(Vec<usize>),
    PutOnBoard(Vec<usize>),
    /// Opens this node, and starts the recursion in it.
    Recurse(Vec<usize>),
    /// Goes to the recursion's state after so many steps.
    GoTo(usize),
    FinishCall,
    TogglePlay,
}

/// It has a root of its own, so that its address is all there is to it, and no game is disturbed.
pub(super) struct Tree {
    root: Game,
    take_wins: bool,
    path: Vec<usize>,
    stepper: Option<Stepper>,
    /// While the recursion plays, the ticket of its next step.
    playing: Option<u32>,
}

/// An open node.
pub struct Branching {
    pub path: Vec<usize>,
    pub position: Position,
    pub tally: Option<Tally>,
    /// The calls that it makes: their columns, positions and counts.
    pub children: Vec<(usize, Position, Option<Tally>)>,
    /// What those add up to.
    pub sum: Option<Tally>,
}

impl Tree {
    /// It keeps as much of `path` as the recursion takes.
    fn new(root: Game, take_wins: bool, path: &[usize]) -> Self {
        let mut position = *root.position();
        let is_taken = |column: &&usize| {
            let mut moves = play::moves(&position, take_wins).into_iter();
            moves
                .find(|(tried, _)| tried == *column)
                .map(|(_, next)| position = next)
                .is_some()
        };
        let path = path.iter().take_while(is_taken).copied().collect();
        Self {
            root,
            take_wins,
            path,
            stepper: None,
            playing: None,
        }
    }

    /// The game after `depth` moves of the path.
    fn game(&self, depth: usize) -> Game {
        let mut game = self.root.clone();
        self.path[..depth]
            .iter()
            .for_each(|&column| _ = game.play(column));
        game
    }

    fn recurse(&mut self, steps: usize) {
        self.stepper = Stepper::if_small(*self.game(self.path.len()).position(), self.take_wins);
        self.stepper
            .iter_mut()
            .for_each(|stepper| stepper.go_to(steps));
    }

    pub fn fragment(&self) -> String {
        let step = self
            .stepper
            .as_ref()
            .map(|stepper| format!("&step={}", stepper.steps()));
        format!(
            "#tree={}&{}&take-wins={}{}",
            write_columns(&self.path),
            &write_link(&self.root)[1..],
            u8::from(self.take_wins),
            step.unwrap_or_default()
        )
    }
}

impl State {
    /// Opens the tree of `root`, as far as `address` says.
    pub(super) fn plant_tree(&mut self, root: Game, address: &str) {
        let path = link_value(address, "tree").and_then(|moves| read_columns(&moves));
        let mut tree = Tree::new(root, self.settings.take_wins, &path.unwrap_or_default());
        if let Some(Ok(steps)) = link_value(address, "step").map(|steps| steps.parse()) {
            tree.recurse(steps);
        }
        self.tree = Some(tree);
    }

    /// Follows the setting, which may have changed in any tab.
    pub(super) fn follow_take_wins(&mut self, effects: &mut Vec<Effect>) {
        if let Some(tree) = self
            .tree
            .as_ref()
            .filter(|tree| tree.take_wins != self.settings.take_wins)
        {
            let path = tree.path.clone();
            self.act_on_tree(
                if tree.stepper.is_some() {
                    TreeAction::Recurse(path)
                } else {
                    TreeAction::Open(path)
                },
                effects,
            );
        }
    }

    pub(super) fn act_on_tree(&mut self, action: TreeAction, effects: &mut Vec<Effect>) {
        let Some(tree) = &mut self.tree else { return };
        let was_playing = tree.playing.take().is_some();
        if let TreeAction::Open(path) | TreeAction::PutOnBoard(path) | TreeAction::Recurse(path) =
            &action
        {
            *tree = Tree::new(tree.root.clone(), self.settings.take_wins, path);
        }
        match (action, &mut tree.stepper) {
            (TreeAction::PutOnBoard(_), _) => {
                let (game, is_of_board) = (tree.game(tree.path.len()), tree.root == self.game);
                match is_of_board {
                    true => self.explore(game.moves().to_vec(), game.moves().len()),
                    false => self.receive(game, Letter::default(), effects),
                }
                return self.navigate(Screen::Game, effects);
            }
            (TreeAction::Recurse(_), _) => tree.recurse(0),
            (TreeAction::GoTo(steps), Some(stepper)) => stepper.go_to(steps),
            (TreeAction::FinishCall, Some(stepper)) => stepper.finish_call(),
            (TreeAction::TogglePlay, Some(stepper)) if !was_playing => {
                if stepper.is_done() {
                    stepper.go_to(0);
                }
                return self.play_a_step(effects);
            }
            _ => {}
        }
        effects.push(Effect::Navigate(tree.fragment()));
    }

    pub(super) fn go_on_recursing(&mut self, ticket: u32, effects: &mut Vec<Effect>) {
        if self
            .tree
            .as_ref()
            .is_some_and(|tree| tree.playing == Some(ticket))
        {
            self.play_a_step(effects);
        }
    }

    /// Safari allows an address few changes a second, so it has only every tenth step of these.
    fn play_a_step(&mut self, effects: &mut Vec<Effect>) {
        let Some(
            tree @ Tree {
                stepper: Some(_), ..
            },
        ) = &mut self.tree
        else {
            return;
        };
        let steps = tree.stepper.as_mut().and_then(|stepper| {
            (stepper.step().is_unfinished() && !stepper.is_done()).then_some(stepper.steps())
        });
        tree.playing = steps.map(|_| self.jobs.ticket());
        effects.extend(tree.playing.map(|ticket| Effect::Wait {
            ticket,
            time: self.settings.pace.gap(),
        }));
        if steps.is_none_or(|steps| steps % 10 == 0) {
            effects.push(Effect::Navigate(tree.fragment()));
        }
    }

    /// The open node to count next: the deepest that has no figures, or else whose may yet get better.
    pub(super) fn uncounted_node(&self, task: Task) -> Option<Game> {
        let (tree, mut unfinished) = (self.tree.as_ref()?, None);
        for game in (0..=tree.path.len()).rev().map(|depth| tree.game(depth)) {
            match self.answers.peek(game.position(), task) {
                _ if game.outcome().is_some() => {}
                Some((_, true)) => {}
                Some((Answer::Count(report), _))
                    if play::total(game.position(), tree.take_wins, report).is_some() =>
                {
                    _ = unfinished.get_or_insert(game)
                }
                _ => return Some(game),
            }
        }
        unfinished
    }

    /// The open nodes, from the root. One that is not known exactly takes the sum of its children,
    /// so that estimates add up as exact counts do.
    pub fn open_nodes(&self) -> Vec<Branching> {
        let mut nodes: Vec<Branching> = Vec::new();
        let Some(tree) = &self.tree else { return nodes };
        for depth in (0..=tree.path.len()).rev() {
            let position = *tree.game(depth).position();
            let known = self
                .answers
                .peek(&position, Task::Count(self.settings.count_options()));
            let (mut children, mut parts) = (Vec::new(), Vec::new());
            for (column, next) in play::moves(&position, tree.take_wins) {
                let mut tally = match known {
                    Some((Answer::Count(report), _)) => report.tally(column),
                    _ => play::ending(&next),
                };
                if let Some(open) = nodes.first_mut().filter(|open| open.position == next) {
                    tally = tally.filter(Tally::is_exact).or(open.sum).or(tally);
                    open.tally = tally;
                }
                children.push((column, next, tally));
                parts.extend(tally);
            }
            let sum = play::ending(&position)
                .or_else(|| play::sum(&parts, 1).filter(|_| parts.len() == children.len()));
            let path = tree.path[..depth].to_vec();
            nodes.insert(
                0,
                Branching {
                    path,
                    position,
                    tally: sum,
                    children,
                    sum,
                },
            );
        }
        nodes
    }

    /// How many moves down the tree is open.
    pub fn tree_depth(&self) -> usize {
        self.tree.as_ref().map_or(0, |tree| tree.path.len())
    }

    /// The recursion, if it is on show, and whether it plays by itself.
    pub fn recursion(&self) -> Option<(&Stepper, bool)> {
        let tree = self.tree.as_ref()?;
        Some((tree.stepper.as_ref()?, tree.playing.is_some()))
    }
}
