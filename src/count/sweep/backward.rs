//! A sweep that finds the counts below every node near the root, and not only below the first
//! moves.
//!
//! A forward pass records which state each move leads to. A backward pass then adds up each state's
//! counts from those of its children. These records take more memory than the ordinary sweep's
//! numbers of paths.

use super::builder::Builder;
use super::crew::MOST_CALLS;
use super::group::Group;
use super::lists::list_with_room;
use super::plan::Plan;
use super::ply::{Link, Ply};
use crate::count::{Counts, Limit};

/// The counts below every node of a game tree, down to some depth.
pub(in crate::count) struct Totals {
    geometry: crate::rules::Geometry<u128>,
    plies: Vec<Vec<Notes>>,
}

/// What the forward pass records about one group, and the counts that the backward pass finds for
/// its states.
struct Notes {
    filled: u128,
    states: usize,
    exits: Vec<Exit>,
    /// The counts below each state: row `i + 1` belongs to state `i`. Row 0 holds the counts of a
    /// won game, from [`SweepPlan::won_game_counts`].
    counts: Vec<Counts>,
}

impl Notes {
    const fn of(group: &Group) -> Self {
        Self {
            filled: group.filled,
            states: group.len(),
            exits: Vec::new(),
            counts: Vec::new(),
        }
    }
}

/// Where one move leads from each state of a group.
struct Exit {
    cell: u128,
    target: usize,
    /// Whether the target group is the mirror image of the positions that the move leads to.
    mirrored: bool,
    /// For each state of the source group, the row that it becomes in the target group.
    rows: Vec<u32>,
}

impl Totals {
    /// Returns the counts below the node that the moves of `path` lead to. No move of `path` may
    /// end the game, or pass up a win that must be taken.
    pub fn after(&self, path: &[usize]) -> Option<Counts> {
        let last = self.geometry.rules.width() - 1;
        let (mut notes, mut row, mut mirrored) = (self.plies.first()?.first()?, 1, false);
        for (&column, ply) in path.iter().zip(1..) {
            let column = self
                .geometry
                .column(if mirrored { last - column } else { column });
            let exit = notes.exits.iter().find(|exit| exit.cell & column != 0)?;
            row = *exit.rows.get(usize::checked_sub(row, 1)?)? as usize;
            notes = self.plies.get(ply)?.get(exit.target)?;
            mirrored ^= exit.mirrored;
        }
        notes.counts.get(row).copied()
    }
}

/// Counts the game tree that `plan` describes, and keeps the counts below each node of its first
/// `depth` plies. `should_continue` is called with the fraction of the work done, and stops the
/// count by returning false.
pub(in crate::count) fn count_paths(
    plan: &Plan,
    depth: usize,
    goes_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Totals, Limit> {
    let mut plies = forward(plan, goes_on)?;
    for ply in (0..plies.len()).rev() {
        let rows: usize = plies[ply].iter().map(|notes| notes.states + 1).sum();
        afford(
            plan,
            bytes(&plies).saturating_add(rows.saturating_mul(size_of::<Counts>())),
        )?;
        let (earlier, later) = plies.split_at_mut(ply + 1);
        for notes in &mut earlier[ply] {
            add_up(notes, later.first().map_or(&[], Vec::as_slice), plan)?;
            if !goes_on(1.0) {
                return Err(Limit::Time);
            }
        }
        plies.truncate(ply.max(depth) + 1);
    }
    Ok(Totals {
        geometry: plan.geometry,
        plies,
    })
}

fn forward(plan: &Plan, goes_on: &mut dyn FnMut(f32) -> bool) -> Result<Vec<Vec<Notes>>, Limit> {
    let columns = plan
        .columns
        .iter()
        .map(|&column| plan.geometry.column(column));
    let allowed = columns.fold(0, |all, column| all | column);
    let root = Group::root(plan, 0, 1);
    let mut plies = vec![vec![Notes::of(&root)]];
    let mut ply = Ply::with_moves(plan, vec![root], |_| allowed)?;
    let mut builder = Builder::default();
    while !ply.is_done() {
        let mut held = bytes(&plies)
            + ply.sources.iter().map(Group::bytes).sum::<usize>()
            + 3 * ply.links.len() * size_of::<Exit>();
        let (mut targets, mut next) = (Vec::new(), Vec::new());
        let last = plies.len() - 1;
        for links in ply.links.chunk_by(Link::same_target) {
            let moves = ply.moves(plan, links);
            let incoming: usize = moves.iter().map(|step| step.from.len()).sum();
            afford(
                plan,
                held + 4 * incoming + Builder::bytes(plan, 1, incoming),
            )?;
            let (group, mut rows) = builder.trace(plan, links[0].target, &moves)?;
            for (link, step) in links.iter().zip(&moves) {
                let these;
                (these, rows) = rows.split_at(step.from.len());
                let cell = 1 << link.bit;
                let cell = if link.mirrored {
                    plan.geometry.mirror(cell)
                } else {
                    cell
                };
                plies[last][link.source as usize].exits.push(Exit {
                    cell,
                    target: targets.len(),
                    mirrored: link.mirrored,
                    rows: these.to_vec(),
                });
            }
            held += group.bytes() + 4 * incoming + 2 * size_of::<Notes>();
            next.push(Notes::of(&group));
            targets.push(group);
            if !goes_on(ply.progress(plan)) {
                return Err(Limit::Time);
            }
        }
        afford(plan, held + Ply::list_bytes(plan, &targets))?;
        plies.push(next);
        ply = Ply::after(plan, targets)?;
    }
    Ok(plies)
}

fn add_up(notes: &mut Notes, next: &[Notes], plan: &Plan) -> Result<(), Limit> {
    notes.counts = list_with_room(notes.states + 1)?;
    notes.counts.push(plan.ending(notes.filled));
    for state in 0..notes.states {
        let mut counts = plan.in_play(notes.filled);
        for exit in &notes.exits {
            counts.absorb(&next[exit.target].counts[exit.rows[state] as usize]);
        }
        if counts.calls > MOST_CALLS {
            return Err(Limit::Overflow);
        }
        notes.counts.push(counts);
    }
    Ok(())
}

fn bytes(plies: &[Vec<Notes>]) -> usize {
    let of_notes = |notes: &Notes| {
        let exits = notes.exits.capacity() * size_of::<Exit>()
            + notes.exits.len() * (4 * notes.states + 16);
        2 * size_of::<Notes>() + exits + notes.counts.len() * size_of::<Counts>()
    };
    plies.iter().flatten().map(of_notes).sum()
}

fn afford(plan: &Plan, bytes: usize) -> Result<(), Limit> {
    (bytes <= plan.bytes).then_some(()).ok_or(Limit::Memory)
}
