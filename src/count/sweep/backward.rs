//! A sweep that answers every path at once. It goes forward noting which state each move leads to,
//! and then back, adding each state's children up. The notes take more memory than lanes of paths.

use super::Plan;
use super::gaps::Gaps;
use super::group::{Builder, Group, Move, refill};
use super::plies::MOST_CALLS;
use crate::count::{Counts, Limit};
use crate::rules::{Bits, Outcome};

/// The counts of every node of a tree, down to some depth.
pub(in crate::count) struct Totals {
    geometry: crate::rules::Geometry<u128>,
    plies: Vec<Vec<Notes>>,
}

/// What is kept of one group.
#[derive(Default)]
struct Notes {
    filled: u128,
    /// For each state, its moves that win.
    wins: Vec<u8>,
    exits: Vec<Exit>,
    /// Row `i + 1` belongs to state `i`. Row 0, for moves that are not made, is zero.
    counts: Vec<Counts>,
}

/// One move, made on every state of a group.
struct Exit {
    cell: u128,
    target: usize,
    /// Whether the target is the mirror image of where the move leads.
    mirrored: bool,
    /// For each state, its row in the target.
    rows: Vec<u32>,
}

impl Totals {
    /// The counts after the moves of `path`, none of which ends the game or passes over a win that is to be taken.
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
        notes.counts.get(row).copied().filter(|_| row > 0)
    }
}

/// Counts the tree of `plan`, keeping the counts of its first `depth` plies. `goes_on` is told the
/// share done, and may end the count.
pub(super) fn count<const N: usize>(
    gaps: &Gaps<N>,
    plan: &Plan,
    depth: usize,
    goes_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Totals, Limit> {
    let mut plies = forward(gaps, plan, goes_on)?;
    for ply in (0..plies.len()).rev() {
        let rows: usize = plies[ply].iter().map(|notes| notes.wins.len() + 1).sum();
        afford(
            plan,
            bytes(&plies).saturating_add(rows.saturating_mul(size_of::<Counts>())),
        )?;
        let (earlier, later) = plies.split_at_mut(ply + 1);
        for notes in &mut earlier[ply] {
            add_up(notes, later.first().map_or(&[], Vec::as_slice), gaps)?;
            if !goes_on(1.0) {
                return Err(Limit::Time);
            }
        }
        plies.truncate(ply.max(depth) + 1);
    }
    Ok(Totals {
        geometry: gaps.geometry,
        plies,
    })
}

fn forward<const N: usize>(
    gaps: &Gaps<N>,
    plan: &Plan,
    goes_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Vec<Vec<Notes>>, Limit> {
    let geometry = gaps.geometry;
    let filled = plan.position.filled();
    let mut groups: Vec<Group<N, u64>> = vec![Group::root(gaps, filled, 0, 1)];
    let mut plies = vec![vec![Notes {
        filled,
        wins: vec![0],
        ..Notes::default()
    }]];
    let mut columns = plan
        .columns
        .iter()
        .fold(0, |all, &column| all | geometry.column(column));
    let mut builder = Builder::new(gaps, plan.take_wins, 1);
    while !groups.is_empty() {
        let exits: usize = groups
            .iter()
            .map(|group| geometry.playable(group.filled).count_ones() as usize)
            .sum();
        let mut held = bytes(&plies)
            + groups.iter().map(Group::bytes).sum::<usize>()
            + 3 * exits * size_of::<Exit>();
        afford(plan, held)?;
        let mut links = Vec::with_capacity(exits);
        for (source, group) in groups.iter().enumerate() {
            for cell in (geometry.playable(group.filled) & columns).singles() {
                let (target, landing, mirrored) = plan.fold(&geometry, group.filled, cell);
                links.push((target, source, cell, landing, mirrored));
            }
        }
        links.sort_unstable();
        let (mut targets, mut next) = (Vec::new(), Vec::new());
        let ply = plies.len() - 1;
        for links in links.chunk_by(|a, b| a.0 == b.0) {
            let step = |&(_, source, _, cell, mirrored): &(u128, usize, u128, u128, bool)| Move {
                from: &groups[source],
                mirrored,
                cell,
            };
            let moves: Vec<_> = links.iter().map(step).collect();
            let incoming: usize = moves.iter().map(|step| step.from.len()).sum();
            afford(
                plan,
                held + incoming * (8 * N + 5 + Builder::<N>::BYTES_PER_ARRIVAL),
            )?;
            let (group, mut rows) = builder.arrive(links[0].0, &moves)?;
            if group.len() == 0 {
                continue;
            }
            for &(_, source, cell, _, mirrored) in links {
                let (these, rest) = rows.split_at(groups[source].len());
                plies[ply][source].exits.push(Exit {
                    cell,
                    target: targets.len(),
                    mirrored,
                    rows: these.to_vec(),
                });
                rows = rest;
            }
            held += group.bytes() + group.len() + 4 * incoming + 2 * size_of::<Notes>();
            next.push(Notes {
                filled: group.filled,
                wins: group.wins(plan.take_wins).map(|wins| wins as u8).collect(),
                ..Notes::default()
            });
            targets.push(group);
            if !goes_on(ply as f32 / plan.position.empty_count() as f32) {
                return Err(Limit::Time);
            }
        }
        plies.push(next);
        (groups, columns) = (targets, geometry.board);
    }
    Ok(plies)
}

fn add_up<const N: usize>(notes: &mut Notes, next: &[Notes], gaps: &Gaps<N>) -> Result<(), Limit> {
    let to_move = gaps
        .geometry
        .rules
        .side_after(notes.filled.count_ones() as usize);
    refill(&mut notes.counts, notes.wins.len() + 1, Counts::default())?;
    for (state, counts) in notes.counts[1..].iter_mut().enumerate() {
        let wins = u128::from(notes.wins[state]);
        counts.calls = 1 + wins;
        *counts.games_mut(Outcome::Win(to_move)) = wins;
        counts.draws = u128::from(notes.filled == gaps.geometry.board);
        for exit in &notes.exits {
            counts.absorb(&next[exit.target].counts[exit.rows[state] as usize]);
        }
        if counts.calls > MOST_CALLS {
            return Err(Limit::Overflow);
        }
    }
    Ok(())
}

fn bytes(plies: &[Vec<Notes>]) -> usize {
    let of_notes = |notes: &Notes| {
        let exits = notes.exits.capacity() * size_of::<Exit>()
            + notes.exits.len() * (4 * notes.wins.len() + 16);
        2 * size_of::<Notes>() + notes.wins.len() + exits + notes.counts.len() * size_of::<Counts>()
    };
    plies.iter().flatten().map(of_notes).sum()
}

fn afford(plan: &Plan, bytes: usize) -> Result<(), Limit> {
    (bytes <= plan.bytes).then_some(()).ok_or(Limit::Memory)
}
