//! Finding the words in other programs' layouts, and saying when that is in doubt.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_lexicon::{Column, Doubt, Import, ImportError, Skip};
use tilery_tiles::TileSet;

const FRUIT: &str =
    "APPLE BANANA CHERRY DAMSON ELDER FIG GRAPE HAZEL KIWI LEMON MANGO OLIVE PEACH QUINCE RAISIN";

fn sample(name: &str) -> String {
    let path = format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).expect("a sample")
}

fn read_for(text: &str, language: &str) -> Result<Import, ImportError> {
    Import::read("test", text, &TileSet::built_in(language).expect("a language"), |_| {})
}

fn read(text: &str) -> Import {
    read_for(text, "english").unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn read_column(text: &str, column: &str) -> Result<Import, ImportError> {
    Import::read_column("test", text, &TileSet::english(), &column.into(), |_| {})
}

fn words(import: &Import) -> String {
    let mut words = Vec::new();
    import.lexicon.for_each_word(|word| words.push(import.lexicon.alphabet().word(word)));
    words.join(" ")
}

fn definitions(import: &Import) -> String {
    let each = import.definitions.iter().map(|(word, meaning)| format!("{word}: {meaning}"));
    each.collect::<Vec<_>>().join(" / ")
}

#[test]
fn other_programs_files_give_their_words_and_definitions_without_doubt() {
    for (file, language, expected, defined) in [
        ("alphagram-first.txt", "english", "ACT CAT DOG FIE QUIZ", ""),
        ("hooks-first.txt", "english", "AD AT QI", ""),
        ("symbols.txt", "english", "AA CAT QI ZA ZO", ""),
        ("count-first.txt", "english", "CAT DOG", ""),
        ("numbered.txt", "english", "APPLE BANANA CHERRY", ""),
        ("five-a-line.txt", "english", FRUIT, ""),
        ("other-columns.csv", "english", "APPLE DOG RUN", ""),
        ("german-columns.csv", "german", "APFEL HUND", "APFEL: Obst / HUND: Tier"),
        ("equals.dic", "english", "CAT DOG EEL", "CAT: a pet / DOG: a pet"),
        ("replace.dic", "spanish", "CASA OCHO PERRO", ""),
        ("hunspell-notice.dic", "german", "BIER BLEI HAUS LAUFEN ROT SINGEN", ""),
        ("two-senses.txt", "english", "BAT", "BAT: a club for games / BAT: a flying mammal"),
        ("quoted-newline.csv", "english", "DOG", "DOG: an animal that barks"),
    ] {
        for text in [sample(file), format!("\u{feff}{}", sample(file).replace('\n', "\r\n"))] {
            let import = read_for(&text, language).unwrap();
            assert_eq!((words(&import), definitions(&import)), (expected.into(), defined.into()));
            assert_eq!(import.doubts, [], "{file}");
        }
    }
}

#[test]
fn words_are_found_behind_whatever_comes_first() {
    for text in [
        "Q: ACT\nA: ACT\nA: CAT\n\nQ: DGO\nA: DOG\n",
        "Q: ACT\nA: fpt ACT as to do, to behave\nA: s ·CAT# es\n\nQ: DGO\nA:  DOG· es\n",
        "Q: ACT\nA: ACT ACT\nA: ACT CAT\n\nQ: DGO\nA: DGO DOG\n",
        "ACT  fpt ACT as\n     s   CAT es\nDGO      DOG es\n",
        "ACT  ACT\n     CAT\nODG  DOG\n",
        "act act\nact cat\ndgo dog\n",
        "ACT\tACT\n\tCAT\nDGO\tDOG\n",
        "ACT,ACT,to do\nACT,CAT,a pet\nDGO,DOG,a pet\n",
        "fpt ACT as\ns CAT es\n DOG es\n",
        " ACT \n-CAT \n DOG-#\n",
        "1,act\n2,cat\n3,dog",
        "1.act\n2.cat\n3.dog",
        "Top words\n1) act\n2) cat to be checked\n2) cat\n3) dog",
        "#1 act\n#2 cat\n#3 dog",
        "- act\n- cat\n- dog",
        "   900 act\n    80 cat\n     7 dog",
        "Numero;Vocabolo\n1;act\n2;cat\n3;dog",
        "rank word frequency\n1 act 90\n2 cat 80\n3 dog 70",
        "| Word | Meaning |\n|---|---|\n| act | to do |\n| cat | a pet |\n| dog | a pet |",
        "to do,act\nsmall feline,cat\nloyal canine,dog",
        "act: to do\ncat: a pet\ndog: a pet",
        "act=to do\ncat=a pet\ndog",
        "act,\"to do,\nor \"\"play\"\"\"\ncat,\"a pet\"\ndog,a pet",
        "act\t\"to do\ncat\ta 12\" pet\ndog\ta pet",
        "ACT deed\nCAT feline\nDOG canine",
        "```\nfpt\tACT\tas\ns\tCAT\tes\n\tDOG\tes\n```",
        "id,word\n1,act\n#N/A,cat\n3,dog",
        "Source: our club\nACT\nCAT\nDOG",
        "act,ACT\ncat,CAT\ndog,DOG",
    ] {
        let import = read(text);
        assert_eq!((words(&import), import.doubts), ("ACT CAT DOG".into(), vec![]), "{text:?}");
    }
}

#[test]
fn several_words_to_a_line_are_all_words() {
    let five = sample("five-a-line.txt");
    for text in [
        five.replace(' ', ","),
        five.replace(' ', ", ").replace('\n', ",\n"),
        five.replace('\n', " "),
        format!("word\n{}", five.replace(' ', "\n")),
        five.replace(['\n', ' '], ";").to_uppercase(),
        format!("Fruit for the club\n{}", five.replace(' ', "\t")),
        five.replacen('\n', " ", 1).replace("grape ", "grape\n"),
    ] {
        let import = read(&text);
        assert_eq!((words(&import), definitions(&import)), (FRUIT.into(), "".into()), "{text:?}");
    }
    let unsorted = read("dog cat emu bee\nyak ant owl fox\n");
    assert_eq!(unsorted.kept, 8);
    assert_eq!(unsorted.doubts, [Doubt::Columns(vec![Column::All, Column::Number(1)])]);
}

#[test]
fn two_columns_of_words_are_a_doubt_that_naming_one_settles() {
    let text = "English,Deutsch\ndog,hund\ncat,katze\nape,affe\n";
    let choices = vec![Column::Number(1), Column::Number(2), Column::All];
    assert_eq!(read(text).doubts, [Doubt::Columns(choices)]);
    let chosen = read_column(text, "deutsch").unwrap();
    assert_eq!((words(&chosen), chosen.doubts), ("AFFE HUND KATZE".into(), vec![]));
    assert_eq!(words(&read_column("dog,hund\ncat,katze", "2").unwrap()), "HUND KATZE");
    assert_eq!(words(&read_column("go went\nbe", "all").unwrap()), "BE GO WENT");
    assert_eq!(read_column(text, "3").unwrap_err().to_string(), "it has no column 3");
    assert_eq!(read_column(text, "Wort").unwrap_err().to_string(), "it has no column \"Wort\"");

    let varied_second = read("noun,apple,3\nverb,run,5\nnoun,dog,2\n");
    assert_eq!(varied_second.doubts, [Doubt::Columns(vec![Column::Number(2), Column::Number(1)])]);
    let columns = Import::columns(&sample("other-columns.csv"));
    assert_eq!(columns[1].heading.as_deref(), Some("lemma"));
    assert_eq!(columns[1].cells, ["apple", "run", "dog"]);
}

#[test]
fn a_list_that_is_mostly_skipped_or_only_alphagrams_is_in_doubt() {
    let import = read("cat\nwalk/ed\ntalk/ed\n");
    assert_eq!(import.doubts, [Doubt::MostlySkipped]);
    let first = &import.first_skipped[&Skip::Symbol];
    assert_eq!((first.number, first.text.as_str()), (2, "walk/ed"));
    let alphagrams: String = ('B'..='Z').map(|letter| format!("AA{letter}\n")).collect();
    assert_eq!(read(&alphagrams).doubts, [Doubt::Alphagrams]);
}

#[test]
fn a_first_word_that_may_be_a_heading_is_a_doubt_that_naming_the_column_settles() {
    for first in ["word", "term", "mot"] {
        let text = format!("{first}\ndog\ncat\n");
        assert_eq!(read(&text).doubts, [Doubt::Heading(first.to_owned())]);
        for (column, kept) in [(first, 2), ("1", 3)] {
            let import = read_column(&text, column).unwrap();
            assert_eq!((import.kept, import.doubts), (kept, vec![]));
        }
    }
    for text in ["dog\nword\ncat", "Word\nterm\ncat"] {
        assert_eq!(read(text).doubts, [], "{text:?}");
    }
}

#[test]
fn a_row_without_its_word_is_counted_and_named_by_its_line() {
    let import = read("id,word,meaning\r\n\r\n1,cat,\"a\r\npet\"\r\n\r\n2,,lost\r\n3,dog,\r\n");
    assert_eq!((import.kept, import.skipped[&Skip::NoWord]), (2, 1));
    assert_eq!(import.first_skipped[&Skip::NoWord].number, 6);
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let encrypted = read_for("[Header]\nKey=abc\n[Words]\nISMi\n", "english").unwrap_err();
    assert!(encrypted.to_string().contains("encrypted"));
    let long = format!("cat\ndog\t{}\n", "a pet ".repeat(20_000));
    assert_eq!(read_for(&long, "english").unwrap_err(), ImportError::LongLine(2));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_words_are_found_in_any_column_of_any_table(
        list in prop::collection::hash_set("[a-z]{4,9}", 30..60),
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        separator in prop::sample::select(vec!["\t", ",", ";"]),
    ) {
        let row = |(index, word): (usize, &String)| {
            let cells = [word, &index.to_string(), ["noun", "verb"][index % 2], "\"it is, say, that\""];
            order.iter().map(|&at| cells[at]).collect::<Vec<_>>().join(separator) + "\n"
        };
        let import = read(&list.iter().enumerate().map(row).collect::<String>());
        prop_assert_eq!((import.kept, &import.doubts), (list.len(), &vec![]));
        prop_assert!(list.iter().all(|word| import.lexicon.contains_text(word)));
    }

    #[test]
    fn every_line_is_kept_or_counted(lines in prop::collection::vec("[abAB1][abAB1#/:= ,\t-]{0,7}", 1..9)) {
        if let Ok(import) = read_for(&lines.join("\n"), "english") {
            prop_assert!(import.kept + import.skipped.values().sum::<usize>() >= lines.len());
        }
    }
}
