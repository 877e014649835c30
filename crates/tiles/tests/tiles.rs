//! Tile sets, alphabets and bags, through their public faces.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_tiles::{Bag, Rng, Tile, TileSet};

fn set(language: &str) -> TileSet {
    TileSet::built_in(language).expect("a built-in language")
}

fn spelled(language: &str, word: &str) -> Option<String> {
    let set = set(language);
    let letters = set.alphabet().spell(word).ok()?;
    Some(letters.iter().map(|&letter| set.alphabet().notation(letter)).collect())
}

#[test]
fn built_in_sets_have_their_standard_sizes_and_survive_text_and_json() {
    let totals: Vec<_> = TileSet::languages().map(|name| set(name).total()).collect();
    assert_eq!(totals, [100, 100, 102, 102, 102, 120, 100, 100, 120, 100]);
    for name in TileSet::languages() {
        assert_eq!(TileSet::parse(name, &set(name).to_string()), Ok(set(name)));
        let json = serde_json::to_string(&set(name)).unwrap();
        assert_eq!(serde_json::from_str::<TileSet>(&json).unwrap(), set(name));
    }
}

#[test]
fn each_language_keeps_its_own_letters_and_folds_the_rest() {
    for (language, word, tiles) in [
        ("french", "cœur", "COEUR"),
        ("italian", "citta\u{300}", "CITTA"),
        ("dutch", "ĳs", "IJS"),
        ("german", "Größe", "GRÖSSE"),
        ("german", "Ka\u{308}fig", "KÄFIG"),
        ("spanish", "cañón", "CAÑON"),
        ("spanish", "churro", "[CH]U[RR]O"),
        ("spanish", "[c]h|ll|", "CH[LL]"),
        ("catalan", "plaça", "PLAÇA"),
        ("catalan", "coŀlegi", "CO[L·L]EGI"),
        ("catalan", "qüestió", "[QU]ESTIO"),
        ("portuguese", "ação", "AÇAO"),
        ("polish", "żółw", "ŻÓŁW"),
        ("english", "żółw", "ZOLW"),
        ("norwegian", "blå", "BLÅ"),
    ] {
        assert_eq!(spelled(language, word).as_deref(), Some(tiles));
    }
    assert_eq!(spelled("spanish", "kilo"), None);
    assert_eq!(spelled("english", "it's"), None);
}

#[test]
fn a_bare_digraph_on_a_rack_is_one_tile_only_where_it_cannot_be_two() {
    let size = |language, rack| set(language).alphabet().read_tiles(rack).unwrap().len();
    assert_eq!(size("spanish", "CHOO"), 4);
    assert_eq!(size("spanish", "[CH]OO?"), 4);
    assert_eq!(size("catalan", "ANYQUL·LL"), 5);
}

#[test]
fn a_tile_set_saved_from_a_spreadsheet_reads_like_a_clean_one() {
    let clean = TileSet::parse("mine", "A 9 1\nCH 1 5\n? 2");
    let saved = "\u{feff}My tiles 2026\r\nTile;Count;Points\r\n;;\r\n\"a\";9.0;1\r\nch;1;5\r\nBlank;2;0\r\n";
    assert_eq!(clean.as_ref().map(TileSet::total), Ok(12));
    assert_eq!(TileSet::parse("mine", saved), clean);
    for text in [
        "A set of mine\nletter,points,count\nA,1,9\nCH,5,1\n?,0.0,2",
        "Points\tCount\tLetter\tRemarks\n1\t9\tA\tthe commonest\n5\t1\tCH\n0\t2\t?",
    ] {
        assert_eq!(TileSet::parse("mine", text), clean, "{text:?}");
    }
}

#[test]
fn a_broken_tile_set_names_the_line_and_the_cause() {
    for (text, message) in [
        ("A n/a 1\nB 2 3", "line 1: the count must be a whole number"),
        ("A,#N/A,1\nB,2,3", "line 1: A needs a count and points"),
        ("tile,count,points\nCH,some,5\nB,2,3", "line 2: the count must be a whole number"),
        ("A 9", "line 1: A needs a count and points"),
        ("A 9 1\nB -2 3", "line 2: the count must be a whole number from 0 to 250"),
        ("A 9 1\n\na 1 1", "line 3: A is listed twice"),
        ("A 9 1\n7 1 1", "line 2: \"7\" can't be a tile"),
        ("A 9 1\n? 2 5", "line 2: blanks are worth 0"),
        ("just words", "no tiles found"),
    ] {
        let error = TileSet::parse("mine", text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn taking_a_missing_tile_leaves_the_bag_alone() {
    let english = TileSet::english();
    let mut bag = Bag::full(&english);
    assert_eq!(bag.take(&english.alphabet().read_tiles("A???").unwrap()), Err(Tile::Blank));
    assert_eq!(bag, Bag::full(&english));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_word_is_spelled_by_the_longest_tile_that_fits(language in 0..10usize, word in "([a-zA-Z]|ch|LL|rr|Ny){1,8}") {
        let set = set(TileSet::languages().nth(language).unwrap());
        let alphabet = set.alphabet();
        let own = alphabet.letters().map(|letter| (alphabet.spelling(letter), letter));
        let spellings: Vec<_> = own.chain(alphabet.other_spellings()).collect();
        let (upper, mut expected) = (alphabet.upper_case(&word), Vec::new());
        let mut rest = upper.as_str();
        while let Some(&(spelling, letter)) =
            spellings.iter().filter(|(text, _)| rest.starts_with(text)).max_by_key(|(text, _)| text.len())
        {
            expected.push(letter);
            rest = &rest[spelling.len()..];
        }
        prop_assert_eq!(alphabet.spell(&word).ok(), rest.is_empty().then_some(expected));
    }

    #[test]
    fn drawn_tiles_go_back_and_survive_notation(seed: u64, language in 0..10usize, count in 0..130usize) {
        let set = set(TileSet::languages().nth(language).unwrap());
        let mut bag = Bag::full(&set);
        let drawn = bag.draw(count, &mut Rng::from_seed(seed));
        prop_assert_eq!(drawn.len(), count.min(set.total()));
        let written = set.alphabet().write_tiles(&drawn);
        bag.put_back(&set.alphabet().read_tiles(&written).unwrap());
        prop_assert_eq!(bag, Bag::full(&set));
    }

    #[test]
    fn spelling_any_text_twice_changes_nothing(text in "[a-zß-ÿŀ\\[\\]|·\u{301}]{0,8}") {
        if let Some(once) = spelled("catalan", &text) {
            prop_assert_eq!(spelled("catalan", &once), Some(once));
        }
    }
}
