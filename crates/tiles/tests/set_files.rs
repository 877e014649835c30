//! Tile-set files as people and other programs write them, and the rules that a set carries.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_tiles::{Alphabet, Symbol, Tile, TileKind, TileSet};

const DEUTSCH: &str = include_str!("samples/deutsch.tiles");
const HEBREW: &str = include_str!("samples/hebrew.tiles");
const TURKISH: &str = include_str!("samples/turkish.tiles");
const UKRAINIAN: &str = include_str!("samples/ukrainian.tiles");

fn parse(text: &str) -> TileSet {
    TileSet::parse("mine", text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn spelled(set: &TileSet, word: &str) -> String {
    set.alphabet().word(&set.alphabet().spell(word).expect("a word of these tiles"))
}

#[test]
fn every_layout_gives_the_same_set() {
    let clean = parse("A 9 1\nQ 1 10\nT 6 1\n? 2");
    for text in [
        include_str!("samples/tiles-blank-first.txt"),
        concat!(include_str!("samples/tiles-value-first.csv"), "Blank,0,2"),
        "Joker 2\nA 9 1\nQ 1 10\nT 6 1\nTOTAL 18 25",
        "Tile,Count,Points\nA,9,1\nQ,1,10\nT,6,1\n*,2,0\nSum:,18,",
        "My set\n```text\nA 9 1\nQ 1 10\nT 6 1\n? 2\n```\n",
        "| Tile | Points | Count |\n|---|--:|--:|\n| A | 1 | 9 |\n| Q | 10 | 1 |\n| T | 1 | 6 |\n| ? | 0 | 2 |",
        "# tile, points, count\nA 1 9\nQ 10 1\nT 1 6\n? 0 2",
        "Buchstabe;Wert;Anzahl\nA;1;9\nQ;10;1\nT;1;6\nBlanko;0;2",
        "Letter,Value,How many\nA,1,9\nQ,10,1\nT,1,6\n?,0,2",
        "Kirjain,Määrä,Pisteet\nA,9,1\nQ,1,10\nT,6,1\n?,2,0",
        ",Letter,\"Letter value\",\"Number of tiles\"\n0,A,1,9\n1,Q,10,1\n2,T,1,6\n3,?,0,2",
        // MAGPIE, with and without its wide letters, then wolges and Quackle.
        "?,?,2,0,0\nA,a,9,1,1\nQ,q,1,10,0\nT,t,6,1,0",
        "?,?,2,0,0,？,？\nA,a,9,1,1,Ａ,ａ\nQ,q,1,10,0,Ｑ,ｑ\nT,t,6,1,0,Ｔ,ｔ",
        "?\t?\t2\t0\t0\t0\t0\nA\ta\t9\t1\t1\t0\t0\n[Q]\t[q]\t1\t10\t0\t1 1\t0\nT\tt\t6\t1\t0\t0\t0",
        "# Mine\nA\ta\t1\t9\t1\nQ\tq\t10\t1\t0\nT\tt\t1\t6\t0\nblank\t0\t2",
        "blank 0 2\n#char blank score count vowel\n|A| [A] 1 9 1\n|Q| [Q] 10 1 0\n|T| [T] 1 6 0",
    ] {
        assert_eq!(parse(text), clean, "{text:?}");
    }
}

#[test]
fn no_tile_is_dropped_and_no_order_is_guessed() {
    for (text, message) in [
        ("@ 2 0\nA 9 1", "line 1: \"@\" can't be a tile"),
        ("A9 1\nB 2 3", "line 1: \"A9\" can't be a tile"),
        ("My tiles\nA.,9,l\nB,2,3", "line 2: \"A.\" can't be a tile"),
        (",2,0\nA,9,1", "line 1: \"2\" can't be a tile"),
        ("Kirjain,Pisteet,Määrä\nA,1,9", "line 1: it isn't clear which column is the count"),
        ("A a 1 9 1\nB b 3 2 0", "line 1: it isn't clear which column is the count"),
        ("Tile,Count,Points,Rank\nA,,1,8", "line 2: A needs a count and points"),
        ("?,?,2,5,0\nA,a,9,1,1", "line 1: blanks are worth 0"),
        ("exchange minimum: 1\nA 9 1", "line 1: the rules are exchange-minimum"),
        ("A 9 1\nexchange-minimum: 0", "line 2: exchange-minimum is a number from 1 to 7"),
        ("A 9 1\nspellings: B Þ", "line 2: there is no \"B\" tile"),
        ("A 9 1\nB 1 1\nspellings: A B", "line 3: B is listed twice"),
    ] {
        let error = TileSet::parse("mine", text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn rules_follow_the_letters_or_the_file_and_never_the_name() {
    let rules = |set: &TileSet| (set.exchange_minimum(), set.capitalises_nouns());
    for language in TileSet::languages() {
        let built_in = TileSet::built_in(language).unwrap();
        let expected = (if language == "spanish" { 1 } else { 7 }, language == "german");
        assert_eq!(rules(&built_in), expected);
        assert_eq!(rules(&parse(&built_in.to_string())), expected);
        assert_eq!(rules(&TileSet::parse(language, "A 9 1").unwrap()), (7, false));
    }
    assert_eq!(rules(&parse(DEUTSCH)), (7, true));
    assert_eq!(rules(&parse(&format!("capital-nouns: no\n{DEUTSCH}"))), (7, false));
    assert_eq!(rules(&parse("A,9,1\nExchange-Minimum,2,\ncapital-nouns,Yes,")), (2, true));
}

#[test]
fn other_spellings_are_read_as_their_tiles() {
    assert_eq!(spelled(&parse(HEBREW), "מלך"), "מלכ");
    for apostrophe in ["м'яч", "м’яч", "мʼяч"] {
        assert_eq!(spelled(&parse(UKRAINIAN), apostrophe), "М'ЯЧ");
    }
    for turkish in [parse(TURKISH), parse(&TURKISH.replace('I', "ı").replace('İ', "i"))] {
        let words = ["bir", "kır", "KIR", "KİR"].map(|word| spelled(&turkish, word));
        assert_eq!(words, ["BİR", "KIR", "KIR", "KİR"]);
        assert_eq!(turkish.alphabet().upper_case("kiır"), "KİIR");
    }
    let numbered = parse("O 9 1\nCH 1 5\nspellings: CH 1");
    assert_eq!(spelled(&numbered, "o1o"), "OCHO");
    assert_eq!(numbered.alphabet().scan("1"), Ok(vec![Symbol::Other('1')]));
}

#[test]
fn a_blank_is_written_so_that_it_reads_back() {
    let written = |text, tile| {
        let set = parse(text);
        set.alphabet().blank_notation(set.alphabet().letter(tile).unwrap())
    };
    assert_eq!([written(TURKISH, "I"), written(TURKISH, "İ")], ["ı", "i"]);
    assert_eq!([written(UKRAINIAN, "'"), written(HEBREW, "מ")], ["?'", "?מ"]);
    assert_eq!([written("I 1 1", "I"), written("C'H 1 1", "c’h")], ["i", "[c'h]"]);
}

#[test]
fn what_release_1_saved_keeps_its_rules_and_its_text() {
    for (name, rules) in
        [("spanish (edited)", (1, false)), ("German", (7, true)), ("turkish", (7, false))]
    {
        let json = format!(r#"{{"name":"{name}","letters":[["I",4,2],["İ",7,1]],"blanks":2}}"#);
        let line = "I 4 2/İ 7 1/? 2";
        let set: TileSet = serde_json::from_str(&json).unwrap();
        assert_eq!((set.exchange_minimum(), set.capitalises_nouns()), rules);
        assert_eq!(spelled(&set, "i"), "I");
        assert_eq!(TileSet::from_line(name, line).as_ref(), Ok(&set));
        assert_eq!((serde_json::to_string(&set).unwrap(), set.to_line().as_str()), (json, line));
    }
    for set in TileSet::languages().filter_map(TileSet::built_in) {
        assert_eq!(serde_json::to_value(&set).unwrap().as_object().unwrap().len(), 3);
        assert!(serde_json::to_value(set.alphabet()).unwrap().is_array());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn rules_survive_every_way_of_saving_and_editing(
        tiles in prop::sample::select(vec![DEUTSCH, HEBREW, TURKISH, UKRAINIAN, "N 1 1\nÑ 1 8"]),
        name in prop::sample::select(vec!["spanish", "german", "mine"]),
        minimum in 1..=7u8,
        nouns in prop::sample::select(vec!["yes", "no"]),
        other in "[0-9þŋ]{1,3}",
    ) {
        let rules = format!("CH 1 5\nexchange-minimum: {minimum}\ncapital-nouns: {nouns}");
        let set = TileSet::parse(name, &format!("{tiles}\n{rules}\nspellings: CH {other}")).unwrap();
        prop_assert_eq!(spelled(&set, &other), "CH");
        prop_assert_eq!(&TileSet::parse(name, &set.to_string()).unwrap(), &set);
        prop_assert_eq!(&TileSet::from_line(name, &set.to_line()).unwrap(), &set);
        let json = serde_json::to_string(&(&set, set.alphabet())).unwrap();
        let (saved, alphabet): (TileSet, Alphabet) = serde_json::from_str(&json).unwrap();
        prop_assert_eq!((&saved, &alphabet), (&set, set.alphabet()));

        let more = TileKind { letter: "Ŧ".into(), count: 1, points: 1 };
        let edited = set.edited("other", &[vec![more], set.kinds()].concat(), 0).unwrap();
        prop_assert_eq!(edited.edited(name, &set.kinds(), set.count(Tile::Blank)).unwrap(), set);
    }
}

#[test]
fn another_spelling_may_be_shorter_than_its_tile() {
    let alphabet = Alphabet::new(["A", "CH", "Ñ"]).unwrap();
    let others =
        [("X", "CH"), ("N", "Ñ")].map(|(other, tile)| (other, alphabet.letter(tile).unwrap()));
    let alphabet = alphabet.also_spelling(others).unwrap();
    assert_eq!(alphabet.write_tiles(&alphabet.read_tiles("xanax").unwrap()), "[CH]AÑA[CH]");
    assert_eq!(alphabet.word(&alphabet.spell("ñxan").unwrap()), "ÑCHAÑ");
}
