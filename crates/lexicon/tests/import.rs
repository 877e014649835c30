//! Word lists as people have them.

use tilery_lexicon::{Import, ImportError, Lexicon, Skip};
use tilery_tiles::TileSet;

fn read(text: &str, language: &str) -> Result<Import, ImportError> {
    Import::read("test", text, &TileSet::built_in(language).expect("a built-in language"), |_| {})
}

fn words(import: &Import) -> String {
    let mut words = Vec::new();
    import.lexicon.for_each_word(|word| words.push(import.lexicon.alphabet().word(word)));
    words.join(" ")
}

#[test]
fn every_common_layout_gives_the_same_words() {
    for text in [
        "cat\ndog\nemu",
        "\u{feff}CAT\r\n\r\n  DOG \r\nEMU\r\nCAT\r\n",
        "Cat\nDog\nEmu\n",
        "\"cat\"\n\"dog\",\n'emu'\n",
        "# My list\nmade for the school club\n\ncat\ndog\nemu\n",
        "Club words, 2026 edition\nCAT a feline\nDOG a canine\nEMU a bird\n",
        "Club words for this year\ncat\ta feline\ndog\ta canine\nemu\ta bird\n",
        "word,definition\ncat,\"a feline, small\"\n,\ndog,a canine\nemu,\n",
        "definition,word\n\"a feline, small\",cat\na canine,dog\n,emu\n",
        "My list\nrank;word;frequency\n1;cat;90\n2;dog;80\n3;emu;1\n4;sea lion;1\n",
        "WORD DEFINITION\nCAT a feline\nDOG a canine\nEMU a bird\n",
        "Word\nCAT;\nDOG;\nEMU;\n",
        "cat\nParis\ndog\nNASA\nemu\n",
        "3\ncat/SM\ndog/DGS\nemu\n",
    ] {
        assert_eq!(words(&read(text, "english").unwrap()), "CAT DOG EMU", "{text:?}");
    }
}

#[test]
fn a_definition_comes_from_the_column_that_is_named_so() {
    let text = "id,meaning,word,checked\n1,\"a feline, small\",cat,yes\n";
    let definitions = read(text, "english").unwrap().definitions;
    assert_eq!(definitions, [("CAT".to_owned(), "a feline, small".to_owned())]);
}

#[test]
fn each_skipped_line_is_counted_under_its_reason() {
    let text = "# title\nocho\nOcho\nochó\nkilo\nex-yo\nd'oh\nmp3\nab&c\nch\nabcdefghijabcdef\nde nada\nchurrullerias\n";
    let import = read(text, "spanish").unwrap();
    assert_eq!(words(&import), "CHURRULLERIAS OCHO");
    let reasons: Vec<_> =
        import.skipped.iter().map(|(why, lines)| format!("{} {lines}", why.key())).collect();
    let expected = "heading 1, several_words 1, proper_noun 1, hyphen 1, apostrophe 1, digit 1, symbol 1, \
                    foreign_letter 1, too_short 1, too_long 1, repeated 1";
    assert_eq!(reasons.join(", "), expected);
}

#[test]
fn german_nouns_keep_their_place_but_abbreviations_do_not() {
    assert_eq!(words(&read("Größe\nlaufen\nGmbH\nEDV\n", "german").unwrap()), "GRÖSSE LAUFEN");
}

#[test]
fn definitions_are_kept_and_hunspell_flags_are_not() {
    let defined = read("café\ta place for coffee\ntea\n", "english").unwrap();
    assert_eq!(defined.definitions, [("CAFE".to_owned(), "a place for coffee".to_owned())]);
    let stems = read("1\nwalk/DGS\tpo:verb\n", "english").unwrap();
    assert!(stems.stems_only && stems.definitions.is_empty() && !defined.stems_only);
}

#[test]
fn a_list_with_nothing_to_keep_says_why() {
    assert_eq!(read("\n \n", "english").unwrap_err(), ImportError::Empty);
    assert_eq!(
        read("кот\nпёс\n12\n", "english").unwrap_err(),
        ImportError::NothingKept(Skip::ForeignLetter)
    );
}

#[test]
fn a_compiled_list_keeps_the_other_spellings_of_its_tiles() {
    let tiles = TileSet::parse("mine", "B 1 1\nI 1 1\nİ 1 1\nR 1 1\nspellings: R 7").unwrap();
    let list = Import::read("test", "bir", &tiles, |_| {}).unwrap().lexicon;
    let stored = Lexicon::from_bytes("test", &list.to_bytes()).unwrap();
    assert_eq!(stored.alphabet(), tiles.alphabet());
    assert!(stored.contains_text("bi7") && !stored.contains_text("BIR"));
}
