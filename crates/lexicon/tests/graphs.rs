//! `.kwg` and `.dawg` files, written here node by node.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_lexicon::{Doubt, Import, ImportError, Layout, Lexicon, Skip};
use tilery_tiles::TileSet;

const WORD: u32 = 1 << 23;
const LAST: u32 = 1 << 22;

/// A letter from 1, its flags, and its first child.
type Node = (u32, u32, u32);

/// AB, AD and BAD, under node 2. Node 1 stands for a GADDAG.
const SMALL: [Node; 7] = [
    (0, LAST, 2),
    (0, LAST, 4),
    (1, 0, 4),
    (2, LAST, 6),
    (2, WORD, 0),
    (4, WORD | LAST, 0),
    (1, LAST, 5),
];

fn kwg(nodes: &[Node]) -> Vec<u8> {
    nodes
        .iter()
        .flat_map(|(letter, flags, child)| (letter << 24 | flags | child).to_le_bytes())
        .collect()
}

/// The same words as `SMALL`, in Quackle's first version.
fn old_dawg() -> Vec<u8> {
    let nodes = [(1, 0xfc), (3, 0x80), (5, 0xc1), (0, 0xa1), (0, 0xe3), (4, 0x40)];
    nodes.iter().flat_map(|&(child, letter)| [0, 0, child, letter, 0, 0, 0]).collect()
}

fn dawg(letters: &str, words: u8) -> Vec<u8> {
    let mut bytes = [&[1][..], &[0x40; 16], &[0, 0, words, 4], letters.as_bytes()].concat();
    for node in old_dawg().chunks(7) {
        bytes.extend([0, 0, node[2], node[3] & !0x20, 0, 0, node[3] >> 5 & 1]);
    }
    bytes
}

/// Every string of `length` letters among the first `letters`.
fn every_string(letters: u32, length: u32) -> Vec<u8> {
    let node = |depth: u32, letter: u32| {
        let last = if letter == letters { LAST } else { 0 };
        if depth == length { (letter, last | WORD, 0) } else { (letter, last, 1 + depth * letters) }
    };
    let nodes = (1..=length).flat_map(|depth| (1..=letters).map(move |letter| node(depth, letter)));
    kwg(&[(0, LAST, 1)].into_iter().chain(nodes).collect::<Vec<_>>())
}

fn read(bytes: &[u8], language: &str) -> Result<Import, ImportError> {
    Import::read_graph("test", bytes, &TileSet::built_in(language).expect("a language"), |_| {})
}

fn words(import: &Import) -> Vec<String> {
    let mut words = Vec::new();
    import.lexicon.for_each_word(|word| words.push(import.lexicon.alphabet().word(word)));
    words
}

#[test]
fn each_form_gives_the_same_list_as_its_words_in_text() {
    let listed = Lexicon::from_words("test", TileSet::english().alphabet(), ["AB", "AD", "BAD"]);
    for (bytes, layout) in [
        (kwg(&SMALL), Layout::Kwg),
        (old_dawg(), Layout::OldDawg),
        (dawg("A B C D ", 3), Layout::Dawg),
    ] {
        let import = read(&bytes, "english").unwrap();
        assert_eq!((import.lexicon.fingerprint(), import.layout), (listed.fingerprint(), layout));
        assert!(Import::is_graph(&bytes));
    }
    assert!(!Import::is_graph(b"c\0a\0t\0\n\0"));
}

#[test]
fn numbered_letters_follow_the_tiles_and_named_ones_their_names() {
    assert_eq!(words(&read(&kwg(&SMALL), "spanish").unwrap()), ["AB", "ACH", "BACH"]);
    let reordered = dawg("Ö |T| C A ", 3);
    assert_eq!(words(&read(&reordered, "german").unwrap()), ["ÖA", "ÖT", "TÖA"]);

    let foreign = read(&dawg("A B C Ö ", 3), "english").unwrap();
    assert_eq!((words(&foreign), foreign.skipped[&Skip::ForeignLetter]), (vec!["AB".into()], 2));
    assert_eq!(foreign.doubts[0], Doubt::OtherLetters(vec!["Ö".into()]));
    let error = read(&every_string(29, 2), "english").unwrap_err();
    assert_eq!(error.to_string(), "it was made for other tiles, with at least 29 letters");
}

#[test]
fn words_too_long_to_play_are_counted_without_being_spelled() {
    assert_eq!(
        read(&every_string(2, 24), "english").unwrap_err(),
        ImportError::NothingKept(Skip::TooLong)
    );
    assert_eq!(read(&every_string(2, 15), "english").unwrap().kept, 1 << 15);
}

#[test]
fn a_damaged_graph_is_refused_with_its_fault() {
    let with = |at: usize, node: Node| {
        let mut nodes = SMALL;
        nodes[at] = node;
        kwg(&nodes)
    };
    for (bytes, fault) in [
        (with(5, (4, WORD | LAST, 2)), "it loops"),
        (with(5, (4, WORD | LAST, 5)), "it loops"),
        (with(5, (4, LAST, 0)), "a path ends without a word"),
        (with(5, (2, WORD | LAST, 0)), "a letter that can't be there"),
        (with(5, (0, WORD | LAST, 0)), "a letter that can't be there"),
        (with(1, (0, LAST, 99)), "cut short"),
        (with(0, (0, LAST, 0)), "only a GADDAG"),
        (kwg(&SMALL[..6]), "cut short"),
        (old_dawg()[..40].to_vec(), "cut short"),
        (dawg("A B C D ", 4), "as many words as it says"),
        (dawg("A A C D ", 3), "a letter twice"),
        (dawg("A B C D ", 3)[..24].to_vec(), "list of letters"),
        (every_string(26, 15), "more than the limit of 20000000 words"),
        (every_string(1, 100_000), "hundreds of letters"),
        (b"cat\ndog\n".to_vec(), "neither a .kwg nor a .dawg"),
        (Vec::new(), "neither a .kwg nor a .dawg"),
    ] {
        let error = read(&bytes, "english").unwrap_err().to_string();
        assert!(error.contains(fault), "{error}, not {fault}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 600, ..ProptestConfig::default() })]

    #[test]
    fn any_damage_is_refused_or_gives_a_sound_list(form in 0..3usize, at in 0..1000usize, bit in 0..8u8) {
        let mut bytes = [kwg(&SMALL), old_dawg(), dawg("A B C D ", 3)][form].clone();
        let at = at % bytes.len();
        bytes[at] ^= 1_u8 << bit;
        if let Ok(import) = read(&bytes, "english") {
            let stored = Lexicon::from_bytes("test", &import.lexicon.to_bytes()).unwrap();
            prop_assert_eq!(stored.word_count(), words(&import).len());
        }
    }
}
