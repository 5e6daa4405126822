//! Counts an empty board in a way that shares nothing with the engine's, to check it:
//! `cargo run --release --example recount 6 6`.
//!
//! The engine goes move by move. This goes through every board without a line, and asks in how many
//! orders its checkers can have been played. That depends only on which stacks of checkers it has,
//! not on their columns. So each bag of stacks is met once, with the number of ways to set it out.

/// Red's cells in the low byte, bottom first, and Black's in the high one.
type Stack = u16;

/// No more stacks than this, of up to six checkers, give a bag the right numbers of each colour.
const MOST_FITTING: usize = 48;
const MOST_COLUMNS: usize = 7;
/// The first moves that are counted, from the edge inwards.
const LANES: usize = 4;

const fn excess(stack: Stack) -> i32 {
    (stack as u8).count_ones() as i32 - (stack >> 8).count_ones() as i32
}

/// The cells beside `near` that would make a line with it and the two stacks beyond.
const fn threats(far: Stack, middle: Stack, near: Stack) -> Stack {
    far & middle & near | far << 3 & middle << 2 & near << 1 | far >> 3 & middle >> 2 & near >> 1
}

/// Calls `visit` with every sorted list of numbers below `end`.
fn each_bag(bag: &mut [usize], left: usize, end: usize, visit: &mut impl FnMut(&[usize])) {
    if left == 0 {
        return visit(bag);
    }
    for number in 0..end {
        bag[left - 1] = number;
        each_bag(bag, left - 1, number + 1, visit);
    }
}

/// In how many orders a bag of stacks can be played, if Black begins.
struct Orders {
    /// Those without four in a row, by Red's excess. A bag is a sorted list of their numbers.
    stacks: Vec<Stack>,
    /// By number, that of the stack without its lowest checker, and that of the one with the colours swapped.
    tails: Vec<usize>,
    swaps: Vec<usize>,
    /// By place in a bag and number, its part of the bag's rank.
    ranks: Vec<Vec<usize>>,
    /// By the rank of a bag without its last stack, what to add to that stack's number to get its place in `known`.
    offsets: Vec<i32>,
    /// One more than the orders, or 0.
    known: Vec<u128>,
}

impl Orders {
    fn new(width: usize, height: usize) -> Self {
        let of_height = |len: usize| {
            (0..1_u16 << len).map(move |red: Stack| red | (!red & ((1_u16 << len) - 1)) << 8)
        };
        let mut stacks = Vec::from_iter((0..=height).flat_map(of_height));
        stacks.retain(|stack| stack & stack >> 1 & stack >> 2 & stack >> 3 == 0);
        stacks.sort_by_key(|&stack| excess(stack));
        let numbers = |change: fn(Stack) -> Stack| {
            let number = |&stack: &Stack| stacks.iter().position(|&other| other == change(stack));
            stacks.iter().filter_map(number).collect()
        };
        let rank = |place: usize, number: usize| {
            (0..=place).fold(1, |all, i| all * (number + i) / (i + 1))
        };
        let mut orders = Self {
            tails: numbers(|stack| stack >> 1 & 0x7F7F),
            swaps: numbers(Stack::swap_bytes),
            ranks: Vec::from_iter((0..width).map(|place| {
                (0..stacks.len())
                    .map(|number| rank(place, number))
                    .collect()
            })),
            offsets: Vec::new(),
            known: Vec::new(),
            stacks,
        };
        let mut len = 0;
        each_bag(
            &mut vec![0; width - 1],
            width - 1,
            orders.stacks.len(),
            &mut |bag| {
                let lasts = orders.fitting(bag, -1);
                let first = lasts.start.max(bag[width - 2]);
                orders.offsets.push(len as i32 - first as i32);
                len += lasts.end.saturating_sub(first);
            },
        );
        orders.known = vec![0; len];
        orders
    }

    /// The stacks that would bring the excess of `bag` to `least` or one more.
    fn fitting(&self, bag: &[usize], least: i32) -> std::ops::Range<usize> {
        let wanted = least
            - bag
                .iter()
                .map(|&number| excess(self.stacks[number]))
                .sum::<i32>();
        let first_with = |wanted| self.stacks.partition_point(|&stack| excess(stack) < wanted);
        first_with(wanted)..first_with(wanted + 2)
    }

