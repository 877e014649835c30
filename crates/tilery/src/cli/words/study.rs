//! `tilery words search`, `quiz`, `study-lists` and `judge`.

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::json;
use tilery_session::Services;
use tilery_session::study::{CardKind, Hit, Round, Search, StudyList};
use tilery_session::wording::{plain, thousands};
use tilery_session::words::OpenList;
use tilery_window as window;

use crate::text::Align::{Left, Right};
use crate::text::{self, Columns, Console, Output, bold};

/// Which words.
#[derive(clap::Args, Default, PartialEq)]
#[group(id = "search")]
pub struct Criteria {
    /// Only words of N letters
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Only words with these letters, as often as they are named
    #[arg(long, value_name = "LETTERS")]
    contains: Option<String>,
    /// Only words with none of these letters
    #[arg(long, value_name = "LETTERS")]
    without: Option<String>,
    /// Only words that fit: ? is any letter, * any run of letters
    #[arg(long)]
    pattern: Option<String>,
    /// Begin with the Nth likeliest alphagram
    #[arg(long, value_name = "N")]
    from: Option<usize>,
    /// End with the Nth likeliest alphagram
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Begin from this study list; see `words study-lists`
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
}

#[derive(clap::Args)]
pub struct SearchArguments {
    #[command(flatten)]
    criteria: Criteria,
    /// Also keep the search as a study list
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
}

#[derive(clap::Args)]
pub struct QuizArguments {
    /// Ask in the terminal, not in the window
    #[arg(long)]
    text: bool,
    /// Ask the cards that are due today
    #[arg(long, conflicts_with_all = ["search", "hooks", "skip_known"])]
    due: bool,
    /// Ask for each word's hooks, not for anagrams
    #[arg(long)]
    hooks: bool,
    /// Leave out the cards that you know and that are not yet due
    #[arg(long)]
    skip_known: bool,
    #[command(flatten)]
    criteria: Criteria,
}

#[derive(Serialize)]
struct Row {
    word: String,
    alphagram: String,
    ways: u64,
}

impl Criteria {
    fn search(&self, list: &OpenList, services: &Services) -> Result<Search> {
        let base = self.list.as_ref().map(|name| study_list(name, list, services)).transpose()?;
        let base = base.map(|it| it.search).unwrap_or_default();
        Ok(Search {
            length: self.length.or(base.length),
            contains: self.contains.clone().unwrap_or(base.contains),
            without: self.without.clone().unwrap_or(base.without),
            pattern: self.pattern.clone().unwrap_or(base.pattern),
            from: self.from.or(base.from),
            top: self.top.or(base.top),
        })
    }
}

fn study_list(name: &str, list: &OpenList, services: &Services) -> Result<StudyList> {
    let missing =
        || format!("there is no study list called {name:?}: see `tilery words study-lists`");
    services.study.list_called(name, list)?.with_context(missing)
}

pub fn search(arguments: &SearchArguments, services: &Services, out: &Output) -> Result<()> {
    let list = services.words.open_usual()?;
    let search = arguments.criteria.search(&list, services)?;
    let hits = services.study.search(&list, &search)?;
    if let Some(name) = &arguments.save {
        services.database.insist_on_disk()?;
        services.study.save_list(name, &search, &list)?;
    }
    let row = |hit: &Hit| Row {
        word: list.spelled(&hit.word()),
        alphagram: list.spelled(&hit.alphagram()),
        ways: hit.ways(),
    };
    out.answers(hits.iter().map(row), || {
        if hits.is_empty() {
            return "No word in the list fits.".to_owned();
        }
        let cells = |hit: &Hit| {
            let entry = list.entry(&hit.word());
            [
                list.spelled(&hit.alphagram()),
                entry.front,
                entry.word,
                entry.back,
                thousands(hit.ways()),
            ]
        };
        let headings = [
            ("Alphagram", Left),
            ("In front", Right),
            ("Word", Left),
            ("Behind", Left),
            ("Ways", Right),
        ];
        Columns::new(headings, hits.iter().map(cells)).to_string()
    })?;
    if let Some(name) = &arguments.save {
        out.say(format!("Saved as {}.", name.trim()))?;
    }
    Ok(())
}

pub fn quiz(arguments: &QuizArguments, services: &Services, out: &mut Output) -> Result<()> {
    let QuizArguments { text, due, hooks, skip_known, criteria } = arguments;
    let is_json = out.is_json();
    let start = || {
        ensure!(
            *due || is_json || *criteria != Criteria::default(),
            "say what to be asked, such as --due, --list Twos or --length 7 --top 100"
        );
        if *due {
            return services.study.quiz_on_due(u32::MAX);
        }
        let list = services.words.open_usual()?;
        let kind = if *hooks { CardKind::Hooks } else { CardKind::Anagrams };
        let round = Round { kind, skips_known: *skip_known, most_questions: u32::MAX };
        services.study.quiz_on(&list, &criteria.search(&list, services)?, round)
    };
    let quiz = start()?;
    if *text || is_json {
        return text::quiz::ask(quiz, &mut Console::new(services, out));
    }
    let open = |shell: &mut window::Shell| window::study::open_quiz(shell, quiz);
    crate::cli::open_window(services, out, open, |console| text::quiz::ask(start()?, console))
}

pub fn lists(delete: Option<&str>, services: &Services, out: &Output) -> Result<()> {
    let list = services.words.open_usual()?;
    if let Some(name) = delete {
        services.database.insist_on_disk()?;
        let found = study_list(name, &list, services)?;
        services.study.delete_list(&found)?;
        return out.answer(&json!({ "deleted": found.name }), || {
            format!("Deleted {}.", plain(&found.name))
        });
    }
    let (lists, deck) = (services.study.lists(&list)?, services.study.deck()?);
    let json =
        lists.iter().map(|it| json!({ "name": it.name, "own": it.is_own, "search": it.search }));
    out.answers(json, || {
        let rows = lists.iter().map(|it| [it.name.clone(), it.search.description()]);
        format!("{}\n\n{}", Columns::new([("Name", Left), ("Words", Left)], rows), deck.sentence())
    })
}

pub fn judge(words: &[String], list: &OpenList, out: &Output) -> Result<()> {
    let is_acceptable = list.accepts_play(&words.join(" "))?;
    out.answer(&json!({ "acceptable": is_acceptable }), || {
        bold(if is_acceptable { "The play is acceptable." } else { "The play is not acceptable." })
    })
}
