use super::*;

/// Enough to try each kind of seed, and few enough to be quick.
const MOST_SEEDS: usize = 8;

#[test]
fn every_reader_takes_its_seeds() {
    for reader in &READERS {
        let seeds = (reader.seeds)();
        assert!(!seeds.is_empty() && !reader.dictionary().is_empty(), "{}", reader.name);
        reader.feed(b"");
        seeds.iter().step_by(seeds.len().div_ceil(MOST_SEEDS)).for_each(|seed| (reader.read)(seed));
    }
}

#[test]
fn a_few_inputs_are_stretched_to_near_the_limit() {
    let longer: Vec<_> =
        (0..2560).filter_map(|number| stretched(format!("echo {number}").as_bytes())).collect();
    assert!((3..30).contains(&longer.len()), "{}", longer.len());
    assert!(longer.iter().all(|input| (STRETCHED_BYTES - 16..=STRETCHED_BYTES).contains(&input.len())));
}