    /// What is left of `bag` once Red has begun with the stack in `place`, if Red can, and its index in `known`.
    fn begin(&self, bag: &[usize], place: usize) -> Option<([usize; MOST_COLUMNS], usize)> {
        (self.stacks[bag[place]] & 1 == 1).then(|| {
            let mut rest: [usize; MOST_COLUMNS] =
                std::array::from_fn(|i| bag.get(i).copied().unwrap_or(usize::MAX));
            rest[place] = self.tails[bag[place]];
            rest.sort_unstable();
            let lower = rest[..bag.len() - 1].iter().zip(&self.ranks);
            let rank: usize = lower.map(|(&number, ranks)| ranks[number]).sum();
            (
                rest,
                (self.offsets[rank] + rest[bag.len() - 1] as i32) as usize,
            )
        })
    }

    /// The orders of what [`Self::begin`] has left.
    fn of(&mut self, (mut rest, index): ([usize; MOST_COLUMNS], usize)) -> u128 {
        if self.known[index] == 0 {
            let rest = &mut rest[..self.ranks.len()];
            rest.iter_mut()
                .for_each(|number| *number = self.swaps[*number]);
            let is_empty = rest.iter().all(|&number| self.stacks[number] == 0);
            let orders =
                (0..rest.len()).filter_map(|place| Some(self.of(self.begin(rest, place)?)));
            self.known[index] = 1 + orders.sum::<u128>() + u128::from(is_empty);
        }
        self.known[index] - 1
    }
}

/// Sets out a bag in all columns but the last.
struct Layouts {
    /// By the places in the bag of three stacks in a row, the places of those that may come next.
    next: [[[u8; 8]; 8]; 8],
}

impl Layouts {
    /// The ways to go on from three stacks with those that are `left`.
    fn ways(&self, [far, middle, near]: [usize; 3], left: u8) -> u16 {
        let allowed = left & self.next[far][middle][near];
        if left & left.wrapping_sub(1) == 0 {
            return u16::from(allowed == left);
        }
        let places = (0..MOST_COLUMNS - 1).filter(|place| allowed >> place & 1 == 1);
        places
            .map(|place| self.ways([middle, near, place], left ^ 1 << place))
            .sum()
    }

    /// By lane, the place in the bag of that lane's stack, and the last column's stack: the boards without
    /// a line. The last column is lane 0, and its stack comes after the bag's.
    fn count(
        stacks: &[Stack],
        lasts: &[Stack; MOST_FITTING],
    ) -> [[[u16; MOST_FITTING]; MOST_COLUMNS]; LANES] {
        let len = stacks.len();
        let triples = || {
            let pairs =
                (0..len).flat_map(move |a| (0..len).filter(move |&b| b != a).map(move |b| (a, b)));
            pairs.flat_map(move |(a, b)| {
                (0..len)
                    .filter(move |&c| c != a && c != b)
                    .map(move |c| [a, b, c])
            })
        };
        let mut layouts = Self {
            next: [[[0; 8]; 8]; 8],
        };
        triples().for_each(|[a, b, c]| {
            let threats = threats(stacks[a], stacks[b], stacks[c]);
            layouts.next[a][b][c] = (stacks.iter().rev())
                .fold(0, |all, stack| all << 1 | u8::from(stack & threats == 0));
        });
        let mut boards = [[[0; MOST_FITTING]; MOST_COLUMNS]; LANES];
        triples().for_each(|[a, b, c]| {
            let ways = layouts.ways([a, b, c], ((1 << len) - 1) ^ 1 << a ^ 1 << b ^ 1 << c);
            let threats = threats(stacks[c], stacks[b], stacks[a]);
            let ways = lasts.map(|last| if last & threats == 0 { ways } else { 0 });
            for (lane, place) in [len, a, b, c].into_iter().enumerate() {
                (0..MOST_FITTING).for_each(|last| boards[lane][place][last] += ways[last]);
            }
        });
        boards
    }
}

