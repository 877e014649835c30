//! One list of words, written in the layouts that people have. A test and a benchmark share it.

use std::collections::{BTreeMap, HashMap};

/// A file, and the tiles to import it with.
pub struct Layout {
    pub name: &'static str,
    pub bytes: Vec<u8>,
    /// Lines to add to the English tile set.
    pub more_tiles: &'static str,
}

/// Every layout of `words`, which are sorted and in upper case. The plain one is first.
pub fn all(words: &[String]) -> Vec<Layout> {
    let file = |name, bytes| Layout { name, bytes, more_tiles: "" };
    let text = |(name, text): (_, String)| file(name, text.into_bytes());
    let mut layouts: Vec<_> = lists(words).into_iter().chain(exports(words)).map(text).collect();
    for (name, more_tiles, write) in LANGUAGES {
        layouts.push(Layout { more_tiles, ..text((name, lines(words, write))) });
    }
    layouts.push(file("graph.kwg", kwg(words)));
    layouts.push(file("graph.dawg", dawg(words)));
    layouts.push(file("graph-version-0.dawg", old_dawg(words)));
    layouts
}

type Writer = fn(usize, &str) -> String;

const LANGUAGES: [(&str, &str, Writer); 3] = [
    ("capital-nouns.txt", "capital-nouns: yes", noun),
    ("dotless-i.txt", "İ 0 1", |_, word| word.to_lowercase().replace('i', "ı")),
    ("final-forms.txt", "spellings: S ς", |_, word| {
        word.strip_suffix('S').map_or(word.to_owned(), |stem| format!("{stem}Σ"))
    }),
];

fn noun(index: usize, word: &str) -> String {
    let capitals = index % 2;
    format!("{}{}", &word[..capitals], word[capitals..].to_lowercase())
}

fn lines(words: &[String], write: impl Fn(usize, &str) -> String) -> String {
    words.iter().enumerate().map(|(index, word)| write(index, word) + "\n").collect()
}

fn lists(words: &[String]) -> Vec<(&'static str, String)> {
    let small: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
    let each = |top: &str, write: Writer| top.to_owned() + &lines(&small, write);
    let runs = |width, between| small.chunks(width).map(|run| run.join(between) + "\n").collect();
    vec![
        ("plain.txt", each("", |_, word| word.to_owned())),
        ("count-first.txt", each("", |index, word| format!("{} {word}", 900_000 - index))),
        ("numbered.txt", each("", |index, word| format!("{}. {word}", index + 1))),
        ("numbered.csv", each("", |index, word| format!("{},{word}", index + 1))),
        ("five-a-line.txt", runs(5, " ")),
        ("five-a-line.csv", runs(5, ",")),
        ("one-line.txt", runs(small.len(), " ")),
        (
            "other-columns.csv",
            each("pos,lemma,freq\n", |index, word| {
                format!("{},{word},3", ["noun", "verb"][index % 2])
            }),
        ),
        (
            "german-columns.csv",
            each("Nr;Wort;Bedeutung\n", |index, word| {
                format!("{index};{};Obst", noun(1, &word.to_uppercase()))
            }),
        ),
        (
            "hunspell.dic",
            each("9\n\tThis word list was made\n\tfor a test\n\n", |_, word| format!("{word}/DGS")),
        ),
        (
            "two-senses.txt",
            each("", |_, word| format!("{word}\ta club for games\n{word}\ta flying mammal")),
        ),
        (
            "quoted-newline.csv",
            each("word,definition\n", |_, word| format!("{word},\"an animal that\nbarks\"")),
        ),
    ]
}

