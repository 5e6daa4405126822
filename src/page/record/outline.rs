//! A tree as a move list shows it: a line of moves, with the variations that leave it.

use super::Tree;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// From the empty board to the branch's end.
    pub moves: Vec<usize>,
    /// How many of them it shares with the branch that it leaves; `None` for the game itself.
    pub shared: Option<usize>,
    /// The branches that leave this one, the earliest move first.
    pub branches: Vec<Branch>,
}

impl Tree {
    pub fn outline(&self) -> Branch {
        let mut game = Branch {
            moves: self.game().moves().to_vec(),
            shared: None,
            branches: Vec::new(),
        };
        self.variations()
            .into_iter()
            .for_each(|moves| game.graft(moves));
        game
    }
}

impl Branch {
    /// The moves up to and with a variation's first.
    pub fn start(&self) -> Option<&[usize]> {
        self.moves.get(..=self.shared?)
    }

    /// The branch that lists the last of `moves`.
    pub fn holding(&self, moves: &[usize]) -> Option<&Self> {
        self.in_order()
            .into_iter()
            .find(|branch| branch.moves.starts_with(moves))
    }

    /// This branch and all under it, as they are listed.
    pub fn in_order(&self) -> Vec<&Self> {
        let mut all = vec![self];
        self.branches
            .iter()
            .for_each(|branch| all.append(&mut branch.in_order()));
        all
    }

    fn graft(&mut self, moves: &[usize]) {
        let shared = self
            .moves
            .iter()
            .zip(moves)
            .take_while(|(a, b)| a == b)
            .count();
        let Some(start) = moves.get(..=shared) else {
            return;
        };
        if shared == self.moves.len() && self.shared.is_some() {
            self.moves = moves.to_vec();
        } else if let Some(branch) = self
            .branches
            .iter_mut()
            .find(|branch| branch.start() == Some(start))
        {
            branch.graft(moves);
        } else {
            let index = self
                .branches
                .partition_point(|branch| branch.shared <= Some(shared));
            let branch = Self {
                moves: moves.to_vec(),
                shared: Some(shared),
                branches: Vec::new(),
            };
            self.branches.insert(index, branch);
        }
    }
}
