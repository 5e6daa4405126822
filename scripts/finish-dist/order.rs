//! Puts like functions side by side, since gzip sees only the last 32 KB.
//!
//! wasm-opt can sort functions by name, so each is named for its place in the order.

use std::collections::HashMap;

/// Functions are alike if they share runs of this many bytes,
const RUN: usize = 5;
/// other than runs that so many have that one is always near.
const COMMON: usize = 200;
/// A likeness to a function that was placed this many bytes ago counts half.
const HALF_LIFE: f64 = 12_000.0;

const IMPORTS: u8 = 2;
const CODE: u8 = 10;

/// A name section for `wasm`, whose imports must all be functions; `None` if it cannot be read.
pub fn names(wasm: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut imports, mut bodies) = (wasm.get(8..)?, 0, Vec::new());
    while let Some((&kind, after)) = rest.split_first() {
        rest = after;
        let mut section = take_sized(&mut rest)?;
        if kind == IMPORTS {
            imports = take_number(&mut section)?;
        } else if kind == CODE {
            for _ in 0..take_number(&mut section)? {
                bodies.push(take_sized(&mut section)?);
            }
        }
    }
    let mut map = number(bodies.len());
    for (index, place) in places(&bodies).into_iter().enumerate() {
        map.extend(number(imports + index));
        map.extend(sized(format!("f{place:06}").as_bytes()));
    }
    let section = [sized(b"name"), vec![1], sized(&map)].concat();
    Some([vec![0], sized(&section)].concat())
}

/// Each function's place. The next is always the one most like those just before it.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let list = holders.entry(run).or_default();
            if list.last() != Some(&index) {
                list.push(index);
            }
        }
    }
    let (mut places, mut likeness) = (vec![0; bodies.len()], vec![0.0; bodies.len()]);
    let mut waiting: Vec<usize> = (0..bodies.len()).collect();
    for place in 0..bodies.len() {
        let merit =
            |at: usize| likeness[waiting[at]] / (bodies[waiting[at]].len() as f64).powf(0.7);
        let best = (0..waiting.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        let next = waiting.remove(best.unwrap_or(0));
        places[next] = place;
        let fading = 0.5_f64.powf(bodies[next].len() as f64 / HALF_LIFE);
        likeness.iter_mut().for_each(|value| *value *= fading);
        let mut runs: Vec<&[u8]> = bodies[next].windows(RUN).collect();
        runs.sort_unstable();
        runs.dedup();
        for list in runs
            .iter()
            .map(|run| &holders[run])
            .filter(|list| list.len() <= COMMON)
        {
            list.iter()
                .for_each(|&other| likeness[other] += 1.0 / list.len() as f64);
        }
    }
    places
}

/// WebAssembly's numbers have seven bits to a byte, the lowest first.
fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    let (digits, rest) = bytes.split_at(bytes.iter().position(|byte| *byte < 128)? + 1);
    *bytes = rest;
    Some(
        digits
            .iter()
            .rev()
            .fold(0, |value, byte| value << 7 | usize::from(byte & 127)),
    )
}

fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(bytes)?;
    let (taken, rest) = bytes.split_at_checked(length)?;
    *bytes = rest;
    Some(taken)
}

fn number(value: usize) -> Vec<u8> {
    match value {
        0..128 => vec![value as u8],
        _ => [vec![value as u8 | 128], number(value >> 7)].concat(),
    }
}

fn sized(bytes: &[u8]) -> Vec<u8> {
    [&number(bytes.len()), bytes].concat()
}