/// For each first move from the edge to the middle: Red's wins, Black's wins, draws and calls.
fn recount(width: usize, height: usize) -> Vec<[u128; 4]> {
    let (mut orders, cells, lanes) = (
        Orders::new(width, height),
        width * height,
        width.div_ceil(2),
    );
    // By lane and length, the games that nobody has won, and the moves that they have.
    let mut games = vec![vec![[0_u128; 2]; cells + 1]; lanes];
    let (mut whole, mut begun) = (vec![0; width], Vec::new());
    each_bag(
        &mut vec![0; width - 1],
        width - 1,
        orders.stacks.len(),
        &mut |bag| {
            let fitting = orders.fitting(bag, 0);
            if fitting.is_empty() {
                return;
            }
            let mut lasts = [0; MOST_FITTING];
            lasts[..fitting.len()].copy_from_slice(&orders.stacks[fitting.clone()]);
            let stacks = Vec::from_iter(bag.iter().map(|&number| orders.stacks[number]));
            let boards = Layouts::count(&stacks, &lasts);
            // Equal stacks that change places make the same board.
            let repeats: usize = bag
                .chunk_by(usize::eq)
                .flat_map(|same| 1..=same.len())
                .product();
            let measure = |stack: Stack| {
                [
                    stack.count_ones() as usize,
                    usize::from((stack.count_ones() as usize) < height),
                ]
            };
            let [checkers, open] = [0, 1].map(|part| {
                stacks
                    .iter()
                    .map(|&stack| measure(stack)[part])
                    .sum::<usize>()
            });
            whole[..width - 1].copy_from_slice(bag);
            begun.clear();
            for (last, number) in fitting
                .enumerate()
                .filter(|&(last, _)| boards[0][width - 1][last] > 0)
            {
                whole[width - 1] = number;
                begun.extend(
                    (0..width)
                        .filter_map(|place| Some((last, place, orders.begin(&whole, place)?))),
                );
            }
            // Reads in a row wait for memory together.
            std::hint::black_box(
                begun
                    .iter()
                    .fold(0, |all, (.., (_, index))| all | orders.known[*index]),
            );
            for begun in begun.chunk_by(|a, b| a.0 == b.0) {
                let (last, mut found) = (begun[0].0, [0; LANES]);
                for &(_, place, rest) in begun {
                    let orders = orders.of(rest);
                    (0..LANES).for_each(|lane| {
                        found[lane] += orders * u128::from(boards[lane][place][last])
                    });
                }
                let [more, is_open] = measure(lasts[last]);
                for (games, found) in games.iter_mut().zip(found) {
                    let found = if repeats > 1 {
                        found / repeats as u128
                    } else {
                        found
                    };
                    games[checkers + more][0] += found;
                    games[checkers + more][1] += found * (open + is_open) as u128;
                }
            }
        },
    );
    let totals = |games: &Vec<[u128; 2]>| {
        let mut totals = [0, 0, games[cells][0], 1];
        for len in 1..cells {
            // A move that leads to no game in play has won.
            totals[len % 2] += games[len][1] - games[len + 1][0];
            totals[3] += games[len][1];
        }
        totals
    };
    games.iter().map(totals).collect()
}

fn main() {
    let sides: Result<Vec<usize>, _> = std::env::args().skip(1).map(|side| side.parse()).collect();
    let (Ok(&[width @ 4..=6, height @ 3..=6]) | Ok(&[width @ 7, height @ 3..=5])) =
        sides.as_deref()
    else {
        eprintln!("Give a width and a height, from 4 3 to 6 6 or 7 5.");
        std::process::exit(2);
    };
    println!("column\tnet_wins\tred_wins\tblack_wins\tdraws\tcalls");
    for (column, [red, black, draws, calls]) in (1..).zip(recount(width, height)) {
        println!(
            "{column}\t{}\t{red}\t{black}\t{draws}\t{calls}",
            red as i128 - black as i128
        );
    }
}

#[cfg(not(target_family = "wasm"))]
#[test]
fn the_engine_agrees() {
    use connect_four::count::{Options, Tally, net_wins};
    use connect_four::rules::{Position, Rules};
    for (width, height) in [(4, 6), (5, 4), (6, 4), (7, 3)] {
        let mut options = Options::default();
        options.time = std::time::Duration::MAX;
        let report = net_wins(
            &Position::new(Rules::new(width, height, 4).unwrap()),
            options,
        );
        let figures = report.tallies().map(|(_, tally)| match tally {
            Tally::Exact(counts) => [
                counts.red_wins,
                counts.black_wins,
                counts.draws,
                counts.calls,
            ],
            Tally::Estimate(_) => panic!("{width}x{height} is small enough to count"),
        });
        assert_eq!(
            Vec::from_iter(figures.take(width.div_ceil(2))),
            recount(width, height)
        );
    }
}