/// What Zyzzyva and `Scrabble3D` write.
fn exports(words: &[String]) -> Vec<(&'static str, String)> {
    let mut anagrams: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for word in words {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        anagrams.entry(String::from_iter(letters)).or_default().push(word);
    }
    let (mut two_columns, mut quiz) = (String::new(), String::new());
    for (alphagram, words) in &anagrams {
        two_columns += &format!("{alphagram:17}{}\n", words.join(&format!("\n{:17}", "")));
        quiz += &format!("Q: {alphagram}\nA: {}\n\n", words.join("\nA: "));
    }
    let each = |top: &str, write: Writer| top.to_owned() + &lines(words, write);
    vec![
        ("alphagram-first.txt", two_columns),
        ("questions-and-answers.txt", quiz),
        (
            "hooks-first.txt",
            each("", |index, word| {
                format!("{}\t{word}\t{}", ["bcfm", "", "s"][index % 3], ["s", "dry"][index % 2])
            }),
        ),
        ("symbols.txt", each("", |index, word| format!("{word}{}", ["", "#", "+"][index % 3]))),
        ("equals.dic", each("[Header]\nVersion=1\n[Words]\n", |_, word| format!("{word}=a pet;1"))),
        (
            "replace.dic",
            each("[Header]\n[Replace]\n1=CH\n2=LL\n3=RR\n[Words]\n", |_, word| {
                word.replace("CH", "1").replace("LL", "2").replace("RR", "3")
            }),
        ),
    ]
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Node {
    letter: u8,
    ends_word: bool,
    is_last: bool,
    children: u32,
}

/// The nodes of a graph of `words`. As in Quackle, the first letters follow the root.
fn graph(words: &[String]) -> Vec<Node> {
    fn siblings(
        words: &[&[u8]],
        nodes: &mut Vec<Node>,
        known: &mut HashMap<Vec<Node>, u32>,
    ) -> Vec<Node> {
        let mut list = Vec::new();
        for group in words.chunk_by(|a, b| a[0] == b[0]) {
            let rests: Vec<_> =
                group.iter().map(|word| &word[1..]).filter(|rest| !rest.is_empty()).collect();
            let below = siblings(&rests, nodes, known);
            let children = *known.entry(below).or_insert_with_key(|below| {
                nodes.extend(below);
                (nodes.len() - below.len()) as u32
            });
            let is_last = words.last() == group.last();
            list.push(Node {
                letter: group[0][0] - b'A',
                ends_word: rests.len() < group.len(),
                is_last,
                children,
            });
        }
        list
    }
    let words: Vec<&[u8]> = words.iter().map(String::as_bytes).collect();
    let initials = words.chunk_by(|a, b| a[0] == b[0]).count();
    let mut nodes = vec![Node { is_last: true, children: 1, ..Node::default() }; 1 + initials];
    let first = siblings(&words, &mut nodes, &mut HashMap::from([(Vec::new(), 0)]));
    nodes[1..=initials].copy_from_slice(&first);
    nodes
}

pub fn kwg(words: &[String]) -> Vec<u8> {
    let write = |(at, node): (usize, Node)| {
        let letter = if at == 0 { 0 } else { u32::from(node.letter) + 1 };
        let flags = u32::from(node.ends_word) << 23 | u32::from(node.is_last) << 22;
        (letter << 24 | flags | node.children).to_le_bytes()
    };
    graph(words).into_iter().enumerate().flat_map(write).collect()
}

fn quackle_node(node: Node, flag: u8, rating: u8) -> [u8; 7] {
    let [_, high, middle, low] = node.children.to_be_bytes();
    [high, middle, low, node.letter | flag | u8::from(node.is_last) << 6, 0, 0, rating]
}

fn old_dawg(words: &[String]) -> Vec<u8> {
    graph(words)
        .into_iter()
        .flat_map(|node| quackle_node(node, u8::from(node.ends_word) << 5, 0))
        .collect()
}

pub fn dawg(words: &[String]) -> Vec<u8> {
    let mut bytes = [&[1][..], &[0; 16], &(words.len() as u32).to_be_bytes()[1..], &[26]].concat();
    bytes.extend((b'A'..=b'Z').flat_map(|letter| [letter, b' ']));
    bytes.extend(
        graph(words).into_iter().flat_map(|node| quackle_node(node, 0, node.ends_word.into())),
    );
    bytes
}
